"""Standard streams that may be closed, full, or piped into a program that has stopped reading."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO


def open_closed_streams() -> None:
    """Point each closed standard stream at the null device, so that no file is given its descriptor."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            stream = os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8", closefd=False)
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)


class Output:
    """An output stream that discards what it cannot write, so that a command still reaches its status."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.failure: OSError | None = None  # This stays None if the reader has only gone away.
        self._reader_gone = (errno.EPIPE, errno.EIO) if stream.isatty() else (errno.EPIPE,)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        if error.errno not in self._reader_gone:
            self.failure = error
        # Python flushes the stream again as it exits, and that must not fail.
        with suppress(OSError), open(os.devnull, "wb") as null:  # noqa: PTH123
            os.dup2(null.fileno(), self._stream.fileno())
