"""Setting up and playing a game against the computer, by keys."""

import asyncio
from copy import deepcopy

from tests.support.apps import running
from tests.support.matches import new_game, position
from tests.support.positions import yard
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders
from zombienightmare.files.maps import known_maps

CABIN = known_maps()["cabin"].read_text()


@in_event_loop
async def test_setup_finds_a_players_own_map_and_shows_its_options():
    folders.own_maps().mkdir(parents=True)
    (folders.own_maps() / "aaa.toml").write_text(CABIN.replace("The hunting cabin", "My [b]own[/b]"))
    async with running() as player:
        await player.press("n o right right right right")
        assert "My [b]own[/b]. Four rooms" in player.screen
        await player.press("enter escape")
        assert "Turn: 1 (1) / 20" in player.screen


@in_event_loop
async def test_the_computer_takes_its_turn_pauses_for_the_look_cursor_and_can_be_skipped():
    async with running(new_game(zombies="normal")) as player:
        await player.press("e enter x")
        logged = len(player.match.log)
        await asyncio.sleep(0.4)
        assert (len(player.match.log), player.fact("step")) == (logged, "4")
        await player.press("escape enter")
        await player.until(lambda: player.fact("step") != "4")
        assert "harold move" in player.match.log.text


@in_event_loop
async def test_a_suggestion_has_a_reason_changes_nothing_until_taken_and_the_computer_can_finish():
    async with running(
        position(yard("?...?") + 'humans = { gary.at = "2,0", ted.at = "4,0" }\nzombies = {}')
    ) as player:
        before = deepcopy(player.match.state)
        await player.press("S")
        await player.until(lambda: "Suggested, because there is more to be found" in player.screen)
        assert player.match.state == before
        await player.press("enter")
        assert player.fact("gary.at") == "0,0"
        await player.press("F enter enter")
        await player.until(lambda: player.fact("turn") == "2")
        assert "ted search" in player.match.log.text
