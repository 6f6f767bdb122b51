"""The folder of saved games."""

import os
import re
import time
import tomllib
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from zombienightmare.core.errors import Invalid
from zombienightmare.files import folders

AUTOSAVE = "autosave-"
LONGEST_NAME = 40
HEADER_BYTES = 1024


@frozen
class Saved:
    path: Path
    when: float

    @property
    def automatic(self) -> bool:
        return self.path.name.startswith(AUTOSAVE)

    @property
    def name(self) -> str:
        return "(autosave)" if self.automatic else self.path.stem

    def summary(self) -> str:
        """From the first lines alone, so that a long list opens at once."""
        with suppress(OSError, ValueError, KeyError), self.path.open("rb") as file:
            header = file.read(HEADER_BYTES).partition(b"\n[")[0].decode("utf-8-sig")
            return str(tomllib.loads(header)["summary"])
        return "?"


def saved_games() -> list[Saved]:
    """Newest first."""
    found = []
    for path in folders.saves().glob("*.toml"):
        with suppress(OSError):
            found.append(Saved(path, path.stat().st_mtime))
    return sorted(found, key=lambda saved: saved.when, reverse=True)


def last_game() -> Saved | None:
    games = saved_games()
    return next((saved for saved in games if saved.automatic), games[0] if games else None)


def new_autosave() -> Path:
    """Every game has one of its own, so none overwrites another."""
    return folders.saves() / f"{AUTOSAVE}{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.toml"


def named(name: str) -> Path:
    name = name.strip()
    if not re.fullmatch(r"\w[\w '-]*", name) or len(name) > LONGEST_NAME:
        raise Invalid(f"a name is up to {LONGEST_NAME} letters, digits, spaces and hyphens")
    if name.lower().startswith(AUTOSAVE):
        raise Invalid(f"names that begin with '{AUTOSAVE}' are the game's own")
    return folders.saves() / f"{name}.toml"
