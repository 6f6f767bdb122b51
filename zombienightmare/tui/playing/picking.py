"""Picking a piece or a target by the letters laid over it."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.session import Mode, Session
from zombienightmare.tui.widgets.panels import Hints

MOST = len(ascii_lowercase) ** 2


def labels(count: int) -> list[str]:
    """As many single letters as can be, with none the start of a pair."""
    letters = ascii_lowercase
    pairs_needed = max(0, -(-(min(count, MOST) - len(letters)) // (len(letters) - 1)))
    singles, prefixes = letters[: len(letters) - pairs_needed], letters[len(letters) - pairs_needed :]
    return [*singles, *(first + second for first in prefixes for second in letters)][:count]


class Picking(Mode):
    def __init__(
        self, session: Session, squares: Sequence[Square], on_pick: Callable[[Square], None]
    ) -> None:
        super().__init__(session)
        self.squares = dict(zip(labels(len(squares)), squares, strict=False))
        self.on_pick, self.typed = on_pick, ""

    def press(self, key: Key) -> None:
        self.typed += key.text or "?"
        if square := self.squares.get(self.typed):
            self.session.leave()
            self.on_pick(square)
        elif not self.labels():
            self.session.leave()

    def labels(self) -> dict[Square, str]:
        return {
            at: label.removeprefix(self.typed)
            for label, at in self.squares.items()
            if label.startswith(self.typed)
        }

    def prompt(self) -> Sequence[Line]:
        return [line(strong("Type its letters."), dim(" Grey ones are out of view."))]

    def hints(self) -> Hints:
        return [("letters", "pick"), ("back", "back")]
