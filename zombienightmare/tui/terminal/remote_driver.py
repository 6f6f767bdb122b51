"""A Textual driver for a terminal that this process does not own, such as an SSH guest's."""

import asyncio
from collections.abc import Callable, Iterable

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from zombienightmare.tui.terminal.app import TerminalApp
from zombienightmare.tui.terminal.keyboard import POLL_SECONDS, Keyboard

# These switch to the alternate screen, hide the cursor, stop wrapping and mark pastes, and undo all that.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
EXIT = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
POLLS_FOR_ESCAPE = 3


class RemoteDriver(Driver):
    """Takes bytes in and gives text out. The app outlives a terminal, and can be attached to another."""

    def __init__(self, app: TerminalApp, size: Size) -> None:
        super().__init__(app, mouse=False, size=size)
        self.app, self._keyboard = app, Keyboard()
        self._send: Callable[[str], None] | None = None
        self._polling: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        """Run the app on this driver until it exits."""
        self.app.driver_class = lambda *_, **__: self  # type: ignore[assignment]
        await self.app.run_async(mouse=False)

    def attach(self, send: Callable[[str], None], size: Size) -> None:
        self._send, self._keyboard, self.app.is_stalled = send, Keyboard(), False
        send(ENTER)
        self.resize(size)

    def detach(self) -> None:
        self.write(EXIT)
        self._send = None

    def resize(self, size: Size) -> None:
        self._size = size
        if self.app.is_running:
            self.app.post_message(events.Resize(size, size))

    def stop(self) -> None:
        """End the app, from any task."""
        if not self.app._exit:
            with self.app._context():
                self.app.exit()

    async def receive(self, data: bytes, *, is_more_waiting: bool = False) -> None:
        """Take input, and wait until it has had its effect. An Esc at its end waits for what may follow."""
        if self._polling:
            self._polling.cancel()
        self._type(self._keyboard.feed(data))
        if not is_more_waiting:
            self._poll(POLLS_FOR_ESCAPE)
        await self.app.input_handled()

    def _poll(self, times: int) -> None:
        self._type(self._keyboard.poll())
        self._polling = self._loop.call_later(POLL_SECONDS, self._poll, times - 1) if times else None

    def _type(self, messages: Iterable[Message]) -> None:
        """Only keys and pastes are taken, so that no escape code can resize the screen past its limit."""
        for message in messages:
            if isinstance(message, events.Key | events.Paste) and not self.app._exit:
                self.app.type(message)

    def write(self, data: str) -> None:
        if self._send:
            self._send(data)

    def start_application_mode(self) -> None:
        """The terminal is set up by `attach`."""

    def disable_input(self) -> None:
        """Input stops when its source does."""

    def stop_application_mode(self) -> None:
        """The terminal is put back by `detach`."""
