"""The `rules` and `demo` commands."""

import pytest

from zombienightmare.cli.main import main
from zombienightmare.files.demos import find_demo


def test_rules_prints_the_manuals_chart_or_says_that_nothing_matches(capsys):
    assert main(["rules", "carving", "knife"]) == 0
    assert "Hits on 1-4" in capsys.readouterr().out
    assert main(["rules", "xylophone"]) == 1
    assert "Nothing in the rules matches 'xylophone'" in capsys.readouterr().out


@pytest.mark.slow
def test_every_demo_is_listed_and_prints_as_plain_ascii(capsys):
    assert main(["demo", "--list"]) == 0
    names = [row.split()[0] for row in capsys.readouterr().out.splitlines()]
    assert len(names) >= 20
    assert main(["demo", "--all", "--plain"]) == 0
    printed = capsys.readouterr().out
    assert printed.isascii()
    assert "\x1b" not in printed
    assert [row for row in printed.splitlines() if row.startswith("== ")] == [
        f"== {find_demo(name).title} ==" for name in names
    ]


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("shoot", "guns"),
        ("head", "wounds"),
        ("molotv", "molotov"),
        ("several zombies door", "breaching"),
        ("twilight shoot", "twilight-shooting"),
        ("twilight-locks", "twilight-locks"),
        ("witch", "safe-house-bosses"),
    ],
)
def test_demo_runs_the_best_match_in_the_default_game_unless_another_is_named(capsys, words, name):
    assert main(["demo", *words.split(), "--plain"]) == 0
    assert capsys.readouterr().out.startswith(f"== {find_demo(name).title} ==")


def test_a_plain_demo_explains_every_sign_in_its_picture_and_names_the_pieces(capsys):
    assert main(["demo", "one", "whole", "turn", "--plain"]) == 0
    caption = "Ted at 6,2; Z1 at 2,2; && tree; O clearing, where zombies arrive; ^^ fire"
    assert caption in " ".join(capsys.readouterr().out.split())


def test_words_that_match_no_demo_are_refused(capsys):
    assert main(["demo", "xylophone", "--plain"]) == 2
    assert "matches 'xylophone'" in capsys.readouterr().err
