"""Listing, naming, renaming and deleting the files in the folder of saved games."""

import os
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from zombienightmare.core.errors import Invalid
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL
from zombienightmare.files import folders
from zombienightmare.files.claims import Claim
from zombienightmare.files.document import BadFile, cause_of, read_text
from zombienightmare.files.names import files_called, is_device, is_toml
from zombienightmare.files.writing import previous_copy, write_text

AUTOSAVE, MAILED, HOSTED, DAILY = "autosave-", "mail-", "host-", "daily-"
LONGEST_NAME = 40
HEADER_BYTES = 1024
CLOCK_SLACK_SECONDS = 2  # Some file systems round a file's time up by this much.


class Saved(NamedTuple):
    """A file in the folder of saved games, with the time at which it was last written."""

    path: Path
    when: float

    @property
    def automatic(self) -> bool:
        """Whether this is an autosave, and not a save that the player has named."""
        return self.path.name.startswith(AUTOSAVE)

    @property
    def by_mail(self) -> bool:
        return self.path.name.startswith(AUTOSAVE + MAILED)

    @property
    def hosted(self) -> bool:
        return self.path.name.startswith(AUTOSAVE + HOSTED)

    @property
    def is_daily(self) -> bool:
        return self.path.name.startswith(AUTOSAVE + DAILY)

    @property
    def name(self) -> str:
        """Return the name to show in a list of saves. An autosave is shown by its kind, in brackets."""
        if self.hosted:
            return "(hosted)"
        if self.by_mail:
            return "(by mail)"
        if self.is_daily:
            return "(daily siege)"
        return "(autosave)" if self.automatic else self.path.stem

    def summary(self) -> str:
        """Return the save's one-line summary, or "?" if it has none that can be read.

        Only the start of the file is read, so that a long list opens at once.
        """
        with suppress(OSError, ValueError, KeyError, RecursionError), self.path.open("rb") as file:
            # Keep what comes before the first table or the `packed` key, which is valid TOML by itself.
            header = re.split(rb"\n\s*(?:\[|packed)", file.read(HEADER_BYTES))[0].decode("utf-8-sig")
            return str(tomli.loads(header)["summary"])
        return "?"


def saved_games() -> list[Saved]:
    """Return all saved games, with the newest first."""
    folder = folders.saves()
    return [Saved(folder / name, when) for when, name in _newest_first()]


def _newest_first() -> list[tuple[float, str]]:
    """Return each save's time and file name, newest first. One dated in the future goes last, unless played last."""
    now, last_played = time.time() + CLOCK_SLACK_SECONDS, _last_played()

    def rank(file: tuple[float, str]) -> tuple[bool, float, str]:
        when, name = file
        is_misdated = when > now and name != last_played
        return is_misdated, -when, name

    return sorted(_files(), key=rank)


def _last_played() -> str:
    """Return the file name of the save that was played last, or "" if it is not known."""
    with suppress(BadFile):
        return read_text(folders.last_played()).strip()
    return ""


def note_played(path: Path) -> None:
    """Note which save was played last. The dates of files cannot tell, since a clock may be wrong."""
    if path.name != _last_played():
        with suppress(BadFile):  # Without this note, the newest file is taken instead.
            write_text(folders.last_played(), f"{path.name}\n", keep_previous=False)


def _files() -> Iterator[tuple[float, str]]:
    """Yield each save's modification time and file name. Building a `Path` for each of thousands would be slow."""
    with suppress(OSError), os.scandir(folders.saves()) as files:
        for file in files:
            if is_toml(file.name):
                with suppress(OSError):
                    yield file.stat().st_mtime, file.name


def existing(name: str) -> Path | None:
    """Return the save that has this name, whatever its letter case or the encoding of its accents."""
    return next(iter(files_called(name.strip(), folders.saves())), None)


def last_game() -> Saved | None:
    """Return the game that was played last, or else the newest autosave, or else the newest named save."""
    last_played = _last_played()
    time_of = {name: when for when, name in _newest_first()}
    # The newest save comes first, and `max` picks the first of those that tie.
    best = max(time_of, key=lambda name: (name == last_played, name.startswith(AUTOSAVE)), default=None)
    return Saved(folders.saves() / best, time_of[best]) if best else None


def new_autosave(match: Match[Any], *, hosted: bool = False) -> Path:
    """Return a new path for a match's autosave. Every game has its own, so that none overwrites another."""
    tag = time.strftime("%Y%m%d-%H%M%S")  # An ordinary game is told apart by the time.
    daily = match.setup.daily
    if match.setup.mail.game:
        our_seat = next((seat for seat in match.seats if match.player(seat) != BY_MAIL), "")
        tag = f"{MAILED}{match.setup.mail.game}-{our_seat}"
    elif daily and daily.is_first_attempt:
        tag = f"{DAILY}{daily.date}"
    return folders.saves() / f"{AUTOSAVE}{HOSTED if hosted else ''}{tag}-{os.urandom(3).hex()}.toml"


def mailed_game(code: str, seat: str) -> Saved | None:
    """Return the newest autosave of a mailed game in which this computer plays `seat`, if there is one."""
    start = f"{AUTOSAVE}{MAILED}{code}-{seat}-"
    return next((saved for saved in saved_games() if saved.path.name.startswith(start)), None)


@contextmanager
def _changing(saved: Saved) -> Iterator[None]:
    """Lock a save while it is renamed or deleted, and turn a system error into `BadFile`."""
    claim = Claim(saved.path)
    try:
        # Only a lock that is held elsewhere stops us. If no lock can be made at all, go on without one.
        if not claim.take() and claim.held_elsewhere:
            raise BadFile(saved.path.name, "this game is being played in another window")
        yield
    except OSError as error:
        raise BadFile(saved.path, f"cannot be changed: {cause_of(error)}") from None
    finally:
        claim.release()


def rename(saved: Saved, name: str) -> None:
    """Rename a save and its previous copy, or raise `Invalid` if it cannot have that name."""
    path = named(name)
    if saved.by_mail:
        raise Invalid("a game by mail keeps its name, so that its next turn can find it")
    with _changing(saved):
        if any(other != saved.path for other in files_called(path.stem, path.parent)):
            raise Invalid("that name is taken")
        saved.path.rename(path)
        if saved.path.name == _last_played():
            note_played(path)
        with suppress(FileNotFoundError):
            previous_copy(saved.path).replace(previous_copy(path))


def delete(saved: Saved) -> None:
    """Delete a save and its previous copy."""
    with _changing(saved):
        saved.path.unlink()
        previous_copy(saved.path).unlink(missing_ok=True)


def named(name: str, folder: Path | None = None) -> Path:
    """Return the path for a typed name in `folder`, by default that of saves. Raise `Invalid` for a bad name."""
    name = unicodedata.normalize("NFC", name.strip())
    if not re.fullmatch(r"\w[\w '-]*", name) or len(name) > LONGEST_NAME:
        raise Invalid(f"a name is up to {LONGEST_NAME} letters, digits, spaces and hyphens")
    if name.lower().startswith(AUTOSAVE):
        raise Invalid(f"names that begin with '{AUTOSAVE}' are the game's own")
    if is_device(name):
        raise Invalid(f"Windows keeps the name '{name}' for a device; choose another")
    return (folder or folders.saves()) / f"{name}.toml"
