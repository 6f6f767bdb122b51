"""A Textual driver for any stream of bytes to and from a terminal, such as an SSH guest's."""

import asyncio
from collections.abc import Callable, Iterable

from textual import events
from textual.driver import Driver
from textual.geometry import Size

from zombienightmare.tui.terminal.app import MOUSE_OFF, TerminalApp
from zombienightmare.tui.terminal.keyboard import Keyboard

USUAL_SIZE = Size(80, 24)
# This switches to the alternate screen, hides the cursor, stops wrapping, marks pastes, and keeps the
# terminal from sending arrow keys for the wheel. It does not ask for any newer keyboard protocol.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1007s\x1b[?1007l"
# The screen is cleared too, because GNU screen has no alternate one unless it is told to. The wheel's
# arrow keys are turned on by name before they are restored, because some terminals cannot restore a mode.
EXIT = f"\x1b[0m\x1b[2J\x1b[H{MOUSE_OFF}\x1b[?1007h\x1b[?1007r\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"


class StreamDriver(Driver):
    """Takes bytes in and gives text out. The app outlives a terminal, and can be attached to another."""

    def __init__(self, app: TerminalApp, size: Size = USUAL_SIZE) -> None:
        super().__init__(app, size=size)
        self.app, self._keyboard = app, Keyboard()
        self._send: Callable[[str], None] | None = None  # It is None while no terminal is attached.
        self._waiting: asyncio.TimerHandle | None = None  # This timer gives up on unfinished input.

    async def run(self) -> None:
        """Run the app on this driver until it exits."""
        self.app.driver_class = lambda *_, **__: self  # type: ignore[assignment]
        await self.app.run_async()

    def stop(self) -> None:
        """End the app, from any task."""
        self.app.stop()

    def attach(self, send: Callable[[str], None], size: Size) -> None:
        """Connect a terminal that `send` writes to: set it up for the full screen, and tell the app its size."""
        self._send, self._keyboard, self.app.is_stalled = send, Keyboard(), False
        send(ENTER)
        self.resize(size)

    def detach(self) -> None:
        self.app.restore_title()
        self.write(EXIT)
        self._send = None

    def resize(self, size: Size) -> None:
        self._size = size
        if self.app.is_running:
            self.app.post_message(events.Resize(size, size))

    def receive(self, data: bytes) -> None:
        """Queue the events in a terminal's bytes for the app. Start a timer to give up on an unfinished sequence."""
        if self._waiting:
            self._waiting.cancel()
        self._type(self._keyboard.feed(data))
        if patience := self._keyboard.patience:
            self._waiting = self._loop.call_later(patience, lambda: self._type(self._keyboard.time_out()))

    def _type(self, typed: Iterable[events.InputEvent | events.Paste]) -> None:
        for event in typed:
            self.app.type(event.set_sender(self.app))

    def write(self, data: str) -> None:
        if self._send:
            self._send(data)

    def start_application_mode(self) -> None:
        """Do nothing, because `attach` sets the terminal up."""

    def disable_input(self) -> None:
        """Do nothing, because input stops when its source does."""

    def stop_application_mode(self) -> None:
        """Do nothing, because `detach` puts the terminal back."""
