"""The screen and plain text name a move that would win. The humans win with at most two dead, and lose with four."""

import pytest

from tests.plain.talk import talk
from tests.support.matches import play, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.games.fillibree.state.pieces import Departure, End
from zombienightmare.games.fillibree.view.winning import winning_move

OTHERS = ("gary", "jack", "jeff", "jennifer", "ted")


def lane(rows=3, aboard=6, *, running=True, first_row="CCC"):
    """The truck is some rows from the road, with Melissa at the wheel. Whoever is not aboard stands just behind."""
    ground = "\n".join([first_row.ljust(40, ","), *["," * 40] * (rows + 5)])
    seats = [f"1,{rows + 1}", f"2,{rows + 1}", *(f"{x},{rows + 2}" for x in range(3))]
    squares = seats[: aboard - 1] + [f"{x},{rows + 4}" for x in range(6 - aboard)]
    return position(
        f'map.ground = """\n{ground}\n"""\n'
        f'truck = {{ at = "0,{rows}", fuel = true, running = {str(running).lower()}, doors = "unlocked" }}\n'
        f'humans.melissa = {{ at = "0,{rows + 1}", carries = ["truck-keys"] }}\n'
        + "".join(f'humans.{name}.at = "{at}"\n' for name, at in zip(OTHERS, squares, strict=True))
    )


def field(ted=3, dead=0, escaped=0, more=""):
    """Ted stands some squares from a clearing. The others are far off, dead or safe."""
    others = "".join(f'humans.{name}.at = "{30 + x},0"\n' for x, name in enumerate((*OTHERS[:4], "melissa")))
    state = position(f'map.ground = "C{"," * 39}"\nhumans.ted.at = "{ted},0"\n{others}{more}').state
    for human, end in zip([*state.humans.values()], [End.FIRE] * dead + [End.TRUCK] * escaped, strict=False):
        state.remove(human)
        state.departed[human.name] = Departure(human, end, 1)
    return state


def told(state):
    return "".join(winning_move(state)[:1])


def test_the_drive_that_is_named_does_win():
    match = lane()
    assert told(match.state) == "Melissa can drive out now, and win"
    play(match, "melissa drive")
    assert match.outcome.winner == "humans"


@pytest.mark.parametrize(("rows", "turns"), [(4, 2), (6, 2), (7, 3)])
def test_the_truck_covers_three_squares_a_turn(rows, turns):
    assert told(lane(rows).state).endswith(f"the road is {turns} turns away")


def test_driving_wins_only_with_four_aboard_an_engine_running_and_a_clear_lane():
    assert told(lane(aboard=4).state)
    assert not told(lane(aboard=3).state)
    assert not told(lane(running=False).state)
    assert not told(lane(first_row="TTT").state)


@pytest.mark.parametrize(
    ("ted", "dead", "escaped", "wins"),
    [(5, 2, 3, True), (6, 2, 3, False), (5, 0, 3, True), (5, 2, 2, False), (5, 1, 4, False)],
)
def test_the_woods_win_for_a_fourth_survivor_who_can_reach_them(ted, dead, escaped, wins):
    # Ted moves 5, and two dice give 9 or more 10 times in 36.
    assert told(field(ted, dead, escaped)) == wins * "Ted can run into the woods: 28% to win, or else death"


@pytest.mark.parametrize(("turn", "dead", "wins"), [(40, 2, True), (39, 2, False), (40, 3, False)])
def test_the_militia_wins_once_it_is_due(turn, dead, wins):
    state = field(20, dead, more=f"virtual_turn = {turn}")
    assert told(state) == wins * "The militia may come this turn: 17% to win"


@pytest.mark.parametrize(("dead", "x", "wins"), [(3, 6, True), (3, 7, False), (2, 6, False), (4, 6, False)])
def test_the_fourth_kill_wins_for_the_zombies(dead, x, wins):
    state = field(3, dead, more=f'step = 4\nzombies.z1 = "{x},0"')
    assert told(state) == wins * "Killing Ted wins for the zombies"


@in_event_loop
async def test_the_screen_names_the_move():
    async with run_test(lane()) as pilot:
        assert "Melissa can drive out now, and win." in pilot.rows[1] + pilot.rows[2]


def test_plain_text_names_the_move_as_the_turn_begins_and_as_soon_as_it_is_possible():
    assert "Melissa can drive out now, and win." in talk(lane(), [])[0]
    opening, boarding = talk(lane(aboard=3), ["jeff move n"])[:2]
    assert ("and win" in opening, "and win" in boarding) == (False, True)
