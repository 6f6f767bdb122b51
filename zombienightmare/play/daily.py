"""The daily siege, which has the same farm and dice for everyone on one date."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from attrs import evolve

from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import PLAYER, Daily, new_setup
from zombienightmare.files import folders, save_folder
from zombienightmare.files.claims import locked
from zombienightmare.files.dates import today
from zombienightmare.files.document import BadFile, read_text
from zombienightmare.files.maps import Map, generate_map
from zombienightmare.files.record import DAILY_TAG, Entry, Result, has_ended, read_record
from zombienightmare.files.resuming import playable
from zombienightmare.files.saves import load_or_fall_back, write_save
from zombienightmare.files.writing import write_text
from zombienightmare.games import find_game
from zombienightmare.play.results import may_be_owed_to_record
from zombienightmare.play.standings import first_attempts, streak

FARM_SIZE, PLAYERS = "small", {"humans": PLAYER, "zombies": "normal"}
SURVIVOR, VICTIM = "@", "x"


def seed_of(day: date) -> int:
    """Return the date's digits as a number, such as 20261031."""
    return int(day.isoformat().replace("-", ""))


def farm_of(day: date) -> Map:
    """Generate the map of a date's siege."""
    return generate_map(find_game(), seed_of(day), FARM_SIZE)


def finished_attempt(day: date) -> Entry | None:
    """Return the first attempt at a siege, if it is in the record."""
    return first_attempts(read_record(f"{DAILY_TAG}{day}").entries).get(day)


def has_begun(day: date) -> bool:
    """Return whether this user has begun a first attempt at a date's siege."""
    with suppress(OSError):
        return _marker(day).exists()
    return False


def _marker(day: date) -> Path:
    """Return the file that marks a siege as begun, so that deleting its save gives no second first attempt."""
    return folders.dailies() / str(day)


def _first_attempts_saved(date_text: str) -> Iterator[tuple[date, Match[Any], save_folder.Saved]]:
    """Yield the date, match and save of each first attempt that is not in the record. `date_text` may be "" for all."""
    for saved in save_folder.saved_games():
        is_its_autosave = saved.is_daily and date_text in saved.path.name
        with suppress(BadFile):
            # Searching a named save's text is much quicker than loading it.
            if is_its_autosave or (not saved.automatic and _mentions_siege(saved.path, date_text)):
                match, _notice = load_or_fall_back(saved.path)
                daily = match.setup.daily
                # A finished game still counts if its result never got into the record, which `has_ended` checks.
                may_count = not match.outcome or (saved.automatic and may_be_owed_to_record(match))
                if daily and daily.is_first_attempt and may_count and not has_ended(match):
                    yield date.fromisoformat(daily.date), match, saved


def _mentions_siege(save: Path, date_text: str) -> bool:
    text = read_text(save).lower()
    return "daily" in text and date_text in text


def unfinished_attempt(day: date) -> save_folder.Saved | None:
    """Return the save of a date's unrecorded first attempt, or None. Of several, take the one that has got furthest."""
    # A finished game ranks first, then the one with the longer log, and then an autosave before a named save.
    progress_of = {
        saved: (bool(match.outcome), len(match.log), saved.automatic)
        for its_day, match, saved in _first_attempts_saved(str(day))
        if its_day == day
    }
    return max(progress_of, key=lambda saved: progress_of[saved], default=None)


def day_to_offer() -> date:
    """Return the date of the latest unfinished siege, or today if there is none or today's has been begun."""
    day = today()
    if has_begun(day) or finished_attempt(day):
        return day
    days_begun = {path.name for path in folders.dailies().glob("[0-9]*")}  # Each marker is named by its date.
    days_finished = {str(its_day) for its_day in first_attempts(read_record(DAILY_TAG).entries)}
    if days_begun <= days_finished:
        return day  # This is the usual case, and it needs no save to be read.
    return max((its_day for its_day, _, _ in _first_attempts_saved("") if its_day <= day), default=day)


def attempt(day: date) -> tuple[Match[Any], Path | None, str]:
    """Start or resume the first attempt at a date's siege, or start a practice game if that is not possible.

    Return the match, its autosave's path if it has one yet, and a notice for the player. Starting a first attempt
    also writes its save, and the marker that says that it has begun.
    """
    farm = farm_of(day)
    setup = new_setup(farm.position, seed_of(day), dict(PLAYERS), farm.title)
    with locked(_marker(day)):  # Two windows must not both begin the first attempt.
        is_finished = finished_attempt(day)
        if not is_finished and (saved := unfinished_attempt(day)):
            match, autosave, notice = playable(saved.path)
            return match, autosave, notice or f"Your first attempt at the siege of {day} goes on."
        if is_finished or has_begun(day) or day > today():
            match = Match.start(farm.game, evolve(setup, daily=Daily(str(day), is_first_attempt=False)))
            if day > today():
                return match, None, f"This is practice: the siege of {day} is still to come."
            return match, None, f"This is practice: only your first attempt at the siege of {day} counts."
        is_late = day < today()
        match = Match.start(farm.game, evolve(setup, daily=Daily(str(day), is_late=is_late)))
        autosave = save_folder.new_autosave(match)
        with suppress(BadFile):  # The autosave will say that nothing can be written.
            write_save(match, autosave)
            write_text(_marker(day), "")
        terms = "Your first attempt counts" + (", but not for your streak" if is_late else "")
        return match, autosave, f"The siege of {day}, at {farm.title}. {terms}."


def text_to_share(result: Result) -> list[str]:
    """Return a siege's result as lines to paste to a friend. They give away nothing about the map."""
    assert result.daily
    tally_marks = SURVIVOR * result.lived + VICTIM * result.died
    people = f"{tally_marks}  {result.lived} of {result.lived + result.died} lived"
    labels = ", ".join(["practice"] * result.is_practice + ["assisted"] * result.is_assisted)
    return [
        f"Zombie Nightmare: the siege of {result.daily.date}{f' ({labels})' if labels else ''}",
        "Resigned." if result.was_resigned else f"{people}. {result.headline}.",
        *(["The computer finished it for me."] if result.computer_finished else []),
        f"Your turn: zombienightmare daily --date {result.daily.date}",
    ]


def progress() -> str:
    """Return the status of today's siege and the streak, such as `begun, streak 3`, or "" if there is neither."""
    day, entries = today(), []
    with suppress(BadFile):  # The Record screen says what is wrong.
        entries = read_record(DAILY_TAG).entries
    streak_length = streak(entries, day).current
    status = "done" if day in first_attempts(entries) else "begun" if has_begun(day) else ""
    return f"{status or 'to play'}, streak {streak_length}" if streak_length else status
