"""The street, its units, and everything there is to know about a game in progress."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, TypeAlias

from attrs import define, field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.sight import is_glimpsed
from zombienightmare.games.safe_house.charts import CRATES, GUNS, INFECTED, SURVIVOR, Gun, Item, Kind, Stats
from zombienightmare.kit.board import Board, Piece, Side
from zombienightmare.kit.options import option
from zombienightmare.kit.terrain import Terrain

START, HOUSE, CRATE, FIRST_COMMON, FIRST_WITCH = "S", "H", "c", "z", "W"


@frozen
class Street(Terrain):
    legend: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys((".", CRATE, FIRST_COMMON, FIRST_WITCH), "street"),
        "#": "building",
        "%": "wreck",
        START: "starting square",
        HOUSE: "safe house",
    }
    solid = "#%"

    @cached_property
    def _sights(self) -> dict[tuple[Square, Square], bool]:
        return {}

    def sees(self, one: Square, other: Square) -> bool:
        if (one, other) not in self._sights:
            seen = is_glimpsed(one, other, lambda square: square not in self.exits)
            self._sights[one, other] = self._sights[other, one] = seen
        return self._sights[one, other]

    def in_range(self, one: Square, other: Square, reach: int) -> bool:
        return one.distance(other) <= reach and self.sees(one, other)

    def to_house(self, square: Square) -> int:
        return self.steps(square, *self.find(HOUSE))


@frozen
class Options:
    commons: int = option(
        2, range(7), "Commons a turn", "How many common infected arrive in each zombie turn."
    )
    special_every: int = option(
        2, range(1, 21), "Turns per special", "A Smoker, Boomer or Hunter arrives once in so many turns."
    )


class End(StrEnum):
    SAFE = "safe"
    OVERRUN = "overrun"


class Arrival(StrEnum):
    COMMON = "common"
    SPECIAL = "special"
    TANK = "tank"


@define(kw_only=True)
class Unit(Piece):
    spent: int = 0  # movement, this turn
    attacks: int = 0  # made this turn
    stopped: bool = False  # it moves no more this turn
    acted: bool = False  # nor attacks

    def refresh(self) -> None:
        self.spent = self.attacks = 0
        self.stopped = self.acted = False


@define(kw_only=True)
class Survivor(Unit):
    health: int = SURVIVOR.health  # at 0, knocked down
    weapon: Item | None = None
    kit: bool = False
    grenade: Item | None = None
    stunned_on: int = 0  # the turn that they lose
    held_by: str = ""

    @property
    def gun(self) -> Item:
        return self.weapon if self.weapon and self.health else Item.PISTOL

    @property
    def arms(self) -> Gun:
        return GUNS[self.gun]

    @property
    def stats(self) -> Stats:
        return SURVIVOR


@define(kw_only=True)
class Zombie(Unit):
    kind: Kind = Kind.COMMON
    wounds: int = 0
    hasty: bool = False  # a common that began this move near a survivor
    burning: bool = False
    crouched: bool = False
    awake: bool = False  # the Witch
    ready_on: int = 0  # the turn in which its cooldown is over

    @property
    def stats(self) -> Stats:
        return INFECTED[self.kind]

    @property
    def arms(self) -> Gun:
        return Gun(self.stats.attack, 1, 1)

    @property
    def health(self) -> int:
        return self.stats.health - self.wounds

    @property
    def asleep(self) -> bool:
        return self.kind is Kind.WITCH and not self.awake

    def __str__(self) -> str:
        return self.name.capitalize() if self.kind is Kind.COMMON else f"{self.kind.capitalize()} {self.name}"


Fighter: TypeAlias = Survivor | Zombie


def full_deck() -> list[Item]:
    return [item for item, count in CRATES.items() for _ in range(count)]


@define(kw_only=True)
class State(Board[Survivor, Zombie]):
    map: Street
    options: Options = field(factory=Options)
    humans: dict[str, Survivor] = field(factory=dict)
    zombies: dict[str, Zombie] = field(factory=dict)
    end: End | None = None

    side: Side = Side.HUMANS
    attacking: bool = False  # so nobody of that side moves any more
    unarmed: list[str] = field(factory=list)  # who has yet to choose a first gun
    due: list[Arrival] = field(factory=list)
    tank_came: bool = False

    deck: list[Item] = field(factory=full_deck)  # in no order: each crate draws at random
    opened: set[Square] = field(factory=set)
    objects: dict[Square, list[Item]] = field(factory=dict)
    molotovs: dict[Square, int] = field(factory=dict)  # each with the turn in which it was thrown
    bombs: dict[Square, int] = field(factory=dict)

    def movers(self) -> list[Fighter]:
        return [*self.humans.values()] if self.side is Side.HUMANS else [*self.zombies.values()]

    def enemies(self, unit: Unit) -> list[Fighter]:
        return [*self.zombies.values()] if isinstance(unit, Survivor) else [*self.humans.values()]

    def of_kind(self, kind: Kind) -> list[Zombie]:
        return [zombie for zombie in self.zombies.values() if zombie.kind is kind]

    def victim_of(self, zombie: Zombie) -> Survivor | None:
        return next((human for human in self.humans.values() if human.held_by == zombie.name), None)

    def has_crate(self, square: Square) -> bool:
        return self.map[square] == CRATE and square not in self.opened
