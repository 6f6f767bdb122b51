"""The daily siege."""

from datetime import date

import pytest

from tests.support.matches import play
from tests.support.records import recorded
from zombienightmare import start_match
from zombienightmare.core.match.match import Daily
from zombienightmare.core.match.replay import Replay
from zombienightmare.files import folders
from zombienightmare.files.record import Result
from zombienightmare.files.saves import write_save
from zombienightmare.play import daily

pytestmark = pytest.mark.slow

DAY = date(2026, 10, 31)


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
    assert daily.counted_attempt(DAY).result.winner == "zombies"
    match, _, notice = daily.attempt(DAY)
    assert not match.setup.daily.is_first_attempt
    assert "This is practice" in notice


def test_the_text_to_share_has_the_score_and_nothing_of_the_farm():
    result = Result(
        "", {}, "humans", "A victory for the humans", 2, 5, 1, "Owl End Farm", Daily("2026-10-31")
    )
    assert daily.text_to_share(result) == [
        "Zombie Nightmare: the siege of 2026-10-31",
        "@@@@@x  5 of 6 lived. A victory for the humans.",
        "Your turn: zombienightmare daily --date 2026-10-31",
    ]
