"""The look cursor."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Line, Panel, dim, line, strong
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.session import Mode, Session
from zombienightmare.tui.widgets.panels import Hints


class Looking(Mode):
    cursor: Square
    lasting = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cursor = self.start = session.focus

    @property
    def names(self) -> dict[Square, str]:
        return {square: name for name, square in self.session.presenter.pieces(self.session.state).items()}

    def press(self, key: Key) -> None:
        session = self.session
        match key.action:
            case "back" | "look":
                session.leave()
                return
            case "confirm" if name := self.names.get(self.cursor):
                session.selected = name
                session.leave()
                return
            case "next" | "previous" if tour := sorted(self.names, key=self.start.distance):
                index = tour.index(self.cursor) + key.vertical if self.cursor in tour else 0
                self.cursor = tour[index % len(tour)]
            case "floor":
                self.cursor = session.other_floor(self.cursor)
            case "centre":
                session.camera.recentre = True
            case "help":
                session.explain(self.cursor)
            case _:
                self.cursor = session.stepped(self.cursor, key)
        session.look_at(self.cursor)

    def subject(self) -> str | None:
        """Someone is always shown, so that the panels hold still as the cursor moves."""
        selected = self.session.selected if self.session.selected_square() else None
        return self.names.get(self.cursor, selected)

    def prompt(self) -> Sequence[Line]:
        return [line(strong("Looking"), dim(f" at {self.cursor}"))]

    def hints(self) -> Hints:
        return [
            ("arrows", "cursor"),
            ("next", "next character"),
            ("confirm", "select"),
            ("floor", "floor"),
            ("help", "explain"),
            ("back", "back"),
        ]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        presenter, state, name = self.session.presenter, self.session.state, self.subject()
        belongings = [*presenter.wounds(state, name), *presenter.inventory(state, name)] if name else []
        return [presenter.square_panel(state, self.cursor), *belongings, *super().panels(width, height)]
