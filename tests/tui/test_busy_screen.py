import asyncio

from tests.support.apps import running
from tests.support.matches import new_game
from tests.support.waiting import in_event_loop


@in_event_loop
async def test_a_key_waits_for_the_last_one_while_the_screen_is_busy_with_something_else(monkeypatch):
    async def slow_work():
        for _ in range(200):
            await asyncio.sleep(0)

    async with running(new_game()) as player:
        screen = player.app.screen
        monkeypatch.setattr(screen, "before_key", lambda _: screen.call_later(slow_work))
        await player.send(b"qs")
        assert "Save as:" in player.screen
