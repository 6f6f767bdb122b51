"""The events of Safe House and Fuel Run say as data what happened, who did it, to whom and where."""

import pytest

from scripts.games import play_out
from tests.support.matches import play, position
from tests.support.playthroughs import PLAYTHROUGHS, start
from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.state import Status

STREET = """
game = "safe-house"
side = "{}"
[map]
ground = "....H"
[humans]
bill = {{ at = "1,0", health = {} }}
zoey = {{ at = "0,0" }}
[zombies]
z1 = {{ at = "2,0" }}
[dice]
attack = [{}]
"""
FORECOURT = """
game = "fuel-run"
phase = "{}"
[map]
ground = "....."
[humans]
{} = {{ at = "1,0" }}
[zombies]
z1 = {{ at = "2,0", facing = "{}" }}
"""


def told(scene, command):
    match = position(scene)
    before = len(match.events)
    play(match, command)
    return [(event.kind, event.actor, event.target, str(event.at)) for event in match.events[before:]]


@pytest.mark.parametrize(
    ("health", "roll", "kinds"),
    [(3, 4, ["attack"]), (2, 5, ["wound"]), (1, 5, ["attack", "wound"]), (0, 1, ["attack", "death"])],
)
def test_an_attack_on_a_survivor_gives_at_most_one_wound_or_death(health, roll, kinds):
    events = told(STREET.format("zombies", health, roll), "z1 attack bill")
    assert events == [(kind, "z1", "bill", "1,0") for kind in kinds]


@pytest.mark.parametrize(("roll", "kinds"), [(2, ["attack"]), (3, ["attack", "kill"])])
def test_a_kill_names_the_survivor_who_fired(roll, kinds):
    events = told(STREET.format("humans", 3, roll), "bill attack z1")
    assert events == [(kind, "bill", "z1", "2,0") for kind in kinds]


@pytest.mark.parametrize(
    ("phase", "human", "facing", "command", "expected"),
    [
        ("humans", "logger", "e", "logger chop z1", ("kill", "logger", "z1", "2,0")),
        ("humans", "logger", "w", "logger push z1", ("attack", "logger", "z1", "3,0")),
        ("movement", "logger", "w", "z1 bite logger", ("wound", "z1", "logger", "1,0")),
        ("movement", "businessman", "w", "z1 bite businessman", ("attack", "z1", "businessman", "1,0")),
    ],
)
def test_a_fight_on_the_forecourt_says_what_happened_to_whom(phase, human, facing, command, expected):
    assert told(FORECOURT.format(phase, human, facing), command) == [expected]


@pytest.mark.parametrize("name", ["safe-house", "fuel-run"])
def test_counting_events_gives_the_deaths_and_the_zombies_of_a_whole_game(name):
    match = start(PLAYTHROUGHS[name]._replace(seed=1))
    at_first = len(match.state.zombies)
    play_out(match, 5000)
    assert match.outcome
    deaths, arrivals, kills = (
        [event for event in match.events if event.kind is kind]
        for kind in (EventKind.DEATH, EventKind.ARRIVAL, EventKind.KILL)
    )
    dead = [human for human, status in match.state.gone.items() if status is Status.DEAD]
    assert dead
    assert sorted(event.target for event in deaths) == sorted(dead)
    # In Fuel Run, one sentence tells both a human's death and the zombie that they become.
    risen = sum(" rises as " in event.text for event in deaths)
    assert kills
    assert at_first + len(arrivals) + risen - len(kills) == len(match.state.zombies)
    assert all(event.at for event in (*deaths, *arrivals, *kills))
