"""The `generate` command, and the maps called `random`."""

import json

import pytest

from scripts.games import load_map
from zombienightmare import start_match
from zombienightmare.cli import simulate
from zombienightmare.cli.main import main
from zombienightmare.files import folders

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("size", "name"), [([], "random"), (["--size", "Small"], "Random-Small")])
def test_the_printed_farm_passes_check_and_is_the_one_that_its_seed_plays(tmp_path, capsys, size, name):
    assert main(["generate", "--seed", "7", *size]) == 0
    (path := tmp_path / "farm.toml").write_text(capsys.readouterr().out)
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out == f"ok {path}\n"
    assert start_match(seed=7, map=name).state == start_match(seed=7, map=path).state


def test_a_farm_without_a_seed_says_which_it_had(capsys):
    main(["generate", "--size", "small"])
    text = capsys.readouterr().out
    main(text.splitlines()[0].partition("zombienightmare ")[2].split())
    assert capsys.readouterr().out == text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate --size huge", "unknown size 'huge'; expected large or small"),
        ("play safe-house --map random", "safe-house has no generated maps"),
        ("play --map randum", "did you mean 'random'"),
        ("daily --date tomorrow", "write a date as YYYY-MM-DD, not 'tomorrow'"),
        ("daily --date 20261031", "write a date as YYYY-MM-DD"),
        ("daily --plain --date 2026-02-29", "there is no such date as '2026-02-29'"),
        ("play --name ghosts=Ann", "unknown seat 'ghosts'"),
        ("play --name Ann", "write --name SEAT=NAME"),
        ("play --name humans=", "a player's name has 1 to 20 printable characters"),
        (f"play --name humans={'a' * 21}", "a player's name has 1 to 20 printable characters"),
    ],
)
def test_a_bad_argument_is_named(capsys, arguments, message):
    assert main(arguments.split()) == 2
    assert message in capsys.readouterr().err


def test_a_bad_seed_is_named(capsys):
    with pytest.raises(SystemExit):
        main(["generate", "--seed", "seven"])
    assert "--seed: expected a whole number" in capsys.readouterr().err


def test_a_players_own_map_called_random_is_still_theirs():
    folders.own_maps().mkdir(parents=True)
    (folders.own_maps() / "random.toml").write_text((folders.shipped_maps() / "cabin.toml").read_text())
    assert start_match(map="random").setup.position == load_map("cabin").position


def test_simulate_plays_each_game_on_the_farm_of_its_own_seed(monkeypatch, capsys):
    played = []
    monkeypatch.setattr(simulate, "play_out_with_fallback", lambda match, _: played.append(match.setup) or {})
    main(["simulate", "--map", "random-small", "--seed", "4", "--games", "2", "--jobs", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["games"] == 2
    assert [setup.position for setup in played] == [
        start_match(seed=seed, map="random-small").setup.position for seed in (4, 5)
    ]
