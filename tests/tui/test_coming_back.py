"""The screens for a new farm, the daily siege and the record."""

from datetime import timedelta

from tests.support.apps import running
from tests.support.records import recorded
from tests.support.waiting import in_event_loop
from zombienightmare import start_match
from zombienightmare.core.match.match import Daily
from zombienightmare.files.dates import today
from zombienightmare.files.record import read_record
from zombienightmare.files.settings import load_settings
from zombienightmare.play import daily, seats
from zombienightmare.tui.screens import record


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
    async with running() as player:
        await player.press("s enter")
        seats.resign(player.app.rooms[0], "hotseat", "humans")
        await player.sees("THE GAME IS OVER")
        await player.press("enter")
        assert "To paste to a friend" in player.screen
        await player.press("t")
        assert "Tonight's siege done, streak 1" in player.words
        await player.press("s")
        assert "Daily streak: 1 night" in player.words
        assert "Resigned." in player.words
        assert player.app.exit_message.count("Your turn: zombienightmare daily --date") == 1
    assert read_record().entries[0].result.daily.is_first_attempt


@in_event_loop
async def test_a_sieges_result_has_its_rows_to_itself_and_is_printed_on_leaving():
    recorded(daily=Daily(str(today())))
    shared = daily.text_to_share(read_record().entries[0].result)
    async with running() as player:
        await player.press("s")
        assert "\n".join(shared) in "\n".join(row.strip() for row in player.rows)
    assert player.app.exit_message.splitlines() == shared


@in_event_loop
async def test_an_unfinished_siege_comes_before_tonights():
    daily.attempt(earlier := today() - timedelta(days=2))
    async with running() as player:
        await player.press("s")
        assert f"THE SIEGE OF {earlier}" in player.screen
        await player.press("t enter")
        assert player.match.setup.daily == Daily(str(today()))


@in_event_loop
async def test_no_key_troubles_an_empty_record():
    async with running() as player:
        await player.press("o up down pageup pagedown home end left right enter t k j")
        assert "Every game that you finish is kept here" in player.screen
        await player.press("escape")
        assert "New game" in player.screen


@in_event_loop
async def test_the_record_opens_the_tale_and_the_replay_of_any_game(monkeypatch):
    monkeypatch.setattr(record, "ROWS_AHEAD", 2)
    oldest = recorded("humans", "forecourt")
    for _ in range(3):
        recorded()
    async with running() as player:
        await player.press("o end t")
        assert "A short night." in player.screen
        await player.press("escape enter")
        assert player.app.screen.replay.lines == oldest.log.lines
