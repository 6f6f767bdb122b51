"""Loading a save in order to play on from it."""

from pathlib import Path
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.files.save_folder import Saved
from zombienightmare.files.saves import load_or_fall_back


def playable(path: Path) -> tuple[Match[Any], Path | None, str]:
    """Load a save, and return it with the autosave to go on in and any notice. A named save is left as it is."""
    match, notice = load_or_fall_back(path)
    return match, path if Saved(path, 0).automatic and not notice else None, notice
