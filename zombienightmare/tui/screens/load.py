"""The list of saved games."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from zombienightmare.core.errors import GameError
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.core.words import printable, sentence
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_or_fall_back
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.text import centred, fit
from zombienightmare.tui.widgets.entry import Entry
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.panels import Hints

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

COLUMN = 96


def _option(saved: save_folder.Saved) -> Option:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.when))
    return Option(printable(saved.name), aside=f"{saved.summary()[:32]:<26} {when}")


class LoadScreen(Page):
    host: "NightmareApp"

    def __init__(self, host: "NightmareApp") -> None:
        super().__init__(host)
        self.menu = Menu([])
        self.new_name: Entry | None = None
        self.deleting = False
        self._list()

    def _list(self) -> None:
        self.games = save_folder.saved_games()
        self.menu = Menu(
            [_option(saved) for saved in self.games], max(0, min(self.menu.index, len(self.games) - 1))
        )

    def press(self, key: Key) -> None:
        try:
            if self.new_name:
                self._rename(self.new_name, key)
            elif self.deleting:
                self.deleting = False
                if key.name == "enter":
                    save_folder.delete(self.games[self.menu.index])
                    self._list()
            elif key.action in ("back", "menu"):
                self.host.back()
            elif self.games:
                self._choose(self.games[self.menu.index], key)
        except GameError as error:
            self.notice = sentence(str(error))

    def _choose(self, saved: save_folder.Saved, key: Key) -> None:
        if key.name == "r":
            self.new_name = Entry()
            self.new_name.set("" if saved.automatic else saved.name)
        elif key.name in ("x", "delete"):
            self.deleting = True
        elif key.name == "w":
            match, notice = load_or_fall_back(saved.path)
            self.host.show_replay(match)
            if notice:
                self.host.page.tell(notice)
        elif self.menu.press(key):
            self.host.load(saved)

    def _rename(self, entry: Entry, key: Key) -> None:
        if key.name == "enter":
            save_folder.rename(self.games[self.menu.index], entry.text)
            self._list()
        if key.name in ("enter", "escape"):
            self.new_name = None
        entry.press(key)

    def _question(self) -> tuple[Line, Hints]:
        if self.new_name:
            return self.new_name.line("New name: "), [("Enter", "rename"), ("Esc", "back")]
        if self.deleting:
            asked = line(strong(f"Delete {self.games[self.menu.index].name} for good?", "bad"))
            return asked, [("Enter", "delete"), ("Esc", "keep it")]
        return (), [("confirm", "load"), ("w", "watch"), ("r", "rename"), ("x", "delete"), ("back", "back")]

    def draw(self, width: int, height: int) -> Sequence[Line]:
        column, (asked, hints) = min(COLUMN, width - 2), self._question()
        rows = self.menu.lines(column, height - 8) or [line(dim("No game has been saved yet."))]
        body = [centred(fit(row, column), width) for row in [(), *rows, (), asked]]
        return self.framed("Load a game", body, hints, width, height)
