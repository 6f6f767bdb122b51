"""The files that a player keeps of a game by mail show no secret until it ends."""

import re
import tomllib

import pytest
from attrs import evolve

from tests.support.mail import answer, home_at, repack, take_turn, unpacked
from tests.support.tables import new_match
from zombienightmare.cli.main import main
from zombienightmare.cli.play import _match_to_replay
from zombienightmare.core.match.resignation import Resign
from zombienightmare.core.match.setup import Chapter
from zombienightmare.files import campaigns, folders, save_folder
from zombienightmare.files.crashes import read_crash, report_crash, write_crash
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn
from zombienightmare.files.saves import load_or_fall_back, load_save, save_data, snapshot, write_save
from zombienightmare.files.writing import previous_copy

pytestmark = pytest.mark.slow

SEED = 424242


@pytest.fixture
def match():
    return new_match("fuel-run", SEED, "player", "mail")


@pytest.mark.parametrize("table", ["fuel-run", "twilight-race"])
def test_no_file_shows_a_secret_and_each_opens_whole(table, home):
    take_turn(match := new_match(table, SEED, "player", "mail"))
    for _ in range(2):
        write_save(match, named := save_folder.named("ours"))
    report = write_crash(match, KeyError("frenzy"), command="end")
    files = list(home.rglob("*.toml*"))
    assert len(files) == 5
    for path in files:
        keys = tomllib.loads(path.read_text()).keys()
        assert keys - {"summary", "how_to_open"} == {"kind", "format", "game", "packed"}
    assert all(saved.summary().startswith("waiting for") for saved in save_folder.saved_games())
    crashed, crash = read_crash(Document.read(report))
    assert ("frenzy" in crash.traceback, crash.command) == (True, "end")
    for copy in (load_save(named), load_save(previous_copy(named)), crashed):
        assert save_data(copy) == save_data(match)


def test_a_save_is_plain_unless_a_game_by_mail_still_has_secrets(match):
    assert "state" in snapshot(new_match("fuel-run", SEED, "player", "normal"))
    assert "state" in snapshot(new_match("fillibree", SEED, "player", "mail"))
    assert "state" not in snapshot(match)
    match.play(Resign("humans"))
    assert "state" in snapshot(match)


def test_a_packed_save_with_a_name_is_found_by_the_next_turn(match, tmp_path):
    turn = take_turn(match, save_folder.named("ours"))
    with home_at(tmp_path / "bob"):
        reply = answer(turn)
    turn.unlink()
    assert read_turn(Document.read(reply))[0].seat == "humans"


def test_a_campaign_finds_its_packed_save(campaign):
    campaign()
    match = new_match("twilight-race", SEED, "player", "mail")
    match.setup = evolve(match.setup, chapter=Chapter("Friday", 1))
    write_save(match, path := save_folder.new_autosave(match))
    assert campaigns.game_in_progress("Friday").path == path


@pytest.mark.parametrize("kind", ["save", "crash"])
def test_check_quotes_no_secret(match, capsys, kind):
    write_save(match, path := folders.saves() / "ours.toml")
    path = write_crash(match, KeyError()) if kind == "crash" else path
    card = match.state.hand("zombies")[0]
    repack(path, unpacked(path).replace(f'"{card}"', f'"{card}s"'))
    assert main(["check", str(path)]) == 2
    assert (
        capsys.readouterr().out == f"FAIL {path}: this file is damaged or edited: its [state] is not valid\n"
    )


def test_a_crash_quotes_no_secret(match):
    assert "(KeyError)" in report_crash(match, KeyError("frenzy"))[0]


def test_a_damaged_packed_save_falls_back(match):
    for _ in range(2):
        write_save(match, path := save_folder.named("ours"))
    path.write_text(re.sub(r"(?m)^\S{60}\n", "", path.read_text(), count=1))
    previous, notice = load_or_fall_back(path)
    assert (previous.state, "damaged, or was cut short" in notice) == (match.state, True)


def test_her_save_is_seen_from_his_seat_or_from_none(match, tmp_path):
    with home_at(tmp_path / "ann"):
        turn, save = take_turn(match), save_folder.last_game().path
        assert _match_to_replay(Document.read(save)).player_seats == ["humans"]
    assert _match_to_replay(Document.read(save)).player_seats == []
    answer(turn)
    assert _match_to_replay(Document.read(save)).player_seats == ["zombies"]


def test_a_fault_in_what_is_no_secret_is_named_exactly(match, capsys):
    write_save(match, path := folders.saves() / "ours.toml")
    repack(path, unpacked(path).replace('zombies = "mail"', 'zombies = "maill"'))
    assert main(["check", str(path)]) == 2
    assert re.search(r"setup\.players.*'maill'", capsys.readouterr().out)


def test_a_turn_is_not_blamed_when_our_only_copy_of_its_game_is_damaged(match, tmp_path):
    turn = take_turn(match, ours := save_folder.new_autosave(match))
    with home_at(tmp_path / "bob"):
        reply = answer(turn)
    turn.unlink()
    ours.write_text("lost")
    with pytest.raises(BadFile) as caught:
        read_turn(Document.read(reply))
    assert ours.name in str(caught.value)
