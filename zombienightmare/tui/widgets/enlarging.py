"""Drawing the map's squares two or three rows high."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from zombienightmare.core.view.text import Cell, Line, Span
from zombienightmare.tui.terminal.pens import ASCII_STAND_INS

LARGEST_SCALE = 3
# At the largest scale, these characters are repeated out to a square's sides, and down to its foot.
REPEATED_ACROSS, REPEATED_DOWN = "━─═□■×▒▓░█▀▄▔≡╫╳#=-", "┃│║╎□■▒▓░█≡╫#|"


def enlarged(cells: Iterable[Cell], scale: int, ascii_only: bool) -> Iterator[Line]:
    """Yield the rows of text for one row of squares."""
    return zip(*(_rows(cell, scale, ascii_only) for cell in cells), strict=True)


@lru_cache(maxsize=2048)
def _rows(cell: Cell, scale: int, ascii_only: bool) -> list[Span]:
    """Return a square's `scale` rows of text. Without a `large` form, a pattern is repeated and a sign is centred."""
    text = cell.ascii if ascii_only else cell.glyph
    is_pattern = text[0] == text[1] and not text.isalnum()  # A wall's `##` is one.
    rows = [text * 2] * 2 if is_pattern else [f" {text} ", "    "]
    if cell.large:
        # An ASCII terminal gets a large row only if it can show it. For a cell that is the same in ASCII, such
        # as a piece, it may do so with stand-ins, such as `>` for an arrow.
        stand_ins = ASCII_STAND_INS if cell.glyph == cell.ascii else {}
        rows = [
            large_row if not ascii_only or large_row.translate(stand_ins).isascii() else row
            for large_row, row in zip(cell.large, rows, strict=True)
        ]
    if scale == LARGEST_SCALE:  # Grow the two rows of four characters to three rows of six.
        rows.append("".join(part if part in REPEATED_DOWN else " " for part in rows[1]))
        rows = [f"{_side_padding(row[0])}{row}{_side_padding(row[-1])}" for row in rows]
    return [Span(row, cell.ink, cell.paper, cell.bold) for row in rows]


def _side_padding(character: str) -> str:
    """Return what to put beside a square's edge to widen it. A wall or a line goes on, and a sign does not."""
    return character if character in REPEATED_ACROSS else " "
