"""A ready-made state for games with one floor, named humans and numbered zombies.

Such a state is also the position of a scene, so its defaults are those of a turn that has just begun.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any, Generic, TypeVar

from attrs import define, field, fields, has

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.errors import Invalid, require, under_key
from zombienightmare.core.state import Status, copy_piece
from zombienightmare.core.words import quoted, unknown
from zombienightmare.kit.game import LARGEST_COUNT, ZOMBIE_NAME
from zombienightmare.kit.terrain import Terrain

MOST_ENTRIES = 200
NEAR_SQUARES, FAR_SQUARES = 3, 8


class Side(StrEnum):
    HUMANS = "humans"
    ZOMBIES = "zombies"


@define(kw_only=True)
class Piece:
    """The base class of the humans and zombies on a `BaseState`."""

    at: Square
    name: str = field(default="", init=False)  # This is the piece's key in the state.

    __deepcopy__ = copy_piece

    def __str__(self) -> str:
        return self.name.capitalize()

    @property
    def noun(self) -> str:
        """What an event calls the piece. The map shows no zombie's number, so neither does the log."""
        is_numbered = self.name[-1].isdigit()
        return "a zombie" if is_numbered else str(self)


H = TypeVar("H", bound=Piece)
Z = TypeVar("Z", bound=Piece)


@define(kw_only=True)
class BaseState(Generic[H, Z]):
    """The base class of a game's state. A subclass declares the first five fields again, with its own types."""

    map: Terrain
    options: Any
    humans: dict[str, H] = field(factory=dict)
    zombies: dict[str, Z] = field(factory=dict)
    end: Any = None  # This says how the game ended, once it has.
    turn: int = 1
    gone: dict[str, Status] = field(factory=dict)  # These humans have left the board.
    last_zombie: int = 0  # This is the highest number that a zombie has had, such as 7 for `z7`.

    def __attrs_post_init__(self) -> None:
        """Name each piece after its key, and raise `last_zombie` to the highest zombie number in use."""
        for name, piece in (*self.humans.items(), *self.zombies.items()):
            piece.name = name
        numbers = (int(name[1:]) for name in self.zombies if ZOMBIE_NAME.fullmatch(name))
        self.last_zombie = max([self.last_zombie, *numbers])

    @property
    def over(self) -> bool:
        return bool(self.end)

    def pieces(self) -> list[H | Z]:
        return [*self.humans.values(), *self.zombies.values()]

    def piece(self, name: str) -> H | Z | None:
        return self.zombies.get(name) or self.humans.get(name)

    def occupant(self, square: Square) -> H | Z | None:
        return next((piece for piece in self.pieces() if piece.at == square), None)

    def occupied(self) -> set[Square]:
        return {piece.at for piece in self.pieces()}

    def where(self, square: Square) -> str:
        """Say where a square is, in the form `beside Spade` or `far north of Spade`."""
        nearest = min(self.humans.values(), key=lambda human: square.distance(human.at), default=None)
        if nearest is None:
            return f"in the {_compass(Square(self.map.width // 2, self.map.height // 2), square) or 'middle'}"
        distance = square.distance(nearest.at)
        if distance <= 1:
            return f"beside {nearest.noun}"
        how_far = "just " if distance <= NEAR_SQUARES else "far " if distance >= FAR_SQUARES else ""
        return f"{how_far}{_compass(nearest.at, square)} of {nearest.noun}"

    def status(self, name: str) -> Status | None:
        """Return what has become of a piece, or None if it has yet to come into play."""
        if self.piece(name):
            return Status.ALIVE
        was_a_zombie = ZOMBIE_NAME.fullmatch(name) and int(name[1:]) <= self.last_zombie
        return Status.DEAD if was_a_zombie else self.gone.get(name)

    def next_to_place(self, cast: Iterable[str]) -> str:
        """Return the name of the next human to place, or an empty string once all have been placed."""
        return next((name for name in cast if not self.status(name)), "")

    def add_human(self, name: str, human: H) -> H:
        human.name = name
        self.humans[name] = human
        return human

    def add_zombie(self, zombie: Z) -> Z:
        """Put a zombie on the board, and name it with the next number."""
        self.last_zombie += 1
        zombie.name = f"z{self.last_zombie}"
        self.zombies[zombie.name] = zombie
        return zombie

    def remove(self, piece: Piece, status: Status = Status.DEAD) -> None:
        """Take a piece off the board. For a human, note in `gone` what became of them."""
        removed_zombie = self.zombies.pop(piece.name, None)
        if removed_zombie is None:  # The piece is a human.
            del self.humans[piece.name]
            self.gone[piece.name] = status

    def why_taken(self, square: Square) -> str | None:
        """Say why no piece can be put on a square, or return None if it is free."""
        if square not in self.map.tiles:
            return "That is off the board."
        if not self.map.is_open(square):
            return f"The {self.map.label(square)} is in the way."
        other = self.occupant(square)
        return f"{other} is in the way." if other else None

    def why_no_step(self, piece: Piece, direction: Direction) -> str | None:
        """Say why a piece cannot move one square in a direction, or return None if it can."""
        return self.why_taken(piece.at.step(direction)) if direction in ORTHOGONAL else "No step is diagonal."

    def require_empty(self, title: str, *, besides: Collection[str] = ()) -> None:
        """Raise `Invalid` if any field but the map, the options and those in `besides` differs from its default.

        A map file for a whole game must pass this check. `title` names the game in the message.
        """
        empty = type(self)(map=self.map, options=self.options)
        for key in (attribute.name for attribute in fields(type(self))):
            is_empty = key in besides or getattr(self, key) == getattr(empty, key)
            require(is_empty, key, f"a map for {title} holds only its plan and options")

    def check(self, cast: Collection[str], *, shares_squares: bool = False) -> None:
        """Raise `Invalid` if a name, a number or a square is impossible in any game. `cast` names the humans."""
        _check_values(self.map, self)
        require(self.turn, "turn", "must be 1 or more")
        for name in (*self.humans, *self.gone):
            if name not in cast:
                raise Invalid(str(unknown("human", name, cast)), f"humans.{name}")
            if name in self.gone:
                require(name not in self.humans, f"gone.{name}", "is also on the board")
        for name in self.zombies:
            complaint = f"{quoted(name)} is no zombie's name; use z1, z2, ..."
            require(ZOMBIE_NAME.fullmatch(name), f"zombies.{name}", complaint)
        for piece in self.pieces():
            at = piece.at
            key = f"humans.{piece.name}" if piece.name in self.humans else f"zombies.{piece.name}"
            require(self.map.is_open(at), key, f"nobody can stand at {at}, in the {self.map.label(at)}")
            if not shares_squares:
                require(self.occupant(at) is piece, key, f"{self.occupant(at)} is already at {at}")


def _compass(start: Square, end: Square) -> str:
    """Return the compass direction from `start` to `end`, such as `north-east`, or "" if they are the same square."""
    east, south = end.x - start.x, end.y - start.y
    # An axis is named only if the distance along it is more than half of that along the other.
    north_south = ("south" if south > 0 else "north") if 2 * abs(south) > abs(east) else ""
    east_west = ("east" if east > 0 else "west") if 2 * abs(east) > abs(south) else ""
    return "-".join(filter(None, (north_south, east_west)))


def _parts(value: Any) -> Iterator[tuple[object, object]]:
    """Yield `(key, part)` for each item of a collection or attrs object. Keys are for errors, and "" in a list."""
    if isinstance(value, Mapping):
        for key, held in value.items():
            yield key, key  # A key may be a square, so it needs checking too.
            yield key, held
    elif isinstance(value, list | set):
        yield from (("", part) for part in value)
    elif has(type(value)) and not isinstance(value, Terrain):
        yield from ((attribute.name, getattr(value, attribute.name)) for attribute in fields(type(value)))


def _check_values(terrain: Terrain, value: object) -> None:
    """Check that every square within a value is on the map, and every number and list is of a sane size."""
    if isinstance(value, Square):
        if value not in terrain.tiles:
            raise Invalid(f"{value} is off the map, which is {terrain.width} by {terrain.height}")
        return
    if isinstance(value, int):
        require(0 <= value <= LARGEST_COUNT, "", f"must be from 0 to {LARGEST_COUNT:,}")
    elif isinstance(value, Mapping | list | set):
        require(len(value) <= MOST_ENTRIES, "", f"there are more than the limit of {MOST_ENTRIES}")
    for key, part in _parts(value):
        # A sandbox checks after every keypress, so skip what cannot fail: empty values, text and numbers in range.
        if not part or isinstance(part, str) or (isinstance(part, int) and 0 < part <= LARGEST_COUNT):
            continue
        with under_key(key):
            _check_values(terrain, part)
