"""The application at the machine's own terminal: its title screen, its files, and the game that it keeps saved."""

import shlex
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from textual import events
from textual.driver import Driver

from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match
from zombienightmare.core.view.text import Line
from zombienightmare.core.words import printable
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_or_fall_back, write_save
from zombienightmare.files.settings import Settings
from zombienightmare.tui.autosave import Autosave
from zombienightmare.tui.console import Console
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.unsaved import Unsaved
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
        self._autosaves: list[Autosave] = []  # A practice game may be open on top of another game.
        self._parting_news: list[str] = []  # Where games that could not be autosaved went.
        self.has_lost_moves = False
        self._opening = opening
        self._news = settings.fault  # for whichever screen comes next

    @property
    def autosave(self) -> Autosave | None:
        return self._autosaves[-1] if self._autosaves else None

    @property
    def save_warning(self) -> str:
        return next((autosave.warning for autosave in self._autosaves if autosave.warning), "")

    def frame(self, width: int, height: int) -> Sequence[Line]:
        return Console.frame(self, width, height)

    def leave(self) -> None:
        self._close_games_then(self._quit)

    def _quit(self) -> None:
        self._shut_down()
        self.exit()

    def fail(self, error: Exception) -> None:
        self._handle_exception(error)

    def on_mount(self) -> None:
        self._opening(self)
        self.paint()

    def on_unmount(self) -> None:
        self._shut_down()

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
        self._close_games_then(self._open_title)

    def _open_title(self) -> None:
        from zombienightmare.tui.screens.title import Title

        self._show(Title(self))

    def show_camp(self, campaign: str) -> None:
        self._close_games_then(partial(self._open_camp, campaign))

    def _open_camp(self, campaign: str) -> None:
        from zombienightmare.tui.screens.campaign import Camp

        self._open_title()
        try:
            self.open(Camp(self, campaign))
        except GameError as error:
            self._tell(str(error))

    def receive(self, match: Match[Any], autosave: Path | None, news_from: int) -> None:
        """A mailed turn is kept at once, and then shown."""
        self.play(match, autosave)
        self.show_replay(match, news_from, self.back)

    def play(self, match: Match[Any], autosave: Path | None = None, news: str = "") -> None:
        self._close_games_then(partial(self._open_game, match, autosave, news))

    def _open_game(self, match: Match[Any], path: Path | None, news: str) -> None:
        self._news = news or self._news
        self._autosave_of(match, path).touch()
        self._show(GameScreen(self, match))

    def load(self, saved: save_folder.Saved) -> None:
        """A named save is left as it is: play goes on in a new autosave."""
        try:
            match, news = load_or_fall_back(saved.path)
            self.play(match, saved.path if saved.automatic and not news else None, news)
        except GameError as error:
            self._tell(str(error))

    def match_changed(self, match: Match[Any]) -> None:
        self._autosave_of(match).touch()

    def save_copy(self, match: Match[Any], path: Path) -> None:
        if autosave := self._find_autosave(match):
            autosave.save_copy(path)
        else:
            write_save(match, path)

    def leave_practice(self, match: Match[Any]) -> None:
        if autosave := self._find_autosave(match):
            self._close_then([autosave], self._return_from_practice)
        else:
            self.back()

    def _return_from_practice(self) -> None:
        self.back()
        if self.autosave:
            self.autosave.touch()  # The game underneath must be the newest, for `resume` to pick it.

    def _shut_down(self) -> None:
        self.close_pages()  # First, so that the computer makes no move after the last save.
        self.close_game()

    def close_game(self) -> None:
        """Close every game without asking. Whatever cannot be saved is noted for the exit."""
        for autosave in list(self._autosaves):
            self._close(autosave)

    def _find_autosave(self, match: Match[Any]) -> Autosave | None:
        return next((autosave for autosave in self._autosaves if autosave.match is match), None)

    def _autosave_of(self, match: Match[Any], path: Path | None = None) -> Autosave:
        if (autosave := self._find_autosave(match)) is None:
            self._autosaves.append(autosave := Autosave(match, path, lambda _: self.paint()))
        return autosave

    def _close_games_then(self, go_on: Callable[[], None]) -> None:
        self._close_then(list(self._autosaves), go_on)

    def _close_then(self, autosaves: list[Autosave], go_on: Callable[[], None]) -> None:
        """Save and close the games and go on, but first ask about each that cannot be saved."""
        if self.pages and isinstance(self.page, Unsaved):
            self.back()  # Ctrl+C at the question asks it afresh.

        def check(unchecked: list[Autosave]) -> None:
            for index, autosave in enumerate(unchecked):
                if not autosave.flush():
                    self.open(Unsaved(self, autosave, partial(check, unchecked[index + 1 :])))
                    return
            for autosave in autosaves:
                self._close(autosave)
            go_on()

        check(autosaves)

    def _close(self, autosave: Autosave) -> None:
        autosave.close()
        self._autosaves.remove(autosave)
        if autosave.warning:
            self.has_lost_moves = True
            self._parting_news.append(autosave.warning)
        elif autosave.fault:
            command = f"zombienightmare open {shlex.quote(str(autosave.copy))}"
            self._parting_news.append(printable(f"The game is saved in another place. To go on: {command}"))

    def keep_settings(self) -> None:
        self.apply_settings()
        try:
            self.settings.write()
        except GameError as error:
            self._news = f"The settings will not be remembered. {error}"

    def crashed(self, error: Exception) -> None:
        from zombienightmare.files.crashes import write_crash

        sessions = [page.session for page in self.pages if isinstance(page, GameScreen)]
        played = self.autosave.match if self.autosave else None
        session = next((session for session in sessions if session.match is played), None)
        command = played.interrupted if played else None
        match = self.autosave.mend() if self.autosave else None
        told = len(self._parting_news)
        self._shut_down()
        lines = [f"Sorry: the game has crashed ({error!r:.200}).", self._news]
        if match and len(self._parting_news) == told:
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
        self._shut_down()
        return "\n".join(filter(None, [self._news, *self._parting_news]))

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
