"""How lucky each side was: the rolls that it passed, against the sum of their chances."""

from collections.abc import Sequence
from math import sqrt

from attrs import frozen

from zombienightmare.core.rules.checks import Roll
from zombienightmare.core.words import counted

# These are in standard deviations from the average. About 1 side in 3 is beyond 1, and 1 in 20 is beyond 2.
LUCKY, VERY_LUCKY = 1, 2


@frozen
class Luck:
    """The rolls of one side or person, with how their successes compare with the expected number."""

    who: str
    rolls: Sequence[Roll]

    @property
    def passed(self) -> int:
        return sum(roll.passed for roll in self.rolls)

    @property
    def expected(self) -> float:
        return float(sum(roll.check.chance for roll in self.rolls))

    @property
    def verdict(self) -> str:
        """How the number of successes compares with the expected number, in words such as `very good luck`."""
        standard_deviation = sqrt(sum(roll.check.chance * (1 - roll.check.chance) for roll in self.rolls))
        surplus = self.passed - self.expected
        # One success more or less than average is always ordinary, however few the rolls were.
        if abs(surplus) <= max(1, LUCKY * standard_deviation):
            return "ordinary luck"
        luck = "good luck" if surplus > 0 else "bad luck"
        return f"very {luck}" if abs(surplus) >= VERY_LUCKY * standard_deviation else luck

    @property
    def figures(self) -> str:
        return f"{self.passed} of {counted(len(self.rolls), 'roll')} succeeded, where {self.expected:.1f} is average"

    def __str__(self) -> str:
        return f"{self.who} had {self.verdict}: {self.figures}."
