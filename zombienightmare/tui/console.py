"""One person's screen: a stack of pages, and their own keys and colours.

It touches no file. What the owner of the machine may do besides is in `NightmareApp`.
Pages other than the game's are imported when they are first shown, so that a game starts sooner.
"""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zombienightmare.core.game import Game
from zombienightmare.core.match.match import Match
from zombienightmare.core.view.text import Line
from zombienightmare.files.bindings import bindings
from zombienightmare.files.settings import Characters, Colours, Settings
from zombienightmare.tui.keys import Keymap
from zombienightmare.tui.styles import Painter
from zombienightmare.tui.widgets.warning import below_warning

if TYPE_CHECKING:
    from zombienightmare.core.scenes.script import Scene
    from zombienightmare.tui.screens.page import Page

QUIT_KEYS = ("ctrl+c", "ctrl+q")
DEEPEST = 12  # pages; a rule and its demo can lead to each other for ever
REDRAW_KEY = "ctrl+l"


class Console:
    is_owner = False  # of the machine, and so of its saves and its title screen

    def __init__(self, settings: Settings, device: Painter) -> None:
        """`device` is what the terminal seems able to show; the settings may overrule it."""
        self.settings, self.device = settings, device
        self.apply_settings()
        self.pages: list[Page] = []
        self.recent_keys: deque[str] = deque(maxlen=200)  # since the last command, for a crash report

    def paint(self, *, afresh: bool = False) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def fail(self, error: Exception) -> None:
        raise NotImplementedError

    def play(self, match: Match[Any]) -> None:
        """Another game, in place of this one."""
        raise NotImplementedError

    def match_changed(self, match: Match[Any]) -> None:
        """Keep the match saved, if this console saves games."""

    def save_copy(self, match: Match[Any], path: Path) -> None:
        """Save the match under a name, which only the owner may do."""
        raise NotImplementedError

    def leave_practice(self, match: Match[Any]) -> None:
        """Go back to the page that a practice game was opened from."""
        self.back()

    @property
    def save_warning(self) -> str:
        """The text that stays on screen while a game is not saved."""
        return ""

    def show_title(self) -> None:
        self.leave()

    def show_camp(self, campaign: str) -> None:
        self.leave()

    @property
    def page(self) -> "Page":
        return self.pages[-1]

    def apply_settings(self) -> None:
        settings, device = self.settings, self.device
        colours = device.colours if settings.colours is Colours.AUTO else settings.colours
        choice = settings.characters
        ascii_only = device.ascii_only if choice is Characters.AUTO else choice is Characters.ASCII
        self.painter = Painter(colours, ascii_only=ascii_only or device.insists)
        self.keymap = Keymap(bindings(settings.layout, settings.keys))

    def keep_settings(self) -> None:
        self.apply_settings()

    def frame(self, width: int, height: int) -> Sequence[Line]:
        return below_warning(self.page.lines, self.save_warning, width, height) if self.pages else []

    def guarded(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Exception as error:
            self.fail(error)

    def press(self, name: str) -> None:
        if name in QUIT_KEYS:
            self.leave()
            self.paint()
        elif name == REDRAW_KEY:
            self.paint(afresh=True)
        elif self.pages:
            self.recent_keys.append(name)
            self.page.notice = ""
            self.page.press(self.keymap.key(name))
            self.paint()

    def paste(self, text: str) -> None:
        if self.pages:
            self.page.paste(text)
            self.paint()

    def open(self, page: "Page") -> None:
        self.pages.append(page)
        if len(self.pages) > DEEPEST:
            self.pages.pop(1).close()

    def replace(self, page: "Page") -> None:
        self.pages.pop().close()
        self.open(page)

    def close_pages(self) -> None:
        while self.pages:
            self.pages.pop().close()

    def back(self) -> None:
        """To the page before, or out if there was none."""
        if self.pages[1:]:
            self.pages.pop().close()
        else:
            self.leave()

    def show_rules(self, game: Game[Any], topics: Sequence[str] = ()) -> None:
        from zombienightmare.tui.screens.reference import ReferenceScreen

        self.open(ReferenceScreen(self, game, topics))

    def show_demos(self, game: Game[Any], scene: "Scene | None" = None) -> None:
        """That one, or else the list."""
        from zombienightmare.tui.screens.demos import DemoList, DemoScreen

        self.open(DemoScreen(self, scene) if scene else DemoList(self, game))

    def show_preferences(self) -> None:
        from zombienightmare.tui.screens.preferences import Preferences

        self.open(Preferences(self))

    def show_replay(
        self, match: Match[Any], start: int = 0, play_on: Callable[[], None] | None = None
    ) -> None:
        from zombienightmare.tui.screens.replay import ReplayScreen

        self.open(ReplayScreen(self, match, start, play_on))
