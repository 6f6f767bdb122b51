"""The rulebook's tables, and the figures that are ours."""

from enum import StrEnum
from typing import NamedTuple

NAMES = ("louis", "bill", "zoey", "francis")


class Kind(StrEnum):
    COMMON = "common"
    TANK = "tank"
    SMOKER = "smoker"
    BOOMER = "boomer"
    HUNTER = "hunter"
    WITCH = "witch"

    @property
    def key(self) -> str:
        return self[0]


class Stats(NamedTuple):
    movement: int
    attack: int
    defence: int
    health: int


class Item(StrEnum):
    EMPTY = "empty"
    KIT = "health-kit"
    UZI = "uzi"
    PUMP = "pump-shotgun"
    RIFLE = "assault-rifle"
    AUTO = "auto-shotgun"
    SNIPER = "sniper-rifle"
    MOLOTOV = "molotov"
    PIPE_BOMB = "pipe-bomb"
    PISTOL = "pistol"

    @property
    def label(self) -> str:
        return "UZI" if self is Item.UZI else self.replace("-", " ")


class Gun(NamedTuple):
    attack: int
    range: int
    rounds: int


UNLIMITED = 99
# fmt: off
SURVIVOR =       Stats(3, 1, 2, 3)
INFECTED = {
    Kind.COMMON: Stats(1, 1, 1, 1),
    Kind.TANK:   Stats(3, 3, 2, 10),
    Kind.SMOKER: Stats(2, 2, 2, 1),
    Kind.BOOMER: Stats(2, 2, 2, 1),
    Kind.HUNTER: Stats(3, 2, 2, 1),
    Kind.WITCH:  Stats(4, 0, 4, 1),  # she needs no roll
}
GUNS = {
    Item.PISTOL: Gun(1, 4, 1),
    Item.UZI:    Gun(1, 6, 2),
    Item.PUMP:   Gun(2, 4, 1),
    Item.RIFLE:  Gun(1, 6, 4),
    Item.AUTO:   Gun(2, 4, 2),
    Item.SNIPER: Gun(2, UNLIMITED, 1),
}
DAMAGE = {  # by the odds, for a roll of 1 to 6
    "1-2": (0, 0, 0, 0, 1, 2),
    "1-1": (0, 0, 1, 1, 2, 2),
    "2-1": (0, 1, 1, 2, 2, 2),
    "3-1": (1, 1, 2, 2, 2, 2),
    "4-1": (1, 2, 2, 2, 2, 3),
}
# fmt: on
FIRST_GUNS, GRENADES = (Item.UZI, Item.PUMP), (Item.MOLOTOV, Item.PIPE_BOMB)
SPECIALS = (Kind.SMOKER, Kind.BOOMER, Kind.HUNTER)
COOLDOWNS = {Kind.SMOKER: 2, Kind.BOOMER: 4}
HASTY_MOVEMENT, CROUCHED_MOVEMENT, POUNCE, PULL = 2, 1, 5, 2
THROW, LURE, FUSE = 5, 5, 3
AREA = 2  # the radius of the rulebook's 5x5

# Ours, where the rulebook gives no figure.
SCENT, TONGUE, VOMIT, CALL = 3, 6, 2, 5
BLAST, TANK_BLAST = 1, 3
MOST_COMMONS, SPAWN_DISTANCE = 20, 5
CRATES = {
    Item.EMPTY: 4, Item.KIT: 4, Item.MOLOTOV: 2, Item.PIPE_BOMB: 2,
    Item.RIFLE: 2, Item.AUTO: 2, Item.SNIPER: 2, Item.UZI: 1, Item.PUMP: 1,
}  # fmt: skip


def odds(attack: int, defence: int) -> str | None:
    """Rounded down to a column of the table, if there is one that low."""
    if attack >= defence:
        return f"{min(4, attack // defence)}-1"
    return "1-2" if 2 * attack >= defence else None
