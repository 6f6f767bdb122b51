"""Fillibree County's map and panels follow the state, though their parts are drawn once and reused."""

from tests.support.matches import new_game
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.state.pieces import Lock
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view.wording import short_use


def drawn(match, square):
    return match.game.presenter.board(match.state, square.floor)[square.y][square.x].ascii


def test_a_changed_tile_is_drawn_and_found_at_once():
    match = new_game()
    window = match.state.terrain.find(Tile.WINDOW)[0]
    assert drawn(match, window) == '""'
    match.state.terrain[window] = Tile.BROKEN_WINDOW
    assert drawn(match, window) == "',"
    assert match.state.terrain.find(Tile.BROKEN_WINDOW) == [window]


def test_a_broken_truck_door_is_drawn_at_once():
    match = new_game()
    truck = match.state.truck
    assert drawn(match, truck.driver_seat) == "|8"
    truck.set_lock(truck.driver_seat, Lock.BROKEN)
    assert drawn(match, truck.driver_seat) == "/_"


def test_every_object_has_a_short_use_that_fits_a_row_of_the_narrowest_panel():
    assert [item for item in Item if not 0 < len(short_use(item)) <= 30] == []
