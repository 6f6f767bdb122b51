"""Rolls against a target. Each is stated once, and gives both the odds beforehand and the log line afterwards."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TypeAlias

from attrs import field, frozen

from zombienightmare.core.rules.dice import Die
from zombienightmare.core.words import percent

Term: TypeAlias = tuple[str, int]  # This is one part of a sum with its reason, such as ("torso wound", -1).


class Needs(StrEnum):
    """How a roll must compare with its target. Each value is the wording for it."""

    AT_MOST = "{} or less"
    AT_LEAST = "{} or more"
    BELOW = "under {}"


def _without_zeros(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple((why, value) for why, value in terms if value)


@cache
def _throws(dice: int) -> Counter[int]:
    """Map each total of `dice` six-sided dice to the number of ways in which it can be rolled."""
    return Counter(map(sum, product(range(1, 7), repeat=dice)))


def itemised(base: Term, modifiers: Iterable[Term]) -> str:
    """Spell a sum out, in the form `bat 3, torso wound -1`."""
    base_reason, base_value = base
    return ", ".join(
        [f"{base_reason} {base_value}".strip(), *(f"{why} {value:+}" for why, value in modifiers)]
    )


@frozen
class Check:
    """A roll that is yet to be made: its dice, its target, and the reason for each part of that target."""

    die: Die
    needs: Needs
    base: Term  # This is the target before any modifier, with its reason.
    # These are added to the target.
    modifiers: tuple[Term, ...] = field(default=(), converter=_without_zeros)
    bonuses: tuple[Term, ...] = field(default=(), converter=_without_zeros)  # These are added to the dice.

    @property
    def target(self) -> int:
        _, base_value = self.base
        return base_value + sum(value for _, value in self.modifiers)

    @property
    def bonus(self) -> int:
        return sum(value for _, value in self.bonuses)

    def passes(self, natural: int) -> bool:
        """Return whether the check succeeds when the dice show `natural`, their total before any bonus."""
        total = natural + self.bonus
        if self.needs is Needs.AT_LEAST:
            return total >= self.target
        return total <= self.target if self.needs is Needs.AT_MOST else total < self.target

    @property
    def chance(self) -> Fraction:
        """The probability of success."""
        throws = _throws(self.die.count)
        return Fraction(sum(ways for total, ways in throws.items() if self.passes(total)), throws.total())

    @property
    def requirement(self) -> str:
        """What must be rolled, in the form `2 or less (bat 3, torso wound -1)`."""
        needed = self.needs.format(self.target)
        if self.modifiers:
            return f"{needed} ({itemised(self.base, self.modifiers)})"
        reason, _ = self.base
        return f"{needed} ({reason})" if reason else needed

    @property
    def odds(self) -> str:
        """The odds in full, in the form `50%: one die needs 3 or less (bat)`."""
        dice = "one die" if self.die.count == 1 else "two dice"
        plus = "".join(f" {value:+} for {why}" for why, value in self.bonuses)
        return f"{percent(self.chance)}: {dice}{plus} needs {self.requirement}"


@frozen
class Roll:
    """A check that has been rolled, with the total that the dice showed."""

    check: Check
    natural: int

    @property
    def passed(self) -> bool:
        return self.check.passes(self.natural)

    def __str__(self) -> str:
        check = self.check
        rolled = str(self.natural)
        if check.bonuses:
            rolled = f"{self.natural + check.bonus} ({itemised(('dice', self.natural), check.bonuses)})"
        return f"rolled {rolled}, needed {check.requirement}"


def at_least(die: Die, target: int) -> Check:
    """Make a check for a roll of `target` or more, with no reason given for that number."""
    return Check(die, Needs.AT_LEAST, ("", target))


def at_most(die: Die, target: int) -> Check:
    """Make a check for a roll of `target` or less, with no reason given for that number."""
    return Check(die, Needs.AT_MOST, ("", target))
