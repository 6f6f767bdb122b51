"""Fillibree County's events say as data what happened, who did it, to whom and where."""

from collections import Counter
from itertools import islice

import pytest

from tests.support.matches import commands_of, play, position
from tests.support.playthroughs import PLAYTHROUGHS, played, start
from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.state import Status
from zombienightmare.games.fillibree.state.pieces import End

YARD = """
game = "fillibree"
step = {step}
map.ground = '''
,C,,,,,
,,,,,,,
,?,+,,,
'''
humans.ted = {{ at = "1,1", carries = ["molotov:3"] }}
humans.gary = {{ at = "1,2" }}
zombies = {{ z1 = "2,1", z2 = "4,1" }}
dice = {{ {dice} }}
"""
HUMANS_MOVE, ZOMBIES_MOVE = 3, 4


@pytest.mark.parametrize(
    ("step", "dice", "commands", "expected"),
    [
        (HUMANS_MOVE, "hit = [1]", ["ted attack z1"], [("kill", "ted", "z1", "2,1")]),
        (HUMANS_MOVE, "hit = [2]", ["ted attack z1"], [("attack", "ted", "z1", "2,1")]),
        (HUMANS_MOVE, "woods = [9]", ["ted move n"], [("escape", "ted", None, "1,0")]),
        (HUMANS_MOVE, "woods = [8]", ["ted move n"], [("death", None, "ted", "1,0")]),
        (HUMANS_MOVE, 'search = ["bat"]', ["gary search"], [("find", "gary", None, "1,2")]),
        (HUMANS_MOVE, 'search = ["nothing"]', ["gary search"], []),
        (
            HUMANS_MOVE,
            "throw = [1], ignite = [6, 6, 6, 6, 6, 6, 6, 6]",
            ["ted throw molotov 4,1"],
            [("fire", "ted", None, "4,1"), ("kill", "ted", "z2", "4,1")],
        ),
        (ZOMBIES_MOVE, "hit = [6]", ["z1 attack ted"], [("attack", "z1", "ted", "1,1")]),
        (ZOMBIES_MOVE, "hit = [1], wound = [6]", ["z1 attack ted"], [("death", "z1", "ted", "1,1")]),
        (
            ZOMBIES_MOVE,
            "hit = [1], wound = [1], panic = [11]",
            ["z1 attack ted"],
            [("wound", "z1", "ted", "1,1"), ("panic", None, "ted", "1,1")],
        ),
        (
            ZOMBIES_MOVE,
            "breach = [6], panic = [2, 2]",
            ["z2 breach 3,2", "done"],
            [("breach", "z2", None, "3,2")],
        ),
        (
            ZOMBIES_MOVE,
            "breach = [5], panic = [2, 2]",
            ["z2 breach 3,2", "done"],
            [("attack", "z2", None, "3,2")],
        ),
    ],
)
def test_an_event_says_what_happened_to_whom_and_where(step, dice, commands, expected):
    match = position(YARD.format(step=step, dice=dice))
    play(match, *commands)
    events = [event for event in match.events if event.kind is not EventKind.OTHER]
    assert [(event.kind, event.actor, event.target, str(event.at)) for event in events] == expected


def stored_game():
    return played("fillibree-farmhouse")


def random_game():
    match = start(PLAYTHROUGHS["fillibree-cabin"], "random")
    for command in islice(commands_of(match), 2000):
        match.play(command)
    return match


@pytest.mark.parametrize("game", [stored_game, random_game])
def test_counting_events_gives_the_deaths_and_the_zombies_of_a_game(game):
    match = game()
    state = match.state

    def named(kind, role):
        return Counter(getattr(event, role) for event in match.events if event.kind is kind)

    dead = [name for name, gone in state.departed.items() if gone.end.status is Status.DEAD]
    fled = [name for name, gone in state.departed.items() if gone.end in (End.TRUCK, End.THROUGH_WOODS)]
    destroyed = [name for name, status in state.zombies_gone.items() if status is Status.DEAD]
    placed_by_the_map = match.setup.position.zombies
    arrived = [name for name in (*state.zombies, *state.zombies_gone) if name not in placed_by_the_map]
    assert arrived
    assert dead or destroyed
    assert named(EventKind.DEATH, "target") == Counter(dead)
    assert named(EventKind.KILL, "target") == Counter(destroyed)
    assert named(EventKind.ARRIVAL, "actor") == Counter(arrived)
    assert [name for name in named(EventKind.ESCAPE, "actor").elements() if name] == fled
