"""The cells with which the town and its pieces are drawn.

Terrain is dark, objects come next, and only pieces and danger are bright. Only pieces begin with a capital.
"""

from collections.abc import Iterator

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import BARE_INKS, Board, Cell
from zombienightmare.games.twilight.charts import MAYOR, Breed, Card, Token
from zombienightmare.games.twilight.state import NAMES, State
from zombienightmare.games.twilight.state import town as town_map
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.state.town import TILE_SIZE, corner
from zombienightmare.kit.cells import named_cell, zombie_cell

# A wall, and whatever stands in one, are joined to their neighbours when they are drawn.
# fmt: off
GROUND = {
    town_map.VOID:       Cell("  ", "  ", "faint", "panel"),
    town_map.STREET:     Cell("· ", ". ", "slate", "grass"),
    town_map.GRASS:      Cell(", ", ", ", "shade", "grass"),
    town_map.TREE:       Cell("♠ ", "&&", "tree",  "grass", large=(" ♠ ♣", "♣ ♠ ")),
    town_map.FLOOR:      Cell("· ", ". ", "grain", "floor"),
    town_map.WALL:       Cell("━━", "##", "wall",  "dusk"),
    town_map.INNER_DOOR: Cell("□□", "[]", "wood",  "floor"),
    town_map.WINDOW:     Cell("══", '""', "glass", "dusk"),
    town_map.CELL_DOOR:  Cell("╫╫", "||", "steel", "dusk"),
    town_map.CELL:       Cell("_ ", "_ ", "grain", "floor"),
    town_map.BREACH:     Cell("××", "/_", "bad",   "hearth"),
    town_map.START:      Cell("⌂ ", "/\\", "brass", "spill", True, (" ⌂  ", "home")),
    town_map.PAD:        Cell("├┤", "|-", "key",   "spill", True, (" ├┤ ", "heli")),
    "1":                 Cell("■.", "|.", "wood",  "door",  large=("■■■■", "●   ")),
    "2":                 Cell("■:", "|:", "wood",  "door",  large=("■■■■", "●●  ")),
    "3":                 Cell("■∴", "|%", "wood",  "door",  large=("■■■■", "●●● ")),
}
CARD_SIGNS = {  # Each card that lasts has a sign for the bare ground that it covers, and a tint for the rest.
    Card.MARBLES:    Cell("° ", "o.", "glass",  "pane"),
    Card.MOLOTOV:    Cell("▴ ", "^.", "flame",  "door"),
    Card.OTHER_FOOD: Cell("% ", "% ", "rot",    "khaki"),
    Card.ENHANCED:   Cell("§ ", "$ ", "velvet", "furniture"),
}
CREATURES = {Breed.ADVERSARY: "Ad", Breed.DOG: "Do", Breed.GUARD: "Gu", Breed.CHIEF: "Ch"}
# fmt: on
TREES = (
    GROUND[town_map.TREE],
    Cell("♣ ", "&&", "tree", "grass", large=("♣ ♠ ", " ♠ ♣")),
    Cell(" ♠", "&&", "tree", "grass", large=("♠ ♠ ", " ♣ ♠")),
)
SEARCHED = Cell("◦ ", "' ", "grain", "floor")
TOKEN = Cell("? ", "? ", "key", "hearth", True)
SEEN_TOKEN = Cell("?=", "?=", "loot", "hearth", True, (" ?  ", "seen"))
PILE = Cell("* ", "* ", "loot", "hearth", True, (" *  ", "loot"))
PASSAGE = Cell("()", "()", "glass", "pane", large=(" () ", "hole"))
ALARM = Cell("((", "((", "flame", "door", True, ("(())", "bell"))
ZOMBIE, ON_A_TOKEN = zombie_cell("Z"), zombie_cell("Z?")


def short_name(name: str) -> str:
    """Return a place's name in fewer characters than a tile is wide, so that two names never touch."""
    return town_map.tile_title(name).split()[0][: TILE_SIZE - 1]


def _lives(lives: int) -> str:
    """Draw a dot for each life, in the four characters of a large square."""
    return ("●" * lives if lives <= 4 else "●●●+").ljust(4)


def foe_cell(state: State, foe: Foe, *, can_strike: bool) -> Cell:
    """Draw a foe. `can_strike` highlights it as able to reach a human in this round."""
    if foe.breed is Breed.ZOMBIE:
        text = "Z?" if foe.at in state.tokens else "Z"
        return zombie_cell(text, spent=foe.name in state.shambled, can_strike=can_strike)
    return ALARM if foe.breed is Breed.ALARM else _creature(foe.breed, foe.lives, can_strike=can_strike)


def _creature(breed: Breed, lives: int = 1, *, can_strike: bool = False) -> Cell:
    """Draw a foe such as a dog. The large map shows four letters of its name above its lives."""
    name = {Breed.ADVERSARY: "Adv.", Breed.GUARD: "Grd."}.get(breed, breed.title())
    text = CREATURES[breed]
    paper = "blood" if can_strike else "goo"
    return Cell(text, text, "bright", paper, bold=True, large=(f"{name:<4.4}", _lives(lives)))


def player_cell(state: State, human: Human) -> Cell:
    """Draw a human. A mark takes the place of their second letter if a foe, a player or an ally is with them."""
    if foes := state.foes_at(human.at):
        foe_letters = foe_cell(state, foes[0], can_strike=False).ascii.strip(" ?")  # A '?' is for a token.
        return named_cell(human.name, mark="!", below=f"vs{foe_letters:>2}")
    others = [other.name for other in state.turn_order if other.at == human.at and other is not human]
    if others:  # The large map has room for the start of one name, or for the initials of several.
        letters = others[0] if len(others) == 1 else "".join(name[0] for name in others).upper()
        return named_cell(human.name, mark="&", below=f"&{letters[0].upper()}{letters[1:]}")
    if human.ally:
        return named_cell(f"{human.name[:3]}+", mark="+", below=_lives(human.lives))
    return named_cell(human.name, below=_lives(human.lives))


def _ally(*, is_mayor: bool) -> Cell:
    small, large = ("Ma", "Mayr") if is_mayor else ("Al", "Ally")
    return Cell(small, small, "bright", "living", bold=is_mayor, large=(large, "    "))


def objects(state: State) -> Iterator[tuple[Square, Cell]]:
    """Yield the cells of what lies or waits on the ground, the least important first."""
    yield from ((at, PASSAGE) for at in state.passages)
    yield from ((at, PILE) for at in state.floor)
    yield from ((at, TOKEN if token is Token.UNKNOWN else SEEN_TOKEN) for at, token in state.tokens.items())
    yield from ((ally.at, _ally(is_mayor=ally.number == MAYOR)) for ally in state.waiting if ally.at)


def card_effects(state: State, rows: Board) -> Iterator[tuple[Square, Cell]]:
    """Yield the cell of each square on which a card is in effect.

    Bare ground shows the card's sign. Anything else keeps its own sign, and takes only the card's background.
    """
    for effect in state.effects:
        if look := CARD_SIGNS.get(effect.card):
            in_a_room = effect.card in (Card.MARBLES, Card.MOLOTOV)
            covered = state.map.room(effect.at) if in_a_room else state.map.tile(corner(effect.at))
            for at in covered:
                cell = rows[at.y][at.x]
                yield at, look if cell.ink in BARE_INKS else cell._replace(paper=look.paper)


LEGEND = [
    *((named_cell(name, "", ""), name.capitalize()) for name in NAMES),
    (named_cell("ruby", "+", ""), "Ruby, with an ally"),
    (named_cell("ruby", "&", ""), "Ruby, and other players"),
    (named_cell("ruby", "!", ""), "Ruby, with a foe on her square"),
    (_ally(is_mayor=False), "ally, waiting"),
    (_ally(is_mayor=True), "the Mayor, waiting"),
    (ZOMBIE, "zombie"),
    (zombie_cell("Z", can_strike=True), "zombie that can reach someone"),
    (zombie_cell("Z", spent=True), "zombie that has moved"),
    (ON_A_TOKEN, "zombie on a token"),
    (_creature(Breed.ADVERSARY), "adversary"),
    (_creature(Breed.GUARD), "security guard"),
    (_creature(Breed.CHIEF), "the Chief, as a foe"),
    (_creature(Breed.DOG), "dog"),
    (_creature(Breed.DOG, can_strike=True), "dog, red if it can reach someone"),
    (ALARM, "alarm"),
    (TOKEN, "token, face down"),
    (SEEN_TOKEN, "token that an alarm has shown"),
    (SEARCHED, "square whose token is gone"),
    (PILE, "items on the ground"),
    *((GROUND[char], town_map.LEGEND[char]) for char in town_map.OUTER_DOORS),
    (GROUND[town_map.WINDOW], "window, locked like the nearest door"),
    *(
        (GROUND[char], town_map.LEGEND[char])
        for char in (town_map.INNER_DOOR, town_map.CELL_DOOR, town_map.CELL, town_map.BREACH, town_map.WALL)
    ),
    (PASSAGE, "end of a passage"),
    (GROUND[town_map.FLOOR], "floor or street"),
    *(
        (GROUND[char], town_map.LEGEND[char])
        for char in (town_map.GRASS, town_map.TREE, town_map.START, town_map.PAD)
    ),
    *((cell, f"under {card.label}") for card, cell in CARD_SIGNS.items()),
]
