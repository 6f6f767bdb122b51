"""The kinds of order, and when a piece may be given one."""

from typing import ClassVar, TypeVar

from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.items import Item
from zombienightmare.games.fillibree.people import Nerve
from zombienightmare.games.fillibree.pieces import Human, Piece, Zombie
from zombienightmare.games.fillibree.rules.space import reaches, reaches_piece
from zombienightmare.games.fillibree.state import State, Table
from zombienightmare.kit import actions
from zombienightmare.kit.actions import absent

P = TypeVar("P", bound=Piece)


class Order(actions.Order[State, P]):
    performer: ClassVar[type[Piece]] = Piece

    @classmethod
    def hindrance(cls, state: State, piece: P) -> str | None:
        """Why the piece cannot do this at all, whatever the target."""
        return None

    @classmethod
    def barred(cls, state: State, piece: P) -> str | None:
        if (step := state.step_of(piece)) is not state.step:
            insane = " is insane, and" if isinstance(piece, Human) and piece.nerve is Nerve.INSANE else ""
            return f"{piece}{insane} moves only in Step {step}."
        return cls.unfit(piece) or cls.hindrance(state, piece)

    @classmethod
    def unfit(cls, piece: P) -> str | None:
        return why_finished(piece)

    def perform(self, table: Table) -> None:
        state = table.state
        if state.active not in (None, self.who):
            if last := state.piece(state.active or ""):
                last.finish()
            state.active = None
        self.carry_out(table, self.piece(state))

    def carry_out(self, table: Table, piece: P) -> None:
        self.effect(table, piece)


class FreeOrder(Order[Human]):
    """Costs nothing, and is open even to someone who has finished."""

    performer = Human

    @classmethod
    def unfit(cls, piece: Human) -> str | None:
        return None


class Action(Order[P]):
    """A piece has one of these a turn."""

    ends_move: ClassVar[bool] = True

    @classmethod
    def unfit(cls, piece: P) -> str | None:
        return why_finished(piece) or (f"{piece} has already acted this turn." if piece.acted else None)

    def carry_out(self, table: Table, piece: P) -> None:
        table.state.active, piece.acted = piece.name, True
        if self.ends_move or isinstance(piece, Zombie):
            piece.spend(piece.mp)
        if square := self.aim(table.state):
            piece.turn_to(square)
        self.effect(table, piece)


class ZombieAction(Action[Zombie]):
    performer = Zombie


class HumanAction(Action[Human]):
    performer = Human

    needs: ClassVar[Item | None] = None
    needs_an_arm: ClassVar[bool] = False
    needs_both_legs: ClassVar[bool] = False
    standing_start: ClassVar[bool] = False  # no movement point may have been spent
    needs_calm: ClassVar[bool] = True

    @classmethod
    def unfit(cls, piece: Human) -> str | None:
        if reason := super().unfit(piece) or (why_shaken(piece) if cls.needs_calm else None):
            return reason
        if cls.needs and cls.needs not in piece.carries:
            return f"{piece} needs the {cls.needs.label}."
        if cls.needs_an_arm and piece.hurt_arms == 2:
            return f"{piece} cannot do that with both arms wounded."
        if cls.needs_both_legs and piece.hurt_legs:
            return f"{piece} cannot do that with a wounded leg."
        if cls.standing_start and piece.spent:
            return f"That takes a whole turn, and {piece} has already moved."
        return None


def why_finished(piece: Piece) -> str | None:
    return f"{piece} is finished for this turn." if piece.finished else None


def why_shaken(human: Human) -> str | None:
    return f"{human} is {human.nerve}, and can take no action but to drink." if human.shaken else None


def why_not_beside(state: State, piece: Piece, square: Square) -> str | None:
    return None if reaches(state, piece.at, square) else f"{piece} is not adjacent to {square}."


def why_not_beside_human(state: State, piece: Piece, name: str) -> str | None:
    other = state.piece(name)
    if other is None:
        return absent(name)
    if not isinstance(other, Human):
        return f"{other} is a zombie."
    if other is piece:
        return "That takes someone else."
    return None if reaches_piece(state, piece, other) else f"{other} is not adjacent to {piece}."
