"""The keys that work whoever is to move."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Refused
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.text import Panel
from zombienightmare.tui.modes.keys import Key
from zombienightmare.tui.modes.looking import FLOOR, WHOLE_MAP, LookMode
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.session import Mode
from zombienightmare.tui.modes.typing import ChatMode, CommandMode
from zombienightmare.tui.text import event_line


def _centre(mode: Mode) -> None:
    mode.session.select(mode.session.selected)
    mode.session.camera.should_centre = True


def _zoom(mode: Mode) -> None:
    camera = mode.session.camera
    camera.chosen_scale = 2 if camera.scale == 1 else 1


def _next_overlay(mode: Mode) -> None:
    session = mode.session
    names = [None, *session.presenter.overlays, None]  # After the last overlay comes none at all.
    session.overlay_name = names[names.index(session.overlay_name) + 1]


def _chat(mode: Mode) -> None:
    if not (isinstance(session := mode.session, PlaySession) and session.client.room.is_hosted):
        raise Refused("There is nobody to talk to: chat is for a hosted game.")
    session.enter(ChatMode(session))


LOOK = Key(
    "look", lambda mode: mode.session.enter(LookMode(mode.session)), "look", "look around with a cursor"
)
OVERLAY = Key("overlay", _next_overlay, "overlay", "show an overlay")
CHAT = Key(
    "chat", _chat, lambda mode: "chat" if mode.session.screen.is_hosted else "", "chat, in a hosted game"
)
COMMAND = Key("command", lambda mode: mode.session.enter(CommandMode(mode.session)), help="type a command")
LOG = Key("log", lambda mode: mode.session.screen.show_log(), "log", "the whole log")
LAST_TURN = Key(
    "last-turn",
    lambda mode: mode.session.screen.show_last_turn(),
    help="replay their last turn",
    when=lambda mode: isinstance(mode.session, PlaySession),
)
RULES = Key(
    "rules", lambda mode: mode.session.explain(mode.session.selected_square()), "rules", "look a rule up"
)
MENU = Key("menu", lambda mode: mode.session.screen.show_menu(), "menu", "save, or leave")
HELP = Key("help", lambda mode: mode.session.screen.show_help(), "help", "help, or explain this")
ZOOM = Key("zoom", _zoom, "zoom", "zoom the map in or out")
SANDBOX = Key("sandbox", lambda mode: mode.session.screen.show_sandbox(), help="try things in a sandbox")
CENTRE = Key("centre", _centre, help="centre the map")
# A mode's table ends with these rows, which have no hints. To show a key's hint, the mode lists that key earlier too.
COMMON_KEYS = (
    *(
        key.hinted("")
        for key in (LOOK, FLOOR, CENTRE, ZOOM, OVERLAY, WHOLE_MAP, CHAT, LOG, LAST_TURN, RULES, MENU, HELP)
    ),
    SANDBOX,
    Key("back", lambda _: None),
)


class BaseMode(Mode):
    """A mode at the bottom of the stack, in which a click looks at a square."""

    def click(self, square: Square) -> None:
        self.session.look_at(square)
        self.session.enter(LookMode(self.session))


def event_panels(title: str, events: Sequence[Event]) -> list[Panel]:
    """Return a panel of these events, or none if there are none."""
    return [Panel(title, [event_line(event, with_roll=False) for event in events])] if events else []
