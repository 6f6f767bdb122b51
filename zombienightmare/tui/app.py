"""The app that the machine's owner and every guest share. It touches none of the owner's files."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence

from textual import events
from textual.binding import Binding
from textual.geometry import Offset
from textual.widgets import OptionList

from zombienightmare.core.words import printable
from zombienightmare.play.room import Room
from zombienightmare.tui import key_rhythm
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.messages import GoBack, LeavePractice, ShowRules, ShowSandbox
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.terminal.app import Typed
from zombienightmare.tui.terminal.keyboard import key_name, without_escape_codes
from zombienightmare.tui.widgets.menu import Menu

SUSPEND_KEYS = () if sys.platform == "win32" else ("ctrl+z",)  # On Windows, it is a key for undo.
NEVER_IGNORED = ("ctrl+c", "ctrl+q", "ctrl+l", *SUSPEND_KEYS)
HELD_OR_EARLY = "A key that was held down or typed ahead has been ignored."


class GameApp(BaseApp, inherit_bindings=False):
    """Opens the screens that messages ask for, filters out accidental input, and handles keys such as Ctrl+C."""

    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "leave", priority=True),
        Binding("ctrl+l", "repaint", priority=True),
        *(Binding(key, "suspend", priority=True) for key in SUSPEND_KEYS),
    ]
    TITLE = "Zombie Nightmare"

    rooms: Sequence[Room] = ()  # The games in these are being kept saved.
    _is_ignoring_click = False  # The last press of the mouse was dropped, so its release must be dropped too.

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    async def handle_input(self, event: Typed) -> None:
        """Pass a key, a click or a paste on to Textual, unless it is accidental. A paste becomes one clean line."""
        if isinstance(event, events.MouseUp) and self._is_ignoring_click:
            return  # Textual would join it to an earlier press, and make a click of the two.
        if isinstance(event, events.Paste):
            event.text = printable(" ".join(without_escape_codes(event.text).split()))
        elif isinstance(event, events.Key | events.MouseDown):
            name = key_name(event) if isinstance(event, events.Key) else "click"
            self.rhythm.note(name, event.time)
            is_accidental = name not in NEVER_IGNORED and await self._is_accidental(event)
            if name == "click":
                self._is_ignoring_click = is_accidental
            if is_accidental:
                return
            if isinstance(self.screen, Page) and name not in NEVER_IGNORED:
                self.screen.before_key(name)
            if isinstance(event, events.Key):
                self.recent_keys.append(name)
        await super().handle_input(event)

    async def _is_accidental(self, event: events.Key | events.MouseDown) -> bool:
        """Return whether a key or a click was meant for something that is no longer on the screen.

        This first brings the page up to date. It also records `last_click`, and tells the page of an ignored key.
        """
        page = self.screen if isinstance(self.screen, Page) else None
        if page:
            page.catch_up()
        previous = self.last_click
        self.last_click = None  # A key between two clicks means that they are no double click.
        if isinstance(event, events.MouseDown):
            shown = (self.screen, page.commands_played() if page else None)
            self.last_click = click = key_rhythm.Click(event.x, event.y, event.time, shown)
            # Ignore the second half of a double click if the first half changed the screen, or picked from a menu.
            if previous and click.doubles(previous) and (shown != previous.shown or self._is_menu_at(click)):
                # A third click must still be compared with what the first one saw.
                self.last_click = click._replace(shown=previous.shown)
                return True
        if (
            page
            and page.ignore_keys_before is not None
            and await self._is_held_or_early(event, page.ignore_keys_before)
        ):
            page.key_ignored(HELD_OR_EARLY)
            return True
        return False

    def _is_menu_at(self, click: key_rhythm.Click) -> bool:
        """Return whether a click is on a menu. One click picks there, so a second would pick from the next menu."""
        return any(isinstance(widget, Menu) for widget, _ in self.screen.get_widgets_at(click.x, click.y))

    async def _is_held_or_early(self, event: events.InputEvent, shown_at: float) -> bool:
        """Return whether a key was pressed before the time `shown_at`, or is being held down."""
        if event.time < shown_at or self.rhythm.is_held:
            return True
        if not self.rhythm.may_be_first_repeat:
            return False
        # This is either a second press or a held key's first repeat. Only a repeat has another right behind it.
        await asyncio.sleep(key_rhythm.REPEAT_SECONDS)
        following = self.typed[0] if self.typed else None
        if not isinstance(following, events.Key):
            return False
        return self.rhythm.is_repeated_by(key_name(following), following.time)

    def cursor_place(self) -> Offset:
        """Return where the terminal's cursor rests: on a focused list's highlighted row, or where the page says."""
        focused = self.screen.focused
        if isinstance(focused, OptionList):
            row = focused.row_of(focused.index) if isinstance(focused, Menu) else focused.highlighted or 0
            row_in_view = row - focused.scroll_offset.y
            return focused.content_region.offset + Offset(0, max(0, row_in_view))
        if isinstance(self.screen, Page) and (place := self.screen.cursor_place()):
            return place
        return super().cursor_place()

    def action_suspend(self) -> None:
        if sys.platform != "win32" and self.can_suspend:
            os.kill(0, signal.SIGTSTP)  # As with the terminal's own Ctrl+Z, the whole job stops.
        else:
            self.tell("The game cannot be suspended from here. Ctrl+C leaves it, and loses nothing.")

    def before_suspending(self) -> None:
        self.rhythm.note_command_line()
        for room in self.rooms:
            if room.autosave:
                room.autosave.flush()

    def action_leave(self) -> None:
        self.leave()

    def action_repaint(self) -> None:
        self.repaint()

    def tell(self, text: str) -> None:
        """Show a notice on the topmost page."""
        if text and self.pages:
            self.pages[-1].tell(text)

    def show_save_warning(self) -> None:
        warning = next(filter(None, (room.save_warning for room in self.rooms)), "")
        for page in self.pages:
            page.show_on_top("save-warning", warning)

    def on_go_back(self, _: GoBack | None = None) -> None:
        if len(self.pages) > 1:
            self.pop_screen()
        else:
            self.leave()

    def on_leave_practice(self, _: LeavePractice) -> None:
        self.on_go_back()

    def on_show_sandbox(self, message: ShowSandbox) -> None:
        from zombienightmare.play.sandbox import Sandbox  # A game starts sooner without these.
        from zombienightmare.tui.screens.sandbox import COPIED, open_sandbox

        with self.pages[-1].telling_errors():
            open_sandbox(self, Sandbox.copy_of(message.game, message.seen_state), message.square, COPIED)

    def on_show_rules(self, message: ShowRules) -> None:
        from zombienightmare.tui.screens.reference import ReferenceScreen  # A game starts sooner without it.

        self.open(ReferenceScreen(message.game, message.topics, message.options))
