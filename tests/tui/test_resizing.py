"""What is drawn over the game fits the window, whatever size that becomes."""

from tests.support.apps import running
from tests.support.matches import new_game
from tests.support.waiting import in_event_loop


@in_event_loop
async def test_the_game_shows_around_a_dialog_after_the_window_has_grown():
    async with running(new_game()) as player:
        await player.press("q")
        await player.resize(120, 40)
        assert "The game can wait." in player.words
        assert player.rows[0].endswith("Ground floor ")
        assert len(player.rows[0]) == 120


@in_event_loop
async def test_a_long_log_ends_with_its_last_line_and_has_no_sideways_scrollbar():
    match = new_game()
    match.events[:0] = match.events * 10
    async with running(match) as player:
        await player.press("m")
        assert "(calm rating)]" in player.rows[-2]
