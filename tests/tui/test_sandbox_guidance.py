"""What the sandbox tells a newcomer, and how it keeps out of their way."""

import pytest

from tests.support.keys import key_names
from tests.support.matches import position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.core.editor import rows_of
from zombienightmare.games.fillibree.charts.people import PEOPLE

TED_IN_THE_DOOR = "x up p ted enter"


@in_event_loop
async def test_a_human_put_in_the_door_is_led_to_lean_on_it_within_forty_keys():
    steps = [
        (TED_IN_THE_DOOR, "must be beside it to lean on it. g moves Ted."),
        ("g up enter", "Ted can lean on the parlour door: press Enter twice."),
        ("enter enter escape left p chair enter", "Strength 14"),
        ("down down p enter right space right space", "3 zombies"),
        ("down space", "It takes 9 zombies"),
    ]
    assert sum(len(key_names(keys)) for keys, _ in steps) <= 40
    async with run_test() as pilot:
        for keys, shown in steps:
            await pilot.press(keys)
            assert shown in pilot.screen
        assert pilot.fact("zombies") == "4"


@in_event_loop
async def test_leaning_says_what_it_needs_and_is_found_in_the_list_of_things():
    async with run_test() as pilot:
        await pilot.press("x p lean enter")
        assert "First put the cursor on the human" in pilot.screen
        await pilot.press("up up up p ted enter enter")
        assert "Leans on  needs a door" in pilot.screen
        await pilot.press("enter")
        assert "Ted must stand beside an unbroken door" in pilot.screen
        await pilot.press("escape g down enter p hold enter")
        assert "Strength 13" in pilot.screen
        await pilot.press("z down p leaning enter")  # The cursor is on the door this time.
        assert "Strength 13" in pilot.screen


@pytest.mark.parametrize(
    ("game", "human", "zombie"),
    [("fillibree", "ted", 'z1 = "1,0"'), ("fuel-run", "kid", 'z1.at = "1,0"')],
)
@in_event_loop
async def test_a_refusal_names_the_piece_that_was_there_first(game, human, zombie):
    text = f'game = "{game}"\nmap.ground = "...."\nhumans.{human}.at = "0,0"\nzombies.{zombie}'
    async with run_test(position(text)) as pilot:
        for keys, refusal in (
            ("E p enter", f"{human.capitalize()} is already at 0,0."),
            (f"right p {human} enter", "Z1 is already at 1,0."),
            ("g left enter", f"{human.capitalize()} is already at 0,0."),
        ):
            await pilot.press(keys)
            assert refusal in pilot.screen


@in_event_loop
async def test_rooms_are_drawn_whole_and_the_scale_stays_until_the_player_zooms():
    async with run_test() as pilot:
        await pilot.press("x q b 20x14 enter")
        camera = pilot.session.camera
        assert camera.scale == 1
        await pilot.press("p room enter right down enter")
        assert "at least 3 by 3" in pilot.screen
        await pilot.press(
            "right down enter up p door enter up p room enter right right right down down enter"
        )
        rows = rows_of(pilot.session.sandbox.data, 0)
        assert [row[5:13] for row in rows[7:10]] == [",######,", ",#.+..#,", ",######,"]
        assert camera.scale == 1
        await pilot.press("+ z")
        assert camera.scale == 2


@in_event_loop
async def test_space_says_when_every_human_is_placed():
    async with run_test() as pilot:
        await pilot.press("x p ted enter" + " right space" * 5 + " down space")
        assert "All the humans are placed." in pilot.screen
        await pilot.press("z space")
        assert len(pilot.session.state.humans) == 6


@in_event_loop
async def test_the_check_marks_each_edge_that_has_no_clearing():
    humans = "".join(f'\nhumans.{name}.at = "{x},1"' for x, name in enumerate(PEOPLE))
    async with run_test(
        position(f'map.ground = """\n,,C,,,,\n,,,,,,C\nC,,,,,,\n,,,,,,,\n"""{humans}')
    ) as pilot:
        await pilot.press("E q c")
        assert "The south edge has no clearing" in " ".join(pilot.sidebar)
        assert {(at.x, at.y) for at in pilot.session.mode.marks()} == {(x, 3) for x in range(7)}
