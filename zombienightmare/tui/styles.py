"""Lines of named colours, turned into what this terminal can show."""

from functools import cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from zombienightmare.core.view.text import Cell, Line, Span
from zombienightmare.core.words import printable
from zombienightmare.files.settings import Colours
from zombienightmare.tui.palette import PALETTE

ASCII_STAND_INS = str.maketrans("─│·●○…▶▲▼◀↑↓←→█", "-|.*o~>^v<^v<>#")
ATTRIBUTE_CODES = {"bold": "1", "underline": "4", "reverse": "7"}
BLANK = "39"  # the ink of a blank: the default, for any would do


class Pen(NamedTuple):
    """Parameters of the escape code that sets a style."""

    ink: str
    paper: str
    attributes: str

    @property
    def shows_on_blanks(self) -> bool:
        return self.attributes not in ("", ATTRIBUTE_CODES["bold"])

    def can_write(self, other: "Pen") -> bool:
        is_blank = other == (BLANK, self.paper, "")
        return other == self or (is_blank and not self.shows_on_blanks)


@cache
def _style(colours: Colours, ink: str, paper: str, bold: bool) -> Style:
    if colours is Colours.NONE:
        return Style.parse(f"{PALETTE[ink].mono} {PALETTE[paper].mono} {'bold' * bold}".strip() or "none")
    front, back = _colour(colours, ink), _colour(colours, paper)
    if colours is Colours.FEW and front == back:
        front = _colour(colours, "bright")
    return Style(color=front, bgcolor=back, bold=bold or None)


def _colour(colours: Colours, name: str) -> Color:
    colour = PALETTE[name]
    if colours is Colours.MANY:
        return Color.from_ansi(colour.of_256)
    return Color.parse(colour.true if colours is Colours.TRUE else colour.of_16)


@cache
def _pen(style: Style) -> Pen:
    ink = ";".join(style.color.get_ansi_codes()) if style.color else ""
    paper = ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else ""
    return Pen(ink, paper, ";".join(code for name, code in ATTRIBUTE_CODES.items() if getattr(style, name)))


class Painter:
    def __init__(
        self, colours: Colours = Colours.TRUE, *, ascii_only: bool = False, insists: bool = False
    ) -> None:
        self.colours, self.ascii_only = colours, ascii_only
        self.insists = insists  # on ASCII, whatever the settings say

    @property
    def can_draw_pixels(self) -> bool:
        return not self.ascii_only and self.colours in (Colours.TRUE, Colours.MANY)

    def text(self, part: Span | Cell) -> str:
        if isinstance(part, Cell):
            return part.ascii if self.ascii_only else part.glyph
        text = printable(part.text)
        if not self.ascii_only or text.isascii():
            return text
        return "".join(it if it.isascii() else "?" * cell_len(it) for it in text.translate(ASCII_STAND_INS))

    def strip(self, parts: Line) -> Strip:
        return Strip(
            [Segment(self.text(it), _style(self.colours, it.ink, it.paper, it.bold)) for it in parts]
        )

    def pen(self, char: str, ink: str, paper: str, bold: bool) -> Pen:
        pen = _pen(_style(self.colours, ink, paper, bold))
        return Pen(BLANK, pen.paper, "") if char == " " and not pen.shows_on_blanks else pen
