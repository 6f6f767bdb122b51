"""A table to pick a row from."""

from textual.binding import Binding
from textual.geometry import Offset
from textual.message import Message
from textual.widgets import DataTable

from zombienightmare.tui.actions import bind, bind_list_moves


class Table(DataTable[object]):
    """A table whose rows are walked with the player's own movement keys."""

    BINDINGS = [
        *bind_list_moves(),
        bind("confirm", "select_cursor"),
        Binding("home", "scroll_top"),
        Binding("end", "scroll_bottom"),
    ]

    def __init__(self) -> None:
        super().__init__(cursor_type="row")

    def post_message(self, message: Message) -> bool:
        """Post a message as usual, but drop those about the cursor's row that Textual sends for an empty table."""
        if isinstance(message, self.RowHighlighted | self.RowSelected) and not self.row_count:
            return False
        return super().post_message(message)

    @property
    def cursor_place(self) -> Offset:
        """Where on the screen the chosen row begins."""
        y = self.header_height + self.cursor_row - self.scroll_offset.y
        return self.content_region.offset + Offset(0, y)
