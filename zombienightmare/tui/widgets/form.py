"""A list of settings, each changed with the left and right keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from zombienightmare.core.game import Choice, Setting
from zombienightmare.core.view.text import Span, dim, line, strong
from zombienightmare.core.words import worded
from zombienightmare.tui.actions import bind, bind_list_moves
from zombienightmare.tui.text import content

VALUE_COLUMN = 28


class Form(OptionList):
    """Shows settings with their values. It only reports a change, and its screen decides what follows."""

    BINDINGS = [
        *bind_list_moves(),
        bind("confirm", "screen.confirm"),
        bind("east", "change(1)"),
        bind("west", "change(-1)"),
        Binding("pageup", "change(10)"),
        Binding("pagedown", "change(-10)"),
    ]

    @dataclass
    class Changed(Message):
        """The player wants another value for a setting."""

        setting: Setting
        value: Choice

    def __init__(self) -> None:
        super().__init__(compact=True)
        self.settings: Sequence[Setting] = ()
        self.values: Mapping[str, Choice] = {}

    @property
    def setting(self) -> Setting:
        return self.settings[self.highlighted or 0]

    def show(self, settings: Sequence[Setting], values: Mapping[str, Choice]) -> None:
        """Show these settings. The highlight stays on the one that it is on."""
        highlighted_key = self.setting.key if self.settings else ""
        top = self.scroll_y
        self.settings, self.values = settings, values
        index = next((index for index, setting in enumerate(settings) if setting.key == highlighted_key), 0)
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(self._row(setting, setting is settings[index]) for setting in settings)
            self.scroll_y, self.highlighted = top, index

    def on_option_list_option_highlighted(self) -> None:
        """Redraw the rows, because only the highlighted one has arrows beside its value."""
        self.show(self.settings, self.values)

    def on_click(self, event: events.Click) -> None:
        """On the highlighted row, a click left of the value's middle lowers it, and one to the right raises it."""
        if event.style.meta.get("option") == self.highlighted:
            self.action_change(-1 if event.x < VALUE_COLUMN else 1)

    def action_change(self, places: int) -> None:
        """Post a request to move the highlighted setting `places` along its values, stopping at either end."""
        values, value = self.setting.values, self.values[self.setting.key]
        place = max(0, min(values.index(value) + places, len(values) - 1))
        if values[place] != value:
            self.post_message(self.Changed(self.setting, values[place]))

    def _row(self, setting: Setting, is_current: bool) -> Content:
        """Return a setting's row: its label, its value (with arrows if highlighted), and its default if it differs."""
        value = self.values[setting.key]
        return content(
            line(
                f" {setting.label:<21}",
                Span("◀" if is_current and value != setting.values[0] else " ", "key"),
                strong(f"{worded(value):^11}", "bright" if value == setting.default else "bad"),
                Span("▶" if is_current and value != setting.values[-1] else " ", "key"),
                dim("" if value == setting.default else f" ({worded(setting.default)})"),
            )
        )
