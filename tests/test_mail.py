"""Two players, each with a home of their own, and the files that pass between them."""

import re
from contextlib import contextmanager

import pytest

from tests.support import in_event_loop, new_game, play, running
from zombienightmare.core.bots import Computer
from zombienightmare.core.errors import Invalid
from zombienightmare.core.mail import is_due
from zombienightmare.files import folders, shelf
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn, write_turn
from zombienightmare.files.saves import write_save
from zombienightmare.subcommands.play import _opening

pytestmark = pytest.mark.slow


@pytest.fixture
def at(tmp_path, monkeypatch):
    @contextmanager
    def home_of(player):
        with monkeypatch.context() as patch:
            patch.setenv("ZOMBIENIGHTMARE_HOME", str(tmp_path / player))
            yield

    return home_of


def take_turn(match, path=None):
    """Play until the other player is due, keep a copy, and return the file to send."""
    computer = Computer(match)
    while not is_due(match):
        match.play(match.game.onward(match.state) or computer.advise("easy").command)
    write_save(match, path or shelf.new_autosave(match))
    return write_turn(match)


def answer(turn):
    match, saved, _ = read_turn(Document.read(turn))
    return match if match.outcome else take_turn(match, saved and saved.path)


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
        (r"(?s)(.*\n)(\w+ move \w+\n)", r"\1\2\2\2\2", "illegal command"),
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
        text, count = re.subn(pattern, replacement, turns[-1].read_text(), count=1)
        assert count
        turns[-1].write_text(text)
        with pytest.raises(BadFile, match=complaint):
            read_turn(Document.read(turns[-1]))


@pytest.mark.parametrize(
    ("player", "which", "complaint"), [("bob", 2, "repeated"), ("bob", 0, "stale"), ("cy", 2, "another game")]
)
def test_a_turn_out_of_place_is_named_as_such(at, turns, player, which, complaint):
    with at(player), pytest.raises(BadFile, match=complaint):
        read_turn(Document.read(turns[which]))


def test_a_game_by_mail_needs_a_player_here():
    with pytest.raises(Invalid, match="a player at this keyboard"):
        new_game(humans="mail", zombies="easy")


@in_event_loop
async def test_a_handover_writes_the_file_and_the_other_player_watches_and_plays_on(at):
    match = new_game(humans="player", zombies="mail")
    play(match, "done", "done")
    with at("ann"):
        async with running(match) as ann:
            await ann.press("k e enter")
            assert "Send this file to the other player" in ann.screen
            await ann.press("l : done enter")
            assert ann.fact("step") == "4"
        [turn] = folders.outbox().iterdir()
    with at("bob"):
        async with running(opening=_opening(Document.read(turn))) as bob:
            await bob.until(lambda: "> gary move n" in bob.screen or "> done" in bob.screen)
            assert "Their turn" in bob.rows[0]
            await bob.press("enter l")
            assert bob.match.log.lines[-3:] == ["gary move n", "done", "harold move e"]
        assert shelf.last_game().name == "(by mail)"
