"""Everything that can change during a game of Twilight."""

from copy import copy
from enum import StrEnum
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.games.twilight.charts import MAYOR, SECURITY, Breed, Card, Find, Gear, Token
from zombienightmare.games.twilight.state.pieces import Ally, Character, Foe, Human, Item
from zombienightmare.games.twilight.state.town import Town, corner
from zombienightmare.kit.board import Board
from zombienightmare.kit.game import numbered_seats
from zombienightmare.kit.options import option

NAMES = ("ruby", "amber", "jade", "indigo", "violet", "gray")
SEATS = numbered_seats(len(NAMES))
SEAT_OF = dict(zip(NAMES, SEATS, strict=True))
FIGHTING_ORDER = list(Breed)


class Mode(StrEnum):
    TEAM = "team"
    CUT_THROAT = "cut-throat"


@frozen
class Options:
    players: int = option(2, range(1, len(NAMES) + 1), "Players", "Each has one character.")
    mode: Mode = option(
        Mode.TEAM,
        tuple(Mode),
        "Mode",
        "A team wins or loses together, and harmful cards strike at random. Cut-throat, hands are secret.",
    )


class Phase(StrEnum):
    LAY = "lay"
    AIM = "aim"  # the first phase, for a fight or a shot
    READY = "ready"  # cards are drawn, and the die is not yet rolled
    MOVE = "move"
    STOPPED = "stopped"  # the move is over, and the zombies' die comes next
    SHAMBLE = "shamble"
    OVER = "over"


ACTING = (Phase.AIM, Phase.READY, Phase.MOVE)


class End(StrEnum):
    GOAL = "goal"
    KILLS = "kills"
    TIME = "time"
    DEATHS = "deaths"
    MAYOR = "mayor-lost"


@define
class Bout:
    """How things stand between the active player and one foe."""

    foe: str = ""
    weapon: Gear | None = None
    begun: bool = False  # which settles the weapon
    ranged: bool = False
    fired: int = 0  # bullets, in a ranged attack
    missed: bool = False  # and that is yet to be paid for
    short: int = 0  # of a hit, while that can still be made up
    dodged: bool = False
    parleyed: bool = False
    may_leave: bool = False


class Zone(StrEnum):
    OUTDOORS = "outdoors"
    INDOORS = "indoors"
    ANYWHERE = "anywhere"


@define
class Scatter:
    """Zombies that a player has to place."""

    by: str
    left: int = 0
    lift: int = 0  # to be picked up first
    zone: Zone = Zone.ANYWHERE
    tiles: list[Square] = field(factory=list)  # none for the whole town


@define
class Effect:
    """A card at work on a room or a tile."""

    card: Card
    at: Square
    owner: str
    turns: int = 1  # of the owner's, that must end before it does


class Ask(StrEnum):
    WOUND = "wound"
    MISS = "miss"
    DROP = "drop"
    KEEP = "keep"
    SCATTER = "scatter"
    CUT_IN = "cut-in"
    FIGHT = "fight"
    NOTHING = "nothing"


class Pending(NamedTuple):
    ask: Ask
    human: Human


@define(kw_only=True)
class State(Board[Human, Foe]):
    """`turn` counts rounds."""

    map: Town
    options: Options = Options()
    humans: dict[str, Human] = field(factory=dict)
    zombies: dict[str, Foe] = field(factory=dict)
    end: End | None = None
    party: dict[str, Character] = field(factory=dict)  # as a campaign sent them
    victor: str = ""
    deaths: int = 0

    stack: list[str] = field(factory=list)  # of tiles
    drawn: str = ""
    deck: list[Card] = field(factory=list)
    pool: list[Token] = field(factory=list)
    tokens: dict[Square, Token] = field(factory=dict)
    floor: dict[Square, list[Item]] = field(factory=dict)
    waiting: list[Ally] = field(factory=list)
    passages: dict[Square, Square] = field(factory=dict)
    effects: list[Effect] = field(factory=list)
    located: bool = False  # the scenario's goal

    active: str = ""
    phase: Phase = Phase.AIM
    moves: int = 0
    rolled: int = 0
    driving: bool = False
    attacked: bool = False
    tried_lock: bool = False
    discarded: bool = False
    ignored: list[str] = field(factory=list)  # foes that leave the active player alone
    shambles: int = 0
    shambled: list[str] = field(factory=list)

    bout: Bout = field(factory=Bout)
    finds: list[Find] = field(factory=list)  # for a scavenger to choose from
    scatter: Scatter | None = None
    cutting_in: str = ""
    concealing: bool = False  # whether a wound waits for any card that its victim might hold

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.active = self.active or next((human.name for human in self.order), "")
        if (needed := max((NAMES.index(it.name) + 1 for it in self.order), default=0)) > self.options.players:
            self.options = evolve(self.options, players=needed)

    @property
    def is_team(self) -> bool:
        return self.options.mode is Mode.TEAM

    @property
    def order(self) -> list[Human]:
        return [self.humans[name] for name in NAMES if name in self.humans]

    @property
    def player(self) -> Human:
        return self.humans[self.active]

    def limit(self, figures: list[int]) -> int | None:
        """A scenario's figure for this many players."""
        return figures[min(len(self.humans), len(figures)) - 1] if figures else None

    def foes_at(self, square: Square) -> list[Foe]:
        foes = [foe for foe in self.zombies.values() if foe.at == square]
        return sorted(foes, key=lambda foe: FIGHTING_ORDER.index(foe.breed))

    def infested(self) -> set[Square]:
        return {foe.at for foe in self.zombies.values()}

    def on_tile(self, card: Card, square: Square) -> bool:
        return any(effect.card is card and corner(effect.at) == corner(square) for effect in self.effects)

    def in_room(self, card: Card, square: Square) -> list[Effect]:
        return [it for it in self.effects if it.card is card and square in self.map.room(it.at)]

    def add_effect(self, card: Card, at: Square, owner: Human) -> None:
        """Until the end of its owner's next turn."""
        self.effects.append(Effect(card, at, owner.name, 2 if owner.name == self.active else 1))

    def will_fight(self, foe: Foe, human: Human) -> bool:
        if foe.breed is Breed.ZOMBIE and self.on_tile(Card.OTHER_FOOD, foe.at):
            return False
        return foe.name not in self.ignored and not (foe.breed in SECURITY and human.is_with(MAYOR))

    def is_contested(self, human: Human) -> bool:
        """Even a zombie that does not bite keeps someone from what lies on their square."""
        return any(foe.breed not in SECURITY or self.will_fight(foe, human) for foe in self.foes_at(human.at))

    @property
    def foe(self) -> Foe | None:
        """Whom the active player must deal with before anything else."""
        foes = self.foes_at(self.player.at) if self.phase in ACTING else ()
        return next((foe for foe in foes if self.will_fight(foe, self.player)), None)

    @property
    def pending(self) -> Pending:
        """What the game is waiting for, and from whom."""
        for human in self.humans.values():
            if human.wounds:
                return Pending(Ask.WOUND, human)
        if self.bout.missed:
            return Pending(Ask.MISS, self.player)
        if self.finds:
            return Pending(Ask.KEEP, self.player)
        for human in self.humans.values():
            if human.room < 0:
                return Pending(Ask.DROP, human)
        if self.scatter:
            return Pending(Ask.SCATTER, self.humans[self.scatter.by])
        if self.cutting_in:
            return Pending(Ask.CUT_IN, self.humans[self.cutting_in])
        if self.foe:
            return Pending(Ask.FIGHT, self.player)
        steerer = self.humans.get(self.player.steered_by) if self.phase is Phase.MOVE else None
        return Pending(Ask.NOTHING, steerer or self.player)

    @property
    def acting(self) -> Human:
        """The human who is being asked something, or else the one whose turn it is."""
        ask, human = self.pending
        return self.player if ask is Ask.NOTHING else human

    def seen_by(self, seat: str | None) -> "State":
        """Other hands are face down, and their cards may as well be in the deck."""
        if self.is_team:
            return self
        seen = copy(self)
        seen.humans, seen.deck = dict(self.humans), list(self.deck)
        for name, human in self.humans.items():
            if SEAT_OF[name] != seat:
                seen.humans[name] = copy(human)
                seen.humans[name].hand = [Card.HIDDEN] * len(human.hand)
                seen.deck += human.hand
        seen.deck = [Card.HIDDEN] * len(seen.deck)
        return seen
