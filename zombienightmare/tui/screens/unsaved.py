"""The question that comes before leaving a game that could not be saved."""

from collections.abc import Callable, Sequence

from zombienightmare.core.errors import GameError
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, line, strong
from zombienightmare.tui.autosave import Autosave
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.entry import Entry
from zombienightmare.tui.widgets.menu import Menu

STAY, RETRY = Option("Stay in the game", key="b"), Option("Try again", key="r")
ELSEWHERE, DISCARD = Option("Save somewhere else", key="s"), Option("Leave without saving", key="d")


class Unsaved(Page):
    def __init__(self, host: Console, autosave: Autosave, leave: Callable[[], None]) -> None:
        """`leave` is called once the game is saved, or the player has given it up."""
        super().__init__(host)
        self.autosave, self._leave = autosave, leave
        self.menu = Menu([STAY, RETRY, ELSEWHERE, DISCARD])
        self.entry: Entry | None = None

    def press(self, key: Key) -> None:
        if self.entry:
            self._type(self.entry, key)
            return
        option = STAY if key.action == "back" else self.menu.press(key)
        self.menu.index = 0 if option else self.menu.index
        if option is STAY:
            self.host.back()
        elif option is ELSEWHERE:
            self.entry = Entry()
        elif option is RETRY and not self.autosave.flush():
            self.tell("It failed again.")
        elif option:
            self.host.back()
            self._leave()

    def paste(self, text: str) -> None:
        if self.entry:
            for char in " ".join(text.splitlines()):
                self.entry.press(Key(char, ""))

    def _type(self, entry: Entry, key: Key) -> None:
        if key.name == "escape":
            self.entry = None
        elif key.name != "enter":
            entry.press(key)
        elif entry.text.strip():
            try:
                self.autosave.save_elsewhere(entry.text)
            except GameError as error:
                self.tell(str(error))
            else:
                self.host.back()
                self._leave()

    def draw(self, width: int, height: int) -> Sequence[Line]:
        if self.entry:
            # Only the part of a long path that ends at the caret is shown.
            hidden = max(0, self.entry.caret - width + 3)
            shown = Entry(self.entry.text[hidden:], self.entry.caret - hidden)
            body = [(), line(strong(" Save to which file or folder?")), shown.line(" ")]
            return self.framed("Not saved", body, [("Enter", "save"), ("Esc", "back")], width, height)
        body = [(), line(strong(" Leaving now would lose your moves.")), (), *self.menu.lines(38, 4)]
        hints = [("↑↓", "choose"), ("confirm", "confirm"), ("back", "stay")]
        return self.framed("Not saved", body, hints, width, height)
