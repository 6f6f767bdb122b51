"""The next game of a hosted room begins only once everyone present agrees."""

import pytest

from tests.support.apps import hosting
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop, until
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.resignation import Resign
from zombienightmare.core.match.setup import PLAYER


def finished(table="fuel-run"):
    match = new_match(table, 1, PLAYER)
    match.play(Resign(match.seats[0]))
    return match


@in_event_loop
async def test_each_sees_who_is_awaited_and_a_request_can_be_declined_or_withdrawn():
    async with hosting(match := finished()) as hosted:
        humans, zombies, watcher = [await hosted.join(login) for login in ("humans", "zombies", "watch")]
        await zombies.press("enter")
        await humans.press("enter r")
        for guest in (humans, zombies, watcher):
            await guest.sees("asked for by humans. Waiting for")
        for attempt in (watcher.guest.client.agree_to_next_game, watcher.guest.client.decline_next_game):
            with pytest.raises(Refused, match="watcher"):
                attempt()
        await zombies.press("n")
        await humans.sees("declined by zombies")
        await zombies.press("r n")
        await humans.sees("withdrawn by zombies")
        await humans.press("r")
        assert hosted.room.match is match
        await zombies.press("r")
        await humans.sees("you: zombies")


@in_event_loop
async def test_leaving_does_not_block_the_next_game_but_reconnecting_is_not_leaving():
    async with hosting(match := finished("twilight-race")) as hosted:
        first, second, _ = [await hosted.join(seat) for seat in match.seats]
        first.guest.client.agree_to_next_game()
        second.guest.client.agree_to_next_game()
        third = await hosted.join("player3")
        assert (hosted.room.match is match, hosted.room.next_game.awaited) == (True, ["player3"])
        third.guest.disconnected()
        await until(lambda: hosted.room.match is not match)


@in_event_loop
async def test_a_request_lapses_when_whoever_made_it_leaves():
    async with hosting(match := finished()) as hosted:
        humans, zombies = [await hosted.join(seat) for seat in match.seats]
        await humans.press("enter r")
        humans.guest.disconnected()
        await zombies.sees("has left")
        assert (hosted.room.match is match, hosted.room.next_game.agreed) == (True, [])
