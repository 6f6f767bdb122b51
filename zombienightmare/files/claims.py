"""Locks that make sure that only one running game writes to a file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from zombienightmare.files.document import BadFile
from zombienightmare.files.names import companion

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_WAIT_SECONDS = 0.5  # Another window needs far less time than this to finish one change.


class Claim:
    """A lock on a file, which the system releases if the process dies."""

    def __init__(self, save: Path) -> None:
        self._path = companion(save, ".lock", hidden=True)
        self._lock: BaseFileLock | None = None  # This is None unless the claim holds the lock.
        self.held_elsewhere = False  # The last `take` failed because another claim has the lock.

    def take(self, wait: float = 0) -> bool:
        """Take the lock within `wait` seconds. Return False if it is held elsewhere or cannot be made."""
        import filelock  # It is slow to import, and the title screen takes no lock.

        if self._lock:
            return True
        self.held_elsewhere = False
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # One thread may take the lock and another release it.
            lock = filelock.FileLock(self._path, thread_local=False)
            lock.acquire(timeout=wait)
        except (OSError, NotImplementedError) as error:
            self.held_elsewhere = isinstance(error, filelock.Timeout)
            return False
        self._lock = lock
        return True

    def release(self) -> None:
        """Release the lock and remove its file, if this claim holds it."""
        if self._lock:
            # Removing the file after the release could remove a lock that another process has just taken.
            with suppress(OSError):
                self._path.unlink()
            with suppress(OSError):
                self._lock.release()
        self._lock = None


@contextmanager
def locked(path: Path, wait: float | None = None) -> Iterator[None]:
    """Lock a file for a `with` block. Raise `BadFile` if it is in use, but run unlocked if no lock can be made."""
    claim = Claim(path)
    try:
        if not claim.take(wait or LOCK_WAIT_SECONDS) and claim.held_elsewhere:
            raise BadFile(path, "another window is changing it; try again")
        yield
    finally:
        claim.release()
