"""Finding and reading map files, which hold terrain and the pieces that start on it."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.game import Game
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.words import quoted, unknown
from zombienightmare.files import folders
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.names import is_path

FORMAT = 2  # Since format 2, a map may list what searching can find on it.
RANDOM = "random"


class Map(NamedTuple):
    """The contents of a map file: its game, its description and the position in which a game starts."""

    game: Game[Any]
    title: str
    about: str
    position: Any

    def with_options(self, chosen: Mapping[str, object]) -> Any:
        """Return the map's position, with a player's chosen options in place of the map's own."""
        if not chosen:
            return self.position
        options = structure(unstructure(self.position.options) | dict(chosen), self.game.options_type)
        return evolve(self.position, options=options)


def known_maps() -> dict[str, Path]:
    """Return the path of every map, by name. A player's own map hides a shipped one of the same name."""
    places = (folders.shipped_maps(), folders.own_maps())
    return {path.stem.lower(): path for folder in places for path in sorted(folder.glob("*.toml"))}


def generated_maps(game: Game[Any]) -> dict[str, str]:
    """Map each generated map's name, such as `random-small`, to its size. Omit a name that a map file has."""
    sizes, files = game.generated_sizes, known_maps()
    # The first size is the default, and its map is called plain `random`.
    names = {RANDOM if size == sizes[0] else f"{RANDOM}-{size}": size for size in sizes}
    return {name: size for name, size in names.items() if name not in files}


def maps_for(game: Game[Any]) -> list[str]:
    """Return the names of a game's maps, with its default map first.

    A file that cannot be read is listed for every game, so that the setup screen can say what is wrong with it.
    """

    def may_be_for_game(path: Path) -> bool:
        try:
            return Document.read(path).game() is game
        except BadFile:
            return True

    names = [name for name, path in known_maps().items() if may_be_for_game(path)]
    if game.default_map in names:
        names.remove(game.default_map)
        names.insert(0, game.default_map)
    return [*names, *generated_maps(game)]


def find_map(name: str, beside: Path = Path(), other_names: Iterable[str] = ()) -> Path:
    """Return the path of a map, given either its name or its path relative to the folder `beside`.

    An error may also suggest one of the `other_names`.
    """
    if is_path(name):
        return beside / name
    maps = known_maps()
    if name.strip().lower() not in maps:
        raise unknown("map", name, [*maps, *other_names])
    return maps[name.strip().lower()]


def terrain_of(document: Document) -> dict[str, Any]:
    """Return a map's terrain keys. A map that is based on another takes from it any that it lacks.

    The names of places are the exception: they are inherited only by a map that has no terrain keys at all.
    """
    own = {key: document.data[key] for key in document.game().terrain_keys if key in document.data}
    if "based_on" not in document.data:
        return own
    with document.locating_errors(), under_key("based_on"):
        base = map_beside(document, structure(document.data["based_on"], str))
        if "based_on" in base.data:
            raise Invalid("that map is itself based on another; name one that is not")
    inherited = terrain_of(base)
    if own:  # The map has some terrain of its own, which the base map's places might not fit.
        inherited.pop("places", None)
    return inherited | own


def map_beside(document: Document, name: str) -> Document:
    """Read the map file that a scene or another map refers to, by name or by a path relative to that document.

    Raise `Invalid` if that map cannot be read, or is for another game.
    """
    try:
        path = find_map(name, beside=document.path.parent)
        if path.suffix.lower() != ".toml" or not os.path.isfile(path):  # noqa: PTH113 (never raises)
            raise Invalid(f"there is no map file {quoted(name)} beside this {document.kind}")
        source = Document.read(path)
        source.require("map", FORMAT)
        if source.game() is not document.game():
            raise Invalid(f"that map is for {source.game().name}, not {document.game().name}")
    except BadFile as error:
        raise Invalid(str(error)) from None
    return source


def read_map(document: Document, *, is_known_good: bool = False) -> Map:
    """Return the map in a document, or raise `BadFile`. Unless it `is_known_good`, check that it is playable."""
    document.require("map", FORMAT)
    game = document.game()
    with document.locating_errors():
        with under_key("title"):
            title = structure(document.data.get("title", document.path.stem), str)
        with under_key("about"):
            about = structure(document.data.get("about", ""), str)
        if "map" in document.data:
            raise Invalid("a map file has its plans at the top, and no `map` key", "map")
        pieces = document.without("title", "about", "based_on", *game.terrain_keys)
        try:
            position = structure({**pieces, "map": terrain_of(document)}, game.position_type)
            if not is_known_good:
                game.check_map(game.begin(position, Dice(0), fresh=True).state)
        except Invalid as error:
            # A position has its terrain under `map`, but this file has it at the top, so correct the key.
            raise Invalid(str(error), error.key.removeprefix("map").lstrip(".")) from None
    return Map(game, title, about, position)


def generate_map(game: Game[Any], seed: int, size: str) -> Map:
    if game.generated_sizes and size not in game.generated_sizes:
        raise unknown("size", size, game.generated_sizes)
    return Map(game, *game.generate_map(seed, size))


def choose_map(game: Game[Any], name: str | None = None, seed: int = 0) -> Map:
    """Return a game's map by its name or path, or else its default map. The seed matters only to a generated one."""
    name = name or game.default_map
    size_by_generated_name = generated_maps(game)
    if size := size_by_generated_name.get(name.strip().lower()):
        return generate_map(game, seed, size)
    if name.strip().lower() == RANDOM and RANDOM not in known_maps():
        raise Invalid(f"{game.name} has no generated maps")
    path = find_map(name, other_names=size_by_generated_name)
    # The tests check the shipped maps, so the check is skipped for them, and the game starts sooner.
    chosen = read_map(Document.read(path), is_known_good=path.parent == folders.shipped_maps())
    if chosen.game is not game:
        raise Invalid(f"that map is for {chosen.game.name}, not {game.name}")
    return chosen
