"""Paths, swarms and overlays."""

from fractions import Fraction
from random import Random

import pytest

from tests.support.folders import DATA
from tests.support.matches import fact, new_game, play, position
from tests.support.positions import HOUSE, WALL, crowd
from zombienightmare.core.board.grid import DIRECTIONS, Square
from zombienightmare.core.board.paths import reach
from zombienightmare.core.match.bots import Computer
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.breaches import best_chance
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for
from zombienightmare.games.fillibree.routes.moves import moves_for
from zombienightmare.games.fillibree.rules.movement import plan_move
from zombienightmare.games.fillibree.tactics.swarm import best_swarm, plan_swarm
from zombienightmare.games.fillibree.view.forecast import PlayerForecast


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
        ways, moves = graph_for(state, walker), moves_for(state, walker)
        for square in rng.sample([at for at, tile in state.terrain.tiles.items() if tile.human_cost], 6):
            steps = [plan_move(state, square, way, walker is Walker.LEAPER) for way in DIRECTIONS]
            legal = [(step.landing, step.cost) for step in steps if not isinstance(step, str)]
            assert [(edge.to, edge.cost) for edge in ways.exits(square) if edge.open] == legal
            assert all((square, cost) in ways.entries(to) for to, cost in legal)
            trips, walk = reach(square, 3, ways.exits, ()), moves.walk(moves.bit[square], 3)
            assert walk.by_square(walk.reached) == {at: trip.cost for at, trip in trips.items()}
            if walker is Walker.ZOMBIE:
                assert moves.zone(square, 3) == moves.mask(
                    target for at in trips for target in ways.targets(at)
                )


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


def overlay(match, name, which):
    return {
        str(at): mark for at, mark in match.game.presenter.overlay(match.state, name, which).marks.items()
    }


def test_overlays_show_reach_range_and_danger():
    row = 'map.ground = ",,,,,,,,,,T,"\nzombies.z1 = "9,0"\n'
    match = position(row + 'humans.jack = { at = "0,0", carries = ["shotgun"], equipped = "shotgun" }')
    assert sorted(overlay(match, "jack", "reach")) == [f"{x},0" for x in range(6)]  # 6, less 1 for the gun
    assert list(overlay(match, "jack", "sight").values()) == ["reach"] * 7 + ["sight"] * 3
    assert set(overlay(match, "jack", "danger")) == {"6,0", "7,0", "8,0", "9,0"}


@pytest.mark.parametrize(
    ("ground", "more", "zombies", "chance"),
    [
        # Two breach and one helps, but only if the first two leave the nearest square to the third.
        (WALL.format("W"), "", "2,0 3,0 3,1", 1 - Fraction(4, 6) ** 2),
        # The fridge adds 4 to the door's 6, until the zombie indoors has wrecked it.
        (
            WALL.format("+").replace(".\n", "....\n"),
            'furniture."6,2" = "fridge"\n',
            "4,2 9,2",
            Fraction(1, 6),
        ),
    ],
)
def test_the_best_swarm_has_the_chance_that_the_humans_were_warned_of(ground, more, zombies, chance):
    match = position(ground + more + crowd(zombies))
    state, barrier = match.state, Square(5, 2)
    assert (
        best_chance(Danger(state), barrier)
        == chance
        > plan_swarm(state, barrier, state.zombies.values()).chance
    )
    moves = moves_for(state, Walker.ZOMBIE)
    open_before = moves.walk(moves.bit[Square(6, 4)], 3).reached
    swarm = best_swarm(state, barrier, state.zombies.values())
    assert moves.walk(moves.bit[Square(6, 4)], 3).reached == open_before  # Planning wrecks nothing.
    play(match, *map(str, swarm.commands))
    assert swarm.chance == chance == pytest.approx(PlayerForecast(state).barriers[0].chance)
