"""Ways to run the owner's app and a hosted room, with no terminal and no network."""

import asyncio
from contextlib import asynccontextmanager

from tests.support.player import Player
from zombienightmare.files.settings import load_settings
from zombienightmare.hosting.guest import GuestList
from zombienightmare.hosting.own_screen import OwnScreenHost
from zombienightmare.play.room import Room
from zombienightmare.tui.owner_app import OwnerApp
from zombienightmare.tui.terminal.abilities import TerminalCapabilities
from zombienightmare.tui.terminal.stream_driver import StreamDriver

FULL_COLOUR = TerminalCapabilities()
PARSED_CSS = {}  # The apps share this, because parsing the stylesheets is a good part of starting one.


def owner_app(match, opening, abilities):
    """Return an app that opens on the title screen, unless it is given a match or an opening."""
    opening = opening or (lambda app: app.play(match) if match else app.show_title())
    app = OwnerApp(load_settings(), abilities, opening)
    app.new_host = OwnScreenHost
    app.stylesheet._parse_cache = PARSED_CSS
    return app


@asynccontextmanager
async def running(match=None, size=(80, 24), opening=None, abilities=FULL_COLOUR):
    """Run the owner's app at an emulated terminal. Where the bytes do not matter, use `run_test`."""
    player = Player(size)
    player.app = owner_app(match, opening, abilities)
    player.driver = StreamDriver(player.app, player.size)
    player.driver.attach(player.write, player.size)
    player.watch_for_crashes()
    task = asyncio.create_task(player.driver.run())
    try:
        await player.settle()
        yield player
        await player.settle()
    finally:
        player.driver.stop()
        await task


class Hosted:
    """A hosted room with no network."""

    def __init__(self, match):
        self.reports = []
        self.room = Room(match, self.reports.append, is_hosted=True)
        self.room.start_saving()
        self.guests, self.tasks = GuestList(self.room), []

    async def join(self, login, size=(80, 24)):
        player = Player(size)
        player.guest = self.guests.admit(login, player, FULL_COLOUR, player.size)
        player.app, player.driver = player.guest.app, player.guest.driver
        player.watch_for_crashes()
        self.tasks.append(player.guest.running)
        await player.settle()
        return player


@asynccontextmanager
async def hosting(match):
    hosted = Hosted(match)
    try:
        yield hosted
    finally:
        hosted.room.close()
        for guest in list(hosted.guests.guests):
            guest.give_up_place("")
        await asyncio.gather(*hosted.tasks)
