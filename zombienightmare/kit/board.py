"""The state that the short games share: named humans and numbered zombies, one to a square.

Such a state is also the position of a scene, so its defaults are those of a turn that has just begun.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any, Generic, TypeVar

from attrs import define, field, fields, has

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.errors import require, under_key
from zombienightmare.kit.terrain import Terrain

ZOMBIE_NAME = re.compile(r"z[1-9][0-9]{0,5}")
LARGEST_COUNT, MOST_ENTRIES = 100_000, 200


class Side(StrEnum):
    HUMANS = "humans"
    ZOMBIES = "zombies"


class Status(StrEnum):
    ALIVE = "alive"
    DEAD = "dead"
    ESCAPED = "escaped"


@define(kw_only=True)
class Piece:
    at: Square
    name: str = field(default="", init=False)  # its key in the state

    def __str__(self) -> str:
        return self.name.capitalize()


H = TypeVar("H", bound=Piece)
Z = TypeVar("Z", bound=Piece)


@define(kw_only=True)
class Board(Generic[H, Z]):
    """A game's state declares the first five again, with its own types."""

    map: Terrain
    options: Any
    humans: dict[str, H] = field(factory=dict)
    zombies: dict[str, Z] = field(factory=dict)
    end: Any = None  # how the game ended
    turn: int = 1
    gone: dict[str, Status] = field(factory=dict)  # the humans who have left the board
    last_zombie: int = 0

    def __attrs_post_init__(self) -> None:
        for name, piece in (*self.humans.items(), *self.zombies.items()):
            piece.name = name
        numbers = (int(name[1:]) for name in self.zombies if ZOMBIE_NAME.fullmatch(name))
        self.last_zombie = max([self.last_zombie, *numbers])

    def pieces(self) -> list[H | Z]:
        return [*self.humans.values(), *self.zombies.values()]

    def piece(self, name: str) -> H | Z | None:
        return self.zombies.get(name) or self.humans.get(name)

    def occupant(self, square: Square) -> H | Z | None:
        return next((piece for piece in self.pieces() if piece.at == square), None)

    def occupied(self) -> set[Square]:
        return {piece.at for piece in self.pieces()}

    def status(self, name: str) -> Status | None:
        if self.piece(name):
            return Status.ALIVE
        was_a_zombie = ZOMBIE_NAME.fullmatch(name) and int(name[1:]) <= self.last_zombie
        return Status.DEAD if was_a_zombie else self.gone.get(name)

    def next_to_place(self, cast: Iterable[str]) -> str:
        """Nobody, once all have been."""
        return next((name for name in cast if not self.status(name)), "")

    def add_human(self, name: str, human: H) -> H:
        human.name, self.humans[name] = name, human
        return human

    def add_zombie(self, zombie: Z) -> Z:
        self.last_zombie += 1
        zombie.name = f"z{self.last_zombie}"
        self.zombies[zombie.name] = zombie
        return zombie

    def remove(self, piece: Piece, status: Status = Status.DEAD) -> None:
        if self.zombies.pop(piece.name, None) is None:
            del self.humans[piece.name]
            self.gone[piece.name] = status

    def why_taken(self, square: Square) -> str | None:
        if square not in self.map.tiles:
            return "That is off the board."
        if not self.map.is_open(square):
            return f"The {self.map.label(square)} is in the way."
        other = self.occupant(square)
        return f"{other} is in the way." if other else None

    def why_no_step(self, piece: Piece, direction: Direction) -> str | None:
        return self.why_taken(piece.at.step(direction)) if direction in ORTHOGONAL else "No step is diagonal."


def _parts(value: Any) -> Iterator[tuple[object, object]]:
    """What a value holds, each with its key in a file."""
    if isinstance(value, Mapping):
        yield from ((key, part) for key, held in value.items() for part in (key, held))
    elif isinstance(value, list | set):
        yield from (("", part) for part in value)
    elif has(type(value)) and not isinstance(value, Terrain):
        yield from ((it.name, getattr(value, it.name)) for it in fields(type(value)))


def check_values(plan: Terrain, value: object) -> None:
    """Wherever they stand in a state: squares are on the map, and numbers and lists of a sane size."""
    if isinstance(value, Square):
        require(value in plan.tiles, "", f"{value} is off the map, which is {plan.width} by {plan.height}")
    elif isinstance(value, int):
        require(0 <= value <= LARGEST_COUNT, "", f"must be from 0 to {LARGEST_COUNT:,}")
    elif isinstance(value, Mapping | list | set):
        require(len(value) <= MOST_ENTRIES, "", f"there are more than the limit of {MOST_ENTRIES}")
    for key, part in _parts(value):
        with under_key(key):
            check_values(plan, part)
