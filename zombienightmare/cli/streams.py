"""Standard streams that may be closed, full, non-blocking, or piped into a program that has stopped reading."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from zombienightmare.core.words import printable


def open_closed_streams() -> None:
    """Point each closed standard stream at the null device, so that no file is given its descriptor."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            stream = os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8", closefd=False)
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)


def _make_blocking(stream: TextIO) -> bool:
    """Put a stream into blocking mode. Return True only if it was non-blocking before."""
    if sys.platform != "win32":
        with suppress(OSError):
            if not os.get_blocking(stream.fileno()):
                os.set_blocking(stream.fileno(), True)
                return True
    return False


@contextmanager
def blocking_streams() -> Iterator[None]:
    """Make the standard streams blocking for a while. Python loses text on one that was left non-blocking."""
    changed = [stream.fileno() for stream in (sys.stdin, sys.stdout, sys.stderr) if _make_blocking(stream)]
    try:
        yield
    finally:
        if sys.platform != "win32":
            for descriptor in changed:
                with suppress(OSError):
                    os.set_blocking(descriptor, False)


class Output:
    """Wraps stdout or stderr to replace control characters, and to note a failed write in `failure` without raising."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.failure: OSError | None = None  # A closed pipe or terminal does not count as a failure.
        self._reader_gone_errors = (errno.EPIPE, errno.EIO) if stream.isatty() else (errno.EPIPE,)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        _make_blocking(self._stream)  # A program that shares the terminal can change this at any time.
        try:
            self._stream.write("\n".join(map(printable, text.split("\n"))))
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        _make_blocking(self._stream)
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        """Note a write error, unless the reader has just gone away, and send all further output to the null device."""
        if error.errno not in self._reader_gone_errors:
            self.failure = error
        # Python flushes the stream again as it exits, and that must not fail.
        with suppress(OSError), open(os.devnull, "wb") as null:  # noqa: PTH123
            os.dup2(null.fileno(), self._stream.fileno())
