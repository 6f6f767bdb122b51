"""What makes two saves the same game, and the list of each game's endings.

The list is kept apart from the record, so that an entry which the player deletes stays deleted.
"""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.files import folders
from zombienightmare.files.document import BadFile, read_text
from zombienightmare.files.writing import write_text


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def identity(match: Match[Any]) -> str:
    """Return a name that every save of one game shares, however far each has been played."""
    setup = match.setup
    if setup.daily and setup.daily.is_first_attempt:
        return _digest(f"daily {setup.daily.date}")
    # A game without a code is known by how it began. Its seed is random, unless the player chose one.
    beginning = f"{match.game.name} {setup.seed} {setup.map_title} {setup.is_branch} {bool(setup.daily)}"
    return _digest(setup.mail.game or setup.code or f"{beginning} {match.log.lines[0]}")


def fingerprint(match: Match[Any]) -> str:
    """Return a name that tells one ending of a game from another."""
    return _digest(match.log.text)


def path_of(match: Match[Any]) -> Path:
    return folders.endings() / identity(match)


def read(match: Match[Any]) -> list[str]:
    """Return the fingerprints of the game's endings that have been listed, the first one first."""
    with suppress(BadFile):
        return read_text(path_of(match)).split()
    return []


def write(match: Match[Any], fingerprints: Sequence[str]) -> None:
    if fingerprints != read(match):
        write_text(path_of(match), "".join(f"{each}\n" for each in fingerprints), keep_previous=False)


def is_repeat(match: Match[Any]) -> bool:
    """Return whether a finished match is a later ending of a game that had ended already."""
    first_ending = next(iter(read(match)), None)
    return first_ending is not None and first_ending != fingerprint(match)
