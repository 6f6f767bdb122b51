"""The base classes of Fillibree County's actions, which say when a piece may act."""

from typing import ClassVar, TypeVar

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.rules.geometry import reaches, reaches_piece
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece, Zombie
from zombienightmare.kit import actions
from zombienightmare.kit.actions import absent

P = TypeVar("P", bound=Piece)


class CharacterAction(actions.PieceAction[State, P]):
    """An action of a human or a zombie. Pieces go one at a time, so acting ends the turn of any other active piece."""

    performer: ClassVar[type[Piece]] = Piece

    @classmethod
    def why_not_now(cls, state: State, piece: P) -> str | None:
        """Say why a piece cannot act at this point in the turn, such as in the other side's step, or return None."""
        if (step := state.step_of(piece)) is not state.step:
            insane = " is insane, and" if isinstance(piece, Human) and piece.nerve is Nerve.INSANE else ""
            return f"{piece}{insane} moves only in Step {step}."
        return cls.why_not_ready(piece)

    @classmethod
    def why_not_ready(cls, piece: P) -> str | None:
        """Say why a piece cannot do this even in its own step, or return None if it can."""
        return why_finished(piece)

    def perform(self, referee: Referee[State]) -> None:
        """End the turn of any other piece that had begun to move or act, and then carry out this action."""
        state = referee.state
        if state.active is not None and state.active != self.who:
            if piece_before := state.piece(state.active):
                piece_before.finish()
            state.active = None
        self.carry_out(referee, self.piece(state))

    def carry_out(self, referee: Referee[State], piece: P) -> None:
        """Apply the action's effect. A subclass overrides this to charge the piece for the action first."""
        self.effect(referee, piece)


class FreeAction(CharacterAction[Human]):
    """A human's action that costs nothing, and is allowed even after they have finished."""

    performer = Human

    @classmethod
    def why_not_ready(cls, piece: Human) -> str | None:
        return None


class MainAction(CharacterAction[P]):
    """An action that uses up a piece's one action for the turn."""

    ends_move: ClassVar[bool] = True  # If not, a human may walk on afterwards.

    @classmethod
    def why_not_ready(cls, piece: P) -> str | None:
        return why_finished(piece) or (f"{piece} has already acted this turn." if piece.acted else None)

    def carry_out(self, referee: Referee[State], piece: P) -> None:
        """Use up the piece's action, and usually its movement, turn it toward its target, and apply the effect."""
        referee.state.active, piece.acted = piece.name, True
        if self.ends_move or isinstance(piece, Zombie):
            piece.spend(piece.mp)
        if square := self.aim(referee.state):
            piece.turn_to(square)
        self.effect(referee, piece)


class ZombieAction(MainAction[Zombie]):
    """A zombie's main action, which always ends its movement."""

    performer = Zombie


class HumanAction(MainAction[Human]):
    """A human's main action. Its class attributes say what the human needs in order to take it."""

    performer = Human

    needs: ClassVar[Item | None] = None  # The human must be carrying this item.
    needs_an_arm: ClassVar[bool] = False
    needs_both_legs: ClassVar[bool] = False
    takes_whole_turn: ClassVar[bool] = False  # If set, no movement point may have been spent.
    needs_calm: ClassVar[bool] = True  # If set, a panicked or frozen human cannot do it.

    @classmethod
    def why_not_ready(cls, piece: Human) -> str | None:
        if reason := super().why_not_ready(piece):
            return reason
        if cls.needs_calm and (reason := why_shaken(piece)):
            return reason
        if cls.needs and cls.needs not in piece.carries:
            return f"{piece} needs the {cls.needs.label}."
        if cls.needs_an_arm and piece.hurt_arms == 2:
            return f"{piece} cannot do that with both arms wounded."
        if cls.needs_both_legs and piece.hurt_legs:
            return f"{piece} cannot do that with a wounded leg."
        if cls.takes_whole_turn and piece.spent:
            return f"That takes a whole turn, and {piece} has already moved."
        return None


def why_finished(piece: Piece) -> str | None:
    return f"{piece} is finished for this turn." if piece.finished else None


def why_shaken(human: Human) -> str | None:
    return f"{human} is {human.nerve}, and can take no action but to drink." if human.shaken else None


def why_not_beside(state: State, piece: Piece, square: Square) -> str | None:
    return None if reaches(state, piece.at, square) else f"{piece} is not adjacent to {square}."


def why_not_beside_human(state: State, piece: Piece, name: str) -> str | None:
    """Say why `name` is not another human adjacent to the piece, or return None if it is."""
    other = state.piece(name)
    if other is None:
        return absent(name)
    if not isinstance(other, Human):
        return f"{other} is a zombie."
    if other is piece:
        return "That takes someone else."
    return None if reaches_piece(state, piece, other) else f"{other} is not adjacent to {piece}."
