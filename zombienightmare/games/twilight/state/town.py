"""The town as it stands, with the tiles, cards and tokens it is built from and the scenario that is played in it.

A lot is the place of one tile on the table, and a wide tile covers two. `MARKS` are the '!' and '?' squares, on which
zombies start. A mark hides the ground under it, so the squares around it decide whether it is street, grass or floor.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Self

from attrs import evolve, field, frozen

from zombienightmare.core.board.grid import DIRECTIONS, Direction, Square, sides
from zombienightmare.core.board.paths import flood_fill
from zombienightmare.core.board.sight import is_clear
from zombienightmare.games.twilight.charts import Card, Token
from zombienightmare.kit.drawing import read_rows
from zombienightmare.kit.terrain import Terrain

TILE_SIZE = 8  # A tile is this many squares wide and high.
VOID, STREET, GRASS, TREE, FLOOR, WALL = "~", ".", ",", "T", "_", "#"
INNER_DOOR, WINDOW, CELL_DOOR, CELL, BREACH = "+", "w", "j", "c", "x"
LAIR, CACHE = "!", "?"  # A zombie starts on each of these. A cache also holds a token.
START, PAD = "@", "H"
OUTER_DOORS = "123"  # The digit is the door's number of locks.
CELL_LOCKS = 3
MARKS = LAIR + CACHE  # These may be indoors or outdoors, depending on the squares around them.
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
SMALLEST_TABLE, LARGEST_TABLE = 5, 15  # The table is the space for the town. These are its widths in tiles.
HELIPAD = "helipad"
DIAGONALS = DIRECTIONS[1::2]


def empty_table(tiles: int) -> tuple[str, ...]:
    """Return the rows of a map with nothing laid on it, which is `tiles` tiles wide and high."""
    return (VOID * tiles * TILE_SIZE,) * tiles * TILE_SIZE


EMPTY_GROUND = empty_table(SMALLEST_TABLE)


class Goal(StrEnum):
    """What the players must do to win a scenario."""

    MAYOR = "mayor"
    SUPPLIES = "supplies"
    HELIPAD = "helipad"


def _normalise_name(name: str) -> str:
    return name.strip().lower()


def _normalise_names(names: list[str]) -> list[str]:
    return list(map(_normalise_name, names))


@frozen
class Scenario:
    """The goal, the first tile and the limits of a game.

    Each list of numbers gives a figure for one player, for two, and so on, and its last figure stands for any more.
    An empty list means that the scenario has no such target, limit or arrivals.
    """

    goal: Goal = Goal.MAYOR
    start: str = field(default="cabin", converter=_normalise_name)
    without: list[str] = field(factory=list, converter=_normalise_names)  # These tiles are not used.
    tokens: dict[Token, int] = field(factory=dict)  # These tokens are sure to be in the pool.
    supplies: list[int] = field(factory=list)  # The goal SUPPLIES is to bring this many home.
    kills: list[int] = field(factory=list)  # A player who makes this many kills wins, whatever the goal.
    rounds: list[int] = field(factory=list)  # Time runs out after this many rounds.
    returns: list[int] = field(factory=list)  # A team may return from the dead this many times.
    table: int = SMALLEST_TABLE  # There is room for this many tiles each way.
    clues: bool = False  # Each token that is turned over rules out places where the Mayor could be.
    hunt: int = 0  # After each round, the zombies near a player come this many squares nearer.
    arrivals: list[int] = field(factory=list)  # After each round, this many zombies come out of the dark.
    minor_goals: dict[str, int] = field(factory=dict)  # This gives the VP for clearing a place's tokens.


@frozen
class TownData:
    """A `Town` in the form in which a file stores it. The fields with no comment are as in `Town`."""

    ground: str = ""  # This is the drawing of the terrain laid so far. It is empty if nothing is laid.
    lots: dict[Square, str] = field(factory=dict)
    broken: dict[Square, int] = field(factory=dict)
    scenario: Scenario = Scenario()
    cards: dict[Card, int] = field(factory=dict)
    tokens: dict[Token, int] = field(factory=dict)
    tiles: dict[str, str] = field(factory=dict)  # This maps each tile's name to its drawing, like `Town.box`.


def corner(square: Square) -> Square:
    """Return the top left square of the tile that holds a square. That square stands for the whole tile."""
    return Square(square.x - square.x % TILE_SIZE, square.y - square.y % TILE_SIZE)


def centre(square: Square) -> Square:
    """Return the middle square of the tile that holds a square."""
    return corner(square).shifted(TILE_SIZE // 2, TILE_SIZE // 2)


def tiles_apart(one: Square, other: Square) -> int:
    return corner(one).distance(corner(other)) // TILE_SIZE


def tile_title(tile: str) -> str:
    return tile.replace("-", " ").title()


def _flood(starts: Iterable[Square], spreads: Callable[[Square], bool]) -> set[Square]:
    """Return the starting squares, and all that orthogonal steps reach through squares that `spreads` accepts."""
    return set(flood_fill(starts, lambda square: filter(spreads, sides(square))))


def _join_rows(rows: Sequence[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


@frozen
class Town(Terrain):
    """The terrain laid so far, together with the scenario and the game's tiles, cards and tokens.

    A town is replaced, never changed, when a tile is laid or a wall falls, so its cached properties stay true.
    """

    lots: Mapping[Square, str] = field(factory=dict)  # This maps each tile's top left square to its name.
    broken: Mapping[Square, int] = field(factory=dict)  # This maps each broken door to the locks that it had.
    scenario: Scenario = Scenario()
    cards: Mapping[Card, int] = field(factory=dict)  # The game has this many copies of each card.
    tokens: Mapping[Token, int] = field(factory=dict)  # The game has this many copies of each token.
    box: Mapping[str, tuple[str, ...]] = field(factory=dict)  # This holds the drawing of every tile.

    legend: ClassVar[Mapping[str, str]] = LEGEND
    solid: ClassVar[str] = VOID + TREE + WALL

    @classmethod
    def from_data(cls, drawing: TownData) -> Self:  # type: ignore[override]
        """Build a town from the form in which a file stores it. `box` is the game's supply of tiles."""
        rows = EMPTY_GROUND
        if drawing.ground:
            rows = tuple(read_rows(drawing.ground, LEGEND, "ground", LARGEST_TABLE * TILE_SIZE))
        box = {name: tuple(read_rows(tile, LEGEND, f"tiles.{name}")) for name, tile in drawing.tiles.items()}
        lots = {corner(at): _normalise_name(name) for at, name in drawing.lots.items()}
        return cls(rows, lots, drawing.broken, drawing.scenario, drawing.cards, drawing.tokens, box)

    def to_data(self) -> TownData:  # type: ignore[override]
        ground = "" if self.rows == EMPTY_GROUND else _join_rows(self.rows)
        tiles = {name: _join_rows(rows) for name, rows in self.box.items()}
        cards, tokens = dict(self.cards), dict(self.tokens)
        return TownData(ground, dict(self.lots), dict(self.broken), self.scenario, cards, tokens, tiles)

    def redrawn(self, changes: Mapping[Square, str], name: str = "") -> Self:
        """Return a copy of the town with new terrain on some squares. If they form a new tile, `name` names it."""
        rows = [list(row) for row in self.rows]
        for square, char in changes.items():
            rows[square.y][square.x] = char
        new_lots = dict.fromkeys(map(corner, changes), name) if name else {}
        # An outer door is drawn as its number of locks, which its windows still need once the door is gone.
        locks_of_lost_doors = {at: int(self[at]) for at in changes if self[at] in OUTER_DOORS}
        lots, broken = {**self.lots, **new_lots}, {**self.broken, **locks_of_lost_doors}
        return evolve(self, rows=tuple(map("".join, rows)), lots=lots, broken=broken)

    @cached_property
    def outdoors(self) -> set[Square]:
        """The squares that are outdoors: the open ground, and the marks that are joined to it."""
        return _flood(self.find(STREET + GRASS + START + PAD), lambda square: self[square] in MARKS)

    @cached_property
    def streets(self) -> set[Square]:
        """The squares of street, counting the start, the helipad's centre and the marks joined to any of these."""
        return _flood(self.find(STREET + START + PAD), lambda square: self[square] in MARKS)

    @cached_property
    def ways(self) -> dict[Square, dict[Direction, Square]]:
        """The steps that a human can take from each square, ignoring locks. Only outdoors can they be diagonal."""

        def can_step_diagonally(at: Square, way: Direction) -> bool:
            """Return whether the step ends outdoors, and a square that it cuts past is outdoors too."""
            beside = at.step(way.turned(eighths=-1)), at.step(way.turned(eighths=1))
            return at.step(way) in self.outdoors and any(square in self.outdoors for square in beside)

        ways = {at: dict(exits) for at, exits in self.exits.items()}  # `exits` has the orthogonal steps.
        for at in self.outdoors:
            ways[at] |= {way: at.step(way) for way in DIAGONALS if can_step_diagonally(at, way)}
        return ways

    @cached_property
    def start(self) -> Square:
        """The square on which the players begin. If none is marked, it is the first open square."""
        return next(iter(self.find(START) or self.exits))

    def is_floor(self, square: Square) -> bool:
        return self[square] in FLOOR + CELL + MARKS and square not in self.outdoors

    def room(self, square: Square) -> set[Square]:
        """Return the floor of the room that holds a square, or an empty set if the square is not floor."""
        return _flood([square], self.is_floor) if self.is_floor(square) else set()

    def tile(self, square: Square) -> list[Square]:
        """Return the squares on which a piece can stand, on the tile that holds a square."""
        squares = (corner(square).shifted(x, y) for y in range(TILE_SIZE) for x in range(TILE_SIZE))
        return [at for at in squares if at in self.exits]

    @cached_property
    def corners(self) -> list[Square]:
        """The top left square of every tile that has been laid."""
        return list(dict.fromkeys(map(corner, self.exits)))

    def name_at(self, square: Square) -> str:
        """Return the name of the tile that holds a square, or an empty string."""
        return self.lots.get(corner(square), "")

    def where(self, square: Square) -> str:
        """Say where a square is, in the form `at the Bank`."""
        return f"at the {tile_title(name)}" if (name := self.name_at(square)) else "in the street"

    def building(self, square: Square) -> list[Square]:
        """Return the floor squares of the building on a square's tile. A wide building covers a second tile too."""
        name = self.name_at(square)
        same_name = [lot for lot, tile_name in sorted(self.lots.items()) if tile_name == name]
        lots = same_name or [square]  # If the square's tile has no name, only that tile counts.
        return [at for lot in lots for at in self.tile(lot) if self.is_floor(at)]

    @cached_property
    def locked(self) -> dict[Square, int]:
        """The number of locks on each door and window. A window has as many as the nearest door has, or had."""
        intact_doors = {at: int(self[at]) for at in self.find(OUTER_DOORS)}  # Each is drawn as a digit.
        locks_by_door = {**self.broken, **intact_doors}

        def window_locks(window: Square) -> int:
            """Return the locks of the nearest outer door, preferring the window's own building, or else 1."""
            name = self.name_at(window)
            doors = sorted(locks_by_door, key=lambda at: (self.name_at(at) != name, at.distance(window), at))
            return locks_by_door[doors[0]] if doors else 1

        windows = {at: window_locks(at) for at in self.find(WINDOW)}
        return intact_doors | windows | dict.fromkeys(self.find(CELL_DOOR), CELL_LOCKS)

    def locks(self, start: Square, door: Square) -> int:
        """Return how many locks bar a step from `start` to `door`. Only a cell is locked from inside."""
        count = self.locked.get(door, 0)
        return count if count and (start in self.outdoors or self[door] == CELL_DOOR) else 0

    def sees(self, start: Square, end: Square) -> bool:
        return is_clear(start, end, lambda square: self[square] in OPAQUE)
