from copy import deepcopy

import pytest

from tests.support import DATA, in_event_loop, new_game, running
from zombienightmare.core.match.bots import Computer, play_out
from zombienightmare.core.match.replay import Replay
from zombienightmare.files import save_folder
from zombienightmare.files.saves import write_save

pytestmark = pytest.mark.slow


def played(seed=1):
    match = new_game(seed, DATA / "crowded.toml", humans="random", zombies="random")
    play_out(match, 10_000)
    match.setup.players.clear()
    return match


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_passes_through_the_same_states_in_any_order(seed):
    match, states = new_game(seed, DATA / "crowded.toml", humans="random", zombies="random"), {}
    computer = Computer(match)
    while command := computer.command():
        match.play(command)
        if len(match.log) % 67 == 0 or match.outcome:
            states[len(match.log) - 1] = deepcopy(match.state)
    replay = Replay(match)
    assert (replay.fault, len(replay.turns)) == ("", match.state.turn)
    for place in sorted(states, reverse=True):
        assert replay.at(place).state == states[place]


def test_a_branch_has_fresh_dice_and_can_itself_be_replayed():
    branch = Replay(played()).branch(120, seed=77)
    branch.setup.players.update(humans="random", zombies="random")
    play_out(branch, 10_000)
    assert branch.log.lines[:121] == played().log.lines[:121]
    assert Replay(branch).at(len(branch.log) - 1).state == branch.state


@pytest.mark.parametrize("line", ["z99 move n", "nonsense", "done | hit 9", "gary move n n"])
def test_a_log_that_no_longer_fits_the_rules_replays_as_far_as_it_can(line):
    match = played()
    match.log.lines[50] = line
    replay = Replay(match)
    assert replay.end == 49
    assert "stops at command 50" in replay.fault


@in_event_loop
async def test_the_ending_leads_to_a_replay_that_steps_both_ways_and_branches():
    async with running(played()) as player:
        await player.press("enter w down down")
        assert player.fact("turn") == "3"
        await player.press("left")
        assert player.fact("turn") == "2"
        await player.press("up")
        assert (player.fact("turn"), player.fact("step")) == ("2", "1")
        await player.press("right right t")
        assert "HUMANS TO MOVE" in player.screen
        await player.press(".")
        assert player.match.log.lines[-1].endswith(" wait")
    assert len(save_folder.saved_games()) == 2


def test_the_replay_command(start):
    write_save(played(), path := save_folder.named("old"))
    term = start("replay", str(path), ready="Replay")
    term.send("end")
    term.wait_for("THE NIGHT IS OVER")
