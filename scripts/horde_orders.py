"""Measure what a few choices a turn are worth to the zombies' player, against the `normal` humans.

`python -m scripts.horde_orders` plays each seed twice, through the same menus that a player has. One player only
advances, and takes the first place offered for each arrival. The other also makes the choices in `choose`.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing import Pool

from scripts.games import load_map
from zombienightmare.core.errors import Paused
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup
from zombienightmare.core.view.questions import Option, Question
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.view import jennifer
from zombienightmare.games.fillibree.view.horde_panel import KILLS_TO_WIN

FIRST_SEED = 900_000  # The choices were tuned on seeds from 1,000.


class Player:
    """Picks from the zombies' menus, and counts the orders that it gives."""

    def __init__(self, match: Match[State]) -> None:
        self.match, self.state, self.orders_given = match, match.state, 0

    def menu(self) -> Question:
        return self.match.game.orders.menu(self.state, self.match.orders, "")

    def pick(self, option: Option) -> None:
        self.orders_given += 1
        with suppress(Paused):
            for command in option.lazy_commands() if option.lazy_commands else option.commands:
                self.match.play(command)


def entry(question: Question, *starts: str) -> Option | None:
    """Return the allowed entry whose label begins with the first of some words that any begins with."""
    allowed = [option for option in question.options if not option.refusal]
    return next((option for start in starts for option in allowed if option.label.startswith(start)), None)


def choose(player: Player) -> None:
    """Set Jennifer's family on her, and turn her on the others once she is insane. Give her up as that ends."""
    state, orders = player.state, player.match.orders

    def jennifer_does(*deeds: str) -> bool:
        menu = None if state.over else entry(player.menu(), "Insane Jennifer")
        if deed := menu and menu.then and entry(menu.then(), *deeds):
            player.pick(deed)
        return bool(deed)

    if jennifer.is_waiting(state):
        turns_left = state.humans[JENNIFER].insanity
        jennifer_does("Arm")
        if state.killed == KILLS_TO_WIN - 1 and jennifer_does("Into", "Toward", "Give"):
            return
        if turns_left > 1:
            jennifer_does("Attack", "Unlock", "Go after")
        else:
            jennifer_does("Attack")
            jennifer_does("Into", "Give", "Lead")
    if JENNIFER in state.humans and any(name in state.zombies and name not in orders for name in FAMILY):
        family = entry(player.menu(), "The family")
        aim_at = family and family.then and family.then().anywhere
        if aim_at and not (hunt := aim_at(state.humans[JENNIFER].at)).refusal:
            player.pick(hunt)


def play(map_name: str, choices: Callable[[Player], None] | None, seed: int) -> tuple[str, int, int, int]:
    """Play one game. Return its winner, its deaths, the zombies' turns and the orders given besides Advance."""
    chosen = load_map(map_name)
    match = Match.start(chosen.game, Setup(chosen.position, seed))
    computer, player, state, turns = Computer(match), Player(match), match.state, 0
    while not match.outcome:
        if match.seat != "zombies":
            match.play(computer.advise("normal").command if match.seat else match.automatic_command)
        elif question := match.game.presenter.question(state):
            match.play(question.options[0].commands[0])
        else:
            turns += 1
            if choices:
                choices(player)
            # This is what `R` plays. It is Advance, without the time that its preview takes.
            if not match.outcome:
                player.pick(match.game.orders.routine(state, match.orders))
            if not match.outcome:
                match.play(Done())
    return match.outcome.winner, state.killed, turns, player.orders_given - turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument("--map", default="lambert")
    parser.add_argument("--jobs", type=int, help="how many processes to use")
    wanted = parser.parse_args()
    seeds = range(wanted.seed, wanted.seed + wanted.games)
    with Pool(wanted.jobs) as pool:
        for title, choices in (("Advance alone", None), ("With choices", choose)):
            winners, *counts = zip(*pool.map(partial(play, wanted.map, choices), seeds, 1), strict=True)
            deaths, turns, orders = map(sum, counts)
            print(
                f"{title}: {dict(Counter(winners))}, {deaths / len(seeds):.2f} deaths a game,"
                f" {orders / turns:.2f} more orders a turn",
                flush=True,
            )


if __name__ == "__main__":
    main()
