"""Twilight's screens, by their keys."""

import pytest

from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.positions import under_way
from tests.support.waiting import in_event_loop
from zombienightmare.games.twilight.view.looks import short_name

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


@in_event_loop
async def test_a_tile_is_shown_turned_moved_and_laid_as_shown():
    match = new_game(on="town")
    match.state.stack.append(match.state.drawn)
    match.state.stack.remove("bank")
    match.state.drawn = "bank"
    async with run_test(match) as pilot:
        assert "━bank━" in pilot.screen
        assert "facing north" in pilot.screen
        await pilot.press("up r")
        assert "facing east" in pilot.screen
        await pilot.press("enter")
        assert match.log.lines[-1] == "lay 40,32 e"
        assert (pilot.fact("42,35.ground"), "Place 4 zombies" in pilot.screen) == ("3", True)
        await pilot.press("enter e")
        assert pilot.fact("phase") == "ready"


@in_event_loop
async def test_a_rival_cuts_in_and_neither_sees_the_others_hand():
    async with run_test(position(RIVALS)) as pilot:
        assert ("Over to player1" in pilot.screen, pilot.session.camera.focus.y) == (True, 1)
        await pilot.press("enter right i")
        assert ("The Keys" in pilot.screen, "Rooted" in pilot.screen) == (True, False)
        await pilot.press("tab")
        assert "Rooted" not in pilot.screen
        await pilot.press("enter c")
        assert ("Over to player2" in pilot.screen, "The Keys" in pilot.screen) == (True, False)
        await pilot.press("enter")
        assert ("The Keys" in pilot.screen, "Rooted" in pilot.screen) == (False, False)
        await pilot.press("i")
        assert ("The Keys" in pilot.screen, "Rooted" in pilot.screen) == (False, True)
        await pilot.press("down enter enter")
        assert (pilot.fact("moves"), "Over to player1" in pilot.screen) == ("0", True)


@in_event_loop
async def test_a_team_needs_no_handover_and_a_zombie_is_moved_by_hand():
    text = f"""{STREET}
    phase = "move"
    dice.zombies = [1]
    humans = {{ ruby.at = "0,0", amber.at = "0,1" }}
    zombies.z1.at = "3,0"
    """
    async with run_test(position(text)) as pilot:
        await pilot.press("e enter down enter")
        assert (pilot.fact("z1.at"), pilot.fact("active")) == ("3,1", "amber")
        assert "Over to" not in pilot.screen


@in_event_loop
async def test_the_computer_finishes_one_turn_for_someone_playing_alone():
    async with run_test(position(f'{STREET}options.players = 1\nhumans.ruby.at = "0,0"')) as pilot:
        await pilot.press("F enter enter")
        await pilot.until(lambda: pilot.fact("turn") == "2" and "computer is moving" not in pilot.screen)
        assert pilot.fact("phase") == "ready"


@pytest.mark.parametrize("size", [(80, 24), (90, 30), (120, 40)])
@in_event_loop
async def test_a_hand_in_full_never_crowds_the_team_out(size):
    hand = 'hand = ["adrenaline", "breakthrough", "breather"]'
    team = f'humans = {{ ruby = {{ at = "0,0", {hand} }}, amber.at = "1,0", jade.at = "2,0", indigo.at = "3,0" }}'
    async with run_test(position(f'game = "twilight"\nmap.ground = "....."\n{team}'), size) as pilot:
        assert ("Breather" in pilot.screen, "The team" in pilot.screen) == (True, True)


@in_event_loop
async def test_the_whole_map_names_the_buildings_and_shows_their_tokens():
    async with run_test(under_way("town", 60)) as pilot:
        await pilot.press("0")
        town = pilot.match.state.map
        assert len(town.lots) > 2
        assert all(short_name(name) in pilot.screen for name in town.lots.values())
        assert "".join(row[:40] for row in pilot.rows[2:20]).count("?") > 2


@pytest.mark.parametrize(
    ("command", "cost"),
    [("blast 1,1", "A failure costs 2 lives"), ("force s", "Breaking it costs up to 2 bullets")],
)
def test_a_cost_is_shown_before_it_is_paid(command, cost):
    match = position("""
        game = "twilight"
        map.ground = "....\\n#1##\\n#__#"
        phase = "move"
        moves = 3
        humans.ruby = { at = "1,0", bullets = 3, items = [{ kind = "dynamite" }] }
    """)
    (action,) = match.game.grammar.parse(f"ruby {command}")
    assert cost in action.preview(match.state).notes[0]
