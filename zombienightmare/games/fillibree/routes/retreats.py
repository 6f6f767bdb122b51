"""Where a human should stand in order to be safe. Falling back, stepping back and the humans' bot all ask here."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

from zombienightmare.core.board.grid import DIRECTIONS, Direction, Square, neighbours
from zombienightmare.core.board.masks import Mask, overlaps
from zombienightmare.core.board.rings import Rings
from zombienightmare.games.fillibree.actions.moving import Face
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.graph import Walker, burning, on_both_floors
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.rooms import STEPS
from zombienightmare.games.fillibree.state.terrain import DOORS, INDOORS, Tile

MOST_ATTACKERS = 4  # Any more than this are counted as this many.
LONGEST_DASH = 10
WEAK_BARRIER = 8  # A barrier of at most this strength may well be down in a turn.
DASH_MARGIN = 1  # A human should be able to get clear next turn with this many points to spare.
HARMFUL = (Tile.WINDOW, Tile.CLEARING)
WALKABLE = [tile for tile in Tile if tile.human_cost and tile not in HARMFUL]
BEHIND = {facing: [facing.turned(eighths) for eighths in (3, 4, 5)] for facing in DIRECTIONS}
CHOKEPOINTS = DOORS | STEPS
# These costs choose among squares with equally many attackers. They are in movement points.
TRAP_COST = 4  # This is for each point that a human would lack to get clear next turn.
NEAR_FIRE_COST, OUTDOORS_COST, CHOKEPOINT_COST = 12, 5, 2
FRIEND_PULL, JOB_PULL, FARTHEST_PULL = 0.5, 0.75, 12
STEP_COST = 0.25


class Retreat(NamedTuple):
    """A square on which to end a move, the way there, and how many could attack it."""

    square: Square
    steps: list[Direction]
    attackers: int


def crowding(state: State, danger: Danger, without: str = "") -> list[Mask]:
    """Return a list of masks: the squares that at least one piece could attack, then at least two, and so on.

    The list has `MOST_ATTACKERS` masks. The attacker named `without` is left out, as if it had been destroyed.
    """
    threats = [threat for threat in danger.threats.values() if threat.name != without]
    stands = zones = 0
    for threat in threats:
        stands, zones = stands | threat.stands, zones | threat.zone
    # No more zombies can attack a square than there are squares to attack it from.
    by_free_sides = overlaps(moves_for(state, Walker.ZOMBIE).attacks.forward_by_way(stands), MOST_ATTACKERS)
    by_zombies = overlaps((threat.zone for threat in threats), MOST_ATTACKERS)
    struck_only_by_absent = danger.threats[without].zone & ~zones if without in danger.threats else 0
    levels = zip(by_zombies[1:], by_free_sides[1:], strict=True)
    two_or_more = [has_enough_zombies & has_enough_sides for has_enough_zombies, has_enough_sides in levels]
    return [danger.squares & ~struck_only_by_absent, *two_or_more]


def harmful(state: State) -> Mask:
    """Return the squares that may hurt a human who enters them."""
    return moves_for(state, Walker.HUMAN).mask(burning(state)) | tile_mask(state, HARMFUL)


def walkable(state: State) -> Mask:
    """Return the squares on which a human could stand unharmed."""
    filled = moves_for(state, Walker.HUMAN).mask([*state.furniture, *state.barricades, *burning(state)])
    return tile_mask(state, WALKABLE) & ~filled


def distance_to_safety(state: State, strengths: Mapping[Square, int]) -> Rings:
    """Find each square's cost to the nearest one that is safe for two turns. `strengths` are the barriers'."""
    moves, movement = moves_for(state, Walker.ZOMBIE), state.options.zombie_movement
    horde = moves.mask(on_both_floors(state, {zombie.at for zombie in state.zombies.values()}))
    fires = moves.mask(burning(state))
    horde_this_turn = moves.walk(horde, movement, fires).reached
    weak = moves.mask(at for at, strength in strengths.items() if strength <= WEAK_BARRIER)
    # The zombies may break a weak barrier that they get next to in this turn, and walk on from it in the next.
    breachable = moves.costs_from(horde_this_turn, limit=1).reached & weak
    horde_next_turn = moves.walk(horde_this_turn, movement, fires).reached
    horde_next_turn |= moves.walk(breachable, movement - 1).reached
    safe = walkable(state) & ~moves.attacks.forward(horde_next_turn)
    blocked = harmful(state) | moves.mask(travel.locked_doors(state)) | horde
    # A square that a zombie may have taken by then costs one point more.
    return moves_for(state, Walker.HUMAN).costs_to(
        {0: safe}, tolls={1: horde_this_turn}, blocked=blocked, limit=LONGEST_DASH
    )


@lru_cache(maxsize=4)
def _costs_to_safety(danger: Danger) -> Rings:
    return distance_to_safety(danger.state, travel.barrier_strengths(danger.state))


class Safety:
    """Judges the squares on which humans might end their moves. Discard it when the state changes."""

    def __init__(self, state: State, danger: Danger, without: str = "") -> None:
        """The zombie named `without` is taken to have been destroyed."""
        self.state, self._danger, self.moves = state, danger, moves_for(state, Walker.HUMAN)
        # Mask number `n` has the squares that more than `n` pieces could attack.
        self._struck_by_more_than = crowding(state, danger, without)
        self._harmful = harmful(state)
        self._horde = self.blocked_by(zombie.at for name, zombie in state.zombies.items() if name != without)
        lane = driving.lane(state.truck) if state.truck and state.truck.running else ()
        self._deadly = self.moves.mask([*burning(state), *lane])

    def blocked_by(self, squares: Iterable[Square]) -> Mask:
        """Return the mask that pieces in these squares block. A piece on a link between floors blocks both floors."""
        return self.moves.mask(on_both_floors(self.state, set(squares)))

    def attackers(self, square: Square) -> int:
        """Count the pieces that could attack a square, up to `MOST_ATTACKERS`."""
        bit = self.moves.bit[square]
        if not self._struck_by_more_than[0] & bit:
            return 0
        return sum(bool(squares & bit) for squares in self._struck_by_more_than)

    def risk(self, square: Square) -> int:
        """Count a square's attackers. To be in fire, or ahead of the running truck, is worse than any number."""
        return self.attackers(square) + (MOST_ATTACKERS + 1 if self._deadly & self.moves.bit[square] else 0)

    def safe(self, squares: Mask) -> Mask:
        """Return the part of a mask that is safe from attack, from fire and from the running truck."""
        return squares & ~(self._struck_by_more_than[0] | self._deadly)

    def walk(self, start: Square, points: int, blocked: Mask, until: Mask = 0) -> Rings:
        """Find where a human can walk with `points`, avoiding zombies, harmful squares and the squares `blocked`."""
        blocked |= self._harmful | self._horde
        return self.moves.walk(self.moves.bit[start], points, blocked, until=until)

    def ranked(
        self, human: Human, walk: Rings, friends: Iterable[Square], near: Square | None
    ) -> list[Square]:
        """List the squares of a walk, the best first.

        Less risk always comes first. After that, a good square is no dead end, is away from fire, does not leave
        the house, blocks no door, and is near the `friends` and the square `near`.
        """
        state, moves, reached = self.state, self.moves, walk.reached
        costs = {at: STEP_COST * cost for at, cost in walk.by_square(reached).items()}
        points_next_turn = max(0, likely_movement(state, human) - DASH_MARGIN)
        for at, cost_to_safety in _costs_to_safety(self._danger).by_square(reached, LONGEST_DASH).items():
            costs[at] += TRAP_COST * max(0, cost_to_safety - points_next_turn)
        preferred = moves.mask([near] if near else [])
        for goals, pull in ((moves.mask(friends), FRIEND_PULL), (preferred, JOB_PULL)):
            distances = moves.costs_to({0: goals}, blocked=self._harmful, limit=FARTHEST_PULL, until=reached)
            for at, cost in distances.by_square(reached).items():
                costs[at] -= pull * (FARTHEST_PULL - cost)
        indoors = tile_mask(state, INDOORS)
        starts_indoors = walk.within(0) & indoors
        for squares, extra in (
            (moves.mask(at for fire in state.fires for at in neighbours(fire)), NEAR_FIRE_COST),
            (~indoors if starts_indoors else 0, OUTDOORS_COST),
            (tile_mask(state, CHOKEPOINTS), CHOKEPOINT_COST),
        ):
            for at in moves.members(squares & reached):
                costs[at] += extra
        risks = {at: self.risk(at) for at in moves.members(reached & ~self.safe(reached))}
        return sorted(costs, key=lambda at: (risks.get(at, 0), costs[at], at))


def retreats(
    state: State,
    human: Human,
    danger: Danger,
    *,
    start: Square | None = None,
    points: int | None = None,
    without: str = "",
    near: Square | None = None,
) -> Iterator[Retreat]:
    """Yield every square on which a human could end this move, the best first. Staying put is one of them.

    To plan ahead, give a `start` and the `points` that will be left there. The zombie named `without` is taken to
    be destroyed. Among squares that are equally safe, those close to `near` are preferred.
    """
    safety = Safety(state, danger, without)
    friends = [other.at for other in state.humans.values() if other is not human]
    points = human.mp if points is None else points
    walk = safety.walk(start or human.at, points, safety.blocked_by(friends))

    def exposure(square: Square) -> tuple[int, bool]:
        """Rank by risk. With no point left, a human who has acted cannot turn, and could be struck from behind."""
        risk = safety.risk(square)
        return risk, risk > 0 and walk.cost(square) == points

    for at in sorted(safety.ranked(human, walk, friends, near), key=exposure):
        yield Retreat(at, safety.moves.steps(walk, at), safety.attackers(at))


def open_backs(state: State, stands: Mask) -> Mask:
    """Return the squares where, whichever way a human faces, a zombie on one of the `stands` could be behind them."""
    shift = moves_for(state, Walker.HUMAN).numbering.shift
    # For each direction, these are the squares whose neighbour in that direction is one of the `stands`.
    has_stand = {way: shift(stands, -way.dx, -way.dy) for way in DIRECTIONS}
    open_when_facing = (reduce(or_, (has_stand[way] for way in BEHIND[facing])) for facing in DIRECTIONS)
    return reduce(and_, open_when_facing)


def facing_the_danger(state: State, human: Human, danger: Danger) -> Iterator[Face]:
    """Yield the command, if one is needed, that faces a human so that the fewest attackers can strike from behind."""
    board = danger.numbering
    attackers = [each for each in danger.threats.values() if each.zone & board.bit[human.at]]
    if not (attackers and human.ready):
        return
    toward_nearest = human.at.toward(min((each.at for each in attackers), key=human.at.distance))

    def exposure(facing: Direction) -> tuple[int, bool]:
        """Count the attackers that could get behind the human. A tie goes to facing the nearest attacker."""
        behind = board.mask(human.at.step(way) for way in BEHIND[facing])
        return sum(bool(each.stands & behind) for each in attackers), facing is not toward_nearest

    if (best := min((human.facing, *DIRECTIONS), key=exposure)) is not human.facing:
        yield Face(human.name, best)
