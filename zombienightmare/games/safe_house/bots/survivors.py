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
from zombienightmare.games.safe_house.actions.group_orders import can_reach, deadly_squares, worth
from zombienightmare.games.safe_house.actions.moving import Move, Take, safe_routes
from zombienightmare.games.safe_house.charts import (
    AREA_RADIUS,
    BOMB_LURE_RANGE,
    DAMAGE,
    FIRST_GUNS,
    GUNS,
    Item,
    Kind,
)
from zombienightmare.games.safe_house.rules import crates
from zombienightmare.games.safe_house.state import HOUSE, State, Survivor, Zombie

# These costs and bonuses are measured in steps toward the safe house.
DEADLY_COST, WAKING_COST, STRAGGLING_COST = 50, 9, 0.6
COMMON_THREAT_COST, SPECIAL_THREAT_COST, RESCUE_STEP_COST = 0.9, 1.4, 1.5
CRATE_BONUS, RESCUE_BONUS = 3.5, 8
PATIENCE = 6  # After this many turns of getting no nearer, they ignore the infected and push on.
GROUP_SPREAD = 3  # A survivor may get this many steps ahead of another at no cost.
LEAST_GRENADE_VALUE = 3.5  # A grenade is kept until a throw scores this much.
LURED_PER_POINT, BURNT_PER_POINT = 1.5, 2  # A throw scores a point for this many infected.
RISKY_SHOT_FACTOR = 0.2  # A shot that could burst a Boomer over a survivor keeps this share of its value.


def suggestions(state: State, rng: Random) -> Iterator[Advice]:
    """Yield commands for the survivors, with the best first. Only the first is sure to be legal."""
    if state.unarmed:
        gun = FIRST_GUNS[len(state.unarmed) % len(FIRST_GUNS)]  # The survivors take each gun in turn.
        yield Advice(Arm(gun), "a mix of guns covers most needs")
    # Whoever has begun a move finishes it first. Of the rest, the nearest to the safe house goes first.
    humans = sorted(
        state.humans.values(), key=lambda human: (not human.spent, state.map.steps_to_house(human.at))
    )
    for human in humans:
        for take in Take.legal(state, human):
            if _is_better(human, take.item):
                yield Advice(take, "it is better")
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
    if not old:
        return True
    # Only a gun is worth swapping, and only for more attack strength per turn.
    return item in GUNS and GUNS[item].attack * GUNS[item].rounds > GUNS[old].attack * GUNS[old].rounds


def _square_cost(state: State, human: Survivor, square: Square, deadly: set[Square]) -> float:
    """Score a square on which a survivor might end their move, in steps from the safe house. Lower is better."""
    terrain = state.map
    others = [other for other in state.humans.values() if other is not human]
    cost: float = terrain.steps_to_house(square) + DEADLY_COST * (square in deadly)
    cost -= CRATE_BONUS * state.has_crate(square)
    cost -= CRATE_BONUS * any(_is_better(human, item) for item in state.objects.get(square, ()))
    if state.halted_for < PATIENCE:  # Survivors who have been held up for longer ignore the infected.
        for zombie in state.zombies.values():
            cost += WAKING_COST * (zombie.asleep and zombie.at.distance(square) <= AREA_RADIUS)
            if can_reach(state, zombie, square):
                cost += COMMON_THREAT_COST if zombie.kind is Kind.COMMON else SPECIAL_THREAT_COST
    for other in others:  # Go to anyone who is down or held, and do not get too far ahead of the rest.
        if not other.health or other.held_by:
            is_beside = terrain.in_range(square, other.at, reach=1)
            cost += RESCUE_STEP_COST * terrain.steps(square, other.at) - RESCUE_BONUS * is_beside
        elif terrain.steps_to_house(other.at) > terrain.steps_to_house(square):
            lead = terrain.steps(square, other.at) - movement_left(state, other)  # The other may catch up.
            cost += STRAGGLING_COST * max(0, lead - GROUP_SPREAD)
    if terrain[square] == HOUSE:  # Going further in leaves the doorway free.
        cost -= 1 + terrain.steps_to_road(square)
    return cost


def _moves(state: State, human: Survivor) -> Iterator[Advice]:
    """Yield the first move toward a survivor's best square, unless they are already on it."""
    deadly = deadly_squares(state)
    routes = safe_routes(state, human)
    goal = min(routes, key=lambda square: _square_cost(state, human, square, deadly))
    if routes[goal]:
        why = "there is a crate" if state.has_crate(goal) else "it gains ground, and keeps the group together"
        yield Advice(Move(human.name, routes[goal][0]), why)


def _aid(state: State, human: Survivor) -> Iterator[Advice]:
    """Yield advice to heal, help someone up or throw a grenade, where that is better than the survivor's attack."""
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
    distances = [zombie.at.distance(throw.square) for zombie in state.zombies.values()]
    if throw.piece(state).grenade is Item.PIPE_BOMB:
        return sum(distance <= BOMB_LURE_RANGE for distance in distances) / LURED_PER_POINT
    hit = state.occupant(throw.square)
    ignites_boss = isinstance(hit, Zombie) and hit.kind in (Kind.TANK, Kind.WITCH) and not hit.burning
    value = sum(distance <= AREA_RADIUS for distance in distances) / BURNT_PER_POINT
    # Setting the Tank or the Witch alight is worth a molotov by itself.
    return value + LEAST_GRENADE_VALUE if ignites_boss else value


def _attack_value(state: State, shot: Attack) -> float:
    """Estimate an attack's value per round of fire that it uses. The value is negative if the target is asleep."""
    zombie = state.zombies[shot.target]
    damage_by_roll = DAMAGE[shot.column(state) or ""]  # A survivor's legal attack always has a column.
    mean_damage = sum(min(damage, zombie.health) for damage in damage_by_roll) / len(damage_by_roll)
    if zombie.asleep:  # Never wake the Witch.
        return -1
    value = worth(state, zombie) * mean_damage / (1 + len(shot.helpers))
    could_splash_survivor = shot.danger(state, shot.piece(state))  # A Boomer bursts when it is killed.
    return RISKY_SHOT_FACTOR * value if could_splash_survivor else value
