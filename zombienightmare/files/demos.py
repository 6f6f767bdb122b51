"""Finding the demos and lessons, which are scenes that ship with each game."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli
from attrs import frozen

from zombienightmare.core.game import Game
from zombienightmare.core.scenes.script import Scene
from zombienightmare.core.view.reference import Article, named
from zombienightmare.core.view.search import Index
from zombienightmare.core.words import unknown, words_in
from zombienightmare.files import folders
from zombienightmare.files.document import Document
from zombienightmare.files.names import is_path
from zombienightmare.files.scenes import read_scene
from zombienightmare.games import DEFAULT, all_games, find_game


@frozen
class Demo:
    """A scene that ships with a game, and shows some topics of its rules."""

    name: str
    title: str
    topics: list[str]
    path: Path
    captions: list[str]  # These are the texts of its `say` lines.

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
    """Read a file such as `07-panic.toml` as the demo `panic`, with the prefix before that name."""
    data = tomli.loads(path.read_text(encoding="utf-8"))
    captions = [row.removeprefix("say ") for row in data["script"].splitlines() if row.startswith("say ")]
    return Demo(prefix + path.stem.partition("-")[2], data["title"], data["topics"], path, captions)


def demo_of(game: Game[Any], topic: str) -> Demo | None:
    """Return a game's first demo that shows a topic, if it has one."""
    return next((demo for demo in demos(game) if topic in demo.topics), None)


class Moment(NamedTuple):
    """A point at which a demo can be opened: the demo, and the number of one of its captions."""

    demo: Demo
    part: int = 1  # The demo's captions are numbered from 1.


@cache
def moments(game_name: str) -> tuple[list[Moment], Index]:
    """Return a `Moment` for each caption of a game's demos, and a search index that has them in the same order."""
    game = find_game(game_name)
    all_moments = [Moment(demo, part) for demo in demos(game) for part in range(1, len(demo.captions) + 1)]
    texts = [
        (f"{demo.name} {demo.title}", " ".join(demo.topics), demo.captions[part - 1])
        for demo, part in all_moments
    ]
    return all_moments, Index(texts, game.reference.synonyms)


def moment_of(game: Game[Any], passage: Article, query: str = "") -> Moment | None:
    """Return the demo and caption that best show a rules passage found by `query`, or None if no demo covers it."""
    if (demo := demo_of(game, passage.name)) is None:
        return None
    if not query or named(game.reference, query):
        return Moment(demo)
    all_moments, index = moments(game.name)
    ranked = (all_moments[place] for place in index.rank(query, f"{passage.title} {passage.text}"))
    return next((moment for moment in ranked if passage.name in moment.demo.topics), Moment(demo))


def search_demos(game: Game[Any], query: str) -> list[Moment]:
    """Return the demos that match a query, best first, each at the caption that matches best.

    A demo's name or topic opens it at the start. If no demo matches well, the query is looked up in the rules, and
    the demos of the passages found there come first.
    """
    all_moments, index = moments(game.name)
    hits, game_demos = index.search(query), demos(game)
    # Spell the query as a demo's name is spelt, both as it was typed and with its typos corrected.
    query_as_names = {"-".join(words_in(text)) for text in (query, hits.query)}
    exact = [
        demo for demo in game_demos if query_as_names & {demo.name, demo.name.removeprefix(f"{game.name}-")}
    ]
    exact += [demo for demo in game_demos if query_as_names & set(demo.topics)]
    worst_first = [all_moments[place] for place in reversed(index.rank(hits.query, context=""))]
    best_part = {moment.demo.name: moment.part for moment in worst_first}  # The last, best caption wins.
    # A demo whose title has the words is about them from its start.
    best_part |= {demo.name: 1 for demo in game_demos if hits.query in demo.title.lower()}
    matching = (all_moments[place].demo for place in hits.places)
    found = [*map(Moment, exact), *(Moment(demo, best_part.get(demo.name, 1)) for demo in matching)]
    if not exact and (hits.is_doubtful or not found):
        passages = game.reference.ask(query, game.options_type()).passages
        from_rules = (moment_of(game, passage, query) for passage in passages)
        found = [*filter(None, from_rules), *found]
    best: dict[str, Moment] = {}  # Keep only the first moment that was found for each demo.
    for moment in found:
        best.setdefault(moment.demo.name, moment)
    return list(best.values())


def all_demos() -> list[Demo]:
    return [demo for game in all_games() for demo in demos(game)]


def find_demo(name: str) -> Scene:
    """Return the scene for a demo's name, or for the path of a scene file."""
    if is_path(name):
        return read_scene(Document.read(Path(name)))
    by_name = {demo.name: demo for demo in all_demos()}
    if demo := by_name.get(name.lower()):
        return demo.scene()
    raise unknown("demo", name, by_name)


def lessons(game: Game[Any]) -> list[Demo]:
    """Return the lessons of a game's tutorial, in the order of their file names."""
    return [
        _read_demo(path, prefix="") for path in sorted((folders.demos(game.name) / "lessons").glob("*.toml"))
    ]
