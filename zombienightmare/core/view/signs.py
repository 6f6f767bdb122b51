"""What the screen says about the board beyond its cells: the situation, and tags that point at squares."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zombienightmare.core.board.grid import Square


class Clause(NamedTuple):
    """One part of the line that sums the situation up. The longest wording that fits is shown."""

    wordings: Sequence[str]  # These say the same thing, from the longest to the shortest.
    ink: str = "plain"  # This is the colour of the text.
    is_alarm: bool = False  # It is drawn as a bold warning, whatever its `ink`.


class Tag(NamedTuple):
    """A word that is written on the map beside a square, if there is room for it."""

    square: Square
    text: str
    paper: str = "undead"  # This names the background colour.


class Signpost(NamedTuple):
    """A label below the map that points to a goal or a piece while that square is out of view."""

    square: Square
    name: str
    is_alive: bool = False  # It marks a human, whose label also names the floor if that is not shown.
    is_counted: bool = False  # It is one of many, such as "zombie", so their number is given.
    is_covered: bool = False  # A piece stands on it, so the label shows only while the square is in view.


class MapSigns(NamedTuple):
    """What the map shows beyond its cells, and what the camera should keep in view."""

    landmarks: Sequence[Tag] = ()  # These are written on the whole map. A later one covers an earlier one.
    signposts: Sequence[Signpost] = ()  # These are the goals.
    frame: tuple[Square, Square] | None = None  # These are the corners of what matters most, such as a house.
    # Each piece has the squares that matter to it, such as those of whatever can strike it.
    company: Mapping[str, Sequence[Square]] = {}
