"""Ways to set a game up, and to drive the real app by its keys."""

import asyncio
import functools
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual import events

from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match, new_setup
from zombienightmare.files.document import Document
from zombienightmare.files.maps import load_map
from zombienightmare.files.scenes import read_scene
from zombienightmare.files.settings import load_settings
from zombienightmare.tui.app import NightmareApp
from zombienightmare.tui.styles import Painter

GAME = [sys.executable, "-m", "zombienightmare"]
PATIENCE = 30  # seconds; only a hang takes this long
MOST_COMMANDS = 100_000
DATA = Path(__file__).parent / "data"
NAMED_KEYS = {
    "enter",
    "escape",
    "tab",
    "shift+tab",
    "space",
    "backspace",
    "delete",
    "ctrl+c",
    "ctrl+u",
    "ctrl+w",
}
NAMED_KEYS |= {"up", "down", "left", "right", "pageup", "pagedown", "home", "end"}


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
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def press(self, keys):
        """Words that name a key are that key; any other word is typed letter by letter."""
        for word in keys.split():
            for key in [word] if word in NAMED_KEYS else word:
                self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.pilot.pause(0)
        await self.pilot.pause()

    async def until(self, condition):
        for _ in range(3000):
            if condition():
                return
            await self.pilot.pause(0.01)
        raise AssertionError(self.screen)

    async def command(self, text):
        await self.press(f": {' space '.join(' '.join(word) for word in text.split())} enter")

    @property
    def rows(self):
        canvas = self.app.canvas
        return [canvas.render_line(y).text for y in range(canvas.size.height)]

    @property
    def screen(self):
        return "\n".join(self.rows)

    @property
    def match(self):
        return next(page.match for page in reversed(self.app.pages) if hasattr(page, "match"))

    def fact(self, name):
        return fact(self.match, name)


@asynccontextmanager
async def running(match=None, size=(80, 24), opening=None):
    opening = opening or (lambda app: app.play(match) if match else app.show_title())
    app = NightmareApp(load_settings(), Painter(), opening)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(app, pilot)
