from itertools import product

import pytest

from zombienightmare.core.board.grid import DIRECTIONS, Square
from zombienightmare.games.fillibree.charts.items import Item, Pile
from zombienightmare.games.fillibree.charts.people import FAMILY, PEOPLE, Nerve
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view import looks

HERE = Square(0, 0)


def things():
    """Yield everything that is not a piece, with what it is. Doors are one kind of thing, wherever they are."""
    for tile, cell in looks.TILES.items():
        if tile not in (Tile.AIR, Tile.GRASS):
            yield cell, tile.terrain if "door" in tile.label else tile.label
    yield from ((cell, kind) for kind, cell in looks.FURNITURE.items())
    yield from ((cell, str(items)) for items, cell in looks.BARRICADES.items())
    yield from [(looks.FIRE, "fire"), (looks.WRECKAGE, "wreckage"), (looks.TRUCK[0, 3], "tank")]
    for item, count in product((Item.CHAIR, Item.LUMBER, Item.DOOR, Item.LIQUOR, Item.BAT, Item.CAN), (1, 2)):
        yield looks.objects(Pile([item] * count), "floor"), item


def pieces():
    for facing, spent in product(DIRECTIONS, (False, True)):
        for name, nerve, holding in product(PEOPLE, Nerve, (None, HERE)):
            yield looks.human(Human(name, HERE, facing, nerve=nerve, holding=holding), spent), name
        for name, breaches in product((*FAMILY, "z1"), (None, False, True)):
            yield looks.zombie(Zombie(name, HERE, facing), spent, breaches), name


@pytest.mark.parametrize("script", ["glyph", "ascii"])
def test_no_two_things_share_a_glyph_and_none_begins_with_a_pieces_letter(script):
    meanings = {}
    for cell, meaning in (*things(), *pieces()):
        assert meanings.setdefault(getattr(cell, script), meaning) == meaning
    letters = {cell.ascii[0] for cell, _ in pieces()}
    assert not letters & {getattr(cell, script)[0] for cell, _ in things()}
