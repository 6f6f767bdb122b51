"""What playing any card involves. Each card's name is its verb."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.twilight.actions.base import Act, why_not_asked
from zombienightmare.games.twilight.charts import FACES, Card
from zombienightmare.games.twilight.state import Ask, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import Town, title
from zombienightmare.kit.actions import Preview


def why_not_inside(town: Town, human: Human, places: tuple[str, ...]) -> str | None:
    if town.name_at(human.at) in places and human.at not in town.outdoors:
        return None
    return f"That is played inside the {listed(map(title, places), 'or')}."


class PlayCard(Act):
    """By default at any time, in anyone's turn."""

    card: ClassVar[Card]
    asks: ClassVar[Sequence[Ask]] = (Ask.NOTHING, Ask.FIGHT, Ask.CUT_IN)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "card" in vars(cls) and "verb" not in vars(cls):
            cls.verb, cls.label = cls.card.value, cls.card.label

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        return cls.card in piece.hand

    @classmethod
    def why_not_at_all(cls, state: State, piece: Human) -> str | None:
        """In this order, so that a refusal gives nothing of a secret hand away."""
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
        places = FACES[cls.card].places
        return why_not_inside(state.map, piece, places) if places else None

    def preview(self, state: State) -> Preview:
        aside, notes, marks = super().preview(state)
        return Preview(aside, [FACES[self.card].text, *notes], marks)

    def perform(self, referee: Referee[State]) -> None:
        human = self.piece(referee.state)
        human.hand.remove(self.card)
        human.played, referee.state.cutting_in = True, ""
        referee.revealed |= not referee.state.is_team
        victim = referee.state.piece(getattr(self, "target", ""))
        referee.tell(
            f"{human} plays {self.label}{f' on {victim}' if victim else ''}.",
            at=human.at,
            actor=human.name,
            target=victim.name if victim else None,
        )
        self.effect(referee, human)


def alike(kind: type[PlayCard], cards: Iterable[Card]) -> list[type[PlayCard]]:
    """A command for each of several cards that are played in one way."""
    return [type(card.name.title(), (kind,), {"card": card, "__slots__": ()}) for card in cards]
