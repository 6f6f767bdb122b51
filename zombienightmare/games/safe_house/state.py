"""The state of a game of Safe House: its map, its options and its units."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, TypeAlias

from attrs import define, field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.sight import is_glimpsed
from zombienightmare.games.safe_house.charts import CRATES, GUNS, INFECTED, SURVIVOR, Gun, Item, Kind, Stats
from zombienightmare.kit.board import BaseState, Piece, Side
from zombienightmare.kit.options import option
from zombienightmare.kit.terrain import Terrain

ROAD, START, HOUSE, CRATE, FIRST_COMMON, FIRST_WITCH = ".", "S", "H", "c", "z", "W"


@frozen
class Street(Terrain):
    """The terrain of a Safe House map."""

    legend: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys((ROAD, CRATE, FIRST_COMMON, FIRST_WITCH), "street"),
        "#": "building",
        "%": "wreck",
        START: "starting square",
        HOUSE: "safe house",
    }
    solid = "#%"  # Buildings and wrecks block both movement and sight.

    @cached_property
    def _sight_cache(self) -> dict[tuple[Square, Square], bool]:
        return {}

    def sees(self, one: Square, other: Square) -> bool:
        """Return whether there is a line of sight between two squares. The answer is cached."""
        if (one, other) not in self._sight_cache:
            seen = is_glimpsed(one, other, lambda square: square not in self.exits)  # Solid squares block.
            self._sight_cache[one, other] = self._sight_cache[other, one] = seen
        return self._sight_cache[one, other]

    def in_range(self, one: Square, other: Square, reach: int) -> bool:
        """Return whether two squares are in sight of each other and at most `reach` apart."""
        return one.distance(other) <= reach and self.sees(one, other)

    def steps_to_house(self, square: Square) -> int:
        return self.steps(square, *self.find(HOUSE))

    def steps_to_road(self, square: Square) -> int:
        return self.steps(square, *self.find(ROAD))


@frozen
class Options:
    """The choices that players make when they set up Safe House."""

    commons: int = option(
        2, range(7), "Commons a turn", "How many common infected arrive in each zombie turn."
    )
    special_every: int = option(
        2, range(1, 21), "Turns per special", "A Smoker, Boomer or Hunter arrives once in so many turns."
    )


class End(StrEnum):
    """The way in which a game of Safe House ended."""

    SAFE = "safe"
    OVERRUN = "overrun"
    HALTED = "halted"  # The survivors gained no ground for too long.


class Arrival(StrEnum):
    """A type of infected that is waiting to be placed on the board."""

    COMMON = "common"
    SPECIAL = "special"
    TANK = "tank"


@define(kw_only=True)
class Unit(Piece):
    """A survivor or an infected, with what it has done in this turn."""

    spent: int = 0  # This counts the squares moved in this turn.
    attacks: int = 0  # This counts the attacks made in this turn.
    stopped: bool = False  # The unit may not move again in this turn.
    acted: bool = False  # The unit may not attack again in this turn.

    def refresh(self) -> None:
        """Give the unit back its movement and attacks for a new turn."""
        self.spent = self.attacks = 0
        self.stopped = self.acted = False


@define(kw_only=True)
class Survivor(Unit):
    """One of the four humans, with their health and equipment."""

    health: int = SURVIVOR.health  # At 0, the survivor is knocked down.
    weapon: Item | None = None  # This is the gun that they carry besides the pistol, if any.
    kit: bool = False  # They carry a health kit.
    grenade: Item | None = None
    stunned_on: int = 0  # This is the number of the turn that the survivor loses, or 0 if never stunned.
    held_by: str = ""  # This names the Smoker or the Hunter that holds them, or is empty.
    mauled: bool = field(default=False, eq=False)  # The Witch has hit them once.

    @property
    def gun(self) -> Item:
        """Return the gun that the survivor fires now. One who is knocked down can use only the pistol."""
        return self.weapon if self.weapon and self.health else Item.PISTOL

    @property
    def attack_stats(self) -> Gun:
        return GUNS[self.gun]

    @property
    def stats(self) -> Stats:
        return SURVIVOR


@define(kw_only=True)
class Zombie(Unit):
    """One of the infected, either common or special."""

    kind: Kind = Kind.COMMON
    wounds: int = 0
    hasty: bool = False  # A common is faster if it began its move near a survivor.
    burning: bool = False
    crouched: bool = False
    awake: bool = False  # Only the Witch ever sleeps.
    ready_on: int = 0  # This is the number of the turn in which its cooldown is over.

    @property
    def stats(self) -> Stats:
        return INFECTED[self.kind]

    @property
    def attack_stats(self) -> Gun:
        """Return the infected's claw attack as a `Gun`, so that both sides' attacks share one set of rules."""
        return Gun(self.stats.attack, range=1, rounds=1)

    @property
    def health(self) -> int:
        return self.stats.health - self.wounds

    @property
    def asleep(self) -> bool:
        return self.kind is Kind.WITCH and not self.awake

    @property
    def noun(self) -> str:
        return "a common" if self.kind is Kind.COMMON else f"the {self.kind.capitalize()}"

    def __str__(self) -> str:
        return self.name.capitalize() if self.kind is Kind.COMMON else f"{self.kind.capitalize()} {self.name}"


AnyUnit: TypeAlias = Survivor | Zombie


def full_deck() -> list[Item]:
    """Return every card of the crate deck."""
    return [item for item, count in CRATES.items() for _ in range(count)]


@define(kw_only=True)
class State(BaseState[Survivor, Zombie]):
    """Everything about a game of Safe House in progress."""

    map: Street
    options: Options = field(factory=Options)
    humans: dict[str, Survivor] = field(factory=dict)
    zombies: dict[str, Zombie] = field(factory=dict)
    end: End | None = None

    side: Side = Side.HUMANS
    attacking: bool = False  # Once a side has attacked, none of its units may move.
    unarmed: list[str] = field(factory=list)  # These survivors have yet to choose a first gun.
    due: list[Arrival] = field(factory=list)  # These infected have yet to be placed in this turn.
    tank_came: bool = False  # The Tank has arrived, which it does only once in a game.
    # The next two follow from the moves, so they are left out when states are compared.
    # `nearest` is the lowest total so far of all the survivors' steps to the safe house, or 0 until first counted.
    nearest: int = field(default=0, eq=False)
    halted_for: int = field(default=0, eq=False)  # This counts the turns since `nearest` last improved.

    deck: list[Item] = field(factory=full_deck)  # It is not shuffled, as each crate draws at random.
    opened: set[Square] = field(factory=set)  # The crates on these squares have been opened.
    objects: dict[Square, list[Item]] = field(factory=dict)  # These items lie on the ground.
    molotovs: dict[Square, int] = field(factory=dict)  # This maps a square to the turn of the throw.
    bombs: dict[Square, int] = field(factory=dict)  # This does the same for pipe bombs.

    def movers(self) -> list[AnyUnit]:
        """Return the units of the side whose turn it is."""
        return [*self.humans.values()] if self.side is Side.HUMANS else [*self.zombies.values()]

    def enemies(self, unit: Unit) -> list[AnyUnit]:
        return [*self.zombies.values()] if isinstance(unit, Survivor) else [*self.humans.values()]

    def of_kind(self, kind: Kind) -> list[Zombie]:
        return [zombie for zombie in self.zombies.values() if zombie.kind is kind]

    def victim_of(self, zombie: Zombie) -> Survivor | None:
        """Return the survivor whom a Smoker or a Hunter holds, if there is one."""
        return next((human for human in self.humans.values() if human.held_by == zombie.name), None)

    @property
    def crates(self) -> list[Square]:
        """The squares of the crates that nobody has opened."""
        return list(filter(self.has_crate, self.map.find(CRATE)))

    def has_crate(self, square: Square) -> bool:
        """Return whether a square has a crate that nobody has opened."""
        return self.map[square] == CRATE and square not in self.opened
