"""The screens for a new farm, the daily siege and the record."""

from tests.support.apps import running
from tests.support.records import recorded
from tests.support.waiting import in_event_loop
from zombienightmare import start_match
from zombienightmare.files.record import read_record
from zombienightmare.files.settings import load_settings
from zombienightmare.play import seats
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
        await player.press("t s")
        assert "Daily streak: 1 night" in player.words
        assert "Resigned." in player.words
        assert "Your turn: zombienightmare daily --date" in player.app.exit_message
    assert read_record().entries[0].result.daily.is_first_attempt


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
