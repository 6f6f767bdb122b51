"""Ways to set a match up and to play it."""

from pathlib import Path

import pytest

from scripts.games import load_map
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import new_setup
from zombienightmare.files.document import Document
from zombienightmare.files.scenes import read_scene

MOST_COMMANDS = 100_000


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


def step(match, level="hard"):
    """The commands of one whole step."""
    computer, commands = Computer(match), []
    while not commands or commands[-1] != "done":
        commands.append(str(command := computer.advise(level).command))
        if match.outcome:
            break
        match.play(command)
    return commands
