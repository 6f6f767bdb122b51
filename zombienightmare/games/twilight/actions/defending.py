"""The actions that answer a miss or a wound.

A missed attack waits in `state.bout`, whose `short` is how many more points the roll needed. Its player may still
add those points. If they do not, a miss at close quarters wounds them.
"""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.rules.checks import Check, at_least
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import sentence
from zombienightmare.games.twilight.actions.base import HumanAction
from zombienightmare.games.twilight.charts import GUARDS_AND_DOGS, MAYOR, SKILL, Breed, Gear, Skill
from zombienightmare.games.twilight.rules import carrying, combat, harm
from zombienightmare.games.twilight.state import Ask, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.kit.actions import Preview

SHIELDS = (Gear.FIRST_AID, Gear.SKATEBOARD)


def has_missed(state: State, human: Human) -> bool:
    """Return whether a human is the active player, and has yet to answer an attack of theirs that missed."""
    return human is state.player and state.bout.missed


def has_missed_alarm(state: State, human: Human) -> bool:
    """Return whether a human's pending miss was at an alarm, which costs a victory point and no life."""
    foe = state.zombies.get(state.bout.foe) if has_missed(state, human) else None
    return foe is not None and foe.breed is Breed.ALARM


@frozen
class Spend(HumanAction):
    """Spend bullets or fuel to turn a miss into a hit."""

    verb, label, key = "spend", "Make it a hit", "b"
    asks = (Ask.WOUND, Ask.MISS)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        """Say why the miss cannot become a hit. Each point that the roll was short takes one bullet or charge."""
        bout = state.bout
        if not (has_missed(state, piece) and bout.short):
            return "There is no roll to improve."
        spare = combat.spare_ammunition(state, piece)
        is_hand_weapon = bout.weapon not in (None, Gear.CHAINSAW) and not combat.is_gun(piece, bout.weapon)
        if is_hand_weapon and not spare:  # It holds no ammunition, and loose bullets do not count.
            return "Bullets are no help with a hand weapon."
        return f"That takes {cls.price(state)}, and {spare} can be spared." if spare < bout.short else None

    @classmethod
    def price(cls, state: State) -> str:
        """Say what turning the pending miss into a hit would cost, as in `2 bullets`."""
        return combat.ammunition_text(state.bout.weapon, state.bout.short)

    def preview(self, state: State) -> Preview:
        left = combat.ammunition(state.player, state.bout.weapon)
        return Preview(self.price(state), [f"{self.price(state)}, of {left} to hand"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        bout = referee.state.bout
        referee.tell(f"{piece} spends {self.price(referee.state)}.", Tone.QUIET, actor=piece)
        combat.expend(piece, bout.weapon, bout.short)
        combat.turn_miss_into_hit(referee, piece)


@frozen
class Suffer(HumanAction):
    """Accept a miss, and any wound that comes with it."""

    verb, label, key = "suffer", "Take it", "t"
    asks = (Ask.WOUND, Ask.MISS)

    def preview(self, state: State) -> Preview:
        human = self.piece(state)
        if not human.wounds:  # The miss was at a distance.
            return Preview("no cost")
        if has_missed_alarm(state, human):
            return Preview("1 VP")
        return Preview("1 life" if human.lives > 1 else "death")

    def effect(self, referee: Referee[State], piece: Human) -> None:
        if piece.wounds:
            harm.suffer(referee, piece)
        else:
            harm.settle_miss(referee.state, piece)


@frozen
class Dodge(HumanAction):
    """Roll to avoid a wound in a fight, with the Dodge skill."""

    verb, label, key = "dodge", "Dodge", "d"
    asks = (Ask.WOUND,)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if Skill.DODGE not in piece.skills:
            return f"{piece} has not learnt to Dodge."
        if not has_missed(state, piece) or has_missed_alarm(state, piece):
            return "Only a foe's blow can be dodged."
        return "One dodge a fight is the limit." if state.bout.dodged else None

    def check(self, state: State, piece: Human) -> Check:
        return at_least(SKILL, 4)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state = referee.state
        state.bout.dodged = True
        state.bout.short = 0  # After a dodge, bullets can no longer make it a hit.
        needed = self.check(state, piece)
        if referee.attempt(needed, f"{piece} dodges.", f"{piece} is too slow.", actor=piece):
            harm.settle_miss(state, piece)


@frozen
class Shield(HumanAction):
    """Stop a wound with an item. If no item is named, the human's ally takes the wound."""

    item: Gear | None = None

    verb, label, key = "shield", "Block it", "s"
    asks = (Ask.WOUND,)
    without = "Ally"  # This is the menu's label for naming no item.

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return "An alarm wounds nobody." if has_missed_alarm(state, piece) else None

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, gear) for gear in (*SHIELDS, None))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if not self.item:
            return None if piece.ally else f"{piece} has no ally."
        if self.item not in SHIELDS:
            return "Only first aid, a skateboard or an ally stops a wound."
        return None if piece.item(self.item) else f"{piece} has no {self.item.label}."

    def preview(self, state: State) -> Preview:
        ally = self.piece(state).ally
        if self.item or not ally:
            return Preview(notes=["It is used up"])
        note = f"{ally} has {carrying.lives_text(ally.lives)}, each worth 2 VP if rescued"
        return Preview(notes=[sentence(note)])

    def danger(self, state: State, piece: Human) -> str | None:
        ally = piece.ally
        return sentence(f"{ally} will die.") if ally and not self.item and ally.lives == 1 else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        """Cancel the wound, at the cost of the item or of one of the ally's lives."""
        foe = harm.settle_miss(referee.state, piece)  # This cancels the wound, and returns any foe missed.
        ally = piece.ally
        if self.item:
            carrying.use_up(piece, self.item)
            referee.tell(f"{piece}'s {self.item.label} stops the wound.", Tone.GOOD, target=piece)
            return
        assert ally
        ally.lives -= 1
        text = sentence(f"{ally} takes the wound for {piece}.")
        referee.tell(text, Tone.BAD, piece.at, kind=EventKind.WOUND, actor=foe)
        referee.flash("blow", [piece.at])
        if not ally.lives:
            piece.ally = None
            harm.lose_ally(referee, ally, piece)
        elif ally.number == MAYOR and foe and foe.breed in GUARDS_AND_DOGS:
            harm.arrest(referee, piece)  # Once security has hurt the Mayor, she has her escort arrested.
