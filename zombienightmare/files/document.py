"""Reading a TOML file, and saying where in it something is wrong."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomli
from attrs import frozen

from zombienightmare.core.errors import GameError, Invalid, under_key
from zombienightmare.core.game import Game
from zombienightmare.core.words import printable, quoted
from zombienightmare.files.conversion import structure, with_plain_keys
from zombienightmare.games import DEFAULT, find_game

LARGEST_FILE = 16 * 2**20
MAX_NESTING = 24
LONGEST_KEY = 400
MAX_NUMBER_BITS = 4096
EMPTY = "the file is empty"
# `KEY_PART` matches one part of a dotted key with its dot. `DEEP_KEY` matches a key with far too many parts.
KEY_PART = r"""(?:[\w-]++|"[^"\n]{0,64}+"|'[^'\n]{0,64}+')[ \t]*+\.[ \t]*+"""
DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*+(?:{KEY_PART}){{{4 * MAX_NESTING}}}", re.MULTILINE)


class BadFile(GameError):
    """A file cannot be read, understood or written. The message names the file and the cause."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(printable(f"{path}: {cause}"))


class NewerFile(BadFile):
    """A file is from a newer version of the game.

    It is not damaged, so no older copy should stand in for it.
    """


@frozen
class Document:
    """A parsed TOML file, which keeps its path and text so that an error can name its line."""

    path: Path
    text: str
    data: dict[str, Any]

    @classmethod
    def read(cls, path: Path) -> "Document":
        """Read and parse a file, or raise `BadFile`."""
        document = cls.parse(path, _decode(path, _read_bytes(path)))
        if not document.text.strip() and document.kind != "settings":
            raise BadFile(path, EMPTY)
        return document

    @classmethod
    def parse(cls, path: Path, text: str) -> "Document":
        """Parse TOML text, or raise `BadFile`. The path names the file in messages, and is not read."""
        too_deep = BadFile(path, f"its lists or tables are nested deeper than the limit of {MAX_NESTING}")
        if DEEP_KEY.search(text):  # The parser takes quadratic time over very long dotted keys.
            raise too_deep
        try:
            data = tomli.loads(text)
            _check_size(data)
            return cls(path, text, with_plain_keys(data))
        except (ValueError, Invalid) as error:
            from zombienightmare.files.syntax import MAILED, PASTED_TURN, explain_syntax_error

            if MAILED.search(text):
                raise BadFile(path, PASTED_TURN) from None
            explanation = explain_syntax_error(text, str(error))
            raise BadFile(path, f"this is not valid TOML: {error}{explanation}") from None
        except RecursionError:  # The parser or `_check_size` found the nesting too deep.
            raise too_deep from None

    @property
    def kind(self) -> str:
        """Return what kind of file this is, such as "save" or "map".

        Files that the game writes have a `kind` key. For the others, the kind is inferred from their keys and
        name.
        """
        if "kind" in self.data:
            return str(self.data["kind"]).strip().lower()
        if "state" in self.data:
            return "save"
        if "results" in self.data:
            return "campaign"
        if self.data.keys() & {"ground", "tiles", "based_on"} and "script" not in self.data:
            return "map"
        is_settings = self.path.name.lower().startswith("settings") and "map" not in self.data
        return "settings" if is_settings else "scene"

    def game(self) -> Game[Any]:
        """Return the game that the file names, or the default game if it names none."""
        with self.locating_errors(), under_key("game"):
            return find_game(structure(self.data.get("game", DEFAULT), str))

    def require(self, kind: str, newest_format: int) -> None:
        """Raise `BadFile` unless the file is of this kind, and in a format that this version can read."""
        if self.kind != kind:
            raise BadFile(self.path, f"this is not a {kind} file; it reads as {quoted(self.kind)}")
        with self.locating_errors(), under_key("format"):
            version = structure(self.data.get("format", 1), int)
            if version < 1:
                raise Invalid("must be 1 or more")
        if version > newest_format:
            cause = f"format {quoted(version)} is from a newer version of the game; this reads up to {newest_format}"
            raise NewerFile(self.path, cause)

    def without(self, *keys: str) -> dict[str, Any]:
        """Return the data without these keys, and without `kind`, `format` and `game`, which any file may have."""
        left_out = (*keys, "kind", "format", "game")
        return {key: value for key, value in self.data.items() if key not in left_out}

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Turn an `Invalid` raised inside the block into a `BadFile` that names this file and the key's line."""
        try:
            yield
        except Invalid as error:
            line = self.line_of(error.key)
            place = ", ".join(filter(None, [f"line {line}" if line else "", error.key[:80]]))
            raise BadFile(self.path, f"{place}: {error}" if place else str(error)) from None

    def line_of(self, key: str) -> int | None:
        """Return the number of the line on which a dotted key is written, if it can be found.

        The parser keeps no positions, so the text is searched for each part of the key in turn.
        """
        position = None  # This is the offset in the text of the last part that was found.
        parts = [part for part in key[:LONGEST_KEY].split(".") if part]
        for part in parts[:MAX_NESTING]:
            word = "[-_]".join(map(re.escape, re.split("[-_]", part)))  # A hyphen matches an underscore.
            # A key begins a line or follows one of `{,.[`. It may be in quotes, and comes before one of `=.]`.
            written = re.compile(rf"""(?:^|[{{,.\[])[ \t]*["']?({word})["']?[ \t]*[=.\]]""", re.I | re.M)
            if found := written.search(self.text, position or 0):
                position = found.start(1)
        return None if position is None else self.text.count("\n", 0, position) + 1


def _check_size(value: object, depth: int = 0) -> None:
    """Raise `RecursionError` if data is nested too deeply, or `ValueError` if a number in it is too large."""
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(value, int) and value.bit_length() > MAX_NUMBER_BITS:
        raise ValueError(f"a number has more than the limit of {MAX_NUMBER_BITS} bits")
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _check_size(part, depth + 1)


def read_text(path: Path) -> str:
    """Return a file's text, or raise `BadFile` if it is unreadable, too large or empty."""
    text = _decode(path, _read_bytes(path))
    if not text.strip():
        raise BadFile(path, EMPTY)
    return text


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size or LARGEST_FILE  # A pipe reports a size of 0.
            content = file.read(min(size, LARGEST_FILE) + 1)  # One byte more shows if it is too large.
    except (OSError, ValueError) as error:
        raise BadFile(path, f"cannot be read: {cause_of(error)}") from None
    if len(content) > LARGEST_FILE:
        raise BadFile(path, f"it is larger than the limit of {LARGEST_FILE // 2**20} MiB")
    return content


def _decode(path: Path, content: bytes) -> str:
    """Decode a file's bytes as UTF-8, or as UTF-16 if they have its byte-order mark, with Unix line endings."""
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadFile(path, f"line {line}: this is not UTF-8 text; save the file as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def cause_of(error: Exception) -> str:
    """Return the system's reason for an error in lower case, for use inside a message."""
    return str(getattr(error, "strerror", None) or error).lower()
