"""The kinds of square, and the terrain that they make up."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import Self

from attrs import define, field, frozen

from zombienightmare.core.board.grid import GROUND, UPSTAIRS, Direction, Square
from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.words import printable
from zombienightmare.kit.drawing import read_rows


class Tile(StrEnum):
    """A kind of square, whose value is its character in a map file. A cost of 0 means that side cannot enter."""

    terrain: str  # Scenes call the tile by this name.
    label: str
    human_cost: int
    zombie_cost: int

    def __new__(cls, char: str, terrain: str = "", label: str = "", human: int = 0, zombie: int = 0) -> Self:
        member = str.__new__(cls, char)
        member._value_, member.terrain, member.label = char, terrain, label
        member.human_cost, member.zombie_cost = human, zombie
        return member

    # fmt: off
    GRASS             = ",", "grass",         "grass",               1, 1
    TRACKS            = ":", "grass",         "tyre tracks",         1, 1
    CLEARING          = "C", "clearing",      "clearing",            1, 1
    CEMENT            = "_", "cement",        "cement",              1, 1
    FLOOR             = ".", "floor",         "floor",               1, 1
    SEARCH            = "?", "search",        "place to search",     1, 1
    RADIO             = "R", "radio",         "CB radio",            1, 1
    STAIRS            = "s", "stairs",        "stairs",              2, 1
    LAST_STAIR        = ">", "stairs",        "last stair",          2, 1
    TRELLIS           = "H", "trellis",       "trellis",             4, 2
    FENCE             = "=", "fence",         "fence",               3, 0
    WINDOW            = "W", "window",        "window",              2, 0
    BROKEN_WINDOW     = "w", "broken-window", "broken window",       1, 1
    INNER_DOOR        = "+", "door",          "door",                1, 0
    HOUSE_DOOR        = "d", "door",          "unlocked house door", 1, 0
    LOCKED_HOUSE_DOOR = "D", "locked-door",   "locked house door",   0, 0
    SHED_DOOR         = "z", "door",          "unlocked shed door",  1, 0
    LOCKED_SHED_DOOR  = "S", "locked-door",   "locked shed door",    0, 0
    BROKEN_DOOR       = "/", "broken-door",   "broken door",         1, 1
    GATE              = "g", "door",          "gate",                1, 0
    LOCKED_GATE       = "G", "locked-door",   "rusted gate",         0, 0
    BROKEN_GATE       = "%", "broken-door",   "broken gate",         1, 1
    WALL              = "#", "wall",          "wall",                0, 0
    TREE              = "T", "tree",          "tree",                0, 0
    FIREPLACE         = "F", "fireplace",     "fireplace",           0, 0
    PUMP              = "P", "pump",          "gas pump",            0, 0
    WRECKED_PUMP      = "p", "pump",          "wrecked pump",        0, 0
    AIR               = "~", "air",           "open air",            0, 0
    # fmt: on


LOCKED_DOORS = frozenset({Tile.LOCKED_HOUSE_DOOR, Tile.LOCKED_SHED_DOOR, Tile.LOCKED_GATE})
INTACT_DOORS = LOCKED_DOORS | {Tile.INNER_DOOR, Tile.HOUSE_DOOR, Tile.SHED_DOOR, Tile.GATE}
DOORS = INTACT_DOORS | {Tile.BROKEN_DOOR, Tile.BROKEN_GATE}
WINDOWS = frozenset({Tile.WINDOW, Tile.BROKEN_WINDOW})
GATES = frozenset({Tile.GATE, Tile.LOCKED_GATE, Tile.BROKEN_GATE})
OPAQUE = INTACT_DOORS | {Tile.WALL, Tile.FIREPLACE, Tile.TREE}
SOLID = frozenset({Tile.WALL, Tile.TREE, Tile.FIREPLACE, Tile.PUMP, Tile.WRECKED_PUMP, Tile.AIR})
LINKS = frozenset({Tile.LAST_STAIR, Tile.TRELLIS})  # Each of these is one square on both floors.
FLOORING = frozenset({Tile.FLOOR, Tile.SEARCH, Tile.RADIO})
INDOORS = FLOORING | {Tile.STAIRS, Tile.LAST_STAIR, Tile.INNER_DOOR}
OUTDOORS = GATES | {Tile.GRASS, Tile.TRACKS, Tile.CLEARING, Tile.FENCE, Tile.TRELLIS}


class MapSide(StrEnum):
    """An edge of the map, listed in the order of the `side` die. Messages to players use this class's name."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def inward(self) -> Direction:
        outward = Direction(self[0])  # A direction is spelt by its initial, as "n" for north.
        return outward.turned(eighths=4)


CLEARING_NUMBERS = range(2, 13)
MOST_PLACES, LONGEST_PLACE_NAME = 200, 30


@frozen
class Drawing:
    """The terrain as given in a map file, with one block of characters for each floor."""

    ground: str
    upstairs: str = ""  # This is empty if the map has only one floor.
    places: dict[str, Square] = field(factory=dict)  # Each name covers the room or door at its square.


@define
class Terrain:
    """The tile of every square on the map, on one floor or two."""

    width: int
    height: int
    _tiles: dict[Square, Tile] = field(repr=False)
    # Names are no part of the rules, so two copies of a game agree whatever they call their places.
    places: dict[str, Square] = field(factory=dict, eq=False)
    # This caches each square's place name. The `places` module fills it in, and copies of the terrain share it.
    names: dict[Square, str] = field(factory=dict, init=False, eq=False, repr=False)
    # This caches `text` until a tile changes.
    _text: str = field(default="", init=False, eq=False, repr=False)

    @classmethod
    def from_data(cls, drawing: Drawing) -> "Terrain":
        """Build the terrain from a map file's drawing, or raise `Invalid` if the drawing is malformed."""
        floors = {GROUND: _rows(drawing.ground, "ground")}
        width, height = len(floors[GROUND][0]), len(floors[GROUND])
        if drawing.upstairs.strip():
            rows = floors[UPSTAIRS] = _rows(drawing.upstairs, "upstairs")
            if (len(rows[0]), len(rows)) != (width, height):
                sizes = f"{len(rows[0])} by {len(rows)}, but the ground is {width} by {height}"
                raise Invalid(f"the plan is {sizes}", "upstairs")
        tiles: dict[Square, Tile] = {}
        for floor, rows in floors.items():
            tiles.update(zip(_squares(width, height, floor), chain.from_iterable(rows), strict=True))
        _check_places(drawing.places, tiles)
        return cls(width, height, tiles, dict(drawing.places))

    def to_data(self) -> Drawing:
        text = self.text()
        rows = [f"{text[start : start + self.width]}\n" for start in range(0, len(text), self.width)]
        return Drawing("".join(rows[: self.height]), "".join(rows[self.height :]), self.places)

    def __deepcopy__(self, memo: object) -> "Terrain":
        copy = Terrain(self.width, self.height, self._tiles.copy(), self.places)
        copy.names, copy._text = self.names, self._text
        return copy

    def __getitem__(self, square: Square) -> Tile:
        """Return the tile of a square. Every square off the map is open air."""
        return self._tiles.get(square, Tile.AIR)

    def __setitem__(self, square: Square, tile: Tile) -> None:
        self._tiles[square] = tile
        self._text = ""

    def __contains__(self, square: Square) -> bool:
        return square in self._tiles

    @property
    def tiles(self) -> Mapping[Square, Tile]:
        """Every square with its tile, in reading order. To change one, assign to the terrain itself."""
        return self._tiles

    @property
    def floors(self) -> tuple[int, ...]:
        return (GROUND, UPSTAIRS) if Square(0, 0, UPSTAIRS) in self._tiles else (GROUND,)

    def find(self, *kinds: Tile) -> list[Square]:
        """Return the squares that have any of these tiles, in reading order.

        Searching the terrain as text is many times quicker than looping over it.
        """
        return list(_find(self.text(), self.width, self.height, "".join(kinds)))

    def text(self) -> str:
        """Return the character of every square in reading order, with no line breaks."""
        if not self._text:
            self._text = "".join(self._tiles.values())
        return self._text

    @property
    def house(self) -> tuple[Square, Square] | None:
        """The top left and bottom right corners of the house's walls, or None if the map has no floor indoors."""
        return _house(self.text(), self.width, self.height)

    def edge(self, side: MapSide) -> Sequence[Square]:
        """Return the ground floor's squares along one edge of the map, in reading order."""
        squares, width = _squares(self.width, self.height, GROUND), self.width
        if side in (MapSide.NORTH, MapSide.SOUTH):
            return squares[:width] if side is MapSide.NORTH else squares[-width:]
        return squares[::width] if side is MapSide.WEST else squares[width - 1 :: width]

    def clearings(self, side: MapSide) -> dict[int, Square]:
        """Return the clearings along one edge of the map, keyed by the roll that brings a zombie to each."""
        found = [square for square in self.edge(side) if self._tiles[square] is Tile.CLEARING]
        return dict(zip(CLEARING_NUMBERS, found, strict=False))


@lru_cache(maxsize=4)
def _squares(width: int, height: int, floor: int) -> tuple[Square, ...]:
    """Return the squares of one floor in reading order. They are cached, as each map is read several times."""
    return tuple(Square(x, y, floor) for y in range(height) for x in range(width))


@lru_cache(maxsize=32)
def _find(text: str, width: int, height: int, characters: str) -> tuple[Square, ...]:
    """Return the squares whose tile is one of `characters`. `text` is the whole map, as `Terrain.text` gives it."""
    indexes = (match.start() for match in re.finditer(f"[{re.escape(characters)}]", text))
    area = width * height  # Each floor takes up this many characters of `text`.
    return tuple(Square(index % width, index % area // width, index // area) for index in indexes)


@lru_cache(maxsize=8)
def _house(text: str, width: int, height: int) -> tuple[Square, Square] | None:
    """Compute `Terrain.house` from `Terrain.text`: two opposite corners of the walls round all indoor floor."""
    indexes = [match.start() for match in re.finditer(f"[{re.escape(''.join(FLOORING))}]", text)]
    if not indexes:
        return None
    xs, ys = [index % width for index in indexes], [index // width % height for index in indexes]
    return Square(min(xs) - 1, min(ys) - 1), Square(max(xs) + 1, max(ys) + 1)


def _check_places(places: Mapping[str, Square], tiles: Mapping[Square, Tile]) -> None:
    if len(places) > MOST_PLACES:
        raise Invalid(f"a map names at most {MOST_PLACES} places", "places")
    for name, square in places.items():
        with under_key(f"places.{name}"):
            if not 0 < len(name) <= LONGEST_PLACE_NAME or printable(name) != name or "[" in name:
                raise Invalid(f"a name has 1 to {LONGEST_PLACE_NAME} printable characters, and no bracket")
            if square not in tiles:
                raise Invalid(f"{square} is not on the map")
            if tiles[square] in (Tile.WALL, Tile.TREE, Tile.AIR):
                raise Invalid(f"{square} is a square of {tiles[square].label}; give one inside the place")


def _rows(drawing: str, key: str) -> list[list[Tile]]:
    """Parse one floor's drawing into rows of tiles. `key` is the file's key to name in an error, such as "ground"."""
    legend = {tile.value: tile for tile in Tile}
    return [[legend[char] for char in line] for line in read_rows(drawing, legend, key)]
