"""The whole map at once."""

from collections.abc import Sequence

from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.session import Mode
from zombienightmare.tui.widgets.panels import Hints


class Surveying(Mode):
    whole_map = lasting = True

    def press(self, key: Key) -> None:
        session = self.session
        if key.action == "floor":
            session.look_at(session.other_floor(session.focus))
        else:
            session.leave()
            session.select(session.selected)

    def subject(self) -> str | None:
        return None

    def prompt(self) -> Sequence[Line]:
        return [line(strong("The whole map."), dim(" Each character is two squares, one above the other."))]

    def hints(self) -> Hints:
        return [("floor", "other floor"), ("back", "back")]
