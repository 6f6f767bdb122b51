"""One file that remembers what was read from thousands of others, because parsing them all again is slow."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

FILES_WORTH_INDEXING = 100


class Index:
    """Holds nothing that the files themselves do not, so a lost or damaged index is simply made again."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is remembered."""
        self._path = path
        self._before: dict[str, Any] = {}
        self._now: dict[str, Any] = {}
        with suppress(OSError, zlib.error):  # The checksum also finds a write that was cut short.
            self._before = json.loads(zlib.decompress(path.read_bytes())) if path else {}

    def recall(self, file: Path, read: Callable[[Path], Any]) -> Any:
        """Return what `read` makes of a file, and call it only if the file is new or has changed."""
        try:
            status = file.stat()
        except OSError:
            return read(file)
        key = f"{file} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        self._now[key] = self._before.get(key) or read(file)
        return self._now[key]

    def write(self) -> None:
        if self._path and len(self._now.keys() - self._before.keys()) >= FILES_WORTH_INDEXING:
            with suppress(OSError):
                self._path.write_bytes(zlib.compress(json.dumps(self._now).encode()))
