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


def _status(app: NightmareApp) -> int:
    return app.return_code or int(app.has_lost_moves)


def _say(text: str) -> None:
    """Write to the terminal unbuffered, since text left in the buffer of a closed one changes the exit status."""
    if text:
        with suppress(OSError):
            os.write(sys.stderr.fileno(), f"{text}\n".encode(sys.stderr.encoding, "replace"))


def _exit_at_once(text: str, status: int) -> None:
    """End the process, after a moment's try at telling a terminal that may take no output."""
    speaker = threading.Thread(target=_say, args=[text], daemon=True)
    speaker.start()
    speaker.join(LAST_MOMENT)
    os._exit(status)


def _end(app: NightmareApp) -> None:
    """Save and exit on a signal. Tidying the terminal may never finish, if it has stopped taking output."""
    text = app.last_words()
    app.exit()
    watchdog = threading.Timer(LAST_MOMENT, _exit_at_once, [text, _status(app)])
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
        _say(app.last_words())
    return _status(app)
