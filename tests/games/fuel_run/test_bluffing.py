"""Where the computer hides a can says nothing of what is in it, and the fuel has a long way to go."""

from random import Random

from attrs import evolve

from tests.support.matches import commands_of, new_game
from zombienightmare.games.fuel_run.bots import normal
from zombienightmare.games.fuel_run.charts import SCAVENGING_POOL
from zombienightmare.games.fuel_run.state import BARREL, Phase


def test_every_kind_of_can_would_be_hidden_on_the_same_square():
    match, squares = new_game(1, "forecourt", humans="normal", zombies="normal"), set()
    for command in commands_of(match):
        if match.state.phase is Phase.SCAVENGING:
            (hide,) = {normal(evolve(match.state, drawn=can), Random(1)).command for can in SCAVENGING_POOL}
            squares.add(hide.square)
        match.play(command)
    assert len(squares) == len(SCAVENGING_POOL)


def test_no_square_beside_a_barrel_is_within_three_steps_of_a_way_out():
    terrain = new_game(1, "forecourt").state.map
    ways_out = [square for square in terrain.exits if terrain.is_side(square)]
    beside = [
        at for at in terrain.exits if any(terrain.steps(at, barrel) == 1 for barrel in terrain.find(BARREL))
    ]
    assert min(terrain.steps(at, *ways_out) for at in beside) == 4
