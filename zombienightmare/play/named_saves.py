"""Saving a copy of the game under a name that the player has typed."""

from pathlib import Path

from zombienightmare.files import save_folder
from zombienightmare.files.saves import write_save
from zombienightmare.play.room import Room


def place_for(name: str) -> tuple[Path, str | None]:
    """Return the path for a save's name, and a question to confirm if that would replace a save, or raise `Invalid`."""
    path, taken = save_folder.named(name), save_folder.existing(name)
    return (taken, f"That name is taken. Replace {taken.stem}?") if taken else (path, None)


def save(room: Room, path: Path) -> None:
    """Write the room's match to a file. Going through the autosave lets it know that a copy is on disk."""
    if room.autosave:
        room.autosave.save_copy(path)
    else:
        write_save(room.match, path)
