"""The base classes of Safe House's actions. A side makes all its moves first, and then attacks."""

from typing import Any, ClassVar, TypeVar

from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, listed
from zombienightmare.games.safe_house.charts import CROUCHED_MOVEMENT, HASTY_MOVEMENT, Kind
from zombienightmare.games.safe_house.rules import harm, specials
from zombienightmare.games.safe_house.state import AnyUnit, State, Survivor, Zombie
from zombienightmare.kit.actions import PieceAction, absent
from zombienightmare.kit.board import Side

U = TypeVar("U", bound=AnyUnit)
MOST_NAMED = 3  # A warning names up to this many units. If there are more, it gives only their number.


def why_choice_pending(state: State) -> str | None:
    """Say which choice must be made before any unit acts, or return None if there is none."""
    if state.unarmed:
        return "Each survivor must first choose a gun."
    return "The new zombies must first be placed." if state.due else None


def why_cannot_act(state: State, unit: AnyUnit) -> str | None:
    """Say why a unit can do nothing at all now, or return None if it can act."""
    is_own_turn = isinstance(unit, Survivor) == (state.side is Side.HUMANS)
    if not is_own_turn:
        return f"It is the {state.side}' turn."
    if isinstance(unit, Zombie):
        return why_choice_pending(state) or ("The Witch has not been disturbed." if unit.asleep else None)
    if unit.stunned_on == state.turn:
        return f"{unit} is stunned, and loses this turn."
    if specials.is_pinned(state, unit):
        return f"{unit} is pinned by the Hunter."
    return why_choice_pending(state)


def why_cannot_move(state: State, unit: AnyUnit) -> str | None:
    """Say why a hold or a knockdown keeps a unit from moving, or return None if neither does."""
    if isinstance(unit, Zombie):
        holds = unit.kind is Kind.SMOKER and state.victim_of(unit)
        return f"{unit} cannot move while it holds someone." if holds else None
    if unit.held_by:
        return f"{unit} is held, and cannot move."
    return None if unit.health else f"{unit} is knocked down, and cannot move."


def movement_allowance(state: State, unit: AnyUnit) -> int:
    """Return how many squares a unit may move in the whole of this turn."""
    if isinstance(unit, Zombie):
        # A common has haste if it begins its move near a survivor. Its first step records that in `hasty`.
        is_hasty = unit.hasty if unit.spent else harm.has_haste(state, unit)
        if is_hasty:
            return HASTY_MOVEMENT
        if unit.crouched:
            return CROUCHED_MOVEMENT
    return unit.stats.movement


def movement_left(state: State, unit: AnyUnit) -> int:
    """Return how many more squares a unit may move in this turn. It is 0 once its side has begun attacking."""
    if state.attacking or unit.stopped or why_cannot_act(state, unit) or why_cannot_move(state, unit):
        return 0
    return max(0, movement_allowance(state, unit) - unit.spent)


def why_out_of_range(state: State, unit: AnyUnit, name: str, reach: int) -> str | None:
    """Say why the named piece is not within a unit's sight and `reach`, or return None if it is."""
    if (other := state.piece(name)) is None:
        return absent(name)
    if unit.at.distance(other.at) > reach:
        return f"{other} is out of range: {unit} reaches {counted(reach, 'square')}."
    return None if state.map.sees(unit.at, other.at) else f"{unit} cannot see {other}."


def why_no_enemy(state: State, unit: AnyUnit, name: str, reach: int) -> str | None:
    """Say why the named piece is not an enemy within a unit's sight and `reach`, or return None if it is."""
    if isinstance(state.piece(name), type(unit)):
        return f"{state.piece(name)} is on the same side."
    return why_out_of_range(state, unit, name, reach)


class UnitAction(PieceAction[State, U]):
    """The base class of everything that a survivor or an infected can do."""

    kind: ClassVar[Kind | None] = None  # This is set if only one kind of infected can do the action.

    @classmethod
    def is_available_to(cls, unit: Any) -> bool:
        """Return whether a unit has this action at all. For example, only the Hunter has Pounce."""
        return isinstance(unit, cls.performer) and (
            cls.kind is None or cls.kind is getattr(unit, "kind", None)
        )

    @classmethod
    def why_not_at_all(cls, state: State, piece: U) -> str | None:
        if not cls.is_available_to(piece):
            return f"Only the {str(cls.kind).capitalize()} can do that."
        return (
            why_cannot_act(state, piece) or cls.why_not_now(state, piece) or cls.why_not_piece(state, piece)
        )


class MovementAction(UnitAction[U]):
    """An action that belongs to a side's movement, and so is refused after its first attack."""

    @classmethod
    def why_not_now(cls, state: State, piece: U) -> str | None:
        return "Too late: all movement comes before the first attack." if state.attacking else None


class MainAction(UnitAction[U]):
    """An attack, or an action that takes the place of one. It ends the whole side's movement."""

    @classmethod
    def why_not_now(cls, state: State, piece: U) -> str | None:
        return f"{piece} has already acted this turn." if piece.acted or piece.attacks else None

    def warning(self, state: State) -> str | None:
        """Return the action's own warning, or else warn that it ends movement while other units have yet to move."""
        unmoved = [
            unit
            for unit in state.movers()
            if not unit.spent and movement_left(state, unit) and unit.name != self.who
        ]
        who = listed(unmoved) if len(unmoved) <= MOST_NAMED else counted(len(unmoved), "unit")
        too_early = f"It ends all movement, with {who} yet to move." if unmoved else None
        return super().warning(state) or too_early

    def perform(self, referee: Referee[State]) -> None:
        referee.state.attacking = True
        self.spend_attack(referee.state)
        super().perform(referee)

    def spend_attack(self, state: State) -> None:
        """Record that the units which take part have used an attack."""
        self.piece(state).acted = True
