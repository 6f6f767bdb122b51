"""Reading scene files, which hold a position, dice fixed in advance, and a script."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import field, fields, frozen

from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.game import Game, check_dice
from zombienightmare.core.match.setup import Setup
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.scenes.script import Cue, Scene, read_cue
from zombienightmare.core.words import unknown
from zombienightmare.files import folders, maps
from zombienightmare.files.conversion import in_lower_case, structure
from zombienightmare.files.document import BadFile, Document

FORMAT = 2  # Since format 2, a scene may list what searching can find in it.
MAX_SCRIPT_LINES = 20_000


def own_scene(name: str) -> Path | None:
    """Return the path of the scene that the player has saved under a name, in any letter case."""
    paths = sorted(folders.own_scenes().glob("*.toml"))
    named = [path for path in paths if path.stem.lower() == name.lower()]
    return min(named, key=lambda path: path.stem != name, default=None)  # An exact match wins.


@frozen
class _Header:
    """The keys of a scene that are the same in every game."""

    title: str = ""
    topics: list[str] = field(factory=list)
    seed: int = 1
    dice: dict[str, list[Face]] = field(factory=dict)  # These are the rolls fixed in advance for each die.
    script: str = ""


def read_scene(document: Document) -> Scene:
    """Return the scene in a document, or raise `BadFile` if it could not start."""
    document.require("scene", FORMAT)
    game = document.game()
    header_keys = [key.name for key in fields(_Header)]
    known = [*header_keys, *(key.name for key in fields(game.position_type))]
    with document.locating_errors():
        if stray := next((key for key in document.without() if key not in known), None):
            raise Invalid(str(unknown("key", stray, [*known, "game"])), stray)
        header = structure({key: document.data[key] for key in header_keys if key in document.data}, _Header)
        check_dice(game, header.dice)
        data = document.without(*header_keys)
        data |= in_lower_case(document.without(*header_keys, "map"))  # A map's path must keep its case.
        position = structure(_with_terrain(document, data), game.position_type)
        setup = Setup(position, header.seed, fresh=False, fixed_dice=header.dice)
        script = list(_cues(document, game, header.script))
        scene = Scene(game, header.title or document.path.stem, setup, script, header.topics)
        scene.start()  # This only checks that it can start.
    return scene


def _with_terrain(document: Document, position: dict[str, Any]) -> dict[str, Any]:
    """Return a scene's position with the name of a map, if it gives one, replaced by that map's terrain."""
    if not isinstance(name := position.get("map"), str):
        return position
    with under_key("map"):
        source = maps.map_beside(document, name)
    return position | {"map": maps.terrain_of(source)}


def _cues(document: Document, game: Game[Any], script: str) -> Iterator[tuple[int, Cue]]:
    """Yield each cue of a scene's script, with the number of its line in the file."""
    if script.count("\n") > MAX_SCRIPT_LINES:
        raise Invalid(f"it is longer than the limit of {MAX_SCRIPT_LINES:,} lines", "script")
    file_lines = document.text.split("\n")
    first_line_number = document.line_of("script") or 1
    opening = file_lines[first_line_number - 1].rstrip()
    ends_with_opening_quotes = opening.endswith(('"""', "'''")) and opening.count(opening[-3:]) == 1
    if ends_with_opening_quotes:
        first_line_number += 1  # TOML drops the line break that follows the opening quotes.
    # Without triple quotes, the whole script is on one line of the file, with its line breaks escaped.
    on_one_line = '"""' not in opening and "'''" not in opening
    for offset, text in enumerate(script.split("\n")):
        number = first_line_number if on_one_line else first_line_number + offset
        if text.strip() and not text.lstrip().startswith("#"):
            try:
                yield number, read_cue(game, text)
            except Invalid as error:
                raise BadFile(document.path, f"line {number}, {error}") from None
