"""The replay screen, by its keys."""

import pytest

from tests.support.pilot import run_test
from tests.support.positions import finished_game
from tests.support.waiting import in_event_loop
from zombienightmare.files import save_folder

pytestmark = pytest.mark.slow


@in_event_loop
async def test_the_ending_leads_to_a_replay_that_steps_both_ways_and_branches():
    async with run_test(finished_game()) as pilot:
        await pilot.press("enter w down down")
        assert pilot.fact("turn") == "3"
        await pilot.press("left")
        assert pilot.fact("turn") == "2"
        await pilot.press("up")
        assert (pilot.fact("turn"), pilot.fact("step")) == ("2", "1")
        await pilot.press("right right t")
        assert "HUMANS TO MOVE" in pilot.screen
        await pilot.press(".")
        assert pilot.match.log.lines[-1].endswith(" wait")
    assert len(save_folder.saved_games()) == 2
