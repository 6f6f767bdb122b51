"""The list of saved games."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from zombienightmare.core.view import Line, Option, dim, line
from zombienightmare.files import shelf
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.text import centred
from zombienightmare.tui.widgets.menu import Menu

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

COLUMN = 96


def _option(saved: shelf.Saved) -> Option:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.when))
    return Option(saved.name, aside=f"{saved.summary()[:32]:<26} {when}")


class LoadScreen(Page):
    def __init__(self, host: "NightmareApp") -> None:
        super().__init__(host)
        self.games = shelf.saved_games()
        self.menu = Menu([_option(saved) for saved in self.games])

    def press(self, key: Key) -> None:
        if key.action in ("back", "menu"):
            self.host.pop_screen()
        elif self.games and self.menu.press(key):
            self.host.load(self.games[self.menu.index])

    def draw(self, width: int, height: int) -> Sequence[Line]:
        rows = self.menu.lines(min(COLUMN, width - 2), height - 7) or [
            line(dim("No game has been saved yet."))
        ]
        hints = [("↑↓", "choose"), ("confirm", "load"), ("back", "back")]
        return self.framed("Load a game", [(), *(centred(row, width) for row in rows)], hints, width, height)
