"""The driver for this process's own terminal, on Unix."""

import asyncio
import os
import select
import signal
import sys
import termios
import tty
from contextlib import suppress
from typing import Any

from textual.geometry import Size

from zombienightmare.tui.terminal.app import TerminalApp
from zombienightmare.tui.terminal.stream_driver import USUAL_SIZE, StreamDriver

assert sys.platform != "win32"

INPUT, OUTPUT = 0, 2  # These are the file descriptors of standard input and standard error.
PATIENCE_SECONDS = 0.005  # A terminal that takes nothing for this long has fallen behind.


class _Output:
    """Writes to the terminal. If that falls behind, the app goes on, and its frames are merged into one."""

    def __init__(self, app: TerminalApp) -> None:
        self._app, self._loop = app, asyncio.get_running_loop()
        self._unsent = b""

    def write(self, text: str) -> None:
        self._unsent += text.encode(errors="replace")
        self._send_what_fits()
        # Go on for as long as the terminal becomes writable again within `PATIENCE_SECONDS`.
        while self._unsent and select.select([], [OUTPUT], [], PATIENCE_SECONDS)[1]:
            self._send_what_fits()
        if self._unsent:
            self._app.is_stalled = True
            self._loop.add_writer(OUTPUT, self._catch_up)

    def finish(self) -> None:
        """Wait until the terminal has taken everything."""
        self._loop.remove_writer(OUTPUT)
        while self._unsent:
            select.select([], [OUTPUT], [])
            self._send_what_fits()

    def _catch_up(self) -> None:
        """Send more of the backlog when the terminal is writable. Once it is all sent, let the app draw again."""
        self._send_what_fits()
        if not self._unsent:
            self._loop.remove_writer(OUTPUT)
            self._app.is_stalled = False
            self._app.paint()

    def _send_what_fits(self) -> None:
        """Write as much of `_unsent` as the terminal takes without blocking, and keep the rest."""
        try:
            # The shell shares this setting, so it is changed only for a moment.
            was_blocking = os.get_blocking(OUTPUT)
            os.set_blocking(OUTPUT, False)
            try:
                self._unsent = self._unsent[os.write(OUTPUT, self._unsent) :]
            finally:
                os.set_blocking(OUTPUT, was_blocking)
        except BlockingIOError:
            pass
        except OSError:  # The terminal has closed.
            self._unsent = b""


def _window_size() -> Size:
    with suppress(OSError):
        if all(size := os.get_terminal_size(OUTPUT)):  # A terminal of unknown size reports zeros.
            return Size(*size)
    return USUAL_SIZE


class LocalDriver(StreamDriver):
    """Puts the terminal in raw mode, follows its size, and gives it back on exit or on Ctrl+Z."""

    def __init__(self, app: TerminalApp, **_: Any) -> None:
        super().__init__(app, _window_size())
        self._output = _Output(app)
        self._modes_before: list[Any] | None = None  # These are put back on exit. None means not in raw mode.

    @property
    def can_suspend(self) -> bool:
        return True

    def start_application_mode(self) -> None:
        try:
            termios.tcdrain(OUTPUT)  # In the background, this stops the process until `fg`.
            modes = termios.tcgetattr(INPUT)
            tty.setraw(INPUT, termios.TCSANOW)
        except termios.error:  # The terminal has closed already.
            self.stop()
            return
        self._modes_before = modes
        self._loop.add_reader(INPUT, self._read)
        self._loop.add_signal_handler(signal.SIGWINCH, lambda: self.resize(_window_size()))
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        self.attach(self._output.write, _window_size())

    def stop_application_mode(self) -> None:
        if self._modes_before is None:
            return
        self._loop.remove_reader(INPUT)
        self._loop.remove_signal_handler(signal.SIGTSTP)
        self.detach()
        self._output.finish()
        with suppress(termios.error):
            termios.tcsetattr(INPUT, termios.TCSANOW, self._modes_before)
            termios.tcflush(INPUT, termios.TCIFLUSH)  # Keys typed ahead are not for the shell.
        self._modes_before = None

    def _read(self) -> None:
        try:
            data = os.read(INPUT, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.receive(data)
        else:  # The terminal has closed.
            self._loop.remove_reader(INPUT)
            self.stop()

    def _suspend(self) -> None:
        self.app.before_suspending()
        self.stop_application_mode()
        signal.raise_signal(signal.SIGTSTP)  # This returns when the shell continues the process.
        self.start_application_mode()
