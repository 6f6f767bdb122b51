"""Drawing a small board at twice the size, with four cells for each square."""

from functools import cache

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Board, Cell

ZOOM = 2


def enlarged(board: Board) -> Board:
    return [[part for cell in row for part in _quarters(cell)[half]] for row in board for half in range(ZOOM)]


def corner_of(square: Square) -> Square:
    """Return where a square's top left cell is on the enlarged board."""
    return Square(ZOOM * square.x, ZOOM * square.y, square.floor)


@cache
def _quarters(cell: Cell) -> tuple[tuple[Cell, Cell], tuple[Cell, Cell]]:
    """A pattern fills its square. A letter or a sign stands once, in the middle of the upper half."""
    glyph, plain = cell.glyph, cell.ascii
    if glyph[0] == glyph[1] and not glyph.isalnum():
        return (cell, cell), (cell, cell)
    left, right = (
        cell._replace(glyph=f" {glyph} "[part], ascii=f" {plain} "[part]) for part in (slice(2), slice(2, 4))
    )
    blank = cell._replace(glyph="  ", ascii="  ")
    return (left, right), (blank, blank)
