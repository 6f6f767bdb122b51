"""The cells with which the forecourt, its tokens and its markers are drawn."""

from collections.abc import Iterator
from functools import cache, lru_cache

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.view.text import Cell
from zombienightmare.games.fuel_run.charts import ATHLETE, FATAL_WOUNDS, NAMES, NURSE, Token
from zombienightmare.games.fuel_run.state import BARREL, GOO, OBSTACLE, ROAD, Forecourt, State
from zombienightmare.kit import scenery
from zombienightmare.kit.cells import named_cell, sign, zombie_cell

LAMP_SQUARES = 2  # A lamp above each barrel lights this much of the street.
STREET = Cell("· ", ". ", "slate", "cement")
WEST_EXIT = Cell("« ", "< ", "mist", "cement", large=("«   ", "    "))
EAST_EXIT = Cell(" »", " >", "mist", "cement", large=("   »", "    "))
PUDDLE = Cell("≈≈", "~~", "rot", "goo", large=("≈≈≈≈", "≈≈≈≈"))
UNSEARCHED_BARREL = Cell("O?", "O?", "key", "door", True, ("┌O?┐", "└──┘"))
SEARCHED_BARREL = Cell("O ", "O ", "mud", "door", large=("┌O─┐", "└──┘"))
FUEL = Cell("$$", "$$", "key", "door", True, (" $$ ", "fuel"))
BURROW = Cell("%%", "%%", "rot", "horde", large=(" %% ", "    "))
CANS = {
    Token.HIDDEN: Cell("o?", "o?", "loot", "cement", True, (" o? ", "can ")),
    Token.FUEL: Cell("?f", "?f", "loot", "cement", True, (" ?f ", "fuel")),
    Token.CRAWLER: Cell("?c", "?c", "loot", "cement", True, (" ?c ", "crwl")),
    Token.BIOHAZARD: Cell("?b", "?b", "loot", "cement", True, (" ?b ", "bio ")),
    Token.EMPTY: Cell("?e", "?e", "loot", "cement", True, (" ?e ", "none")),
}
# This maps each facing to its arrow in Unicode and in ASCII.
ARROWS = dict(zip(ORTHOGONAL, zip("↑→↓←", "^>v<", strict=True), strict=True))


def ground(state: State) -> list[list[Cell]]:
    """Draw everything but the markers."""
    is_fuel_lifted = any(human.fuel for human in state.humans.values())
    rows = list(map(list, _terrain(state.map, is_fuel_lifted)))
    for square, cell in _tokens(state):
        if cell.paper == STREET.paper:  # It has no background of its own, so any lamplight shows through.
            cell = cell._replace(paper=rows[square.y][square.x].paper)
        rows[square.y][square.x] = cell
    return rows


@lru_cache(maxsize=8)
def _terrain(terrain: Forecourt, is_fuel_lifted: bool) -> list[list[Cell]]:
    """Draw the fixed terrain, with the exits highlighted if `is_fuel_lifted`. Copy the cached rows to change them."""
    cells = {BARREL: SEARCHED_BARREL, GOO: PUDDLE}  # `_tokens` draws over the barrels that are unsearched.
    rows = [[cells.get(tile, STREET) for tile in row] for row in terrain.rows]
    for square in filter(terrain.is_side, terrain.find(ROAD)):
        cell = WEST_EXIT if square.x == 0 else EAST_EXIT
        rows[square.y][square.x] = cell._replace(ink="key", paper="bed") if is_fuel_lifted else cell
    for square, cell in scenery.vehicles(terrain.find(OBSTACLE)):
        rows[square.y][square.x] = cell
    # The lamps above the barrels light the squares around them, but not the exits.
    scenery.shine(rows, terrain.find(BARREL), LAMP_SQUARES, lambda at: not terrain.is_side(at))
    return rows


def _tokens(state: State) -> Iterator[tuple[Square, Cell]]:
    """Yield the cell of everything that lies on the terrain, from the bottom layer up."""
    yield from ((square, PUDDLE) for square in state.goo)
    yield from ((square, BURROW) for square in state.burrows)
    yield from ((square, CANS[token]) for square, token in state.tokens.items())
    yield from ((at, UNSEARCHED_BARREL) for at in state.map.find(BARREL) if state.is_unsearched(at))
    yield from ((square, FUEL) for square in state.fuel)


def human(
    name: str,
    wounds: int = 0,
    *,
    fuel: bool = False,
    grabbed: bool = False,
    weapon: bool = False,
    spent: bool = False,
) -> Cell:
    """Draw a human with marks such as `$` for fuel. A small square shows only the first mark, and never the weapon."""
    is_dying, is_wounded = wounds >= FATAL_WOUNDS, 0 < wounds < FATAL_WOUNDS
    marks = "x" * is_dying + "$" * fuel + "&" * grabbed + "+" * is_wounded
    all_marks = marks + ")" * weapon
    paper = "panicked" if is_dying else "calm"  # These name background colours.
    return named_cell(name, marks[:1], all_marks, spent=spent and not is_dying, paper=paper)


@cache
def zombie(
    facing: Direction | None, *, spent: bool = False, can_strike: bool = False, on_fuel: bool = False
) -> Cell:
    """Draw a zombie with an arrow for its `facing`, or a crawler if `facing` is None.

    It has the colours of any game's zombie. `$` shows that it stands on fuel, and `!!` that it can strike.
    """
    arrow, ascii_arrow = ARROWS[facing] if facing else ("~", "~")
    cell = zombie_cell(("Z" if facing else "C") + ascii_arrow, spent=spent, can_strike=can_strike)
    letter = cell.glyph[0]  # `zombie_cell` puts a spent zombie's letter in lower case.
    large_rows = f" {letter}{arrow} ", ("!!" * can_strike + "$$" * on_fuel).center(4)
    symbol = "$" if on_fuel else letter
    return cell._replace(glyph=symbol + arrow, ascii=symbol + ascii_arrow, large=large_rows)


HATCHING = zombie_cell("%", can_strike=True)._replace(large=(" %% ", " !! "))
LEGEND = (
    *((human(name), name.capitalize()) for name in NAMES),
    (human(NURSE, spent=True), "finished for this turn"),
    (human(NURSE, 1), "wounded"),
    (human(NURSE, FATAL_WOUNDS), "wounded twice, and dying"),
    (human(NURSE, grabbed=True), "grabbed"),
    (human(ATHLETE, fuel=True), "carrying fuel"),
    (sign(" )", "bright", "calm"), "has a weapon token"),
    (zombie(Direction.S), "zombie, facing south"),
    (zombie(Direction.E, can_strike=True), "zombie, in red if it can bite"),
    (zombie(Direction.S, spent=True), "zombie that has acted"),
    (zombie(Direction.S, on_fuel=True), "zombie standing on fuel"),
    (zombie(None), "crawler"),
    (zombie(None, spent=True), "crawler that has acted"),
    (BURROW, "crawler token"),
    (HATCHING, "token whose crawler can bite"),
    (UNSEARCHED_BARREL, "barrel, not looked in"),
    (SEARCHED_BARREL, "empty barrel"),
    (CANS[Token.HIDDEN], "face-down can"),
    *(
        (CANS[token], f"as the zombies see it: {token}")
        for token in (Token.FUEL, Token.CRAWLER, Token.BIOHAZARD)
    ),
    (FUEL, "fuel"),
    (PUDDLE, "radioactive goo"),
    (STREET, "street"),
    (scenery.vehicle(""), "obstacle, such as a car or a bus"),
    (WEST_EXIT, "west edge: a way out"),
    (EAST_EXIT, "east edge: a way out"),
)
