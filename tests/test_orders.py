"""Going to a square, standing orders, horde orders, letters and overlays."""

from fractions import Fraction
from random import Random

import pytest

from tests.support import DATA, fact, in_event_loop, new_game, play, position, running
from zombienightmare.core.board.grid import DIRECTIONS, Square
from zombienightmare.core.match.bots import Computer
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games.fillibree.actions.tactics import travel
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, graph_for
from zombienightmare.games.fillibree.actions.tactics.swarm import plan_swarm
from zombienightmare.games.fillibree.rules.movement import stride
from zombienightmare.tui.modes.looking import letter_labels as labels

HOUSE = '''
map.ground = """
,,,,,,,,,,,,
,####d####,,
,#.......#,,
,#.......W,,
,#########,,
"""
'''


@pytest.mark.parametrize(
    ("scene", "goal", "peril"),
    [
        (HOUSE + 'humans.ted.at = "8,3"', "10,3", "9,3"),
        ('map.ground = """\n,,,\nT,=\n,,,\n"""\nfires = ["1,1"]\nhumans.ted.at = "1,0"', "1,2", "1,1"),
        ('map = { ground = "##H\\n,,,", upstairs = "__H\\n~~~" }\nhumans.ted.at = "0,0,up"', "0,1", None),
    ],
)
def test_a_path_avoids_glass_fire_and_drops_unless_asked(scene, goal, peril):
    match = position(scene)
    state, ted = match.state, match.state.humans["ted"]
    safe, rash = (
        travel.route(state, ted, Square.read(goal), reckless=reckless) for reckless in (False, True)
    )
    assert sum(edge.cost for edge in rash) < sum(edge.cost for edge in safe)
    assert peril is None or (
        peril in [str(edge.to) for edge in rash] and peril not in [str(it.to) for it in safe]
    )


def test_a_path_never_crosses_a_clearing():
    match = position('map.ground = ",C,"\nhumans.ted.at = "0,0"')
    assert travel.route(match.state, match.state.humans["ted"], Square(2, 0), reckless=True) == []


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_the_remembered_graph_keeps_up_with_the_movement_rule(seed):
    match, rng = new_game(seed, DATA / "crowded.toml", humans="random", zombies="random"), Random(seed)
    state, computer = match.state, Computer(match)
    while not match.outcome and state.turn < 12:
        match.play(computer.command())
        walker = rng.choice([Walker.LEAPER, Walker.ZOMBIE])
        ways = graph_for(state, walker)
        for square in rng.sample([at for at, tile in state.plan.tiles.items() if tile.human_cost], 12):
            steps = [stride(state, square, way, walker is Walker.LEAPER) for way in DIRECTIONS]
            legal = [(step.landing, step.cost) for step in steps if not isinstance(step, str)]
            assert [(edge.to, edge.cost) for edge in ways.exits(square) if edge.open] == legal
            assert all((square, cost) in ways.entries(to) for to, cost in legal)


@in_event_loop
async def test_go_to_shows_the_cost_first_and_a_long_walk_becomes_a_standing_order(tmp_path):
    async with running(position(HOUSE + 'humans.ted.at = "2,3"\nzombies.z1 = "0,4"')) as player:
        await player.press("t lll")
        assert "3 points, this turn" in player.screen
        await player.press("llllll")
        assert "10 points: a standing order, about 2 turns" in player.screen
        await player.press("enter")
        assert player.fact("ted.mp") == "0"
        write_save(player.match, tmp_path / "game.toml")
        assert str(load_save(tmp_path / "game.toml").orders["ted"]) == "to 11,3"
        await player.press("e e enter")
        assert "r follow orders" in player.screen
        await player.press("r")
        assert (player.fact("ted.at"), player.fact("9,3.terrain"), player.match.orders) == (
            "11,3",
            "window",
            {},
        )
        await player.press("z")
        assert (player.fact("ted.mp"), list(player.match.orders)) == ("5", ["ted"])
        await player.press("h")
        assert player.match.orders == {}


@in_event_loop
async def test_a_risky_path_is_confirmed():
    async with running(
        position(HOUSE + 'humans.ted.at = "8,3"\ndice = { wound = [2], panic = [2] }')
    ) as player:
        await player.press("t ll ! enter")
        assert "The glass wounds Ted" in player.screen
        await player.press("enter")
        assert (player.fact("ted.at"), player.fact("ted.wounds")) == ("10,3", "left-arm")


def crowd(squares):
    return (
        "step = 4\nzombies = { "
        + ", ".join(f'z{n} = "{at}"' for n, at in enumerate(squares.split(), 1))
        + " }\n"
    )


WALL = 'map.ground = """\n,,,,,#.\n,,,,,#.\n,,,,,{}.\n,,,,,#.\n,,,,,#.\n"""\nhumans.ted.at = "6,0"\n'


@pytest.mark.parametrize(
    ("barrier", "zombies", "chance"),
    [
        ("W", "2,2", Fraction(1, 6)),
        ("W", "2,2 2,1", Fraction(2, 6)),  # one helper beats a second breacher
        ("W", "2,2 2,1 2,3", 1 - Fraction(4, 6) ** 2),  # but a second breacher beats a second helper
        ("D", "2,2 2,1 2,3 1,2 1,1", Fraction(0)),
        ("D", "2,2 2,1 2,3 1,2 1,1 1,3", Fraction(1, 6)),  # the back rank needs the front one to move first
    ],
)
def test_a_swarm_is_legal_in_its_order_and_as_good_as_can_be(barrier, zombies, chance):
    match = position(WALL.format(barrier) + crowd(zombies))
    swarm = plan_swarm(match.state, Square(5, 2), match.state.zombies.values())
    assert swarm.chance == chance
    play(match, *map(str, swarm.commands))
    assert fact(match, "5,2.horde") == str(swarm.horde)


@in_event_loop
async def test_a_swarm_shows_its_chance_first_and_one_undo_takes_it_back():
    async with running(position(WALL.format("W") + crowd("2,2 2,1 2,3"))) as player:
        await player.press("o s")
        assert "56%: 2 breaching and 1 contributing, against strength 6" in player.screen
        await player.press("enter")
        assert len(player.match.state.breachers) == 2
        await player.press("z")
        assert (player.match.log.lines, player.fact("z1.at")) == (["start"], "2,2")


@in_event_loop
async def test_a_group_keeps_its_order_across_turns_while_the_rest_advance():
    yard = 'map.ground = """\n' + ",,,,,,,,,,,,,,,,\n" * 3 + '"""\nhumans.ted.at = "15,1"\n'
    async with running(
        position(yard + crowd("6,0 6,1 10,1") + "dice = { hit = [6], panic = [2] }")
    ) as player:
        await player.press("o g p" + " h" * 15 + " enter o a e e enter o a")
        assert [player.match.state.zombies[name].at.x for name in ("z1", "z2", "z3")] == [2, 2, 14]
        assert "Z3 attacks Ted" in player.screen


@in_event_loop
async def test_sixty_zombies_take_their_turn_in_three_keys():
    ring = [f"{x},{y}" for y in (3, 29) for x in range(3, 28)] + [f"30,{y}" for y in range(12, 22)]
    scene = 'map = "farmhouse"\nhumans.ted.at = "12,18"\n' + crowd(" ".join(ring))
    match = position(scene)
    async with running(match) as player:
        before = {name: zombie.at for name, zombie in match.state.zombies.items()}
        await player.press("o a")
        assert sum(match.state.zombies[name].at != at for name, at in before.items()) >= 58
        await player.press("e")
        assert "ZOMBIES TO MOVE" not in player.screen or match.state.arrivals


@in_event_loop
async def test_hold_finishes_everyone_and_cancel_drops_the_orders():
    async with running(new_game()) as player:
        await player.press("t tab tab tab tab tab tab tab tab tab tab tab tab enter")
        assert list(player.match.orders) == ["gary"]
        await player.press("o c o h")
        assert player.match.orders == {}
        assert "Everyone has moved." in player.screen


@pytest.mark.parametrize("count", [1, 26, 27, 66, 676])
def test_no_label_is_longer_than_two_keys_or_the_start_of_another(count):
    given = labels(count)
    assert len(set(given)) == count
    assert max(map(len, given)) == (1 if count <= 26 else 2)
    assert not {label[0] for label in given if len(label) == 2} & set(given)


@in_event_loop
async def test_letters_pick_any_piece_even_out_of_view():
    async with running(new_game()) as player:
        await player.press("p f")
        assert "Ted ─" in player.screen
        await player.press("p j")
        assert "Z2 ─" in player.screen


def overlay(match, name, which):
    return {
        str(at): mark for at, mark in match.game.presenter.overlay(match.state, name, which).marks.items()
    }


def test_overlays_show_reach_range_and_danger():
    row = 'map.ground = ",,,,,,,,,,T,"\nzombies.z1 = "9,0"\n'
    match = position(row + 'humans.jack = { at = "0,0", carries = ["shotgun"], equipped = "shotgun" }')
    assert list(overlay(match, "jack", "reach")) == [f"{x},0" for x in range(6)]  # 6, less 1 for the gun
    assert list(overlay(match, "jack", "sight").values()) == ["reach"] * 7 + ["sight"] * 3
    assert set(overlay(match, "jack", "danger")) == {"6,0", "7,0", "8,0", "9,0"}


@in_event_loop
async def test_the_whole_map_fits_80x24_and_a_handover_brings_a_recap():
    async with running(new_game()) as player:
        await player.press("0")
        assert all(letter in "".join(row[:46] for row in player.rows[1:-3]) for letter in "GHEZ")
        assert "Truck keys" in player.screen
        await player.press("escape k e enter")
        assert "Gary moved." in player.screen


@pytest.mark.parametrize("effects", [True, False])
@in_event_loop
async def test_a_shot_flashes_until_the_next_key_unless_effects_are_off(effects, monkeypatch):
    monkeypatch.setattr("zombienightmare.tui.screens.match.FLASH_SECONDS", 60)
    shot = 'map.ground = ",,,,,"\nzombies.z1 = "4,0"\nhumans.jack = { at = "0,0", equipped = "pistol" }'
    async with running(position(shot)) as player:
        player.app.settings.effects = effects
        await player.press("f enter")
        assert ("∙∙∙∙∙∙╳╳" in player.screen) == effects
        await player.press("l")
        assert ("╳╳" in player.screen, player.fact("jack.at")) == (False, "1,0")
