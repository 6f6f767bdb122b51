"""Finding the demos and lessons, which are scenes that ship with each game."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from attrs import frozen

from zombienightmare.core.game import Game
from zombienightmare.core.scenes.script import Scene
from zombienightmare.core.words import unknown
from zombienightmare.files import folders
from zombienightmare.files.document import Document
from zombienightmare.files.scenes import read_scene
from zombienightmare.games import DEFAULT, all_games


@frozen
class Demo:
    """A scene that ships with a game, and shows some topics of its rules."""

    name: str
    title: str
    topics: list[str]
    path: Path

    def scene(self) -> Scene:
        return read_scene(Document.read(self.path))


def demos(game: Game[Any]) -> list[Demo]:
    """Return a game's demos in order.

    A file name such as `07-panic.toml` gives a demo's place and its name. In every game but the default one,
    the game's name is put before the demo's.
    """
    prefix = "" if game.name == DEFAULT else f"{game.name}-"
    return [_read_demo(path, prefix) for path in sorted(folders.demos(game.name).glob("[0-9]*.toml"))]


@cache
def _read_demo(path: Path, prefix: str) -> Demo:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    return Demo(prefix + path.stem.partition("-")[2], data["title"], data["topics"], path)


def demo_of(game: Game[Any], topic: str) -> Demo | None:
    """Return a game's first demo that shows a topic, if it has one."""
    return next((demo for demo in demos(game) if topic in demo.topics), None)


def all_demos() -> list[Demo]:
    return [demo for game in all_games() for demo in demos(game)]


def find_demo(name: str) -> Scene:
    """Return the scene for a demo's name, for a topic that a demo shows, or for the path of a scene file."""
    if name.lower().endswith(".toml") or "/" in name:
        return read_scene(Document.read(Path(name)))
    by_name = {demo.name: demo for demo in all_demos()}
    by_topic = (demo for demo in by_name.values() if name.lower() in demo.topics)
    if demo := by_name.get(name.lower()) or next(by_topic, None):
        return demo.scene()
    raise unknown("demo", name, by_name)


def lessons(game: Game[Any]) -> list[Demo]:
    """Return the lessons of a game's tutorial, in the order of their file names."""
    return [_read_demo(path, "") for path in sorted((folders.demos(game.name) / "lessons").glob("*.toml"))]
