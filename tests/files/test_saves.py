"""Writing a save and reading it back."""

import pytest

from tests.support.folders import DATA
from tests.support.matches import new_game, play
from zombienightmare.core.errors import Invalid
from zombienightmare.files import save_folder
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import load_save, write_save


@pytest.mark.parametrize("seed", [0, -5, 2**64 + 1])
def test_a_loaded_game_rolls_the_same_dice(tmp_path, seed):
    match = new_game(seed)
    write_save(match, tmp_path / "game.toml")
    loaded = load_save(tmp_path / "game.toml")
    for copy in (match, loaded):
        play(copy, *["done"] * 5)
    assert "arrivals" in match.log.lines[-1]
    assert loaded.log.lines == match.log.lines


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "autosave-1", "x" * 41, "bell\x07"])
def test_a_save_name_cannot_leave_the_folder_or_pose_as_an_autosave(name):
    with pytest.raises(Invalid):
        save_folder.named(name)


def test_a_file_of_another_kind_is_named_as_what_it_is():
    with pytest.raises(BadFile, match="this is not a save file; it reads as 'scene'"):
        load_save(DATA / "formats" / "scene-1.toml")
