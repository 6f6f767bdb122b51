"""Rectangles of squares."""

from collections.abc import Iterable
from typing import NamedTuple

from zombienightmare.core.board.grid import GROUND, Direction, Square


class Box(NamedTuple):
    """A rectangle that includes all four of its edges."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def sized(cls, left: int, top: int, width: int, height: int) -> "Box":
        return cls(left, top, left + width - 1, top + height - 1)

    @classmethod
    def around(cls, squares: Iterable[Square]) -> "Box":
        xs, ys, _ = zip(*squares, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def area(self) -> int:
        return self.width * self.height

    def middle(self, floor: int = GROUND) -> Square:
        return Square((self.left + self.right) // 2, (self.top + self.bottom) // 2, floor)

    def squares(self, floor: int = GROUND) -> list[Square]:
        columns = range(self.left, self.right + 1)
        return [Square(x, y, floor) for y in range(self.top, self.bottom + 1) for x in columns]

    def grown(self, margin: int = 1) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def beyond(self, side: Direction, depth: int = 1, gap: int = 0) -> "Box":
        """Return a strip `depth` squares thick along one side of the box, with `gap` squares between them."""
        left, top, right, bottom = self
        return {
            Direction.N: Box(left, top - gap - depth, right, top - gap - 1),
            Direction.S: Box(left, bottom + gap + 1, right, bottom + gap + depth),
            Direction.W: Box(left - gap - depth, top, left - gap - 1, bottom),
            Direction.E: Box(right + gap + 1, top, right + gap + depth, bottom),
        }[side]

    def transposed(self) -> "Box":
        """Return the box with its x and y swapped."""
        return Box(self.top, self.left, self.bottom, self.right)
