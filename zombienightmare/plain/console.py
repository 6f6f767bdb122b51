"""Reading and writing whole lines, at a terminal or through pipes."""

import errno
import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from types import ModuleType
from typing import IO

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import printable

LONGEST_LINE_BYTES = 1000
STDIN_DESCRIPTOR = 0
HANG_UP_POLL_SECONDS = 0.5


class Ended(BaseException):
    """Raised when the player has gone: the input has ended, nobody reads the output, or a signal has come."""


def _line_editor() -> ModuleType | None:
    """Import and return `readline`, which gives `input` history and editing, or None if it is missing."""
    with suppress(ImportError):
        editor = import_module("readline")
        if "libedit" in str(editor.__doc__):
            threading.Thread(target=_end_line_on_hang_up, daemon=True).start()
        return editor
    return None


def _end_line_on_hang_up() -> None:
    """Wait for the terminal to close, then feed libedit a newline. Otherwise it spins for ever, ignoring signals."""
    while os.isatty(STDIN_DESCRIPTOR):
        time.sleep(HANG_UP_POLL_SECONDS)
    reader, writer = os.pipe()
    os.write(writer, b"\n")
    os.dup2(reader, STDIN_DESCRIPTOR)


class Console:
    """Reads and writes the player's lines. Give it unbuffered streams, so that nothing is left to write at exit."""

    def __init__(self, source: IO[bytes], sink: IO[bytes], encoding: str = "utf-8") -> None:
        self._source, self._sink, self._encoding = source, sink, encoding
        self.is_terminal = source.isatty()
        self._editor = _line_editor() if self.is_terminal and sink.isatty() else None
        self.is_interrupted = False  # A signal has come, so the next read or write raises `Ended`.
        self.failure: OSError | None = None  # A write failed with this. A closed output is no failure.
        self._is_waiting = False  # This is true while a read or write is under way.

    def interrupt(self) -> None:
        """Handle a signal: raise `Ended` now if a read or write is under way, and otherwise at the next one."""
        self.is_interrupted = True
        if self._is_waiting:
            self._is_waiting = False
            raise Ended

    def raise_if_interrupted(self) -> None:
        if self.is_interrupted:
            raise Ended

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        """Mark a read or write that may block, so that `interrupt` breaks out of it."""
        self._is_waiting = True
        try:
            self.raise_if_interrupted()
            yield
        finally:
            self._is_waiting = False

    def say(self, *lines: str) -> None:
        """Write each text that is not empty as one unwrapped line, since a screen reader pauses at line breaks."""
        self._write("".join(f"{printable(text)}\n" for text in lines if text))

    def scroll_away(self) -> None:
        """Hide the last player's secrets: scroll the screen clear with blank lines, and forget the typed history."""
        if self._editor:
            self._editor.clear_history()
        if self.is_terminal:
            self._write("\n" * shutil.get_terminal_size().lines)

    def _write(self, text: str) -> None:
        """Write all of the text, or raise `Ended` if the output is closed or fails."""
        data = text.encode(self._encoding, "replace")
        try:
            with self._waiting():
                while data:
                    bytes_written = self._sink.write(data)
                    data = data[bytes_written:]
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EIO):
                self.failure = error
            raise Ended from None

    def read(self, prompt: str = "> ") -> str:
        """Return the next line. Raise `Ended` if input has ended, or `Invalid` if the line is too long or not text."""
        if self.is_terminal and not self._editor:
            self._write(prompt)
        try:
            with self._waiting():
                data = self._edited_line(prompt) if self._editor else self._line()
        except (OSError, EOFError):
            raise Ended from None
        if not data:
            raise Ended
        if len(data.removesuffix(b"\n")) > LONGEST_LINE_BYTES:
            raise Invalid(f"that line is longer than {LONGEST_LINE_BYTES} bytes, so it was skipped")
        try:
            text = " ".join(data.decode(self._encoding).removeprefix("\ufeff").split())
        except UnicodeDecodeError:
            raise Invalid(f"that line is not {self._encoding.upper()} text, so it was skipped") from None
        if printable(text) != text:
            raise Invalid("that line holds a control character, so it was skipped")
        return text

    def _edited_line(self, prompt: str) -> bytes:
        """Read a line with history and editing. It comes back as bytes, for `read` to check like any other."""
        try:
            data = input(prompt).encode(self._encoding, "surrogateescape")
        except UnicodeDecodeError as error:
            data = error.object
        has_hung_up = not self._source.isatty()  # The line may then have been cut short, so it is no command.
        return b"" if has_hung_up else data + b"\n"

    def _line(self) -> bytes:
        """Read a line without editing. Of one that is too long, return only the start and skip the rest."""
        data = rest = self._source.readline(LONGEST_LINE_BYTES + 1)
        while len(rest) > LONGEST_LINE_BYTES and not rest.endswith(b"\n"):
            rest = self._source.readline(LONGEST_LINE_BYTES + 1)
        return data

    def agrees(self, question: str) -> bool:
        """Ask a question, and return whether the player types yes. If input is not a terminal, return False unasked."""
        if not self.is_terminal:
            return False
        self.say(f"{question} Type yes, or press Enter for no.")
        try:
            return self.read("yes or no? ").lower() in ("y", "yes")
        except Invalid:
            return False
