"""The list of each game's endings. A game can end more than once, if it is played on from an earlier save.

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
    """Return a hash that every save of one game shares, however far each has been played."""
    setup = match.setup
    if setup.daily and setup.daily.is_first_attempt:
        return _digest(f"daily {setup.daily.date}")
    # A scene or an old save has no unique `code`, so it is identified by its setup and its log's first line.
    beginning = f"{match.game.name} {setup.seed} {setup.map_title} {setup.is_branch} {bool(setup.daily)}"
    return _digest(setup.mail.game or setup.code or f"{beginning} {match.log.lines[0]}")


def fingerprint(match: Match[Any]) -> str:
    """Return a hash of the match's log, which tells one ending of a game from another."""
    return _digest(match.log.text)


def path_of(match: Match[Any]) -> Path:
    return folders.endings() / identity(match)


def read(match: Match[Any]) -> list[str]:
    """Return the fingerprints in the game's file of endings, oldest first, or none if it cannot be read."""
    with suppress(BadFile):
        return read_text(path_of(match)).split()
    return []


def write(match: Match[Any], fingerprints: Sequence[str]) -> None:
    """Store these fingerprints as the game's list of endings, unless its file has exactly them already."""
    if fingerprints != read(match):
        write_text(path_of(match), "".join(f"{each}\n" for each in fingerprints), keep_previous=False)


def is_repeat(match: Match[Any]) -> bool:
    """Return whether this finished match's game had already ended in another way, before it was played again."""
    first_ending = next(iter(read(match)), None)
    return first_ending is not None and first_ending != fingerprint(match)
