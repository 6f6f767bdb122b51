"""A player's own keys, and another keyboard layout, work on every kind of screen."""

import pytest

from tests.support.apps import running
from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders, save_folder
from zombienightmare.files.saves import write_save

YARD = 'map.ground = """\n,,,\n,,,\n,,,\n"""\nhumans.ted.at = "1,1"'
SMOKER = """
game = "safe-house"
map.ground = "......H"
side = "zombies"
humans.zoey.at = "0,0"
zombies.z1 = { at = "3,0", kind = "smoker" }
"""
# Each is a settings file, with the keys that it gives for north, south, east and confirm.
KEYBOARDS = {
    "dvorak": ('layout = "dvorak"', "t", "h", "n", "enter"),
    "colemak": ('layout = "colemak"', "e", "n", "i", "enter"),
    "unusual": ('[keys]\nnorth = [","]\nsouth = ["é"]\neast = ["+"]\nconfirm = ["f2"]', ",", "é", "+", "f2"),
    "swapped": ('[keys]\nnorth = ["down"]\nsouth = ["up"]', "down", "up", "right", "enter"),
}
every_keyboard = pytest.mark.parametrize(
    ("text", "north", "south", "east", "confirm"), KEYBOARDS.values(), ids=KEYBOARDS
)


def write_settings(text):
    folders.settings_file().parent.mkdir(exist_ok=True)
    folders.settings_file().write_text(text, encoding="utf-8")


def pointed_at(pilot):
    return next(row for row in pilot.rows if "▶" in row).partition("▶")[2]


@every_keyboard
@in_event_loop
async def test_in_a_game_and_its_menus(text, north, south, east, confirm):
    write_settings(text)
    async with run_test(position(YARD)) as pilot:
        await pilot.press(f"{north} {east} {south}")
        assert pilot.fact("ted.at") == "2,1"
        await pilot.press(confirm)
        assert "Give a job" in pointed_at(pilot)
        # Among the actions, a plain letter picks the action that has it, so a layout browses with the arrows.
        await pilot.press("down down up" if text.startswith("layout") else f"{south} {south} {north}")
        assert ("Face" in pointed_at(pilot), len(pilot.match.log)) == (True, 4)


@every_keyboard
@in_event_loop
async def test_in_a_form_and_a_table(text, north, south, east, confirm):
    write_settings(text)
    for name in ("dawn", "dusk"):
        write_save(new_game(on="cabin"), save_folder.named(name))
    async with running() as player:
        await player.press("l")
        first = player.cell("dawn").bg, player.cell("dusk").bg
        await player.press(south)
        assert (player.cell("dusk").bg, player.cell("dawn").bg) == first != first[::-1]
        await player.press(f"escape n o {south} {south} {south} {south} {north} {east} {confirm}")
        await player.press(f"{east} {confirm} {confirm}")  # These turn the opening's three pages.
        assert "Turn: 1 (1) / 41" in player.screen


@pytest.mark.parametrize("keyboard", ["unusual", "swapped"])
@in_event_loop
async def test_on_the_title_and_in_a_dialog(keyboard):
    text, north, south, _, confirm = KEYBOARDS[keyboard]
    write_settings(text)
    async with run_test() as pilot:
        await pilot.press(f"{south} {south} {north}")
        assert pointed_at(pilot).startswith("s Tonight's siege")
        await pilot.press(f"{north} {confirm} {confirm} escape q {south} {south} {north}")
        assert pointed_at(pilot).startswith("h Help")
        await pilot.press(confirm)
        assert "How to play" in pilot.screen


@in_event_loop
async def test_a_games_own_shortcut_follows_the_action_that_has_its_key():
    write_settings('[keys]\nequip = ["f2"]')
    async with run_test(position(SMOKER)) as pilot:
        await pilot.press("w")
        assert "w does nothing here" in pilot.screen
        await pilot.press("?")
        assert "F2          pull, vomit or pounce" in pilot.screen
        await pilot.press("escape f2 enter")
        assert pilot.match.log.lines[-1].startswith("z1 pull zoey")


@in_event_loop
async def test_two_keys_are_swapped_and_the_hints_follow():
    write_settings('[keys]\nundo = ["x"]\nlook = ["z"]')
    async with run_test(position(YARD)) as pilot:
        assert "x undo  z look" in pilot.rows[-1]
        await pilot.press("k x")
        assert (pilot.fact("ted.at"), "Looking" in pilot.screen) == ("1,1", False)
        await pilot.press("k z")
        assert (pilot.fact("ted.at"), "Looking" in pilot.screen) == ("1,0", True)


@in_event_loop
async def test_a_key_that_was_replaced_does_nothing_and_a_new_one_can_still_be_typed():
    write_settings(KEYBOARDS["unusual"][0])
    async with run_test(position(YARD)) as pilot:
        await pilot.press("k up j enter")
        assert (len(pilot.match.log), "What will Ted do?" in pilot.screen) == (1, False)
        await pilot.press(": é , +")
        assert ":é,+" in pilot.screen


@in_event_loop
async def test_a_layout_chosen_in_the_middle_of_a_game_works_at_once_and_can_be_put_back():
    async with run_test(position(YARD)) as pilot:
        await pilot.press("q p down down down down right escape z")
        assert (pilot.fact("ted.at"), "y undo" in pilot.rows[-1]) == ("0,0", True)
        await pilot.press("q p down down down down left escape z")
        assert (pilot.fact("ted.at"), "z undo" in pilot.rows[-1]) == ("1,1", True)
