"""The application at the machine's own terminal: its title screen, its files, and the game that it keeps saved."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from textual import events
from textual.driver import Driver

from zombienightmare.core.errors import GameError
from zombienightmare.core.match import Match
from zombienightmare.core.view import Line
from zombienightmare.core.words import printable
from zombienightmare.files import shelf
from zombienightmare.files.saves import load_or_fall_back
from zombienightmare.files.settings import Settings
from zombienightmare.tui.autosave import Autosave
from zombienightmare.tui.console import Console
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.styles import Painter
from zombienightmare.tui.terminal.direct import DirectApp
from zombienightmare.tui.terminal.keyboard import key_names

Opening: TypeAlias = Callable[["NightmareApp"], None]  # puts up the first screen


class NightmareApp(DirectApp, Console):
    is_owner = True
    ENABLE_COMMAND_PALETTE = False
    TITLE = "Zombie Nightmare"

    def __init__(
        self, settings: Settings, device: Painter, opening: Opening, driver: type[Driver] | None = None
    ) -> None:
        DirectApp.__init__(self, driver, ansi_color=True)
        Console.__init__(self, settings, device)
        self.autosave: Autosave | None = None
        self._opening = opening
        self._news = settings.fault  # for whichever screen comes next

    def frame(self, width: int, height: int) -> Sequence[Line]:
        return Console.frame(self, width, height)

    def leave(self) -> None:
        self.exit()

    def fail(self, error: Exception) -> None:
        self._handle_exception(error)

    def on_mount(self) -> None:
        self._opening(self)
        self.paint()

    def on_unmount(self) -> None:
        self.close_pages()
        self.close_game()

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the page, so one typed ahead never lands on the page before."""
        if isinstance(event, events.Key):
            for name in key_names(event):
                self.press(name)
        elif isinstance(event, events.Paste):
            self.paste(event.text)
        else:
            await super().on_event(event)

    def show_title(self) -> None:
        from zombienightmare.tui.screens.title import Title

        self.close_game()
        self._show(Title(self))

    def show_camp(self, campaign: str) -> None:
        from zombienightmare.tui.screens.campaign import Camp

        self.show_title()
        try:
            self.open(Camp(self, campaign))
        except GameError as error:
            self._tell(str(error))

    def receive(self, match: Match[Any], autosave: Path | None, news_from: int) -> None:
        """A mailed turn is kept at once, and then shown."""
        self.play(match, autosave)
        self.show_replay(match, news_from, self.back)

    def play(self, match: Match[Any], autosave: Path | None = None, news: str = "") -> None:
        self.close_game()
        self._news = news or self._news
        self.autosave = Autosave(match, autosave, self._tell)
        self._show(GameScreen(self, match))
        self.match_changed()

    def load(self, saved: shelf.Saved) -> None:
        """A named save is left as it is: play goes on in a new autosave."""
        try:
            match, news = load_or_fall_back(saved.path)
            self.play(match, saved.path if saved.automatic and not news else None, news)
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

    def keep_settings(self) -> None:
        self.apply_settings()
        try:
            self.settings.write()
        except GameError as error:
            self._news = f"The settings will not be remembered. {error}"

    def crashed(self, error: Exception) -> None:
        from zombienightmare.files.crashes import write_crash

        session = next((page.session for page in self.pages if isinstance(page, GameScreen)), None)
        command = self.autosave.match.interrupted if self.autosave else None
        match = self.autosave.mend() if self.autosave else None
        self.close_game()
        lines = [f"Sorry: the game has crashed ({error!r:.200}).", self._news]
        if match and not self._news:
            lines.append("It is saved as of the last command: `zombienightmare resume` goes on from there.")
        try:
            selected = session.selected or "" if session else ""
            report = write_crash(
                match, error, command=str(command or ""), selected=selected, keys=[*self.recent_keys]
            )
            lines.append(f"This file shows how it happened, for a bug report: {report}")
        except GameError as failure:
            lines.append(str(failure))
        self._news = "\n".join(map(printable, filter(None, lines)))

    def reenact(self, match: Match[Any], selected: str, keys: Sequence[str]) -> None:
        """Press the keys that led to a crash."""
        self.play(match)
        assert isinstance(self.page, GameScreen)
        self.page.session.select(selected or self.page.session.selected)
        for name in keys:
            self.press(name)

    def last_words(self) -> str:
        """Whatever went wrong too late to be shown."""
        self.close_game()
        return self._news

    def _show(self, page: Page) -> None:
        self.close_pages()
        self.open(page)
        if self._news:
            self._tell(self._news)
        self._news = ""

    def _tell(self, text: str) -> None:
        if self.pages:
            self.page.tell(text)
            self.paint()
