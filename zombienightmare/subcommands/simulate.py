"""`simulate`: the computer plays itself."""

import json
import os
import time
from argparse import Namespace
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from attrs import evolve

from zombienightmare.core.bots import play_out
from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import TIE
from zombienightmare.core.match import PLAYER, Match, Setup
from zombienightmare.games import find_game
from zombienightmare.subcommands.arguments import game_and_setup

MOST_COMMANDS = 500_000  # a game that takes more counts as unfinished


class Result(NamedTuple):
    winner: str | None
    commands: int


def _play(game_name: str, setup: Setup, number: int) -> Result:
    match = Match.start(find_game(game_name), evolve(setup, seed=setup.seed + number))
    play_out(match, MOST_COMMANDS)
    return Result(match.outcome.winner if match.outcome else None, len(match.log) - 1)


def simulate(arguments: Namespace) -> int:
    game, setup = game_and_setup(arguments)
    if PLAYER in setup.players.values():
        raise Invalid("simulate needs the computer on every side")
    play, numbers = partial(_play, game.name, setup), range(arguments.games)
    jobs = min(arguments.jobs or os.cpu_count() or 1, arguments.games)
    began = time.perf_counter()
    if jobs == 1:
        results = list(map(play, numbers))
    else:
        with ProcessPoolExecutor(jobs) as pool:
            results = list(pool.map(play, numbers))
    seconds = time.perf_counter() - began
    winners = Counter(result.winner for result in results)
    wins = {side: winners[side] for side in (*game.seats, TIE)}
    commands = sum(result.commands for result in results)
    if arguments.json:
        totals = {"games": len(results), "unfinished": winners[None], "wins": wins, "commands": commands}
        print(json.dumps({**totals, "seconds": round(seconds, 3), "seed": setup.seed}))
    else:
        print(f"{len(results)} games from seed {setup.seed}: {commands:,} commands in {seconds:.1f} s")
        for side, count in {**wins, "unfinished": winners[None]}.items():
            print(f"{side:>10} {count:6} {count / len(results):5.0%}")
    return 0
