"""How long a new farm and a long record take, beside the game's start."""

import gc
import os
import shutil
import sys
import tempfile
import time
from operator import truediv
from statistics import median

from scripts.bench import GAME, RUNS, STARTS, row, table, terminal
from scripts.games import load_map
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.resignation import Resign
from zombienightmare.core.match.setup import Setup
from zombienightmare.files import folders, record
from zombienightmare.files.maps import generate_map
from zombienightmare.games import find_game

FARMS, RECORDED = 200, 5000
NOISE = 1.1  # Two starts of one program differ by about this much.


def milliseconds_to_generate(seed: int, size: str) -> float:
    gc.freeze()  # A player's program makes one farm, so it has no hundreds of earlier ones to sweep.
    began = time.perf_counter()
    generate_map(find_game(), seed, size)
    return 1000 * (time.perf_counter() - began)


def fill_record(home: str) -> None:
    os.environ[folders.HOME_VARIABLE] = home
    chosen = load_map("cabin")
    match = Match.start(chosen.game, Setup(chosen.position, 1))
    match.play(Resign("zombies"))
    record.add(match, "A short night.")
    (folder,) = folders.record().iterdir()
    for number in range(1, RECORDED):
        shutil.copytree(folder, f"{folder}{number}")


def milliseconds_to_start(home: str, arguments: list[str], ready: str) -> float:
    with terminal([*GAME, *arguments], home) as term:
        return term.wait_for(ready)


def milliseconds_to_open_record(home: str) -> float:
    with terminal(GAME, home) as term:
        term.wait_for("New game")
        term.settle(0.3)
        term.wait_until_asleep()
        elapsed = term.answer("o").last_byte_ms
        term.wait_for("Finished")
        return elapsed or 0


def main() -> int:
    with tempfile.TemporaryDirectory() as empty:
        start = median(milliseconds_to_start(empty, ["play"], "Move 6") for _ in range(STARTS))
    held = []
    table("Farms and the record", "Measured", "Limit")
    for size in ("large", "small"):
        times = [milliseconds_to_generate(seed, size) / start for seed in range(FARMS)]
        held.append(row(f"A {size} farm, median, times the start", median(times), 1))
        held.append(row(f"A {size} farm, longest, times the start", max(times), 1))
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        fill_record(full)
        runs = [milliseconds_to_start(home, [], "New game") for home in [full, empty] * STARTS]
        slowing = median(map(truediv, runs[0::2], runs[1::2]))
        held.append(row(f"The title with {RECORDED:,} games, times with none", slowing, NOISE))
        opening = median(milliseconds_to_open_record(full) for _ in range(RUNS))
        held.append(row("Opening that record, times the start", opening / start, 1))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
