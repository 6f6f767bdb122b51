"""The car park, its pieces, and everything there is to know about a game in progress."""

from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar

from attrs import define, field, frozen

from zombienightmare.games.dead_things.charts import CAST, MOVEMENT, NAMES, Person
from zombienightmare.kit.board import Board, Piece
from zombienightmare.kit.game import numbered_seats
from zombienightmare.kit.options import option
from zombienightmare.kit.terrain import Terrain

SEATS = numbered_seats(4)  # from the oldest player to the youngest
START, ESCAPE, SPAWNS, FIRST_ZOMBIES = "S", "E", "123456", "24"


class CarPark(Terrain):
    legend: ClassVar[Mapping[str, str]] = {
        ".": "asphalt",
        "#": "parked car",
        START: "Start square",
        ESCAPE: "getaway car",
        **{digit: f"Z{digit} square" for digit in SPAWNS},
    }
    solid, dead_ends = "#", ESCAPE


class Mode(StrEnum):
    TOGETHER = "together"
    RACE = "race"


@frozen
class Options:
    players: int = option(
        1, range(1, 5), "Players",
        "Each is dealt a character, and whoever has the dice moves the rest. Player1 is the oldest.",
    )  # fmt: skip
    mode: Mode = option(
        Mode.TOGETHER, tuple(Mode), "Mode",
        "Together, all four must reach the car. In a race, the first player to get there wins.",
    )  # fmt: skip


class Phase(StrEnum):
    PLACE = "place"
    ROLL = "roll"
    SPAWN = "spawn"
    NOMINATE = "nominate"
    VOTE = "vote"
    ACT = "act"
    SHAMBLE = "shamble"


class End(StrEnum):
    ESCAPED = "escaped"
    EATEN = "eaten"


@define(kw_only=True)
class Human(Piece):
    luck: int

    @property
    def person(self) -> Person:
        return CAST[self.name]


@define(kw_only=True)
class Zombie(Piece):
    pass


@define(kw_only=True)
class State(Board[Human, Zombie]):
    map: CarPark
    options: Options = field(factory=Options)
    humans: dict[str, Human] = field(factory=dict)
    zombies: dict[str, Zombie] = field(factory=dict)
    end: End | None = None

    dealt: list[str] = field(factory=lambda: list(NAMES))  # the first is player1's, and so on
    phase: Phase = Phase.ROLL
    rolled: int = 0
    active: str = ""  # who is acting, or has been nominated
    spent: int = 0  # of their movement
    dice_left: int = 0  # of the attack that they last paid for
    ayes: int = 0  # besides the nominator's
    noes: int = 0

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: self.options.players]

    @property
    def owners(self) -> dict[str, str]:
        return dict(zip(self.dealt, self.seats, strict=False))

    @property
    def roller(self) -> str:
        """The dice go round the players by their characters' numbers, living or dead."""
        order = [self.owners[name] for name in NAMES if name in self.owners]
        return order[(self.turn - 1) % len(order)]

    @property
    def voters(self) -> list[str]:
        """Those who have yet to vote."""
        return [seat for seat in self.seats if seat != self.roller][self.ayes + self.noes :]

    @property
    def mp(self) -> int:
        return MOVEMENT - self.spent

    def controller(self, name: str) -> str:
        return self.owners.get(name) or self.roller
