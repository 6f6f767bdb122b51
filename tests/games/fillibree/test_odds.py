"""The odds that a player is shown, against how often the real rolls come off."""

import re
from math import sqrt

import pytest
from attrs import evolve

from tests.support.matches import fact, play, scene
from zombienightmare.core.match.match import Match
from zombienightmare.games.fillibree.view.menus import Menus

pytestmark = pytest.mark.slow

TRIALS = 500
YARD = 'map.ground = """\n,,,,R\n,,,,W\n,,,,,\n,,,,,\n,,,,,\n,,,,C\n"""\n'
TRUCK = 'truck = { at = "0,1", stop = "0,2", fuel = true }\n'


def jack(at, more=""):
    return f'humans.jack = {{ at = "{at}"{", " + more if more else ""} }}\n'


def frequency(text, lines, name, value):
    setting = scene(YARD + text)
    hits = 0
    for seed in range(TRIALS):
        match = Match.start(setting.game, evolve(setting.setup, seed=seed))
        play(match, *lines)
        hits += fact(match, name) == value
    return hits / TRIALS


def offered(text, lines):
    match = scene(YARD + text).start()
    play(match, *lines[:-1])
    [order] = match.game.grammar.parse(lines[-1])
    return Menus(match.state).final("", order)


def assert_close(shown, measured):
    assert 0 < shown < 1
    assert abs(shown - measured) < 3.5 * sqrt(shown * (1 - shown) / TRIALS)


@pytest.mark.parametrize(
    ("text", "lines", "name", "value"),
    [
        (
            jack("0,0", 'equipped = "knife", wounds = ["torso"]') + 'zombies.z1 = "1,0"',
            ["jack attack z1"],
            "z1.status",
            "dead",
        ),
        (jack("1,1") + 'step = 4\nzombies.z1 = "1,2"', ["z1 attack jack"], "jack.wounds", "hit"),
        (jack("4,0"), ["jack radio"], "virtual-turn", "2"),
        (jack("0,0") + TRUCK, ["jack push-truck"], "truck.at", "0,2"),
        (jack("0,2", 'carries = ["truck-keys"]') + TRUCK, ["jack start-truck"], "truck.running", "yes"),
        (jack("0,0", 'carries = ["shotgun"]') + "jammed = true", ["jack unjam"], "shotgun.jammed", "no"),
        (
            'step = 4\nzombies = { z1 = "3,1", z2 = "3,2" }',
            ["z1 breach 4,1", "z2 contribute z1"],
            "4,1.terrain",
            "broken-window",
        ),
    ],
)
def test_the_odds_of_an_action(text, lines, name, value):
    shown = int(offered(text, lines).aside.removesuffix("%")) / 100
    if value == "hit":
        measured = 1 - frequency(text + "\ndice.wound = [2]", lines, name, "none")
    else:
        measured = frequency(text, [*lines, "done"] if "breach" in lines[0] else lines, name, value)
    assert_close(shown, measured)


def test_the_odds_of_a_throw_count_only_a_true_aim():
    text = jack("0,0", 'carries = ["knife"]')
    shown = int(offered(text, ["jack throw knife 2,3"]).aside.removesuffix("%")) / 100
    assert_close(
        shown + 1 / 6 / 8, frequency(text, ["jack throw knife 2,3"], "2,3.objects", "knife")
    )  # a 6 can return


@pytest.mark.parametrize(
    ("text", "move", "risk", "name", "value"),
    [
        (jack("3,1", 'wounds = ["torso", "left-arm"]'), "e", "fatal", "jack.status", "dead"),
        (jack("0,0") + 'fires = ["1,0"]', "e", "death", "jack.status", "dead"),
        (jack("0,0") + 'fires = ["1,0"]\noptions.freeze_on = 13', "e", "panic", "jack.nerve", "panicked"),
        (
            jack("0,0", 'carries = ["full-can"]') + 'fires = ["1,0"]\ndice = { panic = [2], flames = [6] }',
            "e",
            "to explode",
            "2,0.fire",
            "yes",
        ),
        (jack("3,5"), "e", "escape", "jack.status", "escaped"),
    ],
)
def test_the_odds_in_a_warning(text, move, risk, name, value):
    lines = [f"jack move {move}"]
    shown = int(re.search(rf"(\d+)% {risk}", offered(text, lines).warning)[1]) / 100
    assert_close(shown, frequency(text, lines, name, value))
