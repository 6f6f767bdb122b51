"""The zombies' bot, which moves them, places their arrivals and plays an insane Jennifer."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.board.masks import Mask
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.flow import Arrive
from zombienightmare.games.fillibree.bots.zombies import jennifer, playouts
from zombienightmare.games.fillibree.bots.zombies.plans import HordePlanner
from zombienightmare.games.fillibree.bots.zombies.weights import HordeWeights
from zombienightmare.games.fillibree.charts.people import JENNIFER, Nerve
from zombienightmare.games.fillibree.orders.squads import march_on
from zombienightmare.games.fillibree.routes.travel import zombies_needed
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics.clearings import remoteness
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.quarry import truck_at_stake
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey

SMALL_HORDE = 30  # With this many zombies in play, it is too late to set out for the truck.
# With the militia due within this many turns, the zombies behind the gate would reach the house too late.
TURNS_FROM_THE_GATE = 12


def step(state: State, zombies: Sequence[Zombie], weights: HordeWeights) -> Iterator[Advice]:
    """Yield the zombie side's commands: an insane Jennifer's, then the attacks of `zombies`, and then their moves."""
    for human in list(state.humans.values()):
        if human.nerve is Nerve.INSANE and human.ready:
            yield from jennifer.play(state, human, is_cunning=weights.is_cunning)
    yield from strike(ZombieView(state), zombies)
    if weights.is_cunning and any(map(jennifer.is_expendable, state.humans.values())):
        yield from strike(ZombieView(state), zombies, only=JENNIFER)
    if state.humans:
        idle = [zombie for zombie in zombies if zombie.ready and not zombie.acted]
        _, squads = HordePlanner(ZombieView(state), idle, weights).choose()
        in_squads = {zombie.name for squad in squads.values() for zombie in squad}
        others = [zombie for zombie in idle if zombie.name not in in_squads]
        if weights.is_cunning:
            yield from playouts.close_in(state, others, weights.tactics)
            # The zombie that `close_in` moved last may still count as ready, but must not move again.
            others = [zombie for zombie in others if zombie.name != state.active]
        yield from march_on(state, squads, others, weights.tactics)


def choose_arrival(state: State, weights: HordeWeights) -> Advice:
    """Choose where a new zombie arrives: near the gate or the truck if it is needed there, or else near the humans."""
    view = ZombieView(state)
    if behind_the_gate := _short_handed_at_the_gate(view, weights):
        goals, reason = behind_the_gate, "those behind the gate are too few to break it"
    elif weights.is_cunning and len(state.zombies) < SMALL_HORDE and (truck := truck_at_stake(state)):
        goals = view.moves.mask(truck.row_ahead)
        reason = "the humans have the keys, and may try for the truck"
    else:
        goals, reason = view.squares_of(prey(state)), "it is nearest to the living"
    march = March(view, (), {0: goals})  # It has no zombies, and serves only to measure routes to the goals.
    return Advice(min(Arrive.candidates(state), key=partial(remoteness, march)), reason)


def _short_handed_at_the_gate(view: ZombieView, weights: HordeWeights) -> Mask:
    """Return the square just behind a locked gate if the crowd there needs more zombies to break it, or else 0."""
    state, moves = view.state, view.moves
    if state.militia_wait > TURNS_FROM_THE_GATE:
        for gate in state.terrain.find(Tile.LOCKED_GATE):
            # The fence runs from west to east, with the house to its north.
            waiting = sum(zombie.at.y > gate.y for zombie in state.zombies.values())
            # Help comes only to a sizeable crowd, and only until it has one zombie more than the fewest needed.
            if weights.gate_crowd <= waiting <= zombies_needed(view.barriers[gate]):
                return moves.mask([gate.shifted(0, 1)])
    return 0
