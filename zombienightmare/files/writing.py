"""Writing a TOML file so that it is always either the old one or the new one, whole."""

import glob
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from zombienightmare.files.document import BadFile, cause_of

LONG_TEXT = 4096
PLAIN_BYTES = bytes([ord("\n"), *range(ord(" "), ord("~") + 1)]).replace(b"'", b"")


def _is_long_and_plain(text: str) -> bool:
    return len(text) > LONG_TEXT and not text.encode().translate(None, PLAIN_BYTES)


def _dumps(data: dict[str, Any]) -> str:
    """tomli-w goes through text a character at a time, which for a long log would keep keys waiting."""
    import tomli_w  # not needed before the first frame

    long_texts: dict[str, str] = {}

    def set_aside(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: set_aside(part) for key, part in value.items()}
        if isinstance(value, str) and _is_long_and_plain(value):
            long_texts[token := os.urandom(16).hex()] = value
            return token
        return value

    text = tomli_w.dumps(set_aside(data), multiline_strings=True)
    for token, long_text in long_texts.items():
        text = text.replace(f'"{token}"', f"'''\n{long_text}'''", 1)
    return text


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.old")


def discard_drafts(path: Path) -> None:
    """Those left by a process that was killed."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.draft"):
        with suppress(OSError):
            draft.unlink()


def write_toml(path: Path, data: dict[str, Any], *, keep_previous: bool = True) -> None:
    content = _dumps(data).encode(errors="replace")
    draft, spare = (path.with_name(f".{path.name}.{os.getpid()}{which}.draft") for which in ("", "-old"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _write_synced(draft, content)
        if keep_previous and path.exists():
            _write_synced(spare, path.read_bytes())
            spare.replace(previous_copy(path))
        draft.replace(path)
        _sync_folder(path.parent)
    except OSError as error:
        for leftover in (draft, spare):
            with suppress(OSError):
                leftover.unlink()
        raise BadFile(path, f"cannot be written: {cause_of(error)}") from None


def _write_synced(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut. Some systems cannot, and the file is whole either way."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
