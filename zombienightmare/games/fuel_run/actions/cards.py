"""The special cards. Some are given to a marker, as part of its activation, and some to the game."""

from collections.abc import Iterable
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.rules.events import Tone
from zombienightmare.games.fuel_run.actions import fighting
from zombienightmare.games.fuel_run.actions.base import Act, Against, play_card, why_no_card, why_not_acting
from zombienightmare.games.fuel_run.state import DECKS, Card, Human, State, Table, Zombie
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

    def effect(self, table: Table, piece: Human) -> None:
        piece.bonus += 2


class Frenzy(Act[Zombie]):
    verb, key, label = "frenzy", "F", "Card: Frenzy"
    performer, card, cost = Zombie, Card.FRENZY, 0

    def effect(self, table: Table, piece: Zombie) -> None:
        piece.bonus += 1


class Grab(Against[Zombie]):
    verb, key, label = "grab", "G", "Card: Grab"
    performer, card, cost = Zombie, Card.GRAB, 0
    no_target = "No human is adjacent."

    def effect(self, table: Table, piece: Zombie) -> None:
        human = table.state.humans[self.target]
        human.grabbed_by = piece.name
        table.tell(f"{piece} grabs the {human}.", Tone.BAD, human.at)


class SideCard(Decision[State]):
    """Silence and Scent need do no more than lie on the table as the card played."""

    card: ClassVar[Card]

    def refusal(self, state: State) -> str | None:
        side = Side.HUMANS if self.card in DECKS[Side.HUMANS] else Side.ZOMBIES
        return why_not_acting(state, side) or why_no_card(state, self.card)

    def perform(self, table: Table) -> None:
        play_card(table, self.card)


@frozen
class Bandage(SideCard):
    target: str

    verb, key, label, card = "bandage", "B", "Card: Bandage", Card.BANDAGE

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, state.humans)

    def refusal(self, state: State) -> str | None:
        return super().refusal(state) or fighting.why_not_hurt(state, self.target)

    def perform(self, table: Table) -> None:
        super().perform(table)
        fighting.heal(table, self.target)


class Silence(SideCard):
    verb, key, label, card = "silence", "S", "Card: Silence", Card.SILENCE


class Dodge(SideCard):
    verb, key, label, card = "dodge", "D", "Card: Dodge", Card.DODGE

    def perform(self, table: Table) -> None:
        super().perform(table)
        table.state.dodging = True


class Swarm(SideCard):
    verb, key, label, card = "swarm", "W", "Card: Swarm", Card.SWARM

    def perform(self, table: Table) -> None:
        super().perform(table)
        table.state.allowance += 2


class Outbreak(SideCard):
    verb, key, label, card = "outbreak", "O", "Card: Outbreak", Card.OUTBREAK

    def perform(self, table: Table) -> None:
        super().perform(table)
        table.state.spawns += 1


class Scent(SideCard):
    verb, key, label, card = "scent", "S", "Card: Scent", Card.SCENT


SIDE_CARDS: tuple[type[SideCard], ...] = (Bandage, Silence, Dodge, Swarm, Outbreak, Scent)
