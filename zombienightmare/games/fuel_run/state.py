"""The state of a game of Fuel Run: its map, its options, its markers and its tokens."""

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
    FATAL_WOUNDS,
    FEWEST_ZOMBIES,
    FIRST_ZOMBIES,
    ON_BARRELS,
    SCAVENGING_POOL,
    Card,
    Token,
)
from zombienightmare.kit.board import BaseState, Piece, Side
from zombienightmare.kit.options import option
from zombienightmare.kit.terrain import Terrain

ROAD, OBSTACLE, BARREL, GOO = ".", "#", "B", "~"


class Forecourt(Terrain):
    """The terrain of a Fuel Run map."""

    legend: ClassVar[Mapping[str, str]] = {
        ROAD: "street",
        OBSTACLE: "obstacle",
        BARREL: "barrel",
        GOO: "radioactive goo",
    }
    solid = OBSTACLE + BARREL

    def is_side(self, square: Square) -> bool:
        """Return whether a square is on the west or east edge, by which the fuel can leave."""
        return square.x in (0, self.width - 1)

    def side_squares(self) -> list[Square]:
        """Return the open squares of the west and east edges."""
        return [square for square in self.exits if self.is_side(square)]

    def is_edge(self, square: Square) -> bool:
        return self.is_side(square) or square.y in (0, self.height - 1)

    def rows_from_south(self, square: Square) -> int:
        """Return how many rows a square is from the south edge, where the humans start."""
        return self.height - 1 - square.y


@frozen
class Options:
    """The choices that players make when they set up Fuel Run."""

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
    """A part of Fuel Run's setup or of its round."""

    ARM = "arm"  # The humans hand out their weapon tokens.
    MUSTER = "muster"  # The first zombies are placed.
    DEPLOY = "deploy"  # The humans are placed.
    HUMANS = "humans"
    SCAVENGING = "scavenging"  # The zombies hide a face-down can.
    MOVEMENT = "movement"  # The zombies move and bite.
    SPAWNING = "spawning"

    @property
    def side(self) -> Side:
        """Return the side that plays in this phase."""
        return Side.HUMANS if self in (Phase.ARM, Phase.DEPLOY, Phase.HUMANS) else Side.ZOMBIES


class End(StrEnum):
    """The way in which a game of Fuel Run ended."""

    FUEL = "fuel"
    KID = "kid"  # Nobody is left but the Kid, who cannot carry the fuel.
    TERROR = "terror"  # The terror marker has counted down to 0.


@define(kw_only=True)
class Marker(Piece):
    """A human or a zombie, with the action points that it has used in this turn."""

    activated: bool = False  # The marker has begun to act in this turn.
    spent: int = 0  # It has used this many action points.
    bonus: int = 0  # A card has given it this many extra action points.


@define(kw_only=True)
class Human(Marker):
    """One of the six characters, with their wounds and what they carry."""

    wounds: int = 0
    weapon: bool = False  # They hold a weapon token, which is good for one kill.
    fuel: bool = False  # They carry fuel.
    grabbed_by: str = ""  # This names the zombie that played the Grab card on them, or is empty.

    @property
    def noun(self) -> str:
        return f"the {self}"

    @property
    def is_dying(self) -> bool:
        """Return whether the human has a fatal wound, and so will die in clean-up unless healed."""
        return self.wounds >= FATAL_WOUNDS


@define(kw_only=True)
class Zombie(Marker):
    """A zombie, which faces one way, or a crawler, which has no facing."""

    facing: Direction = Direction.S
    crawler: bool = False
    turned: bool = False  # It has used this turn's free quarter turn.
    has_bitten: bool = False
    soaked: list[Square] = field(factory=list)  # It has touched this goo in this turn, for a point each.
    # This names the dead human who became this zombie. No rule uses it, so it is ignored when states are compared.
    risen_from: str = field(default="", eq=False)

    @property
    def noun(self) -> str:
        if self.risen_from:
            return f"the risen {self.risen_from.capitalize()}"
        return "a crawler" if self.crawler else "a zombie"

    @property
    def base_points(self) -> int:
        """Return the zombie's action points before any bonus from goo or a card. A bite costs this many."""
        return CRAWLER_AP if self.crawler else AP

    def faces(self, square: Square) -> bool:
        """Return whether a square is directly in front of the zombie. A crawler faces no square."""
        return not self.crawler and self.at.step(self.facing) == square

    def is_adjacent_to(self, square: Square) -> bool:
        """Return whether a square is next to the zombie. For a crawler, diagonal squares count too."""
        return self.at.touches(square) if self.crawler else are_adjacent(self.at, square)


def are_adjacent(one: Square, other: Square) -> bool:
    """Return whether two squares share a side."""
    return abs(one.x - other.x) + abs(one.y - other.y) == 1


@define(kw_only=True)
class State(BaseState[Human, Zombie]):
    """Everything about a game of Fuel Run in progress."""

    map: Forecourt
    options: Options = field(factory=Options)
    humans: dict[str, Human] = field(factory=dict)
    zombies: dict[str, Zombie] = field(factory=dict)
    end: End | None = None  # This is None until the game is over.

    phase: Phase = Phase.HUMANS
    active: str = ""  # This names the marker that is acting now, or is empty if none has begun.
    armed: list[str] = field(factory=list)  # During setup, these humans have been given a weapon token.
    allowance: int = FEWEST_ZOMBIES  # This many zombies may be activated in this turn.
    spawns: int = 1  # This many zombies have yet to spawn in this round.
    terror: int = 0  # This many turns are left until the zombies win, or 0 if the countdown has not begun.

    human_cards: list[Card] = field(factory=list)
    zombie_cards: list[Card] = field(factory=list)
    played: Card | None = None  # This card has been played in the current side's turn.
    dodging: bool = False  # The Dodge card will make the next bite miss.
    ammo: int = AMMO  # The Gunman has this many shots left.
    briefcase: bool = True  # The Businessman's briefcase can still stop a wound.
    first_aid: bool = True  # The Nurse can still heal.

    searched: set[Square] = field(factory=set)  # These barrels have been looked in.
    # The barrels' tokens are in no order, since each is drawn at random when it is revealed.
    on_barrels: list[Token] = field(factory=lambda: list(ON_BARRELS))
    # The zombies have yet to draw these tokens, which they will hide as face-down cans.
    scavenging_pool: list[Token] = field(factory=lambda: list(SCAVENGING_POOL))
    drawn: Token | None = None  # The zombies are about to hide this token.
    tokens: dict[Square, Token] = field(factory=dict)  # These cans lie face down.
    fuel: list[Square] = field(factory=list)  # Revealed fuel lies on these squares.
    goo: set[Square] = field(factory=set)  # This goo is in addition to the map's own.
    burrows: set[Square] = field(factory=set)  # Crawler tokens lie on these squares.
    crawler_tokens: int = CRAWLER_TOKENS  # The zombies may still lay this many.

    @property
    def pool(self) -> int:
        """Return how many zombie markers are left in the pool, from which new zombies are put on the board."""
        return max(0, self.options.pool - len(self.zombies))

    def hand(self, side: Side) -> list[Card]:
        return self.human_cards if side is Side.HUMANS else self.zombie_cards

    def is_goo(self, square: Square) -> bool:
        return self.map[square] == GOO or square in self.goo

    def is_unsearched(self, square: Square) -> bool:
        """Return whether a square is a barrel whose can is still face down."""
        return self.map[square] == BARREL and square not in self.searched and bool(self.on_barrels)

    def has_token(self, square: Square) -> bool:
        """Return whether a face-down can, revealed fuel or a crawler token lies on a square."""
        return square in self.tokens or square in self.fuel or square in self.burrows

    def seen_by(self, seat: str | None) -> "State":
        """Return a shallow copy of the state in which the cards and tokens that a seat may not see are hidden."""
        view = evolve(self)
        if seat != Side.HUMANS:
            view.human_cards = [Card.HIDDEN] * len(self.human_cards)
        if seat != Side.ZOMBIES:
            view.zombie_cards = [Card.HIDDEN] * len(self.zombie_cards)
            view.scavenging_pool = [Token.HIDDEN] * len(self.scavenging_pool)
            view.tokens = dict.fromkeys(self.tokens, Token.HIDDEN)
            view.drawn = Token.HIDDEN if self.drawn else None
        return view
