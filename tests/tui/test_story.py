"""The recap's choice of events, its order and its words, on the screen and in plain text."""

import re
from itertools import islice

import pytest

from tests.plain.talk import talk
from tests.support.matches import commands_of, new_game, play, position
from tests.support.tables import every_table, new_match
from tests.tui.test_recap import NIGHT, THEIR_TURN, in_order
from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import GameError
from zombienightmare.core.match.recap import headline, headlines
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.rules.events import Event, EventKind, Tone
from zombienightmare.core.state import human_squares
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.tui.widgets.recap import recap_rows

WINDOW = '''
step = 4
map.ground = """
,,#...
,,W...
,,#...
"""
humans.ted.at = "4,1"
zombies = { z1 = "1,1", z2 = "1,0" }
dice.breach = [1, 6]
'''
FORECOURT = '''
game = "fuel-run"
map.ground = """
.......
.......
.......
"""
phase = "movement"
allowance = 4
zombie_cards = ["swarm"]
spawns = 0
crawler_tokens = 0
humans = { nurse = { at = "1,1", wounds = 1 }, logger.at = "3,1", athlete.at = "6,2" }
zombies = { z1.at = "1,0", z2.at = "3,0", z3 = { at = "4,1", facing = "w" } }
'''
BITES = ("swarm", "z1 bite nurse", "z2 bite logger", "z3 bite logger", "done")


def told(match, width=79, height=3):
    rows = recap_rows(headlines(match.events, human_squares(match.state)), width, height)
    assert len(rows) <= height
    return " ".join(" ".join(row.text for row in rows).split())


def played(text, *commands):
    play(match := position(text), *commands)
    return match


def hurt(name, text):
    return Event(text, Tone.BAD, kind=EventKind.WOUND, target=name)


def test_a_window_that_was_smashed_is_not_said_to_hold():
    match = played(WINDOW, "z1 breach 2,1", "z2 breach 2,1", "done")
    assert any("It holds" in event.text for event in match.events)
    assert ("smashes" in told(match), "holds" in told(match)) == (True, False)


def test_a_window_that_held_is_said_to():
    assert "It holds" in told(played(WINDOW, "z1 breach 2,1", "done"))


def test_with_little_room_the_worst_is_kept_and_still_told_in_order():
    recap = told(played(NIGHT, *THEIR_TURN, "done"), height=2)
    assert in_order(recap, "MELISSA KILLED", "wounds Ted", "kills Melissa", "…")
    assert "window" not in recap


def test_fuel_run_keeps_the_card_and_the_bites_that_killed():
    assert in_order(
        told(played(FORECOURT, *BITES), width=70),
        "NURSE AND LOGGER KILLED",
        "play Swarm",
        "bites the Nurse, fatally",
        "bites the Logger, fatally",
        "The Nurse rises",
        "…",
    )


def test_a_risen_person_keeps_their_name_through_a_save(tmp_path):
    write_save(played(FORECOURT, *BITES), path := tmp_path / "save.toml")
    assert load_save(path).state.occupant(Square(1, 1)).noun == "the risen Nurse"
    path.write_text(path.read_text().replace('risen_from = "nurse"', 'risen_from = "nobody"'))
    with pytest.raises(GameError, match="must be a human's name"):
        load_save(path)


def test_a_repeat_is_counted_but_never_moved_past_real_news():
    miss, wound = Event("A miss.", kind=EventKind.ATTACK), hurt("ted", "Ted is hurt.")
    recap = headlines([miss, Event("A step."), miss, wound, miss], [])
    assert [event.text for event in recap] == ["A miss (x2).", "A step.", "Ted is hurt.", "A miss."]


def test_one_persons_many_wounds_leave_room_for_anothers():
    events = [
        *(hurt("ruby", f"Ruby has {left} lives left.") for left in (5, 4, 3, 2)),
        hurt("jade", "Jade too."),
    ]
    recap = " ".join(row.text for row in recap_rows(events, 50, 2))
    assert ("Jade too" in recap, "2 lives" in recap, "5 lives" in recap) == (True, True, False)


def test_routine_has_no_headline():
    assert headline([Event("A miss.", kind=EventKind.ATTACK, target="ted")]) == ""


def test_plain_text_gives_the_headline_and_the_same_order():
    said = talk(position(NIGHT), [*THEIR_TURN[::3], "done", "look"])[3]
    assert in_order(said, "Meanwhile: The dead break through.", "window (Z1)!", "door (Z4)!")


def test_plain_text_tells_the_computers_turn_as_a_recap_without_idle_rolls():
    said = "".join(talk(match := new_game(4, "cabin", zombies="normal"), ["done"] * 6))
    assert in_order(said, "Meanwhile: Jennifer hurt.", "A zombie wounds Jennifer")
    for idle in ("and hits", "Out of the woods"):
        assert (any(idle in event.text for event in match.events), idle in said) == (True, False)


@pytest.mark.parametrize(
    ("square", "words"),
    [
        ((1, 1), "beside the Nurse"),
        ((2, 0), "just east of the Nurse"),
        ((3, 2), "just south-east of the Nurse"),
        ((4, 1), "east of the Nurse"),
        ((7, 0), "east of the Nurse"),
        ((8, 0), "far east of the Nurse"),
    ],
)
def test_a_square_is_placed_by_the_nearest_person(square, words):
    state = position(f'game = "fuel-run"\nmap.ground = "{"." * 9}"\nhumans.nurse.at = "0,0"').state
    assert state.where(Square(*square)) == words


@every_table
def test_no_event_gives_a_number_for_a_zombie_or_a_square_and_its_words_are_not_replayed(table, tmp_path):
    match = new_match(table, 5, "normal")
    for command in islice(commands_of(match), 150):
        match.play(command)
    assert not [event.text for event in match.events if re.search(r"\d,\d|\b[Zz]\d", event.text)]
    events, match.events = match.events, [Event("Other words.", event.tone) for event in match.events]
    write_save(match, tmp_path / "save.toml")
    replay = Replay(load_save(tmp_path / "save.toml"))
    assert (replay.fault, replay.events) == ("", events)
