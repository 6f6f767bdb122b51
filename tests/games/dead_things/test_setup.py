"""How Dead Things starts."""

from scripts.games import load_map
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup


def test_dead_things_deals_at_random_and_starts_ten_zombies_on_z2_and_z4():
    chosen = load_map("car-park")
    four = chosen.with_options({"players": 4})
    states = [Match.start(chosen.game, Setup(four, seed)).state for seed in range(200)]
    assert len({tuple(state.dealt) for state in states}) == 24
    plan = states[0].map
    assert sorted(zombie.at for zombie in states[0].zombies.values()) == sorted(plan.find("24"))
    assert (len(plan.find("24")), len(plan.find("S")), len(plan.find("E"))) == (10, 4, 4)
