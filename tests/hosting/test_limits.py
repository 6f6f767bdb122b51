"""The limits on what a guest sends and is sent."""

import asyncio
from unittest.mock import Mock

from tests.support.apps import hosting
from tests.support.matches import new_game
from tests.support.waiting import in_event_loop, until
from zombienightmare.hosting.session import RateLimiter, SshSession


async def connected(hosted, login):
    channel = Mock(
        get_terminal_size=lambda: (80, 24, 0, 0), get_environment_bytes=dict, is_closing=lambda: False
    )
    channel.get_terminal_type.return_value = "xterm"
    session = SshSession(hosted.guests, login, lambda: None, lambda: None)
    session.connection_made(channel)
    session.session_started()
    hosted.tasks.append(hosted.guests.guests[-1].running)
    await until(lambda: channel.write.call_count > 1)
    return session, channel


@in_event_loop
async def test_a_stalled_guest_is_sent_nothing_and_then_one_frame():
    async with hosting(new_game()) as hosted:
        (player, _), (watcher, channel) = await connected(hosted, "humans"), await connected(hosted, "watch")
        await asyncio.sleep(0.1)
        watcher.pause_writing()
        sent = channel.write.call_count
        for key in b"kjk":
            player.data_received(bytes([key]), None)
            await asyncio.sleep(0.1)
        assert channel.write.call_count == sent
        watcher.resume_writing()
        assert channel.write.call_count == sent + 1


@in_event_loop
async def test_a_flood_of_input_is_held_back_and_taken_in_order():
    async with hosting(new_game()) as hosted:
        room = hosted.room
        link, channel = await connected(hosted, "humans")
        link.data_received(b"\0" * 40 + b"kj", None)
        assert (channel.pause_reading.called, channel.resume_reading.called) == (True, False)
        await until(lambda: channel.resume_reading.called)
        channel.reset_mock()
        link.data_received(b"x", None)
        assert channel.pause_reading.called  # even one key lets the others have a turn
        assert [line[:11] for line in room.match.log.lines[-2:]] == ["gary move n", "gary move s"]


def test_input_is_2000_bytes_at_once_then_400_a_second_or_half_the_processor():
    allowance = RateLimiter(now=0)
    assert [allowance.spend(2000, 0, now=0), allowance.spend(200, 0, now=0)] == [0, 0.5]
    assert allowance.spend(200, 0, now=1) == 0
    assert allowance.spend(1, 0.25, now=1) == 0.5
    assert allowance.spend(2004, 0, now=999) == 0.01
