"""Finding and walking one piece's route to one square."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, takewhile

from zombienightmare.core.board.grid import GROUND, Direction, Square, neighbours
from zombienightmare.core.board.masks import numbering
from zombienightmare.core.board.paths import BARRED, Edge, cheapest_costs, descend
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.routes.graph import Walker, burning, graph_for, taken
from zombienightmare.games.fillibree.rules import barriers, movement
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Piece
from zombienightmare.games.fillibree.state.terrain import INTACT_DOORS, LINKS, LOCKED_DOORS, Tile

# A toll is an extra cost, in movement points, that a route pays for passing through a square.
CROWD_TOLL = 6
LOCK_TOLL = 8
FURNITURE_TOLL = 3
TRELLIS_TOLL = 16  # A zombie gets up only one time in six.
FIRE_TOLL = 12  # A zombie must wait for the fire to go out, which takes about six turns.
RISK_TOLL = 1  # Even a reckless human takes the safer of two equal routes.
BARRIER_TOLL, HELPER_TOLL, MISSING_HELPER_TOLL = 2, 2, 6
GATHERING_DISTANCE = 10  # A zombie within this many squares of a barrier could soon help at it.
LONE_TOLL = 10  # A barrier costs one zombie this much more. It is divided by the number of zombies at hand.
AT_HAND = 4  # A zombie within this many squares of a barrier is at hand.
LONE_BREACH = 6  # One zombie alone can break a barrier of at most this strength.


def harmful_squares(state: State) -> set[Square]:
    """Return the squares that may hurt a human who enters them: fires, intact windows and clearings."""
    return {*burning(state), *state.terrain.find(Tile.WINDOW, Tile.CLEARING)}


def locked_doors(state: State) -> list[Square]:
    truck = state.truck
    cab = [square for square in truck.cab if truck.lock_at(square) is Lock.LOCKED] if truck else []
    return [*state.terrain.find(*LOCKED_DOORS), *cab]


def all_barriers(state: State) -> list[Square]:
    """Return the square of everything that zombies must break to pass: doors, windows, barricades and the cab."""
    squares = {*state.terrain.find(*INTACT_DOORS, Tile.WINDOW), *state.barricades}
    squares.update(state.truck.cab if state.truck else ())
    return sorted(at for at in squares if barriers.is_barrier(state, at))


def barrier_strengths(state: State) -> dict[Square, int]:
    """Map each barrier's square to its strength. To save time, bonuses are added up only where there may be some."""
    chairs = [at for at, pile in state.objects.items() if Item.CHAIR in pile]
    reinforced = {near for at in (*state.furniture, *chairs) for near in neighbours(at)}
    reinforced.update(state.barricades, (human.holding for human in state.humans.values() if human.holding))
    strengths = {}
    for at in all_barriers(state):
        _, bare = barriers.base_strength(state, at) or barriers.BROKEN
        strengths[at] = barriers.strength(state, at) if at in reinforced else bare
    return strengths


def zombies_needed(strength: int) -> int:
    """Return the fewest zombies that have any chance against a barrier."""
    return max(1, strength - LONE_BREACH + 1)


def zombie_tolls(state: State, strengths: Mapping[Square, int]) -> dict[Square, int]:
    """Return the extra cost to a zombie's route of each square that slows it.

    A barrier costs about the time that it takes to gather enough zombies and break it.
    """
    # Only a zombie that climbs a trellis lands on its upstairs square, so the way down has no toll.
    tolls = {square: TRELLIS_TOLL for square in state.terrain.find(Tile.TRELLIS) if square.floor != GROUND}
    tolls |= dict.fromkeys(state.furniture, FURNITURE_TOLL)
    board = numbering(state.terrain.width, state.terrain.height, len(state.terrain.floors))
    horde = board.mask(zombie.at for zombie in state.zombies.values())
    for square, strength in strengths.items():
        at_hand = (board.around(square, AT_HAND) & horde).bit_count()
        tolls[square] = BARRIER_TOLL + LONE_TOLL // max(1, at_hand)
        if (helpers_needed := strength - LONE_BREACH) > 0:
            within_call = (board.around(square, GATHERING_DISTANCE) & horde).bit_count()
            missing = max(0, helpers_needed + 1 - within_call)  # One more zombie must lead the push.
            tolls[square] += HELPER_TOLL * helpers_needed + MISSING_HELPER_TOLL * missing
    return tolls | {square: tolls.get(square, 0) + FIRE_TOLL for square in burning(state)}


def human_tolls(state: State, *, reckless: bool = False) -> dict[Square, int]:
    """Return the extra cost to a human's route of each square that is locked or harmful."""
    tolls = dict.fromkeys(locked_doors(state), LOCK_TOLL)
    risky = [*state.terrain.find(Tile.WINDOW), *burning(state)]
    tolls |= dict.fromkeys(risky, RISK_TOLL if reckless else BARRED)
    return tolls | dict.fromkeys(state.terrain.find(Tile.CLEARING), BARRED)


def route(state: State, piece: Piece, goal: Square, *, reckless: bool = False) -> list[Edge]:
    """Return a piece's best route to a square, or an empty list if there is none.

    Unless `reckless` is set, the route avoids harmful squares other than the goal itself.
    """
    if isinstance(piece, Human):
        walker = Walker.LEAPER if reckless else Walker.HUMAN
        tolls = human_tolls(state, reckless=reckless)
    else:
        walker, tolls = Walker.ZOMBIE, zombie_tolls(state, barrier_strengths(state))
        tolls |= dict.fromkeys(burning(state), BARRED)
    for square in taken(state):
        tolls[square] = tolls.get(square, 0) + CROWD_TOLL
    graph = graph_for(state, walker)
    goals = [goal, goal.other_floor()] if state.terrain[goal] in LINKS else [goal]
    costs_to_goal = cheapest_costs(dict.fromkeys(goals, 0), graph.entries, tolls, until={piece.at})
    return list(descend(piece.at, costs_to_goal, graph.exits, tolls, toward=goal))


def squares_along(state: State, piece: Piece, start: Square, steps: Iterable[Direction]) -> Iterator[Square]:
    """Yield the square in which each of some legal steps lands."""
    for step in steps:
        move = movement.plan_move(state, start, step, isinstance(piece, Human))
        assert not isinstance(move, str)
        start = move.landing
        yield start


def this_turn(state: State, piece: Piece, edges: Sequence[Edge]) -> list[Edge]:
    """Return the first part of a route, as far as the piece can walk it now."""
    clear = takewhile(lambda edge: edge.open and not state.occupant(edge.to), edges)
    spent = accumulate(edge.cost for edge in edges)
    return [edge for edge, cost in zip(clear, spent, strict=False) if cost <= piece.mp]


def walk(state: State, piece: Piece, edges: Sequence[Edge]) -> Iterator[Command]:
    """Yield a piece's moves along a route, each to be played before the next. Stop if one is illegal or fails."""
    for edge in edges:
        move = Move(piece.name, edge.direction)
        if move.why_not(state):
            return
        yield move
        if piece.at != edge.to:
            return
