"""The other side's last turn is replayed from a checkpoint, which a save keeps, and not from the opening."""

import tomllib

import pytest

from tests.support.matches import new_game
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Checkpoint, Match
from zombienightmare.core.match.replay import Replay, last_wait_of
from zombienightmare.core.match.setup import Setup
from zombienightmare.files import checkpoints
from zombienightmare.files.document import Document
from zombienightmare.files.maps import choose_map
from zombienightmare.files.packing import pack, unpack
from zombienightmare.files.saves import read_save, save_data
from zombienightmare.files.turns import encode_turn
from zombienightmare.files.writing import toml_text
from zombienightmare.games import all_games


def played_to(turn, match):
    computer = Computer(match)
    while (match.turn, match.seat) != (turn, match.seats[0]):
        match.play(match.automatic_command or computer.advise("random").command)
    return match


def opened(data):
    return read_save(Document.parse("save.toml", toml_text(data)))


def shown(match):
    replay, first, last = last_wait_of(match, match.seats[0])
    return replay.lines[first + 1 : last + 1], replay.at(first).state


@pytest.fixture(scope="module")
def long_game():
    return played_to(6, new_game())


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_an_opened_save_shows_what_the_whole_replay_would(game):
    match = played_to(4, Match.start(game, Setup(choose_map(game).position, 1)))
    whole, loaded = Replay(match), opened(save_data(match))
    first, last = whole.last_wait(match.seats[0])
    assert last_wait_of(loaded, match.seats[0])[0].end < whole.end
    assert shown(loaded) == (whole.lines[first + 1 : last + 1], whole.at(first).state)


def test_a_save_keeps_the_starts_of_the_last_three_turns_and_unpacks_none_until_asked(long_game, monkeypatch):
    data = save_data(long_game)
    monkeypatch.setattr(checkpoints, "unpack", None)
    assert list(data["checkpoints"]) == ["4", "5", "6"]
    assert save_data(opened(data)) == data


def test_an_early_command_that_the_rules_now_refuse_does_not_matter(long_game):
    data = save_data(long_game)
    data["history"]["log"] = data["history"]["log"].replace("\ndone", "\ngary wait", 1)
    assert Replay(loaded := opened(data)).fault
    assert shown(loaded) == shown(long_game)
    del data["checkpoints"]
    with pytest.raises(Refused, match="The replay stops at command"):
        shown(opened(data))


@pytest.mark.parametrize(
    "damage",
    [
        {"packed": "AAAA"},
        {"packed": pack("turn = 'x'")},
        {"packed": 5},
        {"log_length": 2},
        {"log_length": 10**6},
        {"log_length": -1},
    ],
    ids=str,
)
def test_damaged_checkpoints_are_done_without(long_game, damage):
    data = save_data(long_game)
    data["checkpoints"] = {turn: table | damage for turn, table in data["checkpoints"].items()}
    data["checkpoints"]["x"] = save_data(long_game)["checkpoints"]["5"]
    assert shown(opened(data)) == shown(long_game)


def test_a_save_without_checkpoints_is_replayed_whole_only_once(long_game):
    loaded = opened(save_data(long_game) | {"checkpoints": "none"})
    ends = [last_wait_of(loaded, "humans")[0].end for _ in range(2)]
    assert ends[1] < ends[0] / 3
    assert shown(loaded) == shown(long_game)


def test_the_checkpoint_that_such_a_replay_adds_is_where_a_turn_began(long_game):
    loaded = opened(save_data(long_game) | {"checkpoints": "none"})
    last_wait_of(loaded, "humans")
    (added,) = loaded.checkpoints
    assert (added.turn, added.log_length) in [(it.turn, it.log_length) for it in long_game.checkpoints]


def test_a_mailed_turn_has_no_checkpoints(long_game):
    turn = unpack(Document("turn.toml", "", encode_turn(long_game)))
    assert tomllib.loads(turn.text).keys() == save_data(long_game).keys() - {"checkpoints"}


def test_a_checkpoint_from_within_their_turn_is_used_only_if_nothing_earlier_can_be(long_game):
    match, whole = long_game.copy(), Replay(long_game)
    first, last = whole.last_wait("humans")
    match.checkpoints = within = (Checkpoint(whole.at(first + 2)),)
    assert shown(match) == shown(long_game)
    match.checkpoints, match.log.lines[1] = within, "gary fly"
    assert shown(match)[0] == whole.lines[first + 3 : last + 1]
