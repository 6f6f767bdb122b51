"""Searches across a board, whatever its rules of movement."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple, Protocol, TypeAlias

from zombienightmare.core.board.grid import Direction, Square

BARRED = 10_000  # No route may cost this much, so a toll this high closes a square.


class Edge(NamedTuple):
    """A move from one square to the next, with its cost."""

    direction: Direction
    to: Square
    cost: int
    open: bool = True  # If it is not, something must first be broken or unlocked.


Exits: TypeAlias = Callable[[Square], Sequence[Edge]]
# This gives the squares that a search goes on to from a square, each with the cost of that move.
Onward: TypeAlias = Callable[[Square], Iterable[tuple[Square, int]]]
# A field gives squares a cost, such as that of the way to the nearest goal, or a toll for entering them.
Field: TypeAlias = Mapping[Square, int]
Route: TypeAlias = tuple[Direction, ...]


def flood_fill(
    starts: Iterable[Square], next_to: Callable[[Square], Iterable[Square]], most_steps: int = BARRED
) -> dict[Square, int]:
    """Return every square that can be reached from the starts, with the fewest steps that it takes.

    The nearest squares come first, and ties are in the order that `next_to` gives. Replays depend on that order.
    """
    steps = dict.fromkeys(starts, 0)
    frontier = list(steps)
    for square in frontier:  # The list is a queue, which grows as the loop runs.
        if (count := steps[square] + 1) > most_steps:
            break
        for to in next_to(square):
            if to not in steps:
                steps[to] = count
                frontier.append(to)
    return steps


def shortest_routes(
    start: Square,
    exits: Mapping[Square, Mapping[Direction, Square]],
    can_step: Callable[[Square, Direction, Square], bool],
    most_steps: int,
) -> dict[Square, Route]:
    """Map each square within `most_steps` of the start to the directions of a shortest route there.

    `exits` gives each square's neighbours, and `can_step(square, direction, to)` says whether a move is allowed.
    """
    routes: dict[Square, Route] = {start: ()}

    def next_to(square: Square) -> Iterator[Square]:
        for direction, to in exits[square].items():
            if to not in routes and can_step(square, direction, to):
                routes[to] = (*routes[square], direction)
                yield to

    flood_fill([start], next_to, most_steps)  # As it is called, `next_to` fills in `routes`.
    return routes


def cheapest_costs(starts: Field, onward: Onward, tolls: Field, until: Container[Square] = ()) -> Field:
    """Return the least cost between each square and any of the starts, each of which has a cost of its own.

    A toll is paid for passing through a square. The search stops at the nearest of the squares in `until`,
    so farther ones may be missing or too dear. To get the costs to some goals, start there and follow moves backward.
    """
    costs = dict(starts)
    frontier = sorted((cost, square) for square, cost in costs.items())
    while frontier:
        cost, square = heappop(frontier)
        if cost > costs[square]:  # A cheaper way here was found after this entry was queued.
            continue
        if square in until:
            break
        if cost:  # A start that costs nothing pays no toll.
            cost += tolls.get(square, 0)
        for to, step_cost in onward(square):
            if (total := cost + step_cost) < costs.get(to, BARRED):
                costs[to] = total
                heappush(frontier, (total, to))
    return costs


class CostLookup(Protocol):
    """Anything that gives a square's cost as `dict.get` would, such as a dictionary or `Rings`."""

    def get(self, square: Square, otherwise: int, /) -> int: ...


def descend(
    start: Square, field: CostLookup, exits: Exits, tolls: CostLookup, toward: Square | None = None
) -> Iterator[Edge]:
    """Yield the moves of a cheapest route to a goal, given a `field` of the cost from each square to the goal.

    Between equal moves, it prefers the one that ends nearest to the square `toward`, or else a straight one.
    """

    def price(edge: Edge) -> tuple[int, int]:
        """Return the cost of reaching the goal by this move, and then a squared distance that breaks ties."""
        to, direction = edge.to, edge.direction
        remaining = field.get(to, BARRED)
        toll = tolls.get(to, 0) if remaining else 0  # A goal is not passed through, so it has no toll.
        dx, dy = (toward.x - to.x, toward.y - to.y) if toward else (direction.dx, direction.dy)
        return edge.cost + remaining + toll, dx * dx + dy * dy

    here = start
    while field.get(here, 0):  # The cost is 0 at the goal. A square that the field lacks has no route.
        edge = min(exits(here), key=price)
        yield edge
        here = edge.to


class Trip(NamedTuple):
    """The cheapest way to a square: its cost, and the direction of each move."""

    cost: int
    steps: Route


def reach(start: Square, budget: int, exits: Exits, blocked: Container[Square]) -> dict[Square, Trip]:
    """Map each square that costs at most `budget` to reach to its cheapest trip, using only open edges."""
    trips = {start: Trip(0, ())}
    frontier = [(0, start)]
    while frontier:
        cost, square = heappop(frontier)
        # Skip a square that has since been reached more cheaply, or that leaves nothing to spend.
        if cost > trips[square].cost or cost == budget:
            continue
        for direction, to, step_cost, is_open in exits(square):
            total = cost + step_cost
            if (
                is_open
                and total <= budget
                and to not in blocked
                and (to not in trips or total < trips[to].cost)
            ):
                trips[to] = Trip(total, (*trips[square].steps, direction))
                heappush(frontier, (total, to))
    return trips
