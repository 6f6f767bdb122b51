"""The tables and figures of Safe House, both the rulebook's and our own."""

from enum import StrEnum
from typing import NamedTuple

NAMES = ("louis", "bill", "zoey", "francis")


class Kind(StrEnum):
    """A kind of infected."""

    COMMON = "common"
    TANK = "tank"
    SMOKER = "smoker"
    BOOMER = "boomer"
    HUNTER = "hunter"
    WITCH = "witch"

    @property
    def key(self) -> str:
        """Return the key that chooses this kind in a menu."""
        return self[0]


class Stats(NamedTuple):
    """A unit's row in the rulebook's table of units."""

    movement: int
    attack: int
    defence: int
    health: int


class Item(StrEnum):
    """A card of the crate deck, or the pistol that every survivor has."""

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
    """The attack strength, range and attacks per turn of a gun, or of an infected's claws."""

    attack: int
    range: int
    rounds: int


UNLIMITED = 99  # A gun with this range reaches any square in sight.
# fmt: off
SURVIVOR =       Stats(3, 1, 2, 3)
INFECTED = {
    Kind.COMMON: Stats(1, 1, 1, 1),
    Kind.TANK:   Stats(3, 3, 2, 10),
    Kind.SMOKER: Stats(2, 2, 2, 1),
    Kind.BOOMER: Stats(2, 2, 2, 1),
    Kind.HUNTER: Stats(3, 2, 2, 1),
    Kind.WITCH:  Stats(4, 0, 4, 1),  # The Witch needs no attack roll.
}
GUNS = {
    Item.PISTOL: Gun(1, 4, 1),
    Item.UZI:    Gun(1, 6, 2),
    Item.PUMP:   Gun(2, 4, 1),
    Item.RIFLE:  Gun(1, 6, 4),
    Item.AUTO:   Gun(2, 4, 2),
    Item.SNIPER: Gun(2, UNLIMITED, 1),
}
DAMAGE = {  # Each column of odds gives the damage for a roll of 1 to 6.
    "1-2": (0, 0, 0, 0, 1, 2),
    "1-1": (0, 0, 1, 1, 2, 2),
    "2-1": (0, 1, 1, 2, 2, 2),
    "3-1": (1, 1, 2, 2, 2, 2),
    "4-1": (1, 2, 2, 2, 2, 3),
}
# fmt: on
FIRST_GUNS, GRENADES = (Item.UZI, Item.PUMP), (Item.MOLOTOV, Item.PIPE_BOMB)
SPECIALS = (Kind.SMOKER, Kind.BOOMER, Kind.HUNTER)
COOLDOWNS = {Kind.SMOKER: 2, Kind.BOOMER: 4}  # Each rests for this many turns after it uses its ability.
HASTY_MOVEMENT, CROUCHED_MOVEMENT, POUNCE_RANGE, DRAG_DISTANCE = 2, 1, 5, 2
THROW_RANGE, BOMB_LURE_RANGE, FUSE_TURNS = 5, 5, 3
AREA_RADIUS = 2  # A molotov, a Boomer's burst and the Witch's hearing each cover 5 by 5 squares.

# The figures below are our own, because the rulebook gives none.
HASTE_RANGE, PULL_RANGE, VOMIT_RANGE, BILE_LURE_RANGE = 3, 6, 2, 5
BLAST_RADIUS, TANK_BLAST_DAMAGE = 1, 3
MOST_COMMONS, SPAWN_DISTANCE = 20, 5
LONGEST_HALT = 15  # The survivors lose after this many turns of getting no nearer to the safe house.
TRICKS = {
    Kind.TANK: "It hurls whoever it hits",
    Kind.SMOKER: "It drags someone in from afar",
    Kind.BOOMER: "Its bile stuns, and lures",
    Kind.HUNTER: "It pounces, and pins",
    Kind.WITCH: "Her second hit kills",
}
CRATES = {  # The crate deck has this many cards of each item.
    Item.EMPTY: 4, Item.KIT: 4, Item.MOLOTOV: 2, Item.PIPE_BOMB: 2,
    Item.RIFLE: 2, Item.AUTO: 2, Item.SNIPER: 2, Item.UZI: 1, Item.PUMP: 1,
}  # fmt: skip


def odds(attack: int, defence: int) -> str | None:
    """Return an attack's column of `DAMAGE`, such as "2-1", rounding down, or None if the odds are below 1-2."""
    if attack >= defence:
        return f"{min(4, attack // defence)}-1"
    return "1-2" if 2 * attack >= defence else None
