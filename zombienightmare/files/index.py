"""One file that remembers what was read from thousands of others, because parsing them all again is slow."""

import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

FILES_WORTH_INDEXING = 100


class Index:
    """A cache, kept in one file, of the results of parsing many other files. If it is lost, it is made again."""

    def __init__(self, path: Path | None) -> None:
        """Load the cache from `path`. With no path, it starts empty and is never written."""
        self._path = path
        self._loaded: dict[str, Any] = {}  # These results were in the cache's file.
        self._in_use: dict[str, Any] = {}  # These results have been asked for, and only they are written.
        with suppress(OSError, zlib.error):  # zlib's checksum also finds a write that was cut short.
            self._loaded = json.loads(zlib.decompress(path.read_bytes())) if path else {}

    def recall(self, file: str, read: Callable[[Path], Any]) -> Any:
        """Return `read(file)`, from the cache if the file has not changed. The result must be storable as JSON."""
        try:
            status = os.stat(file)  # noqa: PTH116 - Making a `Path` for each of thousands of files is slow.
        except OSError:
            return read(Path(file))
        key = f"{file} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        self._in_use[key] = self._loaded.get(key) or read(Path(file))
        return self._in_use[key]

    def write(self) -> None:
        """Store the index, but only if enough files had to be read afresh to make that worthwhile."""
        if self._path and len(self._in_use.keys() - self._loaded.keys()) >= FILES_WORTH_INDEXING:
            with suppress(OSError):
                self._path.write_bytes(zlib.compress(json.dumps(self._in_use).encode()))
