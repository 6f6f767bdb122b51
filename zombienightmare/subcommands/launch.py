"""Running the application in the terminal that this process has."""

import asyncio
import gc
import os
import signal
import sys
import threading
from argparse import Namespace
from contextlib import suppress

from textual.driver import Driver

from zombienightmare.core.errors import GameError
from zombienightmare.files.settings import Characters, load_settings
from zombienightmare.tui.app import NightmareApp, Opening
from zombienightmare.tui.styles import Painter
from zombienightmare.tui.terminal import abilities

LAST_MOMENT = 0.5  # seconds
THREAD_TURN = 0.0005  # seconds that a busy thread, such as the autosave's, may keep a key waiting


def _driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from zombienightmare.tui.terminal.driver import SteadyDriver

    return SteadyDriver


def _end(app: NightmareApp) -> None:
    """Save first. Tidying the terminal may never finish, if it has stopped taking output."""
    app.close_game()
    app.exit()
    watchdog = threading.Timer(LAST_MOMENT, os._exit, [0])
    watchdog.daemon = True
    watchdog.start()


def launch(arguments: Namespace, opening: Opening) -> int:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise GameError("the game needs a terminal; over ssh, add -t")
    ascii_only = abilities.characters(os.environ) is Characters.ASCII
    device = Painter(abilities.colours(os.environ), ascii_only=ascii_only, insists=arguments.ascii)

    def begin(app: NightmareApp) -> None:
        if sys.platform != "win32":
            for ending in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(ending, _end, app)
        opening(app)
        gc.freeze()  # what is loaded by now stays, and need not be scanned while a key waits
        gc.enable()

    sys.setswitchinterval(THREAD_TURN)
    app = NightmareApp(load_settings(), device, begin, _driver())
    try:
        app.run(mouse=False)
    finally:
        if last_words := app.last_words():
            with suppress(OSError):
                print(last_words, file=sys.stderr)
    return app.return_code or 0
