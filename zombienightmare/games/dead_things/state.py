"""The state of a game of Dead Things: its map, its options and its pieces."""

from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar

from attrs import define, field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.games.dead_things.charts import (
    CAST,
    MOVEMENT,
    NAMES,
    WEAPONS,
    Character,
    Difficulty,
    Weapon,
)
from zombienightmare.kit.board import BaseState, Piece
from zombienightmare.kit.game import numbered_seats
from zombienightmare.kit.options import option
from zombienightmare.kit.terrain import Terrain

SEATS = numbered_seats(4)  # The seats run from the oldest player to the youngest.
# These are characters of a map. A "Z square", where zombies appear, is drawn as the first turn of its use.
START, ESCAPE, SPAWNS, FIRST_ZOMBIES = "S", "E", "123456", "24"


class CarPark(Terrain):
    """The terrain of a Dead Things map."""

    legend: ClassVar[Mapping[str, str]] = {
        ".": "asphalt",
        "#": "parked car",
        START: "Start square",
        ESCAPE: "getaway car",
        **{digit: f"Z{digit} square" for digit in SPAWNS},
    }
    solid = "#"
    dead_ends = ESCAPE  # The getaway car can be entered, but not passed through.

    def steps_to_car(self, square: Square) -> int:
        return self.steps(square, *self.find(ESCAPE))


class Mode(StrEnum):
    """Whether the players of Dead Things escape together or race each other."""

    TOGETHER = "together"
    RACE = "race"


@frozen
class Options:
    """The choices that players make when they set up Dead Things."""

    players: int = option(
        1, range(1, 5), "Players",
        "Each is dealt a character, and whoever has the dice moves the rest. Player1 is the oldest.",
    )  # fmt: skip
    mode: Mode = option(
        Mode.TOGETHER, tuple(Mode), "Mode",
        "Together, all four must reach the car. In a race, the first player to get there wins.",
    )  # fmt: skip
    difficulty: Difficulty = option(
        Difficulty.EASY, tuple(Difficulty), "Difficulty", "The harder it is, the poorer the four weapons are."
    )


class Phase(StrEnum):
    """What a game of Dead Things is waiting for."""

    PLACE = "place"
    ROLL = "roll"
    SPAWN = "spawn"
    NOMINATE = "nominate"
    VOTE = "vote"
    ACT = "act"
    SHAMBLE = "shamble"  # The zombies are about to move and bite.


class End(StrEnum):
    """The way in which a game of Dead Things ended."""

    ESCAPED = "escaped"
    EATEN = "eaten"


@define(kw_only=True)
class Human(Piece):
    """One of the four characters on the board, with the Luck that they have left."""

    luck: int

    @property
    def character(self) -> Character:
        return CAST[self.name]


@define(kw_only=True)
class Zombie(Piece):
    """A zombie in Dead Things, which has nothing but a name and a square."""


@define(kw_only=True)
class State(BaseState[Human, Zombie]):
    """Everything about a game of Dead Things in progress."""

    map: CarPark
    options: Options = field(factory=Options)
    humans: dict[str, Human] = field(factory=dict)
    zombies: dict[str, Zombie] = field(factory=dict)
    end: End | None = None

    dealt: list[str] = field(factory=lambda: list(NAMES))  # Player1's character is first, and so on.
    phase: Phase = Phase.ROLL
    rolled: int = 0  # This is the last roll of the die that says who acts.
    active: str = ""  # This character is acting, or has been nominated.
    spent: int = 0  # The active character has used this much movement.
    dice_left: int = 0  # This many dice remain of the attack that they last paid for.
    ayes: int = 0  # These are the votes for the nominee to act, besides the nominator's own.
    noes: int = 0

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: self.options.players]

    @property
    def owners(self) -> dict[str, str]:
        """Map each character's name to the seat that it was dealt to. With under four players, some have none."""
        return dict(zip(self.dealt, self.seats, strict=False))

    @property
    def roller(self) -> str:
        """Return the seat that has the dice. They pass each turn, in the order of the players' characters."""
        turn_order = [self.owners[name] for name in NAMES if name in self.owners]
        return turn_order[(self.turn - 1) % len(turn_order)]

    @property
    def voters(self) -> list[str]:
        """Return the seats that have yet to vote, in the order in which they do."""
        all_voters = [seat for seat in self.seats if seat != self.roller]
        return all_voters[self.ayes + self.noes :]

    @property
    def movement_left(self) -> int:
        return MOVEMENT - self.spent

    def weapon_of(self, human: Human) -> Weapon:
        return WEAPONS[self.options.difficulty][human.name]

    def controller(self, name: str) -> str:
        """Return the seat that moves a character, which is their owner or else whoever has the dice."""
        return self.owners.get(name) or self.roller
