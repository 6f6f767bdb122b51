"""What the modes at the bottom of the stack share."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event, Tone
from zombienightmare.core.view.text import Panel
from zombienightmare.tui.modes.looking import LookMode, OverviewMode
from zombienightmare.tui.modes.session import Mode, PlaySession
from zombienightmare.tui.modes.typing import ChatMode
from zombienightmare.tui.text import event_line

EVENTS_THAT_FIT = 4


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
    """Return a panel of the events worth telling, or none if there are none."""
    told = [event for event in events if event.tone.notable or event.tone is Tone.PLAIN]
    if len(told) > EVENTS_THAT_FIT:  # The panel may be cut short, so the notable and the newest come first.
        plain = [event for event in reversed(told) if not event.tone.notable]
        told = [event for event in told if event.tone.notable] + plain
    return [Panel(title, [event_line(event, with_roll=False) for event in told])] if told else []
