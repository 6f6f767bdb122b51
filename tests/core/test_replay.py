"""Replaying a match from its log."""

from copy import deepcopy

import pytest

from scripts.games import play_out
from tests.support.folders import DATA
from tests.support.matches import new_game
from tests.support.positions import finished_game
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.replay import Replay

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_passes_through_the_same_states_in_any_order(seed):
    match, states = new_game(seed, DATA / "crowded.toml", humans="random", zombies="random"), {}
    computer = Computer(match)
    while command := computer.command():
        match.play(command)
        if len(match.log) % 67 == 0 or match.outcome:
            states[len(match.log) - 1] = deepcopy(match.state)
    replay = Replay(match)
    assert (replay.fault, len(replay.turn_starts)) == ("", match.state.turn)
    for place in sorted(states, reverse=True):
        assert replay.at(place).state == states[place]


def test_a_branch_has_fresh_dice_and_can_itself_be_replayed():
    branch = Replay(finished_game()).branch(120, seed=77)
    branch.setup.players.update(humans="random", zombies="random")
    play_out(branch, 10_000)
    assert branch.log.lines[:121] == finished_game().log.lines[:121]
    assert Replay(branch).at(len(branch.log) - 1).state == branch.state


@pytest.mark.parametrize("line", ["z99 move n", "nonsense", "done | hit 9", "gary move n n"])
def test_a_log_that_no_longer_fits_the_rules_replays_as_far_as_it_can(line):
    match = finished_game()
    match.log.lines[50] = line
    replay = Replay(match)
    assert replay.end == 49
    assert "stops at command 50" in replay.fault


def test_a_replay_that_ends_in_another_position_says_so():
    match = finished_game()
    assert Replay(match).fault == ""
    match.state.turn += 1
    assert "ends in another position" in Replay(match).fault
