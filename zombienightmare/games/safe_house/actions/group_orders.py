"""Orders for all the survivors at once: a volley, and a march. Each comes down to ordinary commands."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from math import fsum

from zombienightmare.core.board.grid import Square, within
from zombienightmare.games.safe_house.actions.fighting import Attack
from zombienightmare.games.safe_house.actions.moving import Move, safe_routes
from zombienightmare.games.safe_house.charts import AREA_RADIUS, BLAST_RADIUS, DAMAGE, HASTY_MOVEMENT, Kind
from zombienightmare.games.safe_house.rules import harm
from zombienightmare.games.safe_house.state import HOUSE, State, Zombie

# `WORTH` is the value of 1 damage to each kind. The factors multiply it for an infected that is near or holds somebody.
WORTH = {
    Kind.COMMON: 1.0,
    Kind.TANK: 0.9,
    Kind.SMOKER: 2.5,
    Kind.BOOMER: 2.0,
    Kind.HUNTER: 2.5,
    Kind.WITCH: 6.0,
}
NEAR_FACTOR, HOLDING_FACTOR = 3, 2


def can_reach(state: State, zombie: Zombie, square: Square) -> bool:
    """Estimate whether an infected could attack a square in its next turn."""
    moves = max(zombie.stats.movement, HASTY_MOVEMENT)  # To be safe, suppose that it has haste.
    # It can attack a diagonal neighbour, which is two steps away but at a distance of 1.
    return (
        not zombie.asleep
        and state.map.steps(zombie.at, square) <= moves + 2
        and zombie.at.distance(square) <= moves + 1
    )


def worth(state: State, zombie: Zombie) -> float:
    """Return the value to the survivors of doing 1 damage to an infected, for choosing among targets."""
    is_near = any(can_reach(state, zombie, human.at) for human in state.humans.values())
    value = WORTH[zombie.kind] * (NEAR_FACTOR if is_near else 1)
    return value * (HOLDING_FACTOR if state.victim_of(zombie) else 1)


def health_after(state: State, shots: Sequence[Attack], zombie: Zombie) -> Mapping[int, float]:
    """Map each health that an infected could have after the `shots` to its chance. Shots at others are ignored."""
    chances = {zombie.health: 1.0}
    for shot in (shot for shot in shots if shot.target == zombie.name):
        before, chances = chances, {}
        for health, chance in before.items():
            for damage in DAMAGE[shot.column(state) or ""]:  # A legal shot always has a column of odds.
                left = max(0, health - damage)
                chances[left] = chances.get(left, 0) + chance / 6  # Each face of the die is as likely.
    return chances


def volley(state: State) -> list[Attack]:
    """Plan all the shots that the survivors have left, each where it does most good.

    No shot risks waking the Witch, or bursting a Boomer over a survivor.
    """
    shots = [
        shot
        for human in state.humans.values()
        for shot in Attack.legal(state, human)
        if not shot.danger(state, human)
    ]
    rounds_left = {name: human.attack_stats.rounds - human.attacks for name, human in state.humans.items()}
    planned: list[Attack] = []

    def expected_health(zombie: Zombie, plan: Sequence[Attack]) -> float:
        return fsum(health * chance for health, chance in health_after(state, plan, zombie).items())

    def gain(shot: Attack) -> float:
        """Return the value of the extra damage that a shot is expected to do, divided by the number of shooters."""
        zombie = state.zombies[shot.target]
        damage = expected_health(zombie, planned) - expected_health(zombie, [*planned, shot])
        return worth(state, zombie) * damage / (1 + len(shot.helpers))

    # Keep adding the best shot to the plan, from among those whose shooters all have a round left.
    while shots := [shot for shot in shots if all(rounds_left[name] for name in (shot.who, *shot.helpers))]:
        planned.append(best := max(shots, key=gain))
        for name in (best.who, *best.helpers):
            rounds_left[name] -= 1
    return planned


def fire(state: State, shots: Sequence[Attack], *, fires_the_rest: bool) -> Iterator[Attack]:
    """Yield the planned shots, skipping any that has become illegal. The caller must play each before taking the next.

    With `fires_the_rest`, go on to plan and yield more shots until no survivor has a round and a safe target.
    """
    yield from (shot for shot in shots if not (state.end or shot.why_not(state)))
    while fires_the_rest and not state.end and (rest := volley(state)):
        yield rest[0]


def deadly_squares(state: State) -> set[Square]:
    """Return the squares that a fire or a bomb is about to cover."""
    fires = (at for centre in state.molotovs for at in harm.area(state, centre, AREA_RADIUS))
    return {*fires, *(at for centre in state.bombs for at in harm.area(state, centre, BLAST_RADIUS))}


def march(state: State, goal: Square) -> tuple[list[Move], list[Square]]:
    """Return the moves that bring every survivor nearer to a `goal`, and the square on which each survivor ends.

    Nobody wakes the Witch or stops in the way of a grenade, and those inside the safe house leave its door free.
    """
    trial = deepcopy(state)  # The survivors are moved on this copy, so that no two end on one square.
    terrain = state.map
    moves: list[Move] = []
    witches = [witch.at for witch in state.of_kind(Kind.WITCH) if witch.asleep]
    near_witch = {at for witch in witches for at in within(witch, AREA_RADIUS)}
    # These routes spread out from the goal. No route is longer than the number of open squares, so none is cut off.
    routes_round_witch = terrain.routes(goal, len(terrain.exits), lambda at: at not in near_witch)
    deadly = deadly_squares(state)

    def cost(square: Square) -> tuple[bool, int]:
        """Rank a square to stop on: first by whether a grenade will cover it, then by the steps still to go."""
        if terrain[goal] == terrain[square] == HOUSE:  # Inside, further from the street is better.
            return square in deadly, -terrain.steps_to_road(square)
        route = routes_round_witch.get(square)
        steps_to_go = len(route) if route else terrain.steps(square, goal)
        return square in deadly, steps_to_go

    # Whoever is in front moves first, to make room for the others.
    for human in sorted(trial.humans.values(), key=lambda human: cost(human.at)):
        routes = safe_routes(trial, human, near_witch)
        human.at = min(routes, key=cost)
        moves += [Move(human.name, way) for way in routes[human.at]]
    return moves, [human.at for human in trial.humans.values()]
