"""What the side panels say at 80x24, where they are narrowest."""

import re

import pytest

from tests.plain.talk import talk
from tests.support.matches import play, position
from tests.support.pilot import run_test
from tests.support.positions import ON_THE_STAIRS
from tests.support.waiting import in_event_loop
from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import line, spare
from zombienightmare.files.demos import demos
from zombienightmare.games.fillibree.charts.people import PEOPLE
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.tui.screens.demos import DemoScreen
from zombienightmare.tui.text import fitted, heading

YARD = f'map.ground = "{"," * 40}"\n'


def risen_ted():
    """Jack has shot Ted, who has risen next to him."""
    match = position(
        f'{YARD}humans.jack = {{ at = "0,0", carries = ["pistol"], equipped = "pistol" }}\nhumans.ted.at = "1,0"\n'
        "dice = { hit = [1], wound = [6], panic = [2] }"
    )
    play(match, "jack attack ted")
    while match.state.turn == 1 or not match.game.seat(match.state):
        play(match, "done")
    return match


@pytest.mark.parametrize("name", PEOPLE)
@in_event_loop
async def test_a_wounded_human_keeps_their_ability_and_facing_on_the_panel(name):
    human = (
        '{ at = "0,0", facing = "sw", wounds = ["right-leg"], carries = ["shotgun"], equipped = "shotgun" }'
    )
    async with run_test(position(f"{YARD}humans.{name} = {human}")) as pilot:
        assert pilot.rows[1].index("│") == 80 - 28
        assert pilot.sidebar[5:8] == [
            "Faces SW  Hurt: right leg",
            PEOPLE[name].talent,
            "Actions  Inventory  Wounds",
        ]


@in_event_loop
async def test_the_panel_says_what_a_human_leans_on():
    match = position(f'map.ground = ".W{"," * 38}"\nhumans.ted.at = "0,0"')
    play(match, "ted add-weight 1,0")
    async with run_test(match) as pilot:
        assert re.fullmatch("Leans on the .*window", pilot.sidebar[3])


@in_event_loop
async def test_the_roster_leaves_out_a_weapon_sooner_than_the_keys_the_can_or_a_bottle():
    match = position(
        f'{YARD}humans.gary = {{ at = "0,0", carries = ["full-can"] }}\n'
        'humans.jack = { at = "4,0", carries = ["can", "truck-keys", "pistol"], equipped = "pistol" }\n'
        'humans.ted = { at = "8,0", carries = ["molotov:3"] }'
    )
    async with run_test(match) as pilot:
        roster = [row.split()[1:] for row in pilot.sidebar[9:12]]
    assert roster == [["Gary", "full", "can"], ["Jack", "keys", "can"], ["Ted", "lit", "bottle"]]
    async with run_test(match, (120, 40)) as pilot:
        assert "keys can pistol" in pilot.screen


@in_event_loop
async def test_someone_who_has_risen_keeps_their_name():
    async with run_test(risen_ted()) as pilot:
        assert "Ted      risen" in pilot.sidebar
        await pilot.press("f")
        assert "The risen Ted" in "".join(pilot.rows[19:])
        await pilot.press("escape x l")
        assert pilot.sidebar[2].startswith("Risen Ted")
        assert "Z1" not in "".join(pilot.sidebar)


def test_plain_text_gives_the_risen_their_name_and_the_number_to_type():
    assert "Z1 (the risen Ted) at 1,0" in talk(risen_ted(), ["look"])[1]


@in_event_loop
async def test_an_alarm_that_is_too_long_for_one_row_is_still_shown():
    match = position(f'{YARD}humans.melissa = {{ at = "0,0", carries = ["molotov:1"] }}')
    async with run_test(match, (60, 24)) as pilot:
        assert "! Melissa's bottle" in pilot.screen


def test_spare_words_go_from_the_last_and_only_when_they_must():
    parts = line("ab", spare("cd"), "ef", spare("gh"))
    assert ["".join(part.text for part in fitted(parts, width)) for width in (8, 7, 5)] == [
        "abcdefgh",
        "abcdef",
        "abef",
    ]


def test_a_long_heading_takes_another_row():
    rows = heading("South-east laundry room window", 26, line("12,14")[0])
    assert [row.text for row in rows] == ["South-east laundry room", "window ───────────── 12,14"]


@in_event_loop
async def test_a_long_menu_entry_takes_another_row_and_the_pointer_follows():
    match = position(
        'map.ground = "?' + "," * 39 + '"\nhumans.jack = { at = "0,0", carries = ["shotgun"] }\n'
        'dice.search = ["extinguisher"]'
    )
    async with run_test(match) as pilot:
        await pilot.press("s tab")
        assert pilot.sidebar[9:13] == ["Leave it; keep the", "shotgun", "▶  Swap for the shotgun", ""]


@in_event_loop
async def test_a_demo_takes_the_room_that_draws_it_larger():
    scene = next(demo for demo in demos(position(YARD).game) if demo.name == "furniture").scene()
    async with run_test() as pilot:
        pilot.app.open(screen := DemoScreen(scene))
        await pilot.pause()
        assert screen.session.camera.scale == 3  # Its 8 squares by 5 then take 48 columns and 15 rows.


@pytest.mark.parametrize(
    ("scene", "row"),
    [
        (ON_THE_STAIRS, r"Ja!Jack up from stairs"),
        ('map.ground = ",,,,"\nhumans.ted.at = "0,0"\nzombies.z1 = "3,0"', r"Te!Ted +from E"),
    ],
)
@in_event_loop
async def test_the_roster_says_where_an_attack_would_come_from(scene, row):
    async with run_test(position(scene)) as pilot:
        assert re.search(row, pilot.screen)


@pytest.mark.parametrize(("square", "is_named"), [("16,10", True), ("16,11", False)])
@in_event_loop
async def test_a_breach_is_named_if_a_human_hides_it(square, is_named):
    match = position(f'map = "lambert"\nhumans.ted.at = "{square}"')
    match.state.terrain[Square(16, 10)] = Tile.BROKEN_WINDOW
    async with run_test(match) as pilot:
        assert ("Hidden: breach under Ted" in pilot.screen) is is_named
