"""The events of Dead Things say as data what happened, who did it, to whom and where."""

from collections import Counter

import pytest

from tests.support.matches import play, position
from tests.support.playthroughs import PLAYTHROUGHS, played, start
from zombienightmare.core.rules.events import EventKind

CAR_PARK = """
game = "dead-things"
{}
[map]
ground = "E...."
[humans]
club = {{ at = "1,0", luck = {} }}
[zombies]
z1 = {{ at = "2,0" }}
[dice]
{}
"""
ACTING = 'phase = "act"\nactive = "club"\nrolled = 2'
SHAMBLING = 'phase = "shamble"\nrolled = 5'


@pytest.mark.parametrize(
    ("phase", "luck", "dice", "command", "expected"),
    [
        (ACTING, 4, "hit = [3]", "club attack z1", ("kill", "club", "z1", "2,0")),
        (ACTING, 4, "hit = [2]", "club attack z1", ("attack", "club", "z1", "2,0")),
        (ACTING, 4, "", "club lucky-shot z1", ("kill", "club", "z1", "2,0")),
        (ACTING, 4, "", "club move w", ("escape", "club", None, "0,0")),
        (SHAMBLING, 4, "bite = [5]", "shamble", ("wound", "z1", "club", "1,0")),
        (SHAMBLING, 4, "bite = [4]", "shamble", ("attack", "z1", "club", "1,0")),
        (SHAMBLING, 0, "", "shamble", ("death", "z1", "club", "1,0")),
    ],
)
def test_an_event_says_what_happened_to_whom_and_where(phase, luck, dice, command, expected):
    match = position(CAR_PARK.format(phase, luck, dice))
    play(match, command)
    event = match.events[-1]
    assert (event.kind, event.actor, event.target, str(event.at)) == expected


@pytest.mark.parametrize("name", ["dead-things-together", "dead-things-race"])
def test_counting_events_gives_the_deaths_and_the_zombies_of_a_whole_game(name):
    match = played(name)
    counts, state = Counter(event.kind for event in match.events), match.state
    at_first = len(start(PLAYTHROUGHS[name]).state.zombies)
    assert counts[EventKind.DEATH] == match.outcome.deaths
    assert at_first + counts[EventKind.ARRIVAL] - counts[EventKind.KILL] == len(state.zombies)
