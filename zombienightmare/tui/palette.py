"""The night palette, chosen by hand for each depth of colour."""

from typing import NamedTuple


class Colour(NamedTuple):
    """One colour, as it is sent to terminals with true colour, 256 colours, 16 colours and none."""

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
    "night":     Colour("#070a0d",  16, "black"),
    "dusk":      Colour("#0a1113", 232, "black"),
    "grass":     Colour("#0f1a1b", 233, "black"),
    "lamplight": Colour("#1a211a", 234, "black"),
    "spill":     Colour("#2a2a1a", 235, "black"),
    "floor":     Colour("#2b1f15", 235, "black"),
    "hearth":    Colour("#392716", 236, "black"),
    "firelight": Colour("#4e3216", 237, "black"),
    "tuft":      Colour("#263c2c", 236, "bright_black", "hidden"),
    "tree":      Colour("#2e6644",  29, "green"),
    "thicket":   Colour("#245036",  22, "green"),
    "shade":     Colour("#1a2a22", 235, "bright_black"),
    "mist":      Colour("#50687c",  60, "cyan"),
    "mud":       Colour("#8c7450", 101, "yellow"),
    "grain":     Colour("#54422e", 239, "bright_black"),
    "wall":      Colour("#a89c88", 144, "white"),
    "wood":      Colour("#c08c48", 137, "yellow"),
    "brass":     Colour("#a89048", 136, "yellow"),
    "door":      Colour("#523414",  94, "black"),
    "glass":     Colour("#68b0d0",  74, "cyan"),
    "pane":      Colour("#1c3850",  23, "black"),
    "cement":    Colour("#171b23", 234, "black"),
    "slate":     Colour("#384050", 238, "bright_black"),
    "furniture": Colour("#362838", 237, "black"),
    "velvet":    Colour("#a084ac", 139, "magenta"),
    "truck":     Colour("#2c6060",  30, "cyan"),
    "steel":     Colour("#78b8b0",  73, "cyan"),
    "bed":       Colour("#16383a",  23, "black"),
    "chrome":    Colour("#747c88", 243, "white"),
    "plum":      Colour("#2c2434", 236, "black"),
    "teal":      Colour("#1a2e32", 235, "black"),
    "khaki":     Colour("#302e24", 237, "black"),
    "haven":     Colour("#1c4c28",  22, "green"),
    "goo":       Colour("#3c5008",  58, "black"),
    "flame":     Colour("#ffd840", 220, "bright_yellow"),
    "ember":     Colour("#b83808", 166, "red"),
    # Pieces
    "zombie":    Colour("#b8f060", 155, "bright_green"),
    "rot":       Colour("#789850", 107, "green"),
    "horde":     Colour("#1e3010",  22, "black"),
    "calm":      Colour("#2070d0",  26, "blue", "reverse"),
    "spent":     Colour("#304c74",  60, "blue", "underline"),
    "calm_beside":  Colour("#1454ac", 25, "blue", "reverse"),
    "spent_beside": Colour("#263c5c", 24, "blue", "underline"),
    "panicked":  Colour("#a86810", 130, "yellow", "underline"),
    "frozen":    Colour("#408898",  31, "cyan", "underline"),
    "insane":    Colour("#a02890", 127, "magenta", "underline"),
    # Marks on the map
    "selected":  Colour("#f8e070", 221, "bright_yellow", "reverse bold underline"),
    "cursor":    Colour("#ffffff", 231, "bright_white", "reverse"),
    "target":    Colour("#485c34",  58, "green", "underline"),
    "spot":      Colour("#88d8c8", 116, "bright_cyan", "underline"),
    "threat":    Colour("#581c20",  52, "red", "underline"),
    "reach":     Colour("#204858",  24, "blue", "underline"),
    "safe":      Colour("#17452b",  22, "green", "underline"),
    "refuge":    Colour("#2f9050",  35, "bright_green", "bold underline"),
    "sight":     Colour("#242c3c", 237, "bright_black"),
    "path":      Colour("#686020",  58, "yellow", "underline"),
    "later":     Colour("#38342c", 238, "bright_black"),
    # The title
    "sky":       Colour("#141c30",  17, "blue"),
    "blood":     Colour("#c01820", 160, "red", "bold underline"),
    "moon":      Colour("#e0e0c0", 187, "bright_white"),
}
# fmt: on
