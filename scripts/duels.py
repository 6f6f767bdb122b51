"""Measure Fillibree County's bots against simple plans, and time them.

`python -m scripts.duels` does both, and with `plans` or `speed` it does only that.
`python -m scripts.duels --compare PYTHON` plays the same seeds in this copy and in another installed copy, such as
an older release. Each copy's bots play against themselves.
"""

import argparse
import shutil
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from multiprocessing import Pool

from scripts.balance import FIRST_SEED, MAPS
from scripts.games import load_map
from scripts.simple_plans import plans_for
from zombienightmare.core.game import Outcome
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match, Setup

# Every plan plays the first number of games. Those that win often then play the second.
FIRST_ROUND, SECOND_ROUND, OFTEN = 10, 60, 0.2
TIMED_GAMES = 20
CROWDED_GAMES, CROWDED_TURNS, CROWD = 8, 70, 58  # Harold and Elden, who make 60, are often gone by then.


def play(map_name: str, plan: str, zombies: str, number: int) -> Outcome:
    """Play one game, in which the humans follow a simple plan and the zombies are a bot of some level."""
    chosen = load_map(map_name)
    match = Match.start(chosen.game, Setup(chosen.position, FIRST_SEED + number))
    chosen.game.bots |= plans_for(match.state)
    computer, players = Computer(match), {"humans": plan, "zombies": zombies}
    while not match.outcome:
        match.play(computer.advise(players[match.seat]).command if match.seat else match.automatic_command)
    return match.outcome


def against_simple_plans(map_name: str) -> None:
    """Print how often each simple plan wins against the hard zombies."""
    chosen = load_map(map_name)
    with Pool() as pool:
        for plan in plans_for(Match.start(chosen.game, Setup(chosen.position, 0)).state):
            game = partial(play, map_name, plan, "hard")
            winners = Counter(outcome.winner for outcome in pool.map(game, range(FIRST_ROUND), 1))
            if winners["humans"] >= OFTEN * FIRST_ROUND:
                winners.update(
                    outcome.winner for outcome in pool.map(game, range(FIRST_ROUND, SECOND_ROUND), 1)
                )
            print(f"{map_name}, {plan}: won {winners['humans']} of {winners.total()}", flush=True)


def newcomer_against_easy() -> None:
    with Pool() as pool:
        outcomes = pool.map(partial(play, MAPS[0], "a newcomer", "easy"), range(SECOND_ROUND))
    print("a newcomer against the easy zombies:", dict(Counter(outcome.winner for outcome in outcomes)))


def time_games(python: str) -> None:
    """Print the results of some `normal` games in the copy that a Python has installed, and the time they take."""
    arguments = f"--map farmhouse --humans normal --zombies normal --games {TIMED_GAMES} --seed {FIRST_SEED}"
    began = time.perf_counter()
    # With -I, Python does not import the copy in the current folder instead of its own.
    command = [python, "-I", "-m", "zombienightmare", "simulate", "--jobs", "1", *arguments.split()]
    if subprocess.run(command, check=False).returncode:
        sys.exit(f"{python} could not play the games.")
    print(f"{python}: {(time.perf_counter() - began) / TIMED_GAMES:.2f} s a game", flush=True)


def longest_crowded_step(level: str) -> float:
    """Return the seconds of the longest step with 60 zombies in play. Zombies that cannot hit let the horde grow."""
    chosen, longest = load_map("farmhouse"), 0.0
    options = {"militia_turn": 255, "zombie_to_hit": 0}
    for number in range(CROWDED_GAMES):
        match = Match.start(chosen.game, Setup(chosen.with_options(options), FIRST_SEED + number))
        computer, state = Computer(match), match.state
        while state.turn <= CROWDED_TURNS and not match.outcome:
            is_crowded, step, began = len(state.zombies) >= CROWD, state.step, time.perf_counter()
            while state.step == step and not match.outcome:
                match.play(computer.advise(level).command if match.seat else match.automatic_command)
            if is_crowded:
                longest = max(longest, time.perf_counter() - began)
    return longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("plans", "speed"))
    parser.add_argument("--compare", metavar="PYTHON", help="the Python of another installed copy")
    wanted = parser.parse_args()
    if wanted.compare:
        time_games(shutil.which(wanted.compare) or parser.error(f"there is no program {wanted.compare}"))
        time_games(sys.executable)
        return
    if wanted.only != "plans":
        time_games(sys.executable)
        for level in ("normal", "hard"):
            print(f"the longest crowded {level} step: {longest_crowded_step(level):.3f} s", flush=True)
    if wanted.only != "speed":
        for name in MAPS:
            against_simple_plans(name)
        newcomer_against_easy()


if __name__ == "__main__":
    main()
