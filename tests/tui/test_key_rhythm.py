"""Keys that are held down, pressed twice or delayed on the way, timed by the test's own clock."""

import asyncio

import pytest

from tests.support.apps import running
from tests.support.keys import as_bytes
from tests.support.matches import new_game, position
from tests.support.waiting import in_event_loop

IGNORED, ASKED = "held down or typed ahead", "What will"
FRIENDS = 'map.ground = ",,,,,,"\nhumans = { jack.at = "0,0", ted.at = "1,0" }\nzombies.z1 = "5,0"\n'
WINDOW = 'map.ground = ",,,,W,\\n,,,,,,"\nhumans.ted.at = "3,0"\n'


@pytest.fixture
def deliberate_keys():
    """This replaces the fixture that keeps other tests' keys from counting as held."""


async def tap(player, key, *gaps):
    """Send a key, and again after each of those gaps in seconds. Return the screen that each one led to."""
    screens = []
    for gap in (*gaps, 1):
        player.driver.receive(as_bytes(key))
        await asyncio.sleep(gap)
        screens.append(player.words)
    await player.settle()
    return screens


async def hold(player, key):
    """Keep a key down for a second. It repeats 30 times a second, after a first wait."""
    return await tap(player, key, 0.4, *[1 / 30] * 18)


def commands(player):
    return [line.partition(" |")[0] for line in player.match.log.lines[1:]]


@in_event_loop
async def test_holding_enter_attacks_no_friend():
    async with running(position(FRIENDS)) as player:
        await player.press("enter f")
        screens = await hold(player, "enter")
        assert commands(player) == []
        assert any("! goes ahead, Enter does not" in screen for screen in screens)
        await player.press("escape escape escape enter f enter !")
        assert commands(player) == ["jack attack ted"]


@in_event_loop
async def test_holding_enter_in_the_action_menu_never_even_aims_at_a_friend():
    async with running(position(FRIENDS)) as player:
        screens = await hold(player, "enter")
        assert screens[0].index("Give a job") < screens[0].index("Wait") < screens[0].index("f Attack")
        assert not any("▶f Attack" in screen or "goes ahead" in screen for screen in screens)
        assert not any("attack" in command for command in commands(player))


@in_event_loop
async def test_enter_declines_a_warning_and_its_own_key_goes_ahead():
    async with running(position(WINDOW)) as player:
        await player.send(b"l\rl")
        await hold(player, "l")
        assert ("! go ahead" in player.screen, commands(player)) == (True, [])
        await player.send(b"\x1bjkl!")
        assert commands(player)[:3] == ["ted move s", "ted move n", "ted move e"]


@in_event_loop
async def test_holding_enter_stops_at_a_handover_and_a_fresh_press_passes_it():
    async with running(new_game(1, "forecourt")) as player:
        await player.press("space a b home j j")
        await hold(player, "enter")
        assert ("Over to the zombies" in player.screen, "cards" in player.screen) == (True, False)
        await player.press("space")
        assert "Zombies' cards" in player.screen


@pytest.mark.parametrize(
    ("gaps", "is_taken"),
    [
        ([0.08], False),  # No finger is this quick.
        ([0.1], True),
        ([0.7, 0.03, 0.03], False),  # A keyboard waits before it begins to repeat.
        ([0.8, 0.03], True),
        ([0.03, 0.28], False),  # A slow link has left a gap between two repeats.
        ([0.03, 0.32], True),
    ],
    ids=str,
)
@in_event_loop
async def test_the_enter_that_ends_a_step_reaches_the_next_player_only_if_pressed_again(gaps, is_taken):
    async with running(position(FRIENDS)) as player:
        await player.press("e")
        screens = await tap(player, "enter", *gaps)
        assert "ZOMBIES TO MOVE" in screens[0]
        assert any(ASKED in screen for screen in screens) == is_taken
        assert is_taken or IGNORED in player.words


@pytest.mark.parametrize("pieces", [("\x1b", "[", "A"), ("\x1b", "O", "D")])
@pytest.mark.parametrize("gap", [0.06, 0.9])
@in_event_loop
async def test_an_arrow_key_that_falls_apart_does_nothing(pieces, gap):
    async with running(new_game()) as player:
        before = player.screen
        for piece in pieces:
            await player.send(piece.encode())
            await asyncio.sleep(gap)
            assert player.screen == before  # Even a letter that is no key would bring a notice.
        await player.press("k")
        assert (player.match.log.lines[-2:], "Move 5" in player.screen) == (["done", "gary move n"], True)
