"""The screens for a new farm, the daily siege and the record."""

from datetime import timedelta

from tests.support.apps import running
from tests.support.pilot import run_test
from tests.support.records import recorded
from tests.support.waiting import in_event_loop
from zombienightmare import start_match
from zombienightmare.core.match.setup import Daily
from zombienightmare.files.dates import today
from zombienightmare.files.record import read_record
from zombienightmare.files.settings import load_settings
from zombienightmare.play import daily, seats


@in_event_loop
async def test_the_farm_that_is_played_is_the_one_last_previewed_and_names_are_remembered(monkeypatch):
    seeds = iter((1, 2, 3))
    monkeypatch.setattr("zombienightmare.tui.draft.new_seed", lambda: next(seeds))
    async with running() as player:
        await player.press("n f")
        assert "seed 2" in player.words
        await player.press("f p")
        await player.send(b"Ann, [b]Bob\r")
        assert "Ann: humans, [b]Bob: zombies" in player.words
        await player.press("enter escape")
        assert player.match.setup.position == start_match(seed=3, map="random").setup.position
        assert player.match.setup.names == {"humans": "Ann", "zombies": "[b]Bob"}
    assert load_settings().names == ["Ann", "[b]Bob"]


@in_event_loop
async def test_tonights_siege_ends_with_a_text_to_share_and_starts_a_streak():
    async with run_test() as pilot:
        await pilot.press("s enter")
        seats.resign(pilot.app.rooms[0], "hotseat", "humans")
        await pilot.sees("THE GAME IS OVER")
        await pilot.press("enter")
        assert "To paste to a friend" in pilot.screen
        await pilot.press("t")
        assert "Tonight's siege done, streak 1" in pilot.words
        await pilot.press("s")
        assert "Daily streak: 1 night" in pilot.words
        assert "Resigned." in pilot.words
        assert pilot.app.exit_message.count("Your turn: zombienightmare daily --date") == 1
    assert read_record().entries[0].result.daily.is_first_attempt


@in_event_loop
async def test_a_sieges_result_has_its_rows_to_itself_and_is_printed_on_leaving():
    recorded(daily=Daily(str(today())))
    shared = daily.text_to_share(read_record().entries[0].result)
    async with run_test() as pilot:
        await pilot.press("s")
        assert "\n".join(shared) in "\n".join(row.strip() for row in pilot.rows)
    assert pilot.app.exit_message.splitlines() == shared


@in_event_loop
async def test_an_unfinished_siege_comes_before_tonights():
    daily.attempt(earlier := today() - timedelta(days=2))
    async with run_test() as pilot:
        await pilot.press("s")
        assert f"THE SIEGE OF {earlier}" in pilot.screen
        await pilot.press("t enter")
        assert pilot.match.setup.daily == Daily(str(today()))


@in_event_loop
async def test_no_key_troubles_an_empty_record():
    async with run_test() as pilot:
        await pilot.press("o up down pageup pagedown home end left right enter t k j")
        assert "Every game that you finish is kept here" in pilot.screen
        await pilot.press("escape")
        assert "New game" in pilot.screen


@in_event_loop
async def test_the_record_opens_the_tale_and_the_replay_of_any_game():
    oldest = recorded("humans", "forecourt")
    for _ in range(30):  # This is more than the table holds at first.
        recorded()
    async with run_test() as pilot:
        await pilot.press("o end t")
        assert "A short night." in pilot.screen
        await pilot.press("escape enter")
        assert pilot.app.screen.replay.lines == oldest.log.lines
