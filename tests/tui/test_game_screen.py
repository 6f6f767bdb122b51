"""The game screen, by its keys."""

import pytest

from tests.support.apps import running
from tests.support.matches import new_game, position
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
    async with running(new_game()) as player:
        for shown in ("HUMANS TO MOVE", "Step 3: Humans move", "Turn: 1 (1) / 40", "Gary ─", "Move 6"):
            assert shown in player.screen


@pytest.mark.parametrize(
    "keys", ["k u l n j b h y", "8 9 6 3 2 1 4 7", "up pageup right pagedown down end left home"]
)
@in_event_loop
async def test_every_direction_has_a_letter_a_digit_and_a_keypad_key(keys):
    yard = 'map.ground = """\n,,,\n,,,\n,,,\n"""\nhumans.ted.at = "1,1"'
    async with running(position(yard)) as player:
        for key, square in zip(keys.split(), "1,0 2,0 2,1 2,2 1,2 0,2 0,1 0,0".split(), strict=True):  # noqa: SIM905
            await player.press(key)
            assert player.fact("ted.at") == square
            await player.press("z")
            assert player.fact("ted.at") == "1,1"


@in_event_loop
async def test_cycling_skips_the_frozen_and_costs_nothing():
    async with running(
        position(
            ROOM + 'humans = { gary.at = "1,1", jack = { at = "1,2", nerve = "frozen" }, ted.at = "3,2" }'
        )
    ) as player:
        await player.press("l tab")
        assert "Ted ─" in player.screen
        await player.press("a")
        assert "Gary ─" in player.screen
        assert player.fact("gary.mp") == "5"


@in_event_loop
async def test_an_action_that_is_not_allowed_says_why():
    async with running(position(ROOM + 'humans.ted.at = "1,1"')) as player:
        await player.press("l enter s")
        assert "That takes a whole turn, and Ted has already moved." in player.screen
        assert player.fact("2,1.terrain") == "search"


@in_event_loop
async def test_ending_a_step_warns_of_those_unmoved():
    async with running(new_game()) as player:
        await player.press("k e")
        assert "have not moved" in player.screen
        await player.press("escape")
        assert player.fact("step") == "3"
        await player.press("e enter")
        assert "ZOMBIES TO MOVE" in player.screen


@in_event_loop
async def test_glass_is_confirmed_and_a_held_key_does_not_confirm_it():
    async with running(
        position(ROOM + 'humans.ted.at = "3,1"\ndice = { wound = [1], panic = [2] }')
    ) as player:
        await player.press("l l y")
        assert "The glass wounds Ted: 17% fatal." in player.screen
        assert player.fact("ted.at") == "3,1"
        await player.press("! i")
        assert "Torso: move -1, hit -1" in player.screen


@in_event_loop
async def test_a_target_is_chosen_by_cycling_or_by_cursor():
    text = ROOM + 'humans.jack = { at = "3,1", carries = ["pistol"], equipped = "pistol" }\n'
    async with running(position(text + 'zombies = { z1 = "5,1", z2 = "7,1", z3 = "5,3" }')) as player:
        await player.press("f")
        assert "Z1  100%: one die needs 6 or less (pistol 5, marksman +1)" in player.screen
        await player.press("j j")
        assert "Jack has no line of sight to Z3." in player.screen
        await player.press("enter tab tab enter !")
        assert [player.fact(f"z{n}.status") for n in (1, 2, 3)] == ["alive", "dead", "alive"]


@in_event_loop
async def test_several_objects_are_traded_and_several_fires_put_out_in_one_action():
    humans = 'humans.gary = { at = "1,1", carries = ["knife", "liquor", "matches"] }\n'
    humans += 'humans.ted = { at = "1,2", carries = ["extinguisher"] }\nfires = ["2,2", "3,2", "3,1"]'
    async with running(position(ROOM + humans)) as player:
        await player.press("enter o a b .")  # the knife, the liquor, and no more
        assert player.fact("ted.carries") == "extinguisher knife liquor"
        await player.press("tab enter x enter enter e")
        assert len(player.match.state.fires) == 1


@in_event_loop
async def test_the_view_follows_a_character_upstairs_and_the_floor_key_looks_back():
    async with running(
        position(f'map = {{ ground = ".s>{"." * 12}", upstairs = "Rs>{"." * 12}" }}\nhumans.ted.at = "1,0"')
    ) as player:
        await player.press("l")
        assert "Upstairs" in player.rows[0]
        assert "CB" in player.screen
        await player.press("<")
        assert "Ground floor" in player.rows[0]
        assert "CB" not in player.screen


@in_event_loop
async def test_the_look_cursor_scrolls_the_map_and_describes_a_square():
    async with running(new_game()) as player:
        await player.press("x h j j")
        assert "Locked house door" in player.screen
        assert "Strength 11" in player.screen
        assert "╭────╮" not in player.screen
        await player.press("u" * 8 + "k" * 11)
        assert "╭────╮" in player.screen
        assert "Truck: locked door" in player.screen


@in_event_loop
async def test_jennifer_chooses_whether_to_look_again():
    text = ROOM + 'humans.jennifer.at = "2,1"\ndice.search = ["nothing", "bat"]'
    async with running(position(text)) as player:
        await player.press("s escape e")
        assert "Jennifer must first keep her find" in player.screen
        await player.press("enter r g w")
        assert player.fact("jennifer.equipped") == "bat"


@in_event_loop
async def test_the_zombie_player_chooses_a_side_and_then_a_clearing():
    text = 'map.ground = """\nTCCT\n,,,C\nTTTT\n"""\nhumans.ted.at = "0,1"\nstep = 6\nturn = 9\n'
    async with running(position(text + "dice = { arrivals = [7], side = [5, 6], clearing = [2] }")) as player:
        assert "ZOMBIES TO MOVE" in player.screen
        await player.press("e l enter")
        assert (player.fact("z1.at"), player.fact("z2.at"), player.fact("step")) == ("3,1", "2,0", "3")


@in_event_loop
async def test_the_command_line_completes_recalls_and_keeps_a_mistake():
    async with running(new_game()) as player:
        await player.press(": mel tab mov tab n enter")
        assert player.fact("melissa.at") == "11,23"
        await player.press(": up backspace e enter")
        assert player.fact("melissa.at") == "12,23"
        await player.command("[bold]x")
        assert "Unknown word '[bold]x'" in player.screen
        await player.press("ctrl+u w a i t enter")
        assert player.fact("melissa.mp") == "0"


@in_event_loop
async def test_help_and_the_log_open_and_close():
    async with running(new_game()) as player:
        await player.press("?")
        assert "Step the selected character" in player.screen
        await player.press("escape m")
        assert "Harold comes out of the west woods" in player.screen
        await player.press("escape")
        assert "HUMANS TO MOVE" in player.screen


@in_event_loop
async def test_a_named_save_asks_before_it_replaces_another_and_loads_from_the_title():
    async with running(new_game()) as player:
        await player.press("k q s dusk enter k q s dusk enter")
        assert "That name is taken." in player.screen
        await player.press("escape q t")
        assert load_save(save_folder.named("dusk")).state.humans["gary"].mp == 5
        await player.press("c")
        assert player.fact("gary.mp") == "4"
        await player.press("q t l")
        for _ in range(player.rows.index(next(row for row in player.rows if "dusk" in row)) - 3):
            await player.press("down")
        await player.press("enter")
        assert player.fact("gary.mp") == "5"


@in_event_loop
async def test_a_bad_save_is_reported_on_the_title_screen():
    path = save_folder.named("torn")
    path.parent.mkdir(parents=True)
    path.write_text('kind = "save"\n[state')
    async with running(size=(200, 24)) as player:
        await player.press("c")
        assert "torn.toml: this is not valid TOML" in player.screen


@in_event_loop
async def test_options_are_remembered_and_one_key_restores_the_defaults():
    async with running() as player:
        await player.press("n o down down down left down left escape")
    async with running() as player:
        await player.press("n enter escape")
        assert (player.match.state.options.militia_turn, player.match.state.options.fence) == (39, "unlocked")
        await player.press("q t n o r enter escape")
        assert (player.match.state.options.militia_turn, player.match.state.options.fence) == (40, "locked")
