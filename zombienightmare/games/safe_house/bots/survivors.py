"""The bot for Safe House's survivors.

They keep together, open crates on the way, and shoot what could reach them.
"""

from collections.abc import Iterator
from random import Random

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.safe_house.actions.aid import Heal, HelpUp, Throw
from zombienightmare.games.safe_house.actions.base import movement_left
from zombienightmare.games.safe_house.actions.fighting import Attack
from zombienightmare.games.safe_house.actions.flow import Arm
from zombienightmare.games.safe_house.actions.moving import Move, Take, safe_routes
from zombienightmare.games.safe_house.charts import (
    AREA_RADIUS,
    BLAST_RADIUS,
    BOMB_LURE_RANGE,
    DAMAGE,
    FIRST_GUNS,
    GUNS,
    HASTY_MOVEMENT,
    Item,
    Kind,
)
from zombienightmare.games.safe_house.rules import crates, harm
from zombienightmare.games.safe_house.state import HOUSE, State, Survivor, Zombie

TARGET_VALUES = {
    Kind.COMMON: 1.0,
    Kind.TANK: 0.9,
    Kind.SMOKER: 2.5,
    Kind.BOOMER: 2.0,
    Kind.HUNTER: 2.5,
    Kind.WITCH: 6.0,
}
# These costs and bonuses are measured in steps toward the safe house.
DEADLY_COST, WAKING_COST, STRAGGLING_COST = 50, 9, 0.6
CRATE_BONUS, RESCUE_BONUS = 3.5, 8
CAUTIOUS_TURNS = 40  # After this they ignore the infected, or they might hold a safe corner for ever.
GROUP_SPREAD, LEAST_GRENADE_VALUE = 3, 3.5


def suggestions(state: State, rng: Random) -> Iterator[Advice]:
    """Yield commands for the survivors, with the best first. Only the first is sure to be legal."""
    if state.unarmed:
        yield Advice(Arm(FIRST_GUNS[len(state.unarmed) % 2]), "a mix of guns covers most needs")
    humans = sorted(
        state.humans.values(), key=lambda human: (not human.spent, state.map.steps_to_house(human.at))
    )
    for human in humans:
        yield from (
            Advice(take, "it is better") for take in Take.legal(state, human) if _is_better(human, take.item)
        )
        if movement_left(state, human):
            yield from _moves(state, human)
    for human in humans:
        yield from _aid(state, human)
    shots = [(_attack_value(state, shot), shot) for human in humans for shot in Attack.legal(state, human)]
    value, shot = max(shots, key=lambda scored: scored[0], default=(0, None))
    if shot and value > 0:
        yield Advice(shot, f"{shot.victim(state)} is the greatest danger for the odds")


def _is_better(human: Survivor, item: Item) -> bool:
    """Return whether an item is better than what a survivor carries of its type."""
    old = crates.carried_of_same_type(human, item)
    return not old or (
        item in GUNS and GUNS[item].attack * GUNS[item].rounds > GUNS[old].attack * GUNS[old].rounds
    )


def _can_reach(state: State, zombie: Zombie, square: Square) -> bool:
    """Estimate whether an infected could attack a square in its next turn."""
    stride = max(zombie.stats.movement, HASTY_MOVEMENT)
    return (
        not zombie.asleep
        and state.map.steps(zombie.at, square) <= stride + 2
        and zombie.at.distance(square) <= stride + 1
    )


def _square_cost(state: State, human: Survivor, square: Square, deadly: set[Square]) -> float:
    """Score a square on which a survivor might end their move, in steps from the safe house.

    Lower is better.
    """
    terrain, others = state.map, [other for other in state.humans.values() if other is not human]
    cost = (
        terrain.steps_to_house(square)
        + DEADLY_COST * (square in deadly)
        - CRATE_BONUS * state.has_crate(square)
    )
    cost -= CRATE_BONUS * any(_is_better(human, item) for item in state.objects.get(square, ()))
    for zombie in state.zombies.values() if state.turn <= CAUTIOUS_TURNS else ():
        cost += WAKING_COST * (zombie.asleep and zombie.at.distance(square) <= AREA_RADIUS)
        cost += _can_reach(state, zombie, square) * (0.9 if zombie.kind is Kind.COMMON else 1.4)
    for other in others:
        if not other.health or other.held_by:
            cost += 1.5 * terrain.steps(square, other.at) - RESCUE_BONUS * terrain.in_range(
                square, other.at, 1
            )
        elif terrain.steps_to_house(other.at) > terrain.steps_to_house(square):
            cost += STRAGGLING_COST * max(
                0, terrain.steps(square, other.at) - GROUP_SPREAD - movement_left(state, other)
            )
    if terrain[square] == HOUSE:  # Going further in leaves the doorway free.
        cost -= 1 + terrain.steps(square, *terrain.find("."))
    return cost


def _moves(state: State, human: Survivor) -> Iterator[Advice]:
    """Yield the first move toward a survivor's best square, unless they are already on it."""
    deadly = {at for centre in state.molotovs for at in harm.area(state, centre, AREA_RADIUS)}
    deadly |= {at for centre in state.bombs for at in harm.area(state, centre, BLAST_RADIUS)}
    routes = safe_routes(state, human)
    goal = min(routes, key=lambda square: _square_cost(state, human, square, deadly))
    if routes[goal]:
        reason = (
            "there is a crate" if state.has_crate(goal) else "it gains ground, and keeps the group together"
        )
        yield Advice(Move(human.name, routes[goal][0]), reason)


def _aid(state: State, human: Survivor) -> Iterator[Advice]:
    """Yield the healing, helping up and throwing that are worth a survivor's attack."""
    for heal in Heal.legal(state, human):
        if state.humans[heal.target].health <= 1:
            yield Advice(heal, "one more hit could be the end")
    yield from (Advice(action, "any attack would kill them") for action in HelpUp.legal(state, human))
    throws = [
        (_throw_value(state, throw), throw)
        for throw in Throw.legal(state, human)
        if not throw.danger(state, human)
    ]
    value, throw = max(throws, key=lambda scored: scored[0], default=(0, None))
    if throw and value >= LEAST_GRENADE_VALUE:
        yield Advice(throw, "it catches a crowd")


def _throw_value(state: State, throw: Throw) -> float:
    """Estimate the good that a grenade would do, from the infected near where it lands."""
    if throw.piece(state).grenade is Item.PIPE_BOMB:
        return (
            sum(zombie.at.distance(throw.square) <= BOMB_LURE_RANGE for zombie in state.of_kind(Kind.COMMON))
            / 1.5
        )
    hit = state.occupant(throw.square)
    direct = isinstance(hit, Zombie) and hit.kind in (Kind.TANK, Kind.WITCH) and not hit.burning
    return (
        LEAST_GRENADE_VALUE * direct
        + sum(zombie.at.distance(throw.square) <= AREA_RADIUS for zombie in state.zombies.values()) / 2
    )


def _attack_value(state: State, shot: Attack) -> float:
    """Estimate the good that an attack would do, for each round of fire that it uses."""
    zombie, column = state.zombies[shot.target], shot.column(state) or ""
    damage = sum(min(result, zombie.health) for result in DAMAGE[column]) / 6
    if zombie.asleep:
        return -1
    near = any(_can_reach(state, zombie, human.at) for human in state.humans.values())
    value = TARGET_VALUES[zombie.kind] * (3 if near else 1) * (2 if state.victim_of(zombie) else 1)
    return value * damage / (1 + len(shot.helpers)) * (0.2 if shot.danger(state, shot.piece(state)) else 1)
