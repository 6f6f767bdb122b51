"""Lines of named colours, turned into what this terminal can show."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from zombienightmare.core.view import Cell, Line, Span
from zombienightmare.core.words import printable
from zombienightmare.tui.palette import PALETTE

ASCII_STAND_INS = str.maketrans("─│·●○…▶▲▼◀↑↓←→█", "-|.*o~>^v<^v<>#")


class Colours(StrEnum):
    TRUE = "true"
    MANY = "256"
    FEW = "16"
    NONE = "none"

    @classmethod
    def of_terminal(cls, environment: Mapping[str, str]) -> "Colours":
        term = environment.get("TERM", "")
        if environment.get("NO_COLOR") or term in ("dumb", "vt100", "vt102", "vt220"):
            return cls.NONE
        if environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or term.endswith("direct"):
            return cls.TRUE
        return cls.MANY if any(word in term for word in ("256", "kitty", "alacritty", "foot")) else cls.FEW


class Painter:
    def __init__(self, colours: Colours = Colours.TRUE, *, ascii_only: bool = False) -> None:
        self.colours, self.ascii_only = colours, ascii_only
        self.style = lru_cache(maxsize=None)(self._style)

    def strip(self, parts: Line) -> Strip:
        """Neighbours of one style are merged: a change of style costs more bytes than the text."""
        runs = groupby(parts, key=lambda part: (part.ink, part.paper, part.bold))
        return Strip([Segment("".join(map(self.text, run)), self.style(*look)) for look, run in runs])

    def text(self, part: Span | Cell) -> str:
        if isinstance(part, Cell):
            return part.ascii if self.ascii_only else part.glyph
        text = printable(part.text)
        return (
            text.translate(ASCII_STAND_INS).encode("ascii", "replace").decode() if self.ascii_only else text
        )

    def _style(self, ink: str, paper: str, bold: bool) -> Style:
        if self.colours is Colours.NONE:
            return Style.parse(
                f"{PALETTE[ink].mono} {PALETTE[paper].mono} {'bold' if bold else ''}".strip() or "none"
            )
        return Style(color=self._colour(ink), bgcolor=self._colour(paper), bold=bold or None)

    def _colour(self, name: str) -> Color:
        colour = PALETTE[name]
        if self.colours is Colours.MANY:
            return Color.from_ansi(colour.of_256)
        return Color.parse(colour.true if self.colours is Colours.TRUE else colour.of_16)
