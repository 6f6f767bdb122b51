"""The forecourt, its markers, and everything there is to know about a game in progress."""

from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar

from attrs import define, evolve, field, frozen

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.games.fuel_run.charts import (
    AMMO,
    AP,
    CRAWLER_AP,
    CRAWLER_TOKENS,
    FATAL,
    FEWEST_ZOMBIES,
    FIRST_ZOMBIES,
    ON_BARRELS,
    SCAVENGING_POOL,
    Card,
    Token,
)
from zombienightmare.kit.board import Board, Piece, Side
from zombienightmare.kit.options import option
from zombienightmare.kit.terrain import Terrain

BARREL, GOO = "B", "~"


class Forecourt(Terrain):
    legend: ClassVar[Mapping[str, str]] = {
        ".": "street",
        "#": "obstacle",
        BARREL: "barrel",
        GOO: "radioactive goo",
    }
    solid = "#" + BARREL

    def is_side(self, square: Square) -> bool:
        return square.x in (0, self.width - 1)

    def is_edge(self, square: Square) -> bool:
        return self.is_side(square) or square.y in (0, self.height - 1)

    def rows_in(self, square: Square) -> int:
        """From the humans' own edge, which is the south."""
        return self.height - 1 - square.y


@frozen
class Options:
    pool: int = option(
        20,
        range(FIRST_ZOMBIES + 1, 41),
        "Zombie pool",
        "The terror track starts when the last of them is on the board.",
    )
    stirred: int = option(
        2, range(1, 5), "Zombies per human", "How many zombies may act for each human who was activated."
    )


class Phase(StrEnum):
    ARM = "arm"
    MUSTER = "muster"
    DEPLOY = "deploy"
    HUMANS = "humans"
    SCAVENGING = "scavenging"
    MOVEMENT = "movement"
    SPAWNING = "spawning"

    @property
    def side(self) -> Side:
        return Side.HUMANS if self in (Phase.ARM, Phase.DEPLOY, Phase.HUMANS) else Side.ZOMBIES


class End(StrEnum):
    FUEL = "fuel"
    KID = "kid"
    TERROR = "terror"


@define(kw_only=True)
class Marker(Piece):
    activated: bool = False  # in this turn
    spent: int = 0
    bonus: int = 0  # action points, from a card


@define(kw_only=True)
class Human(Marker):
    wounds: int = 0
    weapon: bool = False
    fuel: bool = False
    grabbed_by: str = ""

    @property
    def doomed(self) -> bool:
        return self.wounds >= FATAL


@define(kw_only=True)
class Zombie(Marker):
    facing: Direction = Direction.S
    crawler: bool = False
    turned: bool = False
    has_bitten: bool = False
    soaked: list[Square] = field(factory=list)  # the goo that has given it a point this turn

    @property
    def own_points(self) -> int:
        return CRAWLER_AP if self.crawler else AP

    def faces(self, square: Square) -> bool:
        return not self.crawler and self.at.step(self.facing) == square

    def is_beside(self, square: Square) -> bool:
        """A crawler's corners count too."""
        return self.at.touches(square) if self.crawler else beside(self.at, square)


def beside(one: Square, other: Square) -> bool:
    return abs(one.x - other.x) + abs(one.y - other.y) == 1


@define(kw_only=True)
class State(Board[Human, Zombie]):
    map: Forecourt
    options: Options = field(factory=Options)
    humans: dict[str, Human] = field(factory=dict)
    zombies: dict[str, Zombie] = field(factory=dict)
    end: End | None = None

    phase: Phase = Phase.HUMANS
    active: str = ""
    armed: list[str] = field(factory=list)  # who has been given a weapon token, during setup
    allowance: int = FEWEST_ZOMBIES  # how many may be activated in this turn
    spawns: int = 1  # still to come in this round
    terror: int = 0  # the marker's space; 0 while it is not on the track

    human_cards: list[Card] = field(factory=list)
    zombie_cards: list[Card] = field(factory=list)
    played: Card | None = None  # in this side's turn
    dodging: bool = False
    ammo: int = AMMO
    briefcase: bool = True
    first_aid: bool = True

    searched: set[Square] = field(factory=set)  # barrels
    on_barrels: list[Token] = field(
        factory=lambda: list(ON_BARRELS)
    )  # in no order: each is drawn when revealed
    scavenging_pool: list[Token] = field(factory=lambda: list(SCAVENGING_POOL))
    drawn: Token | None = None
    tokens: dict[Square, Token] = field(factory=dict)  # face down
    fuel: list[Square] = field(factory=list)  # face up
    goo: set[Square] = field(factory=set)  # besides the map's
    burrows: set[Square] = field(factory=set)  # crawler tokens on the board
    crawler_tokens: int = CRAWLER_TOKENS

    @property
    def pool(self) -> int:
        return max(0, self.options.pool - len(self.zombies))

    def hand(self, side: Side) -> list[Card]:
        return self.human_cards if side is Side.HUMANS else self.zombie_cards

    def is_goo(self, square: Square) -> bool:
        return self.map[square] == GOO or square in self.goo

    def is_unsearched(self, square: Square) -> bool:
        return self.map[square] == BARREL and square not in self.searched and bool(self.on_barrels)

    def has_token(self, square: Square) -> bool:
        return square in self.tokens or square in self.fuel or square in self.burrows

    def seen_by(self, seat: str | None) -> "State":
        view = evolve(self)
        if seat != Side.HUMANS:
            view.human_cards = [Card.HIDDEN] * len(self.human_cards)
        if seat != Side.ZOMBIES:
            view.zombie_cards = [Card.HIDDEN] * len(self.zombie_cards)
            view.scavenging_pool = [Token.HIDDEN] * len(self.scavenging_pool)
            view.tokens = dict.fromkeys(self.tokens, Token.HIDDEN)
            view.drawn = self.drawn and Token.HIDDEN
        return view
