"""A held key never passes a handover. In these tests no timing gives it away, as on a slow link."""

import pytest

from tests.support.apps import hosting, running
from tests.support.matches import new_game
from tests.support.positions import fight
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders

TO_THE_LAST_WEAPON = "a b home down down"  # One more key ends the humans' setup.
CLICK = b"\x1b[<0;1;1M\x1b[<0;1;1m"


def waits_for(player, seat, key):
    return f"Over to the {seat}. {key} when" in player.words and "' cards" not in player.screen


@pytest.mark.parametrize(("held", "other"), [("enter", "space"), ("space", "enter")])
@in_event_loop
async def test_the_key_that_led_to_a_handover_never_passes_it_and_the_other_does(held, other):
    async with running(new_game(1, "forecourt")) as player:
        await player.press(f"{held} {TO_THE_LAST_WEAPON} {held} {held} {held}")
        assert waits_for(player, "zombies", other.title())
        assert f"Press {other.title()} this time" in player.screen
        await player.press(other)
        assert "Zombies' cards" in player.screen


@in_event_loop
async def test_nothing_that_can_come_between_two_repeats_lets_one_through():
    async with running(new_game(1, "forecourt")) as player:
        await player.press(f"enter {TO_THE_LAST_WEAPON} enter")
        for batch in (b"\r", b"\r" * 8, b"\n", CLICK, b"\r", b"\x1b\r", b"\r"):
            await player.send(batch)
            assert waits_for(player, "zombies", "Space"), batch


@in_event_loop
async def test_an_enter_that_closes_the_log_does_not_go_on_to_pass_the_handover():
    async with running(new_game(1, "forecourt")) as player:
        assert waits_for(player, "humans", "Enter")
        await player.press("m enter enter enter")
        assert waits_for(player, "humans", "Space")


@in_event_loop
async def test_a_player_with_one_key_for_confirm_is_given_a_second():
    folders.settings_file().parent.mkdir()
    folders.settings_file().write_text('[keys]\nconfirm = ["f2"]\n')
    async with running(new_game(1, "forecourt")) as player:
        await player.press(f"f2 {TO_THE_LAST_WEAPON} f2 f2 f2")
        assert waits_for(player, "zombies", "Space")
        await player.press("space")
        assert "Zombies' cards" in player.screen


@in_event_loop
async def test_the_enter_that_ran_ssh_does_not_pass_a_guests_first_handover():
    async with hosting(fight()) as hosted:
        player = await hosted.join("hotseat")
        await player.press("enter")
        assert "Over to player1. Space to go on" in player.words
        await player.press("space")
        assert "Over to" not in player.screen
