"""Textual's `run_test()` and Pilot, for every test of the screens in which the terminal's bytes do not matter.

A test reads like this:

    async with run_test(new_game()) as pilot:
        await pilot.press("k")
        assert "Move 5" in pilot.screen
"""

from contextlib import asynccontextmanager

from textual.pilot import Pilot

from tests.support.apps import FULL_COLOUR, owner_app
from tests.support.keys import key_names
from tests.support.reader import Reader


class GamePilot(Reader, Pilot):
    """A Pilot that can also read the screen as text, and the match behind it."""

    async def press(self, *keys):
        """Press keys as any Pilot does. `press("q s night enter")` is short for its eight keys."""
        await super().press(*key_names(" ".join(keys)))
        await self.settle()

    async def command(self, text):
        await self.press(":", *("space" if letter == " " else letter for letter in text), "enter")

    async def settle(self):
        await self.app.input_handled()
        self.raise_any_crash()

    @property
    def rows(self):
        """The text that the app has drawn. Rendering it afresh would hide a widget that failed to refresh."""
        shown = self.app._shadow._shown
        return ["".join([character for character, _ in shown[y]]) for y in sorted(shown)]


@asynccontextmanager
async def run_test(match=None, size=(80, 24), opening=None, abilities=FULL_COLOUR):
    """Run the owner's app, on the title screen unless it is given a match or an opening."""
    pilot = GamePilot(owner_app(match, opening, abilities))
    pilot.watch_for_crashes()
    async with pilot.app.run_test(size=size):
        await pilot.settle()
        yield pilot
        await pilot.settle()
