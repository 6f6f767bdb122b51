"""Which save `resume` opens, and where `open` goes on."""

import os
import shlex
import shutil
import time

import pytest

from tests.plain.test_files import run  # noqa: F401
from tests.support.matches import new_game
from tests.support.waiting import in_event_loop
from zombienightmare.cli import play
from zombienightmare.files import folders, save_folder
from zombienightmare.files.document import Document
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.play.room import Room

A_DAY = 86_400


def played():
    (room := Room(new_game(on="cabin"))).start_saving()
    room.close()
    return room.autosave.path


def redate(path, seconds_ahead):
    os.utime(path, (time.time() + seconds_ahead,) * 2)


@pytest.mark.parametrize("is_noted", [True, False])
@in_event_loop
async def test_a_save_dated_in_the_future_does_not_displace_the_game_played_last(is_noted):
    earlier, last = played(), played()
    redate(earlier, A_DAY)
    if not is_noted:
        folders.last_played().unlink()
    assert save_folder.last_game().path == save_folder.saved_games()[0].path == last


@in_event_loop
async def test_the_game_played_last_is_resumed_after_the_clock_is_put_back_or_the_save_is_renamed():
    played()
    redate(last := played(), A_DAY)
    assert save_folder.last_game().path == save_folder.saved_games()[0].path == last
    save_folder.rename(save_folder.last_game(), "Dawn")
    assert save_folder.last_game().name == "Dawn"


def test_the_printed_command_goes_on_with_the_same_game_however_often_it_is_run(run):  # noqa: F811
    _, said = run("play", "--map", "cabin", "--seed", 5)
    path = shlex.split(said.splitlines()[-1], posix=os.name == "posix")[-1]
    for way in "ns":
        assert run("open", path, script=f"gary move {way}".encode())[1].endswith(f"{path}\n")
    [saved] = save_folder.saved_games()
    assert load_save(saved.path).log.lines[-2:] == ["gary move n", "gary move s"]


def test_the_full_screen_goes_on_in_an_autosave_of_ours_and_in_no_other_file(tmp_path, monkeypatch):
    monkeypatch.setattr(play, "_on_screen", lambda opened: opened.autosave)
    match, named = new_game(on="cabin"), save_folder.named("Dawn")
    autosave = save_folder.new_autosave(match)
    for path in (autosave, autosave, named):
        write_save(match, path)
    others = [named, shutil.copy(autosave, tmp_path / autosave.name), autosave.with_suffix(".toml.old")]
    assert [play._opening(Document.read(path)) for path in (autosave, *others)] == [
        autosave,
        None,
        None,
        None,
    ]
