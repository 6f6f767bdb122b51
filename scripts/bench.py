"""How quick the game is, beside Dungeon Crawl and an empty Textual app in the same run.

Name `keys`, `plain`, `steps` or `start` to run only that part.
Needs Linux, and Debian's `crawl` package or the path of its program in CRAWL.
"""

import math
import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from operator import truediv
from pathlib import Path
from random import Random
from statistics import median

from attrs import evolve

from scripts.games import load_map
from scripts.terminal import Repaint, Terminal
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup
from zombienightmare.files.bindings import DEFAULT_KEYS
from zombienightmare.files.maps import choose_map
from zombienightmare.files.saves import write_save
from zombienightmare.games import all_games
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.charts.people import FAMILY
from zombienightmare.games.fillibree.state import Step
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.plain.words import WORDS

PRESSES, STARTS, RUNS = 120, 21, 3
ZOMBIES = 60
GAME = [sys.executable, "-m", "zombienightmare"]
EMPTY = [sys.executable, str(Path(__file__).with_name("empty_app.py"))]
CRAWL = os.environ.get("CRAWL") or shutil.which("crawl") or "/usr/games/crawl"
CRAWL_ARGUMENTS = (
    "-name probe -species Minotaur -background Fighter -seed 1 -no-save -extra-opt-first show_more=false"
)

# Each limit is a multiple of a step in Crawl.
STEP_LIMIT, KEY_LIMIT, SCREEN_LIMIT, FIRST_LIMIT = 2.5, 10, 30, 60
START_LIMIT = 1.9  # This is a multiple of the empty app's start.

ESCAPE = "\x1b[27u"  # After a bare Esc, the game waits to see whether the rest of an arrow key follows.
KEYS = {name: keys[0] for name, keys in DEFAULT_KEYS.items()} | {
    "back": ESCAPE,
    "back to the game": ESCAPE,
}
PRESSED_BEFORE = {"back": "confirm", "back to the game": "help", "undo": "east"}
OTHER_SCREENS = ("log", "sandbox", "last-turn", "help", "rules", "menu", "back to the game")
LASTING = ("overlay", "end-step", "play-on")  # Undo may not take these back, so they come last.
THINKING = ("suggest", "end-step", "play-on")  # The computer goes on to think, so the first frame is timed.

# The other words of plain text are typed alone. In these, {} is one of the player's pieces.
LINES = {word: f"{word} {{}}" for word in ("around", "actions", "go")}
THINKING_WORDS = (
    "suggest",
    "continue",
    "finish",
)  # These answer once the computer has thought, so have no limit.


def crowded_game(turn: int) -> Match:
    """Sixty zombies wander the yard at random until that turn, with no way to hit."""
    chosen = load_map("farmhouse")
    options = {"militia_turn": 255, "zombie_to_hit": 0, "movement_modifier": 120, "panic_modifier": 18}
    yard = Match.start(chosen.game, Setup(chosen.position, 1)).state
    squares = Random(1).sample(
        [at for at in yard.terrain.find(Tile.GRASS) if not yard.truck_part(at)], ZOMBIES
    )
    names = [*FAMILY, *(f"z{number}" for number in range(1, ZOMBIES - 1))]
    position = evolve(chosen.with_options(options), zombies=dict(zip(names, squares, strict=True)))
    match = Match.start(chosen.game, Setup(position, 1, players={"zombies": "random"}))
    state, computer = match.state, Computer(match)
    while (state.turn, state.step) != (turn, Step.HUMANS):
        command = computer.command() or Done()
        match.play(command if command.verb != "attack" else Done())
    match.setup.players.clear()
    return match


def turns_of_play(match: Match) -> Iterator[Match]:
    """Let the computer play, and yield a copy whenever the first seat has a piece to move in a new turn."""
    computer, presenter, turn = Computer(match), match.game.presenter, None
    while not match.outcome and match.turn < 30:
        is_free = match.seat == match.seats[0] and not presenter.question(match.state)
        if is_free and match.turn != turn and presenter.ready(match.state):
            turn = match.turn
            yield match.copy()
        match.play(match.automatic_command or computer.advise("normal").command)


def positions() -> Iterator[tuple[str, Match]]:
    """Yield each game's first turn and its most crowded one, with the computer in every seat but the first."""
    for game in all_games():
        turns = turns_of_play(Match.start(game, Setup(choose_map(game).position, 1)))
        quiet = next(turns)
        if game.name == "fillibree":
            crowded = crowded_game(200)
        else:
            crowded = max(turns, key=lambda match: len(match.state.pieces()))
        for name, match in {"quiet": quiet, "crowded": crowded}.items():
            match.setup.players.update(dict.fromkeys(match.seats[1:], "normal"))
            yield f"{game.name}, {name}", match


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
def running_crawl(home: str) -> Iterator[Terminal]:
    if not Path(CRAWL).exists():
        sys.exit("The benchmark compares with Dungeon Crawl: install `crawl`, or set CRAWL to its path.")
    with terminal([CRAWL, *CRAWL_ARGUMENTS.split()], home) as crawl:
        crawl.wait_for("choice of weapons", 60)
        crawl.send("c")
        crawl.wait_for("Health:", 60)
        crawl.press("h", quiet=0.5)
        yield crawl


@contextmanager
def opened(match: Match, *options: str) -> Iterator[Terminal]:
    """Open a match in a new process, and wait until that has nothing left to do."""
    with tempfile.TemporaryDirectory() as home:
        write_save(match, save := Path(home) / "position.toml")
        (Path(home) / "settings.toml").write_text('pace = "instant"')
        with terminal([*GAME, "open", *options, save], home) as term:
            term.wait_for("> " if options else "? help", 60)
            term.settle(0.5)
            term.wait_until_asleep()
            yield term
            assert term.process.poll() is None, "the game has ended before its time"


def against(value: float, limit: float | None) -> tuple[str, bool]:
    holds = limit is None or value <= limit
    return f"{value:,.{2 if value < 3 else 1 if value < 100 else 0}f}{'' if holds else ' OVER'}", holds


def table_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def table(*headings: str) -> None:
    print()
    table_row(*headings)
    table_row(*["---"] * len(headings))


def row(label: str, value: float, limit: float | None = None) -> bool:
    text, holds = against(value, limit)
    table_row(label, text, "" if limit is None else f"{limit:,g}")
    return holds


def key_times(match: Match, order: Random) -> Iterator[tuple[str, list[float]]]:
    """Press each key twice in a new process, and take back what it did."""
    names = [name for name in KEYS if name not in LASTING]
    with opened(match) as term:
        for name in (*order.sample(names, len(names)), *LASTING):
            times = []
            for _ in range(2):
                if name in PRESSED_BEFORE:
                    term.answer(KEYS[PRESSED_BEFORE[name]])
                repaint = term.answer(KEYS[name])
                times.append((repaint.first_byte_ms if name in THINKING else repaint.last_byte_ms) or 0)
                for key in [ESCAPE] if name in OTHER_SCREENS else [ESCAPE, KEYS["undo"], ESCAPE]:
                    term.answer(key)
            yield name, times


def word_times(match: Match, order: Random) -> Iterator[tuple[str, list[float]]]:
    """Type each word of plain text twice in a new process, and answer no to any question."""
    words = [word for word in WORDS if word not in (*THINKING_WORDS, "quit")]
    piece = match.game.presenter.ready(match.state)[0]
    with opened(match, "--plain") as term:
        for word in (*order.sample(words, len(words)), *THINKING_WORDS):
            times = []
            for _ in range(2):
                times.append(term.answer(f"{LINES.get(word, word).format(piece)}\n").last_byte_ms or 0)
                term.answer("\n")
            yield word, times


def measure_each(
    home: str, heading: str, times_of: Callable[..., Iterator], limits: dict[str, float | None]
) -> Iterator[bool]:
    """Print the worst position for each key or word, as multiples of the steps that Crawl takes between them."""
    firsts, laters, crawls = defaultdict(dict), defaultdict(dict), []
    with running_crawl(home) as crawl:
        ways = cycle("lh")
        for position, match in positions():
            runs, steps = defaultdict(list), []
            for _ in range(RUNS):
                for name, times in times_of(match, Random(position)):
                    runs[name].append(times)
                    steps.append(crawl.answer(next(ways)))
            crawls.append(step := milliseconds([step for step in steps if step.size]))
            for name, times in runs.items():
                firsts[name][position], laters[name][position] = (
                    median(ms) / step for ms in zip(*times, strict=True)
                )
    print(f"\nA step in Crawl took {median(crawls):.1f} ms.")
    table(heading, "Usual", "Worst", "Where", "Limit", f"First time, limit {FIRST_LIMIT}", "Where")
    for name, limit in limits.items():
        worst, worst_first = (max(ratios[name], key=ratios[name].get) for ratios in (laters, firsts))
        later, holds = against(laters[name][worst], limit)
        first, first_holds = against(firsts[name][worst_first], limit and FIRST_LIMIT)
        table_row(name, f"{median(laters[name].values()):.1f}", later, worst, limit or "", first, worst_first)
        yield holds and first_holds


def measure_keys(home: str) -> Iterator[bool]:
    limits = {name: SCREEN_LIMIT if name in OTHER_SCREENS else KEY_LIMIT for name in KEYS}
    return measure_each(home, "Key", key_times, limits)


def measure_plain(home: str) -> Iterator[bool]:
    limits = {word: None if word in THINKING_WORDS else KEY_LIMIT for word in WORDS if word != "quit"}
    return measure_each(home, "Word", word_times, limits)


def measure_steps(home: str) -> Iterator[bool]:
    for turn in (1, 200):
        with running_crawl(home) as crawl, opened(crowded_game(turn)) as term:
            keys = {"A step": presses([term, crawl])}
            term.press("x")
            keys["A cursor key"] = presses([term, crawl])
            scrolls = list(scrolls_of(term))
            term.settle(1)
            idle = term.idle(3)
            table(f"Turn {turn}", "Measured", "Limit")
            row("A step in Crawl, ms", milliseconds(keys["A step"][1]))
            for name, (repaints, crawls) in keys.items():
                step = milliseconds(crawls)
                yield row(f"{name}, median, times Crawl's", milliseconds(repaints) / step, STEP_LIMIT)
                yield row(
                    f"{name}, 95th percentile, times Crawl's median", milliseconds(repaints, 0.95) / step, 5
                )
                yield row(f"{name}, bytes", size(repaints), 400)
            yield row("A scroll, bytes", size(scrolls), 8000)
            yield row("Idle, bytes", idle.size, 0)
            yield row("Idle, % of a core", idle.cpu_percent, 1)
            yield row("Memory, MiB", term.peak_rss_mib() or 0, 70)


def measure_start(home: str) -> Iterator[bool]:
    """Compare each start with that of the empty app just before it."""
    write_save(crowded_game(1), save := Path(home) / "crowded.toml")
    programs = [(EMPTY, "Ready"), ([*GAME, "play"], "Move 6"), ([*GAME, "open", save], "Gary")]
    runs = []
    for command, ready in programs * STARTS:
        with terminal(command, home) as term:
            runs.append(term.wait_for(ready))
    empty, new, loaded = runs[0::3], runs[1::3], runs[2::3]
    table("The start", "Measured", "Limit")
    row("The empty app, ms", median(empty))
    yield row("A new game, times the empty app's", median(map(truediv, new, empty)), START_LIMIT)
    yield row("A save with 60 zombies, the same", median(map(truediv, loaded, empty)), START_LIMIT)


PARTS = {"keys": measure_keys, "plain": measure_plain, "steps": measure_steps, "start": measure_start}


def main(parts: Sequence[str]) -> int:
    if not PARTS.keys() >= set(parts):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:
        results = [holds for part in parts for holds in PARTS[part](home)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(PARTS)))
