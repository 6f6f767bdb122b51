"""Opening the previous copy of a save or campaign that is damaged."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from zombienightmare.files.document import BadFile, Document, NewerFile
from zombienightmare.files.writing import previous_copy

T = TypeVar("T")

# The game keeps a previous copy of these kinds. Beside any other, a `.old` file is the user's own.
BACKED_UP_KINDS = ("save", "campaign")


def read_or_fall_back(path: Path, read: Callable[[Document], T]) -> tuple[T, str]:
    """Parse a file with `read`. Return the result and "", or if it is damaged, its previous copy's and a notice.

    Neither file is changed. After a notice, save to another path or call `writing.set_aside` before overwriting.
    """
    try:
        return read(Document.read(path)), ""
    except NewerFile:  # A newer version of the program wrote the file, so it is not damaged.
        raise
    except BadFile as damage:
        with suppress(BadFile):
            previous = Document.read(previous_copy(path)) if os.path.lexists(path) else None
            if previous and previous.kind in BACKED_UP_KINDS:
                notice = f"The {previous.kind} was damaged, so this is the one before it. {damage}"
                return read(previous), notice
        raise
