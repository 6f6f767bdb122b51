"""Python 3.12 changed how `sum` adds floats, so a rule or a bot that sums them plays differently there."""

import builtins

import pytest

from scripts.games import play_out
from tests.support.matches import new_game


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cabin", "car-park", "main-street", "forecourt", "town"])
def test_no_game_sums_floats(name, monkeypatch):
    def exact_sum(values, start=0, whole=sum):
        values = list(values)
        assert sum_is_exact(values), values
        return whole(values, start)

    def sum_is_exact(values):
        return len(values) < 3 or not any(isinstance(value, float) for value in values)

    match = new_game(1, name)
    match.setup.players.update(dict.fromkeys(match.seats, match.game.strongest_level))
    monkeypatch.setattr(builtins, "sum", exact_sum)
    play_out(match, 1200)
    assert len(match.log) > 20
