"""What a crash leaves behind: the game as it was just before, and what was done to it."""

import os
import time
import traceback
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from zombienightmare.core.errors import GameError, under_key
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.replay import play_line
from zombienightmare.core.scenes.script import Unmet
from zombienightmare.files import folders
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.document import Document
from zombienightmare.files.packing import checked_and_unpacked
from zombienightmare.files.saves import FORMAT, must_be_packed, read_save, snapshot
from zombienightmare.files.writing import write_toml

KIND = "crash"


@frozen
class Crash:
    """The details in a crash report that let the crash be reproduced."""

    traceback: str
    command: str = ""  # This is the command that was being played, if the rules crashed.
    selected: str = ""  # This is the piece that was selected.
    keys: list[str] = field(factory=list)  # These were pressed since the last command.


def write_crash(match: Match[Any] | None, error: BaseException, **circumstances: Any) -> Path:
    """Write a crash report and return its path. The `circumstances` are the other fields of `Crash`."""
    crash = Crash("".join(traceback.format_exception(error)), **circumstances)
    path = folders.crashes() / f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.toml"
    report = {"kind": KIND, KIND: unstructure(crash)}
    write_toml(path, snapshot(match, **report) if match else report)
    return path


def _cause(match: Match[Any] | None, error: BaseException) -> str:
    """Return an error's `repr`, or only its type's name if its message could reveal a mailed opponent's secret."""
    return type(error).__name__ if match and must_be_packed(match) else repr(error)


def report_crash(match: Match[Any] | None, error: BaseException, **circumstances: Any) -> list[str]:
    """Write a crash report, and return the lines that tell the player about it."""
    try:
        path = write_crash(match, error, **circumstances)
        where = f"This file shows how it happened, for a bug report: {path}"
    except GameError as failure:
        where = str(failure)
    return [f"Sorry: the game has crashed ({_cause(match, error):.200}).", where]


def read_crash(document: Document) -> tuple[Match[Any], Crash]:
    """Return the match in a crash report, and the details of the crash. The report is a save with one more table."""
    document = checked_and_unpacked(document, KIND, FORMAT)
    with document.locating_errors(), under_key(KIND):
        crash = structure(document.data.get(KIND, {}), Crash)
    rest = {key: value for key, value in document.data.items() if key != KIND}
    return read_save(evolve(document, data=rest), KIND), crash


def check_crash(document: Document) -> None:
    """Play the command in a crash report again, and raise `Unmet` if it still fails."""
    match, crash = read_crash(document)
    try:
        if crash.command:
            play_line(match, crash.command)
    except Exception as error:
        raise Unmet(f"expected '{crash.command}' to be played, found {_cause(match, error)}") from None
