"""The daily siege."""

import shutil
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.support.matches import play
from tests.support.records import recorded
from zombienightmare import start_match
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.resignation import Resign
from zombienightmare.core.match.setup import Daily
from zombienightmare.files import dates, folders, record, save_folder
from zombienightmare.files.record import Result
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.play import daily, standings

pytestmark = pytest.mark.slow

DAY = date(2026, 10, 31)
NEXT_DAY, DAY_BEFORE = date(2026, 11, 1), date(2026, 10, 30)


@pytest.fixture(autouse=True)
def set_today(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(daily, "today", lambda: day)

    set_to(DAY)
    return set_to


def give_up(match):
    match.play(Resign("humans"))
    record.keep(match, "A tale.")


def test_everyone_has_the_farm_and_dice_of_the_date_whatever_options_they_last_chose(home):
    home.mkdir()
    folders.settings_file().write_text("[options.fillibree]\nmilitia_turn = 1\n")
    match, _, _ = daily.attempt(DAY)
    same = start_match(seed=20261031, map="random-small")
    assert (match.state, match.dice) == (same.state, same.dice)
    assert match.setup.players == {"humans": "player", "zombies": "normal"}


def test_leaving_and_coming_back_goes_on_with_the_first_attempt():
    match, autosave, _ = daily.attempt(DAY)
    play(match, "done")
    write_save(match, autosave)
    again, same_autosave, _ = daily.attempt(DAY)
    assert (again.log.lines, same_autosave, again.setup.daily) == (
        match.log.lines,
        autosave,
        Daily("2026-10-31"),
    )


def test_deleting_its_save_or_branching_from_its_replay_gives_no_second_first_attempt():
    match, autosave, _ = daily.attempt(DAY)
    autosave.unlink()
    assert not daily.attempt(DAY)[0].setup.daily.is_first_attempt
    assert Replay(match).branch(0, 1).setup.daily is None


def test_the_first_ending_stands():
    recorded("humans", daily=Daily("2026-10-31"))
    recorded("zombies", daily=Daily("2026-10-31"))
    assert daily.finished_attempt(DAY).result.winner == "zombies"
    match, _, notice = daily.attempt(DAY)
    assert not match.setup.daily.is_first_attempt
    assert "This is practice" in notice


@pytest.mark.parametrize(("zone", "hours"), [("WEST+12", -12), ("EAST-12", 12)])
def test_the_date_is_the_players_own(monkeypatch, zone, hours):
    """At any moment, one of these two zones has another date than Greenwich."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        before, ours, after = datetime.now(UTC), dates.today(), datetime.now(UTC)
    time.tzset()
    assert ours in [(now + timedelta(hours=hours)).date() for now in (before, after)]


def test_a_future_siege_is_practice_and_leaves_the_first_attempt_for_its_night(set_today):
    match, _, notice = daily.attempt(NEXT_DAY)
    give_up(match)
    assert (record.result_of(match).label, "still to come" in notice) == ("practice", True)
    set_today(NEXT_DAY)
    assert daily.attempt(NEXT_DAY)[0].setup.daily == Daily("2026-11-01")


def test_a_past_siege_is_counted_but_does_not_extend_the_streak():
    for day in (DAY_BEFORE, DAY):
        give_up(daily.attempt(day)[0])
    assert standings.streak(record.read_record().entries, DAY) == (1, 1, 2, 0)


def test_an_unfinished_siege_is_offered_first_and_keeps_the_streak_after_midnight(set_today):
    assert daily.progress() == ""
    daily.attempt(DAY)
    assert daily.progress() == "begun"
    set_today(NEXT_DAY)
    assert daily.day_to_offer() == DAY
    give_up(daily.attempt(DAY)[0])
    assert (daily.day_to_offer(), daily.progress()) == (NEXT_DAY, "to play, streak 1")
    give_up(daily.attempt(NEXT_DAY)[0])
    assert daily.progress() == "done, streak 2"


def test_tonights_siege_is_offered_once_it_is_begun_or_if_the_earlier_one_is_deleted():
    _, autosave, _ = daily.attempt(DAY_BEFORE)
    autosave.unlink()
    assert daily.day_to_offer() == DAY
    daily.attempt(DAY_BEFORE - timedelta(days=1))
    give_up(daily.attempt(DAY)[0])
    assert daily.day_to_offer() == DAY


def test_a_renamed_save_is_still_the_first_attempt(set_today):
    match, autosave, _ = daily.attempt(DAY)
    play(match, "done")
    write_save(match, autosave)
    save_folder.rename(save_folder.Saved(autosave, 0), "For later")
    set_today(NEXT_DAY)
    again = daily.attempt(daily.day_to_offer())[0]
    assert (again.log.lines, again.setup.daily) == (match.log.lines, Daily("2026-10-31"))


def test_a_second_window_neither_sets_the_siege_back_nor_gives_it_a_second_result():
    first, autosave, _ = daily.attempt(DAY)
    second = load_save(autosave)
    play(first, "done")
    write_save(first, autosave)
    write_save(second, save_folder.new_autosave(second))
    assert daily.attempt(DAY)[0].log.lines == first.log.lines
    give_up(first)
    give_up(second)
    headings = [daily.text_to_share(record.result_of(match))[0] for match in (first, second)]
    assert ["(practice)" in heading for heading in headings] == [False, True]


def test_deleting_its_result_gives_no_second_first_attempt():
    give_up(daily.attempt(DAY)[0])
    shutil.rmtree(folders.record())
    assert not daily.attempt(DAY)[0].setup.daily.is_first_attempt


def test_the_text_to_share_has_the_score_and_nothing_of_the_farm():
    result = Result(
        "", {}, "humans", "A victory for the humans", 2, 5, 1, "Owl End Farm", Daily("2026-10-31")
    )
    assert daily.text_to_share(result) == [
        "Zombie Nightmare: the siege of 2026-10-31",
        "@@@@@x  5 of 6 lived. A victory for the humans.",
        "Your turn: zombienightmare daily --date 2026-10-31",
    ]
