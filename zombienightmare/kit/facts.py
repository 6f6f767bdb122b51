"""Tables of the facts that a scene can expect, each with a way to read an expected value and to find the real one."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, TypeAlias, get_args, get_origin

from attrs import fields

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Fact
from zombienightmare.core.words import read_number, unknown, worded

Reader: TypeAlias = Callable[[str], object]
# This maps a fact's name to a parser for the word that a scene expects, and a function that finds the actual
# value from the state and the subject. The subject is a piece's name, a square, or None for the whole game.
Facts: TypeAlias = dict[str, tuple[Reader, Callable[[Any, Any], object]]]


def one_of(words: Iterable[str]) -> Reader:
    """Make a parser for a scene's expected word, which returns it if it is among `words` and else raises `Invalid`."""
    known = list(words)

    def read(word: str) -> str:
        if word not in known:
            raise unknown("value", word, [*known, "none"])
        return word

    return read


TRUTH = one_of(("yes", "no"))
PLAIN_READERS: dict[object, Reader] = {bool: TRUTH, int: read_number, Square: Square.read, str: str}


def fields_as_facts(kind: type[Any], holder: Callable[[Any, Any], object]) -> Facts:
    """Return a table of facts with one entry for each field of the class `kind` that holds plain values.

    `holder` finds the instance of that class, given the state and the fact's subject.
    """

    def finder(name: str) -> Callable[[Any, Any], object]:
        return lambda state, subject: getattr(holder(state, subject), name, None)

    facts: Facts = {}
    for field in fields(kind):
        # This is `int` for `list[int]` or `int | None`.
        value_type = next(iter(get_args(field.type)), field.type)
        is_enum = isinstance(value_type, type) and issubclass(value_type, StrEnum)
        read = one_of(value_type) if is_enum else PLAIN_READERS.get(value_type)
        if read and field.init and get_origin(field.type) is not dict:
            facts[field.name.replace("_", "-")] = read, finder(field.name)
    return facts


def _words(value: object) -> list[str]:
    """Return a fact's value as the words that a scene would write. None and "" give an empty list."""
    if isinstance(value, list | set):
        return list(map(worded, value))
    return [] if value in (None, "") else [worded(value)]


def look_up(facts: Facts, subject: object, aspect: str) -> Fact:
    """Return the fact named `aspect`, such as `at`, bound to a subject, such as `z1`, or raise `Invalid`."""
    if aspect not in facts:
        raise unknown("fact", aspect, facts)
    read, find = facts[aspect]
    return Fact(values=lambda state: _words(find(state, subject)), read_value=lambda text: str(read(text)))
