"""A squad's aim in a save."""

import pytest

from tests.support.matches import new_game
from zombienightmare.core.errors import GameError
from zombienightmare.core.orders import StandingOrder
from zombienightmare.files.saves import load_save, write_save


def test_only_a_zombie_can_have_the_aim_of_a_squad(tmp_path):
    match, path = new_game(), tmp_path / "game.toml"
    match.orders["harold"] = StandingOrder(job="climb")
    write_save(match, path)
    assert load_save(path).orders == match.orders
    match.orders["ted"] = StandingOrder(job="climb")
    write_save(match, path)
    with pytest.raises(GameError, match=r"orders\.ted\.job: unknown job 'climb'"):
        load_save(path)
