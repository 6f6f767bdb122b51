"""Prints to and reads from the host's own terminal, which may be closed, paused, redirected or in use by a shell."""

import asyncio
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from queue import SimpleQueue
from typing import Any, TextIO

from zombienightmare.core.words import printable

LONGEST_LINE_BYTES = 200
LINE_GAP_SECONDS, RETRY_SECONDS = 0.05, 0.5
MOST_LINES_WAITING = 10_000
LINES_LEFT_OUT = "Some lines are left out here, because the output was paused for so long.\n"


class Printer:
    """Prints from a thread of its own, so that a terminal paused with Ctrl+S holds up no guest."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[tuple[TextIO, str] | None] = SimpleQueue()  # None stops the thread.
        self._is_full = False  # The queue was full at the last `add`.
        self._thread = threading.Thread(target=self._print_all, daemon=True)
        self._thread.start()

    def add(self, stream: TextIO, text: str) -> None:
        """Queue text to print. While the queue is full, text is dropped, and one notice says so."""
        was_full = self._is_full
        self._is_full = self._waiting.qsize() >= MOST_LINES_WAITING
        if not self._is_full:
            self._waiting.put((stream, text))
        elif not was_full:
            self._waiting.put((stream, LINES_LEFT_OUT))

    def finish(self, seconds: float | None = None) -> bool:
        """Stop the thread once the queue is printed. Return whether it stopped within `seconds` (None is no limit)."""
        self._waiting.put(None)
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _print_all(self) -> None:
        for stream, text in iter(self._waiting.get, None):
            stream.write(text)
            stream.flush()


class _QueuedStream:
    """Stands in for a standard stream, and hands what is written to a printer."""

    def __init__(self, stream: TextIO, printer: Printer) -> None:
        self._stream, self._printer = stream, printer

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._printer.add(self._stream, text)
        return len(text)

    def flush(self) -> None:
        """Do nothing, because the printer flushes."""


@contextmanager
def printing_in_background() -> Iterator[Printer]:
    """Send all output through a printer. That includes any warning from a library."""
    printer = Printer()
    stdout, stderr = _QueuedStream(sys.stdout, printer), _QueuedStream(sys.stderr, printer)
    with redirect_stdout(stdout), redirect_stderr(stderr):
        try:
            yield printer
        finally:
            printer.finish()


def report(text: str) -> None:
    """Print a line for whoever runs the host."""
    sys.stdout.write(f"{printable(text)}\n")


def stop_on_signals(stop: Callable[[], None]) -> None:
    """Call `stop` on Ctrl+C, SIGTERM or a hang-up. A hang-up that is ignored, as by nohup, stays ignored."""
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        from zombienightmare.tui.terminal.windows_signals import call_on_ending

        call_on_ending(loop, stop)
        return
    loop.add_signal_handler(signal.SIGINT, stop)
    loop.add_signal_handler(signal.SIGTERM, stop)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        loop.add_signal_handler(signal.SIGHUP, stop)


def read_commands(obey: Callable[[str], None]) -> None:
    """Start passing each line of standard input to `obey`, in the running event loop."""
    if sys.stdin is None:
        return
    if sys.platform != "win32":
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # Reading in the background would stop the process.
    threading.Thread(target=_read_lines, args=(asyncio.get_running_loop(), obey), daemon=True).start()


def _read_lines(loop: asyncio.AbstractEventLoop, obey: Callable[[str], None]) -> None:
    """Read standard input until it ends, and schedule `obey` on the loop for each line. This runs in a thread."""
    # The stream is unbuffered, as a buffer's lock would hold up the exit. A closed loop raises RuntimeError.
    with suppress(OSError, RuntimeError), open(sys.stdin.fileno(), "rb", 0, closefd=False) as stream:
        while True:
            line = b""
            with suppress(OSError):
                line = stream.readline(LONGEST_LINE_BYTES)
            if line:
                loop.call_soon_threadsafe(obey, line.decode(errors="replace"))
                time.sleep(LINE_GAP_SECONDS)
            elif stream.isatty():
                time.sleep(RETRY_SECONDS)  # A terminal can be read again after Ctrl+D, or after `fg`.
            else:
                return
