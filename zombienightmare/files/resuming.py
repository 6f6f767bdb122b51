"""Loading a save in order to play on from it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.files import folders
from zombienightmare.files.document import Document
from zombienightmare.files.names import is_toml
from zombienightmare.files.save_folder import Saved
from zombienightmare.files.saves import load_or_fall_back


def playable(path: Path) -> tuple[Match[Any], Path | None, str]:
    """Load a save, and return it with the autosave to go on in and any notice. A named save is left as it is."""
    match, notice = load_or_fall_back(path)
    is_undamaged_autosave = Saved(path, when=0).automatic and not notice
    return match, path if is_undamaged_autosave else None, notice


def own_autosave(document: Document) -> Path | None:
    """Return the autosave to go on in, if a document is one of those in this home's folder of saves."""
    path = folders.saves() / document.path.name
    is_autosave = document.kind == "save" and Saved(path, when=0).automatic and is_toml(path.name)
    with suppress(OSError):
        return path if is_autosave and path.samefile(document.path) else None
    return None
