"""Helpers that compare file names alike on every system, and keep them within the length that systems allow."""

import os
import re
import shlex
import sys
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path

MAX_BASE_NAME_BYTES = 225  # This many bytes leave room for any suffix of ours within the usual limit of 255.


def folded(name: str) -> str:
    """Return the name in a form that ignores letter case and how accents are encoded."""
    as_written_in_a_file = name.encode(errors="replace").decode()  # What UTF-8 cannot hold becomes "?".
    # Unicode's rule for comparing without case is to normalise both before and after folding.
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", as_written_in_a_file).casefold())


def is_toml(name: str) -> bool:
    """Return whether a name is a TOML file's, and not the `._` companion that macOS adds to a copy of one."""
    lower = name.lower()
    return lower.endswith(".toml") and lower != ".toml" and not name.startswith("._")


def has_folder(name: str) -> bool:
    return "/" in name or os.sep in name


def is_path(name: str) -> bool:
    """Return whether a player means a file's path, and not the name of a save, a map or a scene."""
    return name.lower().endswith(".toml") or has_folder(name)


def is_device(name: str) -> bool:
    """Return whether Windows reserves this name for a device, as it does `con`. On other systems it is never so."""
    return sys.platform == "win32" and bool(re.fullmatch("con|prn|aux|nul|(com|lpt)[0-9¹²³]", name.lower()))


def for_shell(path: Path | str) -> str:
    """Return a path as one word of a command, for the player to paste into this system's shell."""
    if sys.platform == "win32":  # Double quotes are the only ones that cmd.exe and PowerShell both know.
        return str(path) if re.fullmatch(r"[\w:\\./-]+", str(path)) else f'"{path}"'
    return shlex.quote(str(path))


def toml_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if is_toml(path.name))
    return []


def files_called(name: str, folder: Path) -> list[Path]:
    """Return the folder's TOML files that have this name in any spelling, with an exact match first."""
    found = [path for path in toml_files(folder) if folded(path.stem) == folded(name)]
    return sorted(found, key=lambda path: path.stem != name)


def companion(path: Path, suffix: str, *, hidden: bool = False) -> Path:
    """Return the path of a helper file beside `path`, such as `a.toml.old`. `hidden` puts a dot before its name."""
    name_bytes = os.fsencode(path.name)
    name = path.name
    if len(name_bytes) > MAX_BASE_NAME_BYTES:  # Cut it short, leaving nine bytes for a hyphen and a checksum.
        beginning = name_bytes[: MAX_BASE_NAME_BYTES - 9].decode(errors="ignore")
        name = f"{beginning}-{zlib.crc32(name_bytes):08x}"
    return path.parent / f"{'.' if hidden else ''}{name}{suffix}"
