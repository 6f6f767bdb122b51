"""The infected: they arrive ahead of the survivors, close in, and finish whoever is weakest."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.safe_house.actions.abilities import Crouch, Pounce, Pull, Stand, Vomit
from zombienightmare.games.safe_house.actions.base import movement_left
from zombienightmare.games.safe_house.actions.fighting import Attack
from zombienightmare.games.safe_house.actions.flow import Spawn
from zombienightmare.games.safe_house.actions.moving import Move, safe_routes
from zombienightmare.games.safe_house.charts import AREA, POUNCE, TONGUE, Kind
from zombienightmare.games.safe_house.rules import harm
from zombienightmare.games.safe_house.state import State, Zombie
from zombienightmare.games.safe_house.turn import kinds_due
from zombienightmare.kit.terrain import FAR

NEAREST_SPAWNS = 6  # it picks among so many


def ideas(state: State, rng: Random) -> Iterator[Advice]:
    if state.due:
        square = rng.choice(list(islice(Spawn.legal(state), NEAREST_SPAWNS))).square
        yield Advice(Spawn(rng.choice(kinds_due(state)), square), "it is close, and out of sight")
    yield from moves(state, state.zombies.values())
    yield from attacks(state)


def _distance(state: State, zombie: Zombie, square: Square) -> float:
    """From a place to strike, with the weak seeming nearer."""

    def steps(prey: Square) -> int:
        by_tongue = zombie.kind is Kind.SMOKER and zombie.ready_on <= state.turn
        return (
            0
            if state.map.in_range(square, prey, TONGUE if by_tongue else 1)
            else state.map.steps(square, prey)
        )

    return min((steps(it.at) + it.health / 2 for it in state.humans.values()), default=FAR)


def moves(state: State, zombies: Iterable[Zombie]) -> Iterator[Advice]:
    """Only the first is sure to be legal."""
    doomed = {at for centre in state.molotovs for at in harm.area(state, centre, AREA)}
    able = [zombie for zombie in zombies if movement_left(state, zombie) and not state.victim_of(zombie)]
    for zombie in sorted(able, key=lambda it: (not it.spent, _distance(state, it, it.at))):
        if zombie.kind is Kind.HUNTER:
            yield from _stalking(state, zombie)
        routes = safe_routes(state, zombie)
        goal = min(routes, key=lambda at: _distance(state, zombie, at) + AREA * (at in doomed))
        if routes[goal]:
            yield Advice(Move(zombie.name, routes[goal][0]), "it closes in on the weakest")


def _stalking(state: State, hunter: Zombie) -> Iterator[Advice]:
    for pounce in Pounce.legal(state, hunter):
        yield Advice(pounce, "a pinned survivor can do nothing")
    gap = min((hunter.at.distance(human.at) for human in state.humans.values()), default=FAR)
    hidden = not any(state.map.sees(hunter.at, human.at) for human in state.humans.values())
    if gap <= POUNCE + 1 and hidden and Crouch.possible(state, hunter):
        yield Advice(Crouch(hunter.name), "they will soon come into view")
    if gap > POUNCE + 3 and Stand.possible(state, hunter):
        yield Advice(Stand(hunter.name), "they are too far for a pounce")


def attacks(state: State) -> Iterator[Advice]:
    """Alone, as no column of the table repays the attacks that it joins. The Tank is last: it scatters its prey."""
    order = [Kind.WITCH, Kind.BOOMER, Kind.HUNTER, Kind.COMMON, Kind.SMOKER, Kind.TANK]
    for zombie in sorted(state.zombies.values(), key=lambda it: order.index(it.kind)):
        blows = [attack for attack in Attack.legal(state, zombie) if not attack.helpers]
        blow = min(blows, key=lambda it: it.victim(state).health, default=None)
        if not blow or blow.victim(state).health > 1:
            for ability in (*Vomit.legal(state, zombie), *Pull.legal(state, zombie)):
                if state.humans[ability.target].health:
                    yield Advice(ability, "it takes a survivor out of the fight")
        if blow:
            yield Advice(blow, f"{blow.victim(state)} is the weakest in reach")
