"""Follow docs/adding-a-game.md in a copy of the package, and play the game that it builds."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.terminal import Terminal

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL))
COMMANDS = {words[0]: words for words in map(shlex.split, re.findall(r"^zombienightmare (.*)", PAGE, re.M))}
WAIT_SECONDS = 60
PLAY_SAVE_AND_LOAD = """
import zombienightmare as zn
from zombienightmare.core.match.bots import Computer

match = zn.start_match("last-bus", seed=1)
while not match.outcome:
    command = str(Computer(match).advise("normal").command)
    assert command in zn.legal_commands(match)
    zn.play_command(match, command)
    zn.save_match(match, "bus.toml")
    saved, match = match, zn.load_match("bus.toml")
    assert match.state == saved.state
print(match.outcome.headline)
"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Return a copy of the project with the page's files in it, and the game's name registered."""
    folder = tmp_path_factory.mktemp("project")
    for part in ("zombienightmare", "maps"):
        shutil.copytree(ROOT / part, folder / part)
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    registry = folder / "zombienightmare" / "games" / "__init__.py"
    text = re.sub(r"^(NAMES = .*)\)$", r'\1, "last-bus")', registry.read_text(encoding="utf-8"), flags=re.M)
    registry.write_text(text, encoding="utf-8")
    return folder


def run_python(project, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(project)}
    result = subprocess.run(
        [sys.executable, *arguments], cwd=project, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("check", r"ok maps/.*\nok tests/scenes/"),
        ("simulate", r"humans +[1-9].* escaped \d+\nzombies +[1-9].* bitten"),
        ("rules", "kills her on a 5 or 6"),
    ],
)
def test_the_pages_commands_work(project, command, expected):
    assert re.search(expected, run_python(project, "-m", "zombienightmare", *COMMANDS[command]))


def test_its_bot_plays_to_the_end_through_a_save_after_every_command(project):
    assert run_python(project, "-c", PLAY_SAVE_AND_LOAD) in ("Ann caught the bus\n", "Ann was bitten\n")


def test_it_is_played_on_a_real_terminal(project, home, monkeypatch):
    monkeypatch.chdir(project)
    command = [sys.executable, "-m", "zombienightmare", *COMMANDS["play"], "--set", "last_turn=1"]
    with Terminal(command, env={"ZOMBIENIGHTMARE_HOME": str(home), "PYTHONPATH": str(project)}) as terminal:
        terminal.wait_for("The bus leaves after turn 1", WAIT_SECONDS)
        for key, expected in (
            ("l", r"\. +Ann +\. +\. +##"),
            ("l", r"\. +\. +Ann +\. +##"),
            ("e", "too late|GAME IS OVER"),
        ):
            terminal.send(key)
            terminal.wait_for(re.compile(expected), WAIT_SECONDS)
