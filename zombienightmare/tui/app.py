"""The application: its screens, its keys, and the one game that it keeps saved.

Screens other than the game's are imported when they are first shown, so that a game starts sooner.
"""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from textual import events
from textual.driver import Driver

from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Game
from zombienightmare.core.match import Match
from zombienightmare.core.view import Line
from zombienightmare.core.words import printable
from zombienightmare.files import shelf
from zombienightmare.files.bindings import bindings
from zombienightmare.files.saves import load_or_fall_back
from zombienightmare.files.settings import Characters, Colours, Settings
from zombienightmare.tui.autosave import Autosave
from zombienightmare.tui.keys import Keymap
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.styles import Painter
from zombienightmare.tui.terminal.direct import DirectApp

if TYPE_CHECKING:
    from zombienightmare.core.script import Scene

Opening: TypeAlias = Callable[["NightmareApp"], None]  # puts up the first screen
QUIT_KEYS = ("ctrl+c", "ctrl+q")
REDRAW_KEY = "ctrl+l"


def _key_names(event: events.Key) -> list[str]:
    """Esc and a key in quick succession arrive as Alt and that key. Nothing here uses Alt."""
    key = event.key.removeprefix("alt+")
    name = event.character if event.character and event.is_printable and key != "space" else key
    return [name] if key == event.key else ["escape", name]


class NightmareApp(DirectApp):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "Zombie Nightmare"

    def __init__(
        self, settings: Settings, device: Painter, opening: Opening, driver: type[Driver] | None = None
    ) -> None:
        """`device` is what the terminal seems able to show; the settings may overrule it."""
        super().__init__(driver, ansi_color=True)
        self.settings, self._device = settings, device
        self.apply_settings()
        self.autosave: Autosave | None = None
        self._opening = opening
        self.recent_keys: deque[str] = deque(maxlen=200)  # since the last command, for a crash report
        self._news = settings.fault  # for whichever screen comes next

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def apply_settings(self) -> None:
        settings, device = self.settings, self._device
        colours = device.colours if settings.colours is Colours.AUTO else settings.colours
        choice = settings.characters
        ascii_only = device.ascii_only if choice is Characters.AUTO else choice is Characters.ASCII
        self.painter = Painter(colours, ascii_only=ascii_only or device.insists)
        self.keymap = Keymap(bindings(settings.layout, settings.keys))

    def frame(self, width: int, height: int) -> Sequence[Line]:
        return self.page.lines(width, height) if self.screen_stack and isinstance(self.screen, Page) else []

    def on_mount(self) -> None:
        self._opening(self)
        self.paint()

    def on_unmount(self) -> None:
        self.close_game()

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the page, so one typed ahead never lands on the page before."""
        if isinstance(event, events.Key):
            for name in _key_names(event):
                self._press(name)
        elif isinstance(event, events.Paste):
            self.page.paste(event.text)
            self.page.redraw()
        else:
            await super().on_event(event)

    def _press(self, name: str) -> None:
        if name in QUIT_KEYS:
            self.exit()
        elif name == REDRAW_KEY:
            self.paint(afresh=True)
        elif isinstance(self.screen, Page):
            self.recent_keys.append(name)
            self.page.notice = ""
            self.page.press(self.keymap.key(name))
            self.page.redraw()

    def show_title(self) -> None:
        from zombienightmare.tui.screens.title import Title

        self.close_game()
        self._show(Title(self))

    def show_camp(self, campaign: str) -> None:
        from zombienightmare.tui.screens.campaign import Camp

        self.show_title()
        try:
            self.push_screen(Camp(self, campaign))
        except GameError as error:
            self._tell(str(error))

    def show_rules(self, game: Game[Any], topics: Sequence[str] = ()) -> None:
        from zombienightmare.tui.screens.reference import ReferenceScreen

        self.push_screen(ReferenceScreen(self, game, topics))

    def show_demos(self, game: Game[Any], scene: "Scene | None" = None) -> None:
        """That one, or else the list."""
        from zombienightmare.tui.screens.demos import DemoList, DemoScreen

        self.push_screen(DemoScreen(self, scene) if scene else DemoList(self, game))

    def show_preferences(self) -> None:
        from zombienightmare.tui.screens.preferences import Preferences

        self.push_screen(Preferences(self))

    def show_replay(
        self, match: Match[Any], start: int = 0, play_on: Callable[[], None] | None = None
    ) -> None:
        from zombienightmare.tui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(self, match, start, play_on))

    def receive(self, match: Match[Any], autosave: Path | None, news_from: int) -> None:
        """A mailed turn is kept at once, and then shown."""
        self.play(match, autosave)
        self.show_replay(match, news_from, self.back)

    def back(self) -> None:
        """To the page before, or out of the program if there was none."""
        if isinstance(self.screen_stack[-2], Page):
            self.pop_screen()
        else:
            self.exit()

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

        session = next((page.session for page in self.screen_stack if isinstance(page, GameScreen)), None)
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
            self._press(name)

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
