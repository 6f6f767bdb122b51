"""The players, what they carry, and what they meet."""

from enum import StrEnum

from attrs import Factory, define, field

from zombienightmare.core.board.grid import Square
from zombienightmare.games.twilight.charts import (
    ALLIES,
    CHARGED,
    MOST_LIVES,
    STARTING_BULLETS,
    STARTING_LIVES,
    Breed,
    Card,
    Gear,
    Skill,
)
from zombienightmare.kit.board import Piece


class Source(StrEnum):
    TOKEN = "token"
    CARD = "card"
    SHOP = "shop"
    REWARD = "reward"


@define
class Item:
    kind: Gear
    charges: int = 0  # bullets, fuel or lives
    source: Source = Source.TOKEN

    def __str__(self) -> str:
        return f"{self.kind.label} ({self.charges})" if self.kind in CHARGED else self.kind.label


@define
class Ally:
    number: int
    lives: int = Factory(lambda self: self.number, takes_self=True)
    at: Square | None = None  # while waiting to be fetched

    def __str__(self) -> str:
        return ALLIES[self.number]


@define
class Character:
    """What lasts from game to game."""

    vp: int = 0
    skills: list[Skill] = field(factory=list)
    health: int = 0  # lives above the usual limit
    bullets: int = 0  # bought for the next game
    items: list[Item] = field(factory=list)
    bought: list[str] = field(factory=list)  # since the last game


@define(kw_only=True)
class Human(Piece):
    lives: int = STARTING_LIVES
    most_lives: int = MOST_LIVES
    bullets: int = STARTING_BULLETS
    kills: int = 0
    earned: int = 0  # victory points, besides those for kills
    fines: int = 0
    delivered: int = 0
    skills: list[Skill] = field(factory=list)
    items: list[Item] = field(factory=list)
    hand: list[Card] = field(factory=list)
    ally: Ally | None = None
    conditions: list[Card] = field(factory=list)  # cards that have yet to wear off
    steered_by: str = ""  # if led astray: a rival, or nobody for the dice
    wounds: int = 0  # about to be taken
    played: bool = False  # a card, this round
    fumbled: bool = False
    holding: Square | None = None  # a door

    @property
    def vp(self) -> int:
        return self.kills + self.earned - self.fines

    @property
    def room(self) -> int:
        """For more items; less than none if some must go."""
        return self.lives + 1 - len(self.items)

    def item(self, kind: Gear | None) -> Item | None:
        """The fullest of its kind."""
        return max((it for it in self.items if it.kind is kind), key=lambda it: it.charges, default=None)

    def has_in_play(self, kind: Gear) -> bool:
        return any(item.kind is kind and item.source is Source.CARD for item in self.items)

    def is_with(self, *numbers: int) -> bool:
        return self.ally is not None and self.ally.number in numbers


@define(kw_only=True)
class Foe(Piece):
    breed: Breed = Breed.ZOMBIE
    lives: int = 1
    strength: int = Factory(lambda self: self.lives, takes_self=True)  # the lives it began with
    quarry: str = ""  # whom an alarm has set it on

    @property
    def title(self) -> str:
        return "the Chief" if self.breed is Breed.CHIEF else f"the {self.breed}"
