"""The screen that lists the saves."""

import os

import pytest

from tests.support.pilot import run_test
from tests.support.stored import saved_twice
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders, save_folder
from zombienightmare.files.claims import Claim

pytestmark = pytest.mark.slow


@in_event_loop
async def test_the_load_screen_lists_renames_and_deletes():
    for name in ("dawn", "dusk"):
        saved_twice(save_folder.named(name))
    os.utime(save_folder.named("dawn"), (86400 * 400, 86400 * 400))
    async with run_test() as pilot:
        await pilot.press("l")
        assert "turn 1, 6 humans left  1971-02-0" in pilot.screen
        await pilot.press("r ctrl+u dawn enter")
        assert "That name is taken" in pilot.screen
        await pilot.press("ctrl+u ../x enter")
        assert "letters, digits" in pilot.screen
        await pilot.press("ctrl+u noon enter down x escape")
        assert [saved.name for saved in save_folder.saved_games()] == ["noon", "dawn"]
        (in_play := Claim(save_folder.named("dawn"))).take()
        await pilot.press("x d")
        assert "another window" in pilot.screen
        in_play.release()
        await pilot.press("x enter")
        assert save_folder.named("dawn").exists()
        await pilot.press("x d")
    assert sorted(path.name for path in folders.saves().iterdir()) == ["noon.toml", "noon.toml.old"]
