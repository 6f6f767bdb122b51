"""Items and allies: taking, leaving, and healing."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions.base import Act
from zombienightmare.games.twilight.charts import CHIEF, HAND, Card, Gear, Skill
from zombienightmare.games.twilight.rules import carrying, goals, walking
from zombienightmare.games.twilight.state import Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Ally, Human, Item, Source
from zombienightmare.kit.actions import Preview

NO_DUPLICATES = "Nobody has two of one card in play."
REWARDS = (Gear.SHOTGUN, Gear.PISTOL)  # for rescuing the Chief


def _kinds(items: Iterable[Item]) -> list[Gear]:
    return list(dict.fromkeys(item.kind for item in items))


def why_unhurt(human: Human) -> str | None:
    return f"{human} can have no more lives." if human.lives >= human.most_lives else None


@frozen
class Take(Act):
    item: Gear

    verb, label, key, shortcut = "take", "Take", "g", "g"
    no_target = "There is nothing here to take."

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        return piece.at in state.floor

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if piece.at not in state.floor:
            return cls.no_target
        if piece.fumbled:
            return "What was fumbled lies there until the next turn, or another pass."
        if state.is_contested(piece):
            return "Not with a foe on the square."
        return (
            None
            if piece.room > 0
            else f"{piece} can carry {piece.lives + 1} items: one more than their lives."
        )

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, kind) for kind in _kinds(state.floor.get(piece.at, ())))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.item not in _kinds(state.floor[piece.at]):
            return f"There is no {self.item.label} here."
        return None if self.allowed(state, piece) else NO_DUPLICATES

    def allowed(self, state: State, human: Human) -> list[Item]:
        items = (item for item in state.floor[human.at] if item.kind is self.item)
        return [it for it in items if not (it.source is Source.CARD and human.has_in_play(it.kind))]

    def effect(self, referee: Referee[State], piece: Human) -> None:
        pile = referee.state.floor[piece.at]
        pile.remove(item := max(self.allowed(referee.state, piece), key=lambda it: it.charges))
        if not pile:
            del referee.state.floor[piece.at]
        carrying.receive(referee, piece, item, "picks up")


@frozen
class Drop(Act):
    item: Gear

    verb, label, key = "drop", "Drop", "x"
    asks = (Ask.DROP, Ask.NOTHING)
    no_target = "There is nothing to drop."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, kind) for kind in _kinds(piece.items))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return None if piece.item(self.item) else f"{piece} has no {self.item.label}."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        item = min((it for it in piece.items if it.kind is self.item), key=lambda it: it.charges)
        carrying.drop(referee.state, piece, item)
        referee.tell(f"{piece} drops the {item}.", at=piece.at, actor=piece.name)


@frozen
class Stow(Act):
    verb, label = "stow", "Take the chainsaw back in hand"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if not (saw := piece.item(Gear.CHAINSAW)) or saw.charges:
            return "Only a chainsaw with no fuel goes back into the hand."
        return f"A hand holds {HAND} cards." if len(piece.hand) >= HAND else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        carrying.use_up(piece, Gear.CHAINSAW)
        piece.hand.append(Card.DRY_CHAINSAW)
        referee.tell(
            f"{piece} keeps the chainsaw, to refuel at the Warehouse.", at=piece.at, actor=piece.name
        )


@frozen
class Heal(Act):
    verb, label, key = "heal", "Use the medkit", "h"
    asks = (Ask.NOTHING, Ask.FIGHT, Ask.WOUND)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if not (kit := piece.item(Gear.MEDKIT)) or not kit.charges:
            return f"{piece} has no medkit."
        return (
            "That can wait until the wound is taken."
            if piece.wounds and piece.lives > 1
            else why_unhurt(piece)
        )

    def effect(self, referee: Referee[State], piece: Human) -> None:
        kit = piece.item(Gear.MEDKIT)
        assert kit
        kit.charges -= 1
        if not kit.charges:
            piece.items.remove(kit)
        carrying.heal(referee, piece, 1, "from the medkit")


@frozen
class Treat(Act):
    target: str

    verb, label, key = "treat", "Treat, in place of a move", "t"
    phases = (Phase.AIM, Phase.READY)

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        return Skill.MEDIC in piece.skills

    @classmethod
    def kits(cls, human: Human) -> int:
        return sum(
            it.kind is Gear.FIRST_AID or (it.kind is Gear.MEDKIT and it.charges > 0) for it in human.items
        )

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if Skill.MEDIC in piece.skills and cls.kits(piece) else "That takes a Medic with a kit."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, name) for name in state.humans)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        patient = state.humans.get(self.target)
        if not patient or patient.at.distance(piece.at) > 1 or not state.map.sees(piece.at, patient.at):
            return "The patient must be a player on this square or the next, with no wall between."
        return why_unhurt(patient)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        carrying.heal(referee, referee.state.humans[self.target], self.kits(piece), "from a Medic's care")
        if referee.state.phase is Phase.AIM:
            turn.draw(referee)
        walking.stop(referee.state, piece)


@frozen
class Recruit(Act):
    verb, label, key, shortcut = "recruit", "Take the ally along", "a", "g"

    @classmethod
    def ally(cls, state: State, human: Human) -> Ally | None:
        """Whoever has waited longest, so that doing it again goes through them all."""
        return next((ally for ally in state.waiting if ally.at == human.at), None)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if cls.ally(state, piece) else "No ally is waiting here."

    def preview(self, state: State) -> Preview:
        human = self.piece(state)
        return Preview(str(self.ally(state, human)), [f"That leaves {human.ally} here"] if human.ally else [])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        ally = self.ally(referee.state, piece)
        assert ally
        referee.state.waiting.remove(ally)
        carrying.leave_ally(referee, piece)
        piece.ally, ally.at = ally, None
        referee.tell(f"{piece} takes {ally} along.", Tone.GOOD, piece.at, actor=piece.name)


@frozen
class Rescue(Act):
    reward: Gear | None = None

    verb, label, key = "rescue", "See the ally to safety", "u"

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        return piece.ally is not None

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return goals.why_no_rescue(state, piece)

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, gun) for gun in (REWARDS if piece.is_with(CHIEF) else [None]))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self in self.candidates(state, piece):
            return None
        return "The Chief, and only he, offers a choice: a pistol or a shotgun."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        goals.rescue(referee, piece, self.reward)
