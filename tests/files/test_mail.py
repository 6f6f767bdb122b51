"""Two players, each with a home of their own, and the files that pass between them."""

import re
import shutil
from pathlib import Path

import pytest
from attrs import evolve

from tests.support.mail import SEVERAL_SEATS, answer, home_at, repack, take_turn, unpacked
from tests.support.matches import new_game, play
from tests.support.pilot import run_test
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop
from zombienightmare.cli.play import _opening
from zombienightmare.core.errors import Invalid
from zombienightmare.core.match.mail import accept, is_due
from zombienightmare.core.match.setup import Mail
from zombienightmare.files import folders, save_folder
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn, turn_to_replay, write_turn
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.files.turns import decode_turn

pytestmark = pytest.mark.slow


@pytest.fixture
def at(tmp_path):
    return lambda player: home_at(tmp_path / player)


@pytest.fixture
def turns(at):
    """Ann's first, Bob's answer, Ann's second, and Bob's second, which Ann has yet to open."""
    with at("ann"):
        files = [take_turn(new_game(1, "cabin", humans="player", zombies="mail"))]
    for player in ("bob", "ann", "bob"):
        with at(player):
            files.append(answer(files[-1]))
    return files


def test_a_whole_game_by_mail_ends_with_both_players_seeing_the_end(at, turns):
    sent, players = turns[-1], ["ann", "bob"]
    while not hasattr(sent, "outcome"):
        with at(players[0]):
            sent = answer(sent)
        players.reverse()
    assert sent.outcome
    assert not is_due(sent)


@pytest.mark.parametrize(
    ("pattern", "replacement", "complaint"),
    [
        (r'(\[state.humans.ted\]\nname = "ted"\n)', r"\1drinks = 3\n", "edited position"),
        (
            r"(?s)(.*arrivals )(\d+)",
            lambda found: found[1] + ("12" if found[2] != "12" else "2"),
            "changed dice",
        ),
        (r"drawn = ", "drawn = 1", "changed dice"),
        (r"(?s)(.*\n)(done[^\n]*\n)", r"\1z99 move n\n\2", "illegal command 'z99 move n'"),
        (r"(?s)(.*\ndone[^\n]*\n)", r"\1ted wait\n", "illegal command 'ted wait': that was yours to decide"),
        (r"(?s)(\ndone\n.*?\n)(\w+ move \w+\n)", r"\1", "earlier moves or dice differ"),
        (r"(?s)(\[setup\]\nseed = )1", r"\g<1>2", "from another game"),
        (r'game = "[0-9a-f]{12}"', 'game = "0123456789ab"', "from another game"),
        (r'game = "[0-9a-f]{12}"', 'game = "../../secret"', "twelve hexadecimal digits"),
        (
            r"(?s)\[setup.position.map\]\nground = .*?\n\n",
            '[setup.position.map]\npath = "farmhouse"\n',
            "unknown key",
        ),
    ],
)
def test_a_tampered_turn_is_named_as_such(at, turns, pattern, replacement, complaint):
    with at("ann"):
        assert read_turn(Document.read(turns[-1]))[0].seat == "humans"
        text, count = re.subn(pattern, replacement, unpacked(turns[-1]), count=1)
        assert count
        repack(turns[-1], text)
        with pytest.raises(BadFile, match=complaint):
            read_turn(Document.read(turns[-1]))


@pytest.mark.parametrize(
    ("player", "which", "complaint"), [("bob", 2, "repeated"), ("bob", 0, "stale"), ("cy", 2, "another game")]
)
def test_a_turn_out_of_place_is_named_as_such(at, turns, player, which, complaint):
    with at(player), pytest.raises(BadFile, match=complaint):
        read_turn(Document.read(turns[which]))


def test_an_older_copy_saved_since_does_not_stand_in_the_way_of_the_next_turn(at, turns):
    with at("ann"):
        [current] = save_folder.saved_games()
        older = decode_turn(Document.read(turns[0]))
        write_save(older, save_folder.new_autosave(older))
        assert read_turn(Document.read(turns[3]))[1] == current
        answer(turns[3])
        write_save(older, save_folder.new_autosave(older))
        for turn, complaint in ((turns[1], "stale"), (turns[3], "repeated")):
            with pytest.raises(BadFile, match=complaint):
                read_turn(Document.read(turn))


@pytest.mark.parametrize("kept", ["named save", "sent turn"])
def test_a_turn_opens_without_the_autosave(at, turns, kept):
    with at("ann"):
        [autosave] = save_folder.saved_games()
        if kept == "named save":
            write_save(load_save(autosave.path), save_folder.named("ours"))
            shutil.rmtree(folders.outbox())
        save_folder.delete(autosave)
        match, saved, _ = read_turn(Document.read(turns[3]))
        assert (match.seats_of("player"), saved) == (["humans"], None)
        with pytest.raises(BadFile, match="repeated"):
            read_turn(Document.read(turns[1]))


def test_a_turn_is_not_called_illegal_when_only_an_older_copy_is_left(at, turns):
    with at("ann"):
        [autosave] = save_folder.saved_games()
        write_save(accept(*(decode_turn(Document.read(turns[n])) for n in (1, 0))), autosave.path)
        turns[2].unlink()
        with pytest.raises(BadFile, match="does not follow from one that you sent"):
            read_turn(Document.read(turns[3]))


def first_turn(move):
    """The same game each time, with a first turn of the same length that differs in one move."""
    match = new_game(humans="player", zombies="mail")
    match.setup = evolve(match.setup, mail=Mail("0123456789ab"))
    play(match, "done", "done", f"gary move {move}", "done")
    return match


def test_a_sent_turn_is_never_replaced_by_a_different_one():
    first = write_turn(first_turn("n"))
    content = first.read_bytes()
    second = write_turn(first_turn("w"))
    assert (second.name, first.read_bytes()) == (f"{first.stem}-2.toml", content)
    assert [write_turn(first_turn(move)) for move in "nw"] == [first, second]


def test_once_a_turn_is_opened_another_version_of_it_is_refused(at):
    with at("ann"):
        versions = [take_turn(first_turn(move)) for move in "nw"]
    answers = []
    for player, version in zip(("bob", "bob again"), versions, strict=True):
        with at(player):
            answers.append(answer(version))
    with at("ann"):
        assert [read_turn(Document.read(turn))[0].seat for turn in answers] == ["humans", "humans"]
        answer(answers[0])
        with pytest.raises(BadFile, match="does not follow from the last one that you opened"):
            read_turn(Document.read(answers[1]))


@pytest.mark.parametrize("table", SEVERAL_SEATS)
@pytest.mark.parametrize("evidence", ["saves", "sides"])
def test_ones_own_first_turn_is_refused_with_or_without_an_autosave(table, evidence, tmp_path):
    turn = take_turn(new_match(table, 1, "player", "mail")).rename(tmp_path / "moved.toml")
    if evidence == "sides":
        save_folder.delete(save_folder.last_game())
    else:
        shutil.rmtree(folders.saves() / "sides")
    with pytest.raises(BadFile, match="your own turn"):
        read_turn(Document.read(turn))


def test_received_turns_may_be_kept_in_the_outbox(at):
    with at("ann"):
        turn = take_turn(first_turn("n"))
    with at("bob"):
        folders.outbox().mkdir(parents=True)
        reply = answer(Path(shutil.copy(turn, folders.outbox())))
        with pytest.raises(BadFile, match="your own turn"):
            read_turn(Document.read(reply))


def test_a_home_that_holds_both_sides_saves_plays_both(at, turns, tmp_path):
    shutil.copytree(tmp_path / "bob", tmp_path / "ann", dirs_exist_ok=True)
    with at("ann"):
        assert read_turn(Document.read(answer(turns[3])))[0].seats_of("player") == ["zombies"]
        assert turn_to_replay(Document.read(turns[3])).seats_of("player") == []


def test_a_game_by_mail_needs_a_player_here():
    with pytest.raises(Invalid, match="a player at this keyboard"):
        new_game(humans="mail", zombies="easy")


@in_event_loop
async def test_a_handover_writes_the_file_and_the_other_player_watches_and_plays_on(at):
    match = new_game(humans="player", zombies="mail")
    play(match, "done", "done")
    with at("ann"):
        async with run_test(match) as ann:
            await ann.press("k e enter")
            assert "Send this file to the other player" in ann.screen
            await ann.press("l : done enter")
            assert ann.fact("step") == "4"
        [turn] = folders.outbox().iterdir()
    with at("bob"):
        async with run_test(opening=_opening(Document.read(turn))) as bob:
            await bob.until(lambda: "> gary move n" in bob.screen or "> done" in bob.screen)
            assert "Their turn" in bob.rows[0]
            await bob.press("enter l")
            assert bob.match.log.lines[-3:] == ["gary move n", "done", "harold move e"]
        assert save_folder.last_game().name == "(by mail)"
