"""What somebody who is editing a sandbox is looking at, and has in hand."""

from collections.abc import Sequence
from typing import Any, Protocol

from zombienightmare.core.board.grid import UPSTAIRS
from zombienightmare.core.editor import HUMANS, Finding, Thing
from zombienightmare.core.view.signs import MapSigns
from zombienightmare.play.sandbox import Sandbox
from zombienightmare.tui.actions import Hints
from zombienightmare.tui.modes.session import Session, SessionScreen


class EditScreen(SessionScreen, Protocol):
    """What the editing modes ask of their screen."""

    def save(self) -> None: ...

    def leave(self) -> None: ...


class EditSession(Session):
    """A look at a sandbox, with the thing that was last placed."""

    screen: EditScreen

    def __init__(self, sandbox: Sandbox, screen: EditScreen) -> None:
        super().__init__(sandbox, screen)
        self.sandbox, self.editor = sandbox, sandbox.editor
        self.hand: Thing | None = None
        self.is_checking = False  # What `check` finds is shown, for as long as this is true.
        self._opened: tuple[tuple[int, int], Any, Any] | None = None  # The map's size, first state and frame.
        self._kept_scale: int | None = None

    def keep_view(self) -> None:
        """Keep the scale and the frame that the map opened with, whatever is drawn, until its size changes."""
        camera, board = self.camera, self.board(0)
        if not self._opened or self._opened[0] != (len(board[0]), len(board)):
            self._opened = (len(board[0]), len(board)), self.state, super().signs().frame
            if camera.chosen_scale == self._kept_scale:
                camera.chosen_scale = self._kept_scale = None
        elif self.state is not self._opened[1] and not camera.chosen_scale:
            camera.chosen_scale = self._kept_scale = camera.scale

    def signs(self) -> MapSigns:
        return super().signs()._replace(frame=self._opened[2]) if self._opened else super().signs()

    def next_thing(self) -> Thing | None:
        """Return what to place again. There is only one of each human, so that is the next who is missing."""
        if not self.hand or self.hand.key != HUMANS:
            return self.hand
        humans = (thing for thing in self.editor.things() if thing.key == HUMANS)
        return next((thing for thing in humans if thing.name not in self.pieces()), None)

    @property
    def has_two_floors(self) -> bool:
        return bool(self.board(UPSTAIRS))

    def applicable(self, hints: Hints) -> Hints:
        """Keep the hints for keys that the game does not use, since editing uses them in every game."""
        return [hint for hint in hints if hint[0] != "floor" or self.has_two_floors]

    def findings(self) -> Sequence[Finding]:
        return self.recall(self._findings) if self.is_checking else ()

    def _findings(self, state: Any) -> Sequence[Finding]:
        return self.sandbox.findings()
