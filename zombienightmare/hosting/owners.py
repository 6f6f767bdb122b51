"""Keeps who owns each seat of a hosted game, in a file for each of the host's autosaves."""

import hashlib
from pathlib import Path
from typing import Any

from attrs import frozen

from zombienightmare.core.match.match import Match
from zombienightmare.files import folders
from zombienightmare.files.conversion import structure
from zombienightmare.files.document import Document
from zombienightmare.files.writing import write_toml

KIND, FORMAT = "seats", 1
BY_CODE = (
    "code"  # This is the owner of a seat that was taken with its code. Any other is a key's fingerprint.
)


@frozen
class _OwnersFile:
    owners: dict[str, str]


def owners_path(match: Match[Any], save: Path) -> Path:
    return _folder() / f"{_game_id(match)}-{save.stem}.toml"


def find_owners(match: Match[Any], save: Path) -> Path | None:
    """Return the owners' file for a save, or for a renamed or copied save, the newest one of the same game."""
    paths = list(_folder().glob(f"{_game_id(match)}-*.toml"))
    if (own := owners_path(match, save)) in paths:
        return own
    return max(paths, key=lambda path: path.stat().st_mtime_ns, default=None)


def read_owners(path: Path) -> dict[str, str]:
    """Return each seat's owner, by user name."""
    document = Document.read(path)
    document.require(KIND, FORMAT)
    with document.locating_errors():
        return structure(document.without(), _OwnersFile).owners


def write_owners(path: Path, owners: dict[str, str]) -> None:
    write_toml(path, {"kind": KIND, "format": FORMAT, "owners": owners}, keep_previous=False)


def _folder() -> Path:
    return folders.host_key().parent / "seats"


def _game_id(match: Match[Any]) -> str:
    """Return a name that every save of this game shares. It is part of the file format."""
    return hashlib.sha256(f"{match.game.name} {match.setup.seed}".encode()).hexdigest()[:16]
