"""The humans' plan of holding out: which room to hold, who guards it, and who calls for help."""

from collections.abc import Iterator
from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.actions import escaping
from zombienightmare.games.fillibree.bots.humans import chores, equipment
from zombienightmare.games.fillibree.bots.humans.fortifying import Fortifications
from zombienightmare.games.fillibree.bots.humans.goals import Bid, Errand, Goal, Plan, calm_humans
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.people import JENNIFER
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.state import places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import WINDOWS, Tile

# A room's merit is in movement points that are worth walking for it.
BARRIER_COST, GAP_COST, INTRUDER_COST = 5, 6.5, 8
UPSTAIRS_MERIT, RADIO_MERIT, SQUARE_MERIT = 12, 6, 0.5
ROOM_ENOUGH = 12  # A room earns no merit for squares beyond this many.
RADIO_VALUE = 10
# These distances are in movement points.
FRONT = 5  # Fighters on guard wait this near the zombies.
CONTESTED = 2  # No errand leads through squares this near a zombie, since they may soon be lost.


class Refuge(NamedTuple):
    """A room that could be held, and the doors, windows and gaps by which zombies could come in."""

    name: str
    floor: Mask  # These are the squares inside the room.
    ways_in: list[Square]


class Stronghold(Plan):
    """The plan of holding out in the house until the militia comes, with one room as the last refuge.

    The humans search the house while they can. If that room is upstairs, they hold the top of the stairs once the
    ground floor is lost.
    """

    def __init__(self, view: HumanView) -> None:
        """Choose the best room, and limit the view's `territory` to what can safely be reached from it."""
        super().__init__(view)
        state, moves = view.state, view.moves
        self.wariness = view.weights.wariness
        # This is empty once the militia is on its way, since a radio is then of no use.
        self._radios = tile_mask(state, [Tile.RADIO]) if state.militia_wait > 0 else 0
        self._human_squares = view.zombie_view.squares_of(state.humans.values())
        rooms = [
            Refuge(name, floor, view.zombie_view.moves.ways_into(floor))
            for name, floor in _squares_by_room(view).items()
        ]
        self.room = max(rooms, key=self._merit, default=Refuge("", 0, []))
        # `_guarded` holds the room and the squares around it in which fighters stand guard.
        guard_radius = round(view.weights.guard_radius)
        self._guarded = moves.walk(self.room.floor, guard_radius, view.outlook.harmful).reached
        if self.room.floor:
            contested = view.outlook.zombie_distance.within(CONTESTED) & ~self._guarded
            unsafe = view.outlook.harmful | contested | view.outlook.horde
            view.territory = moves.costs_from(self.room.floor, blocked=unsafe).reached
        self.summary = f"hold out in the {self.room.name}" if self.room.floor else "hold out"
        held: Mask = ~0  # The humans have not given up these squares. `~0` means every square.
        if self.is_ground_floor_lost():
            held = ~moves.numbering.ground_floor
            if not view.zombie_view.are_past_the_stairs():
                self.summary = "hold the top of the stairs"
            view.territory, self._guarded = view.territory & held, self._guarded & held
        elif view.safe(tile_mask(state, [Tile.SEARCH]), chores.WORKING_DISTANCE):
            self.summary = f"search the house, and then {self.summary}"
        windows = [at for room in rooms for at in room.ways_in if state.terrain[at] in WINDOWS]
        self._fortifications = Fortifications(view, self.room.floor, self.room.ways_in, windows, held)

    def is_ground_floor_lost(self) -> bool:
        """Return whether the refuge is upstairs, and so many zombies are near the stairs that nobody should go down."""
        view, ground = self.view, self.view.moves.numbering.ground_floor
        if not self.room.floor & ~ground:  # The refuge has no square upstairs.
            return False
        # Once all are upstairs, it takes a much emptier house to bring them down again.
        crowd = view.weights.stair_crowd if self._human_squares & ground else view.weights.stair_crowd / 2
        return view.outlook.by_the_stairs.bit_count() >= crowd

    def _merit(self, room: Refuge) -> float:
        """Score a room as the refuge. The best is roomy, upstairs, occupied and hard to enter, and has the radio."""
        view, floor = self.view, room.floor
        is_upstairs = not floor & view.moves.numbering.ground_floor
        has_radio = bool(floor & self._radios)
        shut = sum(way in view.zombie_view.barriers for way in room.ways_in)
        intruders = (floor & (view.outlook.horde | view.zombie_view.burning)).bit_count()
        merit = SQUARE_MERIT * min(ROOM_ENOUGH, floor.bit_count())
        merit += view.weights.attachment * (floor & self._human_squares).bit_count()
        merit += UPSTAIRS_MERIT * is_upstairs + RADIO_MERIT * has_radio
        merit -= BARRIER_COST * shut + GAP_COST * (len(room.ways_in) - shut)
        return merit - INTRUDER_COST * intruders

    def post(self, human: Human) -> Goal:
        """Return where a human with no errand should be: a fighter on guard near the room, and anyone else in it."""
        view, room, pull = self.view, self.room, self.view.weights.homing
        if not view.moves.bit[human.at] & (view.territory | self._guarded):
            return Goal(f"the way back to the {room.name} may soon be cut", self._guarded)
        if equipment.is_fighter(self.state, human) and not human.hurt_legs:
            # These squares are near the zombies, but no zombie can attack them yet.
            front = self._guarded & view.outlook.zombie_distance.within(FRONT) & ~view.threats[0]
            return Goal(f"the {room.name} must be guarded", front or self._guarded, pull=pull)
        return Goal(f"the {room.name} is the best place to hold out", room.floor, pull=pull)

    def errands(self) -> Iterator[Errand]:
        yield from chores.errands(self.view)
        yield from chores.searching(self.view)
        yield from self._fortifications.errands()
        yield self.calling()

    def calling(self) -> Errand:
        """Return the errand of calling the militia by radio. With zombies near, good fighters bid less for it."""
        view, weights = self.view, self.view.weights
        radios, bids = view.safe(self._radios, CONTESTED), []
        is_besieged = bool(self._guarded & view.outlook.zombie_distance.within(FRONT))
        for human in calm_humans(self.state):
            goal = Goal(
                "a call brings the militia sooner", radios, RADIO_VALUE, escaping.UseRadio(human.name)
            )
            unfitness = weights.radio_unfitness * equipment.strength(self.state, human) if is_besieged else 0
            fitness = weights.radio_fitness if human.name == JENNIFER or human.hurt_legs else 0
            bids.append(Bid(human, goal, weights.radio_priority + fitness - unfitness))
        return Errand(bids)

    def on_the_spot(self, human: Human) -> Iterator[Goal]:
        return self._fortifications.leaning(human)

    def spare_time(self, human: Human) -> Iterator[Goal]:
        return self._fortifications.pushing(human)


def _squares_by_room(view: HumanView) -> dict[str, Mask]:
    return {name: view.moves.mask(squares) for name, squares in places.rooms(view.state).items()}
