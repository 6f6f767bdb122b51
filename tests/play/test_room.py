"""A room and a client are enough to play a game, with no interface at all."""

import subprocess
import sys

import pytest

from tests.support.folders import TESTS
from tests.support.programs import PATIENCE

# This runs in a process of its own, because other tests have imported Textual into this one.
THREE_TURNS = """
import asyncio, sys

sys.modules["textual"] = sys.modules["rich"] = None  # Importing either now fails.

from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import new_setup
from zombienightmare.files import save_folder
from scripts.games import load_map
from zombienightmare.files.saves import load_save
from zombienightmare.play.client import Client, Stage
from zombienightmare.play.room import Room


async def main():
    cabin = load_map("cabin")
    match = Match.start(cabin.game, new_setup(cabin.position, 1, {"zombies": "easy"}))
    room, news = Room(match, print), asyncio.Event()
    room.start_saving()
    client = Client(room)
    client.wake = news.set
    while match.state.turn <= 3:
        if client.stage is Stage.WAIT:
            room.hurry()
            news.clear()
            await news.wait()
        else:
            if client.stage is Stage.MOVE:
                print("turn", match.state.turn, "for the", match.seat)
            client.play(match.game.grammar.parse("done"))
    room.close()
    print("the bot moved:", any(" move " in line for line in match.log.lines))
    print("saved:", load_save(save_folder.last_game().path).state == match.state)


asyncio.run(main())
"""


@pytest.mark.slow
def test_three_turns_are_played_against_a_bot_and_saved_without_textual():
    done = subprocess.run(
        [sys.executable, "-c", THREE_TURNS],
        cwd=TESTS.parent,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    turns = [f"turn {turn} for the humans" for turn in (1, 2, 3)]
    assert (done.stderr, done.stdout.splitlines()) == ("", [*turns, "the bot moved: True", "saved: True"])
