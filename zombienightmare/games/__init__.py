"""The games, one to a folder. Each is imported only when it is asked for."""

from importlib import import_module
from typing import Any

from zombienightmare.core.game import Game, GameInfo
from zombienightmare.core.words import unknown

NAMES = ("fillibree", "dead-things", "safe-house", "fuel-run", "twilight")
DEFAULT = NAMES[0]


def _package(name: str) -> str:
    return f"{__name__}.{name.replace('-', '_')}"


def game_infos() -> dict[str, GameInfo]:
    return {name: import_module(_package(name)).INFO for name in NAMES}


def find_game(name: str = DEFAULT) -> Game[Any]:
    name = name.strip().lower()
    if name not in NAMES:
        raise unknown("game", name, NAMES)
    game: Game[Any] = import_module(f"{_package(name)}.game").GAME
    return game


def all_games() -> list[Game[Any]]:
    return list(map(find_game, NAMES))
