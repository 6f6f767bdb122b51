"""Saving a copy of the game under a name that the player has typed."""

from pathlib import Path

from zombienightmare.files import save_folder
from zombienightmare.files.saves import write_save
from zombienightmare.play.room import Room


def place_for(name: str) -> tuple[Path, str | None]:
    """Return the file for a name and, if a save has it already, the question to ask. A bad name raises `Invalid`."""
    path, taken = save_folder.named(name), save_folder.existing(name)
    return (taken, f"That name is taken. Replace {taken.stem}?") if taken else (path, None)


def save(room: Room, path: Path) -> None:
    if room.autosave:
        room.autosave.save_copy(path)
    else:
        write_save(room.match, path)
