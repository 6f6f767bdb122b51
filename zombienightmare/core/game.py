"""What a game gives the engine."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, TypeVar

from attrs import Factory, frozen

from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.rules.commands import Command, Grammar
from zombienightmare.core.rules.dice import Dice, Face
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.view.presenter import Presenter
from zombienightmare.core.words import unknown

if TYPE_CHECKING:
    from zombienightmare.core.campaign import CampaignRules
    from zombienightmare.core.view.reference import Article

S = TypeVar("S")


class Advice(NamedTuple):
    command: Command
    reason: str = ""


# Runs to the end of the step, or of the choice at hand. Each command is played before the next is asked for.
Bot: TypeAlias = Callable[[S, Random], Iterator[Advice]]
Choice: TypeAlias = bool | int | str

TIE = "tie"


@frozen
class Setting:
    """One option of the setup screen."""

    key: str
    label: str
    explanation: str
    values: Sequence[Choice]
    default: Choice

    @property
    def span(self) -> str:
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return ", ".join(map(worded, self.values))


def worded(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


@frozen
class GameInfo:
    """For someone choosing a game. It is `INFO` in the game's package, to be had without importing the game."""

    title: str
    credit: str
    players: str
    length: str
    about: str


@frozen
class Fate:
    name: str
    survived: bool
    story: str


@frozen
class Outcome:
    winner: str  # one of the sides, or TIE
    points: int
    headline: str
    fates: Sequence[Fate]
    ending: str  # in a word or two, for statistics
    turns: int
    deaths: int = Factory(lambda self: sum(not fate.survived for fate in self.fates), takes_self=True)


@frozen
class Fact:
    """Something a scene can expect. `read_value` turns an expected word into the form `values` gives."""

    values: Callable[[Any], list[str]]
    read_value: Callable[[str], str]


class Game(Protocol[S]):
    name: str
    title: str
    credit: str
    info: GameInfo
    seats: Sequence[str]  # every one that it can have
    default_map: str
    settings: Sequence[Setting]
    grammar: Grammar
    dice: Mapping[str, Sequence[Face]]  # every named roll, with the values a scene may fix; none for any
    bots: Mapping[str, Bot[S]]
    strongest_level: str  # the bot that suggests moves, and finishes a step for a player
    state_type: type[S]
    position_type: type[Any]  # the keys of a scene or map file, with the plans under `map`
    options_type: type[Any]
    terrain_keys: Sequence[str]  # the keys of a map file that hold its terrain

    @property
    def presenter(self) -> Presenter[S]: ...

    @property
    def reference(self) -> "Sequence[Article]": ...

    @property
    def campaign_rules(self) -> "CampaignRules[Any] | None":
        """If its characters last from game to game."""

    def begin(self, position: Any, dice: Dice, *, fresh: bool) -> Referee[S]:
        """Open a scene's position as it stands or, if `fresh`, start a whole game on a map's."""

    def validate(self, state: S) -> None:
        """Raise `Invalid` if the rules could not run on this state."""

    def check_map(self, state: S) -> None:
        """Raise `Invalid` if a game that opens so could not be played out properly."""

    def apply(self, referee: Referee[S], command: Command, /) -> None:
        """Carry a command out, or raise `Refused` having changed nothing."""

    def seat(self, state: S) -> str | None:
        """Who is to move. None between the players' steps, and once the game is over."""

    def seated(self, options: Any) -> Sequence[str]:
        """The seats in use."""

    def sides(self, options: Any) -> Sequence[str]:
        """Who can win."""

    def owner(self, state: S, command: Command) -> str | None:
        """The seat whose command it is to give. None if anyone may."""

    def controller(self, state: S, piece: str) -> str | None:
        """The seat of one of the presenter's `commandable` pieces."""

    def seats_that_may_interrupt(self, state: S) -> Sequence[str]:
        """The seats that may step in before the command that `automatic_command` gives."""

    def interjection(self, state: S, seat: str, level: str, rng: Random) -> Advice | None:
        """How a bot in such a seat steps in, if it does."""

    def has_secrets(self, options: Any) -> bool: ...

    def rivals_watch(self, options: Any) -> bool:
        """Whether players who have secrets must still watch each other's turns."""

    def seen_by(self, state: S, seat: str | None) -> S:
        """The state with what that seat may not know blanked out. None is an onlooker."""

    def automatic_command(self, state: S) -> Command | None:
        """The command that the game gives by itself, as to leave a step in which nobody has anything to decide."""

    def outcome(self, state: S) -> Outcome | None: ...

    def summary(self, state: S) -> str:
        """A few words for the list of saved games."""

    def fact(self, name: str) -> Fact: ...


def check_dice(game: Game[Any], dice: Mapping[str, Sequence[Face]]) -> None:
    for name, faces in dice.items():
        with under_key(f"dice.{name}"):
            if name not in game.dice:
                raise unknown("die", name, game.dice)
            possible = game.dice[name]
            for face in faces:
                if face in possible or not possible:
                    continue
                if isinstance(possible, range):
                    raise Invalid(
                        f"this roll is a number from {possible[0]} to {possible[-1]}, not {face!r:.40}"
                    )
                raise unknown("value", face, map(str, possible))
