"""A Textual screen that leaves out work whose result nobody would see."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Self

from textual import events
from textual._compositor import ChopsUpdate, Compositor, CompositorMap, ReflowResult
from textual.binding import BindingsMap
from textual.dom import DOMNode
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.screen import ModalScreen, Screen
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

# Textual gives every span a new style that holds its position, for selecting text. Our apps do not allow that.
Style.rich_style_with_offset = lambda self, x, y: self.rich_style  # type: ignore[method-assign]


class _Stretch(NamedTuple):
    """The columns of a row, from `start` up to `end`, in which one widget is in front."""

    start: int
    end: int
    widget: Widget


class _SparingCompositor(Compositor):
    """Renders only the stretches that have changed. A stretch is the part of a row in which one widget is in front.

    Textual's own compositor renders every widget between two changes, and every container behind them.
    """

    _stretches: list[list[_Stretch]]
    _stretches_layout: object = None  # The stretches were worked out for this layout.
    _last_layout: "CompositorMap | None" = None

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        """Lay the screen out, comparing with our own copy of the last layout, since Textual's can be overwritten."""
        self._full_map = self._last_layout or {}
        result = super().reflow(parent, size)
        self._last_layout, self._full_map_invalidated = self._full_map, False
        for widget, place in self._full_map.items():
            # Textual would lay the screen out once more, on hearing of the size that it has just worked out.
            if widget.outer_size != place.region.size and not isinstance(widget, ScrollView):
                widget.set_reactive(Widget.virtual_size, place.virtual_size)
        return result

    def update_widgets(self, widgets: set[Widget]) -> None:
        """Mark only the visible widgets for repainting. A hidden one would make Textual lay the screen out again."""
        super().update_widgets(widgets & self.visible_widgets.keys())

    def _rows(self) -> list[list[_Stretch]]:
        """Return the stretches of each row from left to right. They are worked out once for each layout."""
        if self._stretches_layout is not self.visible_widgets:
            rows: list[list[_Stretch]] = [[] for _ in range(self.size.height)]
            gaps = [[(0, self.size.width)] for _ in rows]  # No widget covers these columns yet.
            for widget, (region, clip) in self.visible_widgets.items():  # The frontmost comes first.
                visible = region.intersection(clip).intersection(self.size.region)
                left, right = visible.column_span
                for y in visible.line_range:
                    for start, end in gaps[y].copy():
                        # The widget takes the part of the gap that it overlaps. The rest, on either side, stays a gap.
                        if (first := max(start, left)) < (stop := min(end, right)):
                            rows[y].append(_Stretch(first, stop, widget))
                            gaps[y].remove((start, end))
                            gaps[y] += [gap for gap in ((start, first), (stop, end)) if gap[0] < gap[1]]
            self._stretches_layout, self._stretches = self.visible_widgets, [sorted(row) for row in rows]
        return self._stretches

    def _render_stretches(self, changes: Iterable[Region]) -> list[dict[int, Strip]]:
        """Render the stretches that the regions touch. Return a dict for each row, from start column to strip."""
        rows = self._rows()
        wanted: dict[Widget, set[tuple[int, int, int]]] = {}  # Each stretch to render is (y, start, end).
        for left, top, width, height in changes:
            for y in range(max(0, top), min(len(rows), top + height)):
                for start, end, widget in rows[y]:
                    if start < left + width and left < end:
                        wanted.setdefault(widget, set()).add((y, start, end))
        chops: list[dict[int, Strip]] = [{} for _ in rows]
        for widget, places in wanted.items():
            region, clip = self.visible_widgets[widget]
            left, right = region.intersection(clip).column_span
            top, bottom = min(places)[0], max(places)[0] + 1
            lines = widget.render_lines(Region(left - region.x, top - region.y, right - left, bottom - top))
            for y, start, end in places:
                line = lines[y - top]
                chops[y][start] = (
                    line if (start, end) == (left, right) else line.crop(start - left, end - left)
                )
        return chops

    def _render_chops(self, crop: Region, is_rendered_line: Callable[[int], bool]) -> list[dict[int, Strip]]:
        """Replace Textual's rendering of a region. It expects each row's strips in order from left to right."""
        return [dict(sorted(row.items())) for row in self._render_stretches([crop])]

    def render_partial_update(self) -> ChopsUpdate:
        changes, self._dirty_regions = self._dirty_regions, set()
        return ChopsUpdate(self._render_stretches(changes), [], [])


class QuickScreen(Screen[None], inherit_bindings=False):
    """A screen that is styled once as it opens, and drawn once for each key."""

    BLANK = True
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)  # A widget repaints itself on focus.
    _last_chain: list[tuple[DOMNode, BindingsMap]]
    _last_chain_depends_on: object = None

    def __init__(self) -> None:
        super().__init__()
        self._compositor = _SparingCompositor()
        width, height = self.app.size
        classes = self._get_breakpoint_classes(width, self.HORIZONTAL_BREAKPOINTS or [])
        classes |= self._get_breakpoint_classes(height, self.VERTICAL_BREAKPOINTS or [])
        self.add_class(*classes, update=False)

    @property
    def _binding_chain(self) -> list[tuple[DOMNode, BindingsMap]]:
        """Textual's chain of key bindings, cached until the focus or the keymap changes, as it is slow to build."""
        depends_on = self.focused, self.app._keymap
        if self._last_chain_depends_on != depends_on:
            self._last_chain_depends_on, self._last_chain = depends_on, super()._binding_chain
        return self._last_chain

    def _on_screen_resume(self, event: events.ScreenResume) -> None:
        """Stop Textual from restyling every widget when the screen is shown again, as the stylesheet is unchanged."""
        event.refresh_styles = False

    def _screen_resized(self, size: Size) -> None:
        if size != self.outer_size:
            super()._screen_resized(size)

    @property
    def _is_frame_held_back(self) -> bool:
        """Whether this is the top screen and the app is still handling a key, after which it draws one frame."""
        return getattr(self.app, "is_settling", False) and self is self.app.screen

    async def _on_idle(self, event: events.Idle) -> None:
        """Stop Textual from starting its frame timer while the app is about to draw the frame itself."""
        if self._is_frame_held_back:
            event.prevent_default()

    async def _invoke_and_clear_callbacks(self) -> None:
        """Run the `call_after_refresh` callbacks, but not while the frame that they wait for is still held back."""
        if not self._is_frame_held_back:
            await super()._invoke_and_clear_callbacks()

    def _compositor_refresh(self) -> None:
        if self._is_frame_held_back:
            self._dirty_widgets.clear()  # The compositor keeps their regions for the frame that is to come.
        else:
            super()._compositor_refresh()


class QuickWidget(Widget, inherit_css=False):
    """A widget that draws its own lines, with no border, padding, scrollbar or links to style."""

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        """Ask for a repaint. While a key is being handled, mark the regions directly, which saves three messages."""
        if (
            regions
            and not layout
            and isinstance(screen := self.screen, QuickScreen)
            and screen._is_frame_held_back
        ):
            self._repaint_regions.update(regions)
            screen._dirty_widgets.add(self)
            return self
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)


class QuickModalScreen(QuickScreen, ModalScreen[None], inherit_bindings=False):
    """A dialog's screen, through which the screen below shows."""

    def render_lines(self, crop: Region) -> list[Strip]:
        """Return the rows of the screen below as this one's background, skipping Textual's slow tinting of them."""
        rows = self.app.screen_stack[self.app.screen_stack.index(self) - 1]._compositor.render_strips()
        rows += [Strip([])] * (crop.bottom - len(rows))  # That screen may not have followed a resize yet.
        return [row.crop_extend(crop.x, crop.right, None) for row in rows[crop.y : crop.bottom]]
