"""What `play`, `resume` and `open` open, whether on the full screen or in plain text."""

import sys
from argparse import Namespace
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zombienightmare.core.errors import GameError, Invalid
from zombienightmare.core.match.match import Match
from zombienightmare.core.words import quoted, unknown
from zombienightmare.files import save_folder
from zombienightmare.files.dates import read_date, today
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.resuming import playable, unseated_notice
from zombienightmare.files.saves import load_or_fall_back, read_save
from zombienightmare.files.settings import load_settings

if TYPE_CHECKING:
    from zombienightmare.files.crashes import Crash

NO_REPLAY = "Their turn cannot be replayed, because this game was partly played under other rules."


class OpenedGame(NamedTuple):
    """A match that is ready to play, with where to save it and what to show the player first."""

    match: Match[Any]
    autosave: Path | None = None  # The game is saved to this file. With None, a new file is made.
    notice: str = ""
    news_from: int | None = None  # In a mailed turn, the other player's moves begin here in the log.
    crash: "Crash | None" = None  # This is set if the match came from a crash report.


class OpenedCampaign(NamedTuple):
    """A campaign in the campaigns folder."""

    name: str


def start_game(arguments: Namespace) -> OpenedGame:
    from zombienightmare.cli.arguments import game_and_setup, seat_own_bots

    match = Match.start(*game_and_setup(arguments, load_settings().options))
    return OpenedGame(seat_own_bots(match, arguments))


def with_own_bots(opened: OpenedGame, arguments: Namespace) -> OpenedGame:
    """Load any bots that the arguments name into a resumed match, and return `opened` with its notice updated."""
    if arguments.humans or arguments.zombies or arguments.seat:
        from zombienightmare.cli.arguments import reseat_own_bots

        # The notice ends by naming the seats whose bots are missing, which is about to change.
        other_notice = opened.notice.removesuffix(unseated_notice(opened.match))
        reseat_own_bots(opened.match, arguments)
        return opened._replace(notice=f"{other_notice}{unseated_notice(opened.match)}".strip())
    return opened


def daily_date(arguments: Namespace) -> date:
    return today() if arguments.date is None else read_date(arguments.date)


def saved_game(arguments: Namespace) -> OpenedGame:
    """Load the save that the arguments name or, if they name none, the game that was played last."""
    if name := " ".join(arguments.name):
        if path := save_folder.existing(name.removesuffix(".toml")):
            return OpenedGame(*playable(path))
        names = [saved.path.stem for saved in save_folder.saved_games() if not saved.automatic]
        if names:
            raise unknown("save", name, names)
        raise GameError(f"there is no save called {quoted(name)}, and none with a name of its own")
    last = save_folder.last_game()
    if last is None:
        raise GameError("there is no game to resume; start one with `zombienightmare play`")
    return OpenedGame(*playable(last.path))


def open_document(document: Document, path: Path | None = None) -> OpenedGame | OpenedCampaign:
    """Return the game or campaign in a document. If it is the backup of a damaged file, `path` is that file."""
    if document.kind == "map":
        raise BadFile(document.path, "this is a map; play on it with `zombienightmare play --map FILE`")
    if document.kind == "result":
        raise BadFile(document.path, "this is a game's result; the game itself is game.toml, beside it")
    if document.kind == "turn":
        return _open_turn(document)
    if document.kind == "campaign":
        from zombienightmare.files.campaigns import campaign_name, read_campaign

        read_campaign(document)  # This only checks it, and raises an error if it is faulty.
        return OpenedCampaign(campaign_name(path or document.path))
    if document.kind == "crash":
        from zombienightmare.files.crashes import read_crash

        match, crash = read_crash(document)
        return _open_save(match, document.path)._replace(crash=crash)
    if document.kind == "scene":
        from zombienightmare.files.scenes import read_scene

        return OpenedGame(read_scene(document).start())
    return _open_save(read_save(document), document.path)


def _open_save(match: Match[Any], path: Path) -> OpenedGame:
    """Open a match that was read from a save. For a game by mail, the player may be asked a question first."""
    if not match.setup.mail.game:
        return OpenedGame(match, notice=unseated_notice(match))
    from zombienightmare.files.mail import admit_save

    return OpenedGame(match, notice=admit_save(match, path, _agrees))


def _open_turn(document: Document) -> OpenedGame:
    """Open a turn that came by mail. If it has been opened before, resume the game that it led to."""
    from zombienightmare.core.match.replay import Replay
    from zombienightmare.files.mail import Reopened, read_turn

    try:
        match, saved, news_from = read_turn(document, _agrees)
    except Reopened as repeat:
        if not repeat.save:  # There is no saved game to resume.
            raise
        match, autosave, notice = playable(repeat.save.path)
        notice = notice or "You have opened this turn before, so your game goes on."
        return OpenedGame(match, autosave, notice)
    autosave, notice = None, ""
    if saved:  # This is our own autosave of the game. If it is damaged, it must not be written over.
        _, notice = load_or_fall_back(saved.path)
        autosave = None if notice else saved.path
    if Replay(match).fault:  # The log does not replay, so `news_from` is left out and no moves are shown.
        return OpenedGame(match, autosave, notice or NO_REPLAY)
    return OpenedGame(match, autosave, notice, news_from)


def _agrees(question: str) -> bool:
    """Ask a yes-or-no question on the standard streams, and return whether the next line of input is y or yes."""
    from zombienightmare.plain.console import Console, Ended

    # The streams are unbuffered, so that the lines after the answer are left for the game.
    with (
        open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source,
        open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as sink,
        suppress(Ended, Invalid),
    ):
        console = Console(source, sink, sys.stdout.encoding)
        console.say(question, "Type yes, or press Enter for no.")
        return console.read("yes or no? ").lower() in ("y", "yes")
    return False  # The input ended, or could not be read.
