"""The actions that discard a card, that cut in to play one, and that turn Free Spin off or on."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight.actions.base import HumanAction, why_not_asked
from zombienightmare.games.twilight.charts import Card, Skill
from zombienightmare.games.twilight.state import Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.kit.actions import Preview


@frozen
class Discard(HumanAction):
    """Discard a card from the hand."""

    card: Card

    verb, label, key = "discard", "Discard a card", "z"
    phases = (Phase.READY, Phase.MOVE, Phase.SHAMBLE)
    no_target = "The hand is empty."

    @classmethod
    def out_of_phase(cls, state: State) -> str | None:
        return None if state.phase in cls.phases else "A discard comes after the draw."

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        """Say why this human cannot discard now, or return None."""
        if Card.HIDDEN in piece.hand:  # This is a view of the state in which the hand is secret.
            return "The hand is face down."
        return "One discard a turn is the limit." if state.discarded else None

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, card) for card in dict.fromkeys(piece.hand))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return None if self.card in piece.hand else f"{piece} does not hold that card."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.hand.remove(self.card)
        referee.state.discarded = True
        referee.tell(f"{piece} discards {self.card.label}.", Tone.QUIET, actor=piece.name)


@frozen
class CutIn(HumanAction):
    """Interrupt a rival's turn to play a card. The game does not pause for this: the player opens their menu."""

    verb, label, key = "cut-in", "Cut in, to play a card", "c"

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the menu lists this action: only among rivals, for a human whom the game is not awaiting."""
        return not state.is_team and state.pending.human is not piece

    @classmethod
    def why_not_at_all(cls, state: State, piece: Human) -> str | None:
        if not cls.concerns(state, piece):
            return "There is no need: just play the card."
        if piece.played:
            return "One card a round is the limit."
        if not piece.hand:
            return "The hand is empty."
        return why_not_asked(state, [Ask.NOTHING, Ask.FIGHT])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.cutting_in = piece.name


@frozen
class Spin(HumanAction):
    """Switch off or on the Free Spin skill, which deflects harmful cards. It is set in advance to avoid a pause."""

    verb, label = "spin", "Free Spin: off or on"

    @classmethod
    def why_not_at_all(cls, state: State, piece: Human) -> str | None:
        return None if Skill.FREE_SPIN in piece.skills else f"{piece} has not learnt Free Spin."

    def preview(self, state: State) -> Preview:
        setting = "on" if self.piece(state).spins else "off"
        return Preview(setting, ["While it is off, a card on you is never passed on"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.spins = not piece.spins
        referee.tell(
            f"{piece} will {'' if piece.spins else 'not '}roll Free Spin.", Tone.QUIET, actor=piece.name
        )
