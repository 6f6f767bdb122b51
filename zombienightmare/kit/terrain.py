"""Terrain of one floor that never changes, and is crossed by orthogonal moves."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square, sides
from zombienightmare.core.board.paths import Route, flood_fill, shortest_routes
from zombienightmare.core.errors import Invalid
from zombienightmare.kit.drawing import read_rows

LARGEST = 40  # A board is at most this many squares each way, since all its distances are kept.
FAR = 999  # This stands for the distance to a square that cannot be reached.


@frozen
class Drawing:
    """Terrain as a file holds it, with a character for each square."""

    ground: str


@frozen
class Terrain:
    """The squares of a board, and the distances between them. A game's subclass gives the legend.

    Nobody can enter a square that is `solid`. One of the `dead_ends` can be entered, but not passed through.
    """

    rows: tuple[str, ...]

    legend: ClassVar[Mapping[str, str]]  # This says what each character of the drawing is called.
    solid: ClassVar[str]  # This and `dead_ends` hold characters of the drawing.
    dead_ends: ClassVar[str] = ""

    @classmethod
    def from_data(cls, drawing: Drawing) -> Self:
        return cls(tuple(read_rows(drawing.ground, cls.legend, "ground", LARGEST)))

    def to_data(self) -> Drawing:
        return Drawing("".join(f"{row}\n" for row in self.rows))

    def __deepcopy__(self, memo: object) -> Self:
        return self  # Terrain never changes, so copies of a state can share it.

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def tiles(self) -> dict[Square, str]:
        """The character with which each square is drawn."""
        tiles: dict[Square, str] = {}
        for y, row in enumerate(self.rows):
            tiles.update(zip(_squares_of_row(y, len(row)), row, strict=True))
        return tiles

    @cached_property
    def exits(self) -> dict[Square, dict[Direction, Square]]:
        """The moves that lead out of each open square, with the squares in reading order."""
        squares = dict.fromkeys(square for square, char in self.tiles.items() if char not in self.solid)
        return {at: {way: at.step(way) for way in ORTHOGONAL if at.step(way) in squares} for at in squares}

    @cached_property
    def _distance_cache(self) -> dict[tuple[Square, ...], dict[Square, int]]:
        return {}

    @cached_property
    def _find_cache(self) -> dict[str, Sequence[Square]]:
        return {}

    def __getitem__(self, square: Square) -> str:
        return self.tiles.get(square, " ")

    def find(self, chars: str) -> Sequence[Square]:
        """Return the squares that are drawn with any of these characters, in reading order."""
        if chars not in self._find_cache:
            self._find_cache[chars] = [square for square, char in self.tiles.items() if char in chars]
        return self._find_cache[chars]

    def is_open(self, square: Square) -> bool:
        return square in self.exits

    def label(self, square: Square) -> str:
        return self.legend.get(self[square], "edge of the board")

    def distances(self, *goals: Square) -> Mapping[Square, int]:
        """Return the number of moves from each square to the nearest goal, ignoring pieces."""
        if goals not in self._distance_cache:

            def next_to(square: Square) -> Iterable[Square]:
                if self[square] in self.dead_ends and square not in goals:
                    return ()
                return filter(self.is_open, sides(square))

            self._distance_cache[goals] = flood_fill(goals, next_to)
        return self._distance_cache[goals]

    def steps(self, start: Square, *goals: Square) -> int:
        """Return the number of moves from a square to the nearest goal, or `FAR` if there is no way."""
        return self.distances(*goals).get(start, FAR)

    def routes(self, start: Square, most: int, passable: Callable[[Square], bool]) -> dict[Square, Route]:
        """Map each square within `most` moves of the start, through `passable` squares, to a shortest route there."""

        def can_step(at: Square, _: Direction, to: Square) -> bool:
            return (at == start or self[at] not in self.dead_ends) and passable(to)

        return shortest_routes(start, self.exits, can_step, most)

    def require(self, chars: str, least: int) -> None:
        """Raise `Invalid` unless at least `least` squares are drawn with any of the characters in `chars`."""
        if len(self.find(chars)) < least:
            tile = f"'{chars[0]}' ({self.legend[chars[0]]})"
            raise Invalid(f"the plan needs at least {least} of {tile}", "map.ground")

    def require_ways(self, starts: Iterable[Square], goals: Iterable[Square], goal: str) -> None:
        """Raise `Invalid` unless every start has a path to one of the `goals`. `goal` describes them in the message."""
        reached = self.distances(*goals)
        for at in starts:
            if at not in reached:
                raise Invalid(f"row {at.y}, column {at.x}: there is no way from here to {goal}", "map.ground")


@lru_cache(maxsize=256)
def _squares_of_row(y: int, width: int) -> Sequence[Square]:
    """Return a row's squares. They are cached, since Twilight makes a new terrain of thousands for each tile laid."""
    return [Square(x, y) for x in range(width)]
