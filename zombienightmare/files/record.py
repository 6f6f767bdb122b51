"""The record of finished games.

Each game has a folder of its own, which is written once. No file is shared, so two windows cannot lose an entry.
"""

import os
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve, frozen

from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.game import TIE, Game
from zombienightmare.core.match.match import PLAYER, Daily, Match
from zombienightmare.core.match.tale import tale_of
from zombienightmare.core.words import printable
from zombienightmare.files import folders
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.dates import read_date
from zombienightmare.files.document import BadFile, Document, NewerFile, cause_of, read_text
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.files.writing import write_text, write_toml

FORMAT = 1
RESULT_FILE, TALE_FILE, GAME_FILE = "result.toml", "tale.txt", "game.toml"
DAILY_TAG = "-daily-"  # A daily siege's folder has this in its name, so that the others need not be read.


@frozen
class Seat:
    """Who played one seat."""

    side: str
    player: str  # This is `PLAYER`, `BY_MAIL` or the level of a bot.
    name: str = ""
    has_retired: bool = False


@frozen
class Result:
    """How one game ended, and who played it."""

    finished: str  # This is a time in UTC, in ISO form.
    seats: dict[str, Seat]
    winner: str
    headline: str
    points: int = 0
    lived: int = 0
    died: int = 0
    map_title: str = ""
    daily: Daily | None = None
    is_practice: bool = False  # A scene, a branch of a replay and a second try at a siege count for nothing.
    was_resigned: bool = False
    computer_finished: bool = False

    def verdict(self, seat: Seat) -> str:
        """Return `won`, `lost` or `tied`."""
        if seat.has_retired:
            return "lost"
        return "tied" if self.winner == TIE else "won" if seat.side == self.winner else "lost"


class Entry(NamedTuple):
    """One game in the record."""

    folder: Path
    game: Game[Any]
    result: Result

    def load_match(self) -> Match[Any]:
        return load_save(self.folder / GAME_FILE)

    def read_tale(self) -> str:
        """Return the game's tale. If its file is lost or damaged, the tale is told again from the game."""
        try:
            return read_text(self.folder / TALE_FILE)
        except BadFile:
            match = self.load_match()
            if not match.outcome:
                raise
            return str(tale_of(match))


class Record(NamedTuple):
    """The games of the record, the newest first, and what is wrong with any that cannot be read."""

    entries: list[Entry]
    faults: list[str]


def result_of(match: Match[Any], finished: datetime | None = None) -> Result:
    """Return the result of a match that is over. Unless another time is given, it has only just finished."""
    outcome, setup = match.outcome, match.setup
    assert outcome
    seats = {
        seat: Seat(
            match.side_of(seat),
            setup.players.get(seat, PLAYER),
            setup.names.get(seat, ""),
            seat in match.retired,
        )
        for seat in match.seats
    }
    return Result(
        (finished or datetime.now(UTC)).isoformat(timespec="milliseconds"),
        seats,
        outcome.winner,
        outcome.headline,
        outcome.points if match.is_duel else 0,
        lived=sum(fate.survived for fate in outcome.fates),
        died=outcome.deaths,
        map_title=setup.map_title,
        daily=setup.daily,
        is_practice=not setup.fresh
        or setup.is_branch
        or bool(setup.daily and not setup.daily.is_first_attempt),
        was_resigned=bool(match.resigned),
        computer_finished=bool(setup.lent),
    )


def _fingerprint(match: Match[Any]) -> str:
    """Return a code that is the same for every copy of one game."""
    return blake2b(
        f"{match.game.name} {match.setup.seed} {match.log.text}".encode(), digest_size=6
    ).hexdigest()


def holds(match: Match[Any]) -> bool:
    return bool(read_record(f"-{_fingerprint(match)}-").entries)


def add(match: Match[Any], tale: str) -> None:
    """Keep a finished match, or raise `BadFile`. The result is written last, once all that it leads to is there."""
    now, daily = datetime.now(UTC), match.setup.daily
    tag = f"{DAILY_TAG}{daily.date}" if daily else ""
    folder = (
        folders.record()
        / f"{now:%Y%m%d-%H%M%S}-{match.game.name}{tag}-{_fingerprint(match)}-{os.urandom(3).hex()}"
    )
    write_save(match, folder / GAME_FILE)
    write_text(folder / TALE_FILE, "".join(f"{printable(row)}\n" for row in tale.splitlines()))
    header = {"kind": "result", "format": FORMAT, "game": match.game.name}
    write_toml(folder / RESULT_FILE, header | unstructure(result_of(match, now)))


def read_result(document: Document) -> Entry:
    """Return the entry that a result file makes, or raise `BadFile`."""
    document.require("result", FORMAT)
    with document.locating_errors():
        result = structure(document.without(), Result)
        try:
            finished = datetime.fromisoformat(result.finished.strip().upper()).astimezone(UTC)
        except (ValueError, OverflowError):
            raise Invalid("expected a time such as 2026-10-31T21:00:00+00:00", "finished") from None
        with under_key("daily.date"):
            daily = result.daily and evolve(result.daily, date=str(read_date(result.daily.date)))
    seats = {
        name: evolve(seat, side=_word(seat.side), player=_word(seat.player))
        for name, seat in result.seats.items()
    }
    finished_text = finished.isoformat(timespec="milliseconds")
    result = evolve(result, finished=finished_text, seats=seats, winner=_word(result.winner), daily=daily)
    return Entry(document.path.parent, document.game(), result)


def _word(text: str) -> str:
    return text.strip().lower()


def read_record(tag: str = "") -> Record:
    """Return the whole record, or only the games whose folders have a tag in their names."""
    record = Record([], [])
    for folder in _folders(tag):
        try:
            record.entries.append(_entry(folder))
        except BadFile as error:
            record.faults.append(str(error))
    record.entries.sort(key=lambda entry: entry.result.finished, reverse=True)
    return record


def _folders(tag: str) -> list[Path]:
    try:
        with os.scandir(folders.record()) as found:
            return [Path(each) for each in found if tag in each.name and each.is_dir()]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise BadFile(folders.record(), f"cannot be read: {cause_of(error)}") from None


def _entry(folder: Path) -> Entry:
    """Read one game's result. If that is damaged or was never written, work it out again from the game itself."""
    try:
        return read_result(Document.read(folder / RESULT_FILE))
    except NewerFile:
        raise
    except BadFile:
        match = load_save(path := folder / GAME_FILE)
        if not match.outcome:
            raise
        return Entry(folder, match.game, result_of(match, datetime.fromtimestamp(path.stat().st_mtime, UTC)))
