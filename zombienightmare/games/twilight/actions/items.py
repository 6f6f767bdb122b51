"""The actions that take, drop and use items, and that recruit and rescue allies."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions.base import HumanAction
from zombienightmare.games.twilight.charts import CHIEF, HAND_SIZE, Card, Gear, Skill
from zombienightmare.games.twilight.rules import carrying, goals, walking
from zombienightmare.games.twilight.state import Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Ally, Human, Item, Source
from zombienightmare.kit.actions import Preview

NO_DUPLICATES = "Nobody has two of one card in play."
REWARDS = (Gear.SHOTGUN, Gear.PISTOL)  # The Chief's rescuer chooses one of these.


def _kinds(items: Iterable[Item]) -> list[Gear]:
    return list(dict.fromkeys(item.kind for item in items))


def why_not_healable(human: Human) -> str | None:
    return f"{human} can have no more lives." if human.lives >= human.most_lives else None


@frozen
class Take(HumanAction):
    """Pick up an item from the human's square."""

    item: Gear

    verb, label, key, shortcut = "take", "Take", "g", "g"
    no_target = "There is nothing here to take."

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the menu lists this action, which it does if any item lies on the human's square."""
        return piece.at in state.floor

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if piece.at not in state.floor:
            return cls.no_target
        if piece.fumbled:  # A rival's card has made them drop something on this square.
            return "What was fumbled lies there until the next turn, or another pass."
        if state.is_contested(piece):
            return "Not with a foe on the square."
        if piece.free_slots <= 0:
            return f"{piece} can carry {piece.most_items} items: one more than their lives."
        return None

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, kind) for kind in _kinds(state.floor.get(piece.at, ())))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.item not in _kinds(state.floor[piece.at]):
            return f"There is no {self.item.label} here."
        return None if self.takeable_items(state, piece) else NO_DUPLICATES

    def takeable_items(self, state: State, human: Human) -> list[Item]:
        """Return the items of the chosen kind that the human may take.

        An item that began as a card may not be taken by someone who already has such an item from a card.
        """
        items = (item for item in state.floor[human.at] if item.kind is self.item)
        return [item for item in items if not (item.source is Source.CARD and human.has_in_play(item.kind))]

    def effect(self, referee: Referee[State], piece: Human) -> None:
        """Move the item of the chosen kind that has the most charges from the ground to the human."""
        pile = referee.state.floor[piece.at]
        item = max(self.takeable_items(referee.state, piece), key=lambda item: item.charges)
        pile.remove(item)
        if not pile:
            del referee.state.floor[piece.at]
        carrying.receive(referee, piece, item, "picks up")


@frozen
class Drop(HumanAction):
    """Lay an item on the human's square."""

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
        """Drop the human's item of the chosen kind that has the fewest charges."""
        item = min((item for item in piece.items if item.kind is self.item), key=lambda item: item.charges)
        carrying.drop(referee.state, piece, item)
        referee.tell(f"{piece} drops the {item}.", actor=piece)


@frozen
class Stow(HumanAction):
    """Take a chainsaw with no fuel back into the hand, as a card."""

    verb, label = "stow", "Take the chainsaw back in hand"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if not (saw := piece.item(Gear.CHAINSAW)) or saw.charges:
            return "Only a chainsaw with no fuel goes back into the hand."
        return f"A hand holds {HAND_SIZE} cards." if len(piece.hand) >= HAND_SIZE else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        carrying.use_up(piece, Gear.CHAINSAW)
        piece.hand.append(Card.DRY_CHAINSAW)
        referee.tell(f"{piece} keeps the chainsaw, to refuel at the Warehouse.", actor=piece)


@frozen
class Heal(HumanAction):
    """Gain one life from a medkit."""

    verb, label, key = "heal", "Use the medkit", "h"
    asks = (Ask.NOTHING, Ask.FIGHT, Ask.WOUND)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if not (kit := piece.item(Gear.MEDKIT)) or not kit.charges:
            return f"{piece} has no medkit."
        if piece.wounds and piece.lives > 1:  # Healing comes before a pending wound only to prevent a death.
            return "That can wait until the wound is taken."
        return why_not_healable(piece)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        kit = piece.item(Gear.MEDKIT)
        assert kit
        kit.charges -= 1
        if not kit.charges:
            piece.items.remove(kit)
        carrying.heal(referee, piece, 1, "from the medkit")


@frozen
class Treat(HumanAction):
    """Use the Medic skill in place of a move, to give a player one life for each kit that the Medic carries."""

    target: str

    verb, label, key = "treat", "Treat, in place of a move", "t"
    phases = (Phase.AIM, Phase.READY)

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the menu lists this action, which it does for any Medic, even one with no kit."""
        return Skill.MEDIC in piece.skills

    @classmethod
    def kits(cls, human: Human) -> int:
        """Count the first aid kits, and the medkits that are not empty, that a human carries."""
        medkits = sum(item.kind is Gear.MEDKIT and item.charges > 0 for item in human.items)
        return medkits + sum(item.kind is Gear.FIRST_AID for item in human.items)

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
        return why_not_healable(patient)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        carrying.heal(referee, referee.state.humans[self.target], self.kits(piece), "from a Medic's care")
        if referee.state.phase is Phase.AIM:  # The turn's cards have yet to be drawn.
            turn.draw(referee)
        walking.stop(referee.state, piece)


@frozen
class Recruit(HumanAction):
    """Take along an ally who waits on the human's square, and leave any present ally there."""

    verb, label, key, shortcut = "recruit", "Take the ally along", "a", "g"

    @classmethod
    def ally(cls, state: State, human: Human) -> Ally | None:
        """Return the ally who has waited longest on a human's square, if any. Repeated swaps thus reach every ally."""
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
        piece.ally = ally
        ally.at = None  # An ally has a square only while waiting.
        referee.tell(f"{piece} takes {ally} along.", Tone.GOOD, actor=piece)


@frozen
class Rescue(HumanAction):
    """Bring the human's ally to safety, for victory points and any reward."""

    reward: Gear | None = None

    verb, label, key = "rescue", "See the ally to safety", "u"

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the menu lists this action, which it does whenever the human leads an ally."""
        return piece.ally is not None

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return goals.why_no_rescue(state, piece)

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        rewards: Iterable[Gear | None] = REWARDS if piece.is_with(CHIEF) else [None]  # None is no choice.
        return (cls(piece.name, reward) for reward in rewards)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self in self.candidates(state, piece):
            return None
        return "The Chief, and only he, offers a choice: a pistol or a shotgun."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        goals.rescue(referee, piece, self.reward)
