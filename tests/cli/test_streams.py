"""Commands keep their status, and give no traceback, whatever has become of their standard streams."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support.folders import DATA
from tests.support.programs import GAME

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")]

SOUND = f"check {DATA / 'formats' / 'settings-1.toml'}"
FULL = "the output cannot be written: no space left"


def run(arguments, redirection="", stdout=subprocess.DEVNULL, **environment):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *GAME, *arguments.split()]
    done = subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, text=True, env=os.environ | environment, check=False
    )
    assert "Traceback" not in done.stderr
    assert "Exception ignored" not in done.stderr
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("arguments", "unbuffered", "status"),
    [
        ("check missing.toml", "", 2),
        (f"{SOUND} missing.toml", "1", 2),
        ("rules qqqqq", "1", 1),
        ("rules", "", 0),
    ],
)
def test_a_reader_that_has_gone_changes_no_status(arguments, unbuffered, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert run(arguments, stdout=pipe, PYTHONUNBUFFERED=unbuffered) == (status, "")


@pytest.mark.parametrize(
    ("arguments", "redirection", "status", "complaint"),
    [
        (SOUND, ">/dev/full", 2, FULL),
        ("--help", ">/dev/full", 2, FULL),
        ("demo --list", ">/dev/full 2>&1", 2, ""),
        ("chess", "2>/dev/full", 2, ""),
        ("check missing.toml", ">&-", 2, ""),
        ("simulate fuel-run --games 2 --jobs 2", "<&- >&- 2>&-", 0, ""),
        ("play", "<&-", 2, "needs a terminal"),
    ],
)
def test_a_full_or_closed_stream(arguments, redirection, status, complaint):
    found, errors = run(arguments, redirection)
    assert found == status
    assert complaint in errors


def test_a_name_that_the_output_cannot_encode():
    assert run("check \u00e9.toml", PYTHONIOENCODING="ascii") == (2, "")


def test_the_game_is_played_with_its_standard_output_closed(start):
    term = start(prefix=("sh", "-c", 'exec "$@" >&-', "sh"))
    term.send("ctrl+c")
    assert term.wait_exit() == 0
