"""The actions that calm a human or heal a wound."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.actions.base import HumanAction, why_not_beside_human
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Wound
from zombienightmare.games.fillibree.rules import nerves
from zombienightmare.games.fillibree.rules.geometry import humans_in_reach
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.kit.actions import whereabouts


@frozen
class Comfort(HumanAction):
    """A human improves the next calming roll of an adjacent human who is panicked or frozen."""

    target: str

    verb, key, label = "comfort", "c", "Comfort"
    no_target = "Nobody adjacent is panicked or frozen."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, other.name) for other in humans_in_reach(state, piece) if other.shaken)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if reason := why_not_beside_human(state, piece, self.target):
            return reason
        other = state.humans[self.target]
        return None if other.shaken else f"{other} is neither panicked nor frozen."

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        other = referee.state.humans[self.target]
        other.comfort += piece.person.soothing
        referee.tell(
            f"{piece} comforts {other}: calm rating {other.comfort:+} next turn.", actor=piece, target=other
        )


class Drink(HumanAction):
    """A panicked or frozen human drinks liquor, and calms by one level."""

    verb, key, label = "drink", "q", "Drink"
    ends_move = needs_calm = False
    needs = Item.LIQUOR

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if piece.shaken else f"{piece} is neither panicked nor frozen, and needs no drink."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.carries.remove(Item.LIQUOR)
        piece.drinks += 1
        nerves.calm_one_level(piece)
        referee.tell(
            f"{piece} downs a drink, and is now {piece.nerve}.",
            Tone.GOOD,
            kind=EventKind.AID,
            actor=piece,
            target=piece,
        )


@frozen
class Heal(HumanAction):
    """A human uses up the medical kit to heal one wound, their own or an adjacent human's."""

    target: str
    wound: Wound

    verb, key, label = "heal", "h", "Heal"
    no_target = "Nobody within reach is wounded."
    needs = Item.MEDKIT
    needs_an_arm = takes_whole_turn = True

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for patient in (piece, *humans_in_reach(state, piece)):
            yield from (cls(piece.name, patient.name, wound) for wound in patient.wounds)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.target != self.who and (reason := why_not_beside_human(state, piece, self.target)):
            return reason
        patient = state.humans[self.target]
        if self.wound not in patient.wounds:
            return f"{patient} has no {self.wound.label} wound."
        # Being healed takes all of the patient's movement for the turn.
        return f"{patient} has already moved this turn." if patient.spent else None

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        patient = referee.state.humans[self.target]
        piece.carries.remove(Item.MEDKIT)
        patient.wounds.remove(self.wound)
        patient.spend(patient.mp)
        referee.tell(
            f"{piece} binds {patient}'s {self.wound.label}.",
            Tone.GOOD,
            kind=EventKind.AID,
            actor=piece,
            target=patient,
        )
