"""A Textual screen that leaves out work whose result nobody would see."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from textual import events
from textual._compositor import ChopsUpdate, Compositor, CompositorMap, ReflowResult
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.screen import ModalScreen, Screen
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget


def _column_bits(region: Region) -> int:
    return (1 << max(0, region.right)) - (1 << max(0, region.x))


class _SparingCompositor(Compositor):
    """Textual's own renders every widget between two changes, and every container behind them."""

    _changed: Sequence[Region] = ()
    _last_layout: "CompositorMap | None" = None

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        """Compare with the last layout. Textual's record of it is overwritten if a widget's size is read early."""
        self._full_map = self._last_layout or {}
        result = super().reflow(parent, size)
        self._last_layout = self._full_map
        for widget, place in self._full_map.items():
            # Textual would lay the screen out once more, on hearing of the size that it has just worked out.
            if widget.outer_size != place.region.size and not isinstance(widget, ScrollView):
                widget.set_reactive(Widget.virtual_size, place.virtual_size)
        return result

    def render_partial_update(self) -> ChopsUpdate | None:
        self._changed = list(self._dirty_regions)
        try:
            return super().render_partial_update()
        finally:
            self._changed = ()

    def _get_renders(self, crop: Region | None = None) -> Iterable[tuple[Region, Region, list[Strip]]]:
        undrawn: defaultdict[int, int] = defaultdict(
            int
        )  # Each row has a bit for every cell that is left to draw.
        for change in self._changed or [self.size.region]:
            for y in change.line_range:
                undrawn[y] |= _column_bits(change)
        for widget, (region, clip) in self.visible_widgets.items():  # The frontmost comes first.
            if not any(undrawn.values()):
                return
            columns = _column_bits(visible := region.intersection(clip))
            if lines := [y for y in undrawn if undrawn[y] & columns and visible.y <= y < visible.bottom]:
                rows = Region(visible.x, min(lines), visible.width, max(lines) - min(lines) + 1)
                yield region, rows, widget.render_lines(rows - region.offset)
                undrawn.update({y: undrawn[y] & ~columns for y in lines})


class QuickScreen(Screen[None], inherit_bindings=False):
    """A screen that is styled once as it opens, and drawn once for each key."""

    BLANK = True
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)  # A widget repaints itself on focus.

    def __init__(self) -> None:
        super().__init__()
        self._compositor = _SparingCompositor()
        width, height = self.app.size
        classes = self._get_breakpoint_classes(width, self.HORIZONTAL_BREAKPOINTS or [])
        classes |= self._get_breakpoint_classes(height, self.VERTICAL_BREAKPOINTS or [])
        self.add_class(*classes, update=False)

    def _on_screen_resume(self, event: events.ScreenResume) -> None:
        """Textual would style every widget again, although the stylesheet never changes."""
        event.refresh_styles = False

    def _screen_resized(self, size: Size) -> None:
        if size != self.outer_size:
            super()._screen_resized(size)

    @property
    def _is_frame_held_back(self) -> bool:
        return getattr(self.app, "is_settling", False) and self is self.app.screen

    async def _invoke_and_clear_callbacks(self) -> None:
        """What is to come after the next frame waits until that frame has really been sent."""
        if not self._is_frame_held_back:
            await super()._invoke_and_clear_callbacks()

    def _compositor_refresh(self) -> None:
        if self._is_frame_held_back:
            self._dirty_widgets.clear()
        else:
            super()._compositor_refresh()


class QuickModalScreen(QuickScreen, ModalScreen[None], inherit_bindings=False):
    """A dialog's screen, through which the screen below shows."""

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual would take that screen's rows apart and put them together again, in order to tint them."""
        rows = self.app.screen_stack[self.app.screen_stack.index(self) - 1]._compositor.render_strips()
        rows += [Strip([])] * (crop.bottom - len(rows))  # That screen may not have followed a resize yet.
        return [row.crop_extend(crop.x, crop.right, None) for row in rows[crop.y : crop.bottom]]
