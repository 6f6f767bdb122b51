"""The application: its screens, its keys, and the one game that it keeps saved."""

from pathlib import Path
from typing import Any

from textual import events
from textual.app import App

from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Game
from zombienightmare.core.match import Match
from zombienightmare.files import shelf
from zombienightmare.files.saves import load_save
from zombienightmare.files.settings import Settings
from zombienightmare.tui.autosave import Autosave
from zombienightmare.tui.keys import Keymap
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.title import Title
from zombienightmare.tui.styles import Painter

QUIT_KEYS = ("ctrl+c", "ctrl+q")


class NightmareApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "Zombie Nightmare"

    def __init__(
        self,
        settings: Settings,
        painter: Painter,
        match: Match[Any] | None = None,
        autosave: Path | None = None,
    ) -> None:
        """Opens on the title screen, or straight on `match`; `autosave` is the file that it goes on in."""
        super().__init__(ansi_color=True)
        self.settings, self.painter, self.keymap = settings, painter, Keymap()
        self.autosave: Autosave | None = None
        self._opening = match, autosave
        self._news = settings.fault  # for whichever screen comes next

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def on_mount(self) -> None:
        match, autosave = self._opening
        if match:
            self.play(match, autosave)
        else:
            self.show_title()

    def on_unmount(self) -> None:
        self.close_game()

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the page, so one typed ahead never lands on the page before."""
        if isinstance(event, events.Key):
            self._press(event.character if event.is_printable and event.key != "space" else event.key)
        elif isinstance(event, events.Paste):
            self.page.paste(event.text)
            self.page.redraw()
        else:
            await super().on_event(event)

    def _press(self, name: str | None) -> None:
        if name in QUIT_KEYS:
            self.exit()
        elif name and isinstance(self.screen, Page):
            self.page.notice = ""
            self.page.press(self.keymap.key(name))
            self.page.redraw()

    def show_title(self) -> None:
        self.close_game()
        self._show(Title(self))

    def play(self, match: Match[Any], autosave: Path | None = None) -> None:
        self.close_game()
        self.autosave = Autosave(match, autosave or shelf.new_autosave(), self._tell)
        self._show(GameScreen(self, match))
        self.match_changed()

    def load(self, saved: shelf.Saved) -> None:
        """A named save is left as it is: play goes on in a new autosave."""
        try:
            self.play(load_save(saved.path), saved.path if saved.automatic else None)
        except GameError as error:
            self._tell(str(error))

    def match_changed(self) -> None:
        if self.autosave:
            self.autosave.touch()

    def close_game(self) -> None:
        if self.autosave:
            self.autosave.close()
            self._news = self.autosave.fault or self._news
        self.autosave = None

    def remember(self, game: Game[Any], options: object) -> None:
        try:
            self.settings.remember(game, options)
        except GameError as error:
            self._news = f"The options will not be remembered. {error}"

    def last_words(self) -> str:
        """Whatever went wrong too late to be shown."""
        self.close_game()
        return self._news

    def _show(self, page: Page) -> None:
        while isinstance(self.screen, Page):
            self.pop_screen()
        self.push_screen(page)
        if self._news:
            self._tell(self._news)
        self._news = ""

    def _tell(self, text: str) -> None:
        self.page.tell(text)
        self.page.redraw()
