"""The app that the machine's owner and every guest share. It touches none of the owner's files."""

import asyncio
import os
import signal
from collections.abc import Sequence

from textual import events
from textual.binding import Binding
from textual.geometry import Offset
from textual.widgets import OptionList

from zombienightmare.core.words import printable
from zombienightmare.play.room import Room
from zombienightmare.tui import key_rhythm
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.messages import GoBack, LeavePractice, ShowRules
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.terminal.app import Typed
from zombienightmare.tui.terminal.keyboard import key_name, without_escape_codes

NEVER_IGNORED = ("ctrl+c", "ctrl+q", "ctrl+l", "ctrl+z")
HELD_OR_EARLY = "A key that was held down or typed ahead has been ignored."


class GameApp(BaseApp, inherit_bindings=False):
    """Opens the screens that others ask for, and takes the keys that work everywhere."""

    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "leave", priority=True),
        Binding("ctrl+l", "repaint", priority=True),
        Binding("ctrl+z", "suspend", priority=True),
    ]
    TITLE = "Zombie Nightmare"

    rooms: Sequence[Room] = ()  # The games in these are being kept saved.

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    def on_mount(self) -> None:
        self._rhythm = key_rhythm.KeyRhythm()

    async def handle_input(self, event: Typed) -> None:
        page = self.screen if isinstance(self.screen, Page) else None
        if isinstance(event, events.Paste):
            event.text = printable(" ".join(without_escape_codes(event.text).split()))
        elif isinstance(event, events.Key | events.MouseDown):
            name = key_name(event) if isinstance(event, events.Key) else "click"
            self._rhythm.note(name, event.time)
            if page and name not in NEVER_IGNORED:
                page.catch_up()
                if page.new_since is not None and await self._is_accidental(event, page.new_since):
                    page.key_ignored(HELD_OR_EARLY)
                    return
                page.before_key(name)
            if isinstance(event, events.Key):
                self.recent_keys.append(name)
        await super().handle_input(event)

    async def _is_accidental(self, event: events.InputEvent, shown_at: float) -> bool:
        """Return whether a key came before the screen changed hands, or has been held down since then."""
        if event.time < shown_at or self._rhythm.is_held:
            return True
        if not self._rhythm.may_be_first_repeat:
            return False
        await asyncio.sleep(key_rhythm.REPEAT_SECONDS)
        following = self.typed[0] if self.typed else None
        return isinstance(following, events.Key) and self._rhythm.is_repeated_by(
            key_name(following), following.time
        )

    def cursor_place(self) -> Offset:
        focused = self.screen.focused
        if isinstance(focused, OptionList):
            row = (focused.highlighted or 0) * getattr(
                focused, "rows_per_option", 1
            ) - focused.scroll_offset.y
            return focused.content_region.offset + Offset(0, max(0, row))
        if isinstance(self.screen, Page) and (place := self.screen.cursor_place()):
            return place
        return super().cursor_place()

    def action_suspend(self) -> None:
        if self.can_suspend:
            os.kill(0, signal.SIGTSTP)  # As with the terminal's own Ctrl+Z, the whole job stops.
        else:
            self.tell("The game cannot be suspended from here. Ctrl+C leaves it, and loses nothing.")

    def before_suspending(self) -> None:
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

    def on_show_rules(self, message: ShowRules) -> None:
        from zombienightmare.tui.screens.reference import ReferenceScreen  # A game starts sooner without it.

        self.open(ReferenceScreen(message.game, message.topics))
