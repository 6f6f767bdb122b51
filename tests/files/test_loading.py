"""Every way of loading treats a damaged file alike, and a syntax error is given its line."""

import shutil

import pytest

from tests.support.folders import DATA
from tests.support.mail import answer, take_turn
from tests.support.matches import new_game
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.cli.main import main
from zombienightmare.files import folders, save_folder
from zombienightmare.files.document import BadFile, Document

SAVE, CAMPAIGN = DATA / "formats" / "save-1.toml", DATA / "formats" / "campaign-1.toml"
NOTICE = "was damaged, so this is the one before it"


def damaged(path, sound, content=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(sound, f"{path}.old")
    path.write_text(content)
    return path


@pytest.fixture
def shown(monkeypatch):
    """Runs a command without a terminal, and returns its first screen."""

    def run(*arguments):
        screens = []

        @in_event_loop
        async def look(opening):
            async with run_test(opening=opening) as pilot:
                screens.append(pilot.screen)

        monkeypatch.setattr("zombienightmare.cli.play.launch", lambda _, opening: look(opening) or 0)
        assert main(list(map(str, arguments))) == 0
        return screens[0]

    return run


@pytest.mark.slow
@pytest.mark.parametrize("content", ["", "# lost", SAVE.read_text()[:700]], ids=["empty", "comment", "cut"])
@pytest.mark.parametrize("command", ["open", "replay", "resume"])
def test_a_command_falls_back_with_a_notice_and_changes_neither_file(shown, command, content):
    path = damaged(folders.saves() / "ours (1).toml", SAVE, content)
    assert NOTICE in shown(command, *[path] * (command != "resume"))
    assert (path.read_text(), path.with_suffix(".toml.old").read_text()) == (content, SAVE.read_text())


@pytest.mark.slow
def test_open_falls_back_for_a_campaign(shown):
    screen = shown("open", damaged(folders.campaigns() / "ours (1).toml", CAMPAIGN))
    assert NOTICE in screen
    assert "Ruby 69" in screen


@pytest.mark.slow
def test_opening_a_turn_keeps_our_damaged_copy_of_the_game(shown, monkeypatch, tmp_path):
    first = take_turn(new_game(1, "cabin", humans="player", zombies="mail"))
    with monkeypatch.context() as patch:
        patch.setenv(folders.HOME_VARIABLE, str(tmp_path / "opponent"))
        reply = answer(first)
    ours = save_folder.last_game().path
    damaged(ours, ours, "lost")
    assert NOTICE in shown("open", reply)
    assert ours.read_text() == "lost"


@pytest.mark.parametrize("keys", ["c", "l enter", "l w"])
@in_event_loop
async def test_the_screens_fall_back_with_a_notice(keys):
    damaged(folders.saves() / "night.toml", SAVE)
    async with run_test() as pilot:
        await pilot.press(keys)
        assert NOTICE in pilot.screen


def test_no_copy_stands_in_for_a_scene_a_newer_save_or_a_deleted_one(tmp_path, capsys):
    scene = damaged(tmp_path / "scene.toml", DATA / "formats" / "scene-1.toml", "map = 3")
    newer = damaged(tmp_path / "newer.toml", SAVE, 'kind = "save"\nformat = 99')
    (gone := damaged(tmp_path / "gone.toml", SAVE)).unlink()
    for path, complaint in ((scene, "line 1, map"), (newer, "newer version"), (gone, "no such file")):
        assert main(["open", str(path)]) == 2
        assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    "after", ["", "\n", "\nb = 'x'\nc = \"y\"\n[d]\ne = [1]\nf = '''\nz\n'''\ng = \"\"\"\nz\n\"\"\"\n"]
)
@pytest.mark.parametrize(
    ("line", "what"),
    [
        ('a = "text', "quote"),
        ("a = 'text", "quote"),
        ('a = """\ntext', "quote"),
        ("a = '''\ntext", "quote"),
        ('a = ["one, "two"]', "quote"),
        ("a = [1,\n2,", "bracket"),
        ("a = [[1], [2]", "bracket"),
        ("a = { b = 1", "bracket"),
        ("a = { b = [1 }", "bracket"),
        ("[table", "bracket"),
    ],
)
def test_an_unclosed_quote_or_bracket_is_given_its_line(tmp_path, line, what, after):
    with pytest.raises(BadFile, match=f"the {what} on line 3 is not closed"):
        Document.parse(tmp_path, f'# it\'s [fine\ntitle = "it\'s \\" [fine"\n{line}{after}')


def test_other_syntax_errors_blame_no_quote(tmp_path):
    with pytest.raises(BadFile, match="line 2 is unfinished"):
        Document.parse(tmp_path, "a = 'x'\nb =")
    with pytest.raises(BadFile, match=r"line 1, column 5\), at 'oops'$"):
        Document.parse(tmp_path, "a = oops\nb = 'x")
