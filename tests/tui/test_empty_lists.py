"""Every list that can be empty takes every key that works on a full one."""

import pytest

from tests.support.apps import hosting, running
from tests.support.matches import new_game
from tests.support.waiting import in_event_loop

KEYS = "up down pageup pagedown home end left right tab shift+tab"
MOUSE = b"".join(b"\x1b[<%d;9;%dM\x1b[<0;9;%dm" % (button, y, y) for y in (2, 3, 6) for button in (0, 64, 65))


async def try_everything(player, keys):
    screen = player.app.screen
    await player.press(f"{KEYS} {keys}")
    await player.send(MOUSE)
    assert player.app.screen is screen
    await player.press("escape")
    assert player.app.screen is not screen


@pytest.mark.parametrize(
    ("way_there", "shown", "own_keys"),
    [
        ("o", "Every game that you finish", "enter space t"),
        ("l", "No game has been saved", "enter space w r x delete"),
        ("r qqqq", "Nothing in the rules matches", "enter"),
    ],
)
@in_event_loop
async def test_an_empty_list_on_the_title_screen(way_there, shown, own_keys):
    async with running() as player:
        await player.press(way_there)
        assert shown in player.screen
        await try_everything(player, own_keys)


@in_event_loop
async def test_a_list_whose_last_row_has_been_deleted():
    async with running(new_game()) as player:
        await player.press("q t l x d")
        assert "No game has been saved" in player.screen
        await try_everything(player, "enter w r x")


@in_event_loop
async def test_a_chat_in_which_nothing_has_been_said():
    async with hosting(new_game()) as hosted:
        player = await hosted.join("watch")
        await player.press("q c")
        assert ("CHAT" in player.screen, list(hosted.room.chat)) == (True, [])
        await try_everything(player, "j k")
