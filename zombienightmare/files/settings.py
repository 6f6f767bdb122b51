"""What is remembered between runs."""

import os
from typing import Any

from attrs import define, field

from zombienightmare.core.errors import under_key
from zombienightmare.core.game import Game
from zombienightmare.files import folders
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.writing import write_toml
from zombienightmare.games import find_game

FORMAT = 1


@define
class Settings:
    options: dict[str, dict[str, Any]] = field(factory=dict)  # the setup options, by game
    fault: str = field(default="", init=False)  # why the file could not be read

    def options_for(self, game: Game[Any]) -> Any:
        return structure(self.options.get(game.name, {}), game.options_type)

    def remember(self, game: Game[Any], options: object) -> None:
        self.options[game.name] = unstructure(options)
        self.write()

    def write(self) -> None:
        """A file that could not be read is left for its owner to mend."""
        if not self.fault:
            write_toml(folders.settings_file(), {"kind": "settings", "format": FORMAT, **unstructure(self)})


def read_settings(document: Document) -> Settings:
    document.require("settings", FORMAT)
    with document.blamed():
        settings = structure(document.without(), Settings)
        for name in settings.options:
            with under_key(f"options.{name}"):
                settings.options_for(find_game(name))
    return settings


def load_settings() -> Settings:
    path = folders.settings_file()
    try:
        return read_settings(Document.read(path)) if os.path.exists(path) else Settings()  # noqa: PTH110 (never raises)
    except BadFile as error:
        settings = Settings()
        settings.fault = f"Using the default settings. {error}"
        return settings
