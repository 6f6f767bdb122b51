"""The tale of a match, checked against games whose every roll is fixed."""

import pytest

from tests.support.matches import play, position
from tests.support.playthroughs import played
from tests.support.positions import STREET
from zombienightmare import load_match
from zombienightmare.core.match.luck import Luck
from zombienightmare.core.match.resignation import Resign
from zombienightmare.core.match.tale import tale_of
from zombienightmare.core.rules.checks import Roll, at_least
from zombienightmare.core.rules.dice import Die
from zombienightmare.files.saves import write_save

YARD = """
map.ground = ",,,,,,,,"
turn = 7
humans.jeff = { at = "1,0", facing = "e", carries = ["bat"], equipped = "bat" }
humans.ted = { at = "6,0", facing = "e" }
zombies = { z1 = "2,0", z2 = "7,0" }
dice = { hit = [1, 1, 6, 1], wound = [2, 6], panic = [2, 2, 2, 2, 2, 2], arrivals = [2, 2] }
"""


def resigned_night():
    """Jeff kills a zombie in turn 7, and Ted is wounded. In turn 8 Ted misses, and is killed."""
    match = position(YARD)
    for text in ("jeff attack z1", "done", "z2 attack ted", "done", "ted attack z2", "done", "z2 attack ted"):
        while not match.seat:
            match.play(match.automatic_command)
        play(match, text)
    match.play(Resign("humans"))
    return match


def test_a_resigned_scene_has_fates_deeds_and_a_timeline():
    tale = tale_of(resigned_night())
    assert str(tale).splitlines()[:4] == [
        "The humans resign, so the zombies win.",
        "Jeff was still alive at the end. Destroyed 1 zombie.",
        "Ted was killed in turn 8. Was hurt.",
        "This game began from a scene, and its tale begins there.",
    ]
    assert [(moment.turn, moment.caption, moment.event.kind) for moment in tale.timeline] == [
        (7, "First kill", "kill"),
        (7, "First blood", "wound"),
        (8, "", "death"),
    ]


def test_each_side_has_its_own_rolls():
    humans, zombies = tale_of(resigned_night()).luck
    # A zombie hits on 2 or less, and both of its attacks hit.
    assert str(zombies) == "The zombies had very good luck: 2 of 2 rolls succeeded, where 0.7 is average."
    assert [roll.natural for roll in humans.rolls if roll.check.die.name == "hit"] == [1, 6]


def test_a_log_that_breaks_off_is_told_as_far_as_it_goes_with_every_fate():
    for damage in (lambda lines: lines.insert(2, "ted fly"), lambda lines: lines.__delitem__(slice(2, None))):
        match = resigned_night()
        damage(match.log.lines)
        tale = tale_of(match)
        assert "breaks off in turn 7" in tale.caveat
        assert [moment.caption for moment in tale.timeline] == ["First kill"]
        assert [life.fate.survived for life in tale.lives] == [True, False]


@pytest.mark.parametrize(
    ("passed", "verdict"),
    [(8, "very bad"), (14, "bad"), (16, "ordinary"), (20, "ordinary"), (22, "good"), (25, "very good")],
)
def test_luck_is_judged_by_the_spread_of_the_rolls(passed, verdict):
    """Of 36 even chances, 18 are expected to pass, with a standard deviation of 3."""
    even = at_least(Die("any"), 4)
    rolls = [Roll(even, 6)] * passed + [Roll(even, 1)] * (36 - passed)
    assert Luck("", rolls).verdict == f"{verdict} luck"


def test_a_roll_on_safe_houses_table_comes_off_if_it_does_damage():
    match = position(f'{STREET}humans.bill.at = "0,0"\nzombies.z1.at = "2,0"\ndice.attack = [2]')
    play(match, "bill attack z1")
    match.play(Resign("humans"))
    # At even odds, a 3 or more does damage.
    assert list(map(str, tale_of(match).luck)) == [
        "The survivors had ordinary luck: 0 of 1 roll succeeded, where 0.7 is average."
    ]


@pytest.mark.parametrize(
    "name", ["fillibree-cabin", "dead-things-race", "safe-house", "fuel-run", "twilight-cut-throat"]
)
def test_in_every_game_the_tale_gives_each_fate_of_the_outcome_and_survives_a_save(name, tmp_path):
    match = played(name)
    if not match.outcome:
        match.play(Resign(match.seats[0]))
    tale = tale_of(match)
    assert set(match.outcome.fates) <= {life.fate for life in tale.lives}
    assert tale.lives
    assert tale.timeline
    assert not tale.caveat
    write_save(match, path := tmp_path / "over.toml")
    assert str(tale_of(load_match(path))) == str(tale)
