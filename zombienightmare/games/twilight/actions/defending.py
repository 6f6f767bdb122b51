"""What can be done about a miss, or a wound."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.rules.checks import Check, at_least
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.twilight.actions.base import Act
from zombienightmare.games.twilight.charts import MAYOR, SKILL, WATCHERS, Breed, Gear, Skill
from zombienightmare.games.twilight.rules import carrying, combat, harm
from zombienightmare.games.twilight.state import Ask, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.kit.actions import Preview

SHIELDS = (Gear.FIRST_AID, Gear.SKATEBOARD)


def has_missed(state: State, human: Human) -> bool:
    return human is state.player and state.bout.missed


def is_only_noise(state: State, human: Human) -> bool:
    """A miss at an alarm costs a victory point, and no life."""
    foe = state.zombies.get(state.bout.foe) if has_missed(state, human) else None
    return foe is not None and foe.breed is Breed.ALARM


@frozen
class Spend(Act):
    verb, label, key = "spend", "Make it a hit", "b"
    asks = (Ask.WOUND, Ask.MISS)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        bout = state.bout
        if not (has_missed(state, piece) and bout.short):
            return "There is no roll to improve."
        spare = combat.spare(state, piece)
        if (
            not spare
            and bout.weapon
            and bout.weapon is not Gear.CHAINSAW
            and not combat.is_gun(piece, bout.weapon)
        ):
            return "Bullets are no help with a hand weapon."
        return f"That takes {cls.price(state)}, and {spare} can be spared." if spare < bout.short else None

    @classmethod
    def price(cls, state: State) -> str:
        return counted(state.bout.short, "charge" if state.bout.weapon is Gear.CHAINSAW else "bullet")

    def preview(self, state: State) -> Preview:
        left = combat.ammunition(state.player, state.bout.weapon)
        return Preview(self.price(state), [f"{self.price(state)}, of {left} to hand"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        bout = referee.state.bout
        referee.tell(f"{piece} spends {self.price(referee.state)}.", Tone.QUIET, piece.at, actor=piece.name)
        combat.expend(piece, bout.weapon, bout.short)
        combat.make_good(referee, piece)


@frozen
class Suffer(Act):
    verb, label, key = "suffer", "Take it", "t"
    asks = (Ask.WOUND, Ask.MISS)

    def preview(self, state: State) -> Preview:
        human = self.piece(state)
        if not human.wounds:
            return Preview("no cost")
        return Preview("1 VP" if is_only_noise(state, human) else "1 life" if human.lives > 1 else "death")

    def effect(self, referee: Referee[State], piece: Human) -> None:
        if piece.wounds:
            harm.suffer(referee, piece)
        else:
            harm.settle_miss(referee.state, piece)


@frozen
class Dodge(Act):
    verb, label, key = "dodge", "Dodge", "d"
    asks = (Ask.WOUND,)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if Skill.DODGE not in piece.skills:
            return f"{piece} has not learnt to Dodge."
        if not has_missed(state, piece) or is_only_noise(state, piece):
            return "Only a foe's blow can be dodged."
        return "One dodge a fight is the limit." if state.bout.dodged else None

    def check(self, state: State, piece: Human) -> Check:
        return at_least(SKILL, 4)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state = referee.state
        state.bout.dodged, state.bout.short = True, 0
        if referee.attempt(
            self.check(state, piece), piece.at, f"{piece} dodges.", f"{piece} is too slow.", actor=piece.name
        ):
            harm.settle_miss(state, piece)


@frozen
class Shield(Act):
    """With no item named, the ally takes the wound."""

    item: Gear | None = None

    verb, label, key = "shield", "Block it", "s"
    asks = (Ask.WOUND,)
    without = "Ally"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return "An alarm wounds nobody." if is_only_noise(state, piece) else None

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
        return Preview(
            notes=[sentence(f"{ally} has {carrying.lives(ally.lives)}, each worth 2 VP if rescued")]
        )

    def danger(self, state: State, piece: Human) -> str | None:
        ally = piece.ally
        return sentence(f"{ally} will die.") if ally and not self.item and ally.lives == 1 else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        foe, ally = harm.settle_miss(referee.state, piece), piece.ally
        if self.item or not ally:
            assert self.item
            carrying.use_up(piece, self.item)
            referee.tell(
                f"{piece}'s {self.item.label} stops the wound.", Tone.GOOD, piece.at, target=piece.name
            )
            return
        ally.lives -= 1
        referee.tell(
            sentence(f"{ally} takes the wound for {piece}."),
            Tone.BAD,
            piece.at,
            kind=EventKind.WOUND,
            actor=foe.name if foe else None,
        )
        if not ally.lives:
            piece.ally = None
            harm.lose_ally(referee, ally, piece)
        elif ally.number == MAYOR and foe and foe.breed in WATCHERS:
            harm.arrest(referee, piece)
