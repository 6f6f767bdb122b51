"""The little that shared code knows of any game's state and pieces."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Protocol, TypeVar

from zombienightmare.core.board.grid import Square

# In the metadata of a state's field, this gives its key in files, if that is not its name.
SAVED_AS = "saved_as"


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


def piece_squares(state: AnyState) -> dict[str, Square]:
    """Return the square of every piece, by its name."""
    return {piece.name: piece.at for piece in state.pieces()}


def human_squares(state: AnyState) -> list[Square]:
    return [human.at for human in state.humans.values()]
