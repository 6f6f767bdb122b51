"""Names, links, permissions and locks of the files that the game writes."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from zombienightmare.core.errors import Invalid
from zombienightmare.files import folders, save_folder
from zombienightmare.files.claims import Claim
from zombienightmare.files.document import BadFile
from zombienightmare.files.writing import previous_copy, write_toml

SPELLINGS = [("night", "Night"), ("cafe\u0301", "CAF\u00c9"), ("caf\u00e9", "cafe\u0301")]


def saved(name):
    write_toml(path := folders.saves() / f"{name}.toml", {"summary": name})
    return save_folder.Saved(path, 0)


@pytest.mark.parametrize(("stored", "typed"), SPELLINGS)
def test_a_name_is_taken_in_every_spelling(stored, typed):
    assert save_folder.existing(typed) is None
    first, other = saved(stored), saved("cafe")
    assert save_folder.existing(f" {typed} ") == first.path
    with pytest.raises(Invalid, match="taken"):
        save_folder.rename(other, typed)


@pytest.mark.unix
def test_a_save_can_be_renamed_to_another_spelling_of_its_own_name():
    save_folder.rename(saved("night"), "Night")
    assert [it.name for it in save_folder.saved_games()] == ["Night"]


@pytest.mark.unix
def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real.toml", tmp_path / "link.toml"
    real.write_text("turn = 1\n")
    real.chmod(0o600)
    link.symlink_to("real.toml")
    write_toml(link, {"turn": 2})
    assert link.is_symlink()
    assert (real.read_text(), previous_copy(link).read_text()) == ("turn = 2\n", "turn = 1\n")
    assert [stat.S_IMODE(it.stat().st_mode) for it in (real, previous_copy(link))] == [0o600, 0o600]


@pytest.mark.unix
def test_a_link_to_something_that_is_no_ordinary_file_is_left_alone(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    (link := tmp_path / "link.toml").symlink_to(pipe)
    with pytest.raises(BadFile, match="not an ordinary file"):
        write_toml(link, {})
    assert pipe.is_fifo()


def test_a_claim_keeps_others_out_until_any_thread_releases_it(tmp_path):
    first, second = Claim(tmp_path / "game.toml"), Claim(tmp_path / "game.toml")
    assert (first.take(), second.take(), second.held_elsewhere) == (True, False, True)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(first.release).result()
    assert (second.take(), second.held_elsewhere) == (True, False)
    second.release()
    assert not list(tmp_path.iterdir())


def test_a_claim_that_cannot_be_made_is_not_blamed_on_another_window(tmp_path):
    (tmp_path / "file").touch()
    claim = Claim(tmp_path / "file" / "game.toml")
    assert (claim.take(), claim.held_elsewhere) == (False, False)
