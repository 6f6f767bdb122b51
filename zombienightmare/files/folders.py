"""Where things are kept."""

import os
from pathlib import Path

APP = "zombienightmare"
HOME_VARIABLE = "ZOMBIENIGHTMARE_HOME"
PACKAGE = Path(__file__).resolve().parent.parent


def _home(*, for_settings: bool = False) -> Path:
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


def outbox() -> Path:
    return _home() / "mail"


def crashes() -> Path:
    return _home() / "crashes"


def host_key() -> Path:
    return _home() / "host" / "ssh_host_ed25519_key"


def own_maps() -> Path:
    return _home() / "maps"


def demos(game: str) -> Path:
    return PACKAGE / "games" / game.replace("-", "_") / "demos"


def shipped_maps() -> Path:
    """Inside the package once it is installed from a wheel, and beside it in a clone."""
    return PACKAGE / "maps" if (PACKAGE / "maps").is_dir() else PACKAGE.parent / "maps"
