"""Twilight's maps, and its screens by their keys."""

import pytest

from tests.support import DATA, in_event_loop, new_game, position, running
from zombienightmare.cli.main import main
from zombienightmare.files import folders
from zombienightmare.files.demos import demos
from zombienightmare.files.maps import load_map
from zombienightmare.games import find_game
from zombienightmare.games.twilight.rules.laying import open_faces

TOWN = (folders.shipped_maps() / "town.toml").read_text()
STREET = '''
game = "twilight"
map.ground = """
......
......
"""
'''
RIVALS = f"""{STREET}
options.mode = "cut-throat"
phase = "move"
moves = 4
humans.ruby = {{ at = "0,1", hand = ["keys"] }}
humans.amber = {{ at = "5,1", hand = ["rooted"] }}
"""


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
    assert [(it.lives, it.bullets, len(it.hand), it.at) for it in state.order] == [
        (3, 3, 3, state.map.start)
    ] * 2
    tiles = [state.map.scenario.start, state.drawn, *state.stack]
    assert len(state.pool) == sum("".join(state.map.box[name]).count("?") for name in tiles)
    assert state.pool.count("supplies") == (12 if on == "supplies" else 0)
    assert on != "town" or "ally-8" in state.pool


@in_event_loop
async def test_a_tile_is_shown_turned_moved_and_laid_as_shown():
    match = new_game(on="town")
    match.state.stack.append(match.state.drawn)
    match.state.stack.remove("bank")
    match.state.drawn = "bank"
    async with running(match) as player:
        assert "BANK" in player.screen
        assert "facing north" in player.screen
        await player.press("up r")
        assert "facing east" in player.screen
        await player.press("enter")
        assert match.log.lines[-1] == "lay 16,8 e"
        assert (player.fact("18,11.ground"), "Place 4 zombies" in player.screen) == ("3", True)
        await player.press("enter e")
        assert player.fact("phase") == "ready"


@in_event_loop
async def test_a_rival_cuts_in_and_neither_sees_the_others_hand():
    async with running(position(RIVALS)) as player:
        assert ("Over to player1" in player.screen, player.session.camera.focus.y) == (True, 1)
        await player.press("enter right i")
        assert ("The Keys" in player.screen, "Rooted" in player.screen) == (True, False)
        await player.press("tab")
        assert "Rooted" not in player.screen
        await player.press("enter c")
        assert ("Over to player2" in player.screen, "The Keys" in player.screen) == (True, False)
        await player.press("enter")
        assert ("The Keys" in player.screen, "Rooted" in player.screen) == (False, False)
        await player.press("i")
        assert ("The Keys" in player.screen, "Rooted" in player.screen) == (False, True)
        await player.press("down enter enter")
        assert (player.fact("moves"), "Over to player1" in player.screen) == ("0", True)


@in_event_loop
async def test_a_team_needs_no_handover_and_a_zombie_is_moved_by_hand():
    text = f"""{STREET}
    phase = "move"
    dice.zombies = [1]
    humans = {{ ruby.at = "0,0", amber.at = "0,1" }}
    zombies.z1.at = "3,0"
    """
    async with running(position(text)) as player:
        await player.press("e enter down enter")
        assert (player.fact("z1.at"), player.fact("active")) == ("3,1", "amber")
        assert "Over to" not in player.screen


@in_event_loop
async def test_the_computer_finishes_one_turn_for_someone_playing_alone():
    async with running(position(f'{STREET}options.players = 1\nhumans.ruby.at = "0,0"')) as player:
        await player.press("F enter enter")
        await player.until(lambda: player.fact("turn") == "2" and "computer is moving" not in player.screen)
        assert player.fact("phase") == "ready"


@pytest.mark.parametrize("demo", demos(find_game("twilight")), ids=lambda demo: demo.name)
def test_no_demo_has_a_seat_without_a_character(demo):
    match = demo.scene().start()
    assert len(match.seats) == len(match.state.humans)
