"""Safe House's attacks, which units make alone or together and which the odds table decides."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Roll, at_least
from zombienightmare.core.rules.dice import Die
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import SURE, Odds, counted, listed, percent, sentence
from zombienightmare.games.safe_house.actions.base import MainAction, why_no_enemy
from zombienightmare.games.safe_house.charts import AREA_RADIUS, DAMAGE, Kind, odds
from zombienightmare.games.safe_house.rules import harm, specials
from zombienightmare.games.safe_house.state import AnyUnit, State, Survivor, Zombie
from zombienightmare.kit.actions import Preview, absent, whereabouts

COMBAT = Die("attack")
MOST_HELPERS_LISTED_IN_FULL = 3


@frozen
class ColumnRoll(Roll):
    """A roll on one column of the odds table. It passes if it does any damage."""

    column: str

    def __str__(self) -> str:
        return f"rolled {self.natural} at {self.column}"


def _groups_to_offer(helpers: Sequence[AnyUnit]) -> Iterator[tuple[str, ...]]:
    """Yield the groups of helpers that could join an attack, as tuples of names, starting with the empty group.

    With many helpers there would be too many groups for a menu, so only the strongest of each size is yielded.
    """
    names = [unit.name for unit in sorted(helpers, key=lambda unit: -unit.attack_stats.attack)]
    for size in range(len(names) + 1):
        if len(names) <= MOST_HELPERS_LISTED_IN_FULL:
            yield from combinations(names, size)
        else:
            yield tuple(names[:size])


def _nouns(units: Sequence[AnyUnit]) -> str:
    """Name some units in the form `the Hunter and 2 commons`."""
    named = [unit.noun for unit in units if not _is_kind(unit, Kind.COMMON)]
    commons = len(units) - len(named)
    if commons > 1:  # Several commons are counted, but a single one is named like any other unit.
        return listed([*named, counted(commons, "common")])
    return listed([unit.noun for unit in units])


def _is_kind(unit: AnyUnit, kind: Kind) -> bool:
    return isinstance(unit, Zombie) and unit.kind is kind


def _is_doomed(victim: AnyUnit) -> bool:
    """Return whether an attack with no roll kills this victim, who must be knocked down or already hit by the Witch."""
    return not victim.health or (isinstance(victim, Survivor) and victim.mauled)


@frozen
class Attack(MainAction[AnyUnit]):
    """A unit attacks an enemy, and any helpers add their strength to improve the odds."""

    target: str
    helpers: tuple[str, ...] = ()

    verb, key, label = "attack", "f", "Attack"
    no_target = "No enemy is in range and in sight."
    shortcut, is_attack = "f", True
    prompts = (("helpers", "Who joins in?"),)

    @classmethod
    def why_not_now(cls, state: State, piece: AnyUnit) -> str | None:
        is_spent = piece.acted or piece.attacks >= piece.attack_stats.rounds
        return f"{piece} has no attack left this turn." if is_spent else None

    @classmethod
    def candidates(cls, state: State, piece: AnyUnit) -> Iterable[Self]:
        for enemy in state.enemies(piece):
            if state.map.in_range(piece.at, enemy.at, piece.attack_stats.range):
                able = [  # These are the other units that could join an attack on this enemy.
                    unit
                    for unit in state.movers()
                    if unit is not piece and not cls._why_cannot_join(state, unit, enemy.name)
                ]
                yield from (cls(piece.name, enemy.name, helpers) for helpers in _groups_to_offer(able))

    @classmethod
    def _why_cannot_join(cls, state: State, unit: AnyUnit, target: str) -> str | None:
        """Say why one unit cannot take part in an attack on the target, or return None if it can."""
        return cls.why_not_at_all(state, unit) or why_no_enemy(state, unit, target, unit.attack_stats.range)

    def attackers(self, state: State) -> list[AnyUnit]:
        return [unit for name in (self.who, *self.helpers) if (unit := state.piece(name))]

    def victim(self, state: State) -> AnyUnit:
        return state.zombies.get(self.target) or state.humans[self.target]

    def column(self, state: State) -> str | None:
        """Return the attack's column of the damage table, such as "2-1", or None if the odds are too low for any."""
        strength = sum(unit.attack_stats.attack for unit in self.attackers(state))
        return odds(strength, self.victim(state).stats.defence)

    def why_not_target(self, state: State, piece: AnyUnit) -> str | None:
        names = (self.who, *self.helpers)
        if len(set(names)) < len(names):
            return "A unit's rounds of fire are separate attacks: name each unit once."
        for name in names:
            unit = state.piece(name)
            if not unit:
                return absent(name)
            if reason := self._why_cannot_join(state, unit, self.target):
                return reason
        if any(_is_kind(unit, Kind.WITCH) for unit in self.attackers(state)):
            return "The Witch attacks alone." if self.helpers else None
        return None if self.column(state) else "The odds would be worse than 1-2: others must join in."

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)

    def preview(self, state: State) -> Preview:
        """Return the odds to show before the attack: its column, and the chances to hurt and to kill or knock down."""
        victim, column = self.victim(state), self.column(state)
        if not victim.health or not column:  # The victim is down or the Witch attacks, so there is no roll.
            return Preview(SURE, ["No roll: it kills" if _is_doomed(victim) else "No roll: it knocks down"])
        damage_by_roll = DAMAGE[column]
        hurt_chance = percent(sum(damage > 0 for damage in damage_by_roll) / len(damage_by_roll))
        fall_chance = percent(sum(damage >= victim.health for damage in damage_by_roll) / len(damage_by_roll))
        fall = f"{fall_chance} to {'kill' if isinstance(victim, Zombie) else 'knock down'}"
        chances = fall if hurt_chance == fall_chance else f"{hurt_chance} to hurt, {fall}"
        return Preview(Odds(f"{column} {hurt_chance}", hurt_chance.chance), [f"Odds {column}: {chances}"])

    def danger(self, state: State, piece: AnyUnit) -> str | None:
        victim = self.victim(state)
        if isinstance(victim, Zombie) and victim.asleep:
            return "If she survives, the Witch wakes."
        burst = harm.area(state, victim.at, AREA_RADIUS) if _is_kind(victim, Kind.BOOMER) else []
        splashed = [human for human in state.humans.values() if human.at in burst]
        return f"Its burst would stun {listed(splashed)}." if splashed else None

    def spend_attack(self, state: State) -> None:
        for unit in self.attackers(state):
            unit.attacks += 1

    def effect(self, referee: Referee[State], piece: AnyUnit) -> None:
        """Roll for damage if need be, and apply it. The Tank then throws its victim, or a surviving Witch wakes."""
        state = referee.state
        victim, attackers, column = self.victim(state), self.attackers(state), self.column(state)
        headline = sentence(f"{_nouns(attackers)} {'attack' if self.helpers else 'attacks'} {victim.noun}")
        tell = partial(referee.tell, at=victim.at, actor=piece.name, target=victim.name)
        animation = "bite" if isinstance(piece, Zombie) else "blow"
        if not victim.health or not column:  # The victim is down or the Witch attacks, so there is no roll.
            tell(f"{headline}.", Tone.BAD, kind=EventKind.ATTACK)
            referee.flash(animation, [victim.at])
            if _is_doomed(victim):
                harm.kill(referee, victim, piece)
            elif isinstance(victim, Survivor):
                victim.mauled = True  # The Witch's first hit knocks down, and her next will kill.
                harm.hurt(referee, victim, victim.health, piece)
            return
        damage_by_roll = DAMAGE[column]
        lowest_hit = damage_by_roll.count(0) + 1  # The rolls that do no damage are the lowest.
        roll = ColumnRoll(at_least(COMBAT, lowest_hit), referee.dice.roll(COMBAT), column)
        damage = damage_by_roll[roll.natural - 1]
        tone = Tone.PLAIN
        if damage:
            tone = Tone.GOOD if isinstance(victim, Zombie) else Tone.BAD
        # A knockdown or a kill is told by an event of its own, which follows this one.
        is_wound = isinstance(victim, Survivor) and 0 < damage < victim.health
        kind = EventKind.WOUND if is_wound else EventKind.ATTACK
        tell(f"{headline}: {damage or 'no'} damage.", tone, roll=roll, kind=kind)
        for shooter in (unit for unit in attackers if isinstance(unit, Survivor)):
            referee.flash_shot(shooter.at, victim.at)
        if damage:
            referee.flash(animation, [victim.at])
            harm.hurt(referee, victim, damage, piece)
        tank = next((unit for unit in attackers if _is_kind(unit, Kind.TANK)), None)
        if isinstance(victim, Survivor) and isinstance(tank, Zombie) and damage:
            specials.throw_back(referee, tank, victim)
        elif isinstance(victim, Zombie) and victim.health > 0:
            harm.wake(referee, victim)  # This affects only a sleeping Witch.
