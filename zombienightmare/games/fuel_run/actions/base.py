"""Activation: the first order that a marker is given begins its own, and ends the one before."""

from collections.abc import Iterable
from typing import ClassVar, Self, TypeVar

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.charts import Card
from zombienightmare.games.fuel_run.state import Human, Phase, State, Zombie
from zombienightmare.kit.actions import PieceAction, absent, whereabouts
from zombienightmare.kit.board import Side

M = TypeVar("M", bound=Human | Zombie)

ACTING = {Side.HUMANS: Phase.HUMANS, Side.ZOMBIES: Phase.MOVEMENT}


def why_not_acting(state: State, side: Side) -> str | None:
    if state.phase is ACTING[side]:
        return None
    return (
        "A choice must be made first." if state.phase.side is side else f"It is the {state.phase.side}' turn."
    )


def why_no_card(state: State, card: Card) -> str | None:
    """Ask only once it is known to be that side's turn, or the answer would give their hand away."""
    if card not in state.hand(state.phase.side):
        return f"{card.capitalize()} is not in your hand."
    return "Only one card may be played in a turn." if state.played else None


def play_card(referee: Referee[State], card: Card, piece: Human | Zombie | None = None) -> None:
    state, referee.revealed = referee.state, True
    state.hand(state.phase.side).remove(card)
    state.played = card
    at, actor = (piece.at, piece.name) if piece else (None, None)
    referee.tell(f"The {state.phase.side} play {card.capitalize()}.", at=at, actor=actor)


class Act(PieceAction[State, M]):
    cost: ClassVar[int] = 1
    card: ClassVar[Card | None] = None
    advances: ClassVar[bool] = False

    @classmethod
    def why_not_at_all(cls, state: State, piece: M) -> str | None:
        if reason := why_not_acting(state, Side.HUMANS if isinstance(piece, Human) else Side.ZOMBIES):
            return reason
        if reason := (cls.card and why_no_card(state, cls.card)) or cls._why_inactive(state, piece):
            return reason
        left, price = rules.points_left(state, piece), cls.price(piece)
        short = f"That takes {price} action points." if left else f"{piece} has no action point left."
        return cls.why_not_piece(state, piece) or (short if left < price else None)

    @classmethod
    def price(cls, piece: M) -> int:
        return cls.cost

    @classmethod
    def _why_inactive(cls, state: State, piece: M) -> str | None:
        if isinstance(piece, Human) and piece.doomed:
            return f"The {piece} is wounded twice, and cannot act."
        if piece.activated:
            return None if state.active == piece.name else f"{piece} is finished for this turn."
        if not isinstance(piece, Zombie):
            return None
        if not rules.activations_left(state):
            return f"Only {state.allowance} zombies may act in this turn."
        if human := rules.quarry(state, piece):
            return None if cls.advances else f"{piece} sees the {human}, and must advance first."
        return rules.why_others_first(state)

    def warning(self, state: State) -> str | None:
        piece = self.piece(state)
        burnt = isinstance(piece, Human) and not piece.activated and state.is_goo(piece.at)
        return "Being activated in the goo is a wound." if burnt else super().warning(state)

    def perform(self, referee: Referee[State]) -> None:
        piece = self.piece(referee.state)
        if not piece.activated:
            piece.activated, referee.state.active = True, piece.name
            rules.touch_goo(referee, piece)
        if isinstance(piece, Human) and piece.doomed:
            return
        if self.card:
            play_card(referee, self.card, piece)
        piece.spent += self.price(piece)
        self.effect(referee, piece)


@frozen
class Against(Act[M]):
    """An order aimed at one of the other side."""

    target: str

    @classmethod
    def candidates(cls, state: State, piece: M) -> Iterable[Self]:
        others = state.zombies.values() if isinstance(piece, Human) else state.humans.values()
        return (cls(piece.name, other.name) for other in others if other.at.touches(piece.at))

    def why_not_target(self, state: State, piece: M) -> str | None:
        other = state.piece(self.target)
        if other is None or isinstance(other, type(piece)):
            return f"{other} is on the same side." if other else absent(self.target)
        human, zombie = (piece, other) if isinstance(piece, Human) else (other, piece)
        assert isinstance(human, Human)
        assert isinstance(zombie, Zombie)
        return self.between(state, human, zombie)

    def between(self, state: State, human: Human, zombie: Zombie) -> str | None:
        return None if zombie.is_beside(human.at) else f"{zombie} is not next to the {human}."

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)
