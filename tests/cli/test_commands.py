"""The installed command, in a real pseudo-terminal where it needs one."""

import json
import sys

import pytest

from scripts.terminal import Terminal
from tests.support.folders import DATA
from tests.support.matches import new_game, position
from zombienightmare.cli.main import main
from zombienightmare.files import save_folder
from zombienightmare.files.saves import write_save

pytestmark = pytest.mark.slow

SCENE = DATA.parent / "scenes" / "examples" / "breaking-a-door.toml"


def terminal(home, *arguments):
    command = [sys.executable, "-m", "zombienightmare", *map(str, arguments)]
    return Terminal(command, env={"ZOMBIENIGHTMARE_HOME": str(home)}, cwd=home.parent)


def test_play_then_resume_returns_to_the_last_command(home):
    with terminal(home, "play", "--map", "farmhouse", "--seed", 3) as term:
        term.wait_for("Turn: 1 (1) / 40")
        term.send("k")
        term.wait_for("Move 5")
        term.send("ctrl+c")
        assert term.wait_exit() == 0
    with terminal(home, "resume") as term:
        term.wait_for("Move 5")
        assert "Gary" in term.text()


def test_resume_opens_a_save_by_its_name_in_any_case(home, capsys):
    write_save(position('map.ground = "..."\nhumans.ted.at = "0,0"'), save_folder.named("Long night"))
    write_save(new_game(), save_folder.named("later"))
    with terminal(home, "resume", "long", "NIGHT") as term:
        term.wait_for("Ted ─")
    assert main(["resume", "long nihgt"]) == 2
    assert "unknown save 'long nihgt'; did you mean 'Long night'?" in capsys.readouterr().err


def test_open_plays_on_from_a_scene(home):
    with terminal(home, "open", SCENE) as term:
        term.wait_for("HUMANS TO MOVE")
        assert "Ted" in term.text()


def test_simulate_gives_the_same_results_whatever_the_number_of_jobs(capsys):
    reports = []
    for jobs in "12":
        arguments = [
            "--games",
            "6",
            "--seed",
            "5",
            "--jobs",
            jobs,
            "--json",
            "--map",
            str(DATA / "crowded.toml"),
        ]
        assert main(["simulate", *arguments]) == 0
        reports.append(json.loads(capsys.readouterr().out))
        assert reports[-1].pop("seconds") > 0
    assert reports[0] == reports[1]
    assert (reports[0]["games"], reports[0]["unfinished"]) == (6, 0)
    assert sum(reports[0]["wins"][side] for side in ("humans", "zombies", "tie")) == 6


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("resume", "no game to resume"),
        ("resume dawn", "no save called 'dawn'"),
        ("open nowhere.toml", "nowhere.toml: cannot be read: no such file"),
        ("play chess", "unknown game 'chess'"),
        ("play --map barn", "unknown map 'barn'"),
        ("play --zombies randm", "did you mean 'random'?"),
        ("play", "needs a terminal"),
        ("simulate --humans player", "needs the computer on every side"),
    ],
)
def test_bad_arguments_exit_2_with_the_cause(arguments, complaint, capsys):
    assert main(arguments.split()) == 2
    assert complaint in capsys.readouterr().err
