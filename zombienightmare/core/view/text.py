"""Map cells, lines of text and panels. Widgets draw these values, and hold no rules.

Colours are names from the shared palette, such as `grass` or `bad`.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from attrs import frozen


class Cell(NamedTuple):
    """One square, two characters wide."""

    glyph: str
    ascii: str
    ink: str
    paper: str
    bold: bool = False


class Span(NamedTuple):
    text: str
    ink: str = "plain"
    paper: str = "panel"
    bold: bool = False


Line: TypeAlias = tuple[Span | Cell, ...]


def line(*parts: Span | Cell | str) -> Line:
    return tuple(Span(part) if isinstance(part, str) else part for part in parts)


def dim(text: str) -> Span:
    return Span(text, "quiet")


def strong(text: str, ink: str = "bright") -> Span:
    return Span(text, ink, bold=True)


@frozen
class Panel:
    title: str
    lines: Sequence[Line]
    aside: Span = Span("")  # at the right of the title
    brief: Sequence[Line] = ()  # in place of the lines, if there is no room for them
