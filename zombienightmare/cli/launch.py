"""Running the application in the terminal that this process has."""

import asyncio
import gc
import os
import selectors
import signal
import sys
import threading
from argparse import Namespace
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from textual.driver import Driver

from zombienightmare.core.errors import GameError
from zombienightmare.files.settings import load_settings
from zombienightmare.tui.owner_app import Opening, OwnerApp
from zombienightmare.tui.terminal.abilities import local_abilities

if TYPE_CHECKING:
    from zombienightmare.tui.screens.hosting import Host

EXIT_TIMEOUT_SECONDS = 0.5
THREAD_TURN_SECONDS = 0.0005  # Python switches threads this often, so that an autosave cannot delay a key.
LONG_PAUSE_SECONDS, PAUSE_SECONDS = 0.1, 0.01
# These modules of `tui` are imported after the first screen is shown.
LOADED_LATER = ("widgets.entry_line", "screens.game_menu", "screens.reference", "screens.last_turn")


def _driver_class() -> type[Driver]:
    if sys.platform == "win32":
        from zombienightmare.tui.terminal.windows_driver import WindowsDriver as OwnDriver
    else:
        from zombienightmare.tui.terminal.local_driver import LocalDriver as OwnDriver
    return OwnDriver


def _exit_status(app: OwnerApp) -> int:
    """Return the app's own failure status if it has one, or else 1 if a game could not be saved, or else 0."""
    return app.return_code or int(app.has_lost_moves)


def _say(text: str) -> None:
    """Write a line to standard error, unbuffered. Text left buffered for a closed terminal changes the exit status."""
    if text:
        with suppress(OSError):
            os.write(sys.stderr.fileno(), f"{text}\n".encode(sys.stderr.encoding, "replace"))


def _exit_at_once(text: str, status: int) -> None:
    """Print the text and end the process. Wait only a moment, since the terminal may be stuck."""
    speaker = threading.Thread(target=_say, args=[text], daemon=True)
    speaker.start()
    speaker.join(EXIT_TIMEOUT_SECONDS)
    os._exit(status)


def _end_on_signal(app: OwnerApp) -> None:
    """Save the games and stop the app. A timer forces the exit, in case restoring a stuck terminal never finishes."""
    app.close_games()
    app.stop()
    watchdog = threading.Timer(EXIT_TIMEOUT_SECONDS, _exit_at_once, [app.exit_message, _exit_status(app)])
    watchdog.daemon = True
    watchdog.start()


def _run(app: OwnerApp) -> None:
    """Run the app. Signal handlers are set first, so that a signal cannot leave the terminal in full-screen mode."""
    if sys.platform == "darwin":  # Its usual selector refuses /dev/tty.
        loop = asyncio.SelectorEventLoop(selectors.SelectSelector())
    else:
        loop = asyncio.new_event_loop()
    if sys.platform == "win32":
        from zombienightmare.tui.terminal.windows_signals import call_on_ending

        call_on_ending(loop, partial(_end_on_signal, app))
    else:
        for ending in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(ending, _end_on_signal, app)
    app.run(loop=loop)


async def _finish_starting(app: OwnerApp) -> None:
    """Load the rest of the app while the player reads the first screen. The pauses let keys be handled."""
    gc.freeze()  # What is loaded by now stays, so it need not be scanned while a key waits.
    gc.enable()
    await asyncio.sleep(LONG_PAUSE_SECONDS)
    import_module("cattrs")  # The first autosave needs it.
    await asyncio.sleep(PAUSE_SECONDS)
    app.read_screens_css()
    for module in LOADED_LATER:
        await asyncio.sleep(PAUSE_SECONDS)
        import_module(f"zombienightmare.tui.{module}")
    await app.game_begun.wait()
    await asyncio.sleep(LONG_PAUSE_SECONDS)
    for match in (room.match for room in app.rooms):
        game, state = match.game, match.state
        if match.seat and not game.presenter.question(state):
            # Build one orders menu and discard it, to cache the routes across the board, which are slow to find.
            for name in game.presenter.ready(state)[:1]:
                game.orders.menu(state, match.orders, name)
    gc.freeze()


def _new_host() -> "Host":
    from zombienightmare.hosting.own_screen import OwnScreenHost  # A game starts sooner without it.

    return OwnScreenHost()


def require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise GameError("the game needs a terminal; over ssh, add -t, or play without one with --plain")


def launch(arguments: Namespace, opening: Opening) -> int:
    """Run the full-screen app, and return its exit status. `opening` is called to show the first screen."""
    require_terminal()
    abilities = local_abilities(os.environ, insists_on_ascii=arguments.ascii)

    def begin(app: OwnerApp) -> None:
        opening(app)
        app.call_after_refresh(app.run_worker, partial(_finish_starting, app))

    sys.setswitchinterval(THREAD_TURN_SECONDS)
    app = OwnerApp(load_settings(), abilities, begin, _driver_class())
    app.new_host = _new_host  # The app calls this when the player chooses to host a game.
    app.rhythm.note_command_line()  # The Enter that started the program may still be held down.
    try:
        _run(app)
    finally:
        _say(app.exit_message)
    return _exit_status(app)
