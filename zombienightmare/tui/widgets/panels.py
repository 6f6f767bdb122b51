"""The panels beside the map, as in the game's manual, and the log below it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.lazy import Lazy
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from zombienightmare.core.match.recap import headlines
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.view.questions import Question
from zombienightmare.core.view.text import Line, Panel, Span, dim, line
from zombienightmare.tui.text import event_line, fitted, heading, text_of, wrapped
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.recap import recap_rows
from zombienightmare.tui.widgets.row_view import BLANK, RowView

TABS = ("actions", "inventory", "wounds")
UNWRAPPED = 100  # The tabs fit in this width. In a narrower panel, they are cut short.
HEIGHT_FOR_GAPS = 30  # In a window this tall, a blank row comes between two panels.


def _briefly(panel: Panel) -> Panel:
    return Panel(panel.title, panel.brief or panel.lines, panel.aside)


class PanelView(RowView):
    """Shows titled panels one below the other, as many as fit. Only the first may be cut short."""

    favours_first = False  # The player asked for the first panel, so it is as full as there is room for.

    def __init__(self, panels: Sequence[Panel] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.panels = panels
        # Each panel that has been laid out is kept here, with its width and its rows.
        self._drawn: dict[object, tuple[Panel, int, list[Strip]]] = {}

    def show(self, *panels: Panel) -> None:
        self.panels = panels
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        rows: list[Strip] = []
        gap = [BLANK] if self.app.size.height >= HEIGHT_FOR_GAPS else []
        for index, panel in enumerate(self.panels):
            block = [*(gap if rows else ()), *self._cached_rows(index, width, is_brief=False)]
            if panel.brief:
                brief, room = self._cached_rows(index, width, is_brief=True), height - len(rows)
                # A panel is shown briefly if it does not fit. So is the first, if only that lets the second in.
                rows_for_second = 0
                if index == 0 and len(self.panels) > 1 and not self.favours_first:
                    rows_for_second = len(gap) + len(self._cached_rows(1, width, is_brief=True))
                only_brief_leaves_room = len(brief) <= room - rows_for_second < len(block)
                if len(block) > room or only_brief_leaves_room:
                    block = brief
            if not rows and len(block) > height:
                return [*block[: height - 1], *wrapped(line(dim("…")), width)]
            if len(rows) + len(block) <= height:
                rows += block
        return rows

    def _cached_rows(self, index: int, width: int, *, is_brief: bool) -> list[Strip]:
        """Return the full or brief rows of the panel at an index, cached until that panel or the width changes."""
        panel = _briefly(self.panels[index]) if is_brief else self.panels[index]
        key = index, is_brief, self.app.abilities.ascii_only
        last_panel, last_width, rows = self._drawn.get(key, (None, 0, []))
        if (last_panel, last_width) != (panel, width):
            rows = self.panel_rows(panel, width)
            self._drawn[key] = panel, width, rows
        return rows

    def panel_rows(self, panel: Panel, width: int) -> list[Strip]:
        ascii_only = self.app.abilities.ascii_only
        body = (row for parts in panel.lines for row in wrapped(fitted(parts, width), width, 1, ascii_only))
        return [*heading(panel.title, width, panel.aside), *body]


class StepPanel(PanelView):
    """Shows the step and the turn."""


class CharacterTabs(RowView):
    """The Actions, Inventory and Wounds tabs, of which none need be open. Textual's own are much slower."""

    @dataclass
    class Clicked(Message):
        """The player has clicked a tab."""

        name: str

    _parts: Line = ()

    def offer(self, names: Collection[str], open_name: str) -> None:
        """Show the labels of the tabs in `names`, with that of `open_name` highlighted."""
        parts: list[Span] = []
        for name in (tab for tab in TABS if tab in names):
            title = name.capitalize()
            label = Span(title, "bright", "choice") if name == open_name else dim(title)
            parts += [label] if name == TABS[0] else [dim("  "), label]
        self._parts = tuple(parts)
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        return wrapped(self._parts, UNWRAPPED)

    def on_click(self, event: events.Click) -> None:
        end = 0
        for part in self._parts:
            text = text_of(part, ascii_only=True)
            start, end = end, end + len(text)
            if start <= event.x < end and text.strip():  # A blank part is the gap between two labels.
                self.post_message(self.Clicked(text.lower()))


class CharacterPanel(Widget):
    """Shows one piece, above the tabs that choose what the Multi-Purpose panel holds."""

    def __init__(self) -> None:
        super().__init__()
        self._ratings, self._tabs = PanelView(), CharacterTabs()

    def compose(self) -> ComposeResult:
        yield self._ratings
        yield self._tabs

    def show(self, panel: Panel | None, tabs: Collection[str], active: str) -> None:
        self.display = panel is not None
        if panel:
            self._ratings.show(panel)
            self._tabs.offer(tabs, active)


class MultiPurposePanel(Widget):
    """Holds whatever the player is doing: a menu, a tab's contents, a square, results or the roster."""

    has_menu = True  # A screen that asks no questions opens sooner without one.

    def __init__(self) -> None:
        super().__init__()
        self.panels, self.menu = PanelView(), Menu(wraps=True)
        self.menu.display = False

    def compose(self) -> ComposeResult:
        yield self.panels
        if self.has_menu:
            yield Lazy(self.menu)

    def show_panels(self, panels: Sequence[Panel], *, is_tab: bool) -> None:
        """Show panels in place of the menu. `is_tab` says that the first is an open tab, which gets room first."""
        self.panels.favours_first = is_tab
        self._show_menu(False)
        self.panels.show(*panels)

    def show_question(self, question: Question, index: int) -> None:
        self._show_menu(True)
        if self.menu.choices is not question.options:
            self.menu.offer(question.options, index)
        self.menu.highlighted = index
        self._title = question.title
        self.on_resize()  # This draws the heading.

    def _show_menu(self, is_shown: bool) -> None:
        """Show or hide the menu, leaving one row above it for its heading. A CSS class would restyle every child."""
        if is_shown != self.menu.display:
            self.menu.display = is_shown
            self.panels.styles.height = 1 if is_shown else "1fr"

    def on_resize(self) -> None:
        """Show the menu's heading. If the menu has to scroll, that says which option is highlighted, such as `3/12`."""
        if self.menu.display:
            count = len(self.menu.choices)
            place = f"{self.menu.index + 1}/{count} ▼" if self.menu.row_of(count) >= self.size.height else ""
            self.panels.show(Panel(self._title, (), dim(place)))


class LogPanel(RowView):
    """Shows the last lines of the log or, at the start of a turn, a recap."""

    events: Sequence[Event] = ()
    recap: Sequence[Event] = ()
    latest: Sequence[Event] = ()  # The player's last order made these.
    _shown: object = None

    def show(
        self, events: Sequence[Event], recap: Sequence[Event] = (), latest: Sequence[Event] = ()
    ) -> None:
        self.events, self.recap, self.latest = events, recap, latest
        # The log is one list that grows, so its length and last event show whether it has changed.
        shown = len(events), events[-1:], recap, latest
        if shown != self._shown:
            self._shown = shown
            self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        if self.recap:
            return recap_rows(self.recap, width, height)
        rows: list[Strip] = []
        unseen = list(self.latest)  # Each event is taken out of this as it gets its rows.
        for event in reversed(self.events[max(0, len(self.events) - height) :]):
            more = wrapped(event_line(event), width, 2)
            if rows and len(rows) + len(more) > height:
                break
            rows[:0] = more
            unseen = [other for other in unseen if other is not event]
        # If important news of the last move has scrolled out of view already, sum that move up instead.
        if any(event.tone.notable or event.kind is EventKind.KILL for event in unseen):
            return recap_rows(headlines(self.latest, ()), width, height, "Just now:")
        return rows[:height]

    def render_lines(self, crop: Region) -> list[Strip]:
        # A new layout is drawn before its resize event arrives, which would cut off the newest lines for a frame.
        if self.outer_size != self._room:
            self.on_resize()
        return super().render_lines(crop)
