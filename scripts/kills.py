"""End a game in progress at random moments, in every way, and see what `resume` would find."""

import os
import re
import signal
import sys
import tempfile
import time
from collections import defaultdict
from random import Random

from scripts.terminal import Terminal
from zombienightmare.files import save_folder
from zombienightmare.files.saves import load_save

KILLS = 200
GAME = ["--map", "farmhouse", "--seed", "1", "--set", "movement_modifier=120"]
COMMAND = [sys.executable, "-m", "zombienightmare", "play", *GAME]
POINTS = 126  # Gary has this many movement points, so the screen counts every move.
ENDINGS = {
    "hang-up": Terminal.hang_up,
    "SIGTERM": lambda term: term.kill(signal.SIGTERM),
    "Ctrl+C": lambda term: term.send("ctrl+c"),
    "kill -9": Terminal.kill,
}


def trial(ending: str, rng: Random) -> tuple[float, float]:
    """End one game at a random moment. Return the seconds of play lost, and the seconds that it took to exit."""
    with tempfile.TemporaryDirectory() as home, Terminal(COMMAND, env={"ZOMBIENIGHTMARE_HOME": home}) as term:
        term.wait_for(f"Move {POINTS}")
        steps, until = [time.perf_counter()], time.perf_counter() + rng.uniform(0.05, 1.6)
        while time.perf_counter() < until and len(steps) < POINTS:
            term.send("kj"[len(steps) % 2 == 0])
            term.wait_for(re.compile(f"Move {POINTS - len(steps)} "))
            steps.append(time.perf_counter())
            time.sleep(rng.uniform(0, 0.03))
        ended = time.perf_counter()
        ENDINGS[ending](term)
        term.wait_exit()
        gone = time.perf_counter() - ended
        os.environ["ZOMBIENIGHTMARE_HOME"] = home
        last = save_folder.last_game()
        kept = 1 + POINTS - load_save(last.path).state.humans["gary"].mp if last else 0
        return (ended - steps[kept] if kept < len(steps) else 0), gone


def main() -> int:
    """Run the trials, and return 1 if any lost more play or took longer to exit than is allowed."""
    rng, results = Random(1), defaultdict(list)
    for number in range(KILLS):
        ending = list(ENDINGS)[number % len(ENDINGS)]
        results[ending].append(trial(ending, rng))
    holds = True
    for ending, trials in results.items():
        lost, gone = map(max, zip(*trials, strict=True))
        print(
            f"{ending:<8} {len(trials)} times: at most {lost:.2f} s of play lost, and gone within {gone:.2f} s"
        )
        holds &= lost <= (ending == "kill -9") and gone <= 1
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
