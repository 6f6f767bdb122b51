"""A player at an emulated terminal, for tests in which the bytes matter. Other tests use `pilot.py`."""

import asyncio

from textual.geometry import Size

from scripts.terminal import Emulator
from tests.support.keys import as_bytes, key_names
from tests.support.reader import Reader


class Player(Reader):
    """Types at an app as bytes, and reads its screen from an emulated terminal, as a guest's ssh would."""

    def __init__(self, size=(80, 24)):
        self.size, self.terminal = Size(*size), Emulator(*size)
        self.app = self.driver = self.guest = self.farewell = None
        self._rows = [""] * self.size.height

    def write(self, text):
        self.terminal.take(text.encode())

    def hang_up(self, farewell, status=0):
        self.farewell = farewell
        self.guest.disconnected()

    async def send(self, data):
        self.driver.receive(data)
        await self.settle()

    async def settle(self):
        await self.app.input_handled()
        while self.guest and self.guest.client.news and self.app.is_running:
            await asyncio.sleep(0.005)
            await self.app.input_handled()
        self.raise_any_crash()

    async def press(self, keys):
        """Press each key once the last has been drawn, as a player who watches the screen does."""
        for key in key_names(keys):
            await self.send(as_bytes(key))

    async def look(self):
        """The screen, once the room's latest news has reached it."""
        await self.settle()
        return self.screen

    async def command(self, text):
        await self.send(f":{text}\r".encode())

    async def resize(self, columns, rows):
        self.terminal.screen.resize(rows, columns)
        self._rows = [""] * rows
        self.terminal.screen.dirty.update(range(rows))
        self.driver.resize(Size(columns, rows))
        await self.settle()

    @property
    def rows(self):
        """The emulator's own `display` is slow, so only the rows that it marks as changed are read again."""
        screen = self.terminal.screen
        for y in screen.dirty & {*range(screen.lines)}:
            cells = screen.buffer[y]
            self._rows[y] = "".join([cells[x].data for x in range(screen.columns)])
        screen.dirty.clear()
        return self._rows.copy()

    def cell(self, text):
        """Return the first cell of that text, where it first appears."""
        x, y = self.place_of(text)
        return self.terminal.screen.buffer[y][x]
