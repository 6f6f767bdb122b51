"""What Windows has in place of signals: Ctrl+C, Ctrl+Break, and the closing of the console's window."""

import asyncio
import ctypes
import sys
import time
from collections.abc import Callable
from ctypes.wintypes import BOOL, DWORD

assert sys.platform == "win32"

CLOSE_EVENT = 2  # Logging off and shutting down have higher numbers, and the two keys have lower ones.
GRACE_SECONDS = 5  # Windows waits this long for a program whose window has closed.

_handlers: list[object] = []  # Windows would crash if it called one that had been collected.


def call_on_ending(loop: asyncio.AbstractEventLoop, end: Callable[[], None]) -> None:
    """Have the loop call `end` whenever the console tells the program to stop."""

    def handle(event: int) -> bool:
        """Return whether the event has been dealt with. If not, Windows handles it as usual."""
        is_window_closing = event >= CLOSE_EVENT
        if loop.is_closed() and not is_window_closing:
            return False
        if not loop.is_closed():
            loop.call_soon_threadsafe(end)
        if is_window_closing:
            time.sleep(GRACE_SECONDS)  # This is a thread of its own, and the process dies when it returns.
        return True

    _handlers.append(ctypes.WINFUNCTYPE(BOOL, DWORD)(handle))
    ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
