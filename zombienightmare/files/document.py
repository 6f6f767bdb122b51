"""Reading a TOML file, and saying where in it something is wrong."""

import codecs
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen

from zombienightmare.core.errors import GameError, Invalid, under_key
from zombienightmare.core.game import Game
from zombienightmare.core.words import printable, quoted
from zombienightmare.files.conversion import structure, with_plain_keys
from zombienightmare.files.syntax import explanation
from zombienightmare.games import DEFAULT, find_game

LARGEST_FILE = 16 * 2**20
DEEPEST = 24
MOST_BITS = 4096  # in a number
EMPTY = "the file is empty"
KEY_PART = r"""(?:[\w-]++|"[^"\n]{0,64}+"|'[^'\n]{0,64}+')[ \t]*+\.[ \t]*+"""
DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*+(?:{KEY_PART}){{{4 * DEEPEST}}}", re.MULTILINE)


class BadFile(GameError):
    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(printable(f"{path}: {cause}"))


class NewerFile(BadFile):
    """Not damaged, so no older copy should stand in for it."""


@frozen
class Document:
    path: Path
    text: str
    data: dict[str, Any]

    @classmethod
    def read(cls, path: Path) -> "Document":
        document = cls.parse(path, _decode(path, _read_bytes(path)))
        if not document.text.strip() and document.kind != "settings":
            raise BadFile(path, EMPTY)
        return document

    @classmethod
    def parse(cls, path: Path, text: str) -> "Document":
        too_deep = BadFile(path, f"its lists or tables are nested deeper than the limit of {DEEPEST}")
        if DEEP_KEY.search(text):  # the parser takes quadratic time over these
            raise too_deep
        try:
            data = tomllib.loads(text)
            _check_size(data)
            return cls(path, text, with_plain_keys(data))
        except (ValueError, Invalid) as error:
            raise BadFile(path, f"this is not valid TOML: {error}{explanation(text, str(error))}") from None
        except RecursionError:
            raise too_deep from None

    @property
    def kind(self) -> str:
        """Files that the game writes say what they are; those that people write show it."""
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
        with self.locating_errors(), under_key("game"):
            return find_game(structure(self.data.get("game", DEFAULT), str))

    def require(self, kind: str, newest_format: int) -> None:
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
        """The data but for these keys, and those that any file may have."""
        return {
            key: value for key, value in self.data.items() if key not in (*keys, "kind", "format", "game")
        }

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Turn a complaint about a key into one about this file and the key's line."""
        try:
            yield
        except Invalid as error:
            line = self.line_of(error.key)
            place = ", ".join(filter(None, [f"line {line}" if line else "", error.key[:80]]))
            raise BadFile(self.path, f"{place}: {error}" if place else str(error)) from None

    def line_of(self, key: str) -> int | None:
        """Found by looking for each part of a dotted key in turn, as the parser keeps no positions."""
        position = None
        for part in list(filter(None, key[:400].split(".")))[:DEEPEST]:
            word = "[-_]".join(map(re.escape, re.split("[-_]", part)))
            written = re.compile(rf"""(?:^|[{{,.\[])[ \t]*["']?({word})["']?[ \t]*[=.\]]""", re.I | re.M)
            if found := written.search(self.text, position or 0):
                position = found.start(1)
        return None if position is None else self.text.count("\n", 0, position) + 1


def _check_size(value: object, depth: int = 0) -> None:
    if depth > DEEPEST:
        raise RecursionError
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        raise ValueError(f"a number has more than the limit of {MOST_BITS} bits")
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _check_size(part, depth + 1)


def read_text(path: Path) -> str:
    text = _decode(path, _read_bytes(path))
    if not text.strip():
        raise BadFile(path, EMPTY)
    return text


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(min(os.fstat(file.fileno()).st_size or LARGEST_FILE, LARGEST_FILE) + 1)
    except (OSError, ValueError) as error:
        raise BadFile(path, f"cannot be read: {cause_of(error)}") from None
    if len(content) > LARGEST_FILE:
        raise BadFile(path, f"it is larger than the limit of {LARGEST_FILE // 2**20} MiB")
    return content


def _decode(path: Path, content: bytes) -> str:
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadFile(path, f"line {line}: this is not UTF-8 text; save the file as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
