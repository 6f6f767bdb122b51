"""Straight lines between squares."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.board.masks import Mask, Numbering


def _crossings(start: Square, end: Square) -> Iterator[tuple[Square, ...]]:
    """Yield each square that a line crosses, or the pair of squares beside a corner that it passes through."""
    width, height = abs(end.x - start.x), abs(end.y - start.y)
    dx, dy = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    x, y, floor = start
    columns = rows = 0  # The line has advanced this many columns and rows so far.
    while columns < width or rows < height:
        # `lead` is negative if the line leaves this square for the next column, positive if for the next row,
        # and 0 if it leaves by the corner. Whole numbers keep this exact, so a line is the same from either end.
        lead = (2 * columns + 1) * height - (2 * rows + 1) * width
        if lead == 0:
            yield Square(x + dx, y, floor), Square(x, y + dy, floor)
        if lead <= 0:
            x, columns = x + dx, columns + 1
        if lead >= 0:
            y, rows = y + dy, rows + 1
        if columns < width or rows < height:  # The square `end` itself is left out.
            yield (Square(x, y, floor),)


def between(start: Square, end: Square) -> list[Square]:
    """Return the squares that a line crosses on the floor of `start`, without its two ends."""
    # A pair of squares stands for a corner, where the line crosses neither of them.
    return [squares[0] for squares in _crossings(start, end) if len(squares) == 1]


def is_clear(start: Square, end: Square, blocks: Callable[[Square], bool]) -> bool:
    """Return whether nothing blocks the line between the centres of two squares.

    The ends never block, and a corner blocks only if both squares beside it do.
    """
    for squares in _crossings(start, end):
        if blocks(squares[0]) and (len(squares) == 1 or blocks(squares[1])):
            return False
    return True


def in_sight(numbering: Numbering, viewers: Mask, blockers: Mask, distance: int) -> Mask:
    """Return the squares within `distance` that any viewer can see on its own floor, by the rule of `is_clear`."""
    seen = 0
    for offset, clear_from in _clear_lines(numbering, blockers, distance) if viewers else ():
        if unblocked_viewers := viewers & clear_from:
            seen |= numbering.shift(unblocked_viewers, offset.x, offset.y)
    return seen


@lru_cache(maxsize=16)
def _clear_lines(numbering: Numbering, blockers: Mask, distance: int) -> list[tuple[Square, Mask]]:
    """Return each offset within a distance, with the squares from which the line to that offset is clear."""
    # For each offset, these are the squares that have a blocker at that offset from them.
    blocked_at = {at: numbering.shift(blockers, -at.x, -at.y) for at in within(Square(0, 0), distance)}
    found = []
    for offset, crossings in _lines(distance):
        stopped = 0  # From these squares, the line to the offset is blocked.
        for squares in crossings:
            # This is one square, or the two beside a corner, which stop the line only if both block.
            stopped |= blocked_at[squares[0]] & blocked_at[squares[-1]]
        found.append((offset, ~stopped))
    return found


@cache
def _lines(distance: int) -> list[tuple[Square, list[tuple[Square, ...]]]]:
    """Pair each square within `distance` of 0,0 with the `_crossings` of the line from 0,0 to that square."""
    origin = Square(0, 0)
    return [(end, list(_crossings(origin, end))) for end in within(origin, distance)]


def is_glimpsed(start: Square, end: Square, blocks: Callable[[Square], bool]) -> bool:
    """Return whether any point of one square sees any point of the other, without squeezing through a corner.

    Diagonal N is all the squares whose columns and rows from `start` add up to N. A line crosses one square of each
    diagonal on its way, and its `rise` there is how many rows it has climbed.
    The search goes from diagonal to diagonal, narrowing the slopes (rise per diagonal) that fit every square so far.
    """
    width, height = abs(end.x - start.x), abs(end.y - start.y)
    dx, dy = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    last = width + height  # `start` is on diagonal 0, and `end` is on this one.

    def goes_on(rises: list[int], least_slope: float, most_slope: float) -> bool:
        """Return whether a line with these rises so far, and a slope between these two, can reach `end`."""
        diagonal = len(rises)
        if diagonal >= last:
            return True
        for rise in (rises[-1], rises[-1] + 1):
            run = diagonal - rise  # The line has advanced this many columns.
            if run > width or rise > height or blocks(start.shifted(run * dx, rise * dy)):
                continue
            low, high = least_slope, most_slope
            gaps = [(diagonal - earlier, rise - earlier_rise) for earlier, earlier_rise in enumerate(rises)]
            # The line may cross a square at any height within its row. So between this square and any other on
            # the line, it climbs their difference in rows, give or take one. That bounds its slope.
            for diagonals_apart, rows_apart in (*gaps, (last - diagonal, height - rise)):
                if (slope := (rows_apart - 1) / diagonals_apart) > low:
                    low = slope
                if (slope := (rows_apart + 1) / diagonals_apart) < high:
                    high = slope
            if low < high and goes_on([*rises, rise], low, high):
                return True
        return False

    return last == 0 or goes_on([0], (height - 1) / last, (height + 1) / last)
