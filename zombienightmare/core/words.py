"""Reading and writing words for people."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import SupportsFloat, TypeVar
from unicodedata import category

from zombienightmare.core.errors import Invalid

Word = TypeVar("Word", bound=StrEnum)

LONGEST_QUOTE = 40
MOST_DIGITS = 9
JOINERS = "\u200c\u200d"  # Persian, the scripts of India and many emoji are spelt with these.
HARMLESS_CATEGORIES = ("Zs", "Cn")  # These are spaces, and characters that are newer than this Python.


def printable(text: str) -> str:
    """Replace each control character with `?`, so that text from a user or a file is safe to show."""
    if text.isprintable():
        return text
    return "".join(
        character
        if character.isprintable() or character in JOINERS or category(character) in HARMLESS_CATEGORIES
        else "?"
        for character in text
    )


def quoted(value: object) -> str:
    """Put a value in quotes for a message, made printable and cut to a readable length."""
    text = printable(str(value))
    return f"'{text}'" if len(text) <= LONGEST_QUOTE else f"'{text[:LONGEST_QUOTE]}...'"


def unknown(kind: str, word: object, known: Iterable[str]) -> Invalid:
    """Return the error for a word that is not among the known ones, naming the nearest of them."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    words = list(dict.fromkeys(known))
    message = f"unknown {kind} {quoted(word)}"
    # If the known words are few and none is close, list them all. Otherwise suggest the nearest, however far off.
    if len(words) <= 10 and not get_close_matches(str(word)[:LONGEST_QUOTE], words):
        return Invalid(f"{message}; expected {printable(listed(words, 'or'))}")
    nearest = get_close_matches(str(word)[:LONGEST_QUOTE], words, n=1, cutoff=0)
    return Invalid(f"{message}; did you mean '{printable(nearest[0])}'?")


def noun_for(kind: type) -> str:
    """Return what a player calls a value of a class, which is the last word of its name: `side` for `MapSide`."""
    return re.split(r"(?=[A-Z])", kind.__name__)[-1].lower()


def read_word(kind: type[Word], word: object) -> Word:
    """Return the member of an enum that a word names, or raise `Invalid`."""
    try:
        return kind(str(word).strip().lower())
    except ValueError:
        raise unknown(noun_for(kind), word, kind) from None


def read_number(word: str) -> int:
    """Return the whole number that a word spells, or raise `Invalid`."""
    if not (word.isascii() and word.isdigit() and len(word) <= MOST_DIGITS):
        raise Invalid(f"{quoted(word)} is not a number")
    return int(word)


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """Join words in the form `a, b and c`."""
    *most, last = [str(word) for word in words] or ["nothing"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str) -> str:
    """Put a number before a noun, in the form `1 turn` or `2 turns`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def the_seat(seat: str) -> str:
    """Name a seat within a sentence, in the form `the humans` or `player2`."""
    return seat if seat[-1:].isdigit() else f"the {seat}"


class Odds(str):
    """Text that states a chance, such as `50%`. Its `chance` is the exact figure, so the text need not be parsed."""

    chance: float

    def __new__(cls, text: str, chance: SupportsFloat = 1) -> "Odds":
        odds = super().__new__(cls, text)
        odds.chance = float(chance)
        return odds


SURE = Odds("sure", 1)


def percent(chance: SupportsFloat) -> Odds:
    return Odds(f"{float(chance):.0%}", chance)


def sentence(text: str) -> str:
    """Capitalise the first letter, and leave the rest as it is."""
    return text[:1].upper() + text[1:]


def full_sentence(text: str) -> str:
    """Give a text a capital and a full stop, unless it is empty."""
    text = text.strip()
    if not text:
        return ""
    return sentence(text if text[-1] in ".?!:" else f"{text}.")


def with_aside(text: str, aside: str) -> str:
    """Put some words in brackets at the end of a sentence, before its full stop or exclamation mark."""
    words = text.rstrip(".!")
    return f"{words} ({aside}){text.removeprefix(words)}"


def words_in(text: str) -> list[str]:
    """Split text into lower-case words, without punctuation."""
    return re.findall(r"[a-z0-9]+", text.lower())


def worded(value: object) -> str:
    """Write a value as scenes and screens do, with `yes` and `no` for true and false."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
