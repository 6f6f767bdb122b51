"""The names of places, whether a map gives them or not."""

import re

import pytest

from tests.support.matches import new_game, play, position
from tests.support.positions import under_way, yard
from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import GameError
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games.fillibree.routes.travel import all_barriers
from zombienightmare.games.fillibree.state import places

COTTAGE = '''
map.ground = """
,,,,,,,,,,,,,
,##W###d###,,
,#...#....#,,
,W...+...F#,,
,#...#....#,,
,##########,,
"""
furniture."2,2" = "stove"
humans.gary.at = "3,3"
'''


def name(match, square):
    return places.name(match.state, Square.read(square))


@pytest.mark.parametrize(
    ("square", "expected"),
    [
        ("3,3", "kitchen"),
        ("7,3", "living room"),
        ("3,1", "north kitchen window"),
        ("1,3", "west kitchen window"),
        ("7,1", "living room door"),
        ("5,0", "north yard"),
        ("12,3", "east yard"),
    ],
)
def test_a_map_without_names_gets_sensible_ones(square, expected):
    assert name(position(COTTAGE), square) == expected


def test_a_window_is_named_after_its_wall_and_its_place_in_that_wall():
    hall = yard("#W#W#W#W#", "#.......#", "W.......W", "#.......#", "#.......W", "####W####")
    match = position(hall + 'humans.gary.at = "3,3"\nmap.places.barn = "3,3"')
    expected = {
        "1,0": "north-west",
        "3,0": "north",
        "5,0": "second north",
        "7,0": "north-east",
        "0,2": "west",
        "8,2": "second north-east",
        "8,4": "south-east",
        "4,5": "south",
    }
    assert {at: name(match, at).removesuffix(" barn window") for at in expected} == expected


def test_a_maps_own_names_come_first_and_its_windows_follow_them():
    match = position(COTTAGE + 'map.places = { scullery = "4,4", "porch door" = "7,1", orchard = "0,0" }')
    found = [name(match, square) for square in ("2,3", "3,1", "7,1", "12,5")]
    assert found == ["scullery", "north scullery window", "porch door", "orchard"]


@pytest.mark.parametrize("on", ["lambert", "farmhouse", "cabin", "motel"])
def test_no_two_barriers_of_a_shipped_map_share_a_name(on):
    state = new_game(on=on).state
    names = [places.name(state, square) for square in all_barriers(state)]
    assert len(names) == len(set(names)) > 4


def test_a_name_outlasts_a_breach_a_moved_stove_and_a_save(tmp_path):
    match = position(
        COTTAGE + 'step = 4\nzombies = { z1 = "3,0", z2 = "2,3" }\ndice.breach = [6]',
    )
    play(match, "z2 destroy 2,2", "z1 breach 3,1", "done")
    assert "A zombie smashes the north kitchen window!" in [event.text for event in match.events]
    write_save(match, tmp_path / "save.toml")
    assert name(load_save(tmp_path / "save.toml"), "3,1") == "north kitchen window"


def test_the_log_names_no_square_and_no_zombie_by_its_number():
    events = under_way("cabin", 1200).events
    assert len(events) > 100
    assert not [event.text for event in events if re.search(r"\d,\d|Z\d", event.text)]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('attic = "40,2"', "not on the map"),
        ('attic = "1,1"', "a square of wall"),
        (f'{"a" * 31} = "3,3"', "1 to 30 printable characters"),
        ('"a\\u001b[2J" = "3,3"', "1 to 30 printable characters"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(entry, cause):
    with pytest.raises(GameError, match=cause):
        position(f"{COTTAGE}map.places = {{ {entry} }}")
