"""How the humans' bot strengthens the house: with barricades, chairs, furniture, locks and its own weight."""

from collections.abc import Iterator, Sequence
from itertools import product

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.actions import fortifying, items, locks
from zombienightmare.games.fillibree.bots.humans.goals import Bid, Errand, Goal, calm_humans, goal_for
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.items import (
    BARRICADE_STRENGTH,
    FURNITURE_STRENGTH,
    LOW_FURNITURE,
    Item,
)
from zombienightmare.games.fillibree.orders import work_plans
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.rules import carrying, furniture
from zombienightmare.games.fillibree.state import places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.rooms import OPENINGS
from zombienightmare.games.fillibree.state.terrain import FLOORING, INDOORS, WINDOWS, Tile

LOCK_PRIORITY, CARRYING_PRIORITY = 14, 80
HAULING_COST = 2  # A board is this much less worth fetching for each square that it must be carried.
OWN_FRAME = 3  # A way into the room itself seems this many squares nearer.
CHAIR_BEARERS = 2
ERECT_WORTH, GET_BOARD_WORTH = 12, 8
PUT_DOWN_WORTH, PICK_UP_WORTH, LOCK_WORTH = 8, 5, 6
LEAN_IN_REFUGE_WORTH, LEAN_WORTH = 3, 1
SAFE_TO_FETCH = 3  # Nobody goes for a heavy load that a zombie could reach in this many points.
CROWD_RADIUS = 4  # Zombies within this many squares of a barrier can push on it.
BESIEGED = 5  # With this many zombies at a door, it is time to nail it shut.
HOPELESS = 9  # With this many more zombies than a breach needs, leaning changes nothing.


class Fortifications:
    """The work that could be done on the room that the humans mean to hold, and on the house around it."""

    def __init__(
        self, view: HumanView, room: Mask, ways_in: Sequence[Square], windows: Sequence[Square], held: Mask
    ) -> None:
        """`ways_in` are the room's doors, windows and gaps. `windows` are those of the whole house.

        `held` is the part of the house that has not been given up. Nobody leans or pushes furniture outside it.
        """
        self.view, self.state, self._room, self._windows = view, view.state, room, windows
        self._held = held
        # These are the room's own doors and windows. A gap has no frame to nail a board to.
        self._frames = [at for at in ways_in if self.state.terrain[at] in OPENINGS]
        self._doors = [at for at in self._frames if self.state.terrain[at] not in WINDOWS]

    def errands(self) -> Iterator[Errand]:
        """Yield the errands of building barricades, bringing chairs to a door, and locking the house."""
        calm = calm_humans(self.state)
        # Whoever has the screwdriver can get nails from the hammer's bearer, who is usually needed to fight.
        builders = [
            human for human in calm if work_plans.can_nail(human) or Item.SCREWDRIVER in human.carries
        ]
        builds = product(builders, BARRICADE_STRENGTH)
        yield Errand([bid for human, board in builds for bid in self._barricade_bids(human, board)], hands=2)
        yield from self._chair_errands(calm)
        yield from self._locking_errands(calm)

    def _inside(self, frame: Square) -> Mask:
        """Return the squares beside a door or window that are in the room or, if none is, any beside it indoors."""
        stands = self.view.beside(frame)
        return stands & self._room or stands & tile_mask(self.state, FLOORING)

    def _to_board_up(self, item: Item, near: Square) -> Square | None:
        """Return the best door or window to nail an `item` over, if it is carried there from the square `near`.

        A door is boarded up only when all the humans are in the room and a crowd of zombies is outside it.
        """
        view, state = self.view, self.state
        humans_outside = view.zombie_view.squares_of(state.humans.values()) & ~self._room
        sealable = [] if humans_outside else self._doors
        doors = [at for at in sealable if view.zombies_within(at, CROWD_RADIUS) >= BESIEGED]
        frames = [
            at
            for at in (*doors, *self._windows)
            if at.floor == near.floor and item not in state.barricades.get(at, ())
        ]
        # A frame that is no longer a barrier can be boarded up only while no zombie is next to it.
        frames = [at for at in frames if at in view.zombie_view.barriers or view.safe(view.moves.bit[at], 1)]
        return min(frames, key=lambda at: at.distance(near) - OWN_FRAME * (at in self._frames), default=None)

    def _barricade_bids(self, human: Human, item: Item) -> Iterator[Bid]:
        """Yield bids for a human's next part in a barricade: getting a board, or nailing it up."""
        view, state, moves = self.view, self.state, self.view.moves
        can_use_board = item is Item.DOOR or work_plans.can_nail(human)
        if not (can_use_board and carrying.arms_can_carry(human, item)):
            return
        if tasks := work_plans.prepare_barricade(state, human, [item], self._frames):
            # The human still lacks nails or a board. Bid for each safe source of them, each with its own reason.
            goal = goal_for(view, tasks, "", GET_BOARD_WORTH)
            for source in moves.members(view.safe(goal.stands, SAFE_TO_FETCH)):
                if frame := self._to_board_up(item, source):
                    goal = goal._replace(reason=self._barricade_reason(frame), stands=moves.bit[source])
                    priority = view.weights.board_priority - HAULING_COST * source.distance(frame)
                    yield Bid(human, goal, priority)
        elif frame := self._to_board_up(item, human.at):
            task = work_plans.nail_up(state, human, item, frame)
            goal = goal_for(view, [task], self._barricade_reason(frame), ERECT_WORTH)
            yield Bid(human, goal._replace(stands=goal.stands & self._inside(frame)), CARRYING_PRIORITY)

    def _barricade_reason(self, frame: Square) -> str:
        return f"the {places.name(self.state, frame)} needs a barricade"

    def _chair_errands(self, humans: Sequence[Human]) -> Iterator[Errand]:
        """Yield the errands of fetching chairs and putting them by the room's weakest door, which they strengthen."""
        view, strengths = self.view, self.view.zombie_view.barriers
        door = min((at for at in self._doors if at in strengths), key=strengths.__getitem__, default=None)
        if door is None:
            return
        reason = f"a chair will help to hold the {places.name(self.state, door)}"
        chairs = view.safe(view.lying(Item.CHAIR), SAFE_TO_FETCH)
        for other in self._doors:
            chairs &= ~self._inside(other)  # A chair that is by a door already is left there.
        for human in (human for human in humans if Item.CHAIR in human.carries):
            drop = items.Drop(human.name, Item.CHAIR)
            goal = Goal(reason, self._inside(door), PUT_DOWN_WORTH, drop, Item.CHAIR)
            yield Errand([Bid(human, goal, CARRYING_PRIORITY)])
        fetchers = [human for human in humans if chairs and not carrying.why_not_carry(human, Item.CHAIR)]
        goal = Goal(reason, chairs, PICK_UP_WORTH, load=Item.CHAIR)
        yield Errand([Bid(human, goal, view.weights.chair_priority) for human in fetchers], CHAIR_BEARERS)

    def _locking_errands(self, humans: Sequence[Human]) -> Iterator[Errand]:
        """Yield an errand to lock each unlocked door of the house, but only once every human is indoors."""
        state = self.state
        if all(state.terrain[human.at] in INDOORS for human in state.humans.values()):
            for door in state.terrain.find(Tile.HOUSE_DOOR):
                reason, stands = f"the {places.name(state, door)} is unlocked", self._inside(door)
                bids = []
                for human in humans:
                    goal = Goal(reason, stands, LOCK_WORTH, locks.LockDoor(human.name, door))
                    bids.append(Bid(human, goal, LOCK_PRIORITY))
                yield Errand(bids)

    def _near(self, human: Human) -> Mask:
        """Return the held squares that a human may be able to get next to this turn, judging by distance alone."""
        return self.view.moves.numbering.around(human.at, human.mp + 1) & self._held

    def leaning(self, human: Human) -> Iterator[Goal]:
        """Yield goals to lean on each barrier near a human that the zombies may break this turn."""
        view, bit = self.view, self.view.moves.bit
        in_zombie_reach = view.outlook.zombie_distance.within(self.state.options.zombie_movement + 1)
        near = self._near(human) & in_zombie_reach
        for barrier, strength in view.zombie_view.barriers.items():
            if not bit[barrier] & near:
                continue
            # This is 1 if the zombies there are just enough to break the barrier, and each further zombie adds 1.
            zombies_to_spare = view.zombies_within(barrier, CROWD_RADIUS) + travel.LONE_BREACH - strength
            if 0 < zombies_to_spare <= HOPELESS:
                worth = LEAN_IN_REFUGE_WORTH if barrier in self._frames else LEAN_WORTH
                reason = f"the zombies are at the {places.name(self.state, barrier)}"
                stands = view.beside(barrier) & ~view.threats[0]  # No zombie can attack these squares.
                lean = fortifying.AddWeight(human.name, barrier)
                yield Goal(reason, stands, worth * human.person.barrier_bonus, lean)

    def pushing(self, human: Human) -> Iterator[Goal]:
        """Yield goals to push unused furniture against a barrier that zombies are making for."""
        view, state, bit, near = self.view, self.state, self.view.moves.bit, self._near(human)
        for square, kind in state.furniture.items():
            if not bit[square] & near or square.floor != human.at.floor:
                continue
            on_its_floor = (at for at in view.zombie_view.barriers if at.floor == square.floor)
            close = [at for at in on_its_floor if at.distance(square) <= 2]  # One push could reach these.
            strengthenable = [
                at for at in close if not (kind in LOW_FURNITURE and state.terrain[at] in WINDOWS)
            ]
            if any(half.touches(at) for half in state.halves(square) for at in strengthenable):
                continue  # This furniture is already against a barrier.
            approached = (at for at in strengthenable if bit[at] & view.outlook.zombie_distance.reached)
            for barrier in approached:
                beside_both = (at for at in neighbours(square) if at.touches(barrier))
                spots = (at for at in beside_both if state.terrain[at] is Tile.FLOOR)
                allowed = (at for at in spots if not furniture.why_not_push(state, human, square, at))
                if destination := next(allowed, None):
                    reason = f"the {kind} will strengthen the {places.name(state, barrier)}"
                    push = fortifying.PushFurniture(human.name, square, destination)
                    yield Goal(reason, view.beside(square), FURNITURE_STRENGTH[kind], push)
