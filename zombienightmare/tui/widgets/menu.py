"""A list to pick from, by letter or with the player's own movement keys."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widgets import OptionList

from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Span, dim, line, strong
from zombienightmare.tui.actions import bind, bind_list_moves
from zombienightmare.tui.terminal.keyboard import key_name
from zombienightmare.tui.text import content, spread, spread_rows, strip
from zombienightmare.tui.widgets.focus import SameInFocus

WIDTH_FOR_REASONS = 44
LABEL_INDENT = 3
HIGHLIGHTED = "option-list--option-highlighted"  # This is the class that styles the highlighted option.
POINTER = strip(content(line(Span("▶", "key", "choice"))))


class Menu(OptionList, SameInFocus):
    """Shows a game's options. One that is refused can still be highlighted, to learn why."""

    BINDINGS = [*bind_list_moves(), bind("confirm", "select")]
    rows_per_option = 1
    _width = 0  # The rows were made for this width. It is 0 until the menu has been laid out.

    @dataclass
    class Picked(Message):
        """The player has picked an option."""

        option: Option
        index: int

    def __init__(
        self,
        choices: Sequence[Option] = (),
        *,
        index: int | None = 0,
        id: str | None = None,
        wraps: bool = False,
    ) -> None:
        super().__init__(id=id, compact=True)
        self._wraps = wraps  # A long label takes more rows, and is not cut short.
        self.offer(choices, index)

    @property
    def index(self) -> int:
        return self.highlighted or 0

    def offer(self, choices: Sequence[Option], index: int | None = 0) -> None:
        """Replace the options, and highlight the one at that index."""
        self.choices = choices
        with self.prevent(OptionList.OptionHighlighted):
            # Until the width is known, only the rows' height matters.
            blank = Content("\n".join([" "] * self.rows_per_option))
            rows = [self.row(choice, self._width) if self._width else blank for choice in choices]
            split_rows = [row.split(allow_blank=True) for row in rows]
            self._rows = list(chain.from_iterable(split_rows))
            # This is the row on which each option starts and, last of all, the number of rows.
            self._first_rows = [0, *accumulate(map(len, split_rows))]
            self.set_options(rows)
            self.highlighted = index if choices else None

    def row_of(self, index: int) -> int:
        """Return how many rows come before an option."""
        return self._first_rows[index]

    def row(self, option: Option, width: int) -> Content:
        """Return an option's text: its key, its label and its aside. A refused option is dimmed, in brackets."""
        if option.refusal:
            reason = f"  {option.refusal}" if width >= WIDTH_FOR_REASONS and not self._wraps else ""
            left = line(dim(f" {option.key or ' '} ({option.label}){reason}"))
        else:
            left = line(" ", strong(option.key or " ", "key"), f" {option.label}")
        if self._wraps:
            aside = line(Span(option.aside, "heading"))
            return Content("\n").join(spread_rows(left, aside, width, LABEL_INDENT))
        return spread(left, line(Span(f" {option.aside} ", "heading")), width)

    def on_resize(self) -> None:
        if self._width != self.size.width:
            self._width = self.size.width
            self.offer(self.choices, self.highlighted)

    def _option_at(self, row: int) -> int | None:
        """Return the index of the option that is on a row, or None if the row is below the last option."""
        return bisect_right(self._first_rows, row) - 1 if row < len(self._rows) else None

    def render_lines(self, crop: Region) -> list[Strip]:
        """Render rows. Unless there is padding to draw around them, this skips Textual's slow styling."""
        if self.styles.padding.width:
            return super().render_lines(crop)
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        """Render a row, adding a pointer to the highlighted option so that colour is not its only sign."""
        row = self.scroll_offset.y + y
        index = self._option_at(row)
        is_highlighted = index is not None and index == self.highlighted
        style = (self.get_visual_style(HIGHLIGHTED) if is_highlighted else self.visual_style).rich_style
        text = Strip([]) if index is None else strip(self._rows[row])
        if is_highlighted and row == self.row_of(self.index):
            text = Strip.join([POINTER, text.crop(1)])
        return text.apply_style(style).adjust_cell_length(self._width or self.size.width, style)

    def on_click(self, event: events.Click) -> None:
        place = event.get_content_offset(self)
        if place is not None and (index := self._option_at(self.scroll_offset.y + place.y)) is not None:
            self.highlighted = index
            self.action_select()

    def pick_by_key(self, name: str) -> bool:
        """Pick the option that has that key, and return whether there is one."""
        index = next((index for index, choice in enumerate(self.choices) if choice.key == name), None)
        if index is not None:
            was_highlighted = self.highlighted == index
            self.highlighted = index
            # Some options mark squares on the map. The first press only shows those, and a second picks.
            if was_highlighted or not self.choices[index].is_shown_first:
                self.action_select()
        return index is not None

    def on_key(self, event: events.Key) -> None:
        if self.pick_by_key(key_name(event)):
            event.stop()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option in self.options:  # The options may have been replaced since this one was selected.
            self.post_message(self.Picked(self.choices[event.option_index], event.option_index))
