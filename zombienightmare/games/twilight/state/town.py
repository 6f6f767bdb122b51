"""The town as it stands, with the tiles, cards and tokens it is built from and the scenario that is played in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Self

from attrs import evolve, field, frozen

from zombienightmare.core.board.grid import DIRECTIONS, ORTHOGONAL, Direction, Square
from zombienightmare.core.board.sight import is_clear
from zombienightmare.games.twilight.charts import Card, Token
from zombienightmare.kit.drawing import read_rows
from zombienightmare.kit.terrain import LARGEST, Terrain

SIDE = 8  # squares, of a tile
VOID, STREET, GRASS, TREE, FLOOR, WALL = "~", ".", ",", "T", "_", "#"
INNER_DOOR, WINDOW, CELL_DOOR, CELL, BREACH = "+", "w", "j", "c", "x"
LAIR, CACHE, START, PAD = "!", "?", "@", "H"
OUTER_DOORS, MARKS = "123", LAIR + CACHE
LOCKED = OUTER_DOORS + WINDOW + CELL_DOOR
OPAQUE = VOID + TREE + WALL + OUTER_DOORS + INNER_DOOR
LEGEND = {
    VOID: "darkness",
    STREET: "street",
    GRASS: "grass",
    TREE: "tree",
    FLOOR: "floor",
    WALL: "wall",
    "1": "door with 1 lock",
    "2": "door with 2 locks",
    "3": "door with 3 locks",
    INNER_DOOR: "inner door",
    WINDOW: "window",
    CELL_DOOR: "cell door with 3 locks",
    CELL: "cell",
    BREACH: "breach",
    LAIR: "'!' square",
    CACHE: "'?' square",
    START: "start",
    PAD: "centre of the helipad",
}
EMPTY_TABLE = (VOID * LARGEST,) * LARGEST
HELIPAD = "helipad"


class Goal(StrEnum):
    MAYOR = "mayor"
    SUPPLIES = "supplies"
    HELIPAD = "helipad"


def _plain(name: str) -> str:
    return name.strip().lower()


def _all_plain(names: list[str]) -> list[str]:
    return list(map(_plain, names))


@frozen
class Scenario:
    """A list gives a figure for one player, two, and so on; its last stands for any more. An empty one is no limit."""

    goal: Goal = Goal.MAYOR
    start: str = field(default="cabin", converter=_plain)
    without: list[str] = field(factory=list, converter=_all_plain)  # tiles that stay in the box
    tokens: dict[Token, int] = field(factory=dict)  # sure to be in the pool
    supplies: list[int] = field(factory=list)
    kills: list[int] = field(factory=list)
    rounds: list[int] = field(factory=list)
    returns: list[int] = field(factory=list)  # from the dead, for a whole team


@frozen
class Sheet:
    """A town as a file has it."""

    ground: str = ""
    lots: dict[Square, str] = field(factory=dict)
    broken: dict[Square, int] = field(factory=dict)
    scenario: Scenario = Scenario()
    cards: dict[Card, int] = field(factory=dict)
    tokens: dict[Token, int] = field(factory=dict)
    tiles: dict[str, str] = field(factory=dict)


def corner(square: Square) -> Square:
    """The top left square of a tile stands for the tile."""
    return Square(square.x - square.x % SIDE, square.y - square.y % SIDE)


def centre(square: Square) -> Square:
    return corner(square).shifted(SIDE // 2, SIDE // 2)


def tiles_apart(one: Square, other: Square) -> int:
    return corner(one).distance(corner(other)) // SIDE


def title(tile: str) -> str:
    return tile.replace("-", " ").title()


def _flood(starts: Iterable[Square], spreads: Callable[[Square], bool]) -> set[Square]:
    frontier = list(starts)
    found = set(frontier)
    for square in frontier:
        for to in map(square.step, ORTHOGONAL):
            if to not in found and spreads(to):
                found.add(to)
                frontier.append(to)
    return found


def _drawn(rows: Sequence[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


@frozen
class Town(Terrain):
    """It is replaced, not changed, when a tile is laid or a wall falls; so what it works out stays true."""

    lots: Mapping[Square, str] = field(factory=dict)  # the name of the tile at each corner
    broken: Mapping[Square, int] = field(factory=dict)  # the locks that doors had, which their windows keep
    scenario: Scenario = Scenario()
    cards: Mapping[Card, int] = field(factory=dict)
    tokens: Mapping[Token, int] = field(factory=dict)
    box: Mapping[str, tuple[str, ...]] = field(factory=dict)  # every tile, as it is drawn

    legend: ClassVar[Mapping[str, str]] = LEGEND
    solid: ClassVar[str] = VOID + TREE + WALL

    @classmethod
    def from_data(cls, drawing: Sheet) -> Self:  # type: ignore[override]
        rows = tuple(read_rows(drawing.ground, LEGEND, "ground", LARGEST)) if drawing.ground else EMPTY_TABLE
        box = {name: tuple(read_rows(tile, LEGEND, f"tiles.{name}")) for name, tile in drawing.tiles.items()}
        lots = {corner(at): _plain(name) for at, name in drawing.lots.items()}
        return cls(rows, lots, drawing.broken, drawing.scenario, drawing.cards, drawing.tokens, box)

    def to_data(self) -> Sheet:  # type: ignore[override]
        ground = "" if self.rows == EMPTY_TABLE else _drawn(self.rows)
        tiles = {name: _drawn(rows) for name, rows in self.box.items()}
        return Sheet(
            ground,
            dict(self.lots),
            dict(self.broken),
            self.scenario,
            dict(self.cards),
            dict(self.tokens),
            tiles,
        )

    def redrawn(self, changes: Mapping[Square, str], name: str = "") -> Self:
        rows = [list(row) for row in self.rows]
        for square, char in changes.items():
            rows[square.y][square.x] = char
        lots = dict.fromkeys(map(corner, changes), name) if name else {}
        broken = {at: int(self[at]) for at in changes if self[at] in OUTER_DOORS}
        return evolve(
            self, rows=tuple(map("".join, rows)), lots={**self.lots, **lots}, broken={**self.broken, **broken}
        )

    @cached_property
    def outdoors(self) -> set[Square]:
        """A '!' or '?' is outdoors if the open air reaches it."""
        return _flood(self.find(STREET + GRASS + START + PAD), lambda square: self[square] in MARKS)

    @cached_property
    def streets(self) -> set[Square]:
        return _flood(self.find(STREET + START + PAD), lambda square: self[square] in MARKS)

    @cached_property
    def ways(self) -> dict[Square, dict[Direction, Square]]:
        """The steps that the living can take, locks aside."""

        def is_diagonal_step(at: Square, way: Direction) -> bool:
            beside = at.step(way.turned(-1)), at.step(way.turned(1))
            return at.step(way) in self.outdoors and any(square in self.outdoors for square in beside)

        ways = {at: dict(exits) for at, exits in self.exits.items()}
        for at in self.outdoors:
            ways[at] |= {way: at.step(way) for way in DIRECTIONS[1::2] if is_diagonal_step(at, way)}
        return ways

    @cached_property
    def start(self) -> Square:
        return next(iter(self.find(START) or self.exits))

    def is_floor(self, square: Square) -> bool:
        return self[square] in FLOOR + CELL + MARKS and square not in self.outdoors

    def room(self, square: Square) -> set[Square]:
        return _flood([square], self.is_floor) if self.is_floor(square) else set()

    def tile(self, square: Square) -> list[Square]:
        """The squares of its tile on which one can stand."""
        squares = (corner(square).shifted(x, y) for y in range(SIDE) for x in range(SIDE))
        return [at for at in squares if at in self.exits]

    @cached_property
    def corners(self) -> list[Square]:
        return list(dict.fromkeys(map(corner, self.exits)))

    def name_at(self, square: Square) -> str:
        return self.lots.get(corner(square), "")

    def building(self, square: Square) -> list[Square]:
        """The floor of the building on a square's tile, which may run on into a second tile."""
        name = self.name_at(square)
        lots = [at for at, its in sorted(self.lots.items()) if its == name] or [square]
        return [at for lot in lots for at in self.tile(lot) if self.is_floor(at)]

    @cached_property
    def locked(self) -> dict[Square, int]:
        """How many locks each door and window has. A window has as many as the nearest door."""
        doors = {at: int(self[at]) for at in self.find(OUTER_DOORS)}

        ever = {**self.broken, **doors}

        def like_a_door(window: Square) -> int:
            name = self.name_at(window)
            nearest = sorted(ever, key=lambda at: (self.name_at(at) != name, at.distance(window), at))
            return ever[nearest[0]] if nearest else 1

        return (
            doors | {at: like_a_door(at) for at in self.find(WINDOW)} | dict.fromkeys(self.find(CELL_DOOR), 3)
        )

    def locks(self, start: Square, door: Square) -> int:
        """How many bar a step. Only a cell is locked from inside."""
        count = self.locked.get(door, 0)
        return count if count and (start in self.outdoors or self[door] == CELL_DOOR) else 0

    def sees(self, start: Square, end: Square) -> bool:
        return is_clear(start, end, lambda square: self[square] in OPAQUE)
