"""Ways to set a game up, and to drive the real app by its keys."""

import asyncio
import functools
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual.geometry import Size

from scripts.terminal import Emulator, key_bytes
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match, new_setup
from zombienightmare.files.document import Document
from zombienightmare.files.maps import load_map
from zombienightmare.files.scenes import read_scene
from zombienightmare.files.settings import load_settings
from zombienightmare.hosting.guest import GuestList
from zombienightmare.play.room import Room
from zombienightmare.tui.owner_app import OwnerApp
from zombienightmare.tui.terminal.abilities import Abilities
from zombienightmare.tui.terminal.remote_driver import RemoteDriver

GAME = [sys.executable, "-m", "zombienightmare"]
PATIENCE = 30  # seconds; only a hang takes this long
MOST_COMMANDS = 100_000
DATA = Path(__file__).parent / "data"
FULL_COLOUR = Abilities()
# Esc is sent as the newer keyboard protocol has it, which needs no wait to tell it from the start of a sequence.
KEY_BYTES = {
    name: key_bytes(name).decode()
    for name in (
        [
            "enter",
            "tab",
            "shift+tab",
            "space",
            "backspace",
            "delete",
            "ctrl+c",
            "ctrl+u",
            "ctrl+w",
            "up",
            "down",
            "left",
            "right",
            "pageup",
            "pagedown",
            "home",
            "end",
        ]
    )
} | {"escape": "\x1b[27u"}
NAMED_KEYS = set(KEY_BYTES)


def scene(text):
    return read_scene(Document.parse(Path("scene.toml"), text))


def position(text):
    """The match that a scene opens with."""
    return scene(text).start()


def new_game(seed=1, on="farmhouse", **players):
    chosen = load_map(str(on))
    return Match.start(chosen.game, new_setup(chosen.position, seed, players))


def play(match, *lines):
    for text in lines:
        for command in match.game.grammar.parse(text):
            match.play(command, undoable=True)


def commands_of(match):
    computer = Computer(match)
    for _ in range(MOST_COMMANDS):
        if match.outcome:
            return
        command = computer.command()
        assert command, "a dead end"
        yield command
    pytest.fail("the game does not end")


def fact(match, name):
    return " ".join(sorted(match.game.fact(name).values(match.state))) or "none"


def in_event_loop(test):
    """For a test that drives the app, which makes it a slow one."""

    @pytest.mark.slow
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Player:
    """Types at an app as bytes, and reads its screen from an emulated terminal, as a guest's ssh would."""

    def __init__(self, size=(80, 24)):
        self.size, self.terminal = Size(*size), Emulator(*size)
        self.app = self.driver = self.guest = self.farewell = self.crash = None

    def write(self, text):
        self.terminal.take(text.encode())

    def hang_up(self, farewell, status=0):
        self.farewell = farewell
        self.guest.disconnected()

    async def send(self, data):
        await self.driver.receive(data)
        await self.settle()

    async def settle(self):
        await self.app.input_handled()
        while self.guest and self.guest.client.news and self.app.is_running:
            await asyncio.sleep(0.005)
            await self.app.input_handled()
        if self.app.return_code == 1 and self.crash:
            raise self.crash

    async def press(self, keys):
        """Words that name a key are that key; any other word is typed letter by letter."""
        await self.send(as_bytes(keys))

    async def until(self, condition):
        for _ in range(3000):
            if condition():
                return
            await asyncio.sleep(0.01)
            await self.settle()
        raise AssertionError(self.screen)

    async def look(self):
        """The screen, once the room's latest news has reached it."""
        await self.settle()
        return self.screen

    async def sees(self, text):
        await self.until(lambda: text in self.screen)

    async def command(self, text):
        await self.send(f":{text}\r".encode())

    async def resize(self, columns, rows):
        self.terminal.screen.resize(rows, columns)
        self.driver.resize(Size(columns, rows))
        await self.settle()

    def watch_for_crashes(self):
        crashed = self.app.crashed

        def note(error):
            self.crash = error
            crashed(error)

        self.app.crashed = note

    @property
    def rows(self):
        return self.terminal.screen.display

    @property
    def screen(self):
        return "\n".join(self.rows)

    @property
    def dialog(self):
        """The words inside the dialog's frame, on one line."""
        top, bottom = (next(y for y, row in enumerate(self.rows) if corner in row) for corner in "┌┘")
        left, right = self.rows[top].index("┌"), self.rows[top].index("┐")
        return " ".join(" ".join(row[left + 1 : right] for row in self.rows[top + 1 : bottom]).split())

    @property
    def session(self):
        return next(page.session for page in reversed(self.app.pages) if hasattr(page, "session"))

    @property
    def match(self):
        return self.session.match

    def fact(self, name):
        return fact(self.match, name)


async def until(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    pytest.fail("it never happened")


def as_bytes(keys):
    return "".join(KEY_BYTES[word] if word in NAMED_KEYS else word for word in keys.split()).encode()


@asynccontextmanager
async def running(match=None, size=(80, 24), opening=None, abilities=FULL_COLOUR):
    """Runs the owner's app, on the title screen unless it is given a match or an opening."""
    opening = opening or (lambda app: app.play(match) if match else app.show_title())
    player = Player(size)
    player.app = OwnerApp(load_settings(), abilities, opening)
    player.driver = RemoteDriver(player.app, player.size)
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
