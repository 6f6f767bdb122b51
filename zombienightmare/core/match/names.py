"""The names that people give themselves, so that the record can keep their score."""

import unicodedata
from collections.abc import Mapping

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import printable, quoted

LONGEST_NAME = 20


def read_name(text: str) -> str:
    """Return a typed name with its spaces and Unicode normalised, or raise `Invalid` if it cannot be used."""
    name = _tidied(text)
    if not 0 < len(name) <= LONGEST_NAME or printable(name) != name:
        raise Invalid(f"a player's name has 1 to {LONGEST_NAME} printable characters, unlike {quoted(name)}")
    return name


def read_names(names: Mapping[str, str]) -> dict[str, str]:
    return {seat: read_name(name) for seat, name in names.items()}


def stored_name(text: str) -> str:
    """Return a name from a file, made fit to show. It may be empty, but it is never refused.

    What is printable depends on the version of Python, and a name is not worth losing a game for.
    """
    return printable(_tidied(text)[:LONGEST_NAME].strip())


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
