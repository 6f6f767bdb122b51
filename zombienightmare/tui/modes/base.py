"""What the modes at the bottom of the stack share."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.text import Panel
from zombienightmare.tui.modes.looking import LookMode, OverviewMode
from zombienightmare.tui.modes.session import Mode, PlaySession
from zombienightmare.tui.modes.typing import ChatMode
from zombienightmare.tui.text import event_line


class BaseMode(Mode):
    """Takes the keys that work whoever is to move."""

    def press(self, action: str) -> None:
        session = self.session
        match action:
            case "look":
                session.enter(LookMode(session))
            case "floor":
                session.look_at(session.moved_cursor(session.camera.focus, action))
            case "centre":
                session.select(session.selected)
                session.camera.should_centre = True
            case "overlay":
                names = [None, *session.presenter.overlays, None]
                session.overlay_name = names[names.index(session.overlay_name) + 1]
            case "overview":
                session.enter(OverviewMode(session))
            case "chat" if isinstance(session, PlaySession) and session.client.room.is_hosted:
                session.enter(ChatMode(session))
            case "chat":
                session.say("There is nobody to talk to: chat is for a hosted game.")
            case "log":
                session.screen.show_log()
            case "last-turn" if isinstance(session, PlaySession):
                session.screen.show_last_turn()
            case "help":
                session.screen.show_help()
            case "rules":
                session.explain(session.selected_square())
            case "menu":
                session.screen.show_menu()
            case "back":
                pass
            case _:
                super().press(action)

    def click(self, square: Square) -> None:
        self.session.look_at(square)
        self.session.enter(LookMode(self.session))


def event_panels(title: str, events: Sequence[Event]) -> list[Panel]:
    """Return a panel of these events, or none if there are none."""
    return [Panel(title, [event_line(event, with_roll=False) for event in events])] if events else []
