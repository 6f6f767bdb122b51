"""Map cells, lines of text and panels. Widgets draw these values, and hold no rules.

Colours are names from the shared palette, such as `grass` or `bad`.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeAlias


class Shorthand(str):
    """Text that is drawn one way and read aloud another, such as `●●○` and `2 of 3`. By default it is silent.

    It may stand wherever text does. Joining it to other text gives an ordinary string, so give it its own span.
    """

    spoken: str

    def __new__(cls, shown: str, spoken: str = "") -> Self:
        text = super().__new__(cls, shown)
        text.spoken = spoken
        return text


def spoken(text: str) -> str:
    """Return the words that a screen reader should say for a text, which differ only for a `Shorthand`."""
    return text.spoken if isinstance(text, Shorthand) else text


def apart(text: str, gap: str = "  ") -> str:
    """Set a text off from what comes before it: by a gap on the screen, and by a comma when it is read aloud."""
    return Shorthand(gap + text, f", {spoken(text)}") if text else ""


class Cell(NamedTuple):
    """One square of the map, two characters wide, in Unicode and in ASCII."""

    glyph: str
    ascii: str
    ink: str  # This names the colour of the characters.
    paper: str  # This names the background colour.
    bold: bool = False
    large: tuple[str, str] | None = None  # These two rows of four characters are drawn when there is room.


# A cell in one of these inks is bare ground, which a mark or a word may cover.
BARE_INKS = frozenset({"tuft", "grain", "slate", "shade"})


class Span(NamedTuple):
    """A run of text in one style. `ink` is its colour, and `paper` is its background."""

    text: str
    ink: str = "plain"
    paper: str = "panel"
    bold: bool = False
    is_spare: bool = False  # A panel leaves this span out if its line would not fit in one row.


Board: TypeAlias = Sequence[Sequence[Cell]]  # These are the rows of one floor.
Line: TypeAlias = tuple[Span | Cell, ...]


def line(*parts: Span | Cell | str) -> Line:
    """Make a line from spans, cells and plain text."""
    return tuple(Span(part) if isinstance(part, str) else part for part in parts)


def dim(text: str) -> Span:
    return Span(text, "quiet")


def strong(text: str, ink: str = "bright") -> Span:
    return Span(text, ink, bold=True)


def spare(text: str, ink: str = "quiet") -> Span:
    """Make a span that a panel leaves out if its line would not fit in one row."""
    return Span(text, ink, is_spare=True)


class Panel(NamedTuple):
    """A titled block of lines beside the map."""

    title: str
    lines: Sequence[Line]
    aside: Span = Span("")  # This is shown at the right of the title.
    brief: Sequence[Line] = ()  # These replace the lines if there is no room for them.
    # In `--plain` mode, this short summary is printed after a move, such as the mover's remaining points.
    gist: Sequence[Line] = ()
