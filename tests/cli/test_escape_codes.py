"""No escape code in a file's name, a file's text or an argument reaches the terminal."""

from contextlib import suppress

import pytest

from tests.support.apps import running
from tests.support.matches import new_game
from tests.support.waiting import in_event_loop
from zombienightmare.cli.main import main
from zombienightmare.core.words import unknown
from zombienightmare.files import folders
from zombienightmare.files.saves import write_save

pytestmark = pytest.mark.unix
NAME = "night\x1b]0;x\x07\x9b2J"
SCENE = """
title = "night\\u001b]0;x\\u0007"
map.ground = ",,"
humans.ted.at = "0,0"
script = "expect ted.at 1,0 \\u001b[2J"
"""


@pytest.mark.parametrize(
    "arguments",
    [
        ["resume", "--plain", "day"],
        ["resume", "--plain", "night]0;x2J"],
        ["record", NAME],
        ["check", NAME],
        ["simulate", "--map", NAME],
        ["demo", "--plain", "scene.toml"],
    ],
)
def test_on_the_command_line(tmp_path, monkeypatch, capsys, arguments):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scene.toml").write_text(SCENE)
    write_save(new_game(), folders.saves() / f"{NAME}.toml")
    with suppress(SystemExit):
        main(arguments)
    said = "".join(capsys.readouterr())
    assert ("?" in said, said.replace("\n", "").isprintable()) == (True, True)


@pytest.mark.parametrize("word", ["day", NAME[:-1]])
def test_in_the_names_that_are_offered_for_an_unknown_one(word):
    assert "night?]0;x??2J" in str(unknown("save", word, [NAME]))


@in_event_loop
async def test_in_the_list_of_saves_and_its_dialogs():
    write_save(new_game(), folders.saves() / f"{NAME}.toml")
    async with running() as player:
        sent = []
        player.driver.attach(sent.append, player.size)
        await player.press("l r escape x")
        assert ("night?]0;x??2J" in "".join(sent), {"\x07", "\x9b"} & set("".join(sent))) == (True, set())
