"""The letters with which a player picks a piece on the map."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from string import ascii_lowercase

PAIR_LETTERS = 6  # This many letters are kept to begin two-letter labels.


def pick_letters(names: Iterable[str], cast: Sequence[str], wanted: Mapping[str, str]) -> dict[str, str]:
    """Map each name to the one or two letters that pick its piece.

    The `cast` are the humans, who get their `wanted` letter or one from their name. Zombies get what is left.
    """
    cast_letters, labels = _labels(tuple((name, wanted.get(name, name).lower()) for name in cast))
    letters: dict[str, str] = {}
    for name in names:
        if name in cast_letters:
            letters[name] = cast_letters[name]
        else:
            # Zombie N gets the Nth label, or the next free one. In a very long game, the labels wrap around.
            first = (int(name[1:]) - 1) % len(labels) if name[1:].isdigit() else 0
            free = (label for label in labels[first:] + labels[:first] if label not in letters.values())
            letters[name] = next(free, "")
    return letters


@cache
def _labels(cast: tuple[tuple[str, str], ...]) -> tuple[dict[str, str], list[str]]:
    """Given `(name, preferred letters)` for each human, return each human's letter, and the labels left for zombies."""
    own: dict[str, str] = {}
    for name, letters in cast:
        own[name] = next(letter for letter in letters + ascii_lowercase if letter not in own.values())
    spare = [letter for letter in ascii_lowercase if letter not in own.values()]
    # The last few letters only begin two-letter labels, so that there are enough for a horde.
    singles, prefixes = spare[:-PAIR_LETTERS], spare[-PAIR_LETTERS:]
    return own, singles + [prefix + letter for prefix in prefixes for letter in ascii_lowercase]
