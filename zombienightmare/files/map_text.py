"""Writing a map as a file that is pleasant to read and to edit."""

from typing import Any

import tomlkit

from zombienightmare.files.conversion import unstructure
from zombienightmare.files.maps import FORMAT, Map

INLINE_TABLES = ("options", "truck")


def map_text(chosen: Map, comment: str) -> str:
    """Return a map file's text, with a comment at its head."""
    position = unstructure(chosen.position)
    terrain = position.pop("map")
    document = tomlkit.document().add(tomlkit.comment(comment))
    document.update(kind="map", format=FORMAT, game=chosen.game.name, title=chosen.title, about=chosen.about)
    for key, value in (terrain | position).items():
        if isinstance(value, str):
            document[key] = tomlkit.string(value, multiline=True)
        elif key in INLINE_TABLES or not isinstance(value, dict):
            document[key] = _inline(value)
        else:  # This becomes a `[key]` section, with one line for each of its entries.
            document[key] = {name: _inline(part) for name, part in value.items()}
    return tomlkit.dumps(document)


def _inline(value: Any) -> Any:
    """Return a dict as a TOML table that is written on one line, as in `{a = 1}`, and any other value unchanged."""
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table
