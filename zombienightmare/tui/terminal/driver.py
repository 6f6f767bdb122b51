"""Textual's driver for Unix, mended for terminals that send garbage or go away."""

import os
import select
from contextlib import suppress
from typing import IO, Any, cast

from textual.drivers.linux_driver import LinuxDriver

from zombienightmare.tui.terminal.keyboard import POLL_SECONDS, Keyboard


class _ForgivingFile:
    """Drops output once the terminal has closed. Textual's writer thread would die, and the program hang."""

    def __init__(self, file: IO[str]) -> None:
        self._descriptor = file.fileno()
        self._pending: list[str] = []

    def write(self, text: str) -> None:
        self._pending.append(text)

    def flush(self) -> None:
        data = "".join(self._pending).encode()
        self._pending.clear()
        with suppress(OSError):
            while data:
                data = data[os.write(self._descriptor, data) :]


class LocalDriver(LinuxDriver):
    """Ignores bytes that are not UTF-8, and ends the app when its terminal closes."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = cast(Any, _ForgivingFile(cast(IO[str], self._file)))

    def run_input_thread(self) -> None:
        keyboard = Keyboard()
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], POLL_SECONDS)[0]:
                data = b""
                with suppress(OSError):
                    data = os.read(self.fileno, 4096)
                if not data:  # The terminal has closed.
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                for message in keyboard.feed(data):
                    self.process_message(message)
            for message in keyboard.poll():
                self.process_message(message)
