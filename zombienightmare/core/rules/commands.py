"""Commands, and their text form. A command's fields are its arguments, in order.

A field named `who` is written before the verb. The types a field may have are `Square`, `int`,
`str` (a piece's name), a `StrEnum`, and as the last field an optional one or a tuple of any length.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cache
from typing import Any, ClassVar, NamedTuple, get_args

from attrs import NOTHING, Attribute, fields, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.words import noun_for, quoted, read_number, read_word, unknown


@frozen
class Command:
    """The base class of all that a player or a bot can tell a game to do. `str` gives its text form."""

    verb: ClassVar[str]
    is_move: ClassVar[bool] = False  # It moves a piece one square, so `move e e` is two such commands.
    is_wait: ClassVar[bool] = False  # With it, a piece gives up the rest of its turn.

    @property
    def actor(self) -> str | None:
        """The name of the piece that is commanded, or None for a command to the game itself."""
        return getattr(self, "who", None)

    @classmethod
    @cache
    def parameters(cls) -> "Sequence[Attribute[Any]]":
        """Return the fields that are written after the verb."""
        return tuple(parameter for parameter in fields(cls) if parameter.name != "who")

    @classmethod
    def usage(cls) -> str:
        """Show how the command is written, in the form `trade NAME ITEM...`."""
        return " ".join([cls.verb, *map(_placeholder, cls.parameters())])

    def arguments(self) -> Iterator[object]:
        """Yield the values that are written after the verb."""
        for parameter in self.parameters():
            value = getattr(self, parameter.name)
            if takes_many(parameter):
                yield from value
            elif value is not None:
                yield value

    def explain(self, state: Any) -> Sequence[str]:
        """Return what a player should know before playing the command, such as its odds and its cost."""
        return ()

    def __str__(self) -> str:
        words = " ".join([self.verb, *map(str, self.arguments())])
        return f"{actor} {words}" if (actor := self.actor) else words


def takes_many(parameter: "Attribute[Any]") -> bool:
    """Return whether a command's field takes any number of values."""
    return getattr(parameter.type, "__origin__", None) is tuple


def _word_type(parameter: "Attribute[Any]") -> Any:
    """Return the type of one word of an argument: `Square` for `Square | None` or `tuple[Square, ...]`."""
    inner_types = get_args(parameter.type)  # A plain type, such as `int`, has none.
    return inner_types[0] if inner_types else parameter.type


def _placeholder(parameter: "Attribute[Any]") -> str:
    """Return what stands for an argument in a line of usage, such as `NAME`, `[SQUARE]` or `ITEM...`."""
    kind = _word_type(parameter)
    word = {str: "NAME", int: "NUMBER"}.get(kind) or noun_for(kind).upper()
    if takes_many(parameter):
        return f"{word}..."
    return word if parameter.default is NOTHING else f"[{word}]"


class Grammar(NamedTuple):
    """The words that one game knows, and a parser that turns a line of them into commands."""

    verbs: Mapping[str, type[Command]]
    names: Sequence[str]  # These are suggested after a mistake. `is_name` may know more.
    is_name: Callable[[str], bool]
    other_words: Collection[str] = ()  # The game knows these words, though no command takes them.

    def parse(self, text: str, selected: str | None = None) -> list[Command]:
        """Turn a line into commands. The `selected` piece acts if the line names nobody."""
        words = text.lower().split()
        who = words.pop(0) if words and self.is_name(words[0]) else None
        if not words:
            raise Invalid(f"what should {who} do?" if who else "the command is empty")
        command_type = self.verbs.get(words[0])
        if command_type is None:
            raise unknown("word", words[0], self.verbs if who else [*self.verbs, *self.names])
        who_argument = _who_argument(command_type, who, selected)
        if command_type.is_move and len(words) > 2:  # `move n n e` is three commands.
            return [command_type(*who_argument, *self._arguments(command_type, [word])) for word in words[1:]]
        return [command_type(*who_argument, *self._arguments(command_type, words[1:]))]

    def parse_one(self, text: str) -> Command:
        """Turn a program's text into a command, or raise `Invalid` if it is not exactly one."""
        if not isinstance(text, str):
            raise Invalid(f"a command is text, such as 'done', and not {text!r:.40}")
        first, *others = self.parse(text)
        if others:
            raise Invalid(f"{quoted(text)} is {len(others) + 1} commands; play them one at a time")
        return first

    def read(self, kind: Any, word: str) -> object:
        """Read one word as a value of the type `kind`, or raise `Invalid`. The type `str` means a piece's name."""
        if kind is Square:
            return Square.read(word)
        if kind is int:
            return read_number(word)
        if issubclass(kind, StrEnum):
            return read_word(kind, word)
        if not self.is_name(word):
            raise unknown("name", word, self.names)
        return word

    def _arguments(self, command_type: type[Command], words: list[str]) -> list[object]:
        """Parse the words after the verb, using up `words`. An extra word raises `Refused`, or `Invalid` if unknown."""
        values: list[object] = []
        for parameter in command_type.parameters():
            if takes_many(parameter):
                return [*values, tuple(self._argument(command_type, parameter, word) for word in words)]
            if words:
                values.append(self._argument(command_type, parameter, words.pop(0)))
            elif parameter.default is NOTHING:
                raise Invalid(f"something is missing; write {command_type.usage()}")
        for word in words:
            if not self._is_known_word(word):
                raise Invalid(f"unknown word {quoted(word)}; write {command_type.usage()}")
        if words:
            raise Refused(f"Too many targets: write {command_type.usage()}.")
        return values

    def _argument(self, command_type: type[Command], parameter: "Attribute[Any]", word: str) -> object:
        """Read one argument. A word that the game knows, but that does not fit here, raises `Refused`."""
        try:
            return self.read(_word_type(parameter), word)
        except Invalid:
            if self._is_known_word(word):
                raise Refused(f"{quoted(word)} does not fit there: write {command_type.usage()}.") from None
            raise

    def _is_known_word(self, word: str) -> bool:
        """Return whether a word is in `other_words`, or is a valid argument of any command of the game."""
        if word in self.other_words:
            return True
        for word_type in {_word_type(p) for command in self.verbs.values() for p in command.parameters()}:
            with suppress(Invalid):
                self.read(word_type, word)
                return True
        return False


def _who_argument(command_type: type[Command], who: str | None, selected: str | None) -> tuple[str, ...]:
    """Return a command's `who` argument in a tuple, which is empty if the command is not for a piece."""
    who_field = getattr(fields(command_type), "who", None)
    if who_field is None:
        if who:
            raise Refused(f"'{command_type.verb}' is for the player, not a character: leave out the name.")
        return ()
    # If the line names nobody, a command's own default comes before the selected piece.
    who = who or (selected if who_field.default is NOTHING else who_field.default)
    if who is None:
        raise Invalid(f"who should do that? Write NAME {command_type.usage()}")
    return (who,)
