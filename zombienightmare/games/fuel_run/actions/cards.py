"""The special cards. Some are given to a marker, as part of its activation, and some to the game."""

from collections.abc import Iterable
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fuel_run.actions import fighting
from zombienightmare.games.fuel_run.actions.base import Act, Against, play_card, why_no_card, why_not_acting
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
    verb, key, label = "courage", "C", "Card: Courage"
    card, cost, deed = Card.COURAGE, 0, "throws down"


class Adrenaline(Act[Human]):
    verb, key, label = "adrenaline", "A", "Card: Adrenaline"
    performer, card, cost = Human, Card.ADRENALINE, 0

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.bonus += 2


class Frenzy(Act[Zombie]):
    verb, key, label = "frenzy", "F", "Card: Frenzy"
    performer, card, cost = Zombie, Card.FRENZY, 0

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        piece.bonus += 1


class Grab(Against[Zombie]):
    verb, key, label = "grab", "G", "Card: Grab"
    performer, card, cost = Zombie, Card.GRAB, 0
    no_target = "No human is adjacent."

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        human = referee.state.humans[self.target]
        human.grabbed_by = piece.name
        referee.tell(
            f"{piece} grabs the {human}.",
            Tone.BAD,
            human.at,
            kind=EventKind.WOUND,
            actor=piece.name,
            target=human.name,
        )


class SideCard(Decision[State]):
    """Silence and Scent need do no more than lie on the table as the card played."""

    card: ClassVar[Card]

    def why_not(self, state: State) -> str | None:
        side = Side.HUMANS if self.card in DECKS[Side.HUMANS] else Side.ZOMBIES
        return why_not_acting(state, side) or why_no_card(state, self.card)

    def perform(self, referee: Referee[State]) -> None:
        play_card(referee, self.card)


@frozen
class Bandage(SideCard):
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
    verb, key, label, card = "silence", "S", "Card: Silence", Card.SILENCE


class Dodge(SideCard):
    verb, key, label, card = "dodge", "D", "Card: Dodge", Card.DODGE

    def perform(self, referee: Referee[State]) -> None:
        super().perform(referee)
        referee.state.dodging = True


class Swarm(SideCard):
    verb, key, label, card = "swarm", "W", "Card: Swarm", Card.SWARM

    def perform(self, referee: Referee[State]) -> None:
        super().perform(referee)
        referee.state.allowance += 2


class Outbreak(SideCard):
    verb, key, label, card = "outbreak", "O", "Card: Outbreak", Card.OUTBREAK

    def perform(self, referee: Referee[State]) -> None:
        super().perform(referee)
        referee.state.spawns += 1


class Scent(SideCard):
    verb, key, label, card = "scent", "S", "Card: Scent", Card.SCENT


SIDE_CARDS: tuple[type[SideCard], ...] = (Bandage, Silence, Dodge, Swarm, Outbreak, Scent)
