"""Dice, and the checks that roll them."""

from collections import Counter
from fractions import Fraction

from zombienightmare.core.rules.checks import Check, Needs, Roll
from zombienightmare.core.rules.dice import Dice, Die


def test_seeded_dice_are_fair_and_repeatable():
    def rolls(seed):
        dice = Dice(seed)
        return [dice.roll(Die("hit")) for _ in range(6000)]

    assert rolls(7) == rolls(7) != rolls(8)
    counts = Counter(rolls(7))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared, p = 0.001


def test_a_roll_shows_its_modifiers_and_its_odds():
    check = Check(Die("panic", 2), Needs.BELOW, ("rating", 11), (("setup", -1),), (("fire", 2), ("none", 0)))
    assert check.chance == Fraction(21, 36)  # 7 or less
    assert str(Roll(check, 8)) == "rolled 10 (dice 8, fire +2), needed under 10 (rating 11, setup -1)"
