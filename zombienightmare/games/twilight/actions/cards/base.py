"""The base class of the actions that play a card. Each card's name is its verb."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.twilight.actions.base import HumanAction, why_not_asked
from zombienightmare.games.twilight.charts import CARD_FACES, Card
from zombienightmare.games.twilight.state import Ask, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import Town, tile_title
from zombienightmare.kit.actions import Preview


def why_not_inside(town: Town, human: Human, places: tuple[str, ...]) -> str | None:
    if town.name_at(human.at) in places and human.at not in town.outdoors:
        return None
    return f"That is played inside the {listed(map(tile_title, places), 'or')}."


class PlayCard(HumanAction):
    """An action that plays a card from the hand. By default it is allowed in anyone's turn."""

    card: ClassVar[Card]
    asks: ClassVar[Sequence[Ask]] = (Ask.NOTHING, Ask.FIGHT, Ask.CUT_IN)

    def __init_subclass__(cls) -> None:
        """Name a subclass's command and menu entry after its card, unless it has a verb of its own."""
        super().__init_subclass__()
        if "card" in vars(cls) and "verb" not in vars(cls):
            cls.verb, cls.label = cls.card.value, cls.card.label

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the menu lists this action, which it does while the human holds the card."""
        return cls.card in piece.hand

    @classmethod
    def why_not_at_all(cls, state: State, piece: Human) -> str | None:
        """Say why a human cannot play the card. The checks are ordered so that a refusal reveals no secret hand."""
        if not state.is_team and state.pending.human is not piece:
            return f"{piece} must cut in first."
        if cls.card not in piece.hand:
            return f"{piece} does not hold that card."
        if piece.played:
            return "One card a round is the limit."
        return cls.why_not_now(state, piece) or cls.why_not_piece(state, piece)

    @classmethod
    def why_not_now(cls, state: State, piece: Human) -> str | None:
        return why_not_asked(state, cls.asks)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        places = CARD_FACES[cls.card].places  # A card that names no buildings may be played anywhere.
        return why_not_inside(state.map, piece, places) if places else None

    def preview(self, state: State) -> Preview:
        aside, notes, marks = super().preview(state)
        return Preview(aside, [CARD_FACES[self.card].text, *notes], marks)

    def perform(self, referee: Referee[State]) -> None:
        """Take the card from the hand as the round's one play, end any interruption, log it and apply its effect."""
        human = self.piece(referee.state)
        human.hand.remove(self.card)
        human.played = True
        referee.state.cutting_in = ""
        referee.revealed |= not referee.state.is_team  # Among rivals, the card was a secret until now.
        victim = referee.state.piece(getattr(self, "target", ""))  # Only some cards have a `target`.
        referee.tell(
            f"{human} plays {self.label}{f' on {victim.noun}' if victim else ''}.",
            Tone.BAD if isinstance(victim, Human) and victim is not human else Tone.PLAIN,
            actor=human,
            target=victim.name if victim else None,
        )
        self.effect(referee, human)


def actions_for_cards(kind: type[PlayCard], cards: Iterable[Card]) -> list[type[PlayCard]]:
    """Return a subclass of `kind` for each of several cards that are played in the same way."""
    return [type(card.name.title(), (kind,), {"card": card, "__slots__": ()}) for card in cards]
