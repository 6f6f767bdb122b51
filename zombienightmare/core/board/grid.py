"""Squares and directions on a board of one or two floors."""

import math
import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple, Self

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import quoted

GROUND, UPSTAIRS = 0, 1


class Direction(StrEnum):
    """One of the eight directions of the compass, with its change in x and y. North is up."""

    dx: int
    dy: int
    label: str

    def __new__(cls, word: str, dx: int = 0, dy: int = 0, label: str = "") -> Self:
        member = str.__new__(cls, word)
        member._value_ = word  # Only the first item of each tuple below is the member's value.
        member.dx, member.dy, member.label = dx, dy, label
        return member

    N = "n", 0, -1, "north"
    NE = "ne", 1, -1, "north-east"
    E = "e", 1, 0, "east"
    SE = "se", 1, 1, "south-east"
    S = "s", 0, 1, "south"
    SW = "sw", -1, 1, "south-west"
    W = "w", -1, 0, "west"
    NW = "nw", -1, -1, "north-west"

    def turned(self, eighths: int) -> "Direction":
        """Return this direction turned clockwise by `eighths` steps of 45 degrees."""
        return DIRECTIONS[(DIRECTIONS.index(self) + eighths) % 8]


DIRECTIONS = tuple(Direction)
ORTHOGONAL = DIRECTIONS[::2]
SQUARE_TEXT = re.compile(r"([0-9]{1,4}), *([0-9]{1,4})(, *up)?")


class Square(NamedTuple):
    """A square of the board. Columns and rows count from 0 at the top left."""

    x: int
    y: int
    floor: int = GROUND

    @classmethod
    def read(cls, text: object) -> "Square":
        """Read a square written as `x,y` or `x,y,up`, or raise `Invalid`."""
        found = SQUARE_TEXT.fullmatch(str(text).strip().lower())
        if not found:
            raise Invalid(f"{quoted(text)} is not a square; write x,y or x,y,up")
        return cls(int(found[1]), int(found[2]), UPSTAIRS if found[3] else GROUND)

    def __str__(self) -> str:
        return f"{self.x},{self.y},up" if self.floor else f"{self.x},{self.y}"

    def __deepcopy__(self, memo: object) -> "Square":
        return self

    @lru_cache(maxsize=4096)  # noqa: B019, since a square holds nothing that should be freed.
    def step(self, direction: Direction) -> "Square":
        return Square(self.x + direction.dx, self.y + direction.dy, self.floor)

    def shifted(self, dx: int, dy: int) -> "Square":
        return Square(self.x + dx, self.y + dy, self.floor)

    def on(self, floor: int) -> "Square":
        """Return the square with the same x and y on the given floor."""
        return Square(self.x, self.y, floor)

    def other_floor(self) -> "Square":
        return Square(self.x, self.y, 1 - self.floor)

    def distance(self, other: "Square") -> int:
        """Return the distance in king's moves, ignoring floors."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def touches(self, other: "Square") -> bool:
        """Return whether the other square is one of this one's eight neighbours."""
        return self.floor == other.floor and self.distance(other) == 1

    def toward(self, other: "Square") -> Direction | None:
        """Return the direction that points most nearly at another square, or None for the same x and y."""
        dx, dy = other.x - self.x, other.y - self.y
        eighths_from_north = round(math.atan2(dx, -dy) * 4 / math.pi)
        return DIRECTIONS[eighths_from_north % 8] if dx or dy else None


def reading_order(square: Square) -> tuple[int, int, int]:
    """Return a key that sorts squares row by row, the ground floor first."""
    return square.floor, square.y, square.x


def within(centre: Square, radius: int) -> Iterator[Square]:
    """Yield the squares of one floor at most `radius` away, including the centre, in reading order."""
    for dy in range(-radius, radius + 1):
        for dx in range(-radius, radius + 1):
            yield centre.shifted(dx, dy)


@cache
def neighbours(centre: Square) -> tuple[Square, ...]:
    """Return the eight squares around a square."""
    x, y, floor = centre
    return tuple(Square(x + dx, y + dy, floor) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)


@cache
def sides(square: Square) -> tuple[Square, ...]:
    """Return the four squares that share an edge with a square, clockwise from the north."""
    return tuple(map(square.step, ORTHOGONAL))
