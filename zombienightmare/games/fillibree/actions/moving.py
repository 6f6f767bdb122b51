"""The actions for moving, turning and standing still."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import DIRECTIONS, Direction
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.actions.base import CharacterAction
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.rules import movement
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece


@frozen
class _Directed(CharacterAction[Piece]):
    """The base class of moving and turning, which both take a direction."""

    direction: Direction

    @classmethod
    def why_not_piece(cls, state: State, piece: Piece) -> str | None:
        if isinstance(piece, Human) and piece.nerve is Nerve.FROZEN:
            return f"{piece} is frozen, and cannot move."
        return None

    @classmethod
    def candidates(cls, state: State, piece: Piece) -> Iterable[Self]:
        return cls._in_every_direction(piece.name)

    @classmethod
    @lru_cache(maxsize=256)
    def _in_every_direction(cls, name: str) -> tuple[Self, ...]:
        return tuple(cls(name, direction) for direction in DIRECTIONS)


class Move(_Directed):
    """A piece moves one square."""

    verb, key, label = "move", "", "Move"
    is_move = True

    def why_not_target(self, state: State, piece: Piece) -> str | None:
        move_or_refusal = movement.plan_move_now(state, piece, self.direction)
        return move_or_refusal if isinstance(move_or_refusal, str) else None

    def danger(self, state: State, piece: Piece) -> str | None:
        move = movement.plan_move_now(state, piece, self.direction)
        if isinstance(move, str):  # The move is refused, and this is the reason.
            return None
        return " ".join(movement.hazards(state, piece, move)) or None

    def effect(self, referee: Referee[State], piece: Piece) -> None:
        move = movement.plan_move_now(referee.state, piece, self.direction)
        assert not isinstance(move, str)
        referee.state.active, piece.facing = piece.name, self.direction
        movement.take(referee, piece, move)


class Face(_Directed):
    """A piece turns to face a direction, at no cost."""

    verb, key, label = "face", "L", "Face"

    def why_not_target(self, state: State, piece: Piece) -> str | None:
        return None if piece.ready else f"{piece} has neither movement nor an action left."

    def effect(self, referee: Referee[State], piece: Piece) -> None:
        piece.facing = self.direction


class Wait(CharacterAction[Piece]):
    """A piece gives up the rest of its turn."""

    verb, key, label = "wait", ".", "Wait"
    shortcut = "."
    is_wait = True

    def effect(self, referee: Referee[State], piece: Piece) -> None:
        piece.finish()
