"""The cost of the cheapest way to or from every square, found a whole ring of squares at a time."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask, Numbering
from zombienightmare.core.board.paths import BARRED

# This maps each cost to the squares that have it.
Costs: TypeAlias = Mapping[int, Mask]
# A step is a cost, and a function that returns where moves of that cost lead from a set of squares.
Step: TypeAlias = tuple[int, Callable[[Mask], Mask]]


class Rings:
    """The result of a search: the cost of each square reached. A "ring" is the mask of the squares of one cost."""

    def __init__(self, numbering: Numbering, costs: Costs | None = None) -> None:
        self._numbering = numbering
        self._costs: list[int] = []  # This has the cost of each ring, cheapest first.
        self._within: list[Mask] = []  # For each of `_costs`, this has the squares of that cost or less.
        self.reached = 0  # This is the mask of the squares in all the rings.
        for cost, ring in sorted(costs.items()) if costs else ():
            self.add(cost, ring)

    def add(self, cost: int, ring: Mask) -> None:
        """Add the next ring, whose cost must be at least that of the last."""
        self.reached |= ring
        self._costs.append(cost)
        self._within.append(self.reached)

    def within(self, cost: int) -> Mask:
        """Return the mask of the squares whose cost is at most `cost`."""
        count = bisect_right(self._costs, cost)
        return self._within[count - 1] if count else 0

    def nearest(self, squares: Mask) -> tuple[int, Mask]:
        """Return the least cost among `squares` and those that have it, or `(BARRED, squares)` if none was reached."""
        if not squares & self.reached:
            return BARRED, squares
        # Find the first ring with any of `squares`. The key is its overlap with them, which is 0 for earlier rings.
        first = bisect_left(self._within, 1, key=squares.__and__)
        return self._costs[first], self._within[first] & squares

    def cost(self, square: Square) -> int:
        return self.nearest(self._numbering.bit[square])[0]

    def get(self, square: Square, unreached: int, /) -> int:
        """Return the cost of a square, as a dictionary would."""
        return self.cost(square) if self._numbering.bit.get(square, 0) & self.reached else unreached

    def by_square(self, squares: Mask, unreached: int | None = None) -> dict[Square, int]:
        """Map each square of a mask to its cost. Unreached squares get `unreached`, or are left out if it is None."""
        found: dict[Square, int] = {}
        if unreached is not None:
            found = dict.fromkeys(self._numbering.members(squares & ~self.reached), unreached)
        remaining = squares & self.reached
        first = bisect_left(self._within, 1, key=remaining.__and__)  # No earlier ring has any of them.
        for number in range(first, len(self._costs)):
            if not remaining:
                break
            ring = remaining & self._within[number]
            found |= dict.fromkeys(self._numbering.members(ring), self._costs[number])
            remaining ^= ring
        return found


def flood(
    numbering: Numbering,
    starts: Costs,
    steps: Sequence[Step],
    *,
    tolls: Costs | None = None,
    blocked: Mask = 0,
    limit: int = BARRED,
    until: Mask = 0,
) -> Rings:
    """Find the least cost of reaching each square from the `starts`, by Dijkstra's search on whole masks.

    `starts` maps each starting cost to its squares. `tolls` maps each extra cost to the squares that charge it for
    passing through, and a square may have only one toll. The search never enters a `blocked` square, and stops at
    a cost of `limit` or once it has reached all the squares of `until`.
    """
    rings = Rings(numbering)
    unseen = ~blocked  # The search may still enter these squares.
    all_tolled = 0
    for squares in (tolls or {}).values():
        all_tolled |= squares
    # A start that costs nothing pays no toll, and is never blocked.
    all_tolled &= ~starts.get(0, 0)
    unseen |= starts.get(0, 0)
    # For each cost, these hold the squares that are entered at it, and those whose toll has been paid by then.
    arriving, leaving = dict(starts), dict[int, Mask]()
    while arriving and (cost := min(arriving)) <= limit:
        if ring := arriving.pop(cost) & unseen:
            unseen ^= ring
            rings.add(cost, ring)
            if until and not until & unseen:
                break
        if tolls and (held := ring & all_tolled):  # These squares wait until their toll is paid.
            ring ^= held
            for toll, squares in tolls.items():
                if part := held & squares:
                    leaving[cost + toll] = leaving.get(cost + toll, 0) | part
                    arriving.setdefault(cost + toll, 0)  # This makes the loop visit that cost.
        moving_on = ring | leaving.pop(cost, 0)
        for step_cost, step in steps if moving_on else ():
            if cost + step_cost <= limit and (entered := step(moving_on)):
                arriving[cost + step_cost] = arriving.get(cost + step_cost, 0) | entered
    return rings
