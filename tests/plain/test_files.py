"""Every kind of file, opened with `--plain`."""

import shutil

import pytest

from scripts.games import load_map
from tests.support.folders import DATA
from tests.support.mail import take_turn
from tests.support.matches import fact, new_game
from zombienightmare.cli.main import main
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup
from zombienightmare.files import campaigns, folders, save_folder
from zombienightmare.files.crashes import write_crash
from zombienightmare.files.saves import load_save, write_save

FORMATS = DATA / "formats"


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Runs a command with a script as its input, and returns its status and all that it wrote."""

    def run(*arguments, script=b""):
        (path := tmp_path / "script").write_bytes(script)
        with path.open() as source:
            monkeypatch.setattr("sys.stdin", source)
            status = main([*map(str, arguments), "--plain"])
        return status, "".join(capfd.readouterr())

    return run


@pytest.mark.parametrize(
    "path", [*sorted(FORMATS.glob("save-*")), FORMATS / "scene-1.toml"], ids=lambda path: path.stem
)
def test_a_stored_game_opens(run, path):
    status, said = run("open", path, script=b"look\n")
    assert (status, "Humans: " in said, "The game is saved" in said) == (0, True, True)


def test_resume_goes_on_in_the_same_autosave(run):
    run(
        "play",
        "--map",
        "cabin",
        "--seed",
        5,
        script=b"\xef\xbb\xbfgary move n\r\n\r\n# A comment\r\nquit\r\nundo\r\n",
    )
    assert run("resume", script=b"gary move s")[0] == 0
    [saved] = save_folder.saved_games()
    assert load_save(saved.path).log.lines[-2:] == ["gary move n", "gary move s"]


def test_a_damaged_save_falls_back(run, tmp_path):
    (path := tmp_path / "ours.toml").write_text("")
    shutil.copy(FORMATS / "save-1.toml", tmp_path / "ours.toml.old")
    assert "The save was damaged" in run("open", path)[1]


def test_a_crash_report_opens(run):
    path = write_crash(new_game(5, "cabin"), ValueError(), command="gary move n")
    assert "before the crash. The command was: gary move n" in run("open", path)[1]


def test_a_crash_is_reported_and_the_game_is_kept(run, monkeypatch):
    monkeypatch.setattr("zombienightmare.plain.board.BoardReader.threats", lambda _: 1 / 0)
    status, said = run("play", "--map", "cabin", "--seed", 5, script=b"gary move n\nthreats\n")
    assert (status, "has crashed" in said, "Traceback" in said) == (1, True, False)
    assert fact(load_save(save_folder.last_game().path), "gary.at") == "8,11"


def test_a_mailed_turn_is_told_and_answered(run, monkeypatch, tmp_path):
    turn = take_turn(new_game(5, "cabin", humans="player", zombies="mail"))
    monkeypatch.setenv("ZOMBIENIGHTMARE_HOME", str(tmp_path / "bob"))
    _, said = run("open", turn, script=b"finish\n" * 6)
    [answer] = folders.outbox().iterdir()
    assert said.index("Moved: ") < said.index("Zombies to move") < said.index(f"the other player: {answer}")


def test_a_campaign_continues_its_game_in_progress(run):
    chosen = load_map("town")
    path = folders.campaigns() / f"{campaigns.create(chosen.game, 'Friday')}.toml"
    status, said = run("open", path)
    assert (status, "has no game in progress" in said) == (2, True)
    match = Match.start(chosen.game, campaigns.enlist("Friday", Setup(chosen.position, 1)))
    write_save(match, folders.saves() / "night.toml")
    status, said = run("open", path)
    assert (status, "Round 1" in said) == (0, True)


def test_a_failed_save_is_said_and_can_be_made_elsewhere(run, home, tmp_path):
    home.mkdir(exist_ok=True)
    folders.saves().write_text("in the way")
    status, said = run("play", "--map", "cabin", script=b"look\n")
    (rescued,) = tmp_path.glob("zombienightmare-*/rescued.toml")
    assert (status, "the game is not saved" in said, said.endswith(f"--plain {rescued}\n")) == (1, True, True)
    status, said = run("play", "--map", "cabin", script=f"save {tmp_path / 'kept'}\n".encode())
    assert (status, said.endswith(f"open --plain {tmp_path / 'kept.toml'}\n")) == (0, True)
