from itertools import product

import pytest

from zombienightmare.core.board.grid import DIRECTIONS
from zombienightmare.games.fillibree.charts.items import Item, Pile
from zombienightmare.games.fillibree.charts.people import FAMILY, PEOPLE, Nerve
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view import looks

DOORS_AND_GATES = {tile for tile in Tile if "door" in tile.label or "gate" in tile.label}


def things():
    """Yield everything that is not a piece, with what it is. Doors and gates are one kind of thing."""
    for tile, cell in looks.TILES.items():
        if tile not in (Tile.AIR, Tile.GRASS):
            state = (
                "breach" if "broken" in tile.label else "lock" if tile.name.startswith("LOCKED") else "door"
            )
            yield cell, state if state == "breach" or tile in DOORS_AND_GATES else tile.label
    yield from ((cell, kind) for kind, cell in looks.FURNITURE.items())
    yield from ((cell, str(items)) for items, cell in looks.BARRICADES.items())
    yield from [(looks.FIRE, "fire"), (looks.WRECKAGE, "wreckage"), (looks.TRUCK[0, 3], "tank")]
    for item, count in product((Item.CHAIR, Item.LUMBER, Item.DOOR, Item.LIQUOR, Item.BAT, Item.CAN), (1, 2)):
        yield looks.objects(Pile([item] * count), "floor"), item


def pieces():
    for facing, spent in product(DIRECTIONS, (False, True)):
        for name, nerve in product(PEOPLE, Nerve):
            yield looks.human(name, facing, nerve, 0, is_spent=spent, is_in_reach=False), name
        for name, push, can_strike in product((*FAMILY, *PEOPLE, ""), (None, facing), (False, True)):
            yield looks.zombie(name, push, is_spent=spent, can_strike=can_strike), f"zombie {name}"


@pytest.mark.parametrize("script", ["glyph", "ascii"])
def test_no_two_things_share_a_glyph_and_none_begins_with_a_pieces_letter(script):
    meanings = {}
    for cell, meaning in (*things(), *pieces()):
        assert meanings.setdefault(getattr(cell, script), meaning) == meaning
    letters = {cell.ascii[0] for cell, _ in pieces()}
    assert not letters & {getattr(cell, script)[0] for cell, _ in things()}


def test_the_legend_explains_every_sign():
    explained = {cell.glyph for cell, _ in looks.LEGEND}
    assert {cell.glyph[0] for cell, _ in things()} <= {glyph[0] for glyph in explained}


def test_every_large_square_is_four_characters_by_two():
    for cell, meaning in (*things(), *pieces(), *((cell, "truck") for cell in looks.TRUCK.values())):
        assert not cell.large or list(map(len, cell.large)) == [4, 4], meaning
