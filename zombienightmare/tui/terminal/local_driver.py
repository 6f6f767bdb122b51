"""The driver for this process's own terminal, on Unix."""

import os
import select
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from textual.drivers._writer_thread import WriterThread
from textual.geometry import Size

from zombienightmare.tui.terminal.app import TerminalApp
from zombienightmare.tui.terminal.stream_driver import USUAL_SIZE, StreamDriver

INPUT, OUTPUT = 0, 2


class _ForgivingOutput:
    """Drops output once the terminal has closed. Textual's writer thread would die, and the program hang."""

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        with suppress(OSError):
            while data:
                try:
                    data = data[os.write(OUTPUT, data) :]
                except BlockingIOError:  # Another program has made the terminal non-blocking.
                    select.select([], [OUTPUT], [])

    def flush(self) -> None:
        """Do nothing, because nothing is buffered."""


def _window_size() -> Size:
    with suppress(OSError):
        if all(size := os.get_terminal_size(OUTPUT)):
            return Size(*size)
    return USUAL_SIZE


class LocalDriver(StreamDriver):
    """Puts the terminal in raw mode, follows its size, and gives it back on exit or on Ctrl+Z."""

    def __init__(self, app: TerminalApp, **_: Any) -> None:
        super().__init__(app, _window_size())
        self._modes_before: list[Any] | None = None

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
        self._writer = WriterThread(_ForgivingOutput())  # type: ignore[arg-type]
        self._writer.start()
        self._loop.add_reader(INPUT, self._read)
        self._loop.add_signal_handler(signal.SIGWINCH, lambda: self.resize(_window_size()))
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        self.attach(self._writer.write, _window_size())

    def stop_application_mode(self) -> None:
        if self._modes_before is None:
            return
        self._loop.remove_reader(INPUT)
        self._loop.remove_signal_handler(signal.SIGTSTP)
        self.detach()
        self._writer.stop()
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
