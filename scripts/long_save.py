"""Measure the time and memory that a save of the usual length takes, and one ten times as long."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from scripts.bench import crowded_game
from zombienightmare.core.match.replay import Replay
from zombienightmare.files.saves import load_save, write_save


def cost(work: Callable[[], object]) -> str:
    """Do some work twice, and describe the processor time and the peak memory that it takes."""
    began = time.process_time()
    work()
    seconds = time.process_time() - began
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return f"{seconds * 1000:,.0f} ms, {peak / 2**20:.1f} MiB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "save.toml"
        for turn in (17, 250):
            match = crowded_game(turn)
            write_save(match, path)
            print(f"{len(match.log):,} commands, {path.stat().st_size // 1024} KiB")
            assert not Replay(match).fault
            print("  save:", cost(partial(write_save, match, path)))
            print("  load:", cost(partial(load_save, path)))
            print("  open a replay:", cost(partial(Replay, load_save(path))))
