"""The `Game` protocol, which is all that the engine knows of a game, and the values that it hands over."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, TypeVar

from attrs import Factory, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.rules.commands import Command, Grammar
from zombienightmare.core.rules.dice import Dice, Face
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.view.orders import Orders
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.core.words import unknown, worded

if TYPE_CHECKING:
    from zombienightmare.core.campaign import CampaignRules
    from zombienightmare.core.editor import Editor
    from zombienightmare.core.view.reference import Reference
    from zombienightmare.core.view.story import Story

S = TypeVar("S")


class Advice(NamedTuple):
    """A command that a bot proposes, with its reason in words that can follow "because"."""

    command: Command
    reason: str = ""


# A bot yields advice for as far as it has planned. Each command is played before the next is asked for.
Bot: TypeAlias = Callable[[S, Random], Iterator[Advice]]
Choice: TypeAlias = bool | int | str

TIE = "tie"


@frozen
class Setting:
    """One setup option of a game, with the values that it may take."""

    key: str
    label: str
    explanation: str
    values: Sequence[Choice]
    default: Choice

    @property
    def span(self) -> str:
        """The possible values in words, such as `1 to 4`."""
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return ", ".join(map(worded, self.values))


class GameInfo(NamedTuple):
    """The description of a game that is shown to someone who is choosing which to play.

    It is `INFO` in the game's package, so it can be read without importing the rest of the game.
    """

    title: str
    credit: str
    players: str
    length: str
    about: str


class Fate(NamedTuple):
    """What became of one character by the end of a game."""

    name: str
    survived: bool
    story: str


@frozen
class Outcome:
    """How a game ended: who won, by how much, and what became of each character."""

    winner: str  # This is one of the sides, or `TIE`.
    points: int  # The winner scores this many.
    headline: str
    fates: Sequence[Fate]
    ending: str  # This says how it ended in a word or two, for statistics.
    turns: int
    deaths: int = Factory(lambda self: sum(not fate.survived for fate in self.fates), takes_self=True)


class Fact(NamedTuple):
    """A value in a state that a scene's `expect` line can check, such as `z1.at`.

    `values` returns the actual value as a list of words. `read_value` normalises an expected word for comparison.
    """

    values: Callable[[Any], list[str]]
    read_value: Callable[[str], str]


class GeneratedMap(NamedTuple):
    """A map that a game has made from a seed."""

    title: str
    about: str
    position: Any


class Game(Protocol[S]):
    """The rules of one game, whose state is of type `S`. The game object holds no state of its own.

    A seat is a place for one player or bot. A side is whoever can win, which may be a seat or a team of them.
    """

    name: str
    title: str
    credit: str
    info: GameInfo
    seats: Sequence[str]  # These are all the seats that the game can have.
    cast: Sequence[str]  # These are the names of all pieces but the numbered zombies.
    default_map: str
    settings: Sequence[Setting]
    grammar: Grammar
    # Each named roll comes with the values that a scene may fix. If it has none, any value will do.
    dice: Mapping[str, Sequence[Face]]
    bots: Mapping[str, Bot[S]]  # Each bot is under the name of its level.
    strongest_level: str  # This level suggests moves, and finishes a step for a player.
    state_type: type[S]
    position_type: type[Any]  # This has the keys of a scene or map file, with the terrain under `map`.
    options_type: type[Any]
    terrain_keys: Sequence[str]  # These keys of a map file hold its terrain.
    shown_keys: Sequence[str] = ()  # A program may read these fields of the state, as `seen_by` leaves them.
    generated_sizes: Sequence[str] = ()  # The game can make maps of these sizes. The first is the usual one.

    @property
    def presenter(self) -> Presenter[S]:
        """The object that draws this game and builds its menus."""

    @property
    def orders(self) -> Orders[S]:
        """The game's group orders and standing orders, which save the player keystrokes. There may be none."""

    @property
    @abstractmethod
    def reference(self) -> "Reference":
        """The game's rules, as articles to look up."""

    @property
    def story(self) -> "Story[S]":
        """The object that supplies the game's opening pages, and the wording for the tale of a finished match."""

    @property
    def editor(self) -> "Editor":
        """The object with which a sandbox edits this game's positions."""

    @property
    def campaign_rules(self) -> "CampaignRules[Any] | None":
        """The rules between games, or None if characters do not last from one game to the next."""

    def begin(self, position: Any, dice: Dice, *, fresh: bool) -> Referee[S]:
        """Build the first state from a position, and return a referee that holds that state and the opening events.

        If `fresh`, the position is a map on which a whole game is set up. Otherwise it is a scene's, and is used as is.
        """

    @abstractmethod
    def validate(self, state: S) -> None:
        """Raise `Invalid` if the rules could not run on this state."""

    @abstractmethod
    def check_map(self, state: S) -> None:
        """Raise `Invalid` if a game that opens with this state could not be played out properly."""

    def map_warnings(self, state: S) -> Sequence[str]:
        """Return warnings about a map that is playable but flawed, given the state in which a game on it opens."""
        return ()

    def generate_map(self, seed: int, size: str) -> GeneratedMap:
        """Generate a random map from a seed, in one of the `generated_sizes`. By default, raise `Invalid`."""
        raise Invalid(f"{self.name} has no generated maps")

    def apply(self, referee: Referee[S], command: Command, /) -> None:
        """Carry a command out. If it is not legal, raise `Refused` and change nothing."""

    def legal_commands(self, state: S, name: str | None = None) -> Sequence[Command]:
        """List the commands that `apply` would accept now, from any seat, or only those for one piece."""

    def warning(self, state: S, command: Command) -> str | None:
        """Return a warning that the player must confirm before a legal command is played, if it needs one."""

    def chance(self, state: S, command: Command) -> float | None:
        """Return the chance that is shown for a command, if one is. Raise `Refused` if it is not legal."""

    def terrain(self, state: S) -> Mapping[Square, str]:
        """Say what kind of ground each square is."""

    @abstractmethod
    def seat(self, state: S) -> str | None:
        """Return the seat that is to move, or None between the players' steps and once the game is over."""

    def commandable(self, state: S) -> Sequence[str]:
        """Name the pieces that may be given commands in this step, whether or not they have finished."""

    def is_asking(self, state: S) -> bool:
        """Return whether the game is waiting for the answer to a question."""

    def answers(self, state: S) -> Sequence[Command]:
        """List the legal answers to the question that the game is asking."""

    def end_step(self, state: S) -> Command:
        """Return the command that takes the game on to its next step. The rules may refuse it for now."""

    def seated(self, options: Any) -> Sequence[str]:
        """Return the seats that are in use under these options."""

    def sides(self, options: Any) -> Sequence[str]:
        """Return the sides that can win under these options."""

    def owner(self, state: S, command: Command) -> str | None:
        """Return the seat that may give a command, or None if anyone may."""

    def controller(self, state: S, piece: str) -> str | None:
        """Return the seat that commands one of the `commandable` pieces."""

    def seats_that_may_interrupt(self, state: S) -> Sequence[str]:
        """Return the seats that may act before the game plays its `automatic_command`."""

    def interjection(self, state: S, seat: str, level: str, rng: Random) -> Advice | None:
        """Return what a bot in one of the `seats_that_may_interrupt` does out of turn, if anything."""

    def plan_summary(self, state: S) -> str:
        """Say what the strongest bot would try to do, in words that can follow "The plan is to". It may be empty."""

    def has_secrets(self, options: Any) -> bool:
        """Return whether some seat knows something that another may not see."""

    def rivals_watch(self, options: Any) -> bool:
        """Return whether players who have secrets must still watch each other's turns."""

    def seen_by(self, state: S, seat: str | None) -> S:
        """Return the state with all that a seat may not know blanked out. An onlooker's seat is None."""

    def guess_secrets(self, state: S, seat: str, rng: Random) -> None:
        """Overwrite what a seat may not know in `state` with random guesses that ignore the true values."""

    def automatic_command(self, state: S) -> Command | None:
        """Return the command that the game gives by itself when nobody has anything to decide, if any."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """Return how the game ended, or None if it is not over."""

    def resignation_points(self, state: S, winner: str) -> int:
        """Return the points that the winner of a duel scores when the other side resigns.

        They must be at least what the winner could score by playing on, so that resigning never helps the loser.
        """
        return 1

    def summary(self, state: S) -> str:
        """Describe a state in a few words, for the list of saved games."""

    @abstractmethod
    def fact(self, name: str) -> Fact:
        """Return the fact that a scene names, such as `z1.at`, or raise `Invalid`."""


def check_dice(game: Game[Any], dice: Mapping[str, Sequence[Face]]) -> None:
    """Raise `Invalid` unless every name in `dice` is one of the game's dice, and every value is a possible roll."""
    for name, faces in dice.items():
        with under_key(f"dice.{name}"):
            if name not in game.dice:
                raise unknown("die", name, game.dice)
            possible = game.dice[name]
            for face in faces:
                if face in possible or not possible:  # A die that lists no values accepts any.
                    continue
                if isinstance(possible, range):
                    span = f"{possible[0]} to {possible[-1]}"
                    raise Invalid(f"this roll is a number from {span}, not {face!r:.40}")
                raise unknown("value", face, map(str, possible))
