"""Prints to and reads from the host's own terminal, which may be closed, redirected or in use by a shell."""

import asyncio
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from zombienightmare.core.words import printable

LONGEST_LINE_BYTES = 200
LINE_GAP_SECONDS, RETRY_SECONDS = 0.05, 0.5


def report(text: str) -> None:
    """Print a line for whoever runs the host, if there is still anywhere to print it."""
    try:
        print(printable(text), flush=True)
    except OSError:
        # The line is still in the buffer, where it would fail again on exit and change the exit status.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())


def stop_on_signals(stop: Callable[[], None]) -> None:
    """Call `stop` on Ctrl+C, SIGTERM or a hang-up. A hang-up that is ignored, as by nohup, stays ignored."""
    if sys.platform == "win32":
        return
    loop = asyncio.get_running_loop()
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
