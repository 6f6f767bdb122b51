"""Everything that can change during a game of Twilight."""

from copy import copy
from enum import StrEnum
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.games.twilight.charts import MAYOR, SECURITY, Breed, Card, Find, Gear, Token
from zombienightmare.games.twilight.state.pieces import Ally, Character, Foe, Human, Item, Rival
from zombienightmare.games.twilight.state.town import Town, corner
from zombienightmare.kit.board import BaseState
from zombienightmare.kit.game import numbered_seats
from zombienightmare.kit.options import option

NAMES = ("ruby", "amber", "jade", "indigo", "violet", "gray")
SEATS = numbered_seats(len(NAMES))
SEAT_OF = dict(zip(NAMES, SEATS, strict=True))
FIGHTING_ORDER = list(Breed)


class Mode(StrEnum):
    """Whether the players are one team or rivals."""

    TEAM = "team"
    CUT_THROAT = "cut-throat"


@frozen
class Options:
    """The choices that are made before a game of Twilight begins."""

    players: int = option(2, range(1, len(NAMES) + 1), "Players", "Each has one character.")
    mode: Mode = option(
        Mode.TEAM,
        tuple(Mode),
        "Mode",
        "A team wins or loses together, and harmful cards strike at random. Cut-throat, hands are secret.",
    )
    recoil: bool = option(
        False,
        (False, True),
        "Recoil from smells",
        "The optional rule of Poor Hygiene: stepping away from someone who has it earns a point of movement.",
    )


class Phase(StrEnum):
    """A part of one player's turn."""

    LAY = "lay"  # The player adds a tile to the town.
    AIM = "aim"  # The player may fight or shoot before drawing cards.
    READY = "ready"  # The cards are drawn, and the die is not yet rolled.
    MOVE = "move"
    STOPPED = "stopped"  # The move is over, and the zombies' die comes next.
    SHAMBLE = "shamble"  # The player moves as many zombies as that die showed.
    OVER = "over"


ACTING = (Phase.AIM, Phase.READY, Phase.MOVE)  # In these phases the player's own piece can act.


class End(StrEnum):
    """The reason why a game ended."""

    GOAL = "goal"
    KILLS = "kills"
    TIME = "time"
    DEATHS = "deaths"
    MAYOR = "mayor-lost"


@define
class Bout:
    """The state of the fight between the active player and one foe."""

    foe: str = ""  # This is the foe's name. It is empty if no fight is under way.
    weapon: Gear | None = None  # None means that the player uses no weapon.
    begun: bool = False  # The first attack has been made, which fixes the weapon.
    ranged: bool = False  # The foe is on another square.
    fired: int = 0  # This counts the bullets used in a ranged attack.
    missed: bool = False  # The last attack missed, and the player has yet to answer the miss.
    short: int = 0  # The roll missed by this many points, which bullets or a card can still add.
    dodged: bool = False  # The player has used the one dodge that a fight allows.
    parleyed: bool = False  # The player has tried to talk or sneak their way out.
    may_leave: bool = False  # Security has hurt the player, who may now be shown out instead of fighting on.


class Zone(StrEnum):
    """The kind of square on which zombies may be placed."""

    OUTDOORS = "outdoors"
    INDOORS = "indoors"
    ANYWHERE = "anywhere"


@define
class Scatter:
    """A number of zombies that a player has to place, and where they may go."""

    by: str  # This player places them.
    left: int = 0  # This many are still to be placed.
    lift: int = 0  # This many must first be picked up from the board, for the Lure card.
    zone: Zone = Zone.ANYWHERE
    tiles: list[Square] = field(factory=list)  # They go on these tiles. An empty list allows any.


@define
class Effect:
    """A card that is in effect on a room or a tile."""

    card: Card
    at: Square
    owner: str
    turns: int = 1  # It lasts until this many of its owner's turns have ended.


class Ask(StrEnum):
    """A kind of answer for which the game can wait."""

    WOUND = "wound"
    MISS = "miss"
    DROP = "drop"  # A human carries too much.
    KEEP = "keep"  # A Scavenger must choose between two finds.
    SCATTER = "scatter"  # Zombies must be placed.
    CUT_IN = "cut-in"  # A rival has interrupted the turn, to play a card.
    FIGHT = "fight"
    NOTHING = "nothing"


class Pending(NamedTuple):
    """The answer for which the game is waiting, and the human who must give it."""

    ask: Ask
    human: Human


@define(kw_only=True)
class State(BaseState[Human, Foe]):
    """The whole position of a game of Twilight. Its `turn` counts rounds."""

    map: Town
    options: Options = Options()
    humans: dict[str, Human] = field(factory=dict)
    zombies: dict[str, Foe] = field(factory=dict)
    end: End | None = None
    party: dict[str, Character] = field(factory=dict)  # These are the characters as a campaign sent them.
    victor: str = ""  # This names the human who won. It is empty if nobody has.
    deaths: int = 0

    stack: list[str] = field(factory=list)  # These tiles are yet to be drawn.
    drawn: str = ""  # This tile is about to be laid.
    deck: list[Card] = field(factory=list)
    pool: list[Token] = field(factory=list)  # A face-down token turns out to be one of these.
    tokens: dict[Square, Token] = field(factory=dict)
    floor: dict[Square, list[Item]] = field(factory=dict)  # These items lie on the ground.
    waiting: list[Ally] = field(factory=list)  # These allies have been found, but follow nobody.
    passages: dict[Square, Square] = field(factory=dict)  # This maps each end of a tunnel to the other.
    effects: list[Effect] = field(factory=list)
    located: bool = False  # The scenario's goal has been found.
    suspects: list[str] = field(factory=list)  # The clues leave these places, while the Mayor is sought.
    # This names the tile on which the Mayor was found, or was still hiding when the game ended.
    mayor_was_at: str = field(default="", eq=False)
    minor_goals_done: list[str] = field(factory=list)  # These tiles have no reward left to give.

    active: str = ""  # This names the human whose turn it is.
    phase: Phase = Phase.AIM
    moves: int = 0  # The active player has this many steps left.
    rolled: int = 0  # The move began with this many steps.
    driving: bool = False  # This move is made by car.
    attacked: bool = False  # The player has attacked in this turn, or began it with a foe to fight.
    tried_lock: bool = False  # The player has tried the one lock that a turn allows.
    brawled: bool = False  # The player has struck the one blow at a rival that a turn allows.
    recoiled_from: list[str] = field(factory=list)  # These players' smell has earned a step in this turn.
    discarded: bool = False  # The player has made the one discard that a turn allows.
    ignored: list[str] = field(factory=list)  # These foes leave the active player alone.
    shambles: int = 0  # This many zombies are still to be moved.
    shambled: list[str] = field(factory=list)  # These zombies have moved in this turn.

    bout: Bout = field(factory=Bout)
    finds: list[Find] = field(factory=list)  # A Scavenger must choose one of these.
    scatter: Scatter | None = None  # These zombies are waiting to be placed.
    cutting_in: str = ""  # This rival has interrupted the turn, to play a card.
    concealing: bool = False  # The game pauses even if no card can help, to keep the hands secret.

    def __attrs_post_init__(self) -> None:
        """Default to the first human's turn, and raise the number of players until every human has a seat."""
        super().__attrs_post_init__()
        self.active = self.active or next((human.name for human in self.turn_order), "")
        seats_needed = max((NAMES.index(human.name) + 1 for human in self.turn_order), default=0)
        if seats_needed > self.options.players:
            self.options = evolve(self.options, players=seats_needed)

    @property
    def is_team(self) -> bool:
        return self.options.mode is Mode.TEAM

    @property
    def turn_order(self) -> list[Human]:
        return [self.humans[name] for name in NAMES if name in self.humans]

    @property
    def player(self) -> Human:
        """The human whose turn it is."""
        return self.humans[self.active]

    def for_player_count(self, figures: list[int]) -> int | None:
        """Pick this game's figure from a scenario's list for 1 player, 2 players and so on.

        The last figure serves for any more players. An empty list gives None: the scenario has no such figure.
        """
        return figures[min(len(self.humans), len(figures)) - 1] if figures else None

    @property
    def respawns(self) -> int | None:
        """How many deaths the team can bear in the whole game, or None if there is no limit, as among rivals."""
        return self.for_player_count(self.map.scenario.returns) if self.is_team else None

    def foes_at(self, square: Square) -> list[Foe]:
        """Return the foes on a square, in the order in which they are fought."""
        foes = [foe for foe in self.zombies.values() if foe.at == square]
        return sorted(foes, key=lambda foe: FIGHTING_ORDER.index(foe.breed))

    def opponent(self, name: str) -> Foe | None:
        """Return the foe of that name, or None. In a cut-throat game, a rival's name gives a stand-in `Rival`."""
        rival = None if self.is_team or name == self.active else self.humans.get(name)
        return Rival.of(rival) if rival else self.zombies.get(name)

    def opponents(self) -> list[Foe]:
        """Return all that the active player may attack: the foes, and any rivals."""
        # `opponent` gives None for the active player and for teammates.
        rivals = [rival for name in self.humans if (rival := self.opponent(name))]
        return [*self.zombies.values(), *rivals]

    def true_zombies(self) -> list[Foe]:
        """Return the foes that are really zombies. The `zombies` field also holds dogs, guards and the like."""
        return [foe for foe in self.zombies.values() if foe.breed is Breed.ZOMBIE]

    def foe_squares(self) -> set[Square]:
        return {foe.at for foe in self.zombies.values()}

    def on_tile(self, card: Card, square: Square) -> bool:
        """Return whether a card is in effect on the tile that holds a square."""
        return any(effect.card is card and corner(effect.at) == corner(square) for effect in self.effects)

    def in_room(self, card: Card, square: Square) -> list[Effect]:
        """Return the active effects of a card, such as marbles, that cover the room in which a square lies."""
        return [
            effect for effect in self.effects if effect.card is card and square in self.map.room(effect.at)
        ]

    def add_effect(self, card: Card, at: Square, owner: Human) -> None:
        """Put a card into effect until the end of its owner's next turn."""
        turns = 2 if owner.name == self.active else 1  # In the owner's own turn, that turn must end as well.
        self.effects.append(Effect(card, at, owner.name, turns))

    def will_fight(self, foe: Foe, human: Human) -> bool:
        """Return whether a foe attacks a human who meets it. Security never attacks the Mayor's escort."""
        if foe.breed is Breed.ZOMBIE and self.on_tile(Card.OTHER_FOOD, foe.at):
            return False  # That card gives the tile's zombies something else to eat.
        if foe.name in self.ignored:
            return False
        return not (foe.breed in SECURITY and human.is_with(MAYOR))

    def is_contested(self, human: Human) -> bool:
        """Return whether a foe on a human's square stops them using it. Any foe does, except peaceful security."""
        return any(foe.breed not in SECURITY or self.will_fight(foe, human) for foe in self.foes_at(human.at))

    @property
    def foe(self) -> Foe | None:
        """The foe that the active player must deal with before anything else, if there is one."""
        foes = self.foes_at(self.player.at) if self.phase in ACTING else ()
        return next((foe for foe in foes if self.will_fight(foe, self.player)), None)

    @property
    def pending(self) -> Pending:
        """The answer for which the game is waiting, and the human who must give it."""
        for human in self.humans.values():
            if human.wounds:
                return Pending(Ask.WOUND, human)
        if self.bout.missed:
            return Pending(Ask.MISS, self.player)
        if self.finds:
            return Pending(Ask.KEEP, self.player)
        for human in self.humans.values():
            if human.free_slots < 0:
                return Pending(Ask.DROP, human)
        if self.scatter:
            return Pending(Ask.SCATTER, self.humans[self.scatter.by])
        if self.cutting_in:
            return Pending(Ask.CUT_IN, self.humans[self.cutting_in])
        if self.foe:
            return Pending(Ask.FIGHT, self.player)
        # The card Led Astray lets a rival choose the steps of the active player's move.
        steering_rival = self.humans.get(self.player.steered_by) if self.phase is Phase.MOVE else None
        return Pending(Ask.NOTHING, steering_rival or self.player)

    @property
    def acting(self) -> Human:
        """The human who is being asked something, or else the one whose turn it is."""
        ask, human = self.pending
        return self.player if ask is Ask.NOTHING else human

    def seen_by(self, seat: str | None) -> "State":
        """Return the state as one seat may see it: among rivals, a copy with the deck and other hands face down."""
        if self.is_team:
            return self
        seen = copy(self)
        seen.humans, seen.deck = dict(self.humans), list(self.deck)
        for name, human in self.humans.items():
            if SEAT_OF[name] != seat:
                seen.humans[name] = copy(human)
                seen.humans[name].hand = [Card.HIDDEN] * len(human.hand)
                seen.deck += human.hand  # A hidden card also counts towards the size of the hidden deck.
        seen.deck = [Card.HIDDEN] * len(seen.deck)
        return seen
