"""The `simulate` command."""

import json

import pytest

from zombienightmare.cli.main import main
from zombienightmare.cli.simulate import interval


@pytest.mark.slow
def test_simulate_takes_setup_options_and_charts_the_deaths(capsys):
    arguments = [
        "simulate",
        "--games",
        "3",
        "--seed",
        "1",
        "--map",
        "cabin",
        "--humans",
        "easy",
        "--jobs",
        "1",
    ]
    assert main([*arguments, "--set", "militia-turn=1", "--set", "slow_start=yes", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["turns"]["least"] < 22
    assert sum(report["deaths"]) == 3
    assert main([*arguments, "--set", "militia_turn=1"]) == 0
    assert "95% interval" in capsys.readouterr().out
    assert main([*arguments, "--set", "militia_turn=0"]) == 2
    assert "--set militia_turn: must be from 1 to 255" in capsys.readouterr().err


def test_the_interval_is_wilsons():
    assert interval(50, 100) == (0.4038, 0.5962)
    assert interval(0, 10) == (0, 0.2775)


@pytest.mark.parametrize("game", ["fillibree --map cabin", "dead-things --set players=2"])
def test_the_json_counts_each_sides_verbs(game, capsys):
    assert main(["simulate", *game.split(), "--games", "1", "--seed", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    actions = report["actions"]
    assert set(actions) == {"humans", "zombies"}
    assert 0 < sum(count for verbs in actions.values() for count in verbs.values()) <= report["commands"]
    assert "breach" not in actions["humans"]
    assert ("breach" in actions["zombies"], "search" in actions["humans"]) == (game[0] == "f",) * 2
