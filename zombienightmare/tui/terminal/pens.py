"""Textual draws in full colour and Unicode. This turns that into what one terminal can show."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import cached_cell_len, split_graphemes
from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style

from zombienightmare.core.words import printable
from zombienightmare.files.settings import Colours
from zombienightmare.tui.palette import PALETTE
from zombienightmare.tui.terminal.abilities import TerminalCapabilities

ASCII_STAND_INS = str.maketrans("─━│┌┐└┘·●○…▶▲▼◀↑↓←→↗↘↙↖‼†█▁▂▃▄▅▆▇", "--|++++.*o~>^v<^v<>/\\/\\!+#       ")
ATTRIBUTE_CODES = {"bold": "1", "underline": "4", "reverse": "7"}
BY_TRUE_COLOUR = {Color.parse(colour.true).triplet: colour for colour in PALETTE.values()}
ANY_INK = "39"  # This parameter selects the default text colour.


class AnsiStyle(NamedTuple):
    """A pen: the parameters of the escape code that sets the text colour (`ink`) and the background (`paper`)."""

    ink: str
    paper: str
    attributes: str

    @property
    def for_blanks(self) -> "AnsiStyle":
        """The style in which to write a space. It drops the text colour and bold, unless underlined or reversed."""
        return (
            AnsiStyle(ANY_INK, self.paper, "") if self.attributes in ("", ATTRIBUTE_CODES["bold"]) else self
        )


# This is one cell of the terminal. The second half of a wide character is empty.
Glyph: TypeAlias = tuple[str, AnsiStyle]


@lru_cache(maxsize=8192)
def glyphs(segment: Segment, abilities: TerminalCapabilities) -> list[Glyph]:
    """Return a segment's cells, in characters and colours that the terminal can show, with no control characters."""
    pen, text = _pen(segment.style or Style(), abilities.colours), printable(segment.text)
    if abilities.colours is Colours.NONE and _is_decoration(segment.style):
        text = " " * len(text)
    if abilities.ascii_only:
        text = text.translate(ASCII_STAND_INS)
    # The usual case is quick: each character takes one cell, and none has to be replaced.
    if all(cached_cell_len(character) == 1 for character in set(text)) and not abilities.ascii_only:
        blank = " ", pen.for_blanks
        return [blank if character == " " else (character, pen) for character in text]
    cells: list[Glyph] = []
    for start, end, width in split_graphemes(text)[0]:
        character = text[start:end]
        if (
            abilities.ascii_only
            and not character.isascii()
            and not (abilities.any_script and character[0].isalnum())
        ):
            # The terminal cannot show it, so its ASCII base letter or a `?` fills each of its cells.
            cells += [(character[0] if character[0].isascii() else "?", pen)] * width
        else:
            # A wide character takes a second cell, which is left empty.
            cells += [(character, pen.for_blanks if character == " " else pen), ("", pen)][:width]
    return cells


def _is_decoration(style: Style | None) -> bool:
    """Return whether a style's text colour is one that is hidden on a terminal without colours, such as grass tufts."""
    known = BY_TRUE_COLOUR.get(style.color.triplet) if style and style.color else None
    return known is not None and known.mono == "hidden"


@lru_cache(maxsize=1024)
def _pen(style: Style, colours: Colours) -> AnsiStyle:
    """Convert a rich style to escape-code parameters for a terminal with the given depth of colour."""
    attributes = {name for name in ATTRIBUTE_CODES if getattr(style, name)}
    ink, paper = _code(style.color, colours), _code(style.bgcolor, colours, foreground=False)
    if colours is Colours.NONE:
        # Without colours, each colour of the palette names what stands in for it, such as bold.
        entries = (BY_TRUE_COLOUR.get(colour.triplet) for colour in (style.color, style.bgcolor) if colour)
        attributes |= {name for entry in entries if entry for name in entry.mono.split()}
    elif colours is Colours.FEW and ink == _code(style.bgcolor, colours):
        # The text has been reduced to the same colour as its background, and could not be read.
        ink = _code(Color.parse(PALETTE["bright"].true), colours)
    return AnsiStyle(
        ink, paper, ";".join(code for name, code in ATTRIBUTE_CODES.items() if name in attributes)
    )


def _code(colour: Color | None, colours: Colours, *, foreground: bool = True) -> str:
    """Return a colour's escape-code parameters, such as `38;5;251`, reduced to the depth `colours`, or "" for none."""
    if colour is None or colours is Colours.NONE:
        return ""
    known = BY_TRUE_COLOUR.get(colour.triplet)
    if colours is Colours.MANY:
        colour = Color.from_ansi(known.of_256) if known else colour.downgrade(ColorSystem.EIGHT_BIT)
    elif colours is Colours.FEW:
        colour = Color.parse(known.of_16) if known else colour.downgrade(ColorSystem.STANDARD)
    return ";".join(colour.get_ansi_codes(foreground))
