"""Straight lines between the centres of squares."""

from collections.abc import Callable, Iterator

from zombienightmare.core.grid import Square


def _crossings(start: Square, end: Square) -> Iterator[tuple[Square, ...]]:
    """What lies between the two: a square that is crossed, or the pair beside a corner that is."""
    width, height = abs(end.x - start.x), abs(end.y - start.y)
    dx, dy = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    here, columns, rows = start, 0, 0
    while columns < width or rows < height:
        # Which edge does the line meet first? Whole numbers keep this exact, and so symmetric.
        lead = (2 * columns + 1) * height - (2 * rows + 1) * width
        if lead == 0:
            yield here.shifted(dx, 0), here.shifted(0, dy)
        if lead <= 0:
            here, columns = here.shifted(dx, 0), columns + 1
        if lead >= 0:
            here, rows = here.shifted(0, dy), rows + 1
        if columns < width or rows < height:
            yield (here,)


def between(start: Square, end: Square) -> list[Square]:
    """The squares a line crosses, on the floor of `start`, without its two ends."""
    return [squares[0] for squares in _crossings(start, end) if len(squares) == 1]


def is_clear(start: Square, end: Square, blocks: Callable[[Square], bool]) -> bool:
    """The ends never block, and a corner does only if both squares beside it do."""
    return not any(all(map(blocks, squares)) for squares in _crossings(start, end))
