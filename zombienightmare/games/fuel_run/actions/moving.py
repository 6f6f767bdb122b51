"""The actions with which Fuel Run's markers move and turn."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import DIRECTIONS, ORTHOGONAL, Direction
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions.base import MarkerAction
from zombienightmare.games.fuel_run.charts import Card
from zombienightmare.games.fuel_run.state import Human, State, Zombie


@frozen
class Move(MarkerAction[Human | Zombie]):
    """A marker moves one square. A zombie moves only the way it faces, and a crawler may move diagonally."""

    direction: Direction

    verb, label = "move", "Move"
    is_move = is_advance = True  # A zombie that sees a human must begin with this action.

    @classmethod
    def why_not_piece(cls, state: State, piece: Human | Zombie) -> str | None:
        grabbed = isinstance(piece, Human) and rules.is_grabbed(state, piece)
        return f"The {piece} has been grabbed, and cannot move." if grabbed else None

    @classmethod
    def candidates(cls, state: State, piece: Human | Zombie) -> Iterable[Self]:
        return (cls(piece.name, direction) for direction in DIRECTIONS)

    def why_not_target(self, state: State, piece: Human | Zombie) -> str | None:
        if isinstance(piece, Zombie) and piece.crawler:
            return state.why_taken(piece.at.step(self.direction))
        if isinstance(piece, Zombie) and self.direction is not piece.facing:
            return f"{piece} moves only the way it faces, which is {piece.facing.label}."
        return state.why_no_step(piece, self.direction)

    def danger(self, state: State, piece: Human | Zombie) -> str | None:
        burnt = isinstance(piece, Human) and state.is_goo(piece.at.step(self.direction))
        return "The goo will wound them." if burnt else None

    def effect(self, referee: Referee[State], piece: Human | Zombie) -> None:
        rules.enter(referee, piece, piece.at.step(self.direction))


@frozen
class Face(MarkerAction[Zombie]):
    """A zombie turns left or right for free. It may do so only once, unless the Scent card is in play."""

    direction: Direction

    verb, key, label = "face", "t", "Turn"
    performer, cost = Zombie, 0

    @classmethod
    def why_not_piece(cls, state: State, piece: Zombie) -> str | None:
        if piece.crawler:
            return "A crawler has no facing."
        return f"{piece} has already turned." if piece.turned and state.played is not Card.SCENT else None

    @classmethod
    def candidates(cls, state: State, piece: Zombie) -> Iterable[Self]:
        return (cls(piece.name, direction) for direction in ORTHOGONAL if direction is not piece.facing)

    def why_not_target(self, state: State, piece: Zombie) -> str | None:
        is_quarter = self.direction in (piece.facing.turned(eighths=2), piece.facing.turned(eighths=-2))
        return None if is_quarter else "A zombie turns a quarter, to its left or right."

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        piece.facing, piece.turned = self.direction, True
