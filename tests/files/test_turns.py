"""The file of a mailed turn, and what it, its errors and a replay may show."""

import re
import textwrap
import tomllib
from argparse import Namespace
from itertools import islice

import pytest

from tests.support.encodings import AS_SAVED
from tests.support.folders import DATA
from tests.support.mail import SEVERAL_SEATS, repack, take_turn, unpacked
from tests.support.matches import commands_of, new_game
from tests.support.pilot import run_test
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop
from zombienightmare.cli.host import _choose_match
from zombienightmare.cli.play import _opening
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.replay import Replay
from zombienightmare.files.demos import find_demo
from zombienightmare.files.document import LARGEST_FILE, BadFile, Document
from zombienightmare.files.mail import read_turn, turn_to_replay
from zombienightmare.files.saves import save_data
from zombienightmare.files.turns import decode_turn, encode_turn
from zombienightmare.files.writing import write_toml
from zombienightmare.tui.screens.replay import ReplayScreen

pytestmark = pytest.mark.slow

FORMATS = DATA / "formats"
FUEL_RUN_TURNS = ["turn-1-fuel-run.toml", "turn-2.toml"]  # Both hold the humans' first turn, from this seed.
SEED = 424242
CARDS = "courage|adrenaline|bandage|silence|dodge|frenzy|swarm|outbreak|scent|grab"


@pytest.fixture
def turn(tmp_path):
    """The stored turn, as this version would have sent it."""
    sent = decode_turn(Document.read(FORMATS / "turn-2.toml"))
    sent.log.is_from_other_version = False
    write_toml(path := tmp_path / "turn.toml", encode_turn(sent))
    return path


def complaint_about(path):
    with pytest.raises(BadFile) as caught:
        read_turn(Document.read(path))
    return str(caught.value).removeprefix(str(path))


@pytest.mark.parametrize("table", SEVERAL_SEATS)
def test_a_turn_shows_only_what_it_is_and_holds_the_whole_game(table):
    match = new_match(table, SEED, "player", "mail")
    document = Document.read(take_turn(match))
    readable = document.text.replace(document.data["packed"], "")
    assert tomllib.loads(readable) == {
        "kind": "turn",
        "format": 3,
        "game": match.game.name,
        "how_to_open": "Save this file, then run: zombienightmare open FILE\n",
        "packed": "",
    }
    assert re.fullmatch(r"([A-Za-z0-9+/=]{1,60}\n)+", document.data["packed"])
    assert save_data(decode_turn(document)) == save_data(match)


@pytest.mark.parametrize("name", FUEL_RUN_TURNS)
def test_a_turn_of_each_format_opens_whole(name):
    match = read_turn(Document.read(FORMATS / name))[0]
    kept = tomllib.loads((FORMATS / FUEL_RUN_TURNS[0]).read_text())
    assert (match.seats_of("player"), match.dice.seed) == (["zombies"], SEED)
    assert (save_data(match)["state"], match.log.text) == (kept["state"], kept["history"]["log"])


AS_MAILED = {way: change for way, change in AS_SAVED.items() if way != "other-case"} | {
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 37) for line in text.splitlines()).encode(),
    "unwrapped": lambda text: re.sub(r"(?m)(^\S{60})\n", r"\1 ", text).encode(),
}


@pytest.mark.parametrize("way", AS_MAILED)
def test_a_turn_survives_the_mail(turn, way):
    clean = save_data(read_turn(Document.read(turn))[0])
    turn.write_bytes(AS_MAILED[way](turn.read_text()))
    assert save_data(read_turn(Document.read(turn))[0]) == clean


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (r"(?m)^\S{60}\n", ""),
        (r"(?m)^(\S{60}\n)(\S{60}\n)", r"\2\1"),
        (r"(?m)^(\S{30})\S(\S{29})$", r"\1é\2"),
        (r'(?ms)(^\S{60}\n).*"""', r'\1"""'),
        (r"(?s)packed = .*", ""),
        (r"(?s)packed = .*", "packed = 3"),
        ('"fuel-run"', '"twilight"'),
    ],
)
def test_a_damaged_turn_is_named_as_such(turn, pattern, replacement):
    turn.write_text(re.sub(pattern, replacement, turn.read_text(), count=1), encoding="utf-8")
    assert "damaged, or was cut short" in complaint_about(turn)


def test_a_turn_from_a_newer_version_is_named_as_such(turn):
    turn.write_text(turn.read_text().replace("format = 3", "format = 4"))
    assert "newer version" in complaint_about(turn)


def test_the_unpacked_size_is_limited(turn):
    text = unpacked(turn).ljust(LARGEST_FILE, "#")
    repack(turn, text)
    assert read_turn(Document.read(turn))[0].seat == "zombies"
    repack(turn, text + "#")
    assert "larger than the limit of 16 MiB" in complaint_about(turn)


@pytest.mark.parametrize(
    ("pattern", "replacement", "complaint"),
    [
        (f"seed = {SEED}", f'seed = "{SEED}"', "its [dice] is not valid"),
        (f"seed = {SEED}", f"seed = x{SEED}", "damaged"),
        (f'"({CARDS})"', r'"\1s"', "its [state] is not valid"),
        ("\narm ", "\nbandage ", "illegal command number 1"),
        (r"(\narm \w+)", r"\1 | card frenzy", "changed dice"),
        (f"card ({CARDS})", r"card \1s", "does not follow"),
    ],
)
def test_an_error_quotes_no_secret(turn, pattern, replacement, complaint):
    repack(turn, re.sub(pattern, replacement, unpacked(turn), count=1))
    message = complaint_about(turn)
    assert complaint in message
    assert not re.search(f"{CARDS}|{SEED}", message, re.IGNORECASE)


@pytest.mark.parametrize("name", FUEL_RUN_TURNS)
def test_a_turn_is_neither_hosted_nor_shown_as_a_demo(name):
    path = str(FORMATS / name)
    with pytest.raises(BadFile, match="turn"):
        find_demo(path)
    with pytest.raises(BadFile, match="turn"):
        _choose_match(Namespace(game=path, map=None, set=None, seed=None))


async def hands_in_replay(match):
    """Whose hands a replay shows at its start or end. It also tries to play on from there."""
    async with run_test(opening=lambda app: app.open(ReplayScreen(match))) as pilot:
        screens = pilot.screen
        await pilot.press("end t")
        assert "Replay" in pilot.rows[0]
        assert "play on from here" not in pilot.screen
        return {side for side in ("Humans", "Zombies") if f"{side}' cards" in screens + pilot.screen}


@pytest.mark.parametrize("name", FUEL_RUN_TURNS)
@in_event_loop
async def test_a_received_turn_shows_no_hand_until_it_is_opened_and_then_only_ours(name):
    document = Document.read(FORMATS / name)
    assert await hands_in_replay(turn_to_replay(document)) == set()
    async with run_test(opening=_opening(document)) as pilot:
        assert ("Humans' cards" in pilot.screen, "Zombies' cards" in pilot.screen) == (False, True)
    assert await hands_in_replay(turn_to_replay(document)) == {"Zombies"}


@in_event_loop
async def test_a_sent_turn_shows_only_our_hand():
    sent = take_turn(new_game(1, "forecourt", humans="player", zombies="mail"))
    assert await hands_in_replay(turn_to_replay(Document.read(sent))) == {"Humans"}


@pytest.mark.parametrize(("players", "hands"), [({"zombies": "normal"}, {"Humans"}), ({}, set())])
@in_event_loop
async def test_an_unfinished_game_keeps_its_secrets_from_a_replay(players, hands):
    match = new_game(1, "forecourt", **players)
    assert await hands_in_replay(match) == hands
    with pytest.raises(Refused, match="once it is over"):
        Replay(match).branch(0, seed=1)


def played(table, commands=None):
    """A game between computers, with the first seat then given to a player."""
    match = new_match(table, 1, "normal")
    for command in islice(commands_of(match), commands):
        match.play(command)
    match.setup.players[match.seats[0]] = "player"
    return match


def test_a_finished_game_shows_all_and_may_be_played_on_from():
    replay = Replay(played("fuel-run"))
    shown = [replay.command_at(place) for place in range(1, replay.end + 1)]
    assert shown == [line.partition(" |")[0] for line in replay.lines[1:]]
    assert replay.branch(5, seed=1).log.lines == replay.lines[:6]


def test_a_replay_shows_our_own_commands_and_only_the_moves_of_rivals():
    match = played("twilight-race", 300)
    replay, hidden = Replay(match), set()
    for place, line in enumerate(replay.lines[1:], start=1):
        text, shown = line.partition(" |")[0], replay.command_at(place)
        [command] = match.game.grammar.parse(text)
        if shown != text:
            assert re.fullmatch(r"[\w-]+ \.\.\.", shown)
            assert not shown.startswith("player1")
            hidden.add(command.verb)
        elif command.verb == "discard":
            assert match.game.controller(match.state, command.actor) == "player1"
    assert "discard" in hidden
    assert "move" not in hidden


@pytest.mark.parametrize(("place", "line"), [(0, "start | card bandages"), (2, "hide 0,0 | token crawler")])
def test_a_replay_that_stops_early_quotes_no_secret(place, line):
    match = played("fuel-run", 5)
    match.log.lines[place] = line
    fault = Replay(match).fault
    assert fault
    assert not re.search("bandage|crawler", fault)
