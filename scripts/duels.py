"""Measure Fillibree County's bots against those of the last release, and against simple plans.

`python -m scripts.duels` measures both. With `release`, `plans` or `speed` it measures only that.
"""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean, stdev

from scripts.balance import FIRST_SEED, GAMES, MAPS
from scripts.released_bots import ReleasedBots, released_source
from scripts.simple_plans import plans_for
from zombienightmare.cli.simulate import Z_SCORE
from zombienightmare.core.game import Outcome
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match, Setup
from zombienightmare.files.maps import load_map

OLD = "old "  # A level with this before it is the last release's.
# Every plan plays the first number of games. Those that win often then play the second.
FIRST_ROUND, SECOND_ROUND, OFTEN = 10, 60, 0.2
TIMED_GAMES = 20
CROWDED_GAMES, CROWDED_TURNS, CROWD = 8, 70, 58  # Harold and Elden, who make 60, are often gone by then.

released_bots = cache(ReleasedBots)  # Each process keeps one.


def play(source: Path, map_name: str, humans: str, zombies: str, number: int) -> Outcome:
    """Play one game. The humans may be given a level or the name of a simple plan."""
    chosen = load_map(map_name)
    match = Match.start(chosen.game, Setup(chosen.position, FIRST_SEED + number))
    chosen.game.bots |= plans_for(match.state)
    computer, players = Computer(match), {"humans": humans, "zombies": zombies}
    if humans.startswith(OLD) or zombies.startswith(OLD):
        released_bots(source).begin(map_name, match)
    while not match.outcome:
        if match.seat is None:
            match.play(match.automatic_command)
        elif (level := players[match.seat]).startswith(OLD):
            released_bots(source).play_step(match, level.removeprefix(OLD))
        else:
            computer.play(level)
    return match.outcome


def against_the_release(source: Path, map_name: str, level: str = "hard") -> None:
    """Print how the deaths in a game change when one side's old bot gives way to today's, seed for seed."""
    with Pool() as pool:

        def deaths(humans: str, zombies: str) -> list[int]:
            return [
                outcome.deaths
                for outcome in pool.map(partial(play, source, map_name, humans, zombies), range(GAMES), 1)
            ]

        before = deaths(OLD + level, OLD + level)
        print(f"{map_name}, old {level} against itself: {fmean(before):.2f} deaths a game", flush=True)
        for side, players in (("humans", (level, OLD + level)), ("zombies", (OLD + level, level))):
            changes = [new - old for new, old in zip(deaths(*players), before, strict=True)]
            margin = Z_SCORE * stdev(changes) / sqrt(GAMES)
            print(f"  with today's {side}: {fmean(changes):+.2f}, give or take {margin:.2f}", flush=True)


def against_simple_plans(map_name: str) -> None:
    """Print how often each simple plan wins against the hard zombies."""
    chosen = load_map(map_name)
    with Pool() as pool:
        for plan in plans_for(Match.start(chosen.game, Setup(chosen.position, 0)).state):
            game = partial(play, Path(), map_name, plan, "hard")
            winners = Counter(outcome.winner for outcome in pool.map(game, range(FIRST_ROUND), 1))
            if winners["humans"] >= OFTEN * FIRST_ROUND:
                winners.update(
                    outcome.winner for outcome in pool.map(game, range(FIRST_ROUND, SECOND_ROUND), 1)
                )
            print(f"{map_name}, {plan}: won {winners['humans']} of {winners.total()}", flush=True)


def newcomer_against_easy() -> None:
    with Pool() as pool:
        outcomes = pool.map(partial(play, Path(), MAPS[0], "a newcomer", "easy"), range(SECOND_ROUND))
    print("a newcomer against the easy zombies:", dict(Counter(outcome.winner for outcome in outcomes)))


def seconds_to_simulate(folder: Path, arguments: Sequence[str]) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "zombienightmare", "simulate", "--jobs", "1", *arguments]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def speed(source: Path) -> None:
    """Print the time that today's bots take as a share of the release's, for whole games and the longest step."""
    arguments = (
        f"--map farmhouse --humans normal --zombies normal --games {TIMED_GAMES} --seed {FIRST_SEED}".split()
    )
    old, new = (
        seconds_to_simulate(folder, arguments) / TIMED_GAMES
        for folder in (source, Path(__file__).parent.parent)
    )
    print(f"a normal game: {new:.2f} s, against {old:.2f} s: {new / old:.2f} times", flush=True)
    old = longest_crowded_step(source, OLD + "normal")
    for level in ("normal", "hard"):
        new = longest_crowded_step(source, level)
        print(
            f"a crowded {level} step: {new:.3f} s, against the old normal's {old:.3f} s: {new / old:.2f} times",
            flush=True,
        )


def longest_crowded_step(source: Path, level: str) -> float:
    """Return the seconds of the longest step with 60 zombies in play. Zombies that cannot hit let the horde grow."""
    chosen, longest = load_map("farmhouse"), 0.0
    options = {"militia_turn": 255, "zombie_to_hit": 0}
    for number in range(CROWDED_GAMES):
        match = Match.start(chosen.game, Setup(chosen.with_options(options), FIRST_SEED + number))
        computer, state = Computer(match), match.state
        released_bots(source).begin("farmhouse", match, options)
        while state.turn <= CROWDED_TURNS and not match.outcome:
            is_crowded, step, began = len(state.zombies) >= CROWD, state.step, time.perf_counter()
            if match.seat and level.startswith(OLD):
                seconds = released_bots(source).play_step(match, level.removeprefix(OLD))
            else:
                while state.step == step and not match.outcome:
                    match.play(computer.advise(level).command if match.seat else match.automatic_command)
                seconds = time.perf_counter() - began
            longest = max(longest, seconds * is_crowded)
    return longest


if __name__ == "__main__":
    wanted = sys.argv[1:] or ["speed", "release", "plans"]
    with released_source() as released:
        if "speed" in wanted:
            speed(released)
        if "release" in wanted:
            against_the_release(released, MAPS[0])
    for name in MAPS if "plans" in wanted else ():
        against_simple_plans(name)
    if "plans" in wanted:
        newcomer_against_easy()
