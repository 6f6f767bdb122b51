"""How Safe House starts."""

from collections import Counter

from tests.support.matches import new_game


def test_safe_house_starts_on_17_by_22_with_ten_crates_twelve_commons_and_the_witch():
    state = new_game(1, "main-street").state
    assert (state.map.width, state.map.height, len(state.map.find("c")), len(state.deck)) == (17, 22, 10, 20)
    assert Counter(zombie.kind for zombie in state.zombies.values()) == {"common": 12, "witch": 1}
    assert state.unarmed == ["louis", "bill", "zoey", "francis"]
