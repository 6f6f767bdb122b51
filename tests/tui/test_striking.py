import pytest

from tests.support.apps import running
from tests.support.matches import position
from tests.support.positions import yard
from tests.support.waiting import in_event_loop
from tests.tui.test_key_rhythm import commands, hold, tap
from zombienightmare.core.board.grid import Square
from zombienightmare.core.orders import StandingOrder
from zombienightmare.games.fillibree.view.forecast import PlayerForecast

# All six are in reach. Gary, Jack and Jeff are armed, and every blow misses.
LINE = (
    yard(*["." * 20] * 12)
    + """
humans.gary = { at = "10,0", carries = ["knife"], equipped = "knife" }
humans.jack = { at = "10,2", carries = ["bat"], equipped = "bat" }
humans.jeff = { at = "10,4", carries = ["poker"], equipped = "poker" }
humans.jennifer.at = "10,6"
humans.melissa.at = "10,8"
humans.ted.at = "10,10"
zombies = { z1 = "13,0", z2 = "13,2", z3 = "13,4", z4 = "13,7", z5 = "13,10" }
dice.hit = [6, 6, 6]
"""
)


@pytest.fixture
def deliberate_keys():
    """This replaces the fixture that keeps other tests' keys from counting as held."""


@in_event_loop
async def test_holding_the_attack_key_plays_one_human_and_no_more():
    async with running(position(LINE)) as player:
        await hold(player, "f")
        assert {command.split()[0] for command in commands(player)} == {"gary"}


@in_event_loop
async def test_three_strike_and_step_back_and_three_get_clear_in_twelve_keys():
    async with running(position(LINE)) as player:
        for key in "fffffffffofe":
            await tap(player, key)
        played, state = commands(player), player.match.state
        assert [command.split()[0] for command in played if "attack" in command] == ["gary", "jack", "jeff"]
        assert (played[-1], len(state.humans), dict(PlayerForecast(state).in_reach)) == ("done", 6, {})


@in_event_loop
async def test_playing_on_does_not_stall_when_the_other_side_has_no_move():
    match = position(yard("." * 40) + 'humans.ted.at = "0,0"\nzombies.z1 = "1,0"\ndice.hit = [1]')
    match.setup.players["zombies"] = "normal"
    async with running(match) as player:
        await player.press("f enter")
        await player.command("ted wait")
        match.orders["ted"] = StandingOrder(Square(39, 0))
        await player.press("R")
        await tap(player, "x")
        assert match.state.humans["ted"].at == Square(39, 0)


@in_event_loop
async def test_the_third_press_goes_on_to_the_next_human_even_if_the_attack_took_every_point():
    humans = """
humans.jeff = { at = "0,0", carries = ["knife"], equipped = "knife" }
humans.ted.at = "10,9"
zombies = { z1 = "7,0", z2 = "12,9" }
dice.hit = [1]
"""
    async with running(position(yard(*["." * 20] * 10) + humans)) as player:
        for key in "pfff":
            await tap(player, key)
        assert commands(player)[-1] == "jeff attack z1"
        assert "Jeff has finished.  f on to Ted" in player.screen
        await tap(player, "f")
        assert "Ted:" in player.screen
