"""The replay screen, by its keys."""

import pytest

from tests.support.apps import running
from tests.support.positions import finished_game
from tests.support.waiting import in_event_loop
from zombienightmare.files import save_folder

pytestmark = pytest.mark.slow


@in_event_loop
async def test_the_ending_leads_to_a_replay_that_steps_both_ways_and_branches():
    async with running(finished_game()) as player:
        await player.press("enter w down down")
        assert player.fact("turn") == "3"
        await player.press("left")
        assert player.fact("turn") == "2"
        await player.press("up")
        assert (player.fact("turn"), player.fact("step")) == ("2", "1")
        await player.press("right right t")
        assert "HUMANS TO MOVE" in player.screen
        await player.press(".")
        assert player.match.log.lines[-1].endswith(" wait")
    assert len(save_folder.saved_games()) == 2
