"""A whole floor at a quarter of the size: one character for two squares, one above the other."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import BARE_INKS, Cell, Line, Span

GROUNDS = ("grass", "lamplight", "floor", "cement", "panel")  # These papers say less than the ink on them.
FAINT = BARE_INKS | {"faint"}
VOID = Cell("  ", "  ", "faint", "panel")


def _colour(cell: Cell) -> str:
    return cell.ink if cell.paper in GROUNDS and cell.ink not in FAINT else cell.paper


def _weight(cell: Cell) -> tuple[bool, bool, bool]:
    return cell.bold, cell.ink not in FAINT, cell.ascii != "##"


def minimap(board: Sequence[Sequence[Cell]], pieces: Collection[Square], can_draw_pixels: bool) -> list[Line]:
    """Return the floor in small. Pieces keep their letters, and the rest is pixels or telling characters."""
    occupied = {(square.x, square.y) for square in pieces}
    lines: list[Line] = []
    for y in range(0, len(board), 2):
        row = []
        for x, pair in enumerate(
            zip_longest(board[y], board[y + 1] if y + 1 < len(board) else (), fillvalue=VOID)
        ):
            standing = [cell for dy, cell in enumerate(pair) if (x, y + dy) in occupied]
            if standing or not can_draw_pixels:
                cell = max(standing or pair, key=_weight)
                row.append(Span(cell.ascii.strip()[:1] or " ", cell.ink, cell.paper, cell.bold))
            else:
                row.append(Span("▀", _colour(pair[0]), _colour(pair[1])))
        lines.append(tuple(row))
    return lines
