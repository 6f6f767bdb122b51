"""The screen that lists the saves."""

import os

import pytest

from tests.support.apps import running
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
    async with running() as player:
        await player.press("l")
        assert "turn 1, 6 humans left  1971-02-0" in player.screen
        await player.press("r ctrl+u dawn enter")
        assert "That name is taken" in player.screen
        await player.press("ctrl+u ../x enter")
        assert "letters, digits" in player.screen
        await player.press("ctrl+u noon enter down x escape")
        assert [saved.name for saved in save_folder.saved_games()] == ["noon", "dawn"]
        (in_play := Claim(save_folder.named("dawn"))).take()
        await player.press("x d")
        assert "another window" in player.screen
        in_play.release()
        await player.press("x enter")
        assert save_folder.named("dawn").exists()
        await player.press("x d")
    assert sorted(path.name for path in folders.saves().iterdir()) == ["noon.toml", "noon.toml.old"]
