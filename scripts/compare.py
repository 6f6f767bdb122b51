"""Compare Fillibree County's `normal` bot with that of another installed copy, such as an older release.

`python -m scripts.compare PYTHON` times both, and then plays each side of this copy's bot against the other's.
Both must have the same `lambert`. A game in which their rules disagree is counted apart.
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from threading import Timer

from scripts.balance import FIRST_SEED, GAMES
from zombienightmare import GameError, play_command, start_match
from zombienightmare.core.match.bots import Computer

TIMED_GAMES, TIMINGS = 20, 3
LONGEST_GAME = 10  # This is in seconds.
# With -I, Python does not import the copy in the current folder instead of its own.
ISOLATED = "-I"


def simulate(python: str, games: int, seed: int, jobs: int = 0) -> dict[str, int]:
    """Let a copy's bot play itself, and return each side's wins."""
    flags = f"--humans normal --zombies normal --games {games} --seed {seed} --json".split()
    command = [
        python,
        ISOLATED,
        "-m",
        "zombienightmare",
        "simulate",
        *flags,
        *([f"--jobs={jobs}"] if jobs else []),
    ]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["wins"]


def time_both(other: str) -> None:
    seconds = Counter[str]()
    for seed in range(FIRST_SEED, FIRST_SEED + TIMINGS * TIMED_GAMES, TIMED_GAMES):
        for python in (other, sys.executable):
            began = time.perf_counter()
            simulate(python, TIMED_GAMES, seed, jobs=1)
            seconds[python] += time.perf_counter() - began
    print(f"a game takes {seconds[sys.executable] / seconds[other]:.2f} times as long here", flush=True)


def winner(other: str, their_seat: str, seed: int) -> str:
    """Play a game in which the other copy's bot has one seat, and return the side that wins."""
    program = [other, ISOLATED, Path(__file__).with_name("other_copy.py"), str(seed), their_seat]
    match = start_match(seed=seed)
    computer = Computer(match)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with suppress(GameError, BrokenPipeError), subprocess.Popen(program, text=True, **pipes) as child:
        # If the copies disagree on whose move it is, each would wait for the other for ever.
        (watchdog := Timer(LONGEST_GAME, child.kill)).daemon = True
        watchdog.start()
        while not match.outcome:
            if not match.seat:
                match.play(match.automatic_command)
            elif match.seat == their_seat:
                play_command(match, child.stdout.readline())
            else:
                print(command := computer.advise("normal").command, file=child.stdin, flush=True)
                match.play(command)
    return match.outcome.winner if match.outcome and not child.returncode else "the rules disagreed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the Python of the other copy")
    wanted = parser.parse_args()
    other = shutil.which(wanted.python) or parser.error(f"there is no program {wanted.python}")
    time_both(other)
    print("the other copy against itself:", simulate(other, GAMES, FIRST_SEED), flush=True)
    with Pool() as pool:
        for ours, theirs in (("humans", "zombies"), ("zombies", "humans")):
            winners = pool.map(partial(winner, other, theirs), range(FIRST_SEED, FIRST_SEED + GAMES), 1)
            print(f"this copy's {ours} against the other's {theirs}:", dict(Counter(winners)), flush=True)


if __name__ == "__main__":
    main()
