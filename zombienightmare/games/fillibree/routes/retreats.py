"""Where a human should stand in order to be safe. Falling back, stepping back and the humans' bot all ask here."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from zombienightmare.core.board.grid import Direction, Square, neighbours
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
    """Return the squares that at least one piece could attack, then at least two, and so on.

    The piece named `without` is left out.
    """
    threats = [threat for threat in danger.threats.values() if threat.name != without]
    stands = zones = 0
    for threat in threats:
        stands, zones = stands | threat.stands, zones | threat.zone
    # No more zombies can attack a square than there are squares to attack it from.
    sides = overlaps(moves_for(state, Walker.ZOMBIE).attacks.forward_by_way(stands), MOST_ATTACKERS)
    by_zombies = overlaps((threat.zone for threat in threats), MOST_ATTACKERS)
    spared = danger.threats[without].zone & ~zones if without in danger.threats else 0
    return [
        danger.squares & ~spared,
        *(one & other for one, other in zip(by_zombies[1:], sides[1:], strict=True)),
    ]


def harmful(state: State) -> Mask:
    """Return the squares that may hurt a human who enters them."""
    return moves_for(state, Walker.HUMAN).mask(burning(state)) | tile_mask(state, HARMFUL)


def walkable(state: State) -> Mask:
    """Return the squares on which a human could stand unharmed."""
    filled = moves_for(state, Walker.HUMAN).mask([*state.furniture, *state.barricades, *burning(state)])
    return tile_mask(state, WALKABLE) & ~filled


def distance_to_safety(state: State, strengths: Mapping[Square, int]) -> Rings:
    """Find the movement points that it takes to get from each square to one that is still safe two turns from now."""
    moves, movement = moves_for(state, Walker.ZOMBIE), state.options.zombie_movement
    horde = moves.mask(on_both_floors(state, {zombie.at for zombie in state.zombies.values()}))
    fires = moves.mask(burning(state))
    stands = moves.walk(horde, movement, fires).reached
    weak = moves.mask(at for at, strength in strengths.items() if strength <= WEAK_BARRIER)
    breachable = moves.costs_from(stands, limit=1).reached & weak
    stands_next_turn = (
        moves.walk(stands, movement, fires).reached | moves.walk(breachable, movement - 1).reached
    )
    clear = walkable(state) & ~moves.attacks.forward(stands_next_turn)
    closed = harmful(state) | moves.mask(travel.locked_doors(state)) | horde
    return moves_for(state, Walker.HUMAN).costs_to({0: clear}, {1: stands}, closed, LONGEST_DASH)


@lru_cache(maxsize=4)
def _dashes(danger: Danger) -> Rings:
    return distance_to_safety(danger.state, travel.barrier_strengths(danger.state))


def retreats(
    state: State,
    human: Human,
    danger: Danger,
    *,
    start: Square | None = None,
    points: int | None = None,
    without: str = "",
    near: Square | None = None,
    others: Iterable[Square] | None = None,
) -> Iterator[Retreat]:
    """Yield every square on which a human could end this move, the best first. Staying put is one of them.

    Fewer attackers always come first. After that, a good square is no dead end, is away from fire, is indoors, blocks
    no door, and is near friends and the square `near`.

    To plan ahead, give the `start` and the `points` that will be left there, a zombie to do `without` because it will
    have been destroyed, or the squares in which the `others` will stand.
    """
    moves = moves_for(state, Walker.HUMAN)
    start, points = start or human.at, human.mp if points is None else points
    if others is None:
        others = (other.at for other in state.humans.values() if other is not human)
    friends = list(others)
    horde = {zombie.at for zombie in state.zombies.values() if zombie.name != without}
    unsafe = harmful(state)
    walk = moves.walk(
        moves.bit[start], points, unsafe | moves.mask(on_both_floors(state, {*horde, *friends}))
    )
    costs = {at: STEP_COST * cost for at, cost in walk.by_square(walk.reached).items()}
    margin = max(0, likely_movement(state, human) - DASH_MARGIN)
    for at, dash in _dashes(danger).by_square(walk.reached, LONGEST_DASH).items():
        costs[at] += TRAP_COST * max(0, dash - margin)
    for squares, pull in ((friends, FRIEND_PULL), ([near] if near else [], JOB_PULL)):
        way = moves.costs_to(
            {0: moves.mask(squares)}, blocked=unsafe, limit=FARTHEST_PULL, until=walk.reached
        )
        for at, cost in way.by_square(walk.reached, FARTHEST_PULL).items():
            costs[at] += pull * cost
    outdoors = ~tile_mask(state, INDOORS) if state.terrain[start] in INDOORS else 0
    for mask, extra in (
        (moves.mask(at for fire in state.fires for at in neighbours(fire)), NEAR_FIRE_COST),
        (outdoors, OUTDOORS_COST),
        (tile_mask(state, CHOKEPOINTS), CHOKEPOINT_COST),
    ):
        for at in moves.members(mask & walk.reached):
            costs[at] += extra
    lane = driving.lane(state.truck) if state.truck and state.truck.running else ()
    deadly, crowds = moves.mask([*burning(state), *lane]), crowding(state, danger, without)

    def attackers(square: Square) -> int:
        return sum(bool(crowd & moves.bit[square]) for crowd in crowds)

    for at in sorted(costs, key=lambda at: (bool(deadly & moves.bit[at]), attackers(at), costs[at], at)):
        yield Retreat(at, moves.steps(walk, at), attackers(at))


def facing_the_danger(state: State, human: Human, danger: Danger) -> Iterator[Face]:
    """Yield a turn toward the nearest zombie that could attack a human, since a blow from behind lands more often."""
    here = danger.numbering.bit[human.at]
    attackers = (
        threat.at for threat in danger.threats.values() if threat.zone & here and threat.name in state.zombies
    )
    nearest = min(attackers, key=human.at.distance, default=None)
    if nearest and (way := human.at.toward(nearest)) and way is not human.facing and human.ready:
        yield Face(human.name, way)
