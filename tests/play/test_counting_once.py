"""A game counts once, by its first ending, in the record and in its campaign."""

import shutil

import pytest
from attrs import evolve

from tests.support.folders import DATA
from tests.support.matches import new_game, play
from tests.support.records import recorded, resigned
from tests.support.stored import finished_chapter, next_game
from tests.support.waiting import in_event_loop
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.resignation import Resign
from zombienightmare.files import campaigns, folders, record, save_folder
from zombienightmare.files.document import BadFile
from zombienightmare.files.record import read_record
from zombienightmare.files.resuming import playable
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.play import shopping, standings
from zombienightmare.play.room import Room


def sit(match, autosave=None, resigning=None):
    """Open a match as the program does, perhaps resign a seat, and leave."""
    room = Room(match)
    room.start_saving(autosave)
    if resigning:
        room.advance(match.play(Resign(resigning)))
    room.close()
    return room


def resume(path, resigning=None):
    return sit(*playable(path)[:2], resigning)


def named_save(match):
    write_save(match, path := save_folder.named("Dawn"))
    return path


def humans_verdicts():
    return standings.results(read_record().entries).get(("fillibree", "humans", "a player"))


@pytest.mark.parametrize("is_old", [False, True])
@in_event_loop
async def test_a_named_save_counts_by_its_first_ending_however_often_it_is_finished(is_old):
    path = DATA / "formats" / "save-1.toml" if is_old else named_save(new_game(on="cabin"))
    notes = [resume(path, loser).note for loser in ("humans", "zombies", "humans", "zombies")]
    assert notes == ["", record.REPEAT, record.REPEAT, record.REPEAT]
    assert [entry.result.label for entry in read_record().entries] == ["practice", ""]
    assert read_record().entries[-1].result.winner == "zombies"


@in_event_loop
async def test_an_ending_that_an_older_release_kept_is_the_first_one():
    path = named_save(match := new_game(on="cabin"))
    match.setup = evolve(match.setup, code="")
    write_save(match, path)
    match.play(Resign("humans"))
    write_save(match, folders.record() / "20261229-201426-fillibree-0123456789ab-c0ffee" / "game.toml")
    assert (resume(path, "zombies").note, humans_verdicts()) == (record.REPEAT, {"lost": 1})


@in_event_loop
async def test_a_repeat_is_still_one_if_its_result_is_damaged_or_the_first_is_deleted():
    path = named_save(new_game(on="cabin"))
    resume(path, "humans")
    shutil.rmtree(folders.record())
    resume(path, "zombies")
    assert humans_verdicts() is None
    (read_record().entries[0].folder / "result.toml").unlink()
    assert (len(read_record().entries), humans_verdicts()) == (1, None)


@in_event_loop
async def test_a_record_that_was_moved_without_its_list_of_endings_counts_nothing_twice():
    path = named_save(new_game(on="cabin"))
    autosave = resume(path, "humans").autosave.path
    for save, resigning in ((autosave, None), (path, "zombies")):
        shutil.rmtree(folders.endings())
        resume(save, resigning)
    assert humans_verdicts() == {"lost": 1}


@pytest.mark.parametrize("is_old", [False, True])
@in_event_loop
async def test_a_deleted_entry_stays_deleted(is_old):
    if is_old:
        match = recorded(code="")
        write_save(match, autosave := save_folder.new_autosave(match))
    else:
        autosave = sit(new_game(on="cabin"), resigning="humans").autosave.path
    shutil.rmtree(read_record().entries[0].folder)
    assert (resume(autosave).note, read_record()) == ("", ([], []))


@in_event_loop
async def test_a_finished_game_from_a_file_is_not_kept_by_resuming_it_either():
    resume(sit(resigned()).autosave.path)
    assert read_record().entries == []


@pytest.mark.parametrize("writer", ["write_save", "write_text", "write_toml"])
@in_event_loop
async def test_a_write_that_fails_leaves_nothing_behind_and_is_tried_again(monkeypatch, writer):
    def fail(*_):
        raise BadFile("record", "no space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(record, writer, fail)
        room = sit(new_game(on="cabin"), resigning="humans")
    assert ("not in the record" in room.note, read_record()) == (True, ([], []))
    assert (resume(room.autosave.path).note, humans_verdicts()) == ("", {"lost": 1})


def test_a_folder_that_never_held_a_game_is_no_fault():
    (folders.record() / "20261229-201426-fillibree-0123456789ab-c0ffee").mkdir(parents=True)
    assert read_record() == ([], [])


@pytest.mark.parametrize("is_old", [False, True])
@in_event_loop
async def test_a_game_played_on_from_a_replay_is_no_part_of_the_campaign(campaign, is_old):
    campaign()
    path = named_save(Replay(real := next_game()).branch(0, 9))
    if is_old:
        path.write_text(f'{path.read_text()}\n[setup.chapter]\ncampaign = "Friday"\nnumber = 1\n')
    assert campaigns.game_in_progress("Friday") is None
    resume(path, "player2")
    assert campaigns.load("Friday").results == []
    assert sit(real, resigning="player1").note == ""
    assert [result.headline for result in campaigns.load("Friday").results] == [real.outcome.headline]


@in_event_loop
async def test_a_campaign_says_so_when_it_has_counted_the_game_already(campaign):
    campaign()
    path = named_save(next_game())
    assert resume(resume(path, "player1").autosave.path).note == ""
    assert "The campaign is unchanged" in resume(path, "player2").note


def test_a_branch_a_return_match_and_a_next_chapter_are_new_games():
    chapter, duel = finished_chapter(), new_game(on="cabin")
    chapter.setup = evolve(chapter.setup, code="c0ffee", computer_turns={"player1": [1]})
    play(duel, "done")
    duel.note_computer_turn()
    games = [Replay(duel).branch(0, 1), duel.return_match(1), shopping.next_match(chapter, print)]
    assert len({match.setup.code for match in (chapter, duel, *games)}) == 5
    assert [match.setup.computer_turns for match in games] == [{}, {}, {}]
    assert load_save(named_save(duel)).setup.code == duel.setup.code
