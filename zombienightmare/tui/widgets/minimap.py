"""A whole floor drawn small: one character for two squares, one above the other, or for more if it must be."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.signs import Tag
from zombienightmare.core.view.text import BARE_INKS, Board, Cell, Line, Span
from zombienightmare.core.words import printable

# A cell with one of these background colours is drawn in its foreground colour, which tells more.
GROUNDS = ("night", "dusk", "grass", "lamplight", "spill", "floor", "hearth", "firelight", "cement", "panel")
FAINT = BARE_INKS | {"faint"}
VOID = Cell("  ", "  ", "faint", "panel")
SPARE_SHARE = 0.75  # If this share of the map fits, losing its edges is better than halving it.


class WholeMap(NamedTuple):
    """What is picked out on a floor that is drawn small."""

    pieces: Collection[Square]
    landmarks: Sequence[Tag] = ()
    living: Collection[Square] = ()  # No landmark covers these.


def _colour(cell: Cell) -> str:
    """Return the colour of a cell's pixel: that of whatever stands on plain ground, or else the background's."""
    return cell.ink if cell.paper in GROUNDS and cell.ink not in FAINT else cell.paper


def _importance(cell: Cell) -> tuple[bool, bool, bool]:
    """Rank cells that must share one character: bold beats plain, plain beats faint, and a wall loses a tie."""
    return cell.bold, cell.ink not in FAINT, cell.ascii != "##"


def _letter(cell: Cell) -> Span:
    return Span(cell.ascii.strip()[:1] or " ", cell.ink, cell.paper, cell.bold)


def _in_use(lines: Sequence[Sequence[Cell]]) -> range:
    """Return the rows, or the columns, from the first that has anything in it to the last."""
    used = [index for index, cells in enumerate(lines) if cells.count(VOID) < len(cells)] or [0]
    return range(used[0], used[-1] + 1)


def minimap(board: Board, whole: WholeMap, room: tuple[int, int], *, can_draw_pixels: bool) -> list[Line]:
    """Return a whole floor for a space of `room` (columns, rows), shrunk unless it fits and has no landmarks.

    When it is shrunk, pieces keep their letters, and terrain becomes half-block pixels or single characters.
    """
    width, height = room
    columns, rows = _in_use(list(zip(*board, strict=True))), _in_use(board)
    if not whole.landmarks and 2 * len(columns) <= width and len(rows) <= height:
        return [tuple(board[y][columns.start : columns.stop]) for y in rows]
    # One character stands for `step` squares across, and twice as many down. One row too many is tolerated.
    step = ceil(max(SPARE_SHARE * len(columns) / width, len(rows) / (2 * height + 2)))

    def ground(x: int, y: int) -> Span:
        """Return the character for the terrain at (x, y) and at `step` rows below, which share one character."""
        upper, lower = board[y][x], board[y + step][x] if y + step < len(board) else VOID
        if can_draw_pixels:
            return Span("▀", _colour(upper), _colour(lower))
        return _letter(max(upper, lower, key=_importance))

    def place(square: Square) -> tuple[int, int]:
        """Return the column and the row of the character that stands for a square."""
        return (square.x - columns.start) // step, (square.y - rows.start) // (2 * step)

    def letters(squares: Collection[Square]) -> dict[tuple[int, int], Span]:
        # Where several share a character, the most important comes last, and so is the one kept.
        cells = sorted(((board[at.y][at.x], at) for at in squares), key=lambda pair: _importance(pair[0]))
        return {place(at): _letter(cell) for cell, at in cells}

    overlay = letters(whole.pieces)  # These characters cover the terrain, by their place in the picture.
    for square, text, paper in whole.landmarks:
        x, y = place(square)
        for index, character in enumerate(printable(text)[: max(1, ceil(len(text) / step))]):
            overlay[x + index, y] = Span(character, "dark", paper)
    overlay |= letters(whole.living)
    cut_columns = max(0, len(columns[::step]) - width) // 2  # A map that is still too wide loses both edges.
    lines = (
        tuple(overlay.get((across, down)) or ground(x, y) for across, x in enumerate(columns[::step]))
        for down, y in enumerate(rows[:: 2 * step])
    )
    return [parts[cut_columns:] for parts in lines]
