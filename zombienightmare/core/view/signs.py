"""What the screen says about the board beyond its cells: the situation, and tags that point at squares."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from zombienightmare.core.board.grid import Square


class Clause(NamedTuple):
    """One part of the line that sums the situation up. The longest wording that fits is shown."""

    wordings: Sequence[str]
    ink: str = "plain"
    is_alarm: bool = False


class Tag(NamedTuple):
    """A word that is written on the map beside a square, if there is room for it."""

    square: Square
    text: str
    paper: str = "undead"


# A marker at the map's edge, for something out of view: its square, the marker's text and background, and
# whether several such markers are merged into one with a count.
Pointer: TypeAlias = tuple[Square, str, str, bool]


class MapSigns(NamedTuple):
    """What the map shows beyond its cells."""

    # The most important tag comes first. On the whole map, a later one covers an earlier one.
    tags: Sequence[Tag] = ()
    signposts: Sequence[Pointer] = ()  # These goals are pointed to while they are out of view.
    frame: tuple[Square, Square] | None = None  # The camera keeps these two corners in view if it can.
