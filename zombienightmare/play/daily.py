"""The daily siege, which has the same farm and dice for everyone on one date."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from attrs import evolve

from zombienightmare.core.match.match import PLAYER, Daily, Match, new_setup
from zombienightmare.files import folders, save_folder
from zombienightmare.files.claims import locked
from zombienightmare.files.document import BadFile
from zombienightmare.files.maps import Map, generate_map
from zombienightmare.files.record import DAILY_TAG, Entry, Result, read_record
from zombienightmare.files.resuming import playable
from zombienightmare.files.saves import write_save
from zombienightmare.files.writing import write_text
from zombienightmare.games import find_game
from zombienightmare.play.standings import counted_sieges

SIZE, PLAYERS = "small", {"humans": PLAYER, "zombies": "normal"}
SURVIVOR, VICTIM = "@", "x"


def seed_of(day: date) -> int:
    """Return the date's digits as a number, such as 20261031."""
    return int(day.isoformat().replace("-", ""))


def farm_of(day: date) -> Map:
    return generate_map(find_game(), seed_of(day), SIZE)


def counted_attempt(day: date) -> Entry | None:
    """Return the first attempt at a siege, if it is finished."""
    return counted_sieges(read_record(f"{DAILY_TAG}{day}").entries).get(day)


def has_begun(day: date) -> bool:
    with suppress(OSError):
        return _marker(day).exists()
    return False


def _marker(day: date) -> Path:
    """Return the file that says that a siege was begun. Deleting a save therefore gives no new first attempt."""
    return folders.dailies() / str(day)


def attempt(day: date) -> tuple[Match[Any], Path | None, str]:
    """Return the match to play, its autosave and a notice: the first attempt, new or resumed, or else practice."""
    farm = farm_of(day)
    setup = new_setup(farm.position, seed_of(day), dict(PLAYERS), farm.title)
    with locked(_marker(day)):
        is_counted = counted_attempt(day)
        if not is_counted and (saved := save_folder.first_attempt(str(day))):
            match, autosave, notice = playable(saved.path)
            return match, autosave, notice or f"Your first attempt at the siege of {day} goes on."
        if is_counted or has_begun(day):
            match = Match.start(farm.game, evolve(setup, daily=Daily(str(day), is_first_attempt=False)))
            return match, None, f"This is practice: only your first attempt at the siege of {day} counts."
        match = Match.start(farm.game, evolve(setup, daily=Daily(str(day))))
        autosave = save_folder.new_autosave(match)
        with suppress(BadFile):  # The autosave will say that nothing can be written.
            write_save(match, autosave)
            write_text(_marker(day), "")
        return match, autosave, f"The siege of {day}, at {farm.title}. Your first attempt counts."


def text_to_share(result: Result) -> list[str]:
    """Return a siege's result as lines to paste to a friend. They say nothing of the farm, the finds or the way out."""
    assert result.daily
    people = f"{SURVIVOR * result.lived}{VICTIM * result.died}  {result.lived} of {result.lived + result.died} lived"
    return [
        f"Zombie Nightmare: the siege of {result.daily.date}{' (practice)' if result.is_practice else ''}",
        "Resigned." if result.was_resigned else f"{people}. {result.headline}.",
        *(["The computer finished it for me."] if result.computer_finished else []),
        f"Your turn: zombienightmare daily --date {result.daily.date}",
    ]
