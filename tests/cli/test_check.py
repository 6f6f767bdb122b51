"""Scenes, maps, saves and settings, through `check` as a player would meet them."""

import pytest

from tests.support.folders import TESTS
from tests.support.matches import new_game, play
from zombienightmare.cli.main import main
from zombienightmare.files import folders
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import write_save
from zombienightmare.files.settings import load_settings

YARD = 'map.ground = ",,,#"\n'
JACK = YARD + 'humans.jack = { at = "0,0" }\n'


@pytest.fixture
def check(tmp_path, capsys):
    def run(content, name="file.toml"):
        path = tmp_path / name
        content = content if isinstance(content, bytes) else content.encode()
        path.write_bytes(content)
        status = main(["check", str(path)])
        assert path.read_bytes() == content
        [printed] = capsys.readouterr().out.splitlines()
        return status, printed.replace(str(path), "FILE")

    return run


@pytest.fixture
def save_text(tmp_path):
    match = new_game()
    play(match, "done", "done", "gary move n")
    write_save(match, tmp_path / "good.toml")
    return (tmp_path / "good.toml").read_text()


def test_a_scene_that_holds(check):
    assert check(JACK + 'script = "expect jack.at 0,0"') == (0, "ok FILE")


@pytest.mark.parametrize(
    ("line", "report"),
    [
        ("expect jack.mp 5", "expected jack.mp 5, found 6"),
        ("jack move w", "expected 'jack move w' to be legal, found it refused: That is the edge of the map."),
        ("refuse jack move e", "expected 'jack move e' to be refused, found it legal"),
        (
            "refuse jack move w because wall",
            "expected a refusal with 'wall', found 'That is the edge of the map.'",
        ),
    ],
)
def test_a_scene_that_fails_names_the_line_of_the_file(check, line, report):
    assert check(JACK + f'script = """\n# a comment\n\n{line}\n"""') == (1, f"FAIL FILE: line 6, {report}")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "the file is empty"),
        ("map = ", "not valid TOML"),
        ("map =\u00a01", "(at line 1, column 6); that is a no-break space"),
        ("```toml", "at '```toml'"),
        (b"title = '\xff'", "line 1: this is not UTF-8"),
        ("title = 'x'", "the key 'map' is missing"),
        ('map = "farmhose"', "line 1, map: unknown map 'farmhose'; did you mean 'farmhouse'?"),
        ('map.ground = ",X"', "map.ground: row 0, column 1: 'X' is not in the map legend"),
        ('map.ground = """\n,,\n,\n"""', "row 1 is 1 squares wide"),
        ('map.ground = ",>"', "must be on both plans"),
        (YARD + "sede = 3", "line 2, sede: unknown key 'sede'; did you mean 'seed'?"),
        (YARD + 'game = "chess"', "line 2, game: unknown game 'chess'"),
        (YARD + 'turn = "3"', "line 2, turn: expected a whole number, found '3'"),
        (YARD + "turn = true", "expected a whole number"),
        (YARD + "step = 8", "step: must be from 1 to 7, not 8"),
        (YARD + "options.freeze_on = 14", "options.freeze_on: must be from 2 to 13, not 14"),
        (YARD + 'fires = "1,0"', "fires: expected a list"),
        (YARD + 'fires = ["9,0"]', "9,0 is off the map"),
        (YARD + 'humans.jak.at = "0,0"', "did you mean 'jack'?"),
        (YARD + 'humans.jack.at = "3,0"', "line 2, humans.jack: nobody can stand at 3,0, in the wall"),
        (YARD + 'humans.jack = { at = "0,0", carries = ["bta"] }', "did you mean 'bat'?"),
        (YARD + 'humans.jack = { at = "0,0", equipped = "can" }', "is no weapon"),
        (YARD + 'humans.jack = { at = "0,0", facng = "n" }', "did you mean 'facing'?"),
        (JACK + 'zombies.z1 = "0,0"', "is already at 0,0"),
        (YARD + 'zombies.bob = "0,0"', "'bob' is no zombie's name"),
        (YARD + "dice.hit = [7]", "dice.hit: this roll is a number from 1 to 6, not 7"),
        (YARD + "dice.hti = [1]", "did you mean 'hit'?"),
        (YARD + 'dice.search = ["shotgnu"]', "did you mean 'shotgun'?"),
        (JACK + 'script = """\nsay Hello\nrefuse jack mvoe e\n"""', "line 5, unknown word 'mvoe'"),
        (JACK + 'script = "expect jack.nerv calm"', "line 3, unknown fact 'nerv'; did you mean 'nerve'?"),
        (JACK + 'script = "expect jack.nerve clam"', "did you mean 'calm'?"),
        (JACK + 'script = "expcet turn 1"', "did you mean 'expect'?"),
        ('ground = ",,"\nhumans.jack.at = "5,5"', "line 2, humans.jack: 5,5 is off the map"),
        (
            'kind = "settings"\nkeys.udno = ["u"]',
            "line 2, keys.udno: unknown action 'udno'; did you mean 'undo'?",
        ),
        ('kind = "settings"\nkeys.end-step = ["A"]', "can be part of an arrow key"),
        ('kind = "settings"\nkeys.undo = ["e"]', "no key is left for 'end-step'"),
        ('kind = "settings"\nkeys = { undo = ["+"], look = ["+"] }', "is given to two actions"),
        ('ground = ",Q"', "line 1, ground: row 0, column 1: 'Q'"),
        (
            'kind = "settings"\n[options.fillibree]\nfence = "high"',
            "line 3, options.fillibree.fence: unknown fence",
        ),
    ],
)
def test_a_faulty_file_is_explained(check, content, complaint):
    status, printed = check(content)
    assert status == 2
    assert printed.startswith("FAIL FILE: ")
    assert complaint in printed


def test_text_from_a_file_cannot_carry_escape_codes(check):
    _, printed = check(YARD + '"\\u001b[2J" = 1')
    assert "\x1b" not in printed
    assert "unknown key" in printed


def test_the_worst_file_decides_the_exit_status(tmp_path, capsys):
    (tmp_path / "fails.toml").write_text(JACK + 'script = "expect turn 2"')
    assert main(["check", str(tmp_path / "missing.toml"), str(tmp_path / "fails.toml")]) == 2
    assert len(capsys.readouterr().out.splitlines()) == 2


def test_a_scene_takes_only_the_terrain_of_a_map_beside_it(check, tmp_path):
    (tmp_path / "yard.toml").write_text('ground = ",#"\nhumans.ted.at = "0,0"')
    script = 'script = """\nexpect 1,0.terrain wall\nexpect 0,0.occupant none\n"""'
    assert check(f'map = "yard.toml"\n{script}') == (0, "ok FILE")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format = 3", "format = 4", "from a newer version"),
        (
            'name = "gary"\nat = "15,24"',
            'name = "gary"\nat = "9,16"',
            "state.humans.gary: nobody can stand at 9,16",
        ),
        ("[dice]", "[dcie]", "did you mean 'dice'?"),
        ('active = "gary"', "active = 3", "state.active: expected text"),
    ],
)
def test_a_damaged_save_is_explained(check, save_text, old, new, complaint):
    assert check(save_text) == (0, "ok FILE")
    assert old in save_text
    status, printed = check(save_text.replace(old, new))
    assert status == 2
    assert complaint in printed


def test_broken_settings_give_the_defaults_and_are_not_overwritten():
    path = folders.settings_file()
    path.parent.mkdir()
    path.write_text("[options.fillibree]\nmilitia_turn = 0\n")
    settings = load_settings()
    assert "militia_turn: must be from 1 to 255" in settings.fault
    assert settings.options == {}
    settings.options["fillibree"] = {"militia_turn": 9}
    with pytest.raises(BadFile, match="line 2"):
        settings.write()
    assert path.read_text() == "[options.fillibree]\nmilitia_turn = 0\n"


def test_the_scene_in_the_docs_holds(check):
    page = (TESTS.parent / "docs" / "scenes.md").read_text()
    examples = [block.split("```")[0] for block in page.split("```toml\n")[1:]]
    assert [check(example) for example in examples if 'script = """\n' in example] == [(0, "ok FILE")] * 4
