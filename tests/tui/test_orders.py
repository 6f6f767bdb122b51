"""Going to a square, standing orders, horde orders, letters and overlays, by keys."""

import pytest

from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.positions import HOUSE, WALL, crowd
from tests.support.waiting import in_event_loop
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.tui.modes.looking import letter_labels as labels


@in_event_loop
async def test_go_to_shows_the_cost_first_and_a_long_walk_becomes_a_standing_order(tmp_path):
    async with run_test(position(HOUSE + 'humans.ted.at = "2,3"\nzombies.z1 = "0,4"')) as pilot:
        await pilot.press("t lll")
        assert "3 points, this turn" in pilot.screen
        await pilot.press("llllll")
        assert "10 points: a standing order, about 2 turns" in pilot.screen
        await pilot.press("enter")
        assert pilot.fact("ted.mp") == "0"
        write_save(pilot.match, tmp_path / "game.toml")
        assert str(load_save(tmp_path / "game.toml").orders["ted"]) == "to 11,3"
        await pilot.press("e e enter")
        assert "r follow orders" in pilot.screen
        await pilot.press("r")
        assert (pilot.fact("ted.at"), pilot.fact("9,3.terrain"), pilot.match.orders) == (
            "11,3",
            "window",
            {},
        )
        await pilot.press("z")
        assert (pilot.fact("ted.mp"), list(pilot.match.orders)) == ("5", ["ted"])
        await pilot.press("h")
        assert pilot.match.orders == {}


@in_event_loop
async def test_a_risky_path_is_confirmed():
    async with run_test(
        position(HOUSE + 'humans.ted.at = "8,3"\ndice = { wound = [2], panic = [2] }')
    ) as pilot:
        await pilot.press("t ll ! enter")
        assert "The glass wounds Ted" in pilot.screen
        await pilot.press("!")
        assert (pilot.fact("ted.at"), pilot.fact("ted.wounds")) == ("10,3", "left-arm")


@in_event_loop
async def test_a_swarm_shows_its_chance_first_and_one_undo_takes_it_back():
    async with run_test(position(WALL.format("W") + crowd("2,2 2,1 2,3"))) as pilot:
        await pilot.press("o s")
        assert "56%: 2 breaching and 1 contributing, against strength 6" in pilot.words
        await pilot.press("enter")
        assert len(pilot.match.state.breachers) == 2
        await pilot.press("z")
        assert (pilot.match.log.lines, pilot.fact("z1.at")) == (["start"], "2,2")


@in_event_loop
async def test_a_group_keeps_its_order_across_turns_while_the_rest_advance():
    yard = 'map.ground = """\n' + ",,,,,,,,,,,,,,,,\n" * 3 + '"""\nhumans.ted.at = "15,1"\n'
    async with run_test(
        position(yard + crowd("6,0 6,1 11,1") + "dice = { hit = [6], panic = [2] }")
    ) as pilot:
        await pilot.press("o g enter w" + " h" * 6 + " enter o a e e enter o a")
        assert [pilot.match.state.zombies[name].at.x for name in ("z1", "z2", "z3")] == [2, 2, 15]
        assert "A zombie attacks Ted" in pilot.screen


@in_event_loop
async def test_sixty_zombies_take_their_turn_in_three_keys():
    ring = [f"{x},{y}" for y in (3, 29) for x in range(3, 28)] + [f"30,{y}" for y in range(12, 22)]
    scene = 'map = "farmhouse"\nhumans.ted.at = "12,18"\n' + crowd(" ".join(ring))
    match = position(scene)
    async with run_test(match) as pilot:
        before = {name: zombie.at for name, zombie in match.state.zombies.items()}
        await pilot.press("o a")
        assert sum(match.state.zombies[name].at != at for name, at in before.items()) >= 58
        await pilot.press("e")
        assert "ZOMBIES TO MOVE" not in pilot.screen or match.state.arrivals


@in_event_loop
async def test_hold_finishes_everyone_and_cancel_drops_the_orders():
    async with run_test(new_game()) as pilot:
        await pilot.press("t tab tab tab tab tab tab tab tab tab tab tab tab enter")
        assert list(pilot.match.orders) == ["gary"]
        await pilot.press("o c o h")
        assert pilot.match.orders == {}
        assert "Everyone has moved." in pilot.screen


@pytest.mark.parametrize("count", [1, 26, 27, 66, 676])
def test_no_label_is_longer_than_two_keys_or_the_start_of_another(count):
    given = labels(count)
    assert len(set(given)) == count
    assert max(map(len, given)) == (1 if count <= 26 else 2)
    assert not {label[0] for label in given if len(label) == 2} & set(given)


@in_event_loop
async def test_letters_pick_any_piece_even_out_of_view():
    async with run_test(new_game()) as pilot:
        await pilot.press("p t")
        assert "Ted ─" in pilot.screen
        await pilot.press("p b")
        assert "── z2" in pilot.screen


@in_event_loop
async def test_the_whole_map_fits_80x24_and_a_handover_brings_a_recap():
    async with run_test(new_game()) as pilot:
        await pilot.press("0")
        assert all(letter in "".join(row[:46] for row in pilot.rows[1:-3]) for letter in "GMTZ")
        assert "Keys: search 26 places" in pilot.screen
        await pilot.press("escape k e enter")
        assert "Gary moved." in pilot.screen


@pytest.mark.parametrize("effects", [True, False])
@in_event_loop
async def test_a_shot_flashes_until_the_next_key_unless_effects_are_off(effects):
    shot = 'map.ground = ",,,,,"\nzombies.z1 = "4,0"\nhumans.jack = { at = "0,0", equipped = "pistol" }'
    async with run_test(position(shot)) as pilot:
        pilot.app.settings.effects = effects
        await pilot.press("f enter")
        assert ("∙∙∙∙" in pilot.screen and "▄██▄" in pilot.screen) == effects
        await pilot.press("l")
        assert ("∙∙∙∙" in pilot.screen, pilot.fact("jack.at")) == (False, "1,0")


@in_event_loop
async def test_a_swarm_starts_on_a_barrier_that_leads_to_somebody():
    # The window is easier to break than the locked door, but there is only a closet behind it.
    house = 'map.ground = """\n#.#..#\n#W#D##\n,,,,,,\n"""\nhumans.ted.at = "4,0"\n'
    async with run_test(position(house + crowd("2,2"))) as pilot:
        await pilot.press("o s")
        assert ("against strength 11" in pilot.words, "leads away" in pilot.words) == (True, False)
        await pilot.press("tab")
        assert "against strength 6. It leads away from the humans" in pilot.words
