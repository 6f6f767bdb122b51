"""The zombies' bot, which moves them, places their arrivals and plays an insane Jennifer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.flow import Arrive
from zombienightmare.games.fillibree.actions.locks import UnlockDoor
from zombienightmare.games.fillibree.bots.humans import equipment
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.games.fillibree.tactics.clearings import remoteness
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.quarry import truck_at_stake
from zombienightmare.games.fillibree.tactics.roles import Tactics, manoeuvre
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey

SMALL_HORDE = 30  # With this many zombies in play, it is too late to set out for the truck.


def step(state: State, zombies: Sequence[Zombie], choose_tactics: Callable[[], Tactics]) -> Iterator[Advice]:
    """Yield the zombies' commands: attacks first, and then moves by tactics that are chosen to suit the result."""
    yield from strike(ZombieView(state), zombies)
    if not state.over:
        yield from manoeuvre(state, zombies, choose_tactics())
    for human in list(state.humans.values()):
        if human.nerve is Nerve.INSANE and human.ready:
            yield from _play_insane_jennifer(state, human)


def _play_insane_jennifer(state: State, jennifer: Human) -> Iterator[Advice]:
    """Yield Jennifer's commands. She attacks the nearest human, or failing that unlocks a door for the zombies."""
    yield from equipment.rearrange(state, jennifer)

    def attacks() -> list[Attack]:
        return [action for action in Attack.legal(state, jennifer) if action.target in state.humans]

    routes = [travel.route(state, jennifer, human.at) for human in prey(state) if human is not jennifer]
    if not attacks() and (edges := min(filter(None, routes), key=len, default=[])):
        steps = travel.walk(state, jennifer, travel.this_turn(state, jennifer, edges))
        yield from (Advice(command, "she is after the others") for command in steps)
    if action := next(iter(attacks()), None) or next(UnlockDoor.legal(state, jennifer), None):
        yield Advice(action, "she blames them all")


def choose_arrival(state: State, *, heeds_keys: bool) -> Advice:
    """Bring a zombie in nearest the humans. A bot that `heeds_keys` heads off the truck if they may take it."""
    view = ZombieView(state)
    if heeds_keys and len(state.zombies) < SMALL_HORDE and (truck := truck_at_stake(state)):
        goals, reason = (
            view.moves.mask(truck.row_ahead),
            "the humans have the keys, and may try for the truck",
        )
    else:
        goals, reason = view.squares_of(prey(state)), "it is nearest to the living"
    march = March(view, (), {0: goals})
    return Advice(min(Arrive.candidates(state), key=partial(remoteness, march)), reason)
