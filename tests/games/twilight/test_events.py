"""Twilight's events say as data what happened, who did it, to whom and where."""

import pytest

from tests.support.matches import play, position
from tests.support.playthroughs import FOLDER, PLAYTHROUGHS, start, stored_commands
from zombienightmare.core.rules.events import EventKind

STREET = """
game = "twilight"
phase = "move"
moves = 3
map.ground = "@......."
humans.ruby = {{ at = "2,0", bullets = 0, {ruby} }}
{rest}
"""
FIGHT = 'zombies.z1.at = "2,0"\ndice.combat = [{}]'
ADVERSARY = 'zombies.z1 = { at = "2,0", breed = "adversary", lives = 2 }\ndice.combat = [4]'
MINES = 'items = [{ kind = "minefield" }]'
ONE_ZOMBIE = 'zombies.z1.at = "5,0"\ndice.amount = [6]'
TWO_ZOMBIES = f'{ONE_ZOMBIE}\nzombies.z2.at = "6,0"'


def events_after(ruby, rest, command):
    match = position(STREET.format(ruby=ruby, rest=rest))
    told = len(match.events)
    play(match, command)
    return [
        (event.kind, event.actor, event.target, str(event.at))
        for event in match.events[told:]
        if event.kind.rank < EventKind.OTHER.rank
    ]


MISS, WOUND = ("attack", "ruby", "z1", "2,0"), ("wound", "z1", "ruby", "2,0")
DEATH, RETURN = ("death", "z1", "ruby", "2,0"), ("arrival", "ruby", None, "0,0")


@pytest.mark.parametrize(
    ("ruby", "rest", "command", "expected"),
    [
        ("lives = 3", FIGHT.format(4), "ruby fight", [("kill", "ruby", "z1", "2,0")]),
        ("lives = 3", FIGHT.format(3), "ruby fight", [MISS, WOUND]),
        ("lives = 1", FIGHT.format(3), "ruby fight", [MISS, WOUND, DEATH, RETURN]),
        ("lives = 3", ADVERSARY, "ruby fight", [("attack", "ruby", "z1", "2,0")]),
        ("lives = 3", 'tokens."3,0" = "dog-1"', "ruby move e", [("arrival", "z1", "ruby", "3,0")]),
        ("lives = 3", 'tokens."3,0" = "knife"', "ruby move e", [("find", "ruby", None, "3,0")]),
        (MINES, "", "ruby mine 4,0", [("fire", "ruby", None, "2,0")]),
        (MINES, ONE_ZOMBIE, "ruby mine 4,0", [("kill", "ruby", "z1", "5,0")]),
        (MINES, TWO_ZOMBIES, "ruby mine 4,0", [("kill", "ruby", None, "5,0")]),
    ],
)
def test_events_say_what_happened_to_whom_and_where(ruby, rest, command, expected):
    assert events_after(ruby, rest, command) == expected


@pytest.mark.parametrize("name", [name for name in PLAYTHROUGHS if name.startswith("twilight")])
def test_counting_events_gives_the_deaths_and_the_kills_of_a_playthrough(name):
    match = start(PLAYTHROUGHS[name])
    kills = 0
    for text in stored_commands((FOLDER / f"{name}.txt").read_text(encoding="utf-8")):
        foes = set(match.state.zombies)
        events = match.play(*match.game.grammar.parse(text))
        killed = [event.target for event in events if event.kind is EventKind.KILL]
        removed = sorted(foes - set(match.state.zombies))
        if killed == [None]:
            # A blast tells of all its kills in one sentence.
            assert any(f"blast kills {len(removed)} foes" in event.text for event in events), text
        else:
            assert sorted(killed) == removed, text
        kills += len(killed)
    assert kills
    # An ally is no piece, so an ally's death has no target.
    deaths = [event for event in match.events if event.kind is EventKind.DEATH and event.target]
    assert len(deaths) == match.state.deaths
