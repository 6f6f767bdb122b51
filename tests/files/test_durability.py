"""No game is lost: not to a failed write, a damaged file, a second window or a crash."""

import errno
import os
import sys
from pathlib import Path

import pytest

from tests.support.matches import new_game, play
from tests.support.pilot import run_test
from tests.support.programs import PATIENCE
from tests.support.stored import saved_twice
from tests.support.waiting import in_event_loop
from zombienightmare.cli.main import main
from zombienightmare.files import folders, save_folder, writing
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import load_or_fall_back, load_save, write_save
from zombienightmare.play import autosave

pytestmark = pytest.mark.slow


def gary(match):
    return match.state.humans["gary"].mp


STEPS_OF_A_WRITE = [
    (Path, "mkdir", 1),
    (Path, "open", 1),
    (os, "fsync", 1),
    (Path, "open", 2),
    (Path, "open", 3),
]
STEPS_OF_A_WRITE += [(os, "fsync", 2), (Path, "replace", 1), (Path, "replace", 2)]


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize(("owner", "name", "call"), STEPS_OF_A_WRITE)
def test_the_old_save_survives_a_failure_or_a_death_at_each_step_of_a_write(
    owner, name, call, failure, monkeypatch
):
    path = save_folder.named("game")
    match, real, calls = saved_twice(path), getattr(owner, name), []
    play(match, "gary move s")

    def failing(*args, **kwargs):
        calls.append(args)
        if len(calls) == call:
            raise failure
        return real(*args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(owner, name, failing)
        with pytest.raises(BadFile if isinstance(failure, OSError) else KeyboardInterrupt):
            write_save(match, path)
    assert gary(load_save(path)) == 5
    assert gary(load_save(writing.previous_copy(path))) in (5, 6)
    assert [saved.name for saved in save_folder.saved_games()] == ["game"]


@in_event_loop
async def test_a_failed_autosave_is_reported_while_play_goes_on_and_is_tried_again(home, monkeypatch):
    monkeypatch.setattr(autosave, "DELAY_SECONDS", 0)
    home.mkdir()
    folders.saves().touch()  # a file, where the folder should be
    async with run_test(new_game()) as pilot:
        await pilot.until(lambda: "The autosave failed" in pilot.screen)
        await pilot.press("k")
        assert pilot.fact("gary.mp") == "5"
        folders.saves().unlink()
    assert gary(load_save(save_folder.last_game().path)) == 5


@pytest.mark.parametrize("damage", [b"", b"\0" * 500, b'kind = "save"\nformat = 1\n[state'])
@in_event_loop
async def test_a_damaged_autosave_falls_back_says_so_and_is_left_alone(damage):
    saved_twice(path := save_folder.new_autosave(new_game()))
    path.write_bytes(damage)
    async with run_test() as pilot:
        await pilot.press("c")
        assert "The save was damaged, so this is the one before it." in pilot.screen
        assert pilot.fact("gary.mp") == "6"
    assert path.read_bytes() == damage
    assert gary(load_save(save_folder.last_game().path)) == 6


def test_a_save_from_a_newer_version_says_so_and_does_not_fall_back():
    saved_twice(path := save_folder.named("game"))
    path.write_text(path.read_text().replace("format = 3", "format = 4"))
    with pytest.raises(BadFile, match="newer version"):
        load_or_fall_back(path)


def test_two_windows_on_one_game_and_a_new_game_each_keep_their_own_file(start):
    first = start()
    first.send("k")
    first.wait_for("Move 5", PATIENCE)
    first.send("ctrl+c")
    first.wait_exit(PATIENCE)
    windows = [start("resume", ready="Move 5"), start("resume", ready="Move 5"), start()]
    for term, keys, points in zip(windows, ["j", "jk", ""], [4, 3, 6], strict=True):
        term.send(keys.encode())
        term.wait_for(f"Move {points}", PATIENCE)
        term.send("ctrl+c")
        term.wait_exit(PATIENCE)
    assert sorted(gary(load_save(saved.path)) for saved in save_folder.saved_games()) == [3, 4, 6]


IN_THE_RULES = """
from zombienightmare.games.fillibree.actions.moving import Wait
def effect(self, table, piece):
    piece.mp = 99
    raise ZeroDivisionError("boom")
Wait.effect = effect
"""
ON_THE_SCREEN = """
from zombienightmare.games.fillibree.view import panels
panels.square = lambda state, at: 1 / 0
"""


@pytest.mark.parametrize(
    ("bug", "keys"), [(IN_THE_RULES, "."), (ON_THE_SCREEN, "x")], ids=["rules", "screen"]
)
def test_a_crash_keeps_the_last_command_and_leaves_a_file_that_reproduces_it(start, bug, keys):
    buggy = [
        sys.executable,
        "-c",
        f"{bug}\nfrom zombienightmare.cli.main import main\nraise SystemExit(main())",
    ]
    term = start(program=buggy)
    term.send(f"k{keys}".encode())
    assert term.wait_exit(PATIENCE) == 1
    assert b"the game has crashed" in term.output
    assert b"Traceback" not in term.output
    assert gary(load_save(save_folder.last_game().path)) == 5
    [report] = folders.crashes().iterdir()
    assert "ZeroDivisionError" in report.read_text()
    again = start("open", str(report), program=buggy, ready="")
    assert again.wait_exit(PATIENCE) == 1
    assert b"ZeroDivisionError" in again.output
    assert main(["check", str(report)]) == 0  # with the bug gone
