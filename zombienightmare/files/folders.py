"""The paths of the folders and files in which the game keeps its data."""

import os
from pathlib import Path

APP = "zombienightmare"
HOME_VARIABLE = "ZOMBIENIGHTMARE_HOME"
PACKAGE = Path(__file__).resolve().parent.parent


def _home(*, for_settings: bool = False) -> Path:
    """Return the folder for the player's data or settings. `ZOMBIENIGHTMARE_HOME` overrides both."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home).expanduser()
    import platformdirs

    find = platformdirs.user_config_path if for_settings else platformdirs.user_data_path
    return find(APP, appauthor=False)


def settings_file() -> Path:
    return _home(for_settings=True) / "settings.toml"


def saves() -> Path:
    return _home() / "saves"


def campaigns() -> Path:
    return _home() / "campaigns"


def record() -> Path:
    """Return the folder in which each finished game has a folder of its own."""
    return _home() / "record"


def endings() -> Path:
    """Return the folder that has a file for each finished game, listing the ways in which that game has ended."""
    return _home() / "endings"


def last_played() -> Path:
    """Return the file that names the save of the game that was played last."""
    return _home() / "last-played"


def dailies() -> Path:
    """Return the folder that has an empty file for each daily siege that has been begun."""
    return _home() / "daily"


def outbox() -> Path:
    """Return the folder to which turns are written for sending by mail."""
    return _home() / "mail"


def crashes() -> Path:
    return _home() / "crashes"


def host_key() -> Path:
    return _home() / "host" / "ssh_host_ed25519_key"


def own_maps() -> Path:
    """Return the folder for the maps that the player has made."""
    return _home() / "maps"


def own_scenes() -> Path:
    """Return the folder for the scenes that the player has saved from a sandbox."""
    return _home() / "scenes"


def demos(game: str) -> Path:
    return PACKAGE / "games" / game.replace("-", "_") / "demos"


def shipped_maps() -> Path:
    """Return the folder of the maps that come with the game.

    It is inside the package once that is installed from a wheel, and beside it in a clone.
    """
    return PACKAGE / "maps" if (PACKAGE / "maps").is_dir() else PACKAGE.parent / "maps"
