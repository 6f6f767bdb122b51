"""Sets of squares kept as the bits of a number, so that a whole set can take a step at once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from zombienightmare.core.board.grid import Square

# A mask is a set of squares. `|` joins two, `&` intersects them, `& ~` subtracts, and `bit_count` gives the size.
Mask: TypeAlias = int


class Numbering:
    """Assigns each square of a board one bit of a `Mask`, in reading order, and converts between the two."""

    def __init__(self, width: int, height: int, floors: int) -> None:
        self._width, self._height, self._floors = width, height, floors
        self._around: dict[tuple[int, int, int], Mask] = {}  # This caches `around` by x, y and radius.
        # For each (dx, dy), these squares stay on the board when moved by it.
        self._staying: dict[tuple[int, int], Mask] = {}
        self.squares = [
            Square(x, y, floor) for floor in range(floors) for y in range(height) for x in range(width)
        ]
        self.ground_floor: Mask = (1 << width * height) - 1
        self.bit = {square: 1 << number for number, square in enumerate(self.squares)}

    def mask(self, squares: Iterable[Square]) -> Mask:
        """Return the mask of some squares, leaving out any that are off the board."""
        mask, bit = 0, self.bit
        for square in squares:
            mask |= bit.get(square, 0)
        return mask

    def around(self, centre: Square, radius: int) -> Mask:
        """Return the mask of the squares, on every floor, that are within `radius` columns and rows of `centre`."""
        key = centre.x, centre.y, radius
        if (mask := self._around.get(key)) is None:
            left, right = max(0, centre.x - radius), min(self._width, centre.x + radius + 1)
            rows = range(max(0, centre.y - radius), min(self._height, centre.y + radius + 1))
            columns = (1 << right) - (1 << left)  # These are the bits from `left` to just before `right`.
            mask = self._around[key] = self._in_rows(columns, rows)
        return mask

    def shift(self, mask: Mask, dx: int, dy: int) -> Mask:
        """Return a mask with each square moved by `dx` and `dy` on its floor. Squares that leave the board are lost."""
        if (staying := self._staying.get((dx, dy))) is None:
            # These are the columns (as a mask of the first row) and the rows that stay on the board.
            columns = ((1 << max(0, self._width - abs(dx))) - 1) << max(0, -dx)
            rows = range(max(0, -dy), self._height - max(0, dy))
            staying = self._staying[dx, dy] = self._in_rows(columns, rows)
        places = dy * self._width + dx
        return (mask & staying) << places if places > 0 else (mask & staying) >> -places

    def _in_rows(self, row: Mask, rows: range) -> Mask:
        """Copy a mask of the board's first row into the given rows of every floor."""
        return sum(
            row << (floor * self._height + y) * self._width for floor in range(self._floors) for y in rows
        )

    def other_floor(self, mask: Mask) -> Mask:
        """Return a mask with each square moved to the other floor, or 0 if the board has only one floor."""
        area = self._width * self._height
        # The first term brings the upstairs squares down, and the second takes the ground floor's up.
        return (mask >> area) | ((mask & self.ground_floor) << area) if self._floors > 1 else 0

    def members(self, mask: Mask) -> list[Square]:
        """Return the squares of a mask, the last in reading order first."""
        found = []
        while mask:
            found.append(square := self.squares[mask.bit_length() - 1])
            mask ^= self.bit[square]
        return found


@lru_cache(maxsize=4)
def numbering(width: int, height: int, floors: int) -> Numbering:
    """Return a cached `Numbering` for a board of this size, so that its own caches are shared."""
    return Numbering(width, height, floors)


class Links:
    """One-way links between squares, such as all moves that cost one point.

    Links are grouped by direction, so that following all of them takes one bit shift for each direction.
    """

    def __init__(self) -> None:
        # For each bit shift, these are the squares where its links start and where they end.
        self._by_shift: dict[int, tuple[Mask, Mask]] = {}
        self._starts = self._ends = 0  # A square that is in neither of these has no link, and is skipped.

    def add(self, squares: Mask, shift: int) -> None:
        """Link each square in the mask to the square whose bit is `shift` places higher, or lower if negative."""
        old_starts, _ = self._by_shift.get(shift, (0, 0))
        starts = old_starts | squares
        ends = starts << shift if shift > 0 else starts >> -shift
        self._by_shift[shift] = starts, ends
        self._starts |= starts
        self._ends |= ends

    def discard(self, squares: Mask) -> None:
        """Remove every link that starts at one of `squares`."""
        kept = ((shift, starts & ~squares) for shift, (starts, _) in self._by_shift.items())
        self._by_shift = {
            shift: (starts, starts << shift if shift > 0 else starts >> -shift)
            for shift, starts in kept
            if starts
        }

    def forward(self, squares: Mask) -> Mask:
        """Return the squares that are reached by following one link from any of `squares`."""
        found = 0
        if squares & self._starts:
            for shift, (starts, _) in self._by_shift.items():
                if part := squares & starts:
                    found |= part << shift if shift > 0 else part >> -shift
        return found

    def backward(self, squares: Mask) -> Mask:
        """Return the squares from which one link leads to any of `squares`."""
        found = 0
        if squares & self._ends:
            for shift, (_, ends) in self._by_shift.items():
                if part := squares & ends:
                    found |= part >> shift if shift > 0 else part << -shift
        return found

    def forward_by_way(self, squares: Mask) -> list[Mask]:
        """Return the squares that `forward` finds, in a separate mask for each direction."""
        parts = ((shift, squares & starts) for shift, (starts, _) in self._by_shift.items())
        return [part << shift if shift > 0 else part >> -shift for shift, part in parts if part]


def bits(mask: Mask) -> Iterator[Mask]:
    """Yield each member of a mask as a mask of its own."""
    while mask:
        yield (lowest := mask & -mask)  # This keeps only the lowest bit that is set.
        mask ^= lowest


def overlaps(masks: Iterable[Mask], most: int) -> list[Mask]:
    """Return the squares that are in at least one of the masks, then those in at least two, and so on up to `most`."""
    levels = [0] * most
    for mask in masks:
        for level in range(most):
            # The squares that this level has already are carried up to the next.
            levels[level], mask = levels[level] | mask, levels[level] & mask
            if not mask:
                break
    return levels
