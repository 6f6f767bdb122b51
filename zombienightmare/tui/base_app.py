"""What every screen and widget may ask of its app: the player's settings, keys and terminal."""

from collections import deque
from pathlib import Path
from typing import Any

from textual.screen import Screen

from zombienightmare.files.bindings import bindings
from zombienightmare.files.settings import Settings
from zombienightmare.tui.actions import Keymap
from zombienightmare.tui.key_rhythm import Click, KeyRhythm
from zombienightmare.tui.palette import PALETTE
from zombienightmare.tui.terminal.abilities import TerminalCapabilities
from zombienightmare.tui.terminal.app import TerminalApp

MOST_SCREENS = 13
SCREENS_CSS = str(Path(__file__).with_name("screens.tcss"))
# Textual's own widgets are coloured through these variables.
THEME = {"background": "panel", "foreground": "plain", "surface": "bar"}


class BaseApp(TerminalApp):
    """An app with one player's preferences. It knows no screen, so every screen can import it."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    is_owner = False  # Only the machine's owner is offered its saves and its title screen.

    def __init__(self, settings: Settings, detected: TerminalCapabilities, driver_class: Any = None) -> None:
        """`detected` is what the terminal seems able to show. The settings may overrule it."""
        super().__init__(detected.overruled_by(settings), driver_class)
        self.settings, self.detected = settings, detected
        self.keymap = Keymap(bindings(settings.layout, settings.keys))
        # A crash report lists the keys since the last command.
        self.recent_keys: deque[str] = deque(maxlen=200)
        self.rhythm = KeyRhythm()
        self.last_click: Click | None = None  # It is None if a key has come since.

    def get_css_variables(self) -> dict[str, str]:
        colours = {name: colour.true for name, colour in PALETTE.items()}
        theme = {textual_name: colours[our_name] for textual_name, our_name in THEME.items()}
        return super().get_css_variables() | colours | theme

    def on_mount(self) -> None:
        if changes := self.keymap.changes():
            self.set_keymap(changes)

    def open(self, screen: Screen[None]) -> None:
        """Show a screen over the current one. If `MOST_SCREENS` are open already, replace the current one instead."""
        if getattr(screen, "needs_screens_css", True):
            self.read_screens_css()
        if len(self.screen_stack) < MOST_SCREENS:
            self.push_screen(screen)
        else:
            self.switch_screen(screen)
        self.call_later(self.show_save_warning)

    def read_screens_css(self) -> None:
        """Load `SCREENS_CSS`, once. It is loaded on demand, since a match's screen does not need it."""
        if not self.stylesheet.has_source(SCREENS_CSS):
            self.stylesheet.read(SCREENS_CSS)
            self.stylesheet.parse()

    def show_save_warning(self) -> None:
        """Show the warning that a game could not be saved on every screen, or remove it if all games are saved."""

    def leave(self) -> None:
        """End this player's visit."""
        raise NotImplementedError

    def apply_settings(self) -> None:
        self.abilities = self.detected.overruled_by(self.settings)
        self.keymap = Keymap(bindings(self.settings.layout, self.settings.keys))
        self.set_keymap(self.keymap.changes())
        self.repaint()

    def use_terminal(self, detected: TerminalCapabilities) -> None:
        """Adapt to a newly attached terminal, which may support other colours or characters than the last one."""
        if detected != self.detected:
            self.detected = detected
            self.call_later(self.apply_settings)
