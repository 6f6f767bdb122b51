"""Map cells, lines of text and panels. Widgets draw these values, and hold no rules.

Colours are names from the shared palette, such as `grass` or `bad`.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from attrs import frozen


class Cell(NamedTuple):
    """One square of the map, two characters wide, in Unicode and in ASCII."""

    glyph: str
    ascii: str
    ink: str
    paper: str
    bold: bool = False


# A cell in one of these inks is bare ground, which a mark or a word may cover.
BARE_INKS = frozenset({"tuft", "rain", "grain", "slate", "shade"})


class Span(NamedTuple):
    """A run of text in one style. `ink` is its colour, and `paper` is its background."""

    text: str
    ink: str = "plain"
    paper: str = "panel"
    bold: bool = False


Board: TypeAlias = Sequence[Sequence[Cell]]  # These are the rows of one floor.
Line: TypeAlias = tuple[Span | Cell, ...]


def line(*parts: Span | Cell | str) -> Line:
    """Make a line from spans, cells and plain text."""
    return tuple(Span(part) if isinstance(part, str) else part for part in parts)


def dim(text: str) -> Span:
    return Span(text, "quiet")


def strong(text: str, ink: str = "bright") -> Span:
    return Span(text, ink, bold=True)


@frozen
class Panel:
    """A titled block of lines beside the map."""

    title: str
    lines: Sequence[Line]
    aside: Span = Span("")  # This is shown at the right of the title.
    brief: Sequence[Line] = ()  # These replace the lines if there is no room for them.
