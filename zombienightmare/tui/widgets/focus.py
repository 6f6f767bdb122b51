"""What the widgets that take the focus share."""

from textual.widget import Widget


class SameInFocus(Widget):
    """A widget that has the same styles with the focus as without."""

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Do nothing. Textual would style the widget and all of its children again."""
