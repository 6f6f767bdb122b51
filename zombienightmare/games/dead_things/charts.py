"""The rulebook's chart of characters, and its other figures."""

from typing import NamedTuple

MOVEMENT, ZOMBIE_COUNTERS = 4, 22


class Weapon(NamedTuple):
    name: str
    dice: int
    to_hit: int
    range: int


class Person(NamedTuple):
    title: str
    luck: int
    weapon: Weapon


CAST = {  # in the order of the numbers on which they act
    "spade": Person("Officer Spade", 3, Weapon("pistol", 3, 4, 5)),
    "club": Person("Dr. Club", 4, Weapon("golf club", 1, 3, 1)),
    "heart": Person("M. Heart", 3, Weapon("shotgun", 2, 2, 3)),
    "diamond": Person("Frankie Diamond", 4, Weapon("bo stick", 2, 5, 1)),
}
NAMES = tuple(CAST)
