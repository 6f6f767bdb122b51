"""The little that shared code knows of any game's state and pieces."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from enum import StrEnum
from typing import Any, Protocol, TypeVar

from attrs import fields

from zombienightmare.core.board.grid import Square

# In the metadata of a state's field, this gives its key in files, if that is not its name.
SAVED_AS = "saved_as"
IMMUTABLE_TYPES = (str, int, Square, type(None))


class Status(StrEnum):
    """Whether a piece is still in play, has died or has escaped."""

    ALIVE = "alive"
    DEAD = "dead"
    ESCAPED = "escaped"


class AnyPiece(Protocol):
    """A human or a zombie of any game."""

    name: str
    at: Square


class AnyState(Protocol):
    """The state of any game: a turn number, and named pieces that stand on squares."""

    turn: int

    @property
    def over(self) -> bool: ...

    @property
    def humans(self) -> Mapping[str, AnyPiece]: ...

    @property
    def zombies(self) -> Mapping[str, AnyPiece]: ...

    def pieces(self) -> Sequence[AnyPiece]: ...

    def piece(self, name: str) -> AnyPiece | None: ...

    def occupant(self, square: Square) -> AnyPiece | None: ...


S = TypeVar("S", bound=AnyState)
P = TypeVar("P", bound=AnyPiece)


def copy_piece(piece: Any, memo: dict[int, Any]) -> Any:
    """Deep-copy a piece, several times as quickly as `deepcopy` does. A piece uses this as its `__deepcopy__`."""
    copy = object.__new__(type(piece))
    for field in fields(type(piece)):
        value = getattr(piece, field.name)
        setattr(copy, field.name, value if isinstance(value, IMMUTABLE_TYPES) else deepcopy(value, memo))
    return copy


def piece_squares(state: AnyState) -> dict[str, Square]:
    """Return the square of every piece, by its name."""
    return {piece.name: piece.at for piece in state.pieces()}


def human_squares(state: AnyState) -> list[Square]:
    return [human.at for human in state.humans.values()]
