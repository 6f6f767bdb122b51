"""Making sure that only one running game writes to an autosave."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import IO


class Claim:
    """A lock that the system lets go of if the process dies."""

    def __init__(self, save: Path) -> None:
        self._path = save.with_name(f".{save.name}.lock")
        self._file: IO[bytes] | None = None
        self.held_elsewhere = False

    def take(self) -> bool:
        """False if another process has it, or if there is no telling."""
        if sys.platform == "win32":
            return False
        import fcntl

        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._path.open("ab")
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            self.held_elsewhere = isinstance(error, BlockingIOError)
            if self._file:
                self._file.close()
            self._file = None
        return self._file is not None

    def release(self) -> None:
        if self._file:
            with suppress(OSError):
                self._path.unlink()
            self._file.close()
        self._file = None
