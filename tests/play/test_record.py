"""The record of finished games, and what it adds up to."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from attrs import evolve

from tests.support.folders import DATA
from tests.support.matches import new_game
from tests.support.records import recorded, resigned
from tests.support.tables import new_match
from tests.support.waiting import in_event_loop
from zombienightmare.cli.main import main
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.resignation import Resign, Retire
from zombienightmare.core.match.setup import PLAYER, Daily
from zombienightmare.files import folders, record
from zombienightmare.files.document import Document
from zombienightmare.files.record import read_record, read_result
from zombienightmare.files.resuming import playable
from zombienightmare.play import seats, standings
from zombienightmare.play.room import HOTSEAT, Room

ANN_AND_BOB = {"humans": "Ann", "zombies": "Bob"}


def entries():
    return read_record().entries


def resign_in_a_room(match):
    room = Room(match)
    room.start_saving()
    seats.resign(room, HOTSEAT, match.seats[0])
    room.advance()
    room.close()
    return room


@pytest.mark.parametrize("on", ["cabin", "car-park", "main-street", "forecourt", "town"])
@in_event_loop
async def test_a_finished_game_is_kept_once_with_its_tale_and_its_replay(on):
    match = new_game(1, on)
    match.setup.players.update(dict.fromkeys(match.seats[1:], "normal"))
    room = resign_in_a_room(match)
    again, autosave, _ = playable(room.autosave.path)
    (resumed := Room(again)).start_saving(autosave)
    resumed.close()
    [entry] = entries()
    assert (entry.game_name, entry.result.headline) == (match.game.name, match.outcome.headline)
    assert (entry.folder / "tale.txt").read_text() == f"{room.tale}\n"
    assert Replay(entry.load_match()).lines == match.log.lines


@in_event_loop
async def test_two_games_that_went_alike_are_both_kept_but_a_finished_one_from_a_file_is_not():
    resign_in_a_room(new_game())
    resign_in_a_room(new_game())
    (room := Room(resigned())).start_saving()
    room.close()
    assert len(entries()) == 2


@in_event_loop
async def test_a_record_that_cannot_be_written_says_so_and_takes_the_game_when_it_is_resumed(home):
    home.mkdir()
    folders.record().touch()
    room = resign_in_a_room(new_game())
    assert "The game is not in the record" in room.note
    folders.record().unlink()
    match, autosave, _ = playable(room.autosave.path)
    (room := Room(match)).start_saving(autosave)
    room.close()
    assert (room.note, len(entries())) == ("", 1)


def test_games_that_end_at_once_are_all_kept():
    match = resigned()
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda _: record.add(match, "A tale."), range(8)))
    assert len(entries()) == 8


def test_a_lost_result_or_tale_is_worked_out_again_and_a_lost_game_hides_no_other():
    match = recorded(names=ANN_AND_BOB)
    [before] = entries()
    (before.folder / "result.toml").write_text("winner = [")
    (before.folder / "tale.txt").unlink()
    [after] = entries()
    assert (after.result.seats, after.result.winner) == (before.result.seats, "humans")
    assert after.read_tale().startswith(match.outcome.headline)
    (before.folder / "game.toml").write_text("")
    recorded()
    kept, [fault] = read_record()
    assert len(kept) == 1
    assert "the file is empty" in fault


def test_results_are_counted_by_game_side_and_level():
    for loser in ("zombies", "zombies", "humans"):
        recorded(loser, players={"zombies": "hard"})
    recorded("zombies", players={"humans": "easy"})
    recorded("humans", "main-street")
    recorded("zombies", players={"humans": "easy", "zombies": "easy"})
    recorded("zombies", players={"zombies": "hard"}, is_branch=True)
    recorded("zombies", players={"zombies": "hard"}, fresh=False)
    assert standings.results(entries()) == {
        ("fillibree", "humans", "hard"): {"won": 2, "lost": 1},
        ("fillibree", "zombies", "easy"): {"lost": 1},
        ("safe-house", "survivors", "a player"): {"lost": 1},
        ("safe-house", "infected", "a player"): {"won": 1},
    }


def test_the_running_score_follows_two_names_whichever_side_they_take():
    first = recorded("zombies", names=ANN_AND_BOB)
    recorded("humans", names={"humans": "bob", "zombies": "ANN"})
    recorded("humans", names=ANN_AND_BOB)
    recorded("humans", names={"humans": "Ann"})
    recorded("humans", players={"zombies": "hard"}, names=ANN_AND_BOB)
    assert list(map(str, standings.rivalries(entries()))) == ["Ann 2, Bob 1 (6 to 3 on points)"]
    assert first.return_match(2).setup.names == {"humans": "Bob", "zombies": "Ann"}


@pytest.mark.parametrize("quitter", ["player1", "player2"])
def test_a_team_wins_together_whichever_seat_resigned(quitter):
    recorded()
    [entry] = entries()
    seats = {name: record.Seat("humans", PLAYER, "", name == quitter) for name in ("player1", "player2")}
    won = entry._replace(result=evolve(entry.result, seats=seats, winner="humans"))
    assert list(standings.results([won]).values()) == [{"won": 1}]


def test_a_racer_who_resigned_loses_even_if_the_computer_wins_in_their_seat():
    seats = {"player1": record.Seat("player1", PLAYER, "", True), "player2": record.Seat("player2", PLAYER)}
    result = record.Result("", seats, "player1", "")
    assert [result.verdict(seat) for seat in seats.values()] == ["lost", "lost"]


def test_two_who_both_lose_have_not_tied():
    match = new_match("twilight-race", 1, PLAYER)
    match.setup = evolve(match.setup, names={"player1": "Ann", "player2": "Bob"})
    for command in (Retire("player1"), Retire("player2"), Resign("player3")):
        match.play(command)
    record.add(match, "A tale.")
    [lost] = entries()
    recorded(names=ANN_AND_BOB)
    tied = entries()[0]._replace(result=evolve(entries()[0].result, winner="tie"))
    assert str(*standings.rivalries([lost])) == "Ann 0, Bob 0, 1 lost by both"
    assert str(*standings.rivalries([tied])) == "Ann 0, Bob 0, 1 tied"


def test_a_result_of_format_2_opens_whole():
    result = read_result(Document.read(DATA / "formats" / "result-2.toml")).result
    assert (result.is_assisted, result.is_repeat, result.is_practice) == (True, True, True)
    assert result.daily == Daily("2026-10-31", is_late=True)


@pytest.mark.parametrize(("today", "current"), [(6, 2), (7, 2), (8, 0), (3, 3), (1, 1)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, current):
    for day in (1, 2, 3, 5, 6):
        recorded(players={"zombies": "normal"}, daily=Daily(f"2026-03-0{day}"))
    recorded(daily=Daily("2026-03-04", is_first_attempt=False))
    assert standings.streak(entries(), date(2026, 3, today)) == (current, 3, 5, 5)


@pytest.mark.parametrize(("taken_back", "is_marked"), [([], False), ([3], True)])
def test_the_record_command_marks_a_game_in_which_a_turn_was_taken_back(capsys, taken_back, is_marked):
    recorded(players={"zombies": "normal"}, taken_back=taken_back)
    assert main(["record"]) == 0
    assert (", assisted" in capsys.readouterr().out) == is_marked


def test_the_record_command_prints_it_all_and_check_reads_a_result(capsys):
    recorded(names=ANN_AND_BOB)
    assert main(["record"]) == 0
    text = capsys.readouterr().out
    assert "Ann 1, Bob 0" in text
    assert "fillibree, as humans against a player: won 1, lost 0, tied 0." in text
    assert main(["check", str(entries()[0].folder / "result.toml")]) == 0
