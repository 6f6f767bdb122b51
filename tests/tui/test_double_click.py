"""The second half of a double click never answers what the first half brought up."""

import asyncio

import pytest

from tests.support.apps import running
from tests.support.matches import new_game, position
from tests.support.waiting import in_event_loop
from zombienightmare.tui.key_rhythm import Click


async def click(player, place, times=1):
    code = f"\x1b[<0;{place[0] + 1};{place[1] + 1}"
    await player.send(f"{code}M{code}m".encode() * times)


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (60, 16)])
@in_event_loop
async def test_no_way_to_resign_opens_under_the_pointer_however_slow_the_second_click(size):
    async with running(new_game(), size) as player:
        await player.press("q")
        for place in [player.place_of("Resign")] * 3:
            await click(player, place)
            await asyncio.sleep(1)
        assert (player.match.outcome, "This cannot be undone" in player.screen) == (None, True)
        await click(player, player.place_of("Resign as the humans"))
        assert player.match.outcome.winner == "zombies"


@in_event_loop
async def test_a_double_click_picks_once_from_a_games_menu_and_a_later_click_goes_on():
    async with running(new_game(1, "forecourt")) as player:
        await player.press("enter")
        await click(player, player.place_of("Nurse"), 3)
        assert "weapon 2 of 3" in player.screen
        await asyncio.sleep(1)
        await click(player, player.place_of("Kid"))
        assert "weapon 3 of 3" in player.screen


@in_event_loop
async def test_a_double_click_on_a_menu_does_not_pick_from_the_next_one():
    async with running(new_game()) as player:
        await player.press("enter")
        await click(player, place := player.place_of("Give a job"))
        after_one = player.screen
        await click(player, place, 2)
        assert (player.screen, "Search the house" in player.rows[place[1]]) == (after_one, True)


@in_event_loop
async def test_a_double_click_on_a_dialog_does_not_reach_the_map_beneath():
    async with running(new_game()) as player:
        before = player.screen
        await player.press("q x")
        await click(player, player.place_of("Play on"), 3)
        assert player.screen == before


@in_event_loop
async def test_a_double_click_on_the_map_confirms_a_walk_and_does_nothing_after_a_move():
    async with running(position('map.ground = ",,,,,,"\nhumans.ted.at = "0,0"')) as player:
        x, y = player.app.screen.cursor_place()  # So small a map has squares six characters wide.
        await click(player, (x + 6, y), 2)
        assert (player.fact("ted.at"), "What will" in player.screen) == ("1,0", False)
        await click(player, (x + 24, y), 2)
        assert player.fact("ted.at") == "4,0"


@pytest.mark.parametrize(
    ("x", "y", "time", "is_double"),
    [(6, 5, 0.7, True), (7, 5, 0, False), (5, 6, 0, False), (5, 5, 0.9, False)],
)
def test_what_counts_as_a_double_click(x, y, time, is_double):
    assert Click(x, y, time, None).doubles(Click(5, 5, 0, None)) is is_double
