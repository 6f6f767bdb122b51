"""A Textual screen that leaves out work whose result nobody would see."""

from collections.abc import Iterable, Sequence

from textual import events
from textual._compositor import ChopsUpdate, Compositor, CompositorMap, ReflowResult
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget


class _SparingCompositor(Compositor):
    """Textual's own renders every widget between two changes, and every container behind them."""

    _changed: Sequence[Region] = ()
    _last_layout: "CompositorMap | None" = None

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        """Compare with the last layout. Textual's record of it is overwritten if a widget's size is read early."""
        self._full_map = self._last_layout or {}
        result = super().reflow(parent, size)
        self._last_layout = self._full_map
        return result

    def render_partial_update(self) -> ChopsUpdate | None:
        self._changed = list(self._dirty_regions)
        try:
            return super().render_partial_update()
        finally:
            self._changed = ()

    def _get_renders(self, crop: Region | None = None) -> Iterable[tuple[Region, Region, list[Strip]]]:
        if not (uncovered := self._changed):
            yield from super()._get_renders(crop)
        for widget, (region, clip) in self.visible_widgets.items():  # The frontmost comes first.
            if not uncovered:
                return
            visible = region.intersection(clip)
            if touched := [change for change in uncovered if visible.overlaps(change)]:
                _, top, _, height = Region.from_union(touched).intersection(visible)
                rows = Region(visible.x, top, visible.width, height)
                yield region, rows, widget.render_lines(rows - region.offset)
                uncovered = [change for change in uncovered if not visible.contains_region(change)]


class QuickScreen(Screen[None], inherit_bindings=False):
    """A screen that is styled once as it opens, and drawn once for each key."""

    BLANK = True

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
