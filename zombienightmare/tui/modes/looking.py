"""The modes that only look: with a cursor, at the whole map, or at letters laid over the pieces."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from string import ascii_lowercase

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Line, Panel, dim, line, strong
from zombienightmare.tui.actions import DIRECTION_OF, LIST_MOVES
from zombienightmare.tui.modes.keys import ANY, Key
from zombienightmare.tui.modes.session import Mode, Session

BACK = Key("back", Mode.leave, "back")
FLOOR = Key(
    "floor",
    lambda mode: mode.session.look_at(mode.session.moved_cursor(mode.session.camera.focus, "floor")),
    "floor",
)
WHOLE_MAP = Key(
    "overview", lambda mode: mode.session.enter(OverviewMode(mode.session)), help="the whole map at once"
)


class LookMode(Mode):
    """Moves a cursor over the map, and describes what is under it."""

    cursor: Square
    outlasts_changes = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cursor = self.start = session.camera.focus

    @property
    def names(self) -> dict[Square, str]:
        """The name of the piece on each square that has one."""
        return {square: name for name, square in self.session.pieces().items()}

    def move_cursor(self, action: str) -> None:
        self._look_at(self.session.moved_cursor(self.cursor, action))

    def visit_next(self, action: str) -> None:
        """Move the cursor to the next or previous piece, in order of distance from where the look began."""
        if tour := sorted(self.names, key=self.start.distance):
            self._look_at(neighbour(tour, self.cursor, LIST_MOVES[action]))

    def _look_at(self, square: Square) -> None:
        self.cursor = square
        self.session.look_at(square)

    def select(self) -> None:
        if name := self.names.get(self.cursor):
            self.session.selected = name
            self.leave()
        else:
            self.session.say("Nobody is there to select.", "plain")

    def centre(self) -> None:
        self.session.camera.should_centre = True

    KEYS: Sequence[Key] = (
        Key(DIRECTION_OF, move_cursor, "cursor", label="arrows"),
        Key(("next", "previous"), visit_next, "next character"),
        Key("confirm", select, "select"),
        Key(("floor",), move_cursor, "floor"),
        Key("centre", centre),
        Key("help", lambda mode: mode.session.explain(mode.cursor), "explain"),
        Key("look", Mode.leave),
        BACK,
    )

    def click(self, square: Square) -> None:
        """A second click on the same square ends the look, and selects whoever is there."""
        if square == self.cursor:
            self.press("confirm" if square in self.names else "back")
        else:
            self.cursor = self.session.camera.focus = square

    def subject(self) -> str | None:
        """Return whoever is under the cursor, or else the selected piece, so that the panels hold still."""
        return self.names.get(self.cursor, self.session.selected if self.session.selected_square() else None)

    def prompt(self) -> Sequence[Line]:
        place = self.session.presenter.place(self.session.state, self.cursor)
        return [line(strong("Looking"), dim(f" at {place}"))]

    def panels(self) -> Sequence[Panel]:
        presenter, state, name = self.session.presenter, self.session.state, self.subject()
        tab_panels = [panel for tab in self.session.tabs(name).values() for panel in tab]
        return [presenter.square_panel(state, self.cursor), *tab_panels, *super().panels()]


def neighbour(squares: Sequence[Square], square: Square, way: int) -> Square:
    """Return the square after (`way` 1) or before (-1) `square`, wrapping round, or the first if it is not listed."""
    return squares[(squares.index(square) + way) % len(squares) if square in squares else 0]


class OverviewMode(Mode):
    """Shows a whole floor at once."""

    shows_whole_map = outlasts_changes = True

    def go_back(self, _: str) -> None:
        """Close the whole map, and look at the cursor of the mode below, or else at the selected piece."""
        session = self.session
        session.leave()
        session.select(session.selected)
        session.look_at(session.mode.cursor)

    KEYS = (FLOOR.hinted("other floor"), Key(ANY, go_back, "back", label="back"))

    def subject(self) -> str | None:
        return None

    def prompt(self) -> Sequence[Line]:
        return [line(strong("The whole map."), dim(" Any key goes back."))]


def letter_labels(count: int) -> list[str]:
    """Return `count` labels to type: single letters, then pairs if needed. No label is the start of another."""
    letters = ascii_lowercase
    # Each letter that is given up for pairs loses one label, and gains 26.
    prefixes_needed = ceil((count - len(letters)) / (len(letters) - 1))
    single_count = len(letters) - max(0, min(prefixes_needed, len(letters)))
    pairs = [first + second for first in letters[single_count:] for second in letters]
    return [*letters[:single_count], *pairs][:count]


class LetterMode(Mode):
    """Picks one of some squares by the letters laid over it."""

    def __init__(
        self, session: Session, squares: Mapping[str, Square], on_pick: Callable[[Square], None]
    ) -> None:
        super().__init__(session)
        self.squares = squares  # This maps each label to its square.
        self.on_pick, self.typed = on_pick, ""

    def type_letter(self, name: str) -> None:
        self.typed += name if len(name) == 1 else "?"  # No label has a `?`, so a key such as Tab cancels.
        square = self.squares.get(self.typed)
        if square or not self.labels():  # No labels are left if none starts with what has been typed.
            self.session.leave()
        if square:
            self.on_pick(square)

    KEYS = (Key(ANY, type_letter, "pick", label="letters", is_literal=True), BACK)

    def click(self, square: Square) -> None:
        self.session.leave()
        if square in self.squares.values():
            self.on_pick(square)

    def labels(self) -> Mapping[Square, str]:
        """Return the letters still to be typed for each square whose label starts with what has been typed."""
        typed = self.typed
        return {
            at: label.removeprefix(typed) for label, at in self.squares.items() if label.startswith(typed)
        }

    def prompt(self) -> Sequence[Line]:
        return [line(strong("Type its letters."), dim(" Grey ones are out of view."))]
