"""The chart of Dead Things' characters, and the rulebook's other figures."""

from typing import NamedTuple

MOVEMENT, ZOMBIE_COUNTERS = 4, 22


class Weapon(NamedTuple):
    """A character's weapon: the dice in one attack, the roll that hits, and the range in steps."""

    name: str
    dice: int
    to_hit: int
    range: int


class Character(NamedTuple):
    """A row of the rulebook's chart: a character's full name, starting Luck and weapon."""

    title: str
    luck: int
    weapon: Weapon


CAST = {  # The characters are listed in the order of the numbers on which they act.
    "spade": Character("Officer Spade", 3, Weapon("pistol", 3, 4, 5)),
    "club": Character("Dr. Club", 4, Weapon("golf club", 1, 3, 1)),
    "heart": Character("M. Heart", 3, Weapon("shotgun", 2, 2, 3)),
    "diamond": Character("Frankie Diamond", 4, Weapon("bo stick", 2, 5, 1)),
}
NAMES = tuple(CAST)
