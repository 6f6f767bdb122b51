"""The cell with which each tile, object and piece is drawn. No meaning rests on colour alone."""

from functools import cache

from zombienightmare.core.board.grid import DIRECTIONS, Direction
from zombienightmare.core.view.text import Cell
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
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Zombie
from zombienightmare.games.fillibree.state.terrain import Tile

# fmt: off
TILES = {
    Tile.GRASS:             Cell("  ", "  ", "tuft",   "grass"),
    Tile.TRACKS:            Cell("╎╎", "::", "mud",    "grass"),
    Tile.CLEARING:          Cell("○ ", "O ", "mist",   "grass"),
    Tile.CEMENT:            Cell("░░", "__", "slate",  "cement"),
    Tile.FLOOR:             Cell("· ", ". ", "grain",  "floor"),
    Tile.SEARCH:            Cell("? ", "? ", "key",    "floor", True),
    Tile.RADIO:             Cell("CB", "CB", "glass",  "floor", True),
    Tile.STAIRS:            Cell("≡≡", "==", "wood",   "floor"),
    Tile.LAST_STAIR:        Cell("<>", "<>", "bright", "floor", True),
    Tile.TRELLIS:           Cell("╫╫", "$$", "good",   "grass"),
    Tile.FENCE:             Cell("┼─", "+-", "mud",    "grass"),
    Tile.WINDOW:            Cell("╪╪", '""', "glass",  "pane"),
    Tile.BROKEN_WINDOW:     Cell("',", "',", "glass",  "floor"),
    Tile.INNER_DOOR:        Cell("[]", "[]", "wood",   "door"),
    Tile.HOUSE_DOOR:        Cell("[]", "[]", "bright", "door", True),
    Tile.LOCKED_HOUSE_DOOR: Cell("╞╡", "|8", "key",    "door", True),
    Tile.SHED_DOOR:         Cell("[]", "[]", "bright", "door", True),
    Tile.LOCKED_SHED_DOOR:  Cell("╞╡", "|8", "key",    "door", True),
    Tile.BROKEN_DOOR:       Cell("/_", "/_", "wood",   "floor"),
    Tile.GATE:              Cell("}{", "}{", "wood",   "grass"),
    Tile.LOCKED_GATE:       Cell("}8", "}8", "wood",   "grass"),
    Tile.BROKEN_GATE:       Cell("}_", "}_", "wood",   "grass"),
    Tile.WALL:              Cell("██", "##", "wall",   "floor"),
    Tile.TREE:              Cell("♣♠", "&&", "tree",   "grass"),
    Tile.FIREPLACE:         Cell("()", "()", "flame",  "ember", True),
    Tile.PUMP:              Cell("P¬", "P7", "bright", "truck", True),
    Tile.WRECKED_PUMP:      Cell("p_", "p_", "quiet",  "grass"),
    Tile.AIR:               Cell("  ", "  ", "faint",  "panel"),
}
TRUCK = {  # The keys are offsets from the truck's front left corner.
    (0, 0): Cell("╭─", ".-", "bright", "truck"),
    (1, 0): Cell("──", "--", "bright", "truck"),
    (2, 0): Cell("─╮", "-.", "bright", "truck"),
    (1, 1): Cell("▔▔", "~~", "glass",  "pane"),
    (0, 2): Cell("│ ", "| ", "bright", "bed"),
    (1, 2): Cell("  ", "  ", "bright", "bed"),
    (2, 2): Cell(" │", " |", "bright", "bed"),
    (0, 3): Cell("@ ", "@ ", "key",    "bed"),
    (1, 3): Cell("  ", "  ", "bright", "bed"),
    (2, 3): Cell(" │", " |", "bright", "bed"),
}
TRUCK_DOORS = {
    Lock.LOCKED:   Cell("╞╡", "|8", "key",    "truck", True),
    Lock.UNLOCKED: Cell("[]", "[]", "bright", "truck", True),
    Lock.BROKEN:   Cell("/_", "/_", "bright", "truck"),
}
FURNITURE = {
    Furniture.FRIDGE:  Cell("Rf", "Rf", "bright", "furniture"),
    Furniture.CABINET: Cell("Ca", "Ca", "bright", "furniture"),
    Furniture.STOVE:   Cell("St", "St", "bright", "furniture"),
    Furniture.SOFA:    Cell("So", "So", "bright", "furniture"),
}
BARRICADES = {
    frozenset({Item.LUMBER}):            Cell("><", "><", "dark", "wood", True),
    frozenset({Item.DOOR}):              Cell("||", "||", "dark", "wood", True),
    frozenset({Item.DOOR, Item.LUMBER}): Cell("|X", "|X", "dark", "wood", True),
}
# fmt: on
TUFTS = ("` ", " ,", " .", ' "')
RAIN = ("╵ ", " ╷", "╷ ")
TREES = ("♣♠", "♠♣", "♣♣")
FIRE = Cell("▲▲", "^^", "flame", "ember", True)
WRECKAGE = Cell("%,", "%,", "mud", "floor")

OBJECT_SIGNS = {Item.CHAIR: "L", Item.LUMBER: "=", Item.DOOR: "D", Item.LIQUOR: "!"} | dict.fromkeys(
    TO_HIT, ")"
)
OTHER_OBJECT = "*"
LETTERS = {GARY: "G", JACK: "J", JEFF: "F", JENNIFER: "N", MELISSA: "M", TED: "T", HAROLD: "H", ELDEN: "E"}
ARROWS = dict(zip(DIRECTIONS, zip("↑↗→↘↓↙←↖", "^/>\\v,<`", strict=True), strict=True))
PUSH_ARROWS = dict(zip(DIRECTIONS, "⇑⇗⇒⇘⇓⇙⇐⇖", strict=True))
NERVE_SIGNS = {Nerve.PANICKED: "!", Nerve.FROZEN: "*", Nerve.INSANE: "?"}
NERVE_INKS = {Nerve.CALM: "good", Nerve.PANICKED: "bad", Nerve.FROZEN: "glass", Nerve.INSANE: "grave"}


def objects(pile: Pile, paper: str, *, searchable: bool = False) -> Cell:
    """Draw the objects in a square. If it can still be searched, they share the cell with a question mark."""
    if pile.fuses:
        text = f"{'?' if searchable else '!'}{pile.fuses[0]}"
        return Cell(text, text, "flame", "ember", True)
    return _objects(pile.items[-1], len(pile.items) > 1, paper, searchable)


@cache
def _objects(top: Item, several: bool, paper: str, searchable: bool) -> Cell:
    sign = OBJECT_SIGNS.get(top, OTHER_OBJECT)
    text = f"?{sign}" if searchable else sign + ("+" if several else " ")
    return Cell(text, text, "wood" if sign in "L=D" else "loot", paper, True)


def human(piece: Human, spent: bool) -> Cell:
    """Draw a human as a letter and an arrow, or a letter and a sign of lost nerve."""
    return _human(LETTERS[piece.name], piece.facing, piece.holding is not None, piece.nerve, spent)


def zombie(piece: Zombie, spent: bool, breaches: bool | None) -> Cell:
    """Draw a zombie as a letter and an arrow. The arrow is doubled while it pushes on a barrier."""
    return _zombie(LETTERS.get(piece.name, "Z"), piece.facing, breaches, spent)


def on_other_flight(piece: Cell) -> Cell:
    """Draw a piece that is on the other floor's part of the stairs."""
    return piece._replace(glyph=f"{piece.glyph[0]}≡", ascii=f"{piece.ascii[0]}=")


@cache
def strength(number: int, *, is_left: bool) -> Cell:
    """Draw a barrier's strength on a wall, at the side nearer to the barrier."""
    text = str(number).rjust(2) if is_left else str(number).ljust(2)
    return Cell(text, text, "dark", "wall", True)


@cache
def _human(letter: str, facing: Direction, pushing: bool, nerve: Nerve, spent: bool) -> Cell:
    letter = letter.lower() if spent else letter
    sign, plain = _arrows(facing, pushing)
    if nerve in NERVE_SIGNS:
        sign = plain = NERVE_SIGNS[nerve]
    return Cell(letter + sign, letter + plain, "bright", "spent" if spent else nerve.value, not spent)


@cache
def _zombie(letter: str, facing: Direction, breaches: bool | None, spent: bool) -> Cell:
    letter = letter.lower() if spent else letter
    sign, plain = ("+", "+") if breaches is False else _arrows(facing, bool(breaches))
    return Cell(letter + sign, letter + plain, "rot" if spent else "zombie", "gore", not spent)


def _arrows(facing: Direction, pushing: bool) -> tuple[str, str]:
    """Return a piece's arrow in Unicode and in ASCII. It is doubled while the piece pushes on a barrier."""
    return (PUSH_ARROWS[facing], "#") if pushing else ARROWS[facing]


LEGEND = (
    (Cell("G↑", "G^", "bright", "calm", True), "Gary, facing north"),
    (Cell("g↑", "g^", "bright", "spent"), "Gary, finished"),
    (Cell("J!", "J!", "bright", "panicked", True), "Jack, panicked"),
    (Cell("N*", "N*", "bright", "frozen", True), "Jennifer, frozen"),
    (Cell("N?", "N?", "bright", "insane", True), "Jennifer, insane"),
    (Cell("F→", "F>", "bright", "calm", True), "Jeff (M Melissa, T Ted)"),
    (Cell("Z←", "Z<", "zombie", "gore", True), "zombie (H Harold, E Elden)"),
    (Cell("Z⇒", "Z#", "zombie", "gore", True), "breaching a barrier"),
    (Cell("Z+", "Z+", "zombie", "gore", True), "contributing to a breach"),
    (Cell("T⇐", "T#", "bright", "calm", True), "adding weight to a barrier"),
    (Cell("Z≡", "Z=", "zombie", "gore", True), "on the other floor's stairs"),
    (strength(11, is_left=True), "a barrier's strength"),
    (TILES[Tile.SEARCH], "place to search"),
    (TILES[Tile.RADIO], "CB radio"),
    (TILES[Tile.INNER_DOOR], "door"),
    (TILES[Tile.LOCKED_HOUSE_DOOR], "locked door"),
    (TILES[Tile.BROKEN_DOOR], "broken door"),
    (TILES[Tile.WINDOW], "window"),
    (TILES[Tile.BROKEN_WINDOW], "broken window"),
    (BARRICADES[frozenset({Item.LUMBER})], "lumber barricade"),
    (BARRICADES[frozenset({Item.DOOR})], "door barricade"),
    (TILES[Tile.STAIRS], "stairs"),
    (TILES[Tile.LAST_STAIR], "way to the other floor"),
    (TILES[Tile.TRELLIS], "trellis"),
    (TILES[Tile.CEMENT], "roof, or shed floor"),
    (TILES[Tile.FENCE], "fence"),
    (TILES[Tile.GATE], "gate"),
    (TILES[Tile.CLEARING], "clearing"),
    (TILES[Tile.FIREPLACE], "fireplace"),
    (TILES[Tile.PUMP], "gas pump"),
    (TRUCK[0, 3], "the truck's tank"),
    (FURNITURE[Furniture.FRIDGE], "fridge (Ca cabinet)"),
    (FURNITURE[Furniture.STOVE], "stove (So sofa)"),
    (FIRE, "fire"),
    (objects(Pile([Item.BAT]), "floor"), "weapon"),
    (objects(Pile([Item.CHAIR]), "floor"), "chair"),
    (objects(Pile([Item.LUMBER]), "floor"), "lumber"),
    (objects(Pile([Item.DOOR]), "floor"), "loose door"),
    (objects(Pile([Item.LIQUOR]), "floor"), "liquor"),
    (objects(Pile([Item.CAN, Item.CAN]), "floor"), "other objects"),
)
