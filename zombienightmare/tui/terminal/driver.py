"""Textual's driver for Unix, mended for terminals that send garbage or go away."""

import os
import select
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import IO, Any, cast

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

POLL = 0.05  # seconds; a lone Esc is recognised only between polls


class _Forgiving:
    """Textual's writer thread dies on a closed terminal, and the program then hangs on its full queue."""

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


class SteadyDriver(LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = cast(Any, _Forgiving(cast(IO[str], self._file)))

    def run_input_thread(self) -> None:
        parser = XTermParser()
        decode = getincrementaldecoder("utf-8")(errors="ignore").decode
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], POLL)[0]:
                data = b""
                with suppress(OSError):
                    data = os.read(self.fileno, 4096)
                if not data:  # the terminal has closed
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                for message in parser.feed(text) if (text := decode(data)) else ():
                    self.process_message(message)
            for message in parser.tick():
                self.process_message(message)
