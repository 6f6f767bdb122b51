"""The brief effects that show a blow on the map."""

from collections.abc import Mapping

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Cell

CROSS = ("▄██▄", " ██ ")
# Each has a shape of its own, so that it can be told from the others without colour.
EFFECTS = {
    "shot": Cell("∙∙", "::", "flame", "firelight", True, ("∙∙∙∙", "∙∙∙∙")),
    "blow": Cell("╳╳", "XX", "bright", "blood", True, (" ╲╱ ", " ╱╲ ")),
    "bite": Cell("▼▼", "VV", "bright", "blood", True, ("▼▼▼▼", "▲▲▲▲")),
    "smash": Cell("▚▞", "**", "dark", "glass", True, ("▚▘▝▞", "▞▖▗▚")),
    "blaze": Cell("▲▲", "^^", "ember", "flame", True),
    "death": Cell("††", "++", "blood", "cursor", True, CROSS),
    "kill": Cell("††", "++", "dark", "zombie", True, CROSS),
}


def effect_cells(flashes: Mapping[Square, str]) -> dict[Square, Cell]:
    return {square: EFFECTS[effect] for square, effect in flashes.items()}
