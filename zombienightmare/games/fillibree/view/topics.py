"""The reference topics for what is in a square, and the squares that a piece of text mentions."""

import re
from collections.abc import Iterator

from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import FAMILY, Nerve
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import DOORS, GATES, WINDOWS, Tile

MOST_ALIKE = 12  # If a word fits more squares than this, none of them is highlighted.
LANDMARKS = {
    "door": DOORS - GATES,
    "window": WINDOWS,
    "gate": GATES,
    "fence": {Tile.FENCE},
    "stair": {Tile.STAIRS, Tile.LAST_STAIR},
    "trellis": {Tile.TRELLIS},
    "radio": {Tile.RADIO},
    "pump": {Tile.PUMP, Tile.WRECKED_PUMP},
    "fireplace": {Tile.FIREPLACE},
    "clearing": {Tile.CLEARING},
}


def at_square(state: State, square: Square) -> Iterator[str]:
    """Yield the names of the reference articles about what is in a square, starting with any piece there."""
    if piece := state.occupant(square):
        yield from _piece_topics(piece)
    if square in state.fires:
        yield "fire"
    yield from state.lying(square).kinds()
    if square in state.furniture:
        yield "furniture"
    tile = state.terrain[square]
    if state.truck_part(square):
        yield "truck"
    elif tile in GATES:
        yield "gate"
    elif tile in DOORS:
        yield "doors"
    else:
        yield tile.terrain
    if barriers.is_barrier(state, square):
        yield "barriers"


def _piece_topics(piece: Piece) -> Iterator[str]:
    if not isinstance(piece, Human):
        yield from ("insanity", "zombies") if piece.name in FAMILY else ("zombies",)
        return
    yield piece.name
    if piece.nerve is Nerve.INSANE:
        yield "insanity"
    yield from piece.carries.kinds()
    yield from ("movement", "panic", "calming", "attack", "throw", "wounds")


def mentioned(state: State, text: str) -> Iterator[Square]:
    """Yield the squares of the furniture, objects and landmarks that a text names, such as "the sofa" or "windows"."""
    text = text.lower()
    words = {form for word in re.findall(r"[a-z0-9]+", text) for form in (word, word.removesuffix("s"))}
    yield from (at for at, kind in state.furniture.items() if kind in words)
    for at, pile in state.objects.items():
        if any(_is_named(item, text, words) for item in pile):
            yield at
    groups = {word: state.terrain.find(*tiles) for word, tiles in LANDMARKS.items() if word in words}
    groups |= {"fire": list(state.fires), "barricade": list(state.barricades)}
    groups |= {"truck": state.truck.squares, "tank": [state.truck.tank]} if state.truck else {}
    for word, squares in groups.items():
        if word in words and len(squares) <= MOST_ALIKE:
            yield from squares


def _is_named(item: Item, text: str, words: set[str]) -> bool:
    """Return whether a text names an item. The word "can" is mostly a verb, so only "gas can" counts."""
    return "gas can" in text if item in (Item.CAN, Item.FULL_CAN) else item in words or item.label in text
