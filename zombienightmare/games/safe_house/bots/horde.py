"""The bot for Safe House's infected. They arrive ahead of the survivors, close in, and attack the weakest."""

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
from zombienightmare.games.safe_house.charts import AREA_RADIUS, POUNCE_RANGE, PULL_RANGE, Kind
from zombienightmare.games.safe_house.rules import harm
from zombienightmare.games.safe_house.state import State, Zombie
from zombienightmare.games.safe_house.turn import kinds_due
from zombienightmare.kit.terrain import FAR

NEAREST_SPAWNS = 6  # The bot picks at random among this many of the best squares.
FIRE_COST = 2  # An infected goes this many steps out of its way to avoid a square that is about to burn.
# A Hunter crouches within the first of these distances from a survivor, and stands up beyond the second.
CROUCH_DISTANCE, STAND_DISTANCE = POUNCE_RANGE + 1, POUNCE_RANGE + 3


def suggestions(state: State, rng: Random) -> Iterator[Advice]:
    """Yield commands for the infected, with the best first. Only the first is sure to be legal."""
    if state.due:  # Some infected are waiting to be placed on the board.
        nearest = [spawn.square for spawn in islice(Spawn.legal(state), NEAREST_SPAWNS)]
        square = rng.choice(nearest)
        yield Advice(Spawn(rng.choice(kinds_due(state)), square), "it is close, and out of sight")
    yield from moves(state, state.zombies.values())
    yield from attacks(state)


def _distance_to_prey(state: State, zombie: Zombie, square: Square) -> float:
    """Score a square by the steps until an infected there could attack a survivor. Weaker survivors count as nearer."""
    is_cooling_down = state.turn < zombie.ready_on
    reach = PULL_RANGE if zombie.kind is Kind.SMOKER and not is_cooling_down else 1

    def steps(prey: Square) -> int:
        return 0 if state.map.in_range(square, prey, reach) else state.map.steps(square, prey)

    return min((steps(human.at) + human.health / 2 for human in state.humans.values()), default=FAR)


def moves(state: State, zombies: Iterable[Zombie]) -> Iterator[Advice]:
    """Yield moves that bring these infected nearer to the survivors. Only the first is sure to be legal."""
    soon_on_fire = {at for centre in state.molotovs for at in harm.area(state, centre, AREA_RADIUS)}
    able = [zombie for zombie in zombies if movement_left(state, zombie) and not state.victim_of(zombie)]
    # An infected that has begun its move finishes it first. The rest go in order of nearness to a survivor.
    able.sort(key=lambda mover: (not mover.spent, _distance_to_prey(state, mover, mover.at)))
    for zombie in able:
        if zombie.kind is Kind.HUNTER:
            yield from _hunter_actions(state, zombie)
        routes = safe_routes(state, zombie)
        goal = min(
            routes, key=lambda at: _distance_to_prey(state, zombie, at) + FIRE_COST * (at in soon_on_fire)
        )
        if routes[goal]:  # The route is empty if the infected is already on its best square.
            yield Advice(Move(zombie.name, routes[goal][0]), "it closes in on the weakest")


def _hunter_actions(state: State, hunter: Zombie) -> Iterator[Advice]:
    """Yield the pounces that a Hunter can make, then any change of stance that would help it."""
    for pounce in Pounce.legal(state, hunter):
        yield Advice(pounce, "a pinned survivor can do nothing")
    gap = min((hunter.at.distance(human.at) for human in state.humans.values()), default=FAR)
    hidden = not any(state.map.sees(hunter.at, human.at) for human in state.humans.values())
    if gap <= CROUCH_DISTANCE and hidden and Crouch.possible(state, hunter):
        yield Advice(Crouch(hunter.name), "they will soon come into view")
    if gap > STAND_DISTANCE and Stand.possible(state, hunter):
        yield Advice(Stand(hunter.name), "they are too far for a pounce")


def attacks(state: State) -> Iterator[Advice]:
    """Yield attacks and abilities for the infected, each against the weakest survivor in reach.

    Units attack alone, because separate attacks do at least as much damage as a joint one. The Tank goes last,
    because it throws its victim out of the others' reach.
    """
    attack_order = [Kind.WITCH, Kind.BOOMER, Kind.HUNTER, Kind.COMMON, Kind.SMOKER, Kind.TANK]
    for zombie in sorted(state.zombies.values(), key=lambda unit: attack_order.index(unit.kind)):
        solo_attacks = [attack for attack in Attack.legal(state, zombie) if not attack.helpers]
        best = min(solo_attacks, key=lambda attack: attack.victim(state).health, default=None)
        can_finish_off = best and best.victim(state).health <= 1
        if not can_finish_off:  # An ability comes first, unless the victim is down or nearly down.
            for ability in (*Vomit.legal(state, zombie), *Pull.legal(state, zombie)):
                is_standing = state.humans[ability.target].health > 0
                if is_standing:
                    yield Advice(ability, "it takes a survivor out of the fight")
        if best:
            yield Advice(best, f"{best.victim(state)} is the weakest in reach")
