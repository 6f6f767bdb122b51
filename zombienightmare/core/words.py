"""Reading and writing words for people."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import SupportsFloat, TypeVar

from zombienightmare.core.errors import Invalid

Word = TypeVar("Word", bound=StrEnum)

LONGEST_QUOTE = 40


def printable(text: str) -> str:
    """Text from a user or a file, with control characters made harmless."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def quoted(value: object) -> str:
    text = printable(str(value))
    return f"'{text}'" if len(text) <= LONGEST_QUOTE else f"'{text[:LONGEST_QUOTE]}...'"


def unknown(kind: str, word: object, known: Iterable[str]) -> Invalid:
    """The error for a word that is not among the known ones, naming the nearest."""
    from difflib import get_close_matches  # only mistakes pay for the import

    words = list(dict.fromkeys(known))
    message = f"unknown {kind} {quoted(word)}"
    if len(words) <= 10 and not get_close_matches(str(word)[:LONGEST_QUOTE], words):
        return Invalid(f"{message}; expected {listed(words, 'or')}")
    nearest = get_close_matches(str(word)[:LONGEST_QUOTE], words, n=1, cutoff=0)
    return Invalid(f"{message}; did you mean '{nearest[0]}'?")


def read_word(kind: type[Word], word: object) -> Word:
    try:
        return kind(str(word).strip().lower())
    except ValueError:
        raise unknown(kind.__name__.lower(), word, kind) from None


def read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise Invalid(f"{quoted(word)} is not a number")
    return int(word)


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    *most, last = [str(word) for word in words] or ["nothing"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def the_seat(seat: str) -> str:
    """`the humans`, but `player2`."""
    return seat if seat[-1:].isdigit() else f"the {seat}"


def percent(chance: SupportsFloat) -> str:
    return f"{float(chance):.0%}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def words_in(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())
