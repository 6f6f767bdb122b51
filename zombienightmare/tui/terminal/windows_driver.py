"""The driver for this process's own console, on Windows."""

import shutil
import sys
import threading
from codecs import getincrementaldecoder
from collections.abc import Callable
from contextlib import suppress
from ctypes import byref
from ctypes.wintypes import DWORD, HANDLE
from typing import Any

from textual.drivers import win32
from textual.geometry import Size

from zombienightmare.tui.terminal.app import TerminalApp
from zombienightmare.tui.terminal.stream_driver import USUAL_SIZE, StreamDriver

assert sys.platform == "win32"

KEY_EVENT, RESIZE_EVENT = 1, 4
MOST_EVENTS = 1024
WAIT_MILLISECONDS = 100  # The reading thread checks this often whether it is to stop.


def _window_size() -> Size:
    return Size(*shutil.get_terminal_size(USUAL_SIZE))


def _write(text: str) -> None:
    assert sys.__stdout__
    with suppress(OSError):  # The window has closed.
        sys.__stdout__.buffer.write(text.encode(errors="replace"))
        sys.__stdout__.buffer.flush()


class WindowsDriver(StreamDriver):
    """Has the console speak a Unix terminal's escape codes. A thread reads it, because the event loop cannot."""

    def __init__(self, app: TerminalApp, **_: Any) -> None:
        super().__init__(app, _window_size())
        self._input = HANDLE(win32.GetStdHandle(win32.STD_INPUT_HANDLE))
        self._restore_modes: Callable[[], None] | None = None
        self._stopping = threading.Event()
        self._reader = threading.Thread(target=self._read, daemon=True)

    def start_application_mode(self) -> None:
        self._restore_modes = win32.enable_application_mode()
        self.attach(_write, _window_size())
        self._reader.start()

    def stop_application_mode(self) -> None:
        if self._restore_modes is None:
            return
        self._stopping.set()
        self._reader.join()
        self.detach()
        self._restore_modes()
        win32.KERNEL32.FlushConsoleInputBuffer(self._input)  # Keys typed ahead are not for the shell.
        self._restore_modes = None

    def _read(self) -> None:
        """Run the reading thread: pass the console's keys and resizes to the event loop until told to stop."""
        records, count = (win32.INPUT_RECORD * MOST_EVENTS)(), DWORD()
        decode = getincrementaldecoder("utf-16-le")(errors="replace").decode  # An emoji comes in two halves.
        while not self._stopping.is_set():
            if win32.wait_for_handles([self._input], WAIT_MILLISECONDS) is None:
                continue
            if not win32.KERNEL32.ReadConsoleInputW(self._input, byref(records), MOST_EVENTS, byref(count)):
                self._loop.call_soon_threadsafe(self.stop)  # The window has closed.
                return
            events = records[: count.value]
            keys = (event.Event.KeyEvent for event in events if event.EventType == KEY_EVENT)
            # A key with no character, such as Shift alone, is reported as a zero.
            typed = "".join(key.uChar.UnicodeChar for key in keys if key.bKeyDown).replace("\0", "")
            if text := decode(typed.encode("utf-16-le", "surrogatepass")):
                self._loop.call_soon_threadsafe(self.receive, text.encode())
            if any(event.EventType == RESIZE_EVENT for event in events):
                self._loop.call_soon_threadsafe(self.resize, _window_size())
