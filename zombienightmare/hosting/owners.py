"""Keeps who owns each seat of a hosted game, in a file for each of the host's autosaves."""

import hashlib
from pathlib import Path
from typing import Any

from attrs import Factory, asdict, frozen

from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match
from zombienightmare.files import folders
from zombienightmare.files.conversion import structure
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.writing import write_toml

KIND, FORMAT = "seats", 2
# This is the owner of a seat that was taken with its code. Any other is a key's fingerprint.
BY_CODE = "code"


@frozen
class SeatOwners:
    """Each seat's present and past owners. An owner is an SSH key's fingerprint, or `BY_CODE`."""

    owners: dict[str, str]
    # These keys lost the seat to a code or to another key, and still know its secrets.
    former_owners: dict[str, list[str]] = Factory(dict)


def owners_path(match: Match[Any], save: Path) -> Path:
    return _folder() / f"{_game_id(match)}-{save.stem}.toml"


def find_owners(match: Match[Any], save: Path) -> Path | None:
    """Return the file of seat owners for a save. If it has none, as after a rename, return its game's newest."""
    paths = list(_folder().glob(f"{_game_id(match)}-*.toml"))
    if (own := owners_path(match, save)) in paths:
        return own
    return max(paths, key=lambda path: path.stat().st_mtime_ns, default=None)


def saved_owners(match: Match[Any], save: Path) -> SeatOwners | None:
    """Return who owned each seat when the save was last hosted."""
    if not (path := find_owners(match, save)):
        return None
    try:
        return read_owners(path)
    except BadFile as error:
        raise GameError(f"{error}. Deleting that file frees every seat") from None


def read_owners(path: Path) -> SeatOwners:
    document = Document.read(path)
    document.require(KIND, FORMAT)
    with document.locating_errors():
        return structure(document.without(), SeatOwners)  # `without` drops the keys `kind` and `format`.


def write_owners(path: Path, owners: SeatOwners) -> None:
    write_toml(path, {"kind": KIND, "format": FORMAT, **asdict(owners)}, keep_previous=False)


def _folder() -> Path:
    return folders.host_key().parent / "seats"


def _game_id(match: Match[Any]) -> str:
    """Return a name that every save of this game shares. It is part of the file format."""
    return hashlib.sha256(f"{match.game.name} {match.setup.seed}".encode()).hexdigest()[:16]
