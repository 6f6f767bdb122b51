"""Setting up and playing a game against the computer, by keys."""

import asyncio
from copy import deepcopy

from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.positions import yard
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders
from zombienightmare.files.maps import known_maps

CABIN = known_maps()["cabin"].read_text()


@in_event_loop
async def test_setup_finds_a_players_own_map_and_shows_its_options():
    folders.own_maps().mkdir(parents=True)
    (folders.own_maps() / "aaa.toml").write_text(CABIN.replace("The hunting cabin", "My [b]own[/b]"))
    async with run_test() as pilot:
        await pilot.press("n o right right right right")
        assert "My [b]own[/b]. Four rooms" in pilot.screen
        await pilot.press("enter escape")
        assert "Turn: 1 (1) / 20" in pilot.screen


@in_event_loop
async def test_the_computer_takes_its_turn_pauses_for_the_look_cursor_and_can_be_skipped():
    async with run_test(new_game(zombies="normal")) as pilot:
        await pilot.press("e enter x")
        logged = len(pilot.match.log)
        await asyncio.sleep(60)
        assert (len(pilot.match.log), pilot.fact("step")) == (logged, "4")
        await pilot.press("escape enter")
        await asyncio.sleep(0.2)  # At its own pace, the computer would take seconds.
        assert pilot.fact("step") != "4"
        assert "harold move" in pilot.match.log.text


@in_event_loop
async def test_a_suggestion_has_a_reason_changes_nothing_until_taken_and_the_computer_can_finish():
    async with run_test(
        position(yard("?...?") + 'humans = { gary.at = "2,0", ted.at = "4,0" }\nzombies = {}')
    ) as pilot:
        before = deepcopy(pilot.match.state)
        await pilot.press("S")
        await pilot.until(lambda: "there is more to be found" in pilot.screen)
        assert "The plan is to search the house" in pilot.screen
        assert pilot.match.state == before
        await pilot.press("enter")
        assert pilot.fact("gary.at") == "0,0"
        await pilot.press("F enter enter")
        await pilot.until(lambda: pilot.fact("turn") == "2")
        assert "ted search" in pilot.match.log.text
