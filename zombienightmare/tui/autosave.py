"""Saving after every change, without holding up a key."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from zombienightmare.core.match import Match
from zombienightmare.files import shelf
from zombienightmare.files.claims import Claim
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import snapshot
from zombienightmare.files.writing import discard_drafts, write_toml

DELAY = 0.5  # seconds; changes within it share one write


class Autosave:
    def __init__(
        self, match: Match[Any], path: Path | None, report: Callable[[str], None], *, hosted: bool = False
    ) -> None:
        """Goes on in `path` if no other running game is using it, and else in a file of its own."""
        self.match = match
        if path and (claim := Claim(path)).take():
            discard_drafts(path)
        else:
            path = shelf.new_autosave(match, hosted=hosted)
            (claim := Claim(path)).take()
        self.path, self._claim = path, claim
        self.fault = ""  # of the latest write
        self._report = report
        self._as_opened = match.copy()
        self._due: asyncio.TimerHandle | None = None
        self._writer = ThreadPoolExecutor(1, "autosave")

    def touch(self) -> None:
        if self._due is None:
            self._due = asyncio.get_running_loop().call_later(DELAY, self._start_write)

    def mend(self) -> Match[Any]:
        """A crash in the rules leaves a command half done, so play the whole ones again."""
        from zombienightmare.core.replay import play_line

        if self.match.interrupted:
            mended = self._as_opened.copy()
            for line in self.match.log.lines[len(mended.log) :]:
                play_line(mended, line)
            mended.orders, self.match = self.match.orders, mended
        self.touch()
        return self.match

    def close(self) -> None:
        """Returns once everything is on disk."""
        self._writer.shutdown()
        if self._due or self.fault:
            self._write(self._take_snapshot())
        self._claim.release()

    def _take_snapshot(self) -> dict[str, Any]:
        if self._due:
            self._due.cancel()
        self._due = None
        return snapshot(self.match)

    def _start_write(self) -> None:
        known = self.fault

        def tell(_: object) -> None:
            if self.fault not in ("", known):
                self._report(self.fault)

        asyncio.get_running_loop().run_in_executor(
            self._writer, self._write, self._take_snapshot()
        ).add_done_callback(tell)

    def _write(self, data: dict[str, Any]) -> None:
        try:
            write_toml(self.path, data)
            self.fault = ""
        except BadFile as error:
            self.fault = f"The autosave failed; the last good one is kept. {error}"
