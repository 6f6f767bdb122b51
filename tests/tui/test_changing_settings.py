"""What the screens write to the settings file."""

import pytest

from tests.support.pilot import run_test
from tests.support.stored import MINE
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders


@pytest.fixture
def path(home):
    home.mkdir()
    return folders.settings_file()


@in_event_loop
async def test_setup_writes_nothing_unless_something_changed_and_keeps_an_edit_made_meanwhile(path):
    async with run_test() as pilot:
        await pilot.press("n o escape escape p escape")
        assert not list(path.parent.iterdir())
        path.write_text(MINE)
        await pilot.press("n o escape escape")
        assert path.read_text() == MINE
        await pilot.press("p down down left escape")
    assert path.read_text() == MINE.replace("true", "false")


@in_event_loop
async def test_the_player_is_told_when_a_broken_file_cannot_take_a_change(path):
    async with run_test() as pilot:
        path.write_text("[keys")
        await pilot.press("p down down left escape n enter")
        assert "The settings will not be remembered" in pilot.screen
    assert path.read_text() == "[keys"
