"""The tutorial's lessons, by their keys. Each lesson's file has the keys for a narration in the comment after it.

`UPDATE_SNAPSHOTS=1 pytest tests/tui/test_lessons.py` writes each lesson's commands afresh from those keys.
"""

import os
import re

import pytest

from tests.support.matches import position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.core.match.log import read_line
from zombienightmare.files.demos import lessons
from zombienightmare.games import find_game

LESSONS = lessons(find_game())
WALK = '''
title = "{title}"
topics = ["moving"]
map.ground = "............"
humans.ted.at = "0,0"
zombies.z1 = "11,0"
script = """
say Walk, and end the step.
ted move e
done
z1 move w w
done
done
done
done
done
say That was {title}.
"""
'''


def narration(pilot):
    return "".join(span.text for span in pilot.session.narration)


async def record(lesson):
    """Press a lesson's keys in an ordinary game, and put the commands that they make into its script."""
    position, script, end = lesson.path.read_text().rsplit('"""', 2)
    lines = [line for line in script.splitlines() if line.startswith(("say ", "expect ", "#"))]
    written = []
    async with run_test(lesson.scene().start()) as pilot:
        for line in lines:
            written.append(line)
            if keys := re.match("# (?:keys|other side): (.*)", line):
                log_length = len(pilot.match.log)
                await pilot.press(keys[1])
                written += [read_line(played)[0] for played in pilot.match.log.lines[log_length:]]
    lesson.path.write_text('"""'.join([position, "\n".join(["", *written, ""]), end]))


async def play_through(pilot, lesson):
    """Press each narration's keys. Every narration must come in its turn, and be on the screen whole."""
    for text, keys in re.findall(r"^say (.*)\n(?:# keys: (.*))?", lesson.path.read_text(), re.MULTILINE):
        wanted = "".join(span.text for span in pilot.session.with_keys(text))
        assert narration(pilot) == wanted, pilot.screen
        assert wanted in pilot.words
        await pilot.press(keys)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
@in_event_loop
async def test_a_lesson_is_finished_by_pressing_what_it_says(lesson):
    if os.environ.get("UPDATE_SNAPSHOTS") == "1":
        await record(lesson)
    async with run_test() as pilot:
        await pilot.press(f"t {LESSONS.index(lesson) + 1}")
        await play_through(pilot, lesson)
        assert pilot.match.state == lesson.scene().check().state
        assert ("Next lesson" in pilot.screen) == (lesson != LESSONS[-1])
        await pilot.press("escape enter")
        assert ("victory for the" in pilot.screen) == bool(pilot.match.outcome)


@in_event_loop
async def test_a_lesson_refuses_other_commands_and_keeps_no_job_from_them():
    async with run_test() as pilot:
        await pilot.press("t enter right")
        assert "Not just now. Press the keys that the lesson names, or F to skip." in pilot.screen
        await pilot.press("tab s enter")
        assert "The lesson goes on with Jack: Tab selects." in pilot.screen
        assert pilot.match.orders == {}


@in_event_loop
async def test_each_part_of_a_lesson_can_be_skipped():
    async with run_test() as pilot:
        await pilot.press("t enter")
        for text in re.findall(r"^say ([^{]*)", LESSONS[0].path.read_text(), re.MULTILINE)[1:]:
            await pilot.press("c F")  # The first key keeps the second from counting as held down.
            assert narration(pilot).startswith(text)
        assert pilot.fact("winner") == "humans"


@pytest.fixture
def two_lessons(monkeypatch, tmp_path):
    (tmp_path / "lessons").mkdir()
    for number, title in enumerate(["First", "Second"], start=1):
        (tmp_path / "lessons" / f"{number}-walk.toml").write_text(WALK.format(title=title))
    monkeypatch.setattr("zombienightmare.files.folders.demos", lambda game: tmp_path)


@in_event_loop
async def test_a_lesson_plays_the_side_that_it_does_not_speak_to_and_leads_to_the_next(two_lessons):
    async with run_test() as pilot:
        await pilot.press("t")
        assert ("1 First" in pilot.screen, "2 Second" in pilot.screen) == (True, True)
        await pilot.press("enter right e")
        assert (pilot.fact("z1.at"), narration(pilot)) == ("9,0", "That was First.")
        assert "Next lesson: Second." in pilot.screen
        await pilot.press("enter")
        assert ("Second" in pilot.rows[0], pilot.fact("ted.at")) == (True, "0,0")
        await pilot.press("right e")
        assert (narration(pilot), "Next lesson" in pilot.screen) == ("That was Second.", False)
        await pilot.press("q q")
        assert ("1 First" in pilot.screen, pilot.app.rooms) == (True, [])


@in_event_loop
async def test_the_offer_of_the_next_lesson_gives_way_to_playing_on(two_lessons):
    async with run_test() as pilot:
        await pilot.press("t enter right e right")
        assert (pilot.fact("ted.at"), "Next lesson" in pilot.screen) == ("2,0", False)


@in_event_loop
async def test_the_zombies_lesson_keeps_the_doors_turns_and_the_kill_in_view():
    async with run_test() as pilot:
        await pilot.press("t 3")
        assert "door: 2 turns" in pilot.screen
        await pilot.press("o g enter b enter")
        assert "door: 1 turn" in pilot.screen
        await pilot.press("o s enter e w o n 1")
        assert "Just now" not in pilot.screen
        await pilot.press("o a")
        assert "Just now: TED KILLED" in pilot.words


@in_event_loop
async def test_a_door_that_is_pushed_in_vain_shows_its_chance_and_not_its_turns():
    yard = 'map.ground = ",,D.."\nhumans.ted.at = "4,0"\nzombies.z1 = "1,0"\nstep = 4'
    async with run_test(position(yard)) as pilot:
        await pilot.command("z1 breach 2,0")
        assert "door: 0%" in pilot.screen
