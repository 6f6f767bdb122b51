"""The humans, the items and allies that go with them, and their foes."""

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
    """Where an item came from, which decides whether it scores or is kept after the game."""

    TOKEN = "token"
    CARD = "card"
    SHOP = "shop"
    REWARD = "reward"


@define
class Item:
    """One piece of gear, which is carried or lies on the ground."""

    kind: Gear
    charges: int = 0  # Charges are bullets, fuel or a medkit's lives.
    source: Source = Source.TOKEN

    def __str__(self) -> str:
        return f"{self.kind.label} ({self.charges})" if self.kind in CHARGED else self.kind.label


@define
class Ally:
    """One of the townsfolk, who follows a human or waits on a square."""

    number: int  # This says who it is, as in `ALLIES`, and is also how many lives they begin with.
    lives: int = Factory(lambda self: self.number, takes_self=True)
    at: Square | None = None  # An ally has a square only while waiting to be fetched.

    def __str__(self) -> str:
        return ALLIES[self.number]


@define
class Character:
    """What a player keeps from one game of a campaign to the next."""

    vp: int = 0  # These victory points are yet to be spent.
    skills: list[Skill] = field(factory=list)
    health: int = 0  # This raises the usual limit on lives.
    bullets: int = 0  # These were bought for the next game.
    items: list[Item] = field(factory=list)
    bought: list[str] = field(factory=list)  # These were bought since the last game.


@define(kw_only=True)
class Human(Piece):
    """A player's piece on the board."""

    lives: int = STARTING_LIVES
    most_lives: int = MOST_LIVES
    bullets: int = STARTING_BULLETS
    kills: int = 0
    earned: int = 0  # These are the victory points besides those for kills.
    fines: int = 0  # These victory points have been lost.
    delivered: int = 0  # This many supplies have been brought home.
    skills: list[Skill] = field(factory=list)
    items: list[Item] = field(factory=list)
    hand: list[Card] = field(factory=list)
    ally: Ally | None = None
    conditions: list[Card] = field(factory=list)  # These cards have yet to wear off.
    steered_by: str = ""  # This rival steers a human who is led astray. If it is empty, the dice do.
    wounds: int = 0  # These wounds are about to be taken.
    played: bool = False  # The human has played a card this round.
    fumbled: bool = False  # Butter Fingers made the human drop something here, so they can pick nothing up.
    spins: bool = True  # The human uses Free Spin, if they have it.
    holding: Square | None = None  # The human holds this door open.

    @property
    def vp(self) -> int:
        """The victory points that the human has won in this game."""
        return self.kills + self.earned - self.fines

    @property
    def most_items(self) -> int:
        """How many items the human can carry. A wound lowers this limit."""
        return self.lives + 1

    @property
    def free_slots(self) -> int:
        """How many more items the human can carry, or a negative number if they carry too many."""
        return self.most_items - len(self.items)

    def item(self, kind: Gear | None) -> Item | None:
        """Return the human's item of a kind that has the most charges, or None if they carry none."""
        of_that_kind = (item for item in self.items if item.kind is kind)
        return max(of_that_kind, key=lambda item: item.charges, default=None)

    def supplies_carried(self) -> int:
        return sum(item.kind is Gear.SUPPLIES for item in self.items)

    def has_in_play(self, kind: Gear) -> bool:
        """Return whether the human carries an item of this kind that came from a card."""
        return any(item.kind is kind and item.source is Source.CARD for item in self.items)

    def is_with(self, *numbers: int) -> bool:
        """Return whether the human leads one of these allies. An ally is known by a number, such as `MAYOR`."""
        return self.ally is not None and self.ally.number in numbers


@define(kw_only=True)
class Foe(Piece):
    """A zombie, or any other piece that the humans fight."""

    breed: Breed = Breed.ZOMBIE
    lives: int = 1
    strength: int = Factory(lambda self: self.lives, takes_self=True)  # It began with this many lives.
    quarry: str = ""  # An alarm has set it on the human of this name. It is empty if the foe chases nobody.

    @property
    def noun(self) -> str:
        """What the log calls the foe: `a zombie`, since there are many, or else its title, such as `the dog`."""
        return "a zombie" if self.breed is Breed.ZOMBIE else self.title

    @property
    def title(self) -> str:
        return "the Chief" if self.breed is Breed.CHIEF else f"the {self.breed}"


class Rival(Foe):
    """A stand-in for a human whom another attacks, so that the rules of combat can treat them as a foe."""

    @classmethod
    def of(cls, human: Human) -> "Rival":
        """Return a stand-in with a human's name, square and lives. Changing it does not affect the human."""
        rival = cls(at=human.at, breed=Breed.ADVERSARY, lives=human.lives)
        rival.name = human.name
        return rival

    @property
    def title(self) -> str:
        return str(self)
