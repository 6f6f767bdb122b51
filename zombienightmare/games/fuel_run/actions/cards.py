"""Fuel Run's special cards. Some are part of a marker's activation, and the rest are played by a whole side."""

from collections.abc import Iterable
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import sentence
from zombienightmare.games.fuel_run.actions import fighting
from zombienightmare.games.fuel_run.actions.base import (
    EnemyAction,
    MarkerAction,
    play_card,
    why_no_card,
    why_not_action_phase,
)
from zombienightmare.games.fuel_run.charts import DECKS, Card
from zombienightmare.games.fuel_run.state import Human, State, Zombie
from zombienightmare.kit.actions import Decision
from zombienightmare.kit.board import Side

EFFECTS = {
    Card.COURAGE: "kill an adjacent zombie that faces away",
    Card.ADRENALINE: "2 more AP for one human",
    Card.BANDAGE: "heal one wound, anywhere",
    Card.SILENCE: "only two zombies act; shots now add no spawn",
    Card.DODGE: "the next bite this round misses",
    Card.FRENZY: "1 more AP for one zombie",
    Card.SWARM: "two more zombies may act",
    Card.OUTBREAK: "one more zombie spawns",
    Card.SCENT: "zombies turn as often as they like",
    Card.GRAB: "an adjacent human cannot move",
}


class Courage(fighting.Ambush):
    """A human plays Courage to eliminate an adjacent zombie that is not facing them."""

    verb, key, label = "courage", "C", "Card: Courage"
    card, cost, kill_phrase = Card.COURAGE, 0, "throws down"


class Adrenaline(MarkerAction[Human]):
    """A human plays Adrenaline to gain two action points."""

    verb, key, label = "adrenaline", "A", "Card: Adrenaline"
    performer, card, cost = Human, Card.ADRENALINE, 0

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.bonus += 2


class Frenzy(MarkerAction[Zombie]):
    """A zombie plays Frenzy to gain one action point."""

    verb, key, label = "frenzy", "F", "Card: Frenzy"
    performer, card, cost = Zombie, Card.FRENZY, 0

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        piece.bonus += 1


class Grab(EnemyAction[Zombie]):
    """A zombie plays Grab to keep an adjacent human from moving in the humans' next turn."""

    verb, key, label = "grab", "G", "Card: Grab"
    performer, card, cost = Zombie, Card.GRAB, 0
    no_target = "No human is adjacent."

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        human = referee.state.humans[self.target]
        human.grabbed_by = piece.name
        referee.tell(
            sentence(f"{piece.noun} grabs the {human}."),
            Tone.BAD,
            kind=EventKind.SEIZURE,
            actor=piece,
            target=human,
        )


class SideCard(Decision[State]):
    """A card that a whole side plays, without activating a marker.

    Silence and Scent add no effect here, because the rules look for them in `State.played`.
    """

    card: ClassVar[Card]

    def why_not(self, state: State) -> str | None:
        side = Side.HUMANS if self.card in DECKS[Side.HUMANS] else Side.ZOMBIES
        return why_not_action_phase(state, side) or why_no_card(state, self.card)

    def perform(self, referee: Referee[State]) -> None:
        play_card(referee, self.card)


@frozen
class Bandage(SideCard):
    """The humans play Bandage to heal one wound of anyone on the board."""

    target: str

    verb, key, label, card = "bandage", "B", "Card: Bandage", Card.BANDAGE

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, state.humans)

    def why_not(self, state: State) -> str | None:
        return super().why_not(state) or fighting.why_not_hurt(state, self.target)

    def perform(self, referee: Referee[State]) -> None:
        super().perform(referee)
        fighting.heal(referee, self.target)


class Silence(SideCard):
    """The humans play Silence so that only two zombies act, and later shots add no spawn."""

    verb, key, label, card = "silence", "S", "Card: Silence", Card.SILENCE


class Dodge(SideCard):
    """The humans play Dodge so that the next bite in this round misses."""

    verb, key, label, card = "dodge", "D", "Card: Dodge", Card.DODGE

    def perform(self, referee: Referee[State]) -> None:
        super().perform(referee)
        referee.state.dodging = True


class Swarm(SideCard):
    """The zombies play Swarm so that two more of them may act."""

    verb, key, label, card = "swarm", "W", "Card: Swarm", Card.SWARM

    def perform(self, referee: Referee[State]) -> None:
        super().perform(referee)
        referee.state.allowance += 2


class Outbreak(SideCard):
    """The zombies play Outbreak so that one more of them spawns."""

    verb, key, label, card = "outbreak", "O", "Card: Outbreak", Card.OUTBREAK

    def perform(self, referee: Referee[State]) -> None:
        super().perform(referee)
        referee.state.spawns += 1


class Scent(SideCard):
    """The zombies play Scent so that each may turn as often as it likes in this turn."""

    verb, key, label, card = "scent", "S", "Card: Scent", Card.SCENT


SIDE_CARDS: tuple[type[SideCard], ...] = (Bandage, Silence, Dodge, Swarm, Outbreak, Scent)
