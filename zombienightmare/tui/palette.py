"""The night palette, chosen by hand for each depth of colour."""

from typing import NamedTuple


class Colour(NamedTuple):
    true: str
    of_256: int
    of_16: str
    mono: str = ""  # what stands in for it with no colour at all


# fmt: off
PALETTE = {
    # Text
    "plain":     Colour("#c8c4b8", 251, "white"),
    "bright":    Colour("#f8f4e8", 231, "bright_white"),
    "quiet":     Colour("#868c90", 245, "white"),
    "faint":     Colour("#3c444c", 239, "bright_black"),
    "dark":      Colour("#101010",  16, "black"),
    "good":      Colour("#90d070", 113, "bright_green"),
    "bad":       Colour("#f0a848", 215, "bright_yellow"),
    "grave":     Colour("#ff6860", 203, "bright_red", "bold"),
    "heading":   Colour("#88b0d8", 110, "bright_cyan"),
    "key":       Colour("#f4cc50", 221, "bright_yellow"),
    "loot":      Colour("#e8a8f0", 183, "bright_magenta"),
    # Behind text
    "panel":     Colour("#090b10", 232, "black"),
    "bar":       Colour("#1c2230", 235, "black"),
    "story":     Colour("#183838",  23, "blue"),
    "choice":    Colour("#34466c",  60, "blue", "reverse"),
    "living":    Colour("#1c5488",  24, "blue", "reverse"),
    "undead":    Colour("#7c1818",  88, "red", "reverse"),
    "neutral":   Colour("#404858", 239, "magenta", "reverse"),
    # Terrain
    "grass":     Colour("#0d1712", 233, "black"),
    "tuft":      Colour("#2c4c34",  22, "green"),
    "rain":      Colour("#34506c",  24, "blue", "hidden"),
    "lamplight": Colour("#24260f", 234, "black"),
    "tree":      Colour("#2f6b45",  29, "green"),
    "shade":     Colour("#1d3026", 236, "bright_black"),
    "mist":      Colour("#60788c",  66, "cyan"),
    "mud":       Colour("#84704c", 101, "yellow"),
    "floor":     Colour("#281e16", 235, "black"),
    "grain":     Colour("#58442e",  95, "bright_black"),
    "wall":      Colour("#80766a", 102, "white"),
    "wood":      Colour("#d09c58", 179, "yellow"),
    "door":      Colour("#5c3a18",  94, "black"),
    "glass":     Colour("#90d8f0", 117, "bright_cyan"),
    "pane":      Colour("#1c3850",  23, "black"),
    "cement":    Colour("#1c2028", 234, "black"),
    "slate":     Colour("#384050", 238, "bright_black"),
    "furniture": Colour("#544060",  96, "magenta"),
    "truck":     Colour("#2c6060",  30, "cyan"),
    "bed":       Colour("#1c3c3c",  23, "black"),
    "haven":     Colour("#1c4c28",  22, "green"),
    "goo":       Colour("#3c5008",  58, "black"),
    "flame":     Colour("#ffd840", 220, "bright_yellow"),
    "ember":     Colour("#b83808", 166, "red"),
    # Pieces
    "zombie":    Colour("#b8f060", 155, "bright_green"),
    "rot":       Colour("#789850", 107, "green"),
    "gore":      Colour("#4c1014",  52, "black"),
    "calm":      Colour("#2068b8",  26, "blue"),
    "spent":     Colour("#28384c",  60, "blue"),
    "panicked":  Colour("#a86810", 130, "yellow"),
    "frozen":    Colour("#408898",  31, "cyan"),
    "insane":    Colour("#a02890", 127, "magenta"),
    # Marks on the map
    "selected":  Colour("#f8e070", 221, "bright_yellow", "reverse"),
    "cursor":    Colour("#ffffff", 231, "bright_white", "reverse"),
    "target":    Colour("#485c34",  58, "green", "underline"),
    "spot":      Colour("#88d8c8", 116, "bright_cyan", "underline"),
    "threat":    Colour("#581c20",  52, "red", "underline"),
    "reach":     Colour("#204858",  24, "blue", "underline"),
    "sight":     Colour("#242c3c", 237, "bright_black"),
    "path":      Colour("#686020",  58, "yellow", "underline"),
    "later":     Colour("#38342c", 238, "bright_black"),
    # The title
    "sky":       Colour("#141c30",  17, "blue"),
    "blood":     Colour("#c01820", 160, "red"),
    "moon":      Colour("#e0e0c0", 187, "bright_white"),
}
# fmt: on
