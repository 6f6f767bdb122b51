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
    """Read a file, or its previous copy if it is damaged, and return the result with any notice to show.

    Neither file is changed. After a notice, write elsewhere or call `writing.set_aside` first.
    """
    try:
        return read(Document.read(path)), ""
    except NewerFile:
        raise
    except BadFile as damage:
        with suppress(BadFile):
            previous = Document.read(previous_copy(path)) if os.path.lexists(path) else None
            if previous and previous.kind in BACKED_UP_KINDS:
                notice = f"The {previous.kind} was damaged, so this is the one before it. {damage}"
                return read(previous), notice
        raise
