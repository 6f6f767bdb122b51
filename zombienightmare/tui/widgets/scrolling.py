"""Text that scrolls with the player's own movement keys."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from zombienightmare.core.view.text import Line
from zombienightmare.tui.actions import bind_list_moves
from zombienightmare.tui.text import wrapped
from zombienightmare.tui.widgets.focus import SameInFocus

INDENT = 2  # A line that wraps goes on this far from the left.
SCROLL_KEYS = [*bind_list_moves("scroll_up", "scroll_down"), Binding("space", "page_down")]


class Scroller(VerticalScroll, SameInFocus):
    """Scrolls the widgets that it holds."""

    BINDINGS = [*SCROLL_KEYS]

    def turn_page(self, way: int) -> None:
        """Scroll a page down (`way` 1) or up (-1), keeping one row of the old page in view."""
        self.scroll_relative(y=way * max(1, self.size.height - 1), animate=False, immediate=True)


class Transcript(ScrollView, SameInFocus, can_focus=True):
    """Scrolls any number of lines, starting at the last. Only those in view are styled."""

    BINDINGS = [*SCROLL_KEYS]

    def __init__(self, lines: Sequence[Line]) -> None:
        super().__init__()
        self._paragraphs = lines
        self._rows: list[tuple[Line, int]] = []  # Each is a line, and which of its wrapped rows this is.

    def on_resize(self) -> None:
        width = self.scrollable_content_region.width

        def height(parts: Line) -> int:
            # Counting bytes is quick, and no character takes more columns than it has bytes.
            is_short = sum(len(text.encode(errors="replace")) for text, *_ in parts) <= width
            return 1 if is_short else len(wrapped(parts, width, INDENT))

        self._rows = [(parts, row) for parts in self._paragraphs for row in range(height(parts))]
        self.virtual_size = Size(width, len(self._rows))
        # Without `force`, nothing scrolls until the next layout has shown the scrollbar.
        self.scroll_end(animate=False, immediate=True, force=True)

    def render_line(self, y: int) -> Strip:
        index = self.scroll_offset.y + y
        if index >= len(self._rows):
            return Strip.blank(0).apply_style(self.rich_style)
        parts, row = self._rows[index]
        return wrapped(parts, self.virtual_size.width, INDENT)[row].apply_style(self.rich_style)
