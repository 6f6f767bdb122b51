"""The script of a scene: commands, refusals, expectations and narration."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from attrs import frozen

from zombienightmare.core.errors import GameError, Invalid, Refused
from zombienightmare.core.game import Fact, Game
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup
from zombienightmare.core.rules.events import Event
from zombienightmare.core.words import printable, unknown

KEYWORDS = ("say", "expect", "refuse")
NONE = "none"  # An `expect` line has this word for a fact that has no values.


class Unmet(GameError):
    """Raised when a line of a script does not hold."""


def _play(match: Match[Any], text: str) -> list[Event]:
    return [event for command in match.game.grammar.parse(text) for event in match.play(command)]


@frozen
class Say:
    """A line of a script that narrates."""

    text: str

    def run(self, match: Match[Any]) -> list[Event]:
        """Do nothing, since narration does not change the match."""
        return []


@frozen
class Do:
    """A line of a script that plays a command, which must be legal."""

    command: str

    def run(self, match: Match[Any]) -> list[Event]:
        try:
            return _play(match, self.command)
        except Refused as reason:
            raise Unmet(f"expected '{self.command}' to be legal, found it refused: {reason}") from None


@frozen
class Refuse:
    """A line of a script whose command must be refused, for a reason that contains the given words."""

    command: str
    because: str

    def run(self, match: Match[Any]) -> list[Event]:
        """Try the command. Return its refusal as an event, or raise `Unmet` if it is not refused as expected."""
        try:
            _play(match, self.command)
        except Refused as reason:
            if self.because.lower() not in str(reason).lower():
                raise Unmet(f"expected a refusal with '{self.because}', found '{reason}'") from None
            return [Event(f"Refused: {reason}")]
        raise Unmet(f"expected '{self.command}' to be refused, found it legal")


@frozen
class Expect:
    """A line of a script that asserts a value in the state, such as `expect z1.at 3,4`."""

    name: str  # This is the fact as the script writes it, such as `z1.at`.
    fact: Fact
    values: list[str]  # These are the expected values.

    def run(self, match: Match[Any]) -> list[Event]:
        """Raise `Unmet` unless the fact has the expected values, in any order. There are never any events."""
        found = self.fact.values(match.state) or [NONE]
        if sorted(found) != sorted(self.values):
            raise Unmet(f"expected {self.name} {' '.join(self.values)}, found {' '.join(found)}")
        return []


Cue: TypeAlias = Say | Do | Refuse | Expect


def read_cue(game: Game[Any], text: str) -> Cue:
    """Read one line of a script. Every word is checked, so that a misspelling cannot pass for a refusal."""
    keyword, _, rest = printable(" ".join(text.split())).partition(" ")
    match keyword.lower():
        case "say":
            return Say(rest)
        case "expect":
            name, *words = rest.lower().split() or [""]
            if not name:
                raise Invalid("something is missing; write expect FACT VALUE...")
            fact = game.fact(name)
            values = [word if word == NONE else fact.read_value(word) for word in words or [NONE]]
            return Expect(name, fact, values)
        case "refuse":
            command, *because = re.split(" because ", rest, maxsplit=1, flags=re.IGNORECASE)
            return Refuse(_well_formed(game, command), "".join(because))
        case word if not game.grammar.is_name(word) and word not in game.grammar.verbs:
            raise unknown("word", word, [*KEYWORDS, *game.grammar.names, *game.grammar.verbs])
    return Do(_well_formed(game, f"{keyword} {rest}".strip()))


def _well_formed(game: Game[Any], command: str) -> str:
    """Return a command's text unchanged, after checking that it parses. Raise `Invalid` if it does not."""
    with suppress(Refused):  # A misspelling raises `Invalid` now. A refusal is left for when the script runs.
        game.grammar.parse(command)
    return command


@frozen
class Scene:
    """A position and a script to run on it, which serves as a test of the rules or as a demo."""

    game: Game[Any]
    title: str
    setup: Setup
    script: list[tuple[int, Cue]]  # Each cue comes with its line number in the file.
    topics: Sequence[str] = ()  # These name the reference's articles that the scene shows.

    def start(self) -> Match[Any]:
        return Match.start(self.game, self.setup)

    def check(self) -> Match[Any]:
        """Run the script, raising `Unmet` at the first line that does not hold."""
        match = self.start()
        run(match, self.script)
        return match


def run(match: Match[Any], script: Iterable[tuple[int, Cue]]) -> None:
    """Run numbered lines of a script, raising `Unmet` at the first that does not hold."""
    for number, cue in script:
        try:
            cue.run(match)
        except Unmet as failure:
            raise Unmet(f"line {number}, {failure}") from None
