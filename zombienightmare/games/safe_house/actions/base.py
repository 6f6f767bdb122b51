"""A side moves, and then attacks: the two kinds of order."""

from typing import Any, ClassVar, TypeVar

from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, listed
from zombienightmare.games.safe_house.charts import CROUCHED_MOVEMENT, HASTY_MOVEMENT, Kind
from zombienightmare.games.safe_house.rules import harm, specials
from zombienightmare.games.safe_house.state import Fighter, State, Survivor, Zombie
from zombienightmare.kit.actions import PieceAction, absent
from zombienightmare.kit.board import Side

U = TypeVar("U", bound=Fighter)
MOST_NAMED = 3


def why_waiting(state: State) -> str | None:
    if state.unarmed:
        return "Each survivor must first choose a gun."
    return "The new zombies must first be placed." if state.due else None


def why_helpless(state: State, unit: Fighter) -> str | None:
    if isinstance(unit, Survivor) != (state.side is Side.HUMANS):
        return f"It is the {state.side}' turn."
    if isinstance(unit, Zombie):
        return why_waiting(state) or ("The Witch has not been disturbed." if unit.asleep else None)
    if unit.stunned_on == state.turn:
        return f"{unit} is stunned, and loses this turn."
    return f"{unit} is pinned by the Hunter." if specials.is_pinned(state, unit) else why_waiting(state)


def why_rooted(state: State, unit: Fighter) -> str | None:
    if isinstance(unit, Zombie):
        holds = unit.kind is Kind.SMOKER and state.victim_of(unit)
        return f"{unit} cannot move while it holds someone." if holds else None
    if unit.held_by:
        return f"{unit} is held, and cannot move."
    return None if unit.health else f"{unit} is knocked down, and cannot move."


def movement(state: State, unit: Fighter) -> int:
    """For the whole turn."""
    if isinstance(unit, Zombie):
        if unit.hasty if unit.spent else harm.scents_prey(state, unit):
            return HASTY_MOVEMENT
        if unit.crouched:
            return CROUCHED_MOVEMENT
    return unit.stats.movement


def movement_left(state: State, unit: Fighter) -> int:
    if state.attacking or unit.stopped or why_helpless(state, unit) or why_rooted(state, unit):
        return 0
    return max(0, movement(state, unit) - unit.spent)


def why_out_of_range(state: State, unit: Fighter, name: str, reach: int) -> str | None:
    if (other := state.piece(name)) is None:
        return absent(name)
    if unit.at.distance(other.at) > reach:
        return f"{other} is out of range: {unit} reaches {counted(reach, 'square')}."
    return None if state.map.sees(unit.at, other.at) else f"{unit} cannot see {other}."


def why_no_enemy(state: State, unit: Fighter, name: str, reach: int) -> str | None:
    if isinstance(state.piece(name), type(unit)):
        return f"{state.piece(name)} is on the same side."
    return why_out_of_range(state, unit, name, reach)


class UnitAction(PieceAction[State, U]):
    kind: ClassVar[Kind | None] = None  # if only one kind of infected can do it

    @classmethod
    def suits(cls, unit: Any) -> bool:
        return isinstance(unit, cls.performer) and cls.kind in (None, getattr(unit, "kind", None))

    @classmethod
    def why_not_at_all(cls, state: State, piece: U) -> str | None:
        if not cls.suits(piece):
            return f"Only the {str(cls.kind).capitalize()} can do that."
        return why_helpless(state, piece) or cls.why_not_now(state, piece) or cls.why_not_piece(state, piece)


class Manoeuvre(UnitAction[U]):
    @classmethod
    def why_not_now(cls, state: State, piece: U) -> str | None:
        return "Too late: all movement comes before the first attack." if state.attacking else None


class MainAction(UnitAction[U]):
    """It takes the place of the attack."""

    @classmethod
    def why_not_now(cls, state: State, piece: U) -> str | None:
        return f"{piece} has already acted this turn." if piece.acted or piece.attacks else None

    def warning(self, state: State) -> str | None:
        unmoved = [
            it for it in state.movers() if not it.spent and movement_left(state, it) and it.name != self.who
        ]
        who = listed(unmoved) if len(unmoved) <= MOST_NAMED else counted(len(unmoved), "unit")
        return super().warning(state) or (
            f"It ends all movement, with {who} yet to move." if unmoved else None
        )

    def perform(self, referee: Referee[State]) -> None:
        referee.state.attacking = True
        self.use_up(referee.state)
        super().perform(referee)

    def use_up(self, state: State) -> None:
        self.piece(state).acted = True
