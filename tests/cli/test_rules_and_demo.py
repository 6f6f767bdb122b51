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


def test_an_unknown_demo_gets_the_nearest_name(capsys):
    assert main(["demo", "brea ching", "--plain"]) == 2
    assert "did you mean 'breaching'?" in capsys.readouterr().err
