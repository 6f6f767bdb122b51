"""A Textual app that takes keys strictly in order, and sends the terminal only the cells that change."""

import asyncio
import gc
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, TypeAlias

from rich.console import RenderableType
from textual import events
from textual._callback import invoke
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.geometry import Offset
from textual.screen import Screen
from textual.worker import WorkerFailed

from zombienightmare.tui.terminal.abilities import TerminalCapabilities
from zombienightmare.tui.terminal.screen import QuickScreen
from zombienightmare.tui.terminal.shadow import ScreenDiff

Typed: TypeAlias = events.InputEvent | events.Paste

CLEAR = "\x1b[0m\x1b[2J"
# Only clicks and the wheel are asked for, so a mouse that merely moves sends nothing.
MOUSE_ON, MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1000l\x1b[?1006l"
SAVE_TITLE, RESTORE_TITLE = "\x1b[22;2t", "\x1b]2;\x07\x1b[23;2t"


class TerminalApp(App[None], inherit_css=False):
    """Textual lays out and composes every frame. This class stands between it and the terminal."""

    # Textual's own rules for an app are for things that we do not use, and would be tried on every widget.
    DEFAULT_CSS = "TerminalApp { background: $background; color: $foreground; }"

    def __init__(self, abilities: TerminalCapabilities, driver_class: Any = None) -> None:
        super().__init__(driver_class)
        self.abilities = abilities
        self.is_stalled = False  # Frames are collected, and not sent, while the terminal is not reading.
        self.is_settling = True  # A key is still having its effects, so no frame is sent yet.
        # Given the seconds that a key took, this returns the seconds to wait before the next.
        self.delay_after: Callable[[float], float] = lambda _: 0
        self.typed: deque[Typed] = deque()  # These are waiting for their turn.
        self._has_input = asyncio.Event()  # Setting this wakes `_handle_input_in_order`.
        self._is_idle = asyncio.Event()  # That method sets this once it has emptied `typed`.
        self._shadow = ScreenDiff(abilities)  # This is a copy of what the terminal shows.
        self._must_clear = True  # The next frame starts by clearing the terminal.
        self._cursor_sent: Offset | None = None
        self._window_title = self._title_sent = ""
        self.animation_level = "none"
        # Each of these would add a widget to every screen.
        self._disable_tooltips = self._disable_notifications = True
        # Textual redirects both streams for the whole process, which may hold several apps.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def get_default_screen(self) -> Screen[None]:
        return QuickScreen()

    def on_mount(self) -> None:
        self.run_worker(self._handle_input_in_order(), group="input")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Typed) and not event.is_forwarded:
            self.type(event)
            return
        await super().on_event(event)
        if isinstance(event, events.Resize) and self._dom_ready:
            self._check_resize()
            self.repaint()

    def type(self, event: Typed) -> None:
        """Queue a key, a click or a paste behind those that are waiting."""
        self.typed.append(event)
        self._has_input.set()

    async def input_handled(self) -> None:
        """Wait until everything typed so far has had its effect and been drawn, or the app has ended."""
        if not self._exit:
            self._is_idle.clear()
            self._has_input.set()  # Even with nothing typed, the input loop must run to set `_is_idle` again.
            await self._is_idle.wait()

    async def handle_input(self, event: Typed) -> None:
        """Give one key, click or paste to its widget, as Textual does.

        If no widget has the focus, a key's bindings and the screen's handlers are called directly, to skip the queues.
        """
        if not isinstance(event, events.Key) or self.focused:
            await super().on_event(event)
        elif not await self._check_bindings(event.key, priority=True):
            with self.screen._context():
                for _, handler in self.screen._get_dispatch_methods("on_key", event):
                    await invoke(handler, event)
            if not event._stop_propagation:
                await self._check_bindings(event.key)

    async def _handle_input_in_order(self) -> None:
        """Handle the queued input until the app exits, waiting for each event's effects to be drawn before the next."""
        while not self._exit:
            await self._settle()
            while self.typed and not self._exit:
                self.is_settling, began = True, time.monotonic()
                gc.disable()  # Collecting garbage can take longer than a key, so it waits until the frame is sent.
                try:
                    await self.handle_input(self.typed.popleft())
                    await self._settle()
                finally:
                    gc.enable()
                if delay := self.delay_after(time.monotonic() - began):
                    await asyncio.sleep(delay)
                    await self._settle()
            self._has_input.clear()
            self._is_idle.set()
            await self._has_input.wait()

    def stop(self) -> None:
        """End the app, from any task or signal handler."""
        if not self._exit:
            with self._context():
                self.exit()

    def on_unmount(self) -> None:
        self._is_idle.set()

    async def _settle(self) -> None:
        """Wait until no widget has work left, and draw the result without waiting for the frame timer."""
        while not self._exit:
            screen = self.screen
            if (
                self._batch_count
                or self.message_queue_size
                or screen.message_queue_size
                or self._has_busy_widget()
            ):
                await asyncio.sleep(0)  # Let the other tasks handle their messages.
            elif screen._layout_required or screen._scroll_required or screen._repaint_required:
                screen._on_timer_update()  # Do now what Textual's frame timer would do later.
            elif self.is_settling or screen._dirty_widgets:
                self.is_settling = False  # All is quiet, so the frame that the next lines draw is sent.
                screen._compositor.update_widgets(screen._dirty_widgets)
                screen._compositor_refresh()
            elif screen._callbacks:  # These were put off until after the frame.
                screen._on_timer_update()
                await asyncio.sleep(0)
            else:
                break

    def _has_busy_widget(self) -> bool:
        """Return whether any widget is not mounted yet, or has a message to handle, whether queued or peeked at."""
        for node in self._registry:  # This runs for every key, and `any` with a generator is slower.
            if node._message_queue.values or node._pending_message or not node._is_mounted:
                return True
        return False

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """Leave a widget that is still being made alone, since it is styled when it is mounted."""
        if node.is_attached:
            super().update_styles(node, animate)

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Turn off Textual's colour filters, which follow this process's environment and not each guest's terminal."""
        return ()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Override Textual's output: draw a frame into the `ScreenDiff`, and send it unless a key is being handled."""
        if isinstance(renderable, LayoutUpdate):
            for y, strips in enumerate(renderable.strips):
                self._shadow.draw(0, y, chain.from_iterable(strips))
        elif isinstance(renderable, ChopsUpdate):
            for y, row in enumerate(renderable.chops):
                for x in sorted(row):
                    self._shadow.draw(x, y, row[x] or ())
        if not self.is_settling:
            self.paint()

    def cursor_place(self) -> Offset:
        """Return where the terminal's cursor is to rest. A screen reader follows it."""
        return self.cursor_position

    def paint(self) -> None:
        """Send the terminal what has changed."""
        if not self._driver or self.is_stalled or self._exit:
            return
        output, cursor = self._shadow.flush(), self.cursor_place()
        if output and self._must_clear:
            output = f"{MOUSE_ON if self.abilities.mouse else MOUSE_OFF}{CLEAR}{output}"
            self._must_clear = False
        if self._window_title != self._title_sent and self.abilities.has_title:
            save_original = "" if self._title_sent else SAVE_TITLE
            output += f"{save_original}\x1b]2;{self._window_title}\x07"
            self._title_sent = self._window_title
        if output or cursor != self._cursor_sent:
            self._cursor_sent = cursor
            self._driver.write(f"{output}\x1b[{cursor.y + 1};{cursor.x + 1}H")  # The code moves the cursor.
            self._driver.flush()

    def repaint(self) -> None:
        """Forget what the terminal shows, and draw all of it again."""
        self._shadow, self._must_clear = ScreenDiff(self.abilities), True
        self.screen.refresh()

    def set_window_title(self, title: str) -> None:
        """Change the title with the next frame. It must be the program's own text, in ASCII."""
        self._window_title = title

    def restore_title(self) -> None:
        if self._title_sent and self._driver:
            self._driver.write(RESTORE_TITLE)
        self._title_sent = ""

    @property
    def can_suspend(self) -> bool:
        return bool(self._driver and self._driver.can_suspend)

    def before_suspending(self) -> None:
        """Get ready for the process to be stopped."""

    def _set_pointer_shape(self, shape: str) -> None:
        """Do nothing. Textual would send an escape code for the mouse pointer, which older terminals print."""

    def crashed(self, error: Exception) -> None:
        """Deal with an error that ends the app."""
        raise NotImplementedError

    def _handle_exception(self, error: Exception) -> None:
        """Exit and pass the error to `crashed`, in place of Textual's long traceback with every variable's value.

        Ignore errors once the app is exiting: it mounts no more widgets, so a half-built screen is bound to fail.
        """
        if not self._exit:
            self.exit(return_code=1)
            self.crashed(error.error if isinstance(error, WorkerFailed) else error)  # type: ignore[arg-type]
            self._close_messages_no_wait()
