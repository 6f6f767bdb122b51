"""The public Python names, the version, and the examples in the README and docs/python.md."""

import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import zombienightmare as zn
from tests.support.soak import IS_SOAKING
from zombienightmare import api
from zombienightmare.cli.main import main
from zombienightmare.core.match.bots import Computer
from zombienightmare.games import NAMES

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "python.md"
SHORT_GAMES = {
    "fillibree": ("fillibree", {"militia_turn": 6}),
    "dead-things": ("dead-things", {"players": 3}),
    "safe-house": ("safe-house", {}),
    "fuel-run": ("fuel-run", {}),
    "twilight": ("twilight", {"players": 1}),
    "twilight-cut-throat": ("twilight", {"players": 2, "mode": "cut-throat"}),
}
MOST_COMMANDS = 3000
# Listing the commands is slow, and trying one takes a copy of the match, so these skip most positions.
LIST_EVERY, TRY_ALL_EVERY = (1, 100) if IS_SOAKING else (10, 300)


@pytest.mark.parametrize("page", [ROOT / "README.md", PAGE], ids=lambda page: page.name)
def test_the_documented_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_every_public_name_exists_and_is_documented():
    assert zn.__all__ == api.__all__
    page = PAGE.read_text(encoding="utf-8")
    for name in zn.__all__:
        assert getattr(zn, name) is getattr(api, name)
        assert name in dir(zn)
        assert f"`{name}" in page
    assert not hasattr(zn, "find_game")


@pytest.mark.slow
def test_importing_the_package_imports_nothing_else_of_ours():
    program = "import sys, zombienightmare; print(*(name for name in sys.modules if 'zombie' in name))"
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert imported.stdout.split() == ["zombienightmare"]


def test_the_command_prints_the_version(capsys):
    with pytest.raises(SystemExit) as ending:
        main(["--version"])
    assert ending.value.code == 0
    assert capsys.readouterr().out == f"zombienightmare {zn.__version__}\n"


@pytest.mark.slow
@pytest.mark.parametrize("short_game", SHORT_GAMES)
def test_listed_commands_are_accepted_and_lead_to_the_end_of_a_game(short_game):
    """The computer chooses, because not every game has a turn limit to end a run of random choices."""
    game, options = SHORT_GAMES[short_game]
    match = zn.start_match(game, seed=1, options=options)
    computer, tried_verbs = Computer(match), set()
    for number in range(MOST_COMMANDS):
        if match.outcome:
            break
        choice = str(computer.advise("normal").command if match.seat else computer.command())
        if number % LIST_EVERY == 0:
            commands = zn.legal_commands(match)
            assert len(set(commands)) == len(commands)
            for command in commands:
                verb = match.game.grammar.parse(command)[0].verb
                if number % TRY_ALL_EVERY == 0 or verb not in tried_verbs:
                    zn.play_command(match.copy(), command)
                    tried_verbs.add(verb)
            assert choice in commands
        zn.play_command(match, choice)
    assert match.outcome
    assert zn.legal_commands(match) == []


@pytest.mark.parametrize("game", NAMES)
def test_a_loaded_match_goes_on_as_the_saved_one_does(game, tmp_path):
    match = zn.start_match(game, seed=2)
    zn.play_command(match, zn.legal_commands(match)[0])
    zn.save_match(match, tmp_path / "save.toml")
    loaded = zn.load_match(str(tmp_path / "save.toml"))
    for _ in range(10):
        commands = zn.legal_commands(match)
        assert zn.legal_commands(loaded) == commands
        assert zn.play_command(loaded, commands[-1]) == zn.play_command(match, commands[-1])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "twilite"}, "did you mean 'twilight'"),
        ({"map": "cabbin"}, "did you mean 'cabin'"),
        ({"map": "town"}, "that map is for twilight, not fillibree"),
        ({"map": Path("missing.toml")}, "missing.toml"),
        ({"options": {"militia_turn": 0}}, "option militia_turn: must be from 1 to 255"),
        ({"options": {"militia": 5}}, "militia_turn"),
    ],
)
def test_a_match_that_cannot_start_says_why(arguments, message):
    with pytest.raises(zn.GameError, match=message):
        zn.start_match(**arguments)


def test_a_seed_that_no_save_could_hold_is_refused():
    with pytest.raises(TypeError, match="whole number"):
        zn.start_match(seed="lucky")


@pytest.mark.parametrize(
    ("command", "error", "message"),
    [
        ("", "Invalid", "empty"),
        ("gary mvoe e", "Invalid", "did you mean 'move'"),
        ("gary move e e", "Invalid", "is 2 commands"),
        ("z1 move e", "Refused", "."),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(command, error, message):
    match = zn.start_match(seed=1)
    before = match.copy()
    with pytest.raises(getattr(zn, error), match=message):
        zn.play_command(match, command)
    assert (match.state, match.log.lines) == (before.state, before.log.lines)


def test_a_file_that_cannot_be_read_or_written_is_named(tmp_path):
    (tmp_path / "notes.toml").write_text("not a save")
    with pytest.raises(zn.GameError, match=r"notes\.toml"):
        zn.load_match(tmp_path / "notes.toml")
    with pytest.raises(zn.GameError, match="cannot be written"):
        zn.save_match(zn.start_match("dead-things"), tmp_path / "notes.toml" / "save.toml")
