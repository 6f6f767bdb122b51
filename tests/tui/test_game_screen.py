"""The game screen, by its keys."""

import pytest

from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_save

ROOM = '''
map.ground = """
#####,,,
#.?.W,,,
#...#,,,
#####,,,
"""
'''


@in_event_loop
async def test_a_game_opens_on_the_first_character_who_can_move():
    async with run_test(new_game()) as pilot:
        for shown in ("HUMANS TO MOVE", "Step 3: Humans move", "Turn: 1 (1) / 40", "Gary ─", "Move 6"):
            assert shown in pilot.screen


@pytest.mark.parametrize(
    "keys", ["k u l n j b h y", "8 9 6 3 2 1 4 7", "up pageup right pagedown down end left home"]
)
@in_event_loop
async def test_every_direction_has_a_letter_a_digit_and_a_keypad_key(keys):
    yard = 'map.ground = """\n,,,\n,,,\n,,,\n"""\nhumans.ted.at = "1,1"'
    async with run_test(position(yard)) as pilot:
        for key, square in zip(keys.split(), "1,0 2,0 2,1 2,2 1,2 0,2 0,1 0,0".split(), strict=True):  # noqa: SIM905
            await pilot.press(key)
            assert pilot.fact("ted.at") == square
            await pilot.press("z")
            assert pilot.fact("ted.at") == "1,1"


@in_event_loop
async def test_cycling_skips_the_frozen_and_costs_nothing():
    async with run_test(
        position(
            ROOM + 'humans = { gary.at = "1,1", jack = { at = "1,2", nerve = "frozen" }, ted.at = "3,2" }'
        )
    ) as pilot:
        await pilot.press("l tab")
        assert "Ted ─" in pilot.screen
        await pilot.press("a")
        assert "Gary ─" in pilot.screen
        assert pilot.fact("gary.mp") == "5"


@in_event_loop
async def test_an_action_that_is_not_allowed_says_why():
    async with run_test(position(ROOM + 'humans.ted.at = "1,1"')) as pilot:
        await pilot.press("l enter s")
        assert "That takes a whole turn, and Ted has already moved." in pilot.screen
        assert pilot.fact("2,1.terrain") == "search"


@in_event_loop
async def test_ending_a_step_warns_of_those_unmoved():
    async with run_test(new_game()) as pilot:
        await pilot.press("k e")
        assert "have not moved" in pilot.screen
        await pilot.press("escape")
        assert pilot.fact("step") == "3"
        await pilot.press("e enter")
        assert "ZOMBIES TO MOVE" in pilot.screen


@in_event_loop
async def test_glass_is_confirmed_and_a_held_key_does_not_confirm_it():
    async with run_test(
        position(ROOM + 'humans.ted.at = "3,1"\ndice = { wound = [1], panic = [2] }')
    ) as pilot:
        await pilot.press("l l y")
        assert "The glass wounds Ted: 17% fatal." in pilot.screen
        assert pilot.fact("ted.at") == "3,1"
        await pilot.press("! i")
        assert "Torso: move -1, hit -1" in pilot.screen


@in_event_loop
async def test_a_target_is_chosen_by_cycling_or_by_cursor():
    text = ROOM + 'humans.jack = { at = "3,1", carries = ["pistol"], equipped = "pistol" }\n'
    async with run_test(position(text + 'zombies = { z1 = "5,1", z2 = "7,1", z3 = "5,3" }')) as pilot:
        await pilot.press("f")
        assert "A zombie  100%: one die needs 6 or less (pistol 5, marksman +1)" in " ".join(
            pilot.rows[19:21]
        ).replace("  +1", "+1")
        await pilot.press("j j")
        assert "Jack cannot get a shot at that one this turn." in pilot.screen
        await pilot.press("enter tab tab enter !")
        assert [pilot.fact(f"z{n}.status") for n in (1, 2, 3)] == ["alive", "dead", "alive"]


@in_event_loop
async def test_several_objects_are_traded_and_several_fires_put_out_in_one_action():
    humans = 'humans.gary = { at = "1,1", carries = ["knife", "liquor", "matches"] }\n'
    humans += 'humans.ted = { at = "1,2", carries = ["extinguisher"] }\nfires = ["2,2", "3,2", "3,1"]'
    async with run_test(position(ROOM + humans)) as pilot:
        await pilot.press("enter o a b .")  # the knife, the liquor, and no more
        assert pilot.fact("ted.carries") == "extinguisher knife liquor"
        await pilot.press("tab enter x enter enter e")
        assert len(pilot.match.state.fires) == 1


@in_event_loop
async def test_the_view_follows_a_character_upstairs_and_the_floor_key_looks_back():
    async with run_test(
        position(f'map = {{ ground = ".s>{"." * 12}", upstairs = "Rs>{"." * 12}" }}\nhumans.ted.at = "1,0"')
    ) as pilot:
        await pilot.press("l")
        assert "Upstairs" in pilot.rows[0]
        assert "♪" in pilot.screen
        await pilot.press("<")
        assert "Ground floor" in pilot.rows[0]
        assert "CB" not in pilot.screen


@in_event_loop
async def test_the_look_cursor_scrolls_the_map_and_describes_a_square():
    async with run_test(new_game()) as pilot:
        await pilot.press("x h j j")
        assert "Locked house door" in pilot.screen
        assert "Strength 11" in pilot.screen
        assert "╭────╮" not in pilot.screen
        await pilot.press("u" * 8 + "k" * 11)
        assert "╭────╮" in pilot.screen
        assert "Truck: locked door" in pilot.screen


@in_event_loop
async def test_jennifer_chooses_whether_to_look_again():
    text = ROOM + 'humans.jennifer.at = "2,1"\ndice.search = ["nothing", "bat"]'
    async with run_test(position(text)) as pilot:
        await pilot.press("s escape e")
        assert "Jennifer must first keep her find" in pilot.screen
        await pilot.press("enter r g w")
        assert pilot.fact("jennifer.equipped") == "bat"


@in_event_loop
async def test_the_zombie_player_chooses_a_side_and_then_a_clearing():
    text = 'map.ground = """\nTCCT\n,,,C\nTTTT\n"""\nhumans.ted.at = "0,1"\nstep = 6\nturn = 9\n'
    async with run_test(position(text + "dice = { arrivals = [7], side = [5, 6], clearing = [2] }")) as pilot:
        assert "ZOMBIES TO MOVE" in pilot.screen
        await pilot.press("e l enter")
        assert (pilot.fact("z1.at"), pilot.fact("z2.at"), pilot.fact("step")) == ("3,1", "2,0", "3")


@in_event_loop
async def test_the_command_line_completes_recalls_and_keeps_a_mistake():
    async with run_test(new_game()) as pilot:
        await pilot.press(": mel tab mov tab n enter")
        assert pilot.fact("melissa.at") == "11,23"
        await pilot.press(": up backspace e enter")
        assert pilot.fact("melissa.at") == "12,23"
        await pilot.command("[bold]x")
        assert "Unknown word '[bold]x'" in pilot.screen
        await pilot.press("ctrl+u w a i t enter")
        assert pilot.fact("melissa.mp") == "0"


@in_event_loop
async def test_help_and_the_log_open_and_close():
    async with run_test(new_game()) as pilot:
        await pilot.press("?")
        assert "Step the selected character" in pilot.screen
        await pilot.press("escape m")
        assert "Harold comes out of the west woods" in pilot.screen
        await pilot.press("escape")
        assert "HUMANS TO MOVE" in pilot.screen


@in_event_loop
async def test_a_named_save_asks_before_it_replaces_another_and_loads_from_the_title():
    async with run_test(new_game()) as pilot:
        await pilot.press("k q s dusk enter k q s dusk enter")
        assert "That name is taken." in pilot.screen
        await pilot.press("escape q t")
        assert load_save(save_folder.named("dusk")).state.humans["gary"].mp == 5
        await pilot.press("c")
        assert pilot.fact("gary.mp") == "4"
        await pilot.press("q t l")
        for _ in range(pilot.rows.index(next(row for row in pilot.rows if "dusk" in row)) - 3):
            await pilot.press("down")
        await pilot.press("enter")
        assert pilot.fact("gary.mp") == "5"


@in_event_loop
async def test_a_bad_save_is_reported_on_the_title_screen():
    path = save_folder.named("torn")
    path.parent.mkdir(parents=True)
    path.write_text('kind = "save"\n[state')
    async with run_test(size=(200, 24)) as pilot:
        await pilot.press("c")
        assert "torn.toml: this is not valid TOML" in pilot.screen


@in_event_loop
async def test_options_are_remembered_and_one_key_restores_the_defaults():
    async with run_test() as pilot:
        await pilot.press("n o down down down left down left escape")
    async with run_test() as pilot:
        await pilot.press("n enter escape")
        assert (pilot.match.state.options.militia_turn, pilot.match.state.options.fence) == (39, "unlocked")
        await pilot.press("q t n o r enter escape")
        assert (pilot.match.state.options.militia_turn, pilot.match.state.options.fence) == (40, "locked")
