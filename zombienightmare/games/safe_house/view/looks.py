"""The cells with which the streets and the units are drawn.

Terrain is dark, objects come next, and only units and danger are bright. Only units begin with a capital.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.view.text import Board, Cell
from zombienightmare.games.safe_house.charts import AREA_RADIUS, FUSE_TURNS, NAMES, SURVIVOR, Kind
from zombienightmare.games.safe_house.rules import harm
from zombienightmare.games.safe_house.state import CRATE, HOUSE, START, State, Street, Zombie
from zombienightmare.kit import scenery
from zombienightmare.kit.cells import FIRE, named_cell, zombie_cell

BUILDING, WRECK = "#", "%"
LARGE_WIDTH = 4  # A large square is this many characters wide.
HOUSE_LIGHT_SQUARES, LAMP_SQUARES, FIRELIGHT_SQUARES = 3, 1, 2
# fmt: off
STREET =       Cell("· ", ". ", "slate",  "grass")
WALL =         Cell("━━", "##", "wall",   "bar")
ROOF =         Cell("  ", "##", "wall",   "bar", large=("    ", "    "))
STARTING =     Cell("_ ", "_ ", "slate",  "grass")
SAFE =         Cell("⌂ ", "/\\", "key",    "firelight", True)
BOX =          Cell("▣ ", "[]", "wood",   "door",  large=(" ▣  ", "box "))
LOOT =         Cell("* ", "* ", "loot",   "spill", True, (" *  ", "loot"))
EARSHOT =      Cell("∙ ", ", ", "velvet", "plum")
SOON_ON_FIRE = Cell("▴ ", "^.", "ember",  "door")
BOMB =         Cell("o*", "o*", "flame",  "ember", True)
# fmt: on
SPECIAL_NAMES = {Kind.SMOKER: "Smkr", Kind.BOOMER: "Boom", Kind.HUNTER: "Hunt", Kind.WITCH: "Wtch"}


@lru_cache(maxsize=4)
def ground(rows: tuple[str, ...]) -> Board:
    """Draw the terrain, with a lamp over each crate. It never changes, so the result is cached."""
    street = Street(rows)

    def cell(square: Square) -> Cell:
        """Draw one square. A building is a roof in its middle and a wall at its edge. Wrecks are drawn later."""
        if street[square] != BUILDING:
            return {START: STARTING, HOUSE: SAFE}.get(street[square], STREET)
        if all(street[at] == BUILDING for at in within(square, 1)):
            return ROOF
        joined_sides = scenery.joins(square, lambda at: street[at] == BUILDING)
        return scenery.wall(joined_sides, WALL.ascii, WALL.ink, WALL.paper)

    cells = [[cell(Square(x, y)) for x in range(street.width)] for y in range(street.height)]
    scenery.shine(cells, street.find(HOUSE), HOUSE_LIGHT_SQUARES, street.is_open)
    scenery.shine(cells, street.find(CRATE), LAMP_SQUARES, street.is_open)
    for at, part in scenery.vehicles(street.find(WRECK)):
        cells[at.y][at.x] = part._replace(ascii=WRECK * 2)
    return cells


def draw_ground(state: State) -> list[list[Cell]]:
    """Return the rows of the terrain and of all that lies or burns on it."""
    rows = list(map(list, ground(state.map.rows)))
    scenery.shine(rows, state.molotovs, AREA_RADIUS + FIRELIGHT_SQUARES, state.map.is_open)
    for at, cell in _objects(state):
        rows[at.y][at.x] = cell
    return rows


def _objects(state: State) -> Iterator[tuple[Square, Cell]]:
    """Yield the cells of all that is neither terrain nor a unit, the least important first."""
    street = state.map
    for witch in state.of_kind(Kind.WITCH):
        in_earshot = within(witch.at, AREA_RADIUS) if witch.asleep else ()
        yield from ((at, EARSHOT) for at in in_earshot if street.is_open(at) and street[at] != HOUSE)
    for centre in state.molotovs:
        yield from ((at, SOON_ON_FIRE) for at in harm.area(state, centre, AREA_RADIUS))
    yield from ((at, BOX) for at in state.crates)
    yield from ((at, LOOT) for at in state.objects)
    for at in state.bombs:
        dots = "●" * min(fuse_turns_left(state, at), LARGE_WIDTH)
        yield at, BOMB._replace(large=("bomb", dots.ljust(LARGE_WIDTH)))
    yield from ((at, FIRE) for at in harm.burning_squares(state))


def fuse_turns_left(state: State, bomb: Square) -> int:
    """Return how many turns a pipe bomb has left, counting this one."""
    return max(1, state.bombs[bomb] + FUSE_TURNS - state.turn)


@cache
def survivor(name: str, health: int = SURVIVOR.health, trouble: str = "", *, is_spent: bool = False) -> Cell:
    """Draw a survivor. A large square also shows their `trouble`, such as "held", or else their health."""
    mark = "_" if not health else "*" if trouble else ""  # The mark follows the survivor's initial.
    below = trouble or "●" * health + "○" * (SURVIVOR.health - health)
    cell = named_cell(name, mark, below, spent=is_spent)
    if name != "zoey":
        return cell
    # "Zo" or "Z*" would be read as a zombie, so Zoey is drawn with Y, the key that selects her.
    text = f"Y{mark}" if mark else "Zy"
    return cell._replace(glyph=text, ascii=text)


def infected(zombie: Zombie, *, is_spent: bool = False, can_strike: bool = False) -> Cell:
    """Draw an infected. A special has two letters, and in a large square its name and what it is doing."""
    if zombie.kind is Kind.COMMON:
        return zombie_cell("Z", spent=is_spent, can_strike=can_strike)
    name = SPECIAL_NAMES.get(zombie.kind, zombie.kind.capitalize())
    alert = " !" if can_strike else ""
    doing = "zzz" if zombie.asleep else "low" if zombie.crouched else alert
    below = f"{zombie.health}hp" if zombie.kind is Kind.TANK else doing
    cell = zombie_cell(zombie.kind[:2].title(), spent=is_spent, can_strike=can_strike)
    # A special has a background of its own, unless its colours already show that it is spent or can strike.
    paper = cell.paper if is_spent or can_strike else "goo"
    return cell._replace(paper=paper, large=(name, below.ljust(LARGE_WIDTH)))


def _example(kind: Kind, *, is_spent: bool = False, can_strike: bool = False) -> Cell:
    """Draw a sample infected of one kind, for the legend."""
    return infected(Zombie(at=Square(0, 0), kind=kind), is_spent=is_spent, can_strike=can_strike)


LEGEND = [
    *((survivor(name), name.capitalize()) for name in NAMES),
    (survivor("bill", is_spent=True), "Bill, dark when he has finished"),
    (survivor("bill", trouble="held"), "Bill, held, stunned or mauled"),
    (survivor("zoey", 0), "Zoey, knocked down (and so on)"),
    (_example(Kind.COMMON), "common infected"),
    (_example(Kind.COMMON, can_strike=True), "one that can strike next"),
    (_example(Kind.COMMON, is_spent=True), "one that has finished"),
    *((_example(kind), kind.capitalize()) for kind in list(Kind)[1:]),
    (_example(Kind.HUNTER, can_strike=True), "Hunter, red if it can strike next"),
    (EARSHOT, "near enough to wake the Witch"),
    (BOX, "crate"),
    (LOOT, "something to take"),
    (FIRE, "fire"),
    (SOON_ON_FIRE, "where it will spread"),
    (BOMB, "pipe bomb"),
    (WALL, "building"),
    (scenery.vehicle("")._replace(ascii="%%"), "wreck"),
    (STREET, "street"),
    (STARTING, "starting square"),
    (SAFE, "safe house"),
]
