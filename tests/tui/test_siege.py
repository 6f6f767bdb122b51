import re

import pytest

from tests.support.apps import running
from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.positions import ON_THE_STAIRS, WALL
from tests.support.waiting import in_event_loop

CORRIDOR = 'map.ground = "........"\nhumans.ted.at = "0,0"\nzombies.z1 = "{},0"'


def the_map(pilot):
    return "\n".join(row.rpartition("│")[0] for row in pilot.rows if "│" in row)


def the_line(pilot):
    return " ".join(" ".join(the_map(pilot).splitlines()[:2]).split())


@in_event_loop
async def test_a_crowded_line_names_a_door_after_whoever_is_behind_it():
    scene = ON_THE_STAIRS.replace("25,20,up", "23,22,up").replace(
        "ted = {", 'melissa.at = "19,25,up", jennifer.at = "19,23,up", ted = {'
    )
    async with run_test(position(scene), (68, 24)) as pilot:
        assert "Gary's door may break" in the_line(pilot)


@in_event_loop
async def test_zombies_on_the_stairs_are_seen_from_above_and_summed_up():
    async with run_test(position(ON_THE_STAIRS)) as pilot:
        assert "Upstairs" in pilot.rows[0]
        assert "≡z≡zZh" in the_map(pilot)
        assert re.search(r"! Jack in reach from (the )?stairs", the_line(pilot))
        assert "3 inside" in the_line(pilot)
        assert "door may break: " in the_line(pilot)
        assert ("═!" in the_map(pilot), "17%" in the_map(pilot)) == (True, False)
        assert "3 zombies" in the_map(pilot).splitlines()[-1]


@pytest.mark.parametrize(
    ("x", "words"), [(3, "! Ted in reach"), (4, "Ted in reach in 2 turns"), (5, "in 2 turns"), (6, "Nobody")]
)
@in_event_loop
async def test_a_zombie_moves_two_squares_and_strikes_at_the_third(x, words):
    async with run_test(position(CORRIDOR.format(x))) as pilot:
        assert words in the_line(pilot)
        assert ("!Ted" in pilot.screen) == (x == 3)


@pytest.mark.parametrize(("size", "shows_both"), [((200, 50), True), ((120, 40), False)])
@in_event_loop
async def test_both_floors_are_side_by_side_when_there_is_room(size, shows_both):
    async with run_test(position(ON_THE_STAIRS), size) as pilot:
        assert "♪" in the_map(pilot)
        assert ("▴▴" in the_map(pilot)) == shows_both


@in_event_loop
async def test_a_click_on_either_floor_reaches_that_floor():
    async with running(new_game(), (200, 50)) as player:
        y = next(y for y, row in enumerate(player.rows) if "♪" in row)
        x = player.rows[y].index("♪")
        await player.send(f"\x1b[<2;{x + 1};{y + 1}M\x1b[<2;{x + 1};{y + 1}m".encode())
        assert "Looking at the radio room, 26,20,up" in player.screen


@in_event_loop
async def test_a_barrier_shows_its_chance_and_who_pushes_and_an_overlay_gives_its_strength():
    siege = WALL.format("+").replace("6,0", "6,2") + 'zombies = { z1 = "4,2", z2 = "4,1", z3 = "4,3" }\n'
    async with run_test(position(siege + "dice = { breach = [1], panic = [2] }"), (120, 40)) as pilot:
        await pilot.command("ted add-weight 5,2")
        assert "17%" in the_map(pilot)  # With two contributing, it takes a 6.
        assert " 8" not in the_map(pilot)
        while pilot.session.overlay_name != "barriers":
            await pilot.press("v")
        assert [tag.text for tag in pilot.session.overlay().tags] == ["8 17%"]  # Ted adds 2 to a door's 6.
        await pilot.press("e")
        for command in ("z1 breach 5,2", "z2 contribute z1"):
            await pilot.command(command)
        assert ("z→" in the_map(pilot), "z↓" in the_map(pilot)) == (True, True)
        assert "will hold" in the_line(pilot)


@in_event_loop
async def test_the_house_stays_in_place_whoever_is_selected_and_whoever_is_to_move():
    def walls():
        return [[found.start() for found in re.finditer("══|║", row)] for row in pilot.rows]

    async with run_test(new_game()) as pilot:
        before = walls()
        assert sum(map(len, before)) == 10
        for keys in ["tab"] * 6 + ["e enter"]:
            await pilot.press(keys)
            assert walls() == before
        await pilot.press("tab")  # A zombie that the player asks for is brought into view.
        assert walls() != before
        await pilot.press("p g")
        assert walls() == before


@in_event_loop
async def test_a_piece_keeps_its_letter_when_others_die_and_in_either_step():
    pieces = 'humans = { gary.at = "0,0", ted.at = "7,0" }\nzombies = { z1 = "1,0", z2 = "4,0" }\n'
    async with run_test(position(f'map.ground = "........"\n{pieces}dice.hit = [1]')) as pilot:
        for keys in ("", "p g f f", "e enter"):
            await pilot.press(f"{keys} p b")
            assert pilot.session.selected == "z2"
            await pilot.press("p t")
            assert pilot.session.selected == "ted"
        assert (pilot.fact("z1.status"), pilot.match.seat) == ("dead", "zombies")


@pytest.mark.parametrize(
    ("zombie", "words"), [("0,0", "In reach: Ruby"), ("1,0", "In reach: Ruby"), ("2,0", "Nobody")]
)
@in_event_loop
async def test_the_other_games_say_who_is_in_reach_too(zombie, words):
    pieces = f'humans.ruby.at = "0,0"\nzombies.z1.at = "{zombie}"'
    async with run_test(position(f'game = "twilight"\nmap.ground = "....."\n{pieces}')) as pilot:
        assert words in the_line(pilot)


@in_event_loop
async def test_zoey_is_pointed_to_and_picked_by_her_own_letter_and_never_as_a_zombie():
    pieces = 'humans = { louis.at = "0,0", zoey.at = "38,0" }\nzombies.z1.at = "30,1"'
    street = 'map.ground = """\n' + ("." * 39 + "H\n") * 3 + '"""'
    async with run_test(position(f'game = "safe-house"\n{street}\n{pieces}')) as pilot:
        assert "→ Zoey, the safe house, 1 zombie" in the_map(pilot)
        await pilot.press("p y")
        assert pilot.session.selected == "zoey"


@pytest.mark.parametrize(("x", "shows_the_gap"), [(5, True), (4, False)])
@in_event_loop
async def test_a_zombie_does_not_hide_the_broken_window_that_it_stands_in(x, shows_the_gap):
    async with run_test(position(WALL.format("w") + f'zombies.z1 = "{x},2"')) as pilot:
        assert pilot.session.board(0)[2][x].glyph.endswith("×") == shows_the_gap
