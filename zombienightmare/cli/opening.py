"""What `play`, `resume` and `open` open, whether on the full screen or in plain text."""

from argparse import Namespace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zombienightmare.cli.arguments import game_and_setup
from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match
from zombienightmare.core.words import quoted, unknown
from zombienightmare.files import save_folder
from zombienightmare.files.dates import read_date, today
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.resuming import playable
from zombienightmare.files.saves import load_or_fall_back, read_save
from zombienightmare.files.settings import load_settings

if TYPE_CHECKING:
    from zombienightmare.files.crashes import Crash


class OpenedGame(NamedTuple):
    """A match to play, with what its file adds."""

    match: Match[Any]
    autosave: Path | None = None  # Play goes on in this autosave, or else in a new one.
    notice: str = ""
    news_from: int | None = None  # In a mailed turn, the other player's moves begin here in the log.
    crash: "Crash | None" = None


class OpenedCampaign(NamedTuple):
    """A campaign in the campaigns folder."""

    name: str


def start_game(arguments: Namespace) -> OpenedGame:
    return OpenedGame(Match.start(*game_and_setup(arguments, load_settings().options)))


def daily_date(arguments: Namespace) -> date:
    return today() if arguments.date is None else read_date(arguments.date)


def saved_game(arguments: Namespace) -> OpenedGame:
    """Return the save of the name given, or without one the game that was saved last."""
    if name := " ".join(arguments.name):
        if path := save_folder.existing(name.removesuffix(".toml")):
            return OpenedGame(*playable(path))
        names = [saved.path.stem for saved in save_folder.saved_games() if not saved.automatic]
        raise (
            unknown("save", name, names)
            if names
            else GameError(f"there is no save called {quoted(name)}, and none with a name of its own")
        )
    last = save_folder.last_game()
    if last is None:
        raise GameError("there is no game to resume; start one with `zombienightmare play`")
    return OpenedGame(*playable(last.path))


def open_document(document: Document, path: Path | None = None) -> OpenedGame | OpenedCampaign:
    """Return what a document opens. If it is a previous copy, `path` is the file that it stands in for."""
    if document.kind == "map":
        raise BadFile(document.path, "this is a map; play on it with `zombienightmare play --map FILE`")
    if document.kind == "result":
        raise BadFile(document.path, "this is a game's result; the game itself is game.toml, beside it")
    if document.kind == "turn":
        from zombienightmare.files.mail import read_turn

        match, saved, news_from = read_turn(document)
        notice = load_or_fall_back(saved.path)[1] if saved else ""
        # Play goes on in a new autosave if ours is damaged, so that the damaged one is not written over.
        return OpenedGame(match, saved.path if saved and not notice else None, notice, news_from)
    if document.kind == "campaign":
        from zombienightmare.files.campaigns import name_on_shelf, read_campaign

        read_campaign(document)
        return OpenedCampaign(name_on_shelf(path or document.path))
    if document.kind == "crash":
        from zombienightmare.files.crashes import read_crash

        match, crash = read_crash(document)
        return OpenedGame(match, crash=crash)
    if document.kind == "scene":
        from zombienightmare.files.scenes import read_scene

        return OpenedGame(read_scene(document).start())
    return OpenedGame(read_save(document))
