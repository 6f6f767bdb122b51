import pytest

from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.core.board.grid import Square
from zombienightmare.games import all_games
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.terminal.pens import ASCII_STAND_INS
from zombienightmare.tui.widgets.enlarging import enlarged

WINDOW, WHOLE = (20, 14), (60, 60)


def shows(corner, square):
    return all(0 <= square[axis] - corner[axis] < WINDOW[axis] for axis in (0, 1))


@pytest.mark.parametrize(("x", "fits"), [(47, True), (48, False)])
def test_the_view_takes_in_an_attacker_only_if_the_focus_keeps_its_margin(x, fits):
    camera = Camera(Square(30, 30), company=[Square(x, 30)])
    corner = camera.place_window(WINDOW, WHOLE)
    assert (shows(corner, Square(28, 30)), shows(corner, Square(x, 30))) == (True, fits)


def test_the_view_holds_still_while_all_that_matters_is_in_it():
    camera = Camera(Square(30, 30))
    corner = camera.place_window(WINDOW, WHOLE)
    camera.focus, camera.company, camera.extras = Square(32, 31), [Square(35, 33)], lambda: [Square(45, 30)]
    assert camera.place_window(WINDOW, WHOLE) == corner
    camera.company = [Square(45, 30)]
    assert shows(camera.place_window(WINDOW, WHOLE), Square(45, 30))


def test_the_house_gives_way_to_a_fight_outside_it():
    house, fight = (Square(10, 10), Square(28, 20)), [Square(40, 40), Square(42, 43)]
    corner = Camera(fight[0], company=fight[1:], frame=house).place_window(WINDOW, WHOLE)
    assert all(shows(corner, square) for square in fight)


@pytest.mark.parametrize(("size", "scale"), [((80, 24), 1), ((120, 40), 2)])
@in_event_loop
async def test_the_cabin_is_drawn_as_large_as_fits(size, scale):
    async with run_test(new_game(on="cabin"), size) as pilot:
        assert pilot.session.camera.scale == scale


@in_event_loop
async def test_zooming_in_writes_names_in_the_squares_and_zooming_out_restores_the_view():
    async with run_test(new_game()) as pilot:
        before = pilot.screen
        await pilot.press("+")
        assert "Gary" in "".join(row[:40] for row in pilot.rows[3:18])
        await pilot.press("-")
        assert pilot.screen == before


@in_event_loop
async def test_whoever_is_out_of_view_is_named_below_the_map_and_not_drawn_on_it():
    field = 'map.ground = """\n' + ("," * 60 + "\n") * 3 + '"""\n'
    async with run_test(position(field + 'humans = { gary.at = "0,1", ted.at = "59,1" }')) as pilot:
        on_the_map = "\n".join(row.rpartition("│")[0] for row in pilot.rows[3:19])
        assert ("→ Ted" in on_the_map, on_the_map.count("Te")) == (True, 1)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
@pytest.mark.parametrize("scale", [2, 3])
def test_every_sign_has_a_large_form_in_ascii(game, scale):
    for cell, meaning in game.presenter.legend():
        for (span,) in enlarged([cell], scale, ascii_only=True):
            assert span.text.translate(ASCII_STAND_INS).isascii(), meaning
