"""The base of the widgets that may change at every key."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.style import Style
from textual import getters
from textual.geometry import Region, Size
from textual.strip import Strip

from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.terminal.screen import QuickWidget

BLANK = Strip([])


class RowView(QuickWidget):
    """A widget on Textual's Line API that refreshes only the rows that differ from last time.

    For speed it draws no border or padding, so the stylesheet gives it a margin instead.
    """

    app = getters.app(BaseApp)
    _rows: Sequence[Strip] = ()
    _room = Size(0, 0)  # This is the widget's size at its last resize.
    _fits_its_rows = False  # The stylesheet's height is `auto`, so the widget is as tall as its rows.
    _background: Style | None = None

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        """Return what to show in that much room. A row that is the same object as before is not drawn again."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Call `rows` again, and repaint the rows that have changed. Do nothing until the widget has a size."""
        width, height = self._room
        if not width:
            return
        old = self._rows
        self._rows = self.rows(width, self.app.size.height if self._fits_its_rows else height)
        changed = [y for y, (before, now) in enumerate(zip_longest(old, self._rows)) if before is not now]
        if changed:
            regions = (Region(0, y, width, 1) for y in changed)
            self.refresh(*regions, layout=self._fits_its_rows and len(self._rows) != height)

    def on_resize(self) -> None:
        self._room, self._background = self.size, self.rich_style
        self._fits_its_rows = self.styles.height is not None and self.styles.height.is_auto
        self.redraw()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows(width, viewport.height))

    def render_lines(self, crop: Region) -> list[Strip]:
        style = self._background or self.rich_style
        rows = (self._rows[y] if y < len(self._rows) else BLANK for y in crop.line_range)
        return [row.apply_style(style).crop_extend(crop.x, crop.right, style) for row in rows]
