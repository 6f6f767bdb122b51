"""Resigning a game: who may, what it does, and how it is kept."""

import pytest

from tests.support.folders import DATA
from tests.support.mail import repack, take_turn, unpacked
from tests.support.matches import new_game, play
from tests.support.stored import next_game
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop, until
from zombienightmare import legal_commands
from zombienightmare.core.errors import Refused
from zombienightmare.core.match import replay
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.resignation import Resign
from zombienightmare.core.match.setup import BY_MAIL, PLAYER
from zombienightmare.files import campaigns
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn, write_turn
from zombienightmare.files.saves import load_save, snapshot, write_save
from zombienightmare.play.client import Client, Stage
from zombienightmare.play.room import Room


def hosted(match, *logins):
    room = Room(match, is_hosted=True)
    return [Client(room, login) for login in logins]


@pytest.mark.parametrize("table", ["fillibree", "safe-house", "fuel-run"])
@pytest.mark.parametrize(("loser", "winner"), [("humans", "zombies"), ("zombies", "humans")])
def test_in_a_duel_the_other_side_wins_and_the_result_is_saved_and_replays(table, loser, winner, tmp_path):
    ours, theirs = hosted(match := new_match(table, 1, PLAYER), loser, winner)
    ours.resign()
    assert (ours.stage, theirs.stage, match.seat) == (Stage.OVER, Stage.OVER, None)
    assert match.outcome.headline == f"The {loser} resign, so the {winner} win"
    assert match.return_match(2).setup.first_leg == {loser: match.outcome.points, winner: 0}
    write_save(match, path := tmp_path / "save.toml")
    again = Replay(loaded := load_save(path))
    assert (snapshot(match)["format"], loaded.outcome, again.fault) == (3, match.outcome, "")
    assert (again.at(again.end).outcome, again.at(again.end - 1).outcome) == (match.outcome, None)


@pytest.mark.parametrize(
    ("table", "loser", "points"),
    [
        ("fillibree", "humans", 3),
        ("fillibree", "zombies", 3),
        ("safe-house", "humans", 0),
        ("safe-house", "zombies", 4),
        ("fuel-run", "humans", 1),
    ],
)
def test_the_winner_scores_the_most_that_playing_on_could_bring(table, loser, points):
    (match := new_match(table, 1, PLAYER)).play(Resign(loser))
    assert (match.outcome.points, legal_commands(match)) == (points, [])


def test_a_resignation_is_final_and_ends_the_secrets():
    match = new_match("fuel-run", 1, PLAYER)
    humans, zombies, watcher = hosted(match, "humans", "zombies", "watch")
    command = match.game.legal_commands(match.state)[0]
    assert watcher.state != match.state
    humans.resign()
    assert (watcher.state, Replay(match).shows_all) == (match.state, True)
    for attempt in (humans.undo, humans.resign, zombies.resign, lambda: match.play(command)):
        with pytest.raises(Refused):
            attempt()
    assert match.log.lines[-1] == "resign humans"


def test_nobody_resigns_for_another_seat():
    humans, watcher = hosted(match := new_game(), "humans", "watch")
    for client, seat in ((humans, "zombies"), (humans, "nobody"), (watcher, "humans"), (watcher, None)):
        with pytest.raises(Refused):
            client.resign(seat)
    with pytest.raises(Refused):
        Client(Room(new_game(zombies="normal"))).resign("zombies")
    assert match.outcome is None


@pytest.mark.parametrize("table", ["twilight", "twilight-race", "dead-things-race"])
@in_event_loop
async def test_the_computer_takes_a_resigned_seat_until_no_player_is_left(table, tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "COMMANDS_PER_COPY", 2)
    match = new_match(table, 1, PLAYER)
    first, *others = hosted(match, match.seat, *(seat for seat in match.seats if seat != match.seat))
    first.resign()
    logged = len(match.log)
    await until(lambda: len(match.log) > logged)
    with pytest.raises(Refused, match="final"):
        first.take_back(first.seats)
    write_save(match, path := tmp_path / "save.toml")
    assert (load_save(path).retired, match.outcome) == ([first.login], None)
    assert f"retire {first.login}" in map(Replay(match).command_at, range(len(match.log)))
    for other in others:
        other.resign()
    again = Replay(match)
    assert (match.outcome.winner, match.outcome.points, again.fault) == ("zombies", 0, "")
    assert (again.at(again.end).outcome, again.at(again.end).retired) == (match.outcome, match.retired)
    assert match.return_match(2).seats_of(PLAYER) == list(match.seats)


@in_event_loop
async def test_a_resigned_game_counts_once_in_its_campaign(campaign):
    campaign()
    room = Room(match := next_game())
    room.start_saving()
    for seat in match.seats:
        Client(room).resign(seat)
    room.close()
    campaigns.record(match)
    assert [result.headline for result in campaigns.load("Friday").results] == [match.outcome.headline]


def test_a_save_of_format_2_opens():
    match = load_save(DATA / "formats" / "save-2.toml")
    assert (match.retired, match.setup.lent, match.resigned) == (["player1"], {"player2": "chosen"}, "")
    assert match.seats_of(PLAYER) == ["player3"]
    assert load_save(DATA / "formats" / "save-2-resigned.toml").outcome.winner == "zombies"


def test_a_save_that_names_an_unknown_seat_is_explained(tmp_path):
    text = (DATA / "formats" / "save-2-resigned.toml").read_text()
    (path := tmp_path / "save.toml").write_text(text.replace('resigned = "humans"', 'resigned = "humns"'))
    with pytest.raises(BadFile, match=r"resigned: unknown seat 'humns'"):
        load_save(path)


@pytest.fixture
def their_answer(monkeypatch, home, tmp_path):
    """Sends a first turn, and returns what opens the answer of a player who did that with it."""

    def exchange(table, act, edit=lambda text: text):
        ours = new_match(table, 1, PLAYER, BY_MAIL)
        turn = take_turn(ours)
        with pytest.raises(Refused, match="mail"):
            Client(Room(ours)).resign()
        monkeypatch.setenv("ZOMBIENIGHTMARE_HOME", str(tmp_path / "theirs"))
        act(theirs := read_turn(Document.read(turn))[0])
        repack(answer := write_turn(theirs), edit(unpacked(answer)))
        monkeypatch.setenv("ZOMBIENIGHTMARE_HOME", str(home))
        return read_turn(Document.read(answer))[0]

    return exchange


def test_a_resignation_arrives_by_mail(their_answer):
    match = their_answer("fuel-run", lambda theirs: Client(Room(theirs)).resign())
    assert match.outcome.headline == "The zombies resign, so the humans win"


@pytest.mark.parametrize(
    ("table", "command", "complaint"),
    [
        ("fillibree", Resign("humans"), "yours to decide"),
        ("twilight", Resign("player2"), "only a duel"),
    ],
)
def test_a_mailed_turn_cannot_resign_for_us_or_for_a_team(their_answer, table, command, complaint):
    with pytest.raises(BadFile, match=complaint):
        their_answer(table, lambda theirs: theirs.play(command))


def test_a_mailed_turn_cannot_claim_a_resignation_that_its_log_lacks(their_answer):
    with pytest.raises(BadFile, match="edited position"):
        their_answer("fillibree", take_turn, lambda text: f'resigned = "humans"\n{text}')


def test_a_resignation_stops_the_bots_and_closes_undo():
    play(match := new_game(), "done", "done", "gary move n")
    match.play(Resign("zombies"), undoable=True)
    assert (match.can_undo, Computer(match).command(), match.copy().outcome) == (False, None, match.outcome)


def test_once_the_game_is_over_no_seat_is_resigned_or_lent():
    ours, theirs = hosted(match := new_game(on="cabin"), "humans", "zombies")
    ours.resign()
    for attempt in (theirs.resign, lambda: theirs.lend(["zombies"])):
        with pytest.raises(Refused, match="The game is over"):
            attempt()
    assert (match.outcome.winner, match.setup.lent) == ("zombies", {})
