"""A Textual app that takes keys strictly in order, and sends the terminal only the cells that change."""

import asyncio
import sys
from collections.abc import Sequence
from itertools import chain
from typing import Any

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen
from textual.worker import WorkerFailed

from zombienightmare.tui.terminal.abilities import Abilities
from zombienightmare.tui.terminal.keyboard import without_alt
from zombienightmare.tui.terminal.screen import QuickScreen
from zombienightmare.tui.terminal.shadow import Shadow

CLEAR = "\x1b[0m\x1b[2J"


class TerminalApp(App[None]):
    """Textual lays out and composes every frame. This class stands between it and the terminal."""

    def __init__(self, abilities: Abilities, driver_class: Any = None) -> None:
        super().__init__(driver_class)
        self.abilities = abilities
        self.is_stalled = False  # Frames are collected, and not sent, while the terminal is not reading.
        self._shadow, self._prelude = Shadow(abilities), ""
        self._typed: asyncio.Queue[events.Key | events.Paste | None] = asyncio.Queue()
        self.is_settling = True  # Until a key has had all its effects, they are collected for a single frame.
        self.animation_level = "none"
        # Textual redirects both streams for the whole process, which may hold several apps.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def get_default_screen(self) -> Screen[None]:
        return QuickScreen()

    def on_mount(self) -> None:
        self.run_worker(self._handle_input_in_order(), group="input")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.type(event)
            return
        await super().on_event(event)
        if isinstance(event, events.Resize) and self._dom_ready:
            self._check_resize()
            self.repaint()

    def type(self, event: events.Key | events.Paste) -> None:
        """Queue a key or a paste behind those that are waiting."""
        for part in without_alt(event) if isinstance(event, events.Key) else [event]:
            self._typed.put_nowait(part)

    async def input_handled(self) -> None:
        """Wait until everything typed so far has had its effect and been drawn, or the app has ended."""
        if not self._exit:
            self._typed.put_nowait(None)
            await self._typed.join()

    async def handle_input(self, event: events.Key | events.Paste) -> None:
        """Give one key or paste to the focused widget, as Textual does."""
        await super().on_event(event)

    async def _handle_input_in_order(self) -> None:
        """Screens and focus change asynchronously, so each key waits for the last one's effects."""
        await self._settle()
        while not self._exit:
            event = await self._typed.get()
            try:
                await self._settle()
                if event:
                    self.is_settling = True
                    await self.handle_input(event)
                    await self._settle()
            finally:
                self._typed.task_done()

    def on_unmount(self) -> None:
        while not self._typed.empty():
            self._typed.get_nowait()
            self._typed.task_done()

    async def _settle(self) -> None:
        """Wait until no widget has work left, and draw the result without waiting for the frame timer."""
        while not self._exit:
            screen = self.screen
            if self._batch_count or self.message_queue_size or self._has_busy_widget():
                await asyncio.sleep(0)
            elif (
                screen._dirty_widgets
                or screen._layout_required
                or screen._scroll_required
                or screen._repaint_required
            ):
                screen._on_timer_update()
            elif self.is_settling:
                self.is_settling = False
                screen._compositor_refresh()
            elif screen._callbacks:  # These were put off until after the frame.
                screen._on_timer_update()
                await asyncio.sleep(0)
            else:
                break

    def _has_busy_widget(self) -> bool:
        return any(node._message_queue.values or not node._is_mounted for node in self._registry)

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Colours are reduced for each terminal on the way out, whatever this process's environment says."""
        return ()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if isinstance(renderable, LayoutUpdate):
            for y, strips in enumerate(renderable.strips):
                self._shadow.draw(0, y, chain.from_iterable(strips))
        elif isinstance(renderable, ChopsUpdate):
            for y, start, end in renderable.spans:
                for x, strip in renderable.chops[y].items():
                    if strip is not None and x < end and x + strip.cell_length > start:
                        self._shadow.draw(x, y, strip)
        if not self.is_settling:
            self.paint()

    def paint(self) -> None:
        """Send the terminal what has changed."""
        if self._driver and not (self.is_stalled or self._exit) and (output := self._shadow.flush()):
            self._driver.write(self._prelude + output)
            self._driver.flush()
            self._prelude = ""

    def repaint(self) -> None:
        """Forget what the terminal shows, and draw all of it again."""
        self._shadow, self._prelude = Shadow(self.abilities), CLEAR
        self.screen.refresh()

    def _set_pointer_shape(self, shape: str) -> None:
        """Textual would send an escape code for the mouse pointer, which older terminals print."""

    def crashed(self, error: Exception) -> None:
        """Deal with an error that ends the app."""
        raise NotImplementedError

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print pages of traceback, with the values of every variable."""
        if self.return_code != 1:
            self.exit(return_code=1)
            self.crashed(error.error if isinstance(error, WorkerFailed) else error)  # type: ignore[arg-type]
            self._close_messages_no_wait()
