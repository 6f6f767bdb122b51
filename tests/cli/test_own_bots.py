"""A user's own bot, seated from the command line."""

import asyncio
import json
import re
import sys
from pathlib import Path

import pytest

import zombienightmare as zn
from tests.support.waiting import in_real_time
from zombienightmare.cli import opening
from zombienightmare.cli.main import main
from zombienightmare.cli.parser import make_parser
from zombienightmare.files.document import Document
from zombienightmare.files.resuming import playable
from zombienightmare.play import own_bots
from zombienightmare.play.room import Room

PAGE = Path(__file__).parents[2] / "docs" / "python.md"
SHORT = ["--seed", "1", "--set", "militia_turn=2"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for name in own_bots.STREAMS:
        monkeypatch.setattr(sys, name, getattr(sys, name))


def write_bot(body):
    Path("mine.py").write_text(f"import sys, zombienightmare as zn\ndef play(match):\n    {body}\n")


def simulate(capsys, *arguments, games=1, jobs=1):
    status = main(["simulate", *arguments, "--games", str(games), "--jobs", str(jobs), "--json"])
    out, err = capsys.readouterr()
    return status, out and json.loads(out) | {"seconds": 0}, err


def parse(*words):
    return make_parser().parse_args(words)


def test_the_bot_in_the_docs_kills_more_than_random_does(capsys, monkeypatch):
    # The allowance for its pieces must be enough, even while it places an arrival after moving them all.
    monkeypatch.setattr(own_bots, "STEP_COMMANDS", 0)
    Path("mine.py").write_text(re.search(r"(?s)```python\n(.*?)```", PAGE.read_text("utf-8"))[1])
    game = ["--seed", "1", "--set", "militia_turn=10"]
    status, report, errors = simulate(capsys, *game, "--zombies", "mine.py:play")
    assert (status, errors, report["wins"]["zombies"]) == (0, "", 1)
    assert report["mean_deaths"] > simulate(capsys, *game)[1]["mean_deaths"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return {}['x']", "line 3: KeyError: 'x'"),
        ("zn.look(match).reach('jak')", "line 3: Invalid: unknown piece 'jak'"),
        ("sys.exit(3)", "line 3: it called sys.exit"),
        ("raise KeyboardInterrupt", "line 3: KeyboardInterrupt"),
        ("return input()", "line 3: EOFError"),
        ("return play(match)", "line 3: RecursionError"),
        ("raise ValueError('\\x1b[2J\\nb')", "line 3: ValueError: ?[2J b"),
        ("pass", "line 2: it returned None"),
        ("return ['done']", "line 2: it returned a list"),
        ("return 'dnoe'", "line 2: it returned 'dnoe'. Unknown word"),
        ("return 'resign'", "line 2: it returned 'resign'"),
        ("return 'harold move e'", "line 2: it returned 'harold move e'. "),
        ("return 'jack move e e'", "line 2: it returned 'jack move e e'. "),
    ],
)
def test_a_fault_is_reported_once_with_its_line_and_the_game_is_finished(capsys, body, message):
    write_bot(body)
    status, report, errors = simulate(capsys, *SHORT, "--humans", "mine.py:play")
    assert (status, report["unfinished"], report["bot_failed"]) == (1, 0, 1)
    assert errors.startswith(f"Seed 1: mine.py, {message}")
    assert errors.endswith(". The computer finishes the step.\n")
    assert errors.count("\n") == 1


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("while True: pass", "line 3: it gave no answer in"),
        (
            "return 'jack face ' + 'ns'[zn.look(match).pieces['jack'].facing == 'n']",
            "line 2: it gave 5 commands",
        ),
    ],
)
def test_a_bot_that_would_never_end_its_step_is_given_up(capsys, monkeypatch, body, message):
    write_bot(body)
    own_bots.FileBot("mine.py:play")
    monkeypatch.setattr(own_bots, "MOST_COMMANDS", 5)
    if "while" in body:
        monkeypatch.setattr(own_bots, "ANSWER_SECONDS", 0.3)
    status, report, errors = simulate(capsys, *SHORT, "--humans", "mine.py:play")
    assert (status, report["unfinished"]) == (1, 0)
    assert message in errors
    assert errors.endswith("The computer finishes the game.\n")


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("", "mine.py", "as in mine.py:play"),
        ("", "gone.py:play", "gone.py: "),
        ("def play(match): pass", "mine.py:plya", "did you mean 'play'"),
        ("\ndef play(", "mine.py:play", "mine.py, line 2: SyntaxError"),
        ("\nimport no_such_thing", "mine.py:play", "mine.py, line 2: ModuleNotFoundError"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(capsys, source, name, message):
    Path("mine.py").write_text(source)
    status, report, errors = simulate(capsys, *SHORT, "--humans", name)
    assert (status, report) == (2, "")
    assert message in errors


@pytest.mark.slow
def test_any_number_of_jobs_gives_the_same_games_and_prints_stay_out_of_the_results(capsys):
    write_bot("import random; print('hm'); return random.choice(zn.legal_commands(match))")
    arguments = "dead-things", "--seed", "4", "--seat", "player1=mine.py:play"
    status, report, errors = alone = simulate(capsys, *arguments, games=3)
    assert (status, report["unfinished"]) == (0, 0)
    assert errors.startswith("Seed 4: mine.py, line 3: hm\n")
    assert simulate(capsys, *arguments, games=3, jobs=2) == alone


def test_the_bot_gets_a_copy_without_secrets_and_cannot_use_a_rivals_seat():
    write_bot("sys.seen = match; match.state.humans.clear(); return 'amber cut-in'")
    words = "play", "twilight", "--seed", "1", "--set", "mode=cut-throat", "--seat", "player1=mine.py:play"
    match = opening.start_game(parse(*words)).match
    before = match.copy()
    assert match.own_bots["player1"].play(match) is None
    assert "That is for player2 to decide" in match.own_bots["player1"].take_reports()[1][0]
    assert match.state == before.state
    seen = vars(sys).pop("seen")
    assert 1 not in (seen.dice.seed, seen.setup.seed)
    assert (seen.log.lines, seen.own_bots) == (["start"], {})


@in_real_time
async def test_a_room_tells_of_faults_and_a_save_runs_nothing(capsys):
    write_bot("print('thinking'); return 1 / 0")
    match = opening.start_game(parse("play", *SHORT, "--humans", "mine.py:play")).match
    assert list(match.return_match(1).own_bots) == ["zombies"]
    room = Room(match, (reports := []).append)
    room.hurry()
    while match.seat != "zombies":
        await asyncio.sleep(0)
    room.close()
    fault = "mine.py, line 3: ZeroDivisionError: division by zero. The computer finishes the step."
    assert {"In mine.py, line 3: thinking", f"In {fault}"} <= {event.text for event in match.events}
    assert (reports, capsys.readouterr().out) == ([fault], "")

    zn.save_match(match, "save.toml")
    assert 'humans = "custom"' in Path("save.toml").read_text()
    opened = opening.open_document(Document.read(Path("save.toml")))
    assert (opened.match.own_bots, opened.match.player("humans")) == ({}, "normal")
    assert opened.notice.endswith("resume --humans FILE.py:FUNCTION")
    assert playable(Path("save.toml"))[2] == opened.notice

    with pytest.raises(zn.Invalid, match="only a seat that had a bot"):
        opening.with_own_bots(opened, parse("resume", "--zombies", "mine.py:play"))
    opened = opening.with_own_bots(opened, parse("resume", "--humans", "mine.py:play"))
    assert (opened.match.player("humans"), opened.notice) == ("custom", "")

    Path("save.toml").write_text(Path("save.toml").read_text().replace('"custom"', '"mine.py:play"'))
    with pytest.raises(zn.GameError, match="unknown player"):
        zn.load_match("save.toml")
