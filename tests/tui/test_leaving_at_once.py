"""An app that is ended while its first screen is being built has not crashed."""

import asyncio

import pytest

from tests.support.apps import FULL_COLOUR, hosting
from tests.support.matches import new_game
from tests.support.player import Player
from tests.support.waiting import in_event_loop
from zombienightmare.files.settings import Settings
from zombienightmare.tui.owner_app import OwnerApp
from zombienightmare.tui.terminal.stream_driver import StreamDriver

TURNS_OF_THE_LOOP = (0, 1, 2, 3, 5, 8, 13, 21)


async def let_run(turns):
    for _ in range(turns):
        await asyncio.sleep(0)


@pytest.mark.parametrize("opening", [OwnerApp.show_title, lambda app: app.play(new_game(1, "forecourt"))])
@in_event_loop
async def test_the_owners_app(opening):
    for turns in TURNS_OF_THE_LOOP:
        driver = StreamDriver(app := OwnerApp(Settings(), FULL_COLOUR, opening))
        running = asyncio.create_task(driver.run())
        await let_run(turns)
        driver.stop()
        await running
        assert (app.return_code, app.exit_message, app.rooms) == (0, "", []), turns


@pytest.mark.parametrize("login", ["watch", "humans"])
@in_event_loop
async def test_a_guests_app(login):
    async with hosting(new_game(1, "forecourt")) as hosted:
        for turns in TURNS_OF_THE_LOOP:
            player = Player()
            player.guest = guest = hosted.guests.admit(login, player, FULL_COLOUR, player.size)
            await let_run(turns)
            player.hang_up("")
            guest.give_up_place("")
            await guest.running
            assert (guest.app.return_code, hosted.reports) == (0, []), turns
