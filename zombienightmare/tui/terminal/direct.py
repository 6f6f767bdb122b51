"""An app that paints through a shadow of the terminal, and not through Textual's compositor.

The compositor waits for its next frame, and then resends each changed row from its left edge.
"""

from collections.abc import Sequence

from rich.console import RenderableType
from textual import events
from textual.app import App, ComposeResult
from textual.screen import Screen

from zombienightmare.core.view.text import Line
from zombienightmare.tui.styles import Painter
from zombienightmare.tui.terminal.shadow import Shadow
from zombienightmare.tui.widgets.canvas import Canvas


class DirectApp(App[None]):
    painter: Painter
    canvas: Canvas | None = None
    _shadow: Shadow | None = None
    _window: tuple[int, int] | None = None

    def frame(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        if self.is_headless:
            self.canvas = Canvas(lambda: self.painter, self.frame)
            yield self.canvas

    def paint(self, *, afresh: bool = False) -> None:
        if self.canvas and self.canvas.is_mounted:
            self.canvas.redraw()
        if self._driver is None or self.is_headless or not self.is_running:
            return
        if afresh or self._shadow is None or self._shadow.painter is not self.painter:
            self._shadow = Shadow(self.painter)
        if output := self._shadow.update(self.frame(*(self._window or self.size))):
            self._driver.write(output)
            self._driver.flush()

    async def on_event(self, event: events.Event) -> None:
        await super().on_event(event)
        if isinstance(event, events.Resize):
            self._window = event.size
            self.paint(afresh=True)

    def crashed(self, error: Exception) -> None:
        raise NotImplementedError

    def _handle_exception(self, error: Exception) -> None:
        """In place of Textual's pages of traceback. Tests still get those."""
        if self.is_headless:
            super()._handle_exception(error)
        elif self.return_code != 1:
            self.exit(return_code=1)
            self.crashed(error)
            self._close_messages_no_wait()

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        """Textual's own frames are dropped."""
