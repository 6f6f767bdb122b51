"""Measure Fillibree County's zombies against scripted humans.

`python -m scripts.duels` plays the skilled plans, a newcomer's, and the simple ones. With `skilled` or `simple` it
plays only those.
"""

import argparse
from collections import Counter
from functools import partial
from multiprocessing import Pool

from scripts.balance import FIRST_SEED, GAMES, MAPS
from scripts.simple_plans import plans_for
from scripts.skilled_plans import SKILLED_PLANS
from zombienightmare import start_match
from zombienightmare.core.game import Outcome
from zombienightmare.core.match.bots import Computer

# Every plan plays the first number of games. Those that win often then play the second.
FIRST_ROUND, SECOND_ROUND, OFTEN = 10, 60, 0.2


def play(map_name: str, plan: str, zombies: str, number: int) -> Outcome:
    """Play one game, in which the humans follow a scripted plan and the zombies are a bot of some level."""
    match = start_match(map=map_name, seed=FIRST_SEED + number)
    match.game.bots |= plans_for(match.state) | SKILLED_PLANS
    computer, players = Computer(match), {"humans": plan, "zombies": zombies}
    while not match.outcome:
        match.play(computer.advise(players[match.seat]).command if match.seat else match.automatic_command)
    return match.outcome


def against_simple_plans(map_name: str) -> None:
    """Print how often each simple plan wins against the hard zombies."""
    with Pool() as pool:
        for plan in plans_for(start_match(map=map_name).state):
            game = partial(play, map_name, plan, "hard")
            winners = Counter(outcome.winner for outcome in pool.map(game, range(FIRST_ROUND), 1))
            if winners["humans"] >= OFTEN * FIRST_ROUND:
                winners.update(
                    outcome.winner for outcome in pool.map(game, range(FIRST_ROUND, SECOND_ROUND), 1)
                )
            print(f"{map_name}, {plan}: won {winners['humans']} of {winners.total()}", flush=True)


def report(map_name: str, plan: str, zombies: str, games: int) -> None:
    with Pool() as pool:
        outcomes = pool.map(partial(play, map_name, plan, zombies), range(games), 1)
    winners = Counter(outcome.winner for outcome in outcomes)
    print(f"{map_name}, {plan}, against {zombies}: {dict(winners)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("skilled", "simple"))
    only = parser.parse_args().only
    if only != "simple":
        report("lambert", "the landing", "hard", GAMES)
        report("lambert", "Jennifer in the woods", "hard", GAMES // 2)
        report("random", "the landing", "hard", GAMES // 2)
        report("lambert", "a newcomer", "easy", SECOND_ROUND)
    if only != "skilled":
        for name in MAPS:
            against_simple_plans(name)


if __name__ == "__main__":
    main()
