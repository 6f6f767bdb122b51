"""The humans' plan of holding out: which room to hold, who guards it, and who calls for help."""

from collections.abc import Iterator
from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.actions import escaping
from zombienightmare.games.fillibree.bots.humans import chores, equipment
from zombienightmare.games.fillibree.bots.humans.fortifying import Fortifications
from zombienightmare.games.fillibree.bots.humans.goals import Bid, Errand, Goal, calm_humans
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import WINDOWS, Tile
from zombienightmare.kit.actions import Action

# A room's merit is in movement points that are worth walking for it.
BARRIER_COST, GAP_COST, INTRUDER_COST = 5, 6.5, 8
UPSTAIRS_MERIT, RADIO_MERIT, SQUARE_MERIT, HUMAN_MERIT = 12, 6, 0.5, 0.5
ROOM_ENOUGH = 12  # A room earns no merit for squares beyond this many.
RADIO_PRIORITY, RADIO_VALUE, FIGHTER_UNFITNESS = 66, 10, 12
# These distances are in movement points.
GUARD_RADIUS = 5  # Fighters keep this near the room.
FRONT = 5  # Within that radius, they wait this near the zombies.
CONTESTED = 2  # No errand leads through squares this near a zombie, since they may soon be lost.


class Refuge(NamedTuple):
    """A room that could be held, and the doors, windows and gaps by which zombies could come in."""

    name: str
    floor: Mask
    ways_in: list[Square]


class Stronghold:
    """The plan of holding out in one room until the militia comes. It is a `Plan`."""

    is_wary = True
    in_the_way: Mask = 0

    def __init__(self, view: HumanView) -> None:
        """Choose the best room, and limit the view's `territory` to what can safely be reached from it."""
        state, moves = view.state, view.moves
        self.view, self.state = view, state
        is_militia_due = state.virtual_turn >= state.options.militia_turn
        self._radios = 0 if is_militia_due else tile_mask(state, [Tile.RADIO])
        self._humans = view.zombie_view.squares_of(state.humans.values())
        rooms = [
            Refuge(name, floor, view.zombie_view.moves.ways_into(floor))
            for name, floor in _squares_by_room(view).items()
        ]
        self.room = max(rooms, key=self._merit, default=Refuge("", 0, []))
        self._near = moves.walk(self.room.floor, GUARD_RADIUS, view.outlook.harmful).reached
        if self.room.floor:
            contested = view.outlook.zombie_distance.within(CONTESTED) & ~self._near
            unsafe = view.outlook.harmful | contested | view.outlook.horde
            view.territory = moves.costs_from(self.room.floor, blocked=unsafe).reached
        windows = [at for room in rooms for at in room.ways_in if state.terrain[at] in WINDOWS]
        self._fortifications = Fortifications(view, self.room.floor, self.room.ways_in, windows)

    def _merit(self, room: Refuge) -> float:
        view, floor = self.view, room.floor
        is_upstairs, has_radio = not floor & view.moves.numbering.ground_floor, bool(floor & self._radios)
        shut = sum(way in view.zombie_view.barriers for way in room.ways_in)
        intruders = (floor & (view.outlook.horde | view.zombie_view.burning)).bit_count()
        merit = SQUARE_MERIT * min(ROOM_ENOUGH, floor.bit_count())
        merit += HUMAN_MERIT * (floor & self._humans).bit_count()
        merit += UPSTAIRS_MERIT * is_upstairs + RADIO_MERIT * has_radio
        merit -= BARRIER_COST * shut + GAP_COST * (len(room.ways_in) - shut)
        return merit - INTRUDER_COST * intruders

    def off_limits(self, human: Human) -> Mask:
        return 0

    def allows(self, action: Action[State]) -> bool:
        return True

    def post(self, human: Human) -> Goal:
        """Return where a human with no errand should be: a fighter on guard near the room, and anyone else in it."""
        view, room, pull = self.view, self.room, self.view.weights.homing
        if not view.moves.bit[human.at] & (view.territory | self._near):
            return Goal(f"the way back to the {room.name} may soon be cut", self._near)
        if equipment.is_fighter(self.state, human):
            front = self._near & view.outlook.zombie_distance.within(FRONT) & ~view.threats[0]
            return Goal(f"the {room.name} must be guarded", front or self._near, pull=pull)
        return Goal(f"the {room.name} is the best place to hold out", room.floor, pull=pull)

    def errands(self) -> Iterator[Errand]:
        yield from chores.errands(self.view)
        yield from chores.searching(self.view)
        yield from self._fortifications.errands()
        radios, bids = self.view.safe(self._radios, CONTESTED), []
        for human in calm_humans(self.state):
            call = escaping.UseRadio(human.name)
            goal = Goal("a call brings the militia sooner", radios, RADIO_VALUE, call)
            priority = RADIO_PRIORITY - FIGHTER_UNFITNESS * equipment.strength(self.state, human)
            bids.append(Bid(human, goal, priority))
        yield Errand(bids)

    def on_the_spot(self, human: Human) -> Iterator[Goal]:
        return self._fortifications.on_the_spot(human)


def _squares_by_room(view: HumanView) -> dict[str, Mask]:
    return {name: view.moves.mask(squares) for name, squares in places.rooms(view.state).items()}
