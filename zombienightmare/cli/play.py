"""The commands that open the game screen, or the title before it."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from zombienightmare.cli.arguments import game_and_setup
from zombienightmare.cli.launch import launch
from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match
from zombienightmare.files import save_folder
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.recovery import read_or_fall_back
from zombienightmare.files.saves import load_or_fall_back, read_save
from zombienightmare.files.settings import load_settings
from zombienightmare.tui.messages import ShowShop
from zombienightmare.tui.owner_app import Opening, OwnerApp, playable


def show_title(arguments: Namespace) -> int:
    return launch(arguments, OwnerApp.show_title)


def new_game(arguments: Namespace) -> int:
    match = Match.start(*game_and_setup(arguments, load_settings().options))
    return launch(arguments, lambda app: app.play(match))


def resume(arguments: Namespace) -> int:
    """Open the game that was saved last."""
    last = save_folder.last_game()
    if last is None:
        raise GameError("there is no game to resume; start one with `zombienightmare play`")
    loaded = playable(last.path)
    return launch(arguments, lambda app: app.play(*loaded))


def open_file(arguments: Namespace) -> int:
    """Open a save, a mailed turn, a campaign, a crash report or a scene, or its previous copy if it is damaged."""
    opening, notice = read_or_fall_back(arguments.file, partial(_opening, path=arguments.file))
    return launch(arguments, _with_notice(opening, notice))


def _with_notice(opening: Opening, notice: str) -> Opening:
    """Return an opening that also shows a notice."""

    def open_and_tell(app: OwnerApp) -> None:
        opening(app)
        app.tell(notice)

    return open_and_tell


def _opening(document: Document, path: Path | None = None) -> Opening:
    """Return what opens the document. If it is a previous copy, `path` is the file that it stands in for."""
    if document.kind == "map":
        raise BadFile(document.path, "this is a map; play on it with `zombienightmare play --map FILE`")
    if document.kind == "turn":
        from zombienightmare.files.mail import read_turn

        match, saved, news_from = read_turn(document)
        notice = load_or_fall_back(saved.path)[1] if saved else ""
        # Play goes on in a new autosave if ours is damaged, so that the damaged one is not written over.
        autosave = saved.path if saved and not notice else None

        def play_and_show_news(app: OwnerApp) -> None:
            app.play(match, autosave)
            _show_replay(match, app, news_from)

        return _with_notice(play_and_show_news, notice)
    if document.kind == "campaign":
        from zombienightmare.files.campaigns import name_on_shelf, read_campaign

        read_campaign(document)
        name = name_on_shelf(path or document.path)
        return lambda app: app.on_show_shop(ShowShop(name))
    if document.kind == "crash":
        from zombienightmare.files.crashes import read_crash

        match, crash = read_crash(document)
        return lambda app: app.reenact(match, crash.selected, crash.keys)
    if document.kind == "scene":
        from zombienightmare.files.scenes import read_scene

        match = read_scene(document).start()
    else:
        match = read_save(document)
    return lambda app: app.play(match)


def replay(arguments: Namespace) -> int:
    """Open the replay of a save or a mailed turn."""
    match, notice = read_or_fall_back(arguments.file, _match_to_replay)
    return launch(arguments, _with_notice(partial(_show_replay, match), notice))


def _show_replay(match: Match[Any], app: OwnerApp, news_from: int | None = None) -> None:
    from zombienightmare.tui.screens.replay import ReplayScreen

    app.open(ReplayScreen(match, news_from))


def _match_to_replay(document: Document) -> Match[Any]:
    if document.kind == "turn":
        from zombienightmare.files.mail import turn_to_replay

        return turn_to_replay(document)
    return read_save(document)
