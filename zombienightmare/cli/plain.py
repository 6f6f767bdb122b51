"""The commands `play`, `resume` and `open`, when they are given `--plain`."""

import asyncio
import gc
import os
import signal
import sys
import threading
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from zombienightmare.cli import opening
from zombienightmare.cli.opening import OpenedCampaign, OpenedGame
from zombienightmare.core.errors import GameError
from zombienightmare.core.words import printable, quoted
from zombienightmare.files import campaigns
from zombienightmare.files.document import Document, cause_of
from zombienightmare.files.recovery import read_or_fall_back
from zombienightmare.files.resuming import own_autosave, playable
from zombienightmare.files.settings import load_settings
from zombienightmare.plain.console import Console
from zombienightmare.plain.loop import play
from zombienightmare.play.daily import attempt, day_to_offer, finished_attempt, text_to_share

ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
EXIT_TIMEOUT_SECONDS = 1.0
WAKE_SECONDS = 0.5


def new_game(arguments: Namespace) -> int:
    return _run(opening.start_game(arguments), load_settings().fault)


def daily(arguments: Namespace) -> int:
    """Play the daily siege. Without `--date`, an unfinished siege of an earlier day is resumed instead."""
    day = opening.daily_date(arguments)
    offered_day = day_to_offer() if arguments.date is None else day
    if offered_day != day:
        notice = f"An earlier siege is unfinished. For tonight's instead: zombienightmare daily --plain --date {day}"
        return _run(OpenedGame(*attempt(offered_day)), notice)
    finished = finished_attempt(day)
    # If this day's siege has been finished already, its result is shown before the practice game.
    return _run(OpenedGame(*attempt(day)), *(text_to_share(finished.result) if finished else ()))


def resume(arguments: Namespace) -> int:
    return _run(opening.with_own_bots(opening.saved_game(arguments), arguments))


def open_file(arguments: Namespace) -> int:
    """Play the game in a file, or in its previous copy if it is damaged. A campaign opens its game in progress."""

    def read(document: Document) -> tuple[OpenedGame | OpenedCampaign, Path | None]:
        return opening.open_document(document, arguments.file), own_autosave(document)

    # `file_if_autosave` is the opened file itself, if it is one of our autosaves. Play then goes on in it.
    (opened, file_if_autosave), notice = read_or_fall_back(arguments.file, read)
    if isinstance(opened, OpenedCampaign):
        return _run(_game_in_progress(opened), notice)
    opened = opening.with_own_bots(opened, arguments)
    return _run(opened._replace(autosave=opened.autosave or file_if_autosave), notice)


def _game_in_progress(campaign: OpenedCampaign) -> OpenedGame:
    if saved := campaigns.game_in_progress(campaign.name):
        return OpenedGame(*playable(saved.path))
    raise GameError(
        f"the campaign {quoted(campaign.name)} has no game in progress, and its shop needs the full screen;"
        " open it without --plain to begin its next game"
    )


def _interrupt_on_signals(console: Console, stack: ExitStack) -> None:
    """Make each ending signal interrupt the console. Closing the stack puts the old handlers back."""
    for ending in ENDING_SIGNALS:
        old_handler = signal.signal(ending, lambda *_: console.interrupt())
        stack.callback(signal.signal, ending, old_handler)
    if sys.platform != "win32":
        # Python does not handle a signal that comes just before a read until something wakes that read.
        # A repeating alarm, whose handler does nothing, wakes it.
        old_handler = signal.signal(signal.SIGALRM, lambda *_: None)
        stack.callback(signal.signal, signal.SIGALRM, old_handler)
        stack.callback(signal.setitimer, signal.ITIMER_REAL, 0)  # This stops the alarm.
        signal.setitimer(signal.ITIMER_REAL, WAKE_SECONDS, WAKE_SECONDS)


def _run(opened: OpenedGame, *notices: str) -> int:
    """Show the notices, play the game in plain text until the player leaves, and return the exit status."""
    notes = [*notices, opened.notice]
    if opened.crash:
        command = f" The command was: {opened.crash.command}" if opened.crash.command else ""
        notes.append(f"This is the game as it stood before the crash.{command}")
    gc.freeze()  # What is loaded by now stays, so it need not be scanned while a line waits.
    with ExitStack() as stack:
        source = stack.enter_context(open(sys.stdin.fileno(), "rb", buffering=0, closefd=False))
        sink = stack.enter_context(open(sys.stdout.fileno(), "wb", buffering=0, closefd=False))
        console = Console(source, sink, sys.stdout.encoding)
        _interrupt_on_signals(console, stack)
        lines, status = asyncio.run(play(opened.match, console, opened.autosave, notes, opened.news_from))
        if console.is_interrupted:  # A signal must end the program even if the printing below blocks.
            watchdog = threading.Timer(EXIT_TIMEOUT_SECONDS, os._exit, [status])
            watchdog.start()
            stack.callback(watchdog.cancel)
        farewell = ("\n" if console.is_terminal else "") + "\n".join(map(printable, lines))
        print(farewell, file=sys.stderr if status else sys.stdout, flush=True)
    if console.failure:
        raise GameError(f"the output cannot be written: {cause_of(console.failure)}")
    return status
