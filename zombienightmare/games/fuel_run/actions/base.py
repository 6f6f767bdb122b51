"""The base classes of Fuel Run's actions, and the rules for activating a marker and playing a card."""

from collections.abc import Iterable
from typing import ClassVar, Self, TypeVar

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.charts import Card
from zombienightmare.games.fuel_run.state import Human, Phase, State, Zombie
from zombienightmare.kit.actions import PieceAction, absent, whereabouts
from zombienightmare.kit.board import Side

M = TypeVar("M", bound=Human | Zombie)

ACTION_PHASES = {Side.HUMANS: Phase.HUMANS, Side.ZOMBIES: Phase.MOVEMENT}


def why_not_action_phase(state: State, side: Side) -> str | None:
    """Say why a side's markers cannot act in this phase, or return None if they can."""
    if state.phase is ACTION_PHASES[side]:
        return None
    if state.phase.side is side:
        return "A choice must be made first."
    return f"It is the {state.phase.side}' turn."


def why_no_card(state: State, card: Card) -> str | None:
    """Say why the side to move cannot play a card, or return None if it can.

    The caller must first check that the card is from that side's deck, or the answer could reveal a secret hand.
    """
    if card not in state.hand(state.phase.side):
        return f"{card.capitalize()} is not in your hand."
    return "Only one card may be played in a turn." if state.played else None


def play_card(referee: Referee[State], card: Card, piece: Human | Zombie | None = None) -> None:
    """Remove a card from the hand of the side to move, and announce it. The caller applies the card's effect."""
    state = referee.state
    referee.revealed = True  # A secret has come out, so this cannot be undone.
    state.hand(state.phase.side).remove(card)
    state.played = card
    which = f" for {piece.noun}" if isinstance(piece, Zombie) else ""
    tone = Tone.GOOD if state.phase.side is Side.HUMANS else Tone.BAD
    referee.tell(
        f"The {state.phase.side} play {card.capitalize()}{which}.", tone, kind=EventKind.CARD, actor=piece
    )


class MarkerAction(PieceAction[State, M]):
    """The base class of everything that a human or a zombie can do.

    A marker's first action begins its activation, and ends that of the marker before it.
    """

    cost: ClassVar[int] = 1  # This is in action points.
    card: ClassVar[Card | None] = None  # The action plays this card.
    is_advance: ClassVar[bool] = False  # A zombie that sees a human must begin with such an action.

    @classmethod
    def why_not_at_all(cls, state: State, piece: M) -> str | None:
        if reason := why_not_action_phase(state, Side.HUMANS if isinstance(piece, Human) else Side.ZOMBIES):
            return reason
        if cls.card and (reason := why_no_card(state, cls.card)):
            return reason
        if reason := cls._why_inactive(state, piece):
            return reason
        left, cost = rules.points_left(state, piece), cls.cost_for(piece)
        too_few_points = f"That takes {cost} action points." if left else f"{piece} has no action point left."
        return cls.why_not_piece(state, piece) or (too_few_points if left < cost else None)

    @classmethod
    def cost_for(cls, piece: M) -> int:
        """Return how many action points this action costs a marker."""
        return cls.cost

    @classmethod
    def _why_inactive(cls, state: State, piece: M) -> str | None:
        """Say why a marker can neither begin nor continue an activation, or return None if it can."""
        if isinstance(piece, Human) and piece.is_dying:
            return f"The {piece} is wounded twice, and cannot act."
        if piece.activated:
            return None if state.active == piece.name else f"{piece} is finished for this turn."
        if not isinstance(piece, Zombie):
            return None
        if not rules.activations_left(state):
            return f"Only {state.allowance} zombies may act in this turn."
        # Zombies that see a human act before all others, and each must begin by stepping forward.
        if human := rules.visible_prey(state, piece):
            return None if cls.is_advance else f"{piece} sees the {human}, and must advance first."
        return rules.why_must_advance(state)  # This zombie sees nobody, so it waits for any that does.

    def warning(self, state: State) -> str | None:
        piece = self.piece(state)
        starts_in_goo = isinstance(piece, Human) and not piece.activated and state.is_goo(piece.at)
        return "Being activated in the goo is a wound." if starts_in_goo else super().warning(state)

    def perform(self, referee: Referee[State]) -> None:
        """Activate the marker if it has yet to act, then play any card, spend the points and apply the effect."""
        piece = self.piece(referee.state)
        if not piece.activated:
            piece.activated, referee.state.active = True, piece.name
            rules.touch_goo(referee, piece)
        if isinstance(piece, Human) and piece.is_dying:  # The goo has just given them a fatal wound.
            return
        if self.card:
            play_card(referee, self.card, piece)
        piece.spent += self.cost_for(piece)
        self.effect(referee, piece)


@frozen
class EnemyAction(MarkerAction[M]):
    """An action that is aimed at a marker of the other side."""

    target: str

    @classmethod
    def candidates(cls, state: State, piece: M) -> Iterable[Self]:
        others = state.zombies.values() if isinstance(piece, Human) else state.humans.values()
        return (cls(piece.name, other.name) for other in others if other.at.touches(piece.at))

    def why_not_target(self, state: State, piece: M) -> str | None:
        other = state.piece(self.target)
        if other is None:
            return absent(self.target)
        if isinstance(other, type(piece)):
            return f"{other} is on the same side."
        human, zombie = (piece, other) if isinstance(piece, Human) else (other, piece)
        assert isinstance(human, Human)
        assert isinstance(zombie, Zombie)
        return self.why_not_pair(state, human, zombie)

    def why_not_pair(self, state: State, human: Human, zombie: Zombie) -> str | None:
        """Say why the action cannot take place between this human and this zombie, or return None if it can."""
        return None if zombie.is_adjacent_to(human.at) else f"{zombie} is not next to the {human}."

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)
