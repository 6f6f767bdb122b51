"""A player at an emulated terminal."""

import asyncio

from textual.geometry import Size

from scripts.terminal import Emulator
from tests.support.keys import NAMED_KEYS, as_bytes
from tests.support.matches import fact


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
        self.driver.receive(data)
        await self.settle()

    async def settle(self):
        await self.app.input_handled()
        while self.guest and self.guest.client.news and self.app.is_running:
            await asyncio.sleep(0.005)
            await self.app.input_handled()
        if self.app.return_code == 1 and self.crash:
            raise self.crash

    async def press(self, keys):
        """Words that name a key are that key; any other word is typed letter by letter.

        Each is pressed once the last has been drawn, as a player who watches the screen does.
        """
        for word in keys.split():
            for key in [word] if word in NAMED_KEYS else word:
                await self.send(as_bytes(key))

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
    def words(self):
        """The screen as one line, for text that may have wrapped."""
        return " ".join(self.screen.split())

    @property
    def sidebar(self):
        """The rows beside the map."""
        return [row.rpartition("│")[2].strip() for row in self.rows if "│" in row]

    def cell(self, text):
        """Return the first cell of that text, where it first appears."""
        y = next(y for y, row in enumerate(self.rows) if text in row)
        return self.terminal.screen.buffer[y][self.rows[y].index(text)]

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
