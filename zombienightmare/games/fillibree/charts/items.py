"""Objects, weapons, furniture and barricades, with the manual's charts for them."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, Self

from attrs import define, field

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import read_number, read_word


class Item(StrEnum):
    """A kind of object that a human can carry."""

    label: str
    hands: int  # Holding the item takes this many hands.
    weight: int  # Carrying the item costs this many movement points.
    burns: bool  # Fire destroys the item.

    def __new__(
        cls, word: str, label: str = "", hands: int = 1, weight: int = 0, burns: bool = False
    ) -> Self:
        member = str.__new__(cls, word)
        member._value_, member.label = word, label
        member.hands, member.weight, member.burns = hands, weight, burns
        return member

    # fmt: off
    BAT          = "bat",          "baseball bat",      2, 0, True
    BULLETS      = "bullets",      "pistol bullets",    1, 0, True
    CAN          = "can",          "empty gas can",     1, 0, True
    CHAIR        = "chair",        "chair",             2, 3, True
    DOOR         = "door",         "door",              2, 4, True
    EXTINGUISHER = "extinguisher", "fire extinguisher", 2, 1, True
    FULL_CAN     = "full-can",     "full gas can",      1, 3, False
    GEAR         = "gear",         "football gear",     2, 3, True
    HAMMER       = "hammer",       "hammer and nails",  1, 0, True
    KNIFE        = "knife",        "carving knife",     1, 0, False
    LIQUOR       = "liquor",       "liquor",            1, 0, False
    LUMBER       = "lumber",       "lumber",            2, 3, True
    MATCHES      = "matches",      "matches",           1, 0, True
    MEDKIT       = "medkit",       "medical kit",       1, 0, True
    MOLOTOV      = "molotov",      "molotov",           1, 0, False
    PISTOL       = "pistol",       "pistol",            1, 0, True
    POKER        = "poker",        "fire poker",        2, 0, False
    SCREWDRIVER  = "screwdriver",  "screwdriver",       1, 0, False
    SHED_KEYS    = "shed-keys",    "shed keys",         1, 0, False
    SHELLS       = "shells",       "shotgun shells",    1, 0, True
    SHOTGUN      = "shotgun",      "shotgun",           2, 1, True
    TRUCK_KEYS   = "truck-keys",   "truck keys",        1, 0, False
    WORN_GEAR    = "worn-gear",    "worn gear",         1, 1, True
    # fmt: on


class Gun(NamedTuple):
    """The range of a gun, the rounds that it holds, and the ammunition that reloads it."""

    range: int
    capacity: int
    ammunition: Item


UNARMED_TO_HIT = 1
TO_HIT = {Item.POKER: 2, Item.HAMMER: 2, Item.BAT: 3, Item.KNIFE: 4, Item.PISTOL: 5, Item.SHOTGUN: 6}
GUNS = {Item.PISTOL: Gun(10, 6, Item.BULLETS), Item.SHOTGUN: Gun(6, 8, Item.SHELLS)}
FULL_ROUNDS = {Item.PISTOL: 6, Item.SHOTGUN: 8, Item.BULLETS: 12, Item.SHELLS: 8}

NOTHING = "nothing"
SEARCH_PILE: dict[str, int] = {
    Item.BAT: 1,
    Item.KNIFE: 1,
    Item.EXTINGUISHER: 1,
    Item.GEAR: 1,
    Item.HAMMER: 1,
    Item.LIQUOR: 4,
    Item.MEDKIT: 1,
    Item.PISTOL: 1,
    Item.BULLETS: 1,
    Item.SCREWDRIVER: 1,
    Item.SHED_KEYS: 1,
    Item.SHOTGUN: 1,
    Item.TRUCK_KEYS: 1,
    NOTHING: 10,
}
# These items are made from others, so a search turns up the other.
FOUND_AS = {Item.MOLOTOV: Item.LIQUOR, Item.WORN_GEAR: Item.GEAR}
# A map's own pile may hold any of these. The manual's come first, in the order of its pile.
FINDS = (*SEARCH_PILE, *(item for item in Item if item not in SEARCH_PILE and item not in FOUND_AS))

FUSE = 3  # A lit bottle explodes in the third fire step (Step 2) after it is lit.


class Furniture(StrEnum):
    """A kind of furniture, which blocks its square and strengthens the barriers beside it."""

    FRIDGE = "fridge"
    CABINET = "cabinet"
    STOVE = "stove"
    SOFA = "sofa"


BARRICADE_STRENGTH = {Item.DOOR: 4, Item.LUMBER: 3}
FURNITURE_STRENGTH = {Furniture.FRIDGE: 4, Furniture.CABINET: 3, Furniture.STOVE: 2, Furniture.SOFA: 2}
CHAIR_STRENGTH = 1
# Like chairs, these are too low to block a window.
LOW_FURNITURE = frozenset({Furniture.STOVE, Furniture.SOFA})


@define
class Pile:
    """The objects that lie in one square, or that one human carries."""

    items: list[Item] = field(factory=list)
    fuses: list[int] = field(factory=list)  # Each molotov has this many fire steps left, the shortest first.

    @classmethod
    def from_data(cls, words: list[str]) -> "Pile":
        """Read a pile from the names of its items. `molotov:1` is a lit bottle that explodes in the next Step 2."""
        pile = cls()
        for word in words:
            name, _, fuse = word.partition(":")
            item = read_word(Item, name)
            if fuse and (item is not Item.MOLOTOV or not 1 <= read_number(fuse) <= FUSE):
                raise Invalid(f"only a molotov has a fuse, from molotov:1 to molotov:{FUSE}")
            pile.add(item, int(fuse or FUSE))
        return pile

    def to_data(self) -> list[str]:
        fuses = iter(self.fuses)
        return [f"{item}:{next(fuses)}" if item is Item.MOLOTOV else item.value for item in self.items]

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __contains__(self, item: object) -> bool:
        return item in self.items

    def kinds(self) -> list[Item]:
        """Return the items without duplicates."""
        return list(dict.fromkeys(self.items))

    def add(self, item: Item, fuse: int = FUSE) -> None:
        self.items.append(item)
        if item is Item.MOLOTOV:
            self.fuses = sorted([*self.fuses, fuse])

    def remove(self, item: Item) -> int:
        """Remove one item, and return its fuse (`FUSE` unless it is a molotov). The shortest fuse is removed first."""
        self.items.remove(item)
        return self.fuses.pop(0) if item is Item.MOLOTOV else FUSE

    def move(self, item: Item, other: "Pile") -> None:
        fuse = self.remove(item)
        other.add(item, fuse)

    def turn_into(self, item: Item, other: Item) -> None:
        self.remove(item)
        self.add(other)
