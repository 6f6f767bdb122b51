"""The commands that open the game screen, or the title before it."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from zombienightmare.cli.launch import launch, require_terminal
from zombienightmare.cli.opening import (
    OpenedCampaign,
    OpenedGame,
    daily_date,
    open_document,
    saved_game,
    start_game,
    with_own_bots,
)
from zombienightmare.core.match.match import Match
from zombienightmare.files.document import Document
from zombienightmare.files.recovery import read_or_fall_back
from zombienightmare.files.resuming import own_autosave
from zombienightmare.files.saves import read_save
from zombienightmare.tui.messages import ShowShop
from zombienightmare.tui.owner_app import Opening, OwnerApp


def show_title(arguments: Namespace) -> int:
    return launch(arguments, OwnerApp.show_title)


def new_game(arguments: Namespace) -> int:
    return launch(arguments, _on_screen(start_game(arguments)))


def daily(arguments: Namespace) -> int:
    """Play the daily siege. If it is finished, or an earlier one is not, show that siege's page instead."""
    from zombienightmare.play.daily import attempt, day_to_offer, finished_attempt
    from zombienightmare.tui.screens.daily import DailyScreen

    day = daily_date(arguments)
    require_terminal()  # An attempt must not be begun if it cannot be shown.
    offered = day_to_offer() if arguments.date is None else day
    if offered != day or finished_attempt(day):
        return launch(arguments, lambda app: app.open(DailyScreen(offered)))
    return launch(arguments, _on_screen(OpenedGame(*attempt(day))))


def resume(arguments: Namespace) -> int:
    return launch(arguments, _on_screen(with_own_bots(saved_game(arguments), arguments)))


def open_file(arguments: Namespace) -> int:
    """Open a save, a mailed turn, a campaign, a crash report or a scene, or its previous copy if it is damaged."""
    read = partial(_opening, path=arguments.file, arguments=arguments)
    return launch(arguments, _with_notice(*read_or_fall_back(arguments.file, read)))


def sandbox(arguments: Namespace) -> int:
    """Open the position editor on what the argument names: a game's default terrain, a map, a scene or a save."""
    from zombienightmare.play.sandbox import Sandbox
    from zombienightmare.tui.screens.sandbox import open_sandbox

    opened = Sandbox.named(arguments.name)
    return launch(arguments, lambda app: open_sandbox(app, opened))


def _with_notice(opening: Opening, notice: str) -> Opening:
    """Return a function that calls `opening` on the app, and then shows the notice."""

    def open_and_tell(app: OwnerApp) -> None:
        opening(app)
        app.tell(notice)

    return open_and_tell


def _opening(document: Document, path: Path | None = None, arguments: Namespace | None = None) -> Opening:
    """Return a function that opens the document in the app. If it is a backup, `path` is the damaged file."""
    opened = open_document(document, path)
    if isinstance(opened, OpenedGame):
        opened = opened._replace(autosave=opened.autosave or own_autosave(document))
        opened = with_own_bots(opened, arguments) if arguments else opened
    return _on_screen(opened)


def _on_screen(opened: OpenedGame | OpenedCampaign) -> Opening:
    """Return a function that makes the app show the game, or the campaign's shop."""
    if isinstance(opened, OpenedCampaign):
        return lambda app: app.on_show_shop(ShowShop(opened.name))
    if crash := opened.crash:  # A crash report holds the piece that was selected, and the last keys pressed.
        return lambda app: app.reenact(opened.match, crash.selected, crash.keys)
    if opened.news_from is None:  # There is no mailed turn of the other player's to replay first.
        return lambda app: app.play(opened.match, opened.autosave, opened.notice)

    def play_and_replay_turn(app: OwnerApp) -> None:
        app.play(opened.match, opened.autosave)
        _show_replay(opened.match, app, opened.news_from)

    return _with_notice(play_and_replay_turn, opened.notice)


def replay(arguments: Namespace) -> int:
    """Open the replay of a save or a mailed turn."""
    match, notice = read_or_fall_back(arguments.file, _match_to_replay)
    return launch(arguments, _with_notice(partial(_show_replay, match), notice))


def _show_replay(match: Match[Any], app: OwnerApp, news_from: int | None = None) -> None:
    from zombienightmare.tui.screens.replay import ReplayScreen

    app.open(ReplayScreen(match, news_from))


def _match_to_replay(document: Document) -> Match[Any]:
    """Return the match in a save or a mailed turn, set up so that a mailed opponent's secrets stay hidden."""
    from zombienightmare.files.mail import as_seen_here, turn_to_replay

    return turn_to_replay(document) if document.kind == "turn" else as_seen_here(read_save(document))
