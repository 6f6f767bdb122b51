"""The bot for Fuel Run's zombies.

They guard the barrels, bite the fuel's carrier and the wounded first, and hide every can alike.
"""

from collections.abc import Iterator
from random import Random

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions import cards, flow
from zombienightmare.games.fuel_run.actions.fighting import Bite
from zombienightmare.games.fuel_run.actions.moving import Move
from zombienightmare.games.fuel_run.actions.zombie_reach import Approach, approaches, bite_squares
from zombienightmare.games.fuel_run.charts import KID, Card
from zombienightmare.games.fuel_run.state import BARREL, Human, Phase, State, Zombie

BITE_VALUE = 10.0  # A bite is worth this many steps toward a human.
BITE_THRESHOLD = BITE_VALUE / 2  # A greater gain than this is taken to include a bite.
CARRIER_BONUS, WOUND_BONUS, KID_PENALTY = 1.5, 0.8, 0.4  # These adjust a human's value as a target, from 1.
FACING_BONUS = 0.7  # Facing toward a human is worth this much of a step.
TEMPTING_STEPS = 4  # A can is best hidden this far from the nearest human.
FAR_ENOUGH = 6  # A can gains nothing by being further than this from the way out.
BEST_SQUARES = 8  # The bot picks at random among this many of the best squares.
BEST_SQUARES_IN_SETUP = 24


def advise(state: State, rng: Random) -> Advice | None:
    """Return the zombies' next command, or None if they should end the phase."""
    if state.phase is Phase.MOVEMENT:
        return _advise_movement(state)
    if state.phase is Phase.SCAVENGING:
        hides = sorted(flow.Hide.legal(state), key=lambda choice: _hiding_score(state, choice.square))
        return Advice(rng.choice(hides[:BEST_SQUARES]), "they cannot tell whether it is worth the risk")
    if state.phase is Phase.SPAWNING and not state.spawns:  # All that is left is to lay a crawler token.
        burrow = min(flow.Burrow.legal(state), key=lambda choice: _distance_from_route(state, choice.square))
        return Advice(burrow, "it is in their way") if state.turn > 1 else None
    # A zombie is to be placed. Each square keeps only its first spawn, which is the one that faces the humans.
    by_square: dict[Square, flow.Spawn] = {}
    for spawn in flow.Spawn.legal(state):
        by_square.setdefault(spawn.square, spawn)
    squares = sorted(by_square, key=lambda square: (_distance_from_route(state, square), square))
    best = squares[: BEST_SQUARES_IN_SETUP if state.phase is Phase.MUSTER else BEST_SQUARES]
    return Advice(by_square[rng.choice(best)], "they must come this way")


def _hiding_score(state: State, square: Square) -> int:
    """Score a square as a place to hide a can. Lower is better: tempting to the humans, but far from the exits.

    The score ignores what is in the can, so that its place tells the humans nothing.
    """
    terrain, humans = state.map, [human.at for human in state.humans.values()]
    from_exit = min(terrain.steps(square, *terrain.side_squares()), FAR_ENOUGH)
    from_most_tempting = abs(terrain.steps(square, *humans) - TEMPTING_STEPS)
    return 2 * from_most_tempting - from_exit


def _distance_from_route(state: State, square: Square) -> int:
    """Score a square by how far it is from the humans' likely route, so that lower is more in their way.

    The score adds the steps to their goal (the fuel, or else an unsearched barrel) and twice the steps to a human.
    """
    terrain, humans = state.map, state.humans.values()
    carriers = [human.at for human in humans if human.fuel]
    goals = carriers or state.fuel or [at for at in terrain.find(BARREL) if state.is_unsearched(at)]
    if not humans:  # They have yet to be placed, on the south edge.
        return terrain.steps(square, *goals) + terrain.rows_from_south(square) // 2
    return terrain.steps(square, *goals) + 2 * terrain.steps(square, *(human.at for human in humans))


def _target_value(human: Human) -> float:
    """Return how much a human is worth biting. The carrier and the wounded are worth most."""
    if human.is_dying:
        return 0
    return 1 + CARRIER_BONUS * human.fuel + WOUND_BONUS * human.wounds - KID_PENALTY * (human.name == KID)


def _approach_value(state: State, zombie: Zombie, approach: Approach) -> tuple[float, Human | None]:
    """Return a score for where an approach leaves a zombie, and the best human to bite from there, or None."""
    humans = [human for human in state.humans.values() if not human.is_dying]
    in_reach = [human for human in humans if human.at in bite_squares(zombie, approach)]
    prey = max(in_reach, key=_target_value, default=None)
    ahead = approach.at if zombie.crawler else approach.at.step(approach.facing)

    def attraction(human: Human) -> float:
        """Score the zombie's position against one human: higher if they are valuable, near and ahead of it."""
        steps = state.map.steps(approach.at, human.at)
        is_facing_them = state.map.steps(ahead, human.at) < steps
        return 2 * _target_value(human) - steps + FACING_BONUS * is_facing_them

    position_value = max(map(attraction, humans), default=0)
    bite_value = BITE_VALUE * _target_value(prey) if prey else 0
    return position_value + bite_value, prey


def _scored_actions(state: State, zombie: Zombie, extra_points: int = 0) -> Iterator[tuple[float, Advice]]:
    """Yield a zombie's possible next actions, each with what it gains over standing still.

    `extra_points` supposes that it has that many more action points, as the Frenzy card would give it.
    """
    quarter_turns = 0 if zombie.turned else 1
    if state.played is Card.SCENT:
        quarter_turns = 2  # Two quarter turns are enough to face any way.
    # An approach is a square and facing that the zombie can reach. The first one is where it stands now.
    here, *further = approaches(state, zombie, state.occupied(), extra_points, quarter_turns)
    current_value, prey = _approach_value(state, zombie, here)
    if prey:
        bite_value = BITE_VALUE * _target_value(prey)
        current_value -= bite_value  # Standing still does not include the bite.
        yield bite_value, Advice(Bite(zombie.name, prey.name), f"the {prey} is in reach")
    for approach in further:
        value, prey = _approach_value(state, zombie, approach)
        reason = f"it can bite the {prey}" if prey else "it closes in"
        yield value - current_value, Advice(approach.actions[0], reason)


def _best_action(state: State, zombies: list[Zombie], extra_points: int = 0) -> tuple[float, Advice | None]:
    """Return the greatest gain that any of these zombies can make, and the action that begins it."""
    options = (option for zombie in zombies for option in _scored_actions(state, zombie, extra_points))
    return max(options, key=lambda option: option[0], default=(0, None))


def _advise_movement(state: State) -> Advice | None:
    """Return the zombies' next command in the movement phase, or None if they should end it."""
    # The active zombie finishes first, since it cannot go on once another has begun.
    if (zombie := state.zombies.get(state.active)) and zombie.activated:
        gain, advice = _best_action(state, [zombie])
        # Play the Frenzy card if its extra action point makes a bite possible.
        if gain < BITE_THRESHOLD and cards.Frenzy.possible(state, zombie):
            gain_with_frenzy, _ = _best_action(state, [zombie], extra_points=1)
            if gain_with_frenzy > BITE_THRESHOLD:
                return Advice(cards.Frenzy(zombie.name), "one more point is a bite")
        if gain > 0:
            return advice
        for grab in cards.Grab.legal(state, zombie):
            if state.humans[grab.target].fuel:
                return Advice(grab, "it holds up the fuel")
    waiting = [zombie for zombie in state.zombies.values() if not zombie.activated]
    if rules.why_must_advance(state):  # Some zombie sees a human, and such zombies must step forward first.
        must_advance = [other for other in waiting if rules.visible_prey(state, other)]
        zombie = max(must_advance, key=lambda other: _best_action(state, [other])[0])
        return Advice(Move(zombie.name, zombie.facing), "it sees a human")
    gain, advice = _best_action(state, waiting)
    if gain > 0 and rules.activations_left(state):
        return advice
    # Swarm lets more zombies act, which is worth it if a waiting one could bite. Outbreak adds a spawn.
    for card, worth_it in ((cards.Swarm(), gain > BITE_THRESHOLD), (cards.Outbreak(), state.pool > 1)):
        if worth_it and not card.why_not(state):  # A card with no refusal is legal.
            return Advice(card, "more of us is better")
    return None
