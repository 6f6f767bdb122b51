"""The record of finished games.

Each game has a folder of its own, which is written once. Two windows therefore cannot lose an entry.
"""

import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from attrs import asdict, evolve, frozen

from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.game import TIE
from zombienightmare.core.match.assistance import is_assisted, is_rewind_fair
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL, PLAYER, Daily
from zombienightmare.core.match.tale import tale_of
from zombienightmare.core.words import printable
from zombienightmare.files import endings, folders
from zombienightmare.files.claims import locked
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.dates import read_date
from zombienightmare.files.document import BadFile, Document, NewerFile, cause_of, read_text
from zombienightmare.files.index import Index
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.files.writing import write_text, write_toml
from zombienightmare.games import NAMES

FORMAT = 2
PEOPLE = (PLAYER, BY_MAIL)
RESULT_FILE, TALE_FILE, GAME_FILE = "result.toml", "tale.txt", "game.toml"
DAILY_TAG = "-daily-"  # A daily siege's folder has this in its name, so that the others need not be read.
REPEAT = "This game has ended before, and only its first ending counts."
ASSISTED = "Assisted, and not counted: the computer played over a quarter of the steps."

TAKEN_BACK = "Assisted, and not counted: a turn was taken back against the computer."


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
    points: int = 0  # The winner won by this much. It is 0 unless the game was a duel.
    lived: int = 0  # This many of the characters survived.
    died: int = 0
    map_title: str = ""
    daily: Daily | None = None
    is_practice: bool = False  # It is a scene, a branch of a replay, a second try at a siege, or a repeat.
    was_resigned: bool = False
    computer_finished: bool = False  # A player had handed their seat to the computer when the game ended.
    is_assisted: bool = False  # The computer played over a quarter of a player's steps.
    had_second_chance: bool = False  # A turn was taken back against the computer.
    is_repeat: bool = False  # The same game had ended before, and was played on from an earlier save.

    @property
    def label(self) -> str:
        """The reason why a game is left out of the standings, "practice" or "assisted", or "" if it counts."""
        was_helped = self.is_assisted or self.had_second_chance
        return "practice" if self.is_practice else "assisted" if was_helped else ""

    @property
    def why_not_counted(self) -> str:
        """The sentence that explains why a repeated or assisted game does not count, or "" for any other game."""
        if self.is_repeat:
            return REPEAT
        if self.label != "assisted":
            return ""
        return ASSISTED if self.is_assisted else TAKEN_BACK

    def verdict(self, seat: Seat) -> str:
        """Return `won`, `lost` or `tied` for a seat's side. A side has lost if all its human players have resigned."""
        people = [one for one in self.seats.values() if one.side == seat.side and one.player in PEOPLE]
        if people and all(one.has_retired for one in people):
            return "lost"
        return "tied" if self.winner == TIE else "won" if seat.side == self.winner else "lost"


class Entry(NamedTuple):
    """One game in the record."""

    folder_path: str  # It is text because making thousands of `Path` objects is slow.
    game_name: str
    result: Result

    @property
    def folder(self) -> Path:
        return Path(self.folder_path)

    def load_match(self) -> Match[Any]:
        return load_save(self.folder / GAME_FILE)

    def read_tale(self) -> str:
        """Return the written story of the game. If its file is lost or damaged, make it again from the saved match."""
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
    began_from_scene = not setup.fresh
    is_retry = bool(setup.daily and not setup.daily.is_first_attempt)
    is_practice = began_from_scene or setup.is_branch or is_retry
    is_repeat = not is_practice and endings.is_repeat(match)
    seats = {}
    for seat in match.seats:
        player, name = setup.players.get(seat, PLAYER), setup.names.get(seat, "")
        seats[seat] = Seat(match.side_of(seat), player, name, has_retired=seat in match.retired)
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
        is_practice=is_practice or is_repeat,
        was_resigned=bool(match.resigned),
        computer_finished=bool(setup.lent),
        is_assisted=is_assisted(match),
        had_second_chance=bool(setup.taken_back) and not is_rewind_fair(match),
        is_repeat=is_repeat,
    )


def keep(match: Match[Any], tale: str) -> bool:
    """Add a finished match to the record, unless this same ending was added before. Return whether it was added."""
    with locked(endings.path_of(match)):
        known_endings, ending = _endings_kept(match), endings.fingerprint(match)
        if is_new := ending not in known_endings:
            # Write the list first, since `add` reads it to see that this game has ended before.
            if known_endings:
                endings.write(match, known_endings)
            add(match, tale)
            known_endings.append(ending)
        with suppress(BadFile):  # If the list is missing, it can be worked out again from the record.
            endings.write(match, known_endings)
    return is_new


def has_ended(match: Match[Any]) -> bool:
    """Return whether this game has been finished and recorded before, perhaps from another of its saves."""
    return bool(_endings_kept(match))


def _endings_kept(match: Match[Any]) -> list[str]:
    """Return the fingerprints of a game's recorded endings, oldest first.

    They are usually listed in a file of their own. If there is no such file, the record is searched for the game.
    """
    if listed := endings.read(match):
        return listed
    setup, identity = match.setup, endings.identity(match)
    # Only the record's folders that have `tag` in their names are searched.
    if setup.daily:
        tag = f"{DAILY_TAG}{setup.daily.date}"
    elif setup.code:  # The game has a unique code, which its folder's name includes.
        tag = identity
    else:  # Earlier releases gave a game no code, and named its folder only for the kind of game.
        tag = match.game.name
    fingerprints = []
    for entry in reversed(read_record(tag).entries):
        with suppress(BadFile):
            # Search the text for the same seed first, which is much quicker than loading every game.
            if f"seed = {setup.seed}\n" in read_text(entry.folder / GAME_FILE):
                other = entry.load_match()
                if endings.identity(other) == identity:
                    fingerprints.append(endings.fingerprint(other))
    return fingerprints


def add(match: Match[Any], tale: str) -> None:
    """Write a finished match's save, tale and result to a new folder. On failure, remove it and raise `BadFile`."""
    now, daily = datetime.now(UTC), match.setup.daily
    tag = f"{DAILY_TAG}{daily.date}" if daily else ""
    name = f"{now:%Y%m%d-%H%M%S}-{match.game.name}{tag}-{endings.identity(match)}-{os.urandom(3).hex()}"
    folder = folders.record() / name
    header = {"kind": "result", "format": FORMAT, "game": match.game.name}
    try:
        write_save(match, folder / GAME_FILE)
        write_text(folder / TALE_FILE, "".join(f"{printable(row)}\n" for row in tale.splitlines()))
        write_toml(folder / RESULT_FILE, header | unstructure(result_of(match, now)))
    except BadFile:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def read_result(document: Document) -> Entry:
    """Return the record's entry for a `result.toml` document, with its times and words in standard form."""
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
        name: evolve(seat, side=_normalized(seat.side), player=_normalized(seat.player))
        for name, seat in result.seats.items()
    }
    finished_text, winner = finished.isoformat(timespec="milliseconds"), _normalized(result.winner)
    result = evolve(result, finished=finished_text, seats=seats, winner=winner, daily=daily)
    # `document.game()` imports all of the game's rules, which is slow, so an exact name is taken as it is.
    game_name = document.data.get("game")
    return Entry(str(document.path.parent), game_name if game_name in NAMES else document.game().name, result)


def _normalized(text: str) -> str:
    return text.strip().lower()


def read_record(tag: str = "") -> Record:
    """Return the whole record, or only the games whose folders have a tag in their names."""
    record = Record([], [])
    # A search by tag uses no stored index, since writing it would drop the results of all the other games.
    index = Index(None if tag else folders.record().with_name(f"record-{FORMAT}.index"))
    for folder in _folders(tag):
        try:
            record.entries.append(_entry(folder, index))
        except BadFile as error:
            # A folder with neither file is no fault, as a write that failed or was killed can leave one.
            if any(os.path.lexists(Path(folder, name)) for name in (GAME_FILE, RESULT_FILE)):
                record.faults.append(str(error))
    index.write()
    record.entries.sort(key=lambda entry: entry.result.finished, reverse=True)
    return record


def _folders(tag: str) -> list[str]:
    """Return the record's folders that have `tag` in their names. An empty tag matches all."""
    try:
        with os.scandir(folders.record()) as found:
            return [each.path for each in found if tag in each.name and each.is_dir()]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise BadFile(folders.record(), f"cannot be read: {cause_of(error)}") from None


def _result_as_json(path: Path) -> tuple[str, dict[str, Any]]:
    """Read a result file, and return its game's name and its result as plain data that an `Index` can store."""
    entry = read_result(Document.read(path))
    return entry.game_name, asdict(entry.result)


def _entry(folder: str, index: Index) -> Entry:
    """Read one game's result. If that is damaged or was never written, work it out again from the game itself."""
    try:
        game_name, data = index.recall(f"{folder}{os.sep}{RESULT_FILE}", _result_as_json)
        seats = {name: Seat(**seat) for name, seat in data["seats"].items()}
        daily = Daily(**data["daily"]) if data["daily"] else None
        return Entry(folder, game_name, Result(**data | {"seats": seats, "daily": daily}))
    except NewerFile:  # A newer version of the program wrote the file, so it is not damaged.
        raise
    except BadFile:
        match = load_save(path := Path(folder, GAME_FILE))
        if not match.outcome:
            raise
        finished = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        return Entry(folder, match.game.name, result_of(match, finished))
