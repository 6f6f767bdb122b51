"""The settings file belongs to the player, so the game changes only what the player changed."""

import stat
import tomllib

import pytest

from tests.support.stored import MINE
from zombienightmare.cli.main import main
from zombienightmare.files import folders
from zombienightmare.files.bindings import Layout
from zombienightmare.files.document import BadFile
from zombienightmare.files.settings import load_settings

LAYOUTS = [
    "",
    "# Nothing yet",
    MINE,
    'options.fillibree.fence = "none"\noptions.fillibree.militia_turn = 30\nlayout = "qwerty"',
    'options = { Fillibree = { fence = "none", militia_turn = 30 } }',
    'options = { fillibree = { militia_turn = 30, fence = "none" } }',
    'options = { fillibree.fence = "none", fillibree.militia_turn = 30 }',
    '[options]\nfillibree = { fence = "none" }',
    '[OPTIONS]\nfillibree.fence = "none"\nfillibree.militia_turn = 30',
    '[options.fillibree]\nfence = "none"\n[keys]\nundo = ["f2"]\n[options.safe-house]',
    '  [options."fillibree"]\n  "fence" = """\nnone"""\n',
    'keys.undo = ["f2"]\noptions.fillibree.fence = "none"\n',
]


@pytest.fixture
def path(home):
    home.mkdir()
    return folders.settings_file()


def switch_effects_off(settings):
    settings.effects = False
    settings.write()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_changed_values_are_rewritten(path, newline):
    path.write_text(MINE, newline=newline)
    settings = load_settings()
    settings.options["fillibree"] = {"militia_turn": 9}
    switch_effects_off(settings)
    expected = MINE.replace("true", "false").replace("30", "9").replace('FENCE = "none"  ', "")
    assert path.read_bytes() == expected.replace("\n", newline).encode()


@pytest.mark.parametrize("text", LAYOUTS)
@pytest.mark.parametrize("fillibree", [{}, {"freeze_on": 9}, {"fence": "unlocked", "militia_turn": 9}])
def test_any_layout_takes_any_change(path, text, fillibree):
    path.write_text(text)
    assert main(["check", str(path)]) == 0
    settings = load_settings()
    settings.options |= {"fillibree": fillibree, "twilight": {"players": 3}}
    switch_effects_off(settings)
    again = load_settings()
    assert (again.fault, again.effects, again.keys) == ("", False, settings.keys)
    assert (again.options.get("fillibree", {}), again.options["twilight"]) == (fillibree, {"players": 3})


def test_two_windows_keep_each_others_changes(path):
    first, second = load_settings(), load_settings()
    switch_effects_off(first)
    second.layout = Layout.DVORAK
    second.write()
    expected = {"kind": "settings", "format": 1, "effects": False, "layout": "dvorak"}
    assert tomllib.loads(path.read_text()) == expected


def test_a_change_is_written_once(path):
    switch_effects_off(settings := load_settings())
    path.write_text("effects = true")
    settings.write()
    assert path.read_text() == "effects = true"


@pytest.mark.unix
def test_a_link_and_its_permissions_are_kept(path, tmp_path):
    (real := tmp_path / "dotfile").write_text("# mine\n")
    real.chmod(0o640)
    path.symlink_to(real)
    switch_effects_off(load_settings())
    assert (path.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o640)
    assert real.read_text() == "# mine\neffects = false\n"


def test_a_file_broken_meanwhile_is_left_alone_and_takes_the_change_once_mended(path):
    settings = load_settings()
    path.write_text("[keys")
    with pytest.raises(BadFile, match="line 1"):
        switch_effects_off(settings)
    assert path.read_text() == "[keys"
    path.write_text("[keys]")
    settings.write()
    assert load_settings().effects is False
