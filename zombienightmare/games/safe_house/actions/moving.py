"""The actions with which Safe House's units move, wait and pick things up."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.board.paths import Route
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.safe_house.actions.base import (
    MovementAction,
    UnitAction,
    movement_left,
    why_cannot_move,
)
from zombienightmare.games.safe_house.charts import AREA_RADIUS, Item, Kind
from zombienightmare.games.safe_house.rules import crates, harm
from zombienightmare.games.safe_house.state import HOUSE, AnyUnit, State, Survivor, Zombie


def is_off_limits(state: State, unit: AnyUnit, square: Square) -> bool:
    """Return whether a unit may never enter a square. No infected enters the safe house."""
    return isinstance(unit, Zombie) and state.map[square] == HOUSE


def safe_routes(state: State, unit: AnyUnit, avoided: Iterable[Square] = ()) -> dict[Square, Route]:
    """Return each square that a unit can still reach in this turn, with its route.

    No route crosses fire or a square in `avoided`.
    """
    blocked = {*state.occupied(), *harm.burning_squares(state), *avoided}
    return state.map.routes(
        unit.at,
        movement_left(state, unit),
        lambda at: at not in blocked and not is_off_limits(state, unit, at),
    )


@frozen
class Move(MovementAction[AnyUnit]):
    """A unit moves one square. A survivor who moves onto a crate opens it."""

    direction: Direction

    verb, label = "move", "Move"
    is_move = True

    @classmethod
    def why_not_piece(cls, state: State, piece: AnyUnit) -> str | None:
        if reason := why_cannot_move(state, piece):
            return reason
        return None if movement_left(state, piece) else f"{piece} has no movement left."

    @classmethod
    def candidates(cls, state: State, piece: AnyUnit) -> Iterable[Self]:
        return (cls(piece.name, direction) for direction in ORTHOGONAL)

    def why_not_target(self, state: State, piece: AnyUnit) -> str | None:
        if reason := state.why_no_step(piece, self.direction):
            return reason
        is_barred = is_off_limits(state, piece, piece.at.step(self.direction))
        return "No zombie enters the safe house." if is_barred else None

    def danger(self, state: State, piece: AnyUnit) -> str | None:
        square = piece.at.step(self.direction)
        if square in harm.burning_squares(state):
            return "That square is on fire."
        near = any(
            witch.asleep and witch.at.distance(square) <= AREA_RADIUS for witch in state.of_kind(Kind.WITCH)
        )
        return "That will wake the Witch." if near and isinstance(piece, Survivor) else None

    def effect(self, referee: Referee[State], piece: AnyUnit) -> None:
        state = referee.state
        if isinstance(piece, Zombie) and not piece.spent:  # Its first step fixes its speed for the turn.
            piece.hasty = harm.has_haste(state, piece)
        piece.spent += 1
        survives = harm.move_unit(referee, piece, piece.at.step(self.direction))
        if survives and isinstance(piece, Survivor) and state.has_crate(piece.at):
            crates.open_crate(referee, piece)


class Wait(UnitAction[AnyUnit]):
    """A unit gives up the rest of its move or, once that is over, its attack."""

    verb, key, label = "wait", ".", "Wait"
    shortcut, is_hinted = ".", False

    @classmethod
    def why_not_piece(cls, state: State, piece: AnyUnit) -> str | None:
        is_finished = piece.acted and not movement_left(state, piece)
        return f"{piece} is finished for this turn." if is_finished else None

    def effect(self, referee: Referee[State], piece: AnyUnit) -> None:
        has_finished_moving = not movement_left(referee.state, piece)
        piece.acted = has_finished_moving  # A unit that could still move keeps its attack.
        piece.stopped = True  # It may not move again in this turn.


@frozen
class Take(MovementAction[Survivor]):
    """A survivor picks up an item in their square, and leaves any that they carry of the same type."""

    item: Item

    verb, key, label = "take", "g", "Take"
    performer = Survivor
    no_target = "There is nothing here."
    shortcut = "g"

    @classmethod
    def candidates(cls, state: State, piece: Survivor) -> Iterable[Self]:
        return (cls(piece.name, item) for item in dict.fromkeys(state.objects.get(piece.at, ())))

    def why_not_target(self, state: State, piece: Survivor) -> str | None:
        if self.item not in state.objects.get(piece.at, ()):
            return f"There is no {self.item.label} here."
        has_one = crates.carried_of_same_type(piece, self.item) is self.item
        return f"{piece} already has one." if has_one else None

    def effect(self, referee: Referee[State], piece: Survivor) -> None:
        objects = referee.state.objects  # This maps each square to the items that lie on it.
        old = crates.carried_of_same_type(piece, self.item)
        objects[piece.at].remove(self.item)
        if old:
            objects[piece.at].append(old)
        if not objects[piece.at]:
            del objects[piece.at]
        crates.give(piece, self.item)
        leaves = f", and leaves the {old.label}" if old else ""
        referee.tell(f"{piece} takes the {self.item.label}{leaves}.", actor=piece)
