"""Running the application in the terminal that this process has."""

import gc
import os
import sys

from zombienightmare.core.errors import GameError
from zombienightmare.files.settings import Settings
from zombienightmare.tui.app import NightmareApp, Opening
from zombienightmare.tui.styles import Colours, Painter


def launch(settings: Settings, opening: Opening) -> int:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise GameError("the game needs a terminal; over ssh, add -t")
    app = NightmareApp(settings, Painter(Colours.of_terminal(os.environ)), opening)
    gc.freeze()  # what is loaded by now stays, and need not be scanned while a key waits
    try:
        app.run(mouse=False)
    finally:
        if last_words := app.last_words():
            print(last_words, file=sys.stderr)
    return app.return_code or 0
