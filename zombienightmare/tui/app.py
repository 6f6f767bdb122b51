"""The app that the machine's owner and every guest share. It touches none of the owner's files."""

from collections.abc import Sequence

from textual import events
from textual.binding import Binding

from zombienightmare.core.words import printable
from zombienightmare.play.room import Room
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.messages import GoBack, LeavePractice, ShowRules
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.terminal.keyboard import key_name

LONGEST_PASTE = 200


class GameApp(BaseApp, inherit_bindings=False):
    """Opens the screens that others ask for, and takes the keys that work everywhere."""

    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "leave", priority=True),
        Binding("ctrl+l", "repaint", priority=True),
    ]
    TITLE = "Zombie Nightmare"

    rooms: Sequence[Room] = ()  # The games in these are being kept saved.

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    async def handle_input(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            event.text = printable(" ".join(event.text.split()))[:LONGEST_PASTE]
        else:
            if isinstance(self.screen, Page):
                self.screen.before_key()
            self.recent_keys.append(key_name(event))
        await super().handle_input(event)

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
