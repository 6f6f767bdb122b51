"""Saving after every change, without holding up a key."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from zombienightmare.core.match import Match
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import snapshot
from zombienightmare.files.writing import write_toml

DELAY = 0.5  # seconds; changes within it share one write


class Autosave:
    def __init__(self, match: Match[Any], path: Path, report: Callable[[str], None]) -> None:
        self.match, self.path = match, path
        self.fault = ""  # of the latest write
        self._report = report
        self._due: asyncio.TimerHandle | None = None
        self._writer = ThreadPoolExecutor(1, "autosave")

    def touch(self) -> None:
        if self._due is None:
            self._due = asyncio.get_running_loop().call_later(DELAY, self._start_write)

    def close(self) -> None:
        """Returns once everything is on disk."""
        self._writer.shutdown()
        if self._due or self.fault:
            self._write(self._take_snapshot())

    def _take_snapshot(self) -> dict[str, Any]:
        if self._due:
            self._due.cancel()
        self._due = None
        return snapshot(self.match)

    def _start_write(self) -> None:
        known = self.fault
        written = asyncio.get_running_loop().run_in_executor(self._writer, self._write, self._take_snapshot())
        written.add_done_callback(
            lambda _: self._report(self.fault) if self.fault not in ("", known) else None
        )

    def _write(self, data: dict[str, Any]) -> None:
        try:
            write_toml(self.path, data)
            self.fault = ""
        except BadFile as error:
            self.fault = f"The autosave failed. {error}"
