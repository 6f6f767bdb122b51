"""The town and those in it, as cells."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Cell
from zombienightmare.games.twilight.charts import Breed, Card, Token
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state import town as plan
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.state.town import SIDE, Town, corner
from zombienightmare.kit.cells import human_cell, sign, zombie_cell

GROUND = {
    plan.VOID: Cell("  ", "  ", "faint", "panel"),
    plan.STREET: Cell("· ", ". ", "slate", "cement"),
    plan.GRASS: Cell(", ", ", ", "tuft", "grass"),
    plan.TREE: Cell("♣♠", "&&", "tree", "grass"),
    plan.FLOOR: Cell("· ", ". ", "grain", "floor"),
    plan.WALL: Cell("██", "##", "wall", "floor"),
    plan.INNER_DOOR: Cell("[]", "[]", "wood", "door"),
    plan.WINDOW: Cell("╪╪", '""', "glass", "pane"),
    plan.CELL_DOOR: Cell("╫╫", "||", "bright", "door"),
    plan.CELL: Cell("░░", "__", "grain", "floor"),
    plan.BREACH: Cell("/_", "/_", "wood", "floor"),
    plan.START: Cell("⌂ ", "S ", "good", "haven", True),
    plan.PAD: Cell("[H", "[H", "bright", "haven", True),
    **{locks: Cell(f"╞{locks}", f"|{locks}", "key", "door", True) for locks in plan.OUTER_DOORS},
}
TOKEN, SEEN_TOKEN = sign("?", "key", "floor", bold=True), sign("?!", "loot", "floor", bold=True)
PILE, PASSAGE = sign("*", "loot", "floor", bold=True), sign("()", "glass", "pane")
ZOMBIE, ON_A_TOKEN = zombie_cell("Z"), zombie_cell("Z?")
LETTERS = {Breed.ADVERSARY: "M", Breed.DOG: "D", Breed.GUARD: "S", Breed.CHIEF: "C"}
ALARM = sign("((", "flame", "ember", bold=True)
BARE = ("cement", "grass")
TINTS = {Card.MARBLES: "reach", Card.MOLOTOV: "ember", Card.OTHER_FOOD: "goo", Card.ENHANCED: "threat"}


def _bare(town: Town, square: Square) -> Cell:
    char = town[square]
    if char not in plan.MARKS:
        return GROUND[char]
    under = plan.STREET if square in town.streets else plan.GRASS if square in town.outdoors else plan.FLOOR
    return GROUND[under]._replace(glyph="¿ ", ascii="' ") if char == plan.CACHE else GROUND[under]


def _signboard(town: Town, at: Square, name: str) -> Iterator[tuple[Square, Cell]]:
    """A building's name goes on its longest wall from left to right: in whole words, if any fit."""
    runs = [
        (len(run[0]), -y, at.shifted(run.start(), y))
        for y, row in enumerate(town.rows[at.y : at.y + SIDE])
        for run in re.finditer(f"{plan.WALL}{{2,}}", row[at.x : at.x + SIDE])
    ]
    if runs:
        length, _, start = max(runs)
        words = name.upper().replace("-", " ")
        text = words if len(words) <= 2 * length else words.split()[0][: 2 * length]
        text = text.center(2 * length)
        for x in range(length):
            if (pair := text[2 * x : 2 * x + 2]).strip():
                yield start.shifted(x, 0), sign(pair, "dark", "wall")


@lru_cache(64)
def terrain(rows: tuple[str, ...], lots: tuple[tuple[Square, str], ...]) -> Sequence[Sequence[Cell]]:
    town = Town(rows)
    cells = [[_bare(town, Square(x, y)) for x in range(town.width)] for y in range(town.height)]
    for at, name in lots:
        for square, cell in _signboard(town, at, name):
            cells[square.y][square.x] = cell
    return cells


def sketch(rows: tuple[str, ...], name: str, at: Square) -> Mapping[Square, Cell]:
    """A tile as it would look once laid, on a ground that shows it is not yet."""
    cells = terrain(rows, ((Square(0, 0), name),))
    stand_ins = {plan.LAIR: ZOMBIE, plan.CACHE: ON_A_TOKEN}
    drawn = {
        at.shifted(x, y): stand_ins.get(char, cells[y][x])
        for y, row in enumerate(rows)
        for x, char in enumerate(row)
    }
    return {at: it._replace(paper="reach") if it.paper in BARE else it for at, it in drawn.items()}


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
    beset = bool(state.foes_at(human.at))
    company = next((it.name[0] for it in state.order if it.at == human.at and it is not human), "")
    mark = "!" if beset else company or "+" * bool(human.ally)
    return human_cell((human.name[0] + mark).upper(), paper="undead" if beset else "calm")


def overlays(state: State) -> Iterator[tuple[Square, Cell]]:
    """What lies on the ground, the least important first."""
    yield from ((at, PASSAGE) for at in state.passages)
    yield from ((at, PILE) for at in state.floor)
    yield from ((at, TOKEN if token is Token.UNKNOWN else SEEN_TOKEN) for at, token in state.tokens.items())
    yield from (
        (ally.at, sign(f"a{ally.number}", "bright", "haven", bold=True)) for ally in state.waiting if ally.at
    )


def tinted(state: State) -> Iterator[tuple[Square, str]]:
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
    (GROUND[plan.WINDOW], "window, locked like the nearest door"),
    (GROUND[plan.INNER_DOOR], "inner door"),
    (GROUND[plan.CELL_DOOR], "cell door, with 3 locks"),
    (GROUND[plan.BREACH], "breach"),
    (PASSAGE, "end of a passage"),
    (GROUND[plan.START], "the start"),
    (GROUND[plan.PAD], "centre of the helipad"),
]
