"""The help page, built from the keymap and from what the game says of itself."""

from collections.abc import Sequence
from typing import Any

from zombienightmare.core.game import Game
from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.tui.keys import KEY_ACTIONS, PURPOSES, Keymap
from zombienightmare.tui.text import fit, wrap_all
from zombienightmare.tui.widgets.panels import rule

COMPASS = (("north-west", "north", "north-east"), ("west", "", "east"), ("south-west", "south", "south-east"))


def columns(lines: Sequence[Line], column: int, width: int) -> list[Line]:
    count = max(1, width // column)
    rows = -(-len(lines) // count)
    return [tuple(part for cell in lines[row::rows] for part in fit(cell, column)) for row in range(rows)]


def _compass(keymap: Keymap) -> list[Line]:
    def letter(action: str, which: int) -> str:
        letters = [name for name in keymap.keys.get(action, ()) if len(name) == 1]
        return letters[which] if which < len(letters) else "·"

    notes = (
        "Step the selected character, or move the cursor.",
        "The arrow keys work too.",
        "Walk into a thing to act on it.",
    )
    return [
        line(
            *(strong(f"{' '.join(letter(action, which) for action in row)}   ", "key") for which in (0, 1)),
            note,
        )
        for row, note in zip(COMPASS, notes, strict=True)
    ]


def help_text(game: Game[Any], keymap: Keymap, width: int) -> list[Line]:
    purposes = {**PURPOSES, **{KEY_ACTIONS[it.key]: it.label for it in game.presenter.shortcuts}}
    keys = [
        line(strong(f"{keymap.labels(it):<12}", "key"), purposes[it]) for it in keymap.keys if it in purposes
    ]
    keys.append(line(strong(f"{'Ctrl+C':<12}", "key"), "save and quit"))
    square = "x,y or x,y,up" if game.presenter.floors[1:] else "x,y"
    legend = [line(cell, f" {meaning}") for cell, meaning in game.presenter.legend()]
    usages = [kind.usage().partition(" ") for kind in game.grammar.verbs.values()]
    return [
        rule("How to play", width),
        *wrap_all(map(line, game.presenter.primer), width),
        (),
        rule("Keys", width),
        *_compass(keymap),
        *columns(keys, 39, width),
        (),
        rule("The map", width),
        *columns(legend, 39, width),
        (),
        rule("Commands", width),
        *wrap_all([line(f"Put a name first, or none for whoever is selected. A square is {square}.")], width),
        *columns([line(verb, dim(f" {rest}")) for verb, _, rest in usages], 39, width),
        (),
        line(dim(game.credit)),
    ]
