"""The chart of Dead Things' characters, and the rulebook's other figures."""

from enum import StrEnum
from typing import NamedTuple

MOVEMENT = 4  # A character who acts has this many points, to spend on steps and attacks.
BITE_REACH = 2  # A zombie moves one square, and then bites an adjacent one.
ZOMBIE_COUNTERS = 22  # No more zombies than this can be on the board.


class Weapon(NamedTuple):
    """A character's weapon: the dice in one attack, the roll that hits, and the range in steps."""

    name: str
    dice: int
    to_hit: int
    range: int

    @property
    def is_gun(self) -> bool:
        return self.name in ("pistol", "shotgun")


class Character(NamedTuple):
    """A row of the rulebook's chart: a character's full name and starting Luck, which serves as health."""

    title: str
    luck: int


class Difficulty(StrEnum):
    """How good the four weapons are."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


CAST = {  # The characters are listed in the order of the numbers on which they act.
    "spade": Character("Officer Spade", 3),
    "club": Character("Dr. Club", 4),
    "heart": Character("M. Heart", 3),
    "diamond": Character("Frankie Diamond", 4),
}
NAMES = tuple(CAST)
WEAPON_NAMES = ("pistol", "golf club", "shotgun", "bo stick")
# Each weapon has its dice, its roll to hit and its range. The weapons are in the order of `WEAPON_NAMES`.
# The rulebook gives only the pistol's dice and its roll to hit, and the other figures are ours.
WEAPON_FIGURES = {
    Difficulty.EASY: ((3, 4, 5), (1, 3, 1), (2, 2, 3), (2, 5, 1)),
    Difficulty.NORMAL: ((3, 4, 2), (1, 5, 1), (1, 5, 2), (1, 5, 1)),
    Difficulty.HARD: ((3, 4, 2), (1, 6, 1), (1, 5, 1), (1, 6, 1)),
}
WEAPONS = {
    difficulty: {
        owner: Weapon(name, *row) for owner, name, row in zip(NAMES, WEAPON_NAMES, rows, strict=True)
    }
    for difficulty, rows in WEAPON_FIGURES.items()
}
