"""Writing files safely, so that a crash leaves either the whole old file or the whole new one."""

import glob
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from zombienightmare.files.document import BadFile, cause_of
from zombienightmare.files.names import companion

# On Windows, a virus scanner holds a new file open for a moment, and it cannot be replaced meanwhile.
RETRY_SECONDS = (0.01, 0.04, 0.15, 0.3, 0.5) if sys.platform == "win32" else ()
LONG_TEXT = 1024
PLAIN_BYTES = bytes([ord("\n"), *range(ord(" "), ord("~") + 1)]).replace(b"'", b"")

Result = TypeVar("Result")


def _is_long_and_plain(text: str) -> bool:
    """Return whether a text is long, and can be written as a TOML literal string with no escapes."""
    # The text is plain if deleting its plain bytes leaves nothing.
    return len(text) > LONG_TEXT and not text.encode().translate(None, delete=PLAIN_BYTES)


def toml_text(data: dict[str, Any]) -> str:
    """Return data as TOML text.

    Long plain strings bypass tomli-w, which goes through them a character at a time and would keep the player's
    keys waiting.
    """
    import tomli_w  # Importing it here keeps it from delaying the first frame.

    long_texts: dict[str, str] = {}

    def swap_out(value: Any) -> Any:
        """Return the data with each long plain string replaced by a random token, and kept in `long_texts`."""
        if isinstance(value, dict):
            return {key: swap_out(part) for key, part in value.items()}
        if isinstance(value, str) and _is_long_and_plain(value):
            long_texts[token := os.urandom(16).hex()] = value
            return token
        return value

    text = tomli_w.dumps(swap_out(data), multiline_strings=True)
    for token, long_text in long_texts.items():
        text = text.replace(f'"{token}"', f"'''\n{long_text}'''", 1)
    return text


def previous_copy(path: Path) -> Path:
    """Return the path at which the version of a file from before its last write is kept."""
    return companion(path, ".old")


def discard_drafts(path: Path) -> None:
    """Remove the temporary drafts of a file that a killed process left behind."""
    for target in map(_target, (path, previous_copy(path))):
        hidden_name = companion(target, "", hidden=True).name
        for draft in target.parent.glob(f"{glob.escape(hidden_name)}.*.draft"):
            with suppress(OSError):
                draft.unlink()


def write_toml(path: Path, data: dict[str, Any], *, keep_previous: bool = True) -> None:
    write_text(path, toml_text(data), keep_previous=keep_previous)


def write_text(path: Path, text: str, *, keep_previous: bool = True, new_mode: int | None = None) -> None:
    """Replace a file's contents atomically, or raise `BadFile`. Its permissions and any symbolic link to it are kept.

    `keep_previous` first copies the old file to its `previous_copy`. `new_mode` is the permissions for a new file.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        old_mode = _permissions(path)
        is_new_file = old_mode is None
        with _replacing(path, text.encode(errors="replace"), new_mode if is_new_file else old_mode):
            if keep_previous and not is_new_file:
                _copy(path, previous_copy(path))
    except OSError as error:
        raise BadFile(path, f"cannot be written: {cause_of(error)}") from None


def set_aside(path: Path) -> None:
    """Copy a damaged file to `NAME.damaged`, or to `NAME.damaged-2` and so on, before it is overwritten."""
    suffixes = (f".damaged-{number}" if number > 1 else ".damaged" for number in count(1))
    copies = (companion(path, suffix) for suffix in suffixes)
    try:
        _copy(path, next(copy for copy in copies if not os.path.lexists(copy)))
    except OSError as error:
        raise BadFile(path, f"cannot be set aside: {cause_of(error)}") from None


def _target(path: Path) -> Path:
    """Return the real file to which a path leads, after following any symbolic links."""
    return Path(os.path.realpath(path))


def _permissions(path: Path) -> int | None:
    """Return a file's permissions, or None if there is no such file yet."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):  # A link may lead to a device, which must never be replaced.
        raise OSError("it is not an ordinary file")
    return stat.S_IMODE(mode)


def _patiently(attempt: Callable[[], Result]) -> Result:
    """Return `attempt()`. On Windows, retry after a `PermissionError`, since another program may have the file open."""
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            return attempt()
        time.sleep(seconds)
    return attempt()


def _copy(source: Path, destination: Path) -> None:
    """Copy a file and its permissions, replacing the destination in one step."""
    _permissions(destination)  # This refuses anything but an ordinary file.
    with _replacing(destination, _patiently(source.read_bytes), _permissions(source)):
        pass  # There is nothing to do between writing the draft and putting it in place.


@contextmanager
def _replacing(path: Path, content: bytes, mode: int | None) -> Iterator[None]:
    """Write `content` to a temporary file, run the `with` block, and then rename that file to `path`.

    The file gets the permissions `mode`, or the system's default ones if that is None.
    """
    target = _target(path)
    draft = companion(target, f".{os.getpid()}.draft", hidden=True)
    try:
        if mode is not None:  # Set the mode now, or someone could open the draft while it is public.
            draft.touch(mode | stat.S_IWUSR)
        with draft.open("wb") as file:
            if mode is not None:
                with suppress(OSError):  # Some file systems have no permissions.
                    draft.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield
        _patiently(lambda: draft.replace(target))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    """Flush a folder to disk, so that a rename in it outlasts a power cut.

    Some systems cannot do this, and the file is whole either way.
    """
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
