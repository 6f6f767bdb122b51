"""The cell with which each tile, object and piece is drawn.

Terrain is dark, objects come next, and only pieces and danger are bright. Only pieces begin with a capital.
A cell is two characters wide. Its `large` form, for a zoomed map, is two rows of four.
"""

from functools import cache

from zombienightmare.core.board.grid import DIRECTIONS, Direction
from zombienightmare.core.view.text import Cell
from zombienightmare.core.words import percent
from zombienightmare.games.fillibree.charts.items import TO_HIT, Furniture, Item, Pile
from zombienightmare.games.fillibree.charts.people import (
    ELDEN,
    GARY,
    HAROLD,
    JACK,
    JEFF,
    JENNIFER,
    MELISSA,
    TED,
    Nerve,
)
from zombienightmare.games.fillibree.state.pieces import Lock
from zombienightmare.games.fillibree.state.terrain import Tile

LIKELY = 0.5  # From this chance, a barrier is drawn as about to break.

# A wall, a fence, and whatever stands in one are joined to their neighbours when they are drawn.
# fmt: off
TILES = {
    Tile.GRASS:             Cell("  ", "  ", "tuft",   "grass"),
    Tile.TRACKS:            Cell("╎ ", ": ", "grain",  "grass", large=(" ╎  ", " ╎  ")),
    Tile.CLEARING:          Cell("○ ", "O ", "mist",   "grass"),
    Tile.CEMENT:            Cell("∙ ", "_ ", "slate",  "cement"),
    Tile.FLOOR:             Cell("· ", ". ", "grain",  "floor"),
    Tile.SEARCH:            Cell("? ", "? ", "brass",  "floor", True),
    Tile.RADIO:             Cell("♪ ", "cb", "glass",  "floor", True, (" ♪  ", " CB ")),
    Tile.STAIRS:            Cell("≡≡", "==", "mud",    "floor"),
    Tile.LAST_STAIR:        Cell("<>", "<>", "wood",   "floor", True, ("≡≡≡≡", " <> ")),
    Tile.TRELLIS:           Cell("╫╫", "$$", "tree",   "grass"),
    Tile.FENCE:             Cell("──", "+-", "grain",  "grass"),
    Tile.WINDOW:            Cell("══", '""', "glass",  "grass"),
    Tile.BROKEN_WINDOW:     Cell("××", "',", "bright", "hearth", True),
    Tile.INNER_DOOR:        Cell("□□", "[]", "wood",   "floor"),
    Tile.HOUSE_DOOR:        Cell("□□", "[]", "wood",   "grass"),
    Tile.LOCKED_HOUSE_DOOR: Cell("■■", "|8", "wood",   "grass"),
    Tile.SHED_DOOR:         Cell("□□", "[]", "wood",   "grass"),
    Tile.LOCKED_SHED_DOOR:  Cell("■■", "|8", "wood",   "grass"),
    Tile.BROKEN_DOOR:       Cell("××", "/_", "bright", "hearth", True),
    Tile.GATE:              Cell("□□", "[]", "mud",    "grass"),
    Tile.LOCKED_GATE:       Cell("■■", "|8", "mud",    "grass"),
    Tile.BROKEN_GATE:       Cell("××", "/_", "mud",    "grass"),
    Tile.WALL:              Cell("━━", "##", "wall",   "grass"),
    Tile.TREE:              Cell("♠ ", "&&", "tree",   "grass", large=(" ♠ ♣", "♣ ♠ ")),
    Tile.FIREPLACE:         Cell("▴▴", "()", "wood",   "door",  large=(" ▴▴ ", "▀▀▀▀")),
    Tile.PUMP:              Cell("▌p", "|p", "steel",  "grass", large=("▐█╮ ", "pump")),
    Tile.WRECKED_PUMP:      Cell("_p", "_p", "quiet",  "grass"),
    Tile.AIR:               Cell("  ", "  ", "faint",  "panel"),
}
UPRIGHT = {"═": "║"}  # In a wall that runs north and south, these stand in for a tile's own character.
TREES = (
    TILES[Tile.TREE],
    Cell("♣ ", "&&", "tree", "grass", large=("♣ ♠ ", " ♠ ♣")),
    Cell(" ♠", "&&", "tree", "grass", large=("♠ ♠ ", " ♣ ♠")),
)
TUFT = Cell(", ", "  ", "tuft", "grass")
TRUCK = {  # The keys are offsets from the truck's front left corner.
    (0, 0): Cell("╭─", ".-", "steel", "bed", large=("╭─o─", "│   ")),
    (1, 0): Cell("──", "--", "steel", "bed", large=("────", "    ")),
    (2, 0): Cell("─╮", "-.", "steel", "bed", large=("─o─╮", "   │")),
    (1, 1): Cell("▔▔", "~~", "steel", "bed", large=("▔▔▔▔", "    ")),
    (0, 2): Cell("│ ", "| ", "steel", "bed", large=("├───", "│   ")),
    (1, 2): Cell("  ", "  ", "steel", "bed", large=("────", "    ")),
    (2, 2): Cell(" │", " |", "steel", "bed", large=("───┤", "   │")),
    (0, 3): Cell("╰g", "'g", "steel", "bed", large=("tank", "╰───")),
    (1, 3): Cell("──", "--", "steel", "bed", large=("    ", "────")),
    (2, 3): Cell("─╯", "-'", "steel", "bed", large=("   │", "───╯")),
}
TRUCK_DOORS = {
    Lock.LOCKED:   Cell("■■", "|8", "steel", "bed", large=(" ■■ ", "door")),
    Lock.UNLOCKED: Cell("□□", "[]", "steel", "bed", large=(" □□ ", "door")),
    Lock.BROKEN:   Cell("××", "/_", "bad",   "bed", large=(" ×× ", "door")),
}
FURNITURE = {
    Furniture.FRIDGE:  Cell("▒f", "[f", "velvet", "furniture", large=("▒▒▒▒", "frdg")),
    Furniture.CABINET: Cell("▒c", "[c", "velvet", "furniture", large=("▒▒▒▒", "cab.")),
    Furniture.STOVE:   Cell("▒s", "[s", "velvet", "furniture", large=("▒▒▒▒", "stov")),
    Furniture.SOFA:    Cell("▒▒", "[_", "velvet", "furniture", large=("▒▒▒▒", "sofa")),
}
BARRICADES = {
    frozenset({Item.LUMBER}):            Cell("╳╳", "><", "wood", "door", True),
    frozenset({Item.DOOR}):              Cell("▓▓", "||", "wood", "door", True),
    frozenset({Item.DOOR, Item.LUMBER}): Cell("▓╳", "|X", "wood", "door", True, ("▓╳╳▓", "▓╳╳▓")),
}
FIRE = Cell("▲▲", "^^", "flame", "ember", True)
WRECKAGE = Cell(".,", "%,", "mud", "floor")

# Each object has a sign, an ink and a word. Of several in one square, the earliest here is drawn.
OBJECTS = {
    Item.TRUCK_KEYS: ("*k", "key",  "keys"),
    Item.FULL_CAN:   ("*g", "key",  "gas"),
    Item.CAN:        ("*g", "key",  "can"),
    **{weapon:       (")",  "loot", weapon[:4]) for weapon in TO_HIT},
    Item.PISTOL:     (")",  "loot", "gun"),
    Item.SHOTGUN:    (")",  "loot", "gun"),
    Item.LIQUOR:     ("!",  "loot", "rye"),
}
CLUTTER = {
    Item.DOOR:       ("d",  "mud",  "door"),
    Item.LUMBER:     ("=",  "mud",  "wood"),
    Item.CHAIR:      ("h",  "mud",  ""),
}
# fmt: on
OTHER_OBJECT = ("*", "loot", "")
# These pick a piece after `p`. The map draws the living with two letters, of which this is one.
LETTERS = {GARY: "G", JACK: "J", JEFF: "F", JENNIFER: "N", MELISSA: "M", TED: "T", HAROLD: "H", ELDEN: "E"}
INITIALS = {GARY: "Ga", JACK: "Ja", JEFF: "Jf", JENNIFER: "Jn", MELISSA: "Me", TED: "Te"}
SHORT_NAMES = {JENNIFER: "Jen", MELISSA: "Mel"}
ARROWS = dict(zip(DIRECTIONS, "↑↗→↘↓↙←↖", strict=True))
NERVE_SIGNS = {Nerve.PANICKED: "!", Nerve.FROZEN: "*", Nerve.INSANE: "?"}
NERVE_INKS = {Nerve.CALM: "good", Nerve.PANICKED: "bad", Nerve.FROZEN: "glass", Nerve.INSANE: "grave"}


def objects(pile: Pile, paper: str, *, searchable: bool = False) -> Cell:
    """Draw a pile on the background colour `paper`. A `searchable` square also shows a question mark."""
    if pile.fuses:
        text = f"{'?' if searchable else '!'}{pile.fuses[0]}"
        return Cell(text, text, "flame", "ember", True, (f" {text} ", "lit!"))
    return _objects(frozenset(pile.items), len(pile.items) > 1, paper, searchable)


@cache
def _objects(items: frozenset[Item], several: bool, paper: str, searchable: bool) -> Cell:
    """Draw the most notable of some objects. Any in `OBJECTS` comes first, and `CLUTTER` comes last."""
    looks = [OBJECTS[item] for item in OBJECTS if item in items]
    looks += [OTHER_OBJECT for item in items if item not in CLUTTER]
    looks += [CLUTTER[item] for item in CLUTTER if item in items]
    sign, ink, word = looks[0]
    # A cell has two characters, so a sign that has two of its own loses the "+" for several objects.
    text = f"?{sign[-1]}" if searchable else f"{sign}{'+' if several else ' '}"[:2]
    return Cell(text, text, ink, paper, bold=ink != "mud", large=(f" {text} ", word.center(4)))


@cache
def human(
    name: str, facing: Direction, nerve: Nerve, wounds: int, *, is_spent: bool, is_in_reach: bool
) -> Cell:
    """Draw a human's initials. The zoomed cell also shows their facing or lost nerve, their wounds, and any danger."""
    initials = INITIALS[name]
    paper = "spent" if is_spent and nerve is Nerve.CALM else nerve.value  # This names the background colour.
    top = SHORT_NAMES.get(name, name.capitalize()).ljust(4)
    crosses = ("+" * min(wounds, 2)).ljust(2)
    bottom = NERVE_SIGNS.get(nerve, ARROWS[facing]) + crosses + ("‼" if is_in_reach else " ")
    return Cell(initials, initials, "bright", paper, bold=not is_spent, large=(top, bottom))


@cache
def zombie(
    known_as: str = "", push: Direction | None = None, *, is_spent: bool = False, can_strike: bool = False
) -> Cell:
    """Draw a zombie. `known_as` names the person it once was, and `push` is the way that it pushes on a barrier."""
    mark = "!" if can_strike else ARROWS[push] if push else " "
    letter = "z" if is_spent else "Z"
    second = LETTERS[known_as].lower() if known_as else mark
    in_ascii = letter + ("+" if second in ARROWS.values() else second)
    ink, paper = ("bright", "blood") if can_strike else ("rot" if is_spent else "zombie", "horde")
    large = f" {letter}{mark} ", f"†{known_as.capitalize():3.3}" if known_as else "    "
    return Cell(letter + second, in_ascii, ink, paper, bold=not is_spent, large=large)


@cache
def on_other_flight(piece: Cell) -> Cell:
    """Draw the stairs, with a faint sign of a piece that is on the other floor's part of them."""
    letter = piece.glyph[0].lower()
    return Cell(f"≡{letter}", f"={letter}", "mud", "floor", large=("≡≡≡≡", f"({letter})≡"))


@cache
def in_a_breach(piece: Cell) -> Cell:
    """Draw a zombie that stands in a broken door or window. Crosses beside it show that the gap is there."""
    # If the cell has a zoomed form, the crosses replace the two ends of its top row.
    large = piece.large and (f"×{piece.large[0][1:3]}×", piece.large[1])
    return piece._replace(glyph=f"{piece.glyph[0]}×", ascii=f"{piece.ascii[0]}/", large=large)


@cache
def under_attack(barrier: Cell, chance: float) -> Cell:
    """Return a barrier's cell with a warning mark added. The zoomed cell also shows the `chance` that it breaks."""
    ink, paper, mark = ("flame", "door", "‼") if chance >= LIKELY else ("bad", barrier.paper, "!")
    top_row = barrier.large[0] if barrier.large else barrier.glyph * 2
    large = top_row, percent(chance).center(4)
    return Cell(barrier.glyph[0] + mark, barrier.ascii[0] + "!", ink, paper, True, large)


def example(name: str, nerve: Nerve = Nerve.CALM, *, is_spent: bool = False) -> Cell:
    """Draw the named human unhurt and facing north, for the legend and the sandbox."""
    return human(name, Direction.N, nerve, 0, is_spent=is_spent, is_in_reach=False)


def _lying(*items: Item) -> Cell:
    return objects(Pile.from_data(list(items)), "floor")


LEGEND = (
    *((example(name), name.capitalize()) for name in INITIALS),
    (example(GARY, is_spent=True), "finished for this turn"),
    *((example(JENNIFER, nerve), nerve.value) for nerve in NERVE_SIGNS),
    (zombie(), "zombie"),
    (zombie(can_strike=True), "zombie that can strike next"),
    (zombie(push=Direction.E), "zombie pushing on a barrier"),
    (in_a_breach(zombie()), "zombie in a broken door or window"),
    (zombie(is_spent=True), "zombie that has moved"),
    (zombie(HAROLD), "Harold (Ze Elden)"),
    (zombie(JEFF), "Jeff, risen (and so on)"),
    (on_other_flight(zombie()), "on the other floor's stairs"),
    (TILES[Tile.WALL], "wall"),
    (TILES[Tile.WINDOW], "window"),
    (TILES[Tile.INNER_DOOR], "door or gate"),
    (TILES[Tile.LOCKED_HOUSE_DOOR], "locked door or gate"),
    (under_attack(TILES[Tile.WINDOW], LIKELY / 2), "it may break next"),
    (under_attack(TILES[Tile.INNER_DOOR], LIKELY), "it is likely to break"),
    (TILES[Tile.BROKEN_WINDOW], "broken window"),
    (TILES[Tile.BROKEN_DOOR], "broken door or gate"),
    (BARRICADES[frozenset({Item.LUMBER})], "lumber barricade"),
    (BARRICADES[frozenset({Item.DOOR})], "door barricade"),
    (BARRICADES[frozenset({Item.DOOR, Item.LUMBER})], "both barricades"),
    (TILES[Tile.SEARCH], "place to search"),
    (TILES[Tile.RADIO], "CB radio"),
    (TILES[Tile.STAIRS], "stairs"),
    (TILES[Tile.LAST_STAIR], "way to the other floor"),
    (TILES[Tile.TRELLIS], "trellis"),
    (TILES[Tile.FLOOR], "floor"),
    (TILES[Tile.CEMENT], "roof, or shed floor"),
    (TILES[Tile.FIREPLACE], "fireplace"),
    *((cell, kind.value) for kind, cell in FURNITURE.items()),
    (WRECKAGE, "wrecked furniture"),
    (TILES[Tile.TREE], "tree"),
    (TILES[Tile.FENCE], "fence"),
    (TILES[Tile.CLEARING], "clearing, where zombies arrive"),
    (TILES[Tile.TRACKS], "tyre tracks"),
    (TILES[Tile.PUMP], "gas pump"),
    (TILES[Tile.WRECKED_PUMP], "wrecked pump"),
    (TRUCK[1, 1], "the truck's middle seat"),
    (TRUCK[0, 3], "the truck's gas tank"),
    (FIRE, "fire"),
    (_lying(Item.MOLOTOV), "lit bottle, and its fuse"),
    (_lying(Item.TRUCK_KEYS), "truck keys"),
    (_lying(Item.CAN), "gas can"),
    (_lying(Item.BAT), "weapon"),
    (_lying(Item.LIQUOR), "liquor"),
    (_lying(Item.MEDKIT), "another object"),
    (_lying(Item.MEDKIT, Item.MATCHES), "several objects"),
    (_lying(Item.CHAIR), "chair"),
    (_lying(Item.LUMBER), "lumber"),
    (_lying(Item.DOOR), "loose door"),
)
