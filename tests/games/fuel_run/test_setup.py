"""How Fuel Run starts."""

from tests.support.matches import new_game


def test_fuel_run_starts_on_11_by_12_with_four_of_five_cards_each():
    states = [new_game(seed, "forecourt").state for seed in range(40)]
    plan = states[0].map
    assert (plan.width, plan.height, len(plan.find("~"))) == (11, 12, 2)
    assert [barrel.y < 6 for barrel in plan.find("B")] == [True] * 3
    for hands in ([state.human_cards for state in states], [state.zombie_cards for state in states]):
        assert {len(set(hand)) for hand in hands} == {4}
        assert len(set(map(tuple, hands))) == 5
