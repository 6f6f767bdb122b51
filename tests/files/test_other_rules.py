"""Turns that another version of the game played, whose rules may differ from ours."""

import re
import shutil
from functools import partial

import pytest

from tests.support.folders import DATA
from tests.support.mail import answer, home_at, repack, run_with, take_turn, unpacked
from tests.support.matches import new_game, play
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.cli.play import _opening
from zombienightmare.files import fingerprint, folders, save_folder
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.files.turns import decode_turn

pytestmark = pytest.mark.slow

# In this real turn a miss waits for an answer, because a bullet and Adrenaline could once improve one roll.
OLD_TURN, OLD_SAVE = DATA / "formats" / "turn-2-other-rules.toml", DATA / "formats" / "mail-save-2.toml"
UNCHECKED = "turn cannot be checked"


@pytest.fixture
def run(tmp_path, capfd):
    return lambda *arguments, script="": run_with(script, tmp_path, capfd, *arguments)


@pytest.fixture
def ours():
    """Our autosave of the game that the old turn answers."""
    folders.saves().mkdir(parents=True)
    return shutil.copyfile(OLD_SAVE, save_folder.new_autosave(load_save(OLD_SAVE)))


@pytest.mark.parametrize("script", ["", "\n", "no\n", "look\nyes\n"])
def test_an_old_turn_that_plays_out_differently_is_taken_only_with_a_yes(run, ours, script):
    status, said = run("open", "--plain", OLD_TURN, script=script)
    assert (status, UNCHECKED in said, "answer yes" in said) == (2, True, True)
    assert ours.read_bytes() == OLD_SAVE.read_bytes()


def test_an_accepted_turn_becomes_our_copy_and_the_game_goes_on(run, ours, tmp_path):
    status, said = run("open", "--plain", OLD_TURN, script="yes\nhelp\n")
    sent, match = decode_turn(Document.read(OLD_TURN)), load_save(ours)
    assert (status, UNCHECKED in said, "quit" in said) == (0, True, True)
    assert (match.state, match.dice, match.log.lines) == (sent.state, sent.dice, sent.log.lines)
    assert match.seats_of("player") == ["player1"]
    assert "Amber kills the adversary" in said
    reply = take_turn(match, ours)
    with home_at(tmp_path / "other"):
        write_save(sent, save_folder.new_autosave(sent))
        following = answer(reply)
    assert read_turn(Document.read(following))[0].seat == "player1"


@in_event_loop
async def test_on_the_full_screen_an_accepted_turn_opens_without_a_replay_that_would_mislead(
    ours, monkeypatch
):
    monkeypatch.setattr("zombienightmare.cli.opening._agrees", lambda question: UNCHECKED in question)
    async with run_test(opening=_opening(Document.read(OLD_TURN))) as pilot:
        assert "cannot be replayed" in pilot.screen
        assert pilot.match.state == decode_turn(Document.read(OLD_TURN)).state


def test_check_says_that_it_cannot_check_and_asks_nothing(run, ours):
    status, said = run("check", OLD_TURN, script="yes\n")
    assert (status, UNCHECKED in said, "Type yes" in said) == (2, True, False)


@pytest.mark.parametrize(
    ("pattern", "replacement", "complaint"),
    [
        (r"(\[dice\]\nseed = )", r"\g<1>9", "changed dice"),
        (r"drawn = \d+", "drawn = 1", "changed dice"),
        (r"(\[dice\]\n)", r"\1fixed.combat = [6]\n", "changed dice"),
        (r"(\[setup\]\nseed = )", r"\g<1>9", "another game"),
        (r"\nruby move \w+\n", r"\n", "earlier moves or dice differ"),
        (r'game = "[0-9a-f]{12}"', 'game = "0123456789ab"', "no copy of its earlier turns"),
    ],
)
def test_what_needs_no_rules_is_still_checked(ours, tmp_path, pattern, replacement, complaint):
    turn = shutil.copyfile(OLD_TURN, tmp_path / "turn.toml")
    repack(turn, re.sub(pattern, replacement, unpacked(turn), count=1))
    with pytest.raises(BadFile, match=complaint):
        read_turn(Document.read(turn), lambda _: True)


def test_an_old_turn_that_plays_out_the_same_needs_no_question():
    assert read_turn(Document.read(DATA / "formats" / "turn-2.toml"), pytest.fail)[0].seat == "zombies"


@pytest.mark.parametrize(
    ("begun_on", "finished_on", "is_asked"),
    [("ours", "ours", False), ("other", "other", True), ("other", "ours", True), ("ours", "other", True)],
)
def test_a_turn_is_called_edited_only_if_all_of_it_was_played_on_our_version(
    tmp_path, monkeypatch, begun_on, finished_on, is_asked
):
    use_version = partial(monkeypatch.setattr, "zombienightmare.files.saves.rules_fingerprint")
    with home_at(tmp_path / "ann"):
        use_version(lambda _: begun_on)
        play(match := new_game(humans="player", zombies="mail"), "done", "done", "gary move n")
        match.state.humans["ted"].drinks = 3  # Our rules would not have led to this.
        write_save(match, save := tmp_path / "save.toml")
        use_version(lambda _: finished_on)
        write_save(load_save(save).copy(), save)
        turn = take_turn(load_save(save))
    use_version(lambda _: "ours")
    if is_asked:
        assert (
            read_turn(Document.read(turn), lambda asked: UNCHECKED in asked)[0].state.humans["ted"].drinks
            == 3
        )
    else:
        with pytest.raises(BadFile, match="edited position"):
            read_turn(Document.read(turn), pytest.fail)


def test_a_turn_that_is_begun_after_an_upgrade_can_be_checked(ours):
    match = read_turn(Document.read(OLD_TURN), lambda _: True)[0]
    write_save(match, ours)
    ours.write_text(re.sub("(?m)^rules = .*", "", unpacked(ours)))
    assert not decode_turn(Document.read(take_turn(load_save(ours)))).log.is_from_other_version


@pytest.mark.parametrize(
    ("file", "text", "is_same"),
    [
        ("games/fuel_run/rules.py", b"a\r\n", True),
        ("games/twilight/rules.py", b"b\n", True),
        ("games/fuel_run/rules.py", b"b\n", False),
        ("kit/board/moves.py", b"b\n", False),
        ("core/rules/dice.py", b"b\n", False),
    ],
)
def test_the_fingerprint_follows_the_rules_of_one_game(tmp_path, monkeypatch, file, text, is_same):
    monkeypatch.setattr(fingerprint, "PACKAGE", tmp_path)
    (path := tmp_path / file).parent.mkdir(parents=True)
    path.write_bytes(b"a\n")
    before = fingerprint.rules_fingerprint.__wrapped__("fuel-run")
    path.write_bytes(text)
    assert (fingerprint.rules_fingerprint.__wrapped__("fuel-run") == before) == is_same
