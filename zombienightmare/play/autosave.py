"""Saving after every change without holding up a key, and knowing whether the game is on disk."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.files import save_folder
from zombienightmare.files.claims import Claim
from zombienightmare.files.document import BadFile, cause_of
from zombienightmare.files.saves import snapshot, write_save
from zombienightmare.files.writing import discard_drafts, write_toml

DELAY_SECONDS = 0.5  # Changes that come within this time share one write.
RECOVERED = "The autosave works again."


class Autosave:
    """Keeps one match on disk, writing it in a thread shortly after each change."""

    def __init__(
        self, match: Match[Any], path: Path | None, report: Callable[[str], None], *, hosted: bool = False
    ) -> None:
        """Save to `path` if no other running game is using it, and else to a new file.

        `report` is told when writes in the background begin to fail, and when they work again.
        """
        self.match = match
        if path and (claim := Claim(path)).take():  # A claim is a lock on the file.
            discard_drafts(path)
        else:
            path = save_folder.new_autosave(match, hosted=hosted)
            claim = Claim(path)  # `_write` takes this lock later.
        self.path, self._claim = path, claim
        self.fault = ""  # This says why the latest write failed, and is empty if it did not.
        self.copy: Path | None = None  # The game was saved to this other file after its last change.
        self._report = report
        self._writing: Future[None] | None = None  # This is the latest write in the background.
        self._write_timer: asyncio.TimerHandle | None = None  # This is set while a change awaits its write.
        self._writer = ThreadPoolExecutor(1, "autosave")

    @property
    def warning(self) -> str:
        """The text to keep on screen while a write has failed and no other file holds the game."""
        return "" if self.copy else self.fault

    @property
    def saved_path(self) -> Path | None:
        """The file to resume from: the autosave or, if that has failed, any copy that was saved since."""
        return self.copy if self.fault else self.path

    def touch(self) -> None:
        """Note that the match has changed, and schedule a write after a short delay."""
        self.copy = None
        if self._write_timer is None:
            self._write_timer = asyncio.get_running_loop().call_later(DELAY_SECONDS, self._start_write)

    def flush(self) -> bool:
        """Write any change that is waiting or has failed, and return whether the game is on disk."""
        if self._writing:
            self._writing.result()  # This waits for the background write to end.
        if self._write_timer or self.fault:
            self._write(self._take_snapshot())
        return not self.warning

    def save_copy(self, path: Path) -> None:
        """Write the game to another file as well, or raise `BadFile`."""
        write_save(self.match, path)
        self.copy = path

    def save_elsewhere(self, place: str) -> None:
        """Save a copy at the path that the player typed, which is a new file or a folder, or raise `BadFile`."""
        try:
            path = Path(place.strip()).expanduser().absolute()
            if path.is_dir() or place.strip().endswith("/"):
                path /= self.path.name.removeprefix(save_folder.AUTOSAVE)
            elif path.suffix.lower() != ".toml":
                path = path.with_name(f"{path.name}.toml")
            if path.exists():
                raise BadFile(path, "this file exists already; choose another name")
        except OSError as error:
            raise BadFile(place, f"cannot be written: {cause_of(error)}") from None
        except RuntimeError:  # `expanduser` raises this for an unknown `~user`.
            raise BadFile(place, "there is no such home folder") from None
        self.save_copy(path)

    def rescue(self) -> list[str]:
        """Write a game that could not be saved to a temporary folder, and return what to tell the player."""
        from tempfile import mkdtemp

        try:
            self.save_copy(Path(mkdtemp(prefix="zombienightmare-")) / "rescued.toml")
        except (OSError, BadFile):
            return [self.fault, "No temporary folder could take the game either."]
        return [self.fault, "The game is saved in a temporary folder instead. Move it somewhere safe."]

    def close(self) -> None:
        """Try once more to write everything, and let go of the file. `warning` then says if that failed."""
        self.flush()
        self._writer.shutdown()
        self._claim.release()

    def _take_snapshot(self) -> dict[str, Any]:
        """Cancel any scheduled write, and return the match as data that another thread can write."""
        if self._write_timer:
            self._write_timer.cancel()
        self._write_timer = None
        return snapshot(self.match)

    def _start_write(self) -> None:
        """Write the match in the background thread, and report afterwards if `fault` has changed."""
        fault_before = self.fault

        def report_any_change(_: object) -> None:
            if self.fault != fault_before:
                self._report(self.fault or RECOVERED)

        self._writing = self._writer.submit(self._write, self._take_snapshot())
        asyncio.wrap_future(self._writing).add_done_callback(report_any_change)

    def _write(self, data: dict[str, Any]) -> None:
        """Write a snapshot to the autosave's file. Set `fault` if that fails, and clear it if not."""
        # A new file is locked only now, so that the game starts sooner. Nobody can open it before it exists.
        self._claim.take()
        try:
            write_toml(self.path, data)
            save_folder.note_played(self.path)
            self.fault = ""
        except BadFile as error:
            self.fault = f"The autosave failed, so the game is not saved. {error}"
