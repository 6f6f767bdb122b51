"""What somebody who is editing a sandbox is looking at, and what they last placed."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from zombienightmare.core.board.grid import GROUND, UPSTAIRS, Square
from zombienightmare.core.editor import HUMANS, Finding, Thing
from zombienightmare.core.view.signs import MapSigns
from zombienightmare.play.sandbox import Sandbox
from zombienightmare.tui.actions import Hints
from zombienightmare.tui.modes.session import Session, SessionScreen


class EditScreen(SessionScreen, Protocol):
    """What the editing modes ask of their screen."""

    def save(self) -> None: ...

    def leave(self) -> None: ...


class _FirstView(NamedTuple):
    """The map as it was when it was opened, or last resized."""

    size: tuple[int, int]
    state: Any
    frame: tuple[Square, Square] | None


class EditSession(Session):
    """The view of a sandbox that is being edited. It also remembers the thing that was last placed."""

    screen: EditScreen

    def __init__(self, sandbox: Sandbox, screen: EditScreen) -> None:
        super().__init__(sandbox, screen)
        self.sandbox, self.editor = sandbox, sandbox.editor
        self.last_placed: Thing | None = None
        self.is_checking = False  # The map check's findings are shown while this is true.
        self._first_view: _FirstView | None = None
        self._kept_scale: int | None = None  # `keep_view` chose this scale, and the player did not.

    def keep_view(self) -> None:
        """Pin the zoom and the camera's frame so that edits do not shift the view. Resizing the map unpins them."""
        camera, board = self.camera, self.board(GROUND)
        size = len(board[0]), len(board)
        if not self._first_view or self._first_view.size != size:
            self._first_view = _FirstView(size, self.state, super().signs().frame)
            if camera.chosen_scale == self._kept_scale:  # A zoom that the player chose is left alone.
                camera.chosen_scale = self._kept_scale = None
        elif self.state is not self._first_view.state and not camera.chosen_scale:
            # The position has been edited, and no zoom is fixed yet, so pin the one that is on screen.
            camera.chosen_scale = self._kept_scale = camera.scale

    def signs(self) -> MapSigns:
        """Return the map's signs, with the camera's frame kept as it was when the map was opened or resized."""
        return super().signs()._replace(frame=self._first_view.frame) if self._first_view else super().signs()

    def next_thing(self) -> Thing | None:
        """Return the thing to place again: the last one placed or, after a human, the next human not on the map."""
        if not self.last_placed or self.last_placed.key != HUMANS:
            return self.last_placed
        humans = (thing for thing in self.editor.things() if thing.key == HUMANS)
        return next((thing for thing in humans if thing.name not in self.pieces()), None)

    @property
    def has_two_floors(self) -> bool:
        return bool(self.board(UPSTAIRS))

    def applicable(self, hints: Hints) -> Hints:
        """Return all the hints, except that for the floor key on a map of one floor. Editing needs every other key."""
        return [(key, text) for key, text in hints if key != "floor" or self.has_two_floors]

    def findings(self) -> Sequence[Finding]:
        """Return what the map check has found wrong or doubtful, while that check is on show."""
        return self.recall(self._findings) if self.is_checking else ()

    def _findings(self, state: Any) -> Sequence[Finding]:
        return self.sandbox.findings()
