"""Twilight's maps, and how a game starts."""

import pytest

from scripts.games import load_map
from tests.support.folders import DATA
from tests.support.matches import new_game
from zombienightmare.cli.main import main
from zombienightmare.files import folders
from zombienightmare.files.demos import demos
from zombienightmare.games import find_game
from zombienightmare.games.twilight.rules.laying import open_faces

TOWN = (folders.shipped_maps() / "town.toml").read_text()


def test_the_tiles_are_those_of_the_rulings():
    box = load_map("town").position.map.box
    assert len(box) == 15
    for name, rows in box.items():
        for left in range(0, len(rows[0]), 8):
            half = "".join(row[left : left + 8] for row in rows)
            assert (2 <= half.count("?") <= 4, 1 <= half.count("!") <= 3) == (True, True), name
    faces = {name: len(open_faces(box[name])) for name in ("bank", "woods", "cabin", "hotel")}
    assert faces == {"bank": 4, "woods": 4, "cabin": 4, "hotel": 1}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (".##3###.", ".######.", None),  # the window is still a way in
        (".#?_+?#.", ".#?_#?#.", "tiles.bank: row 2, column 5 is cut off"),
        (".....!..\n........", ".....!..", "tiles.bank: a tile is 8 squares high"),
        ('start = "cabin"', 'start = "Cabin"\nwithout = [" BANK"]', None),
        ('start = "cabin"', 'start = "bank"', "scenario.start: that tile needs one '@'"),
        ('start = "cabin"', 'start = "cabn"', "did you mean 'cabin'"),
        ("tokens = { ally-8 = 1 }", "", "must hold the Mayor"),
        ("helipad = ", "heliport = ", "needs a tile called helipad"),
        ("horde = 1", "horde = 41", "cards.horde: must be from 0 to 40"),
        ("rounds = [", "rounds = [1, ", "scenario.rounds: is up to 6 figures"),
        ("[scenario]", 'based_on = "race"\n[scenario]', "itself based on another"),
        ("[scenario]", 'based_on = "cabin"\n[scenario]', "that map is for fillibree"),
    ],
)
def test_check_says_what_is_wrong_with_a_town(tmp_path, capsys, old, new, complaint):
    assert old in TOWN
    (path := tmp_path / "mine.toml").write_text(TOWN.replace(old, new))
    assert main(["check", str(path)]) == (2 if complaint else 0)
    assert (complaint or "ok") in capsys.readouterr().out


def test_a_map_of_format_1_opens_whole():
    town = load_map(str(DATA / "formats" / "map-1-twilight.toml")).position.map
    assert (len(town.box), sum(town.cards.values()), sum(town.tokens.values())) == (15, 63, 47)
    assert (town.scenario.goal, town.scenario.rounds[0]) == ("mayor", 30)


@pytest.mark.parametrize("on", ["town", "supplies", "race"])
def test_a_game_opens_with_three_of_everything_and_a_token_for_every_question_mark(on):
    state = new_game(on=on).state
    assert [(it.lives, it.bullets, len(it.hand), it.at) for it in state.turn_order] == [
        (3, 3, 3, state.map.start)
    ] * 2
    tiles = [state.map.scenario.start, state.drawn, *state.stack]
    assert len(state.pool) == sum("".join(state.map.box[name]).count("?") for name in tiles)
    assert state.pool.count("supplies") == (12 if on == "supplies" else 0)
    assert on != "town" or "ally-8" in state.pool


@pytest.mark.parametrize("demo", demos(find_game("twilight")), ids=lambda demo: demo.name)
def test_no_demo_has_a_seat_without_a_character(demo):
    match = demo.scene().start()
    assert len(match.seats) == len(match.state.humans)
