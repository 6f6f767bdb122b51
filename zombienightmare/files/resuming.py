"""Loading a save in order to play on from it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import OWN_BOT, STAND_IN_LEVEL
from zombienightmare.core.words import listed, the_seat
from zombienightmare.files import folders
from zombienightmare.files.document import Document
from zombienightmare.files.names import is_toml
from zombienightmare.files.save_folder import Saved
from zombienightmare.files.saves import load_or_fall_back


def playable(path: Path) -> tuple[Match[Any], Path | None, str]:
    """Load a save. Return its match, its path if it is an undamaged autosave to keep writing to, and any notice."""
    match, notice = load_or_fall_back(path)
    is_undamaged_autosave = Saved(path, when=0).automatic and not notice
    return match, path if is_undamaged_autosave else None, f"{notice} {unseated_notice(match)}".strip()


def unseated_notice(match: Match[Any]) -> str:
    """Return a notice that the computer has replaced a user's own bot in a loaded match, or "" if it has not."""
    # The setup still says `OWN_BOT` for these seats, but the computer's stand-in is what plays them.
    seats = [seat for seat in match.seats_of(STAND_IN_LEVEL) if match.setup.players.get(seat) == OWN_BOT]
    if not seats or match.outcome:
        return ""
    flag = f"--{seats[0]} " if seats[0] in ("humans", "zombies") else f"--seat {seats[0]}="
    return (
        f"A save never runs your bot, so the computer plays for {listed(map(the_seat, seats))}."
        f" To seat your bot again: zombienightmare resume {flag}FILE.py:FUNCTION"
    )


def own_autosave(document: Document) -> Path | None:
    """Return a document's path if it is one of this user's own autosaves, so that the game can keep saving there.

    Return None for any other file, such as a named save or a friend's autosave, which must not be overwritten.
    """
    path = folders.saves() / document.path.name
    is_autosave = document.kind == "save" and Saved(path, when=0).automatic and is_toml(path.name)
    with suppress(OSError):
        return path if is_autosave and path.samefile(document.path) else None
    return None
