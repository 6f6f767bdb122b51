"""Checks the warnings against played games, and counts the false alarms.

A mark is a false alarm if no way is found to make the attack with everybody standing where they are.
"""

import sys
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from math import prod
from random import Random

from scripts.games import load_map
from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import reach
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import new_setup
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import JENNIFER, Nerve
from zombienightmare.games.fillibree.routes.graph import Walker, burning, graph_for, taken
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.view.forecast import PlayerForecast

MAPS = ("lambert", "farmhouse", "motel", "cabin")
INSANE_FROM_TURN, TRIES_AT_A_PUSH = 6, 40


def audit(
    on: str,
    seed: int,
    zombies: str,
    *,
    drives_jennifer_insane: bool = False,
    counts_false_alarms: bool = False,
) -> Counter[str]:
    """Play a game, and compare what the humans were shown as they ended each step with what the zombies did."""
    chosen, tally = load_map(on), Counter[str]()
    players = {"humans": "normal", "zombies": zombies}
    match = Match.start(chosen.game, new_setup(chosen.position, seed, players))
    state, computer, marked, figures = match.state, Computer(match), set(), {}
    while command := computer.command():
        if command.verb == "done" and state.step is Step.HUMANS:
            if drives_jennifer_insane and state.turn == INSANE_FROM_TURN and JENNIFER in state.humans:
                state.humans[JENNIFER].nerve, state.humans[JENNIFER].insanity = Nerve.INSANE, 12
                state.pile(state.humans[JENNIFER].at).add(Random(seed).choice([Item.PISTOL, Item.SHOTGUN]))
            forecast = PlayerForecast(state)
            marked, figures = set(forecast.in_reach), {each.square: each.chance for each in forecast.barriers}
            house = forecast.state.terrain.house
            if counts_false_alarms:
                tally += _false_alarms(state, forecast)
        elif state.step is Step.ZOMBIES and command.verb == "attack" and command.target in state.humans:
            tally.update({"attacks": 1, "unmarked attacks": command.target not in marked})
        elif state.step is Step.ZOMBIES and command.verb == "done":
            for barrier in {zombie.barrier for zombie in state.zombies.values() if zombie.breaching}:
                # A barrier away from the house and from everybody is given no figure.
                is_watched = house[0].x <= barrier.x <= house[1].x and house[0].y <= barrier.y <= house[1].y
                if barrier in figures or (is_watched and _has_ground_outside(state, barrier)):
                    is_beaten = float(_chance(state, barrier)) > figures.get(barrier, 0)
                    tally.update({"pushes": 1, "pushes that beat the figure": is_beaten})
        match.play(command)
    return tally


def _has_ground_outside(state: State, barrier: Square) -> bool:
    return not barrier.floor or all(state.terrain[at].terrain != "air" for at in in_reach(state, barrier))


def _chance(state: State, barrier: Square) -> Fraction:
    if not barriers.is_barrier(state, barrier):
        return Fraction(0)
    leaders = [zombie for zombie in state.zombies.values() if zombie.barrier == barrier and zombie.breaching]
    return 1 - prod(1 - barriers.breach_check(state, barrier, zombie.at).chance for zombie in leaders)


def _false_alarms(state: State, forecast: PlayerForecast) -> Counter[str]:
    tally, graph = Counter[str](), graph_for(state, Walker.ZOMBIE)
    humans = {square for square in taken(state) if state.occupant(square).name in state.humans}
    struck = {
        target
        for zombie in state.zombies.values()
        for stand in reach(zombie.at, state.options.zombie_movement, graph.exits, humans | burning(state))
        for target in graph.targets(stand)
    }
    for name, threat in forecast.in_reach.items():
        if threat.name in state.zombies:
            tally.update({"marks": 1, "false marks": state.humans[name].at not in struck})
    for barrier in (barrier for barrier in forecast.barriers if barrier.chance):
        rng, found = Random(0), 0.0
        for _ in range(TRIES_AT_A_PUSH):
            if (found := max(found, float(_random_push(state, barrier.square, rng)))) >= barrier.chance:
                break
        tally.update(
            {"figures": 1, "figures not matched": found < barrier.chance, "false 'may break'": not found}
        )
    return tally


def _random_push(original: State, barrier: Square, rng: Random) -> Fraction:
    """Send zombies one by one to squares where they can push, with every piece in the way, and return the chance."""
    state = deepcopy(original)
    graph, movement = graph_for(state, Walker.ZOMBIE), state.options.zombie_movement
    waiting = [zombie for zombie in state.zombies.values() if zombie.at.distance(barrier) <= movement + 4]
    breachers, beside, wrecks = rng.choice([1, 1, 2, 3]), in_reach(state, barrier), rng.random() < 0.5
    best = Fraction(0)
    for _ in range(3):
        for zombie in sorted(waiting, key=lambda zombie: zombie.at.distance(barrier) + 2 * rng.random()):
            start, squares = (
                zombie.at,
                list(reach(zombie.at, movement, graph.exits, taken(state) | burning(state))),
            )
            for square in sorted(squares, key=lambda at: at.distance(barrier) + 1.5 * rng.random()):
                state.place((zombie, square))
                props = [
                    at for at in in_reach(state, square) if at in state.furniture and at.touches(barrier)
                ]
                if props and wrecks:
                    for half in state.halves(props[0]):
                        del state.furniture[half]
                elif breachers and square in beside:
                    zombie.barrier, breachers = barrier, breachers - 1
                elif barriers.can_contribute(state, zombie, barrier):
                    zombie.barrier, zombie.helping = barrier, "another"
                else:
                    continue
                waiting.remove(zombie)
                best = max(best, _chance(state, barrier))
                break
            else:
                state.place((zombie, start))
    return best


def main() -> None:
    games, tally = int(sys.argv[1]) if sys.argv[1:] else 40, Counter[str]()
    for seed in range(800_000, 800_000 + games):
        tally += audit(MAPS[seed % len(MAPS)], seed, "normal", counts_false_alarms=True)
    for name in ("attacks", "unmarked attacks", "pushes", "pushes that beat the figure"):
        print(f"{name:<32}{tally[name]:>7,}")
    for name in ("marks", "false marks", "figures", "figures not matched", "false 'may break'"):
        print(f"{name:<32}{tally[name]:>7,}")


if __name__ == "__main__":
    main()
