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


# What is out of view is pointed to from the edge. This holds its square, a letter or word, that word's paper, and
# whether it is one of a crowd, whose number is then shown.
Pointer: TypeAlias = tuple[Square, str, str, bool]


class MapSigns(NamedTuple):
    """What the map shows beyond its cells."""

    tags: Sequence[
        Tag
    ] = ()  # The most important comes first. On the whole map, a later one covers an earlier one.
    signposts: Sequence[Pointer] = ()  # These goals are pointed to while they are out of view.
    frame: tuple[Square, Square] | None = None  # The camera keeps these two corners in view if it can.
