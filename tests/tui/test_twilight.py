"""Twilight's screens, by their keys."""

import pytest

from tests.support.apps import running
from tests.support.matches import new_game, position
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
    async with running(match) as player:
        assert "BANK" in player.screen
        assert "facing north" in player.screen
        await player.press("up r")
        assert "facing east" in player.screen
        await player.press("enter")
        assert match.log.lines[-1] == "lay 40,32 e"
        assert (player.fact("42,35.ground"), "Place 4 zombies" in player.screen) == ("3", True)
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


@pytest.mark.parametrize("size", [(80, 24), (90, 30), (120, 40)])
@in_event_loop
async def test_a_hand_in_full_never_crowds_the_team_out(size):
    hand = 'hand = ["adrenaline", "breakthrough", "breather"]'
    team = f'humans = {{ ruby = {{ at = "0,0", {hand} }}, amber.at = "1,0", jade.at = "2,0", indigo.at = "3,0" }}'
    async with running(position(f'game = "twilight"\nmap.ground = "....."\n{team}'), size) as player:
        assert ("Breather" in player.screen, "The team" in player.screen) == (True, True)


@in_event_loop
async def test_the_whole_map_names_the_buildings_and_shows_their_tokens():
    async with running(under_way("town", 60)) as player:
        await player.press("0")
        town = player.match.state.map
        assert len(town.lots) > 2
        assert all(short_name(name) in player.screen for name in town.lots.values())
        assert "".join(row[:40] for row in player.rows[2:20]).count("?") > 2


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
