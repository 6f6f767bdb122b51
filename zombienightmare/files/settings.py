"""Reading and writing the settings file, which keeps a player's preferences between runs."""

import os
from contextlib import suppress
from copy import deepcopy
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeAlias

from attrs import define, field

from zombienightmare.core.errors import under_key
from zombienightmare.core.match.names import stored_name
from zombienightmare.files import folders
from zombienightmare.files.bindings import Layout, bindings
from zombienightmare.files.claims import locked
from zombienightmare.files.conversion import structure, unstructure, with_plain_keys
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.writing import write_text
from zombienightmare.games import find_game

FORMAT = 1
NEW_FILE = f'kind = "settings"\nformat = {FORMAT}\n'
PREFERENCES = ("characters", "colours", "effects", "mouse", "pace", "layout")

ValuesByKeyPath: TypeAlias = dict[tuple[str, ...], Any]  # A key path is like ("keys", "undo").


class Characters(StrEnum):
    """The setting that chooses between Unicode and ASCII for drawing."""

    AUTO = "auto"
    UNICODE = "unicode"
    ASCII = "ascii"


class Colours(StrEnum):
    """The setting that chooses how many colours the terminal is sent."""

    AUTO = "auto"
    TRUE = "full"
    MANY = "256"
    FEW = "16"
    NONE = "none"


class Pace(StrEnum):
    """The setting that chooses how quickly the computer's moves are shown, from the slowest."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


@define
class Settings:
    """A player's preferences, key bindings and last setup options."""

    characters: Characters = Characters.AUTO
    colours: Colours = Colours.AUTO
    effects: bool = True
    mouse: bool = True
    pace: Pace = Pace.NORMAL
    layout: Layout = Layout.QWERTY
    # A game that is started from the title screen gives these names to its players, in order.
    names: list[str] = field(factory=list)
    keys: dict[str, list[str]] = field(factory=dict)  # These are the keys that the player has set, by action.
    options: dict[str, dict[str, Any]] = field(factory=dict)  # Each game lists its changed setup options.
    fault: str = field(default="", init=False)  # This says why the file could not be read.
    # These are the values as they were last read or written, or None if they never were.
    stored: ValuesByKeyPath | None = field(default=None, init=False, eq=False)

    def write(self) -> None:
        """Write the settings that have changed since the last read or write, and leave the rest of the file alone."""
        before, now = self.stored or _values(Settings()), _values(self)
        # A setting that has been removed gets the value None, which deletes it from the file.
        changes = {keys: now.get(keys) for keys in before | now if before.get(keys) != now.get(keys)}
        if changes:
            with locked(path := folders.settings_file()):
                _change_file(path, changes)
            self.stored = now


def _values(settings: Settings) -> ValuesByKeyPath:
    """Return a flat copy of the settings by key path, such as `{("pace",): "fast", ("keys", "undo"): ["z"]}`."""
    values: ValuesByKeyPath = {(name,): unstructure(getattr(settings, name)) for name in PREFERENCES}
    values |= {("names",): settings.names} if settings.names else {}
    values |= {("keys", action): keys for action, keys in settings.keys.items()}
    for game, options in settings.options.items():
        values |= {("options", game, name): value for name, value in options.items()}
    return deepcopy(values)


def _change_file(path: Path, changes: ValuesByKeyPath) -> None:
    """Write changes to the settings file, or raise `BadFile` if it is broken or they would break it."""
    from tomlkit.exceptions import TOMLKitError  # It is slow to import, and only writing needs it.

    from zombienightmare.files.editing import edited

    document = _read_file(path)
    expected = _values(read_settings(document)) | changes
    try:
        text = edited(document.text, changes)
    except TOMLKitError:
        text = document.text  # The check below then finds that the changes are missing.
    # Read the new text back, to be sure that it has these changes and no others.
    result = _values(read_settings(Document.parse(path, text)))
    if result != {keys: value for keys, value in expected.items() if value is not None}:
        raise BadFile(path, "its layout cannot be kept, so make this change in an editor")
    if text != document.text:
        with suppress(OSError):
            if b"\r" in path.read_bytes():
                text = text.replace("\n", "\r\n")  # Keep the file's Windows line endings.
        write_text(path, text, keep_previous=False)


def _read_file(path: Path) -> Document:
    """Return the settings file's document, or a new one if the file does not exist."""
    exists = os.path.exists(path)  # noqa: PTH110 (never raises)
    return Document.read(path) if exists else Document.parse(path, NEW_FILE)


def read_settings(document: Document) -> Settings:
    """Return the settings in a document, or raise `BadFile`."""
    document.require("settings", FORMAT)
    with document.locating_errors():
        settings = structure(document.without(), Settings)
        bindings(settings.layout, settings.keys)  # This only checks them.
        settings.names = [name for name in map(stored_name, settings.names) if name]
        for name in settings.options:
            with under_key(f"options.{name}"):
                structure(settings.options[name], find_game(name).options_type)  # This too is only a check.
                settings.options[name] = with_plain_keys(settings.options[name])
    settings.stored = _values(settings)
    return settings


def load_settings() -> Settings:
    """Return the player's settings. If the file is broken, return the defaults with the reason in `fault`."""
    try:
        return read_settings(_read_file(folders.settings_file()))
    except BadFile as error:
        settings = Settings()
        settings.fault = f"Using the default settings. {error}"
        return settings
