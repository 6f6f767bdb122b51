"""What is remembered between runs."""

import os
from enum import StrEnum
from typing import Any

from attrs import define, field

from zombienightmare.core.errors import under_key
from zombienightmare.files import folders
from zombienightmare.files.bindings import Layout, bindings
from zombienightmare.files.conversion import structure, unstructure, with_plain_keys
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.writing import write_toml
from zombienightmare.games import find_game

FORMAT = 1


class Characters(StrEnum):
    AUTO = "auto"
    UNICODE = "unicode"
    ASCII = "ascii"


class Colours(StrEnum):
    AUTO = "auto"
    TRUE = "full"
    MANY = "256"
    FEW = "16"
    NONE = "none"


@define
class Settings:
    characters: Characters = Characters.AUTO
    colours: Colours = Colours.AUTO
    effects: bool = True
    layout: Layout = Layout.QWERTY
    keys: dict[str, list[str]] = field(factory=dict)
    options: dict[str, dict[str, Any]] = field(factory=dict)  # setup options that were changed, by game
    fault: str = field(default="", init=False)  # why the file could not be read

    def write(self) -> None:
        """A file that could not be read is left for its owner to mend."""
        if not self.fault:
            write_toml(
                folders.settings_file(),
                {"kind": "settings", "format": FORMAT, **unstructure(self)},
                keep_previous=False,
            )


def read_settings(document: Document) -> Settings:
    document.require("settings", FORMAT)
    with document.blamed():
        settings = structure(document.without(), Settings)
        bindings(settings.layout, settings.keys)
        for name in settings.options:
            with under_key(f"options.{name}"):
                structure(settings.options[name], find_game(name).options_type)
                settings.options[name] = with_plain_keys(settings.options[name])
    return settings


def load_settings() -> Settings:
    path = folders.settings_file()
    try:
        return read_settings(Document.read(path)) if os.path.exists(path) else Settings()  # noqa: PTH110 (never raises)
    except BadFile as error:
        settings = Settings()
        settings.fault = f"Using the default settings. {error}"
        return settings
