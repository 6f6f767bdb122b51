"""The survivors: they keep together and keep going, pass by crates, and shoot what could reach them."""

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
    AREA,
    BLAST,
    DAMAGE,
    FIRST_GUNS,
    GUNS,
    HASTY_MOVEMENT,
    LURE,
    Item,
    Kind,
)
from zombienightmare.games.safe_house.rules import crates, harm
from zombienightmare.games.safe_house.state import HOUSE, State, Survivor, Zombie

WORTH = {
    Kind.COMMON: 1.0,
    Kind.TANK: 0.9,
    Kind.SMOKER: 2.5,
    Kind.BOOMER: 2.0,
    Kind.HUNTER: 2.5,
    Kind.WITCH: 6.0,
}
DEADLY, WAKING, CRATE, RESCUE, STRAGGLING = 50, 9, 3.5, 8, 0.6  # in steps toward the safe house
PATIENCE = 40  # turns; after that they fear nothing, or they might hold a safe corner for ever
TOGETHER, WORTH_A_GRENADE = 3, 3.5


def ideas(state: State, rng: Random) -> Iterator[Advice]:
    if state.unarmed:
        yield Advice(Arm(FIRST_GUNS[len(state.unarmed) % 2]), "a mix of guns covers most needs")
    humans = sorted(state.humans.values(), key=lambda it: (not it.spent, state.map.to_house(it.at)))
    for human in humans:
        yield from (
            Advice(take, "it is better") for take in Take.legal(state, human) if _is_better(human, take.item)
        )
        if movement_left(state, human):
            yield from _moves(state, human)
    for human in humans:
        yield from _aid(state, human)
    shots = [(_worth(state, shot), shot) for human in humans for shot in Attack.legal(state, human)]
    worth, shot = max(shots, key=lambda it: it[0], default=(0, None))
    if shot and worth > 0:
        yield Advice(shot, f"{shot.victim(state)} is the greatest danger for the odds")


def _is_better(human: Survivor, item: Item) -> bool:
    old = crates.in_place_of(human, item)
    return not old or (
        item in GUNS and GUNS[item].attack * GUNS[item].rounds > GUNS[old].attack * GUNS[old].rounds
    )


def _can_reach(state: State, zombie: Zombie, square: Square) -> bool:
    stride = max(zombie.stats.movement, HASTY_MOVEMENT)
    return (
        not zombie.asleep
        and state.map.steps(zombie.at, square) <= stride + 2
        and zombie.at.distance(square) <= stride + 1
    )


def _cost(state: State, human: Survivor, square: Square, deadly: set[Square]) -> float:
    plan, others = state.map, [it for it in state.humans.values() if it is not human]
    cost = plan.to_house(square) + DEADLY * (square in deadly) - CRATE * state.has_crate(square)
    cost -= CRATE * any(_is_better(human, item) for item in state.objects.get(square, ()))
    for zombie in state.zombies.values() if state.turn <= PATIENCE else ():
        cost += WAKING * (zombie.asleep and zombie.at.distance(square) <= AREA)
        cost += _can_reach(state, zombie, square) * (0.9 if zombie.kind is Kind.COMMON else 1.4)
    for other in others:
        if not other.health or other.held_by:
            cost += 1.5 * plan.steps(square, other.at) - RESCUE * plan.in_range(square, other.at, 1)
        elif plan.to_house(other.at) > plan.to_house(square):
            cost += STRAGGLING * max(0, plan.steps(square, other.at) - TOGETHER - movement_left(state, other))
    if plan[square] == HOUSE:  # leave the doorway free
        cost -= 1 + plan.steps(square, *plan.find("."))
    return cost


def _moves(state: State, human: Survivor) -> Iterator[Advice]:
    deadly = {at for centre in state.molotovs for at in harm.area(state, centre, AREA)}
    deadly |= {at for centre in state.bombs for at in harm.area(state, centre, BLAST)}
    routes = safe_routes(state, human)
    goal = min(routes, key=lambda square: _cost(state, human, square, deadly))
    if routes[goal]:
        reason = (
            "there is a crate" if state.has_crate(goal) else "it gains ground, and keeps the group together"
        )
        yield Advice(Move(human.name, routes[goal][0]), reason)


def _aid(state: State, human: Survivor) -> Iterator[Advice]:
    for heal in Heal.legal(state, human):
        if state.humans[heal.target].health <= 1:
            yield Advice(heal, "one more hit could be the end")
    yield from (Advice(it, "any attack would kill them") for it in HelpUp.legal(state, human))
    throws = [(_havoc(state, it), it) for it in Throw.legal(state, human) if not it.danger(state, human)]
    havoc, throw = max(throws, key=lambda it: it[0], default=(0, None))
    if throw and havoc >= WORTH_A_GRENADE:
        yield Advice(throw, "it catches a crowd")


def _havoc(state: State, throw: Throw) -> float:
    if throw.piece(state).grenade is Item.PIPE_BOMB:
        return sum(it.at.distance(throw.square) <= LURE for it in state.of_kind(Kind.COMMON)) / 1.5
    hit = state.occupant(throw.square)
    direct = isinstance(hit, Zombie) and hit.kind in (Kind.TANK, Kind.WITCH) and not hit.burning
    return (
        WORTH_A_GRENADE * direct
        + sum(it.at.distance(throw.square) <= AREA for it in state.zombies.values()) / 2
    )


def _worth(state: State, shot: Attack) -> float:
    """For each round that it uses."""
    zombie, column = state.zombies[shot.target], shot.column(state) or ""
    damage = sum(min(it, zombie.health) for it in DAMAGE[column]) / 6
    if zombie.asleep:
        return -1
    near = any(_can_reach(state, zombie, human.at) for human in state.humans.values())
    worth = WORTH[zombie.kind] * (3 if near else 1) * (2 if state.victim_of(zombie) else 1)
    return worth * damage / (1 + len(shot.helpers)) * (0.2 if shot.danger(state, shot.piece(state)) else 1)
