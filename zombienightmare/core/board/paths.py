"""Cheapest ways across a board, whatever its rules of movement."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from zombienightmare.core.board.grid import Direction, Square

BARRED = 10_000  # No path pays a toll this high.


class Edge(NamedTuple):
    """A move from one square to the next, with its cost."""

    direction: Direction
    to: Square
    cost: int
    open: bool = True  # If it is not, something must first be broken or unlocked.


Exits: TypeAlias = Callable[[Square], Sequence[Edge]]
# This gives the squares from which a square can be entered, each with the cost of that move.
Entries: TypeAlias = Callable[[Square], Sequence[tuple[Square, int]]]
# A field gives squares a cost, such as that of the way to the nearest goal, or a toll for entering them.
Field: TypeAlias = Mapping[Square, int]


def field_to(goals: Field, entries: Entries, tolls: Field, until: Square | None = None) -> Field:
    """Work out the cost of getting from each square to the nearest goal.

    Each goal starts at its own cost. With `until`, squares that are farther than that one may be left out.
    """
    costs = dict(goals)
    frontier = sorted((cost, square) for square, cost in costs.items())
    while frontier:
        cost, square = heappop(frontier)
        if cost > costs[square]:
            continue
        if square == until:
            break
        if cost:
            cost += tolls.get(square, 0)
        for before, step in entries(square):
            if (total := cost + step) < costs.get(before, BARRED):
                costs[before] = total
                heappush(frontier, (total, before))
    return costs


def spread(starts: Field, exits: Exits, tolls: Field, limit: int) -> Field:
    """Work out the cost of getting to each square from the nearest start, up to a limit."""
    costs = dict(starts)
    frontier = sorted((cost, square) for square, cost in costs.items())
    while frontier:
        cost, square = heappop(frontier)
        if cost == costs[square]:
            for _, to, step, _ in exits(square):
                if (total := cost + step + tolls.get(to, 0)) < costs.get(to, limit):
                    costs[to] = total
                    heappush(frontier, (total, to))
    return costs


def descend(
    start: Square, field: Field, exits: Exits, tolls: Field, toward: Square | None = None
) -> Iterator[Edge]:
    """Yield the moves of a cheapest way down a field of costs, preferring the straightest `toward` a square."""

    def price(edge: Edge) -> tuple[int, int]:
        left = field.get(edge.to, BARRED)
        dx, dy = (
            (toward.x - edge.to.x, toward.y - edge.to.y) if toward else (edge.direction.dx, edge.direction.dy)
        )
        return edge.cost + (left and left + tolls.get(edge.to, 0)), dx * dx + dy * dy

    while field.get(start):
        edge = min(exits(start), key=price)
        yield edge
        start = edge.to


class Trip(NamedTuple):
    """The cheapest way to a square: its cost, and the direction of each move."""

    cost: int
    steps: tuple[Direction, ...]


def reach(start: Square, budget: int, exits: Exits, blocked: Container[Square]) -> dict[Square, Trip]:
    """Find every square within a budget, including the start, with the cheapest way to it."""
    trips = {start: Trip(0, ())}
    frontier = [(0, start)]
    while frontier:
        cost, square = heappop(frontier)
        if cost > trips[square].cost or cost == budget:
            continue
        for direction, to, step, is_open in exits(square):
            total = cost + step
            if (
                is_open
                and total <= budget
                and to not in blocked
                and (to not in trips or total < trips[to].cost)
            ):
                trips[to] = Trip(total, (*trips[square].steps, direction))
                heappush(frontier, (total, to))
    return trips
