"""The cells with which the town and its pieces are drawn."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Cell
from zombienightmare.games.twilight.charts import Breed, Card, Token
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state import town as town_map
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.state.town import TILE_SIZE, Town, corner
from zombienightmare.kit.cells import human_cell, sign, zombie_cell

GROUND = {
    town_map.VOID: Cell("  ", "  ", "faint", "panel"),
    town_map.STREET: Cell("· ", ". ", "slate", "cement"),
    town_map.GRASS: Cell(", ", ", ", "tuft", "grass"),
    town_map.TREE: Cell("♣♠", "&&", "tree", "grass"),
    town_map.FLOOR: Cell("· ", ". ", "grain", "floor"),
    town_map.WALL: Cell("██", "##", "wall", "floor"),
    town_map.INNER_DOOR: Cell("[]", "[]", "wood", "door"),
    town_map.WINDOW: Cell("╪╪", '""', "glass", "pane"),
    town_map.CELL_DOOR: Cell("╫╫", "||", "bright", "door"),
    town_map.CELL: Cell("░░", "__", "grain", "floor"),
    town_map.BREACH: Cell("/_", "/_", "wood", "floor"),
    town_map.START: Cell("⌂ ", "S ", "good", "haven", True),
    town_map.PAD: Cell("[H", "[H", "bright", "haven", True),
    **{locks: Cell(f"╞{locks}", f"|{locks}", "key", "door", True) for locks in town_map.OUTER_DOORS},
}
TOKEN, SEEN_TOKEN = sign("?", "key", "floor", bold=True), sign("?!", "loot", "floor", bold=True)
PILE, PASSAGE = sign("*", "loot", "floor", bold=True), sign("()", "glass", "pane")
ZOMBIE, ON_A_TOKEN = zombie_cell("Z"), zombie_cell("Z?")
LETTERS = {Breed.ADVERSARY: "M", Breed.DOG: "D", Breed.GUARD: "S", Breed.CHIEF: "C"}
ALARM = sign("((", "flame", "ember", bold=True)
OUTDOOR_PAPERS = ("cement", "grass")
TINTS = {Card.MARBLES: "reach", Card.MOLOTOV: "ember", Card.OTHER_FOOD: "goo", Card.ENHANCED: "threat"}


def _ground_cell(town: Town, square: Square) -> Cell:
    char = town[square]
    if char not in town_map.MARKS:
        return GROUND[char]
    if square in town.streets:
        under = town_map.STREET
    elif square in town.outdoors:
        under = town_map.GRASS
    else:
        under = town_map.FLOOR
    return GROUND[under]._replace(glyph="¿ ", ascii="' ") if char == town_map.CACHE else GROUND[under]


def short_name(name: str) -> str:
    """Return a place's name in fewer characters than a tile is wide, so that two names never touch."""
    return town_map.tile_title(name).split()[0][: TILE_SIZE - 1]


def _name_cells(town: Town, at: Square, name: str) -> Iterator[tuple[Square, Cell]]:
    """Yield the cells that write a building's name along its longest horizontal wall.

    Each square holds two letters. If the whole name does not fit, only its first word is written.
    """
    walls = [
        (len(run[0]), -y, at.shifted(run.start(), y))
        for y, row in enumerate(town.rows[at.y : at.y + TILE_SIZE])
        for run in re.finditer(f"{town_map.WALL}{{2,}}", row[at.x : at.x + TILE_SIZE])
    ]
    if walls:
        length, _, start = max(walls)  # Of equally long walls, this is the topmost.
        words = name.upper().replace("-", " ")
        text = words if len(words) <= 2 * length else words.split()[0][: 2 * length]
        text = text.center(2 * length)
        for x in range(length):
            if (pair := text[2 * x : 2 * x + 2]).strip():
                yield start.shifted(x, 0), sign(pair, "dark", "wall")


@lru_cache(64)
def terrain(rows: tuple[str, ...], lots: tuple[tuple[Square, str], ...]) -> Sequence[Sequence[Cell]]:
    """Return the cells of the ground, with the buildings' names on their walls."""
    town = Town(rows)
    cells = [[_ground_cell(town, Square(x, y)) for x in range(town.width)] for y in range(town.height)]
    for at, name in lots:
        for square, cell in _name_cells(town, at, name):
            cells[square.y][square.x] = cell
    return cells


def sketch(rows: tuple[str, ...], name: str, at: Square) -> Mapping[Square, Cell]:
    """Return the cells that preview a tile. Its streets and grass are tinted, to show that it is not yet laid."""
    cells = terrain(rows, ((Square(0, 0), name),))
    stand_ins = {town_map.LAIR: ZOMBIE, town_map.CACHE: ON_A_TOKEN}
    drawn = {
        at.shifted(x, y): stand_ins.get(char, cells[y][x])
        for y, row in enumerate(rows)
        for x, char in enumerate(row)
    }
    outdoors = {
        at: cell._replace(paper="reach") for at, cell in drawn.items() if cell.paper in OUTDOOR_PAPERS
    }
    return drawn | outdoors


def foe_cell(state: State, foe: Foe) -> Cell:
    if foe.breed is Breed.ZOMBIE:
        text = "Z?" if foe.at in state.tokens else "Z"
        return zombie_cell(text, spent=foe.name in state.shambled)
    return ALARM if foe.breed is Breed.ALARM else creature_cell(foe.breed, foe.lives)


def creature_cell(breed: Breed, lives: int) -> Cell:
    return sign(
        f"{LETTERS[breed]}{lives}", "bright", "insane" if breed is Breed.ADVERSARY else "panicked", bold=True
    )


def player_cell(state: State, human: Human) -> Cell:
    """Draw a human's initial, and then "!" for a foe on the square, another human's initial, or "+" for an ally."""
    is_with_foe = bool(state.foes_at(human.at))
    other_initial = next(
        (other.name[0] for other in state.turn_order if other.at == human.at and other is not human), ""
    )
    ally_mark = "+" if human.ally else ""
    mark = "!" if is_with_foe else other_initial or ally_mark
    return human_cell((human.name[0] + mark).upper(), paper="undead" if is_with_foe else "calm")


def overlays(state: State) -> Iterator[tuple[Square, Cell]]:
    """Yield the cells of what lies on the ground, the least important first."""
    yield from ((at, PASSAGE) for at in state.passages)
    yield from ((at, PILE) for at in state.floor)
    yield from ((at, TOKEN if token is Token.UNKNOWN else SEEN_TOKEN) for at, token in state.tokens.items())
    yield from (
        (ally.at, sign(f"a{ally.number}", "bright", "haven", bold=True)) for ally in state.waiting if ally.at
    )


def tinted(state: State) -> Iterator[tuple[Square, str]]:
    """Yield each square on which a card is in effect, with the background colour that shows it."""
    for effect in state.effects:
        in_a_room = effect.card in (Card.MARBLES, Card.MOLOTOV)
        squares = state.map.room(effect.at) if in_a_room else state.map.tile(corner(effect.at))
        yield from ((square, TINTS.get(effect.card, "sight")) for square in squares)


LEGEND = [
    (human_cell("R"), "Ruby, the first player"),
    (human_cell("A+"), "Amber, with an ally"),
    (human_cell("RA"), "Ruby and Amber, on one square"),
    (human_cell("J!", paper="undead"), "Jade, sharing a square with a foe"),
    (ZOMBIE, "zombie"),
    (ON_A_TOKEN, "zombie on a token"),
    (TOKEN, "token, face down"),
    (Cell("¿ ", "' ", "grain", "floor"), "? square whose token is gone"),
    (SEEN_TOKEN, "token that an alarm has shown"),
    (creature_cell(Breed.ADVERSARY, 2), "adversary, with 2 lives"),
    (creature_cell(Breed.GUARD, 1), "security guard"),
    (creature_cell(Breed.DOG, 1), "dog"),
    (ALARM, "alarm"),
    (sign("a8", "bright", "haven", bold=True), "ally, waiting: 8 is the Mayor"),
    (PILE, "items on the ground"),
    (GROUND["2"], "outer door, with 2 locks"),
    (GROUND[town_map.WINDOW], "window, locked like the nearest door"),
    (GROUND[town_map.INNER_DOOR], "inner door"),
    (GROUND[town_map.CELL_DOOR], "cell door, with 3 locks"),
    (GROUND[town_map.BREACH], "breach"),
    (PASSAGE, "end of a passage"),
    (GROUND[town_map.START], "the start"),
    (GROUND[town_map.PAD], "centre of the helipad"),
]
