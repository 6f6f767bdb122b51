"""The `simulate` command, in which the computer plays itself and the results are counted."""

import json
import os
import random
import signal
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from multiprocessing import Pool
from statistics import fmean, median, pstdev
from typing import Any, NamedTuple

from attrs import evolve

from zombienightmare.cli.arguments import game_and_setup, seat_own_bots
from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import TIE, Outcome
from zombienightmare.core.match.bots import MOST_MATCH_COMMANDS, play_out_with_fallback
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import OWN_BOT, Setup
from zombienightmare.core.words import counted
from zombienightmare.files.maps import generated_maps
from zombienightmare.games import find_game

MOST_FAULTS_SHOWN = 10
Z_SCORE = 1.96  # An interval this many standard errors each way has 95% confidence.
HISTOGRAM_COLUMNS = 40


class SimulatedGame(NamedTuple):
    """How one game ended, if it did, and what commands it took."""

    outcome: Outcome | None
    commands: int
    actions: Counter[tuple[str, str]]  # This maps a seat and a verb to the number of such commands.
    printed: Sequence[str] = ()  # The users' own bots printed these lines.
    faults: Sequence[str] = ()  # Each says how such a bot failed, so that the computer stood in for it.


def _play(arguments: Namespace, first_setup: Setup, number: int) -> SimulatedGame:
    """Play one game. Its number decides its seed, so it does not matter which process plays it."""
    game, setup = find_game(arguments.game), evolve(first_setup, seed=first_setup.seed + number)
    if (arguments.map or "").strip().lower() in generated_maps(game):  # Each seed makes a map of its own.
        _, setup = game_and_setup(Namespace(**vars(arguments) | {"seed": setup.seed}))
    match = seat_own_bots(Match.start(game, setup), arguments)
    match.checkpoints = None  # Nobody will go back to an earlier turn, so none need be kept.
    if match.own_bots:
        # A user's bot that calls the `random` module is then repeatable too.
        random.seed(f"bot {random.Random(setup.seed).getrandbits(62)}")
    verbs = play_out_with_fallback(match, MOST_MATCH_COMMANDS)
    reports = [bot.take_reports() for bot in match.own_bots.values()]
    printed = [line for lines, _ in reports for line in lines]
    faults = [fault for _, bot_faults in reports for fault in bot_faults]
    command_count = len(match.log) - 1  # The log's first line is the setup.
    return SimulatedGame(match.outcome, command_count, verbs, printed, faults)


def _with_bot_reports(playing: Iterator[SimulatedGame], first_seed: int) -> Iterator[SimulatedGame]:
    """Yield each result, first printing to standard error what the users' bots printed and any new fault of theirs."""
    faults_shown: set[str] = set()
    for seed, result in enumerate(playing, first_seed):
        new_faults = [fault for fault in dict.fromkeys(result.faults) if fault not in faults_shown]
        faults = new_faults[: MOST_FAULTS_SHOWN - len(faults_shown)]
        faults_shown.update(faults)
        for text in (*result.printed, *faults):
            print(f"Seed {seed}: {text}", file=sys.stderr)
        yield result._replace(printed=())  # The lines have been shown, so they need not stay in memory.


def _results(play: Callable[[int], SimulatedGame], games: int, jobs: int) -> Iterator[SimulatedGame]:
    """Yield the result of each game in order, playing them in `jobs` processes."""
    if jobs == 1:
        yield from map(play, range(games))
    else:
        # The workers ignore Ctrl+C, which is left to this process.
        with Pool(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(play, range(games))


def _with_progress_bar(playing: Iterator[SimulatedGame], games: int) -> list[SimulatedGame]:
    """Collect the results, while a bar on the standard error stream shows how many there are so far."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
    results = []
    # The bar has no thread to refresh it, because forking the workers beside a thread could deadlock.
    with Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False
    ) as progress:
        task = progress.add_task("games", total=games)
        for result in playing:
            results.append(result)
            progress.update(task, advance=1, refresh=True)
    return results


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return the 95% interval for a share of wins. It is Wilson's, which stays sensible near none and all."""
    z_squared = Z_SCORE * Z_SCORE
    padded_wins, padded_games = wins + z_squared / 2, games + z_squared
    margin = Z_SCORE * sqrt(wins * (games - wins) / games + z_squared / 4)
    low, high = max(0, padded_wins - margin), padded_wins + margin
    return round(low / padded_games, 4), round(high / padded_games, 4)


def _report(sides: Sequence[str], results: Sequence[SimulatedGame]) -> dict[str, Any]:
    """Sum the results up, in the form that `--json` prints."""
    outcomes = [result.outcome for result in results if result.outcome]
    wins = {side: sum(outcome.winner == side for outcome in outcomes) for side in (*sides, TIE)}
    endings = {side: [outcome.ending for outcome in outcomes if outcome.winner == side] for side in wins}
    deaths = [outcome.deaths for outcome in outcomes] or [0]
    turns = [outcome.turns for outcome in outcomes] or [0]
    # The table of deaths goes up to the number of characters, and is empty if no game finished.
    most_deaths = max((max(len(outcome.fates), outcome.deaths) for outcome in outcomes), default=-1)
    games_with_faults = sum(bool(result.faults) for result in results)
    return {
        "games": len(results),
        "unfinished": len(results) - len(outcomes),
        "wins": wins,
        "intervals": {side: interval(count, len(results)) for side, count in wins.items()},
        "deaths": [deaths.count(number) for number in range(most_deaths + 1)],
        "mean_deaths": round(fmean(deaths), 3),
        "mean_deaths_margin": round(Z_SCORE * pstdev(deaths) / sqrt(len(deaths)), 3),
        "endings": {side: dict(Counter(endings[side]).most_common()) for side in wins},
        "turns": {"least": min(turns), "median": median(turns), "most": max(turns)},
        "commands": sum(result.commands for result in results),
        "actions": _actions(sides, results),
        **({"bot_failed": games_with_faults} if games_with_faults else {}),
    }


def _actions(sides: Sequence[str], results: Sequence[SimulatedGame]) -> dict[str, dict[str, int]]:
    """Count each side's commands by verb, commonest first. A seat that is not itself a side counts for `sides[0]`."""
    by_side = {side: Counter[str]() for side in sides}
    for result in results:
        for (seat, verb), count in result.actions.items():
            by_side[seat if seat in sides else sides[0]][verb] += count
    return {side: dict(verbs.most_common()) for side, verbs in by_side.items()}


def _print_report(report: dict[str, Any]) -> None:
    games, turns = report["games"], report["turns"]
    work = f"{report['commands']:,} commands in {report['seconds']:.1f} s"
    print(f"{counted(games, 'game')} from seed {report['seed']}: {work}")
    print(f"\n{'Winner':<8}{'games':>7}{'share':>7}  {'95% interval':<14}how they ended")
    for side, count in report["wins"].items():
        between = "{:.0%} to {:.0%}".format(*report["intervals"][side])
        endings = ", ".join(f"{ending} {number}" for ending, number in report["endings"][side].items())
        print(f"{side:<8}{count:>7}{count / games:>7.0%}  {between:<14}{endings}".rstrip())
    if report["unfinished"]:
        print(f"{report['unfinished']} did not finish in {MOST_MATCH_COMMANDS:,} commands")
    if failed := report.get("bot_failed"):
        print(f"Your bot failed in {counted(failed, 'game')}, so the computer played part of those.")
    print(f"\nDeaths a game: {report['mean_deaths']:.2f}, give or take {report['mean_deaths_margin']:.2f}")
    for deaths, count in enumerate(report["deaths"]):
        print(f"{deaths:>2} {'#' * round(HISTOGRAM_COLUMNS * count / max(report['deaths']))} {count}")
    print(f"\nTurns: {turns['least']} to {turns['most']}, median {turns['median']:g}")


def simulate(arguments: Namespace) -> int:
    """Play the games and print their statistics. Return 1 if a user's bot failed in any of them, and otherwise 0."""
    game, setup = game_and_setup(arguments)
    if any(player not in (*game.bots, OWN_BOT) for player in setup.players.values()):
        raise Invalid("simulate needs the computer on every side")
    jobs = min(arguments.jobs or os.cpu_count() or 1, arguments.games)
    began = time.perf_counter()
    playing = _results(partial(_play, arguments, setup), arguments.games, jobs)
    playing = _with_bot_reports(playing, setup.seed)
    results = _with_progress_bar(playing, arguments.games) if sys.stderr.isatty() else list(playing)
    report = _report(game.sides(setup.position.options), results)
    report |= {"seconds": round(time.perf_counter() - began, 3), "seed": setup.seed}
    if arguments.json:
        print(json.dumps(report))
    else:
        _print_report(report)
    return int("bot_failed" in report)
