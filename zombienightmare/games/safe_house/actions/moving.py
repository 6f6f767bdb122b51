"""Stepping, waiting, and picking things up."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.safe_house.actions.base import Manoeuvre, UnitAction, movement_left, why_rooted
from zombienightmare.games.safe_house.charts import AREA, Item, Kind
from zombienightmare.games.safe_house.rules import crates, harm
from zombienightmare.games.safe_house.state import HOUSE, Fighter, State, Survivor, Zombie
from zombienightmare.kit.terrain import Route


def is_barred_to(state: State, unit: Fighter, square: Square) -> bool:
    return isinstance(unit, Zombie) and state.map[square] == HOUSE


def safe_routes(state: State, unit: Fighter) -> dict[Square, Route]:
    shut = state.occupied() | harm.flames(state)
    return state.map.routes(
        unit.at, movement_left(state, unit), lambda at: at not in shut and not is_barred_to(state, unit, at)
    )


@frozen
class Move(Manoeuvre[Fighter]):
    direction: Direction

    verb, label = "move", "Move"
    is_move = True

    @classmethod
    def why_not_piece(cls, state: State, piece: Fighter) -> str | None:
        return why_rooted(state, piece) or (
            None if movement_left(state, piece) else f"{piece} has no movement left."
        )

    @classmethod
    def candidates(cls, state: State, piece: Fighter) -> Iterable[Self]:
        return (cls(piece.name, direction) for direction in ORTHOGONAL)

    def why_not_target(self, state: State, piece: Fighter) -> str | None:
        barred = is_barred_to(state, piece, piece.at.step(self.direction))
        return state.why_no_step(piece, self.direction) or (
            "No zombie enters the safe house." if barred else None
        )

    def danger(self, state: State, piece: Fighter) -> str | None:
        square = piece.at.step(self.direction)
        if square in harm.flames(state):
            return "That square is on fire."
        near = any(it.asleep and it.at.distance(square) <= AREA for it in state.of_kind(Kind.WITCH))
        return "That will wake the Witch." if near and isinstance(piece, Survivor) else None

    def effect(self, referee: Referee[State], piece: Fighter) -> None:
        state = referee.state
        if isinstance(piece, Zombie) and not piece.spent:
            piece.hasty = harm.scents_prey(state, piece)
        piece.spent += 1
        lives = harm.shift(referee, piece, piece.at.step(self.direction))
        if lives and isinstance(piece, Survivor) and state.has_crate(piece.at):
            crates.open_crate(referee, piece)


class Wait(UnitAction[Fighter]):
    """It gives up the rest of the move or, once that is over, the attack."""

    verb, key, label = "wait", ".", "Wait"
    shortcut, is_hinted = ".", False

    @classmethod
    def why_not_piece(cls, state: State, piece: Fighter) -> str | None:
        return (
            f"{piece} is finished for this turn." if piece.acted and not movement_left(state, piece) else None
        )

    def effect(self, referee: Referee[State], piece: Fighter) -> None:
        piece.acted, piece.stopped = not movement_left(referee.state, piece), True


@frozen
class Take(Manoeuvre[Survivor]):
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
        return f"{piece} already has one." if crates.in_place_of(piece, self.item) is self.item else None

    def effect(self, referee: Referee[State], piece: Survivor) -> None:
        objects, old = referee.state.objects, crates.in_place_of(piece, self.item)
        objects[piece.at].remove(self.item)
        objects[piece.at] += [old] if old else []
        if not objects[piece.at]:
            del objects[piece.at]
        crates.give(piece, self.item)
        referee.tell(
            f"{piece} takes the {self.item.label}{f', and leaves the {old.label}' if old else ''}.",
            at=piece.at,
            actor=piece.name,
        )
