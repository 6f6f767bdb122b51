"""The computer plays Adrenaline only if the fuel then gets away."""

from random import Random

import pytest

from tests.support.matches import position
from zombienightmare.games.fuel_run.bots import runners

GRABBED_AT_THE_EDGE = """
game = "fuel-run"
map.ground = "{ground}"
active = "nurse"
human_cards = ["adrenaline"]
humans.nurse = {{ at = "0,0", fuel = true, grabbed_by = "z1", activated = true, spent = 2 }}
zombies.z1 = {{ at = "1,0", facing = "w", crawler = {crawler} }}
"""


@pytest.mark.parametrize(
    ("ground", "crawler", "commands"),
    [
        ("....", "false", ["nurse adrenaline", "nurse push z1", "nurse leave"]),
        ("..#.", "false", []),
        ("....", "true", []),
    ],
)
def test_a_grabbed_carrier_gets_adrenaline_only_if_they_can_break_free(ground, crawler, commands):
    match, played = position(GRABBED_AT_THE_EDGE.format(ground=ground, crawler=crawler)), []
    while not match.outcome and (advice := runners.advise(match.state, Random(1))):
        played.append(str(advice.command))
        match.play(advice.command)
    assert played == commands
