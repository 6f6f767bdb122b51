"""How quick the game is to a key, beside Dungeon Crawl and an empty Textual app in the same run.

Needs Linux, and Debian's `crawl` package or the path of its program in CRAWL.
"""

import math
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from operator import truediv
from pathlib import Path
from random import Random
from statistics import median

from attrs import evolve

from scripts.terminal import Repaint, Terminal
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match, Setup
from zombienightmare.files.maps import load_map
from zombienightmare.files.saves import write_save
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.charts.people import FAMILY
from zombienightmare.games.fillibree.state import Step
from zombienightmare.games.fillibree.state.terrain import Tile

PRESSES, STARTS = 120, 21
ZOMBIES = 60
GAME = [sys.executable, "-m", "zombienightmare"]
EMPTY = [sys.executable, str(Path(__file__).with_name("empty_app.py"))]
CRAWL = os.environ.get("CRAWL") or shutil.which("crawl") or "/usr/games/crawl"
CRAWL_ARGUMENTS = (
    "-name probe -species Minotaur -background Fighter -seed 1 -no-save -extra-opt-first show_more=false"
)


def crowded_game(turn: int) -> Match:
    """Sixty zombies wander the yard at random until that turn, with no way to hit."""
    chosen = load_map("farmhouse")
    options = {"militia_turn": 255, "zombie_to_hit": 0, "movement_modifier": 120, "panic_modifier": 18}
    yard = Match.start(chosen.game, Setup(chosen.position, 1)).state
    squares = Random(1).sample([at for at in yard.plan.find(Tile.GRASS) if not yard.truck_part(at)], ZOMBIES)
    names = [*FAMILY, *(f"z{number}" for number in range(1, ZOMBIES - 1))]
    position = evolve(chosen.with_options(options), zombies=dict(zip(names, squares, strict=True)))
    match = Match.start(chosen.game, Setup(position, 1, players={"zombies": "random"}))
    state, computer = match.state, Computer(match)
    while (state.turn, state.step) != (turn, Step.HUMANS):
        command = computer.command() or Done()
        match.play(command if command.verb != "attack" else Done())
    match.setup.players.clear()
    return match


def terminal(command: Sequence[object], home: str) -> Terminal:
    environment = {"HOME": home, "ZOMBIENIGHTMARE_HOME": home}
    return Terminal(list(map(str, command)), columns=120, rows=40, env=environment)


def presses(terminals: Sequence[Terminal], quiet: float = 0.025) -> list[list[Repaint]]:
    """Left and right, to each program in turn, so that all see the same load on the machine."""
    jitter, repaints = Random(0), []
    for key in islice(cycle("lh"), PRESSES):
        for term in terminals:
            time.sleep(jitter.uniform(0, 0.01))  # so as not to fall into step with a timer
            repaints.append(term.press(key, quiet=quiet))
    return [[it for it in repaints[which :: len(terminals)] if it.size] for which in range(len(terminals))]


def scrolls_of(term: Terminal) -> Iterator[Repaint]:
    """Those cursor keys after which the edge of the woods, in the first column, has moved."""
    for key in ("k" * 35 + "j" * 35) * 3:
        before = [row[:8] for row in term.screen.display[3:30]]
        repaint = term.press(key, quiet=0.02, timeout=0.1)
        if before != [row[:8] for row in term.screen.display[3:30]]:
            yield repaint


def milliseconds(repaints: Sequence[Repaint], share: float = 0.5) -> float:
    times = sorted(repaint.last_byte_ms or 0 for repaint in repaints)
    return times[math.ceil(share * len(times)) - 1]


def size(repaints: Iterable[Repaint]) -> float:
    return median(repaint.size for repaint in repaints)


@contextmanager
def rivals(home: str) -> Iterator[list[Terminal]]:
    with terminal([CRAWL, *CRAWL_ARGUMENTS.split()], home) as crawl, terminal(EMPTY, home) as empty:
        crawl.wait_for("choice of weapons", 60)
        crawl.send("c")
        crawl.wait_for("Health:", 60)
        crawl.press("h", quiet=0.5)
        empty.wait_for("Ready")
        yield [crawl, empty]


def start_times(home: str, save: Path) -> tuple[float, float, float]:
    """The empty app's in milliseconds, and ours as ratios to the empty app that started just before."""
    programs = [(EMPTY, "Ready"), ([*GAME, "play"], "Move 6"), ([*GAME, "open", save], "Gary")]
    runs = []
    for command, ready in programs * STARTS:
        with terminal(command, home) as term:
            runs.append(term.wait_for(ready))
    empty, new, loaded = runs[0::3], runs[1::3], runs[2::3]
    return median(empty), median(map(truediv, new, empty)), median(map(truediv, loaded, empty))


def row(label: str, value: float, limit: float | None = None, unit: str = "") -> bool:
    holds = limit is None or value <= limit
    verdict = "" if limit is None else f"at most {limit:,g}{'' if holds else '   OVER'}"
    print(f"{label:<46}{value:>9,.2f} {unit:<6}{verdict}", flush=True)
    return holds


def measure_play(home: str, save: Path, turn: int, others: Sequence[Terminal]) -> list[bool]:
    with terminal([*GAME, "open", save], home) as term:
        term.wait_for("Gary")
        term.settle(1)
        keys = {"step": presses([term, *others])}
        term.press("x")
        keys["cursor"] = presses([term, *others])
        scrolls = list(scrolls_of(term))
        term.settle(1)
        idle, results = term.idle(3), []
        for name, (repaints, crawls, empties) in keys.items():
            crawl = milliseconds(crawls)
            row(f"turn {turn}: {name} key, median", milliseconds(repaints), unit="ms")
            row("  Crawl's", crawl, unit="ms")
            row("  the empty app's", milliseconds(empties), unit="ms")
            results += [
                row("  times Crawl's", milliseconds(repaints) / crawl, 2.5),
                row("  95th percentile, times Crawl's median", milliseconds(repaints, 0.95) / crawl, 5),
                row("  bytes", size(repaints), 400),
            ]
        return [
            *results,
            row(f"turn {turn}: scroll", size(scrolls), 8000, "bytes"),
            row(f"turn {turn}: idle", idle.size, 0, "bytes"),
            row(f"turn {turn}: idle CPU", idle.cpu_percent, 1, "%"),
            row(f"turn {turn}: memory", term.peak_rss_mib() or 0, 70, "MiB"),
        ]


def main() -> int:
    if not Path(CRAWL).exists():
        sys.exit("The benchmark compares with Dungeon Crawl: install `crawl`, or set CRAWL to its path.")
    with tempfile.TemporaryDirectory() as home:
        saves = {turn: Path(home) / f"turn-{turn}.toml" for turn in (1, 200)}
        for turn, path in saves.items():
            write_save(crowded_game(turn), path)
        with rivals(home) as others:
            results = [it for turn, path in saves.items() for it in measure_play(home, path, turn, others)]
        empty, new, loaded = start_times(home, saves[1])
        row("empty app: start", empty, unit="ms")
        results.append(row("start a new game, times the empty app's", new, 1.7))
        results.append(row("open a save of 60 zombies, the same", loaded, 1.7))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
