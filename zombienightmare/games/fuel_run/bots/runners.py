"""The bot for Fuel Run's humans.

They make for the barrels and then the edge, strike from behind, and avoid bites.
"""

from collections.abc import Iterator, Mapping
from math import fsum
from random import Random
from typing import NamedTuple

from attrs import evolve

from zombienightmare.core.board.grid import Square, sides
from zombienightmare.core.board.paths import Field, Route, cheapest_costs
from zombienightmare.core.game import Advice
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions import cards, flow
from zombienightmare.games.fuel_run.actions.fighting import Chop, Heal, Push, Shoot, Strike
from zombienightmare.games.fuel_run.actions.moving import Move
from zombienightmare.games.fuel_run.actions.scavenging import Leave, Reveal, Take
from zombienightmare.games.fuel_run.actions.zombie_reach import biters_by_square
from zombienightmare.games.fuel_run.charts import FATAL_WOUNDS, KID
from zombienightmare.games.fuel_run.state import BARREL, GOO, Human, Phase, State
from zombienightmare.kit.terrain import FAR

# These costs and bonuses are measured in steps toward the goal.
BITE_COST, DEATH_COST, ACTIVATION_COST, UNKNOWN_CAN_COST = 4.3, 11.0, 0.7, 1.0
KILL_BONUS, ARRIVAL_BONUS, SEARCH_BONUS, ESCAPE_BONUS = 5.0, 1.6, 11.0, 100
DETOUR_COST, CROWDING_COST = 2, 1.0
# Each weight is the value of one step toward a kind of goal.
KID_WEIGHT, SEARCH_WEIGHT, FUEL_WEIGHT, CARRIER_WEIGHT, ESCORT_WEIGHT = 1.3, 3.0, 5.0, 3.5, 0.5
ATTACK_COSTS = {Chop: 0.0, Shoot: 0.7, Strike: 0.9, cards.Courage: 1.1}
CARRIER_CAUTION, USUAL_CAUTION = 1.5, 0.5  # These multiply the cost of being bitten.
SETUP_CHOICES = 3  # In setup, the bot picks at random among this many of the first choices on offer.


class ScoredAdvice(NamedTuple):
    """A possible command, with what the bot expects to gain by it."""

    gain: float
    advice: Advice


def advise(state: State, rng: Random) -> Advice | None:
    """Return the humans' next command, or None if they should end their turn."""
    if state.phase is not Phase.HUMANS:  # This is setup, in which the humans are armed and then placed.
        choices = list((flow.Arm if state.phase is Phase.ARM else flow.Place).legal(state))
        return Advice(rng.choice(choices[:SETUP_CHOICES]), "it is as good as any")
    if obvious := next(_obvious_actions(state), None):
        return obvious
    biters = biters_by_square(state)
    active = [human for human in state.humans.values() if human.name == state.active]
    waiting = [human for human in state.humans.values() if not human.activated]
    for humans in (active, waiting):  # Whoever is acting finishes first, since they cannot go on later.
        options = [option for human in humans for option in _scored_actions(state, human, biters)]
        if (best := max(options, key=lambda option: option.gain, default=None)) and best.gain > 0:
            return best.advice
    exposed = sum(human.at in biters for human in state.humans.values())
    for card, worth_it in ((cards.Silence(), exposed > 2), (cards.Dodge(), exposed > 0)):
        if worth_it and not card.why_not(state):
            return Advice(card, "someone is about to be bitten")
    return None


def _obvious_actions(state: State) -> Iterator[Advice]:
    """Yield the commands that are always worth giving, such as leaving with the fuel."""
    active_first = sorted(state.humans.values(), key=lambda human: human.name != state.active)
    for human in active_first:
        yield from (Advice(action, "it wins the game") for action in Leave.legal(state, human))
        if human.activated:  # Otherwise these actions would activate the human, which lets more zombies act.
            yield from (Advice(action, "it is what we came for") for action in Take.legal(state, human))
            yield from (Advice(action, "it may be the fuel") for action in Reveal.legal(state, human))
            yield from (Advice(action, "a second wound is fatal") for action in Heal.legal(state, human))
        if human.fuel and cards.Adrenaline.possible(state, human) and _needs_adrenaline(state, human):
            yield Advice(cards.Adrenaline(human.name), "with it the fuel gets away")
        if human.is_dying or human.fuel:
            bandage = cards.Bandage(human.name)
            if not bandage.why_not(state):  # A card with no refusal is legal.
                yield Advice(bandage, f"we cannot lose the {human}")


def _safe_routes(state: State, human: Human, points: int) -> dict[Square, Route]:
    """Map each square that a human can reach with `points` action points, avoiding goo, to the route there."""
    blocked = state.occupied()
    steps = 0 if rules.is_grabbed(state, human) else points
    return state.map.routes(
        human.at, steps, lambda square: square not in blocked and not state.is_goo(square)
    )


def _needs_adrenaline(state: State, carrier: Human) -> bool:
    """Return whether the fuel's carrier could leave the board in this turn with Adrenaline, but not without it."""
    if rules.is_grabbed(state, carrier) and not _could_break_free(state, carrier):
        return False
    points = rules.points_left(state, carrier)
    routes = _safe_routes(state, carrier, points + 1)  # Adrenaline gives two points, and leaving costs one.
    steps_to_edge = [len(route) for at, route in routes.items() if state.map.is_side(at)]
    # The card is needed only if the steps, and the one point for leaving, take more than the carrier has now.
    return bool(steps_to_edge) and min(steps_to_edge) + 1 > points


def _could_break_free(state: State, human: Human) -> bool:
    """Return whether one more action point would let a human push or kill the zombie that has grabbed them."""
    trial = evolve(state, humans=state.humans | {human.name: evolve(human, bonus=human.bonus + 1)})
    # An action is legal if `why_not` gives no refusal.
    return any(not kind(human.name, human.grabbed_by).why_not(trial) for kind in (Push, Chop, Shoot, Strike))


def _goals(state: State, human: Human) -> tuple[list[Square], float]:
    """Return the squares that a human should make for, and how much a step toward them is worth."""
    carriers = [other.at for other in state.humans.values() if other.fuel]
    if human.fuel:
        return state.map.side_squares(), CARRIER_WEIGHT
    if carriers:
        return carriers, ESCORT_WEIGHT
    if state.fuel:
        return state.fuel, (0 if human.name == KID else FUEL_WEIGHT)  # The Kid cannot lift the fuel.
    barrels = [square for square in state.map.find(BARREL) if state.is_unsearched(square)]

    def effort(barrel: Square) -> float:
        """Return the steps to a barrel, plus a cost for each human who is nearer, so that they spread out."""
        steps = state.map.distances(barrel)
        own = steps.get(human.at, FAR)
        humans_nearer = sum(steps.get(other.at, FAR) < own for other in state.humans.values())
        return own + CROWDING_COST * humans_nearer

    weight = KID_WEIGHT if human.name == KID else SEARCH_WEIGHT
    return sorted(barrels, key=effort)[:1], weight  # The goal is the easiest barrel, if any is left.


def _distances_to(state: State, goals: list[Square]) -> Field:
    """Return each square's distance from the goals, going round zombies and goo unless that is much longer."""
    terrain = state.map
    tolls = dict.fromkeys(
        (*state.goo, *terrain.find(GOO), *(zombie.at for zombie in state.zombies.values())), DETOUR_COST
    )
    # The search spreads outward from the goals. Each step costs 1, and passing through a square adds its toll.
    starts = {goal: tolls.get(goal, 0) for goal in goals}
    return cheapest_costs(starts, lambda at: [(to, 1) for to in sides(at) if to in terrain.exits], tolls)


def _risk(human: Human, bites: int) -> float:
    """Return the cost of leaving a human on a square where `bites` zombies could bite them."""
    if not bites:
        return 0
    cost = BITE_COST
    if bites + human.wounds >= FATAL_WOUNDS:
        cost += DEATH_COST
    return cost * (CARRIER_CAUTION if human.fuel else USUAL_CAUTION)


def _scored_actions(state: State, human: Human, biters: Mapping[Square, set[str]]) -> Iterator[ScoredAdvice]:
    """Yield a human's possible next actions, each with its gain over staying put and doing nothing.

    `biters` maps each square to the names of the zombies that could bite it.
    """
    if not (points := rules.points_left(state, human)):
        return
    terrain = state.map
    goals, step_value = _goals(state, human)
    # A barrel cannot be entered, so one step away from it counts as arriving.
    arrival_distance = int(not human.fuel and any(terrain[goal] == BARREL for goal in goals))
    distances = _distances_to(state, goals)

    def value(square: Square, without_zombie: str = "") -> float:
        """Score standing on a square, supposing that the named zombie has been killed or pushed away."""
        steps = distances.get(square, FAR) if goals else 0
        bites = len(biters.get(square, set()) - {without_zombie})
        bonus = ARRIVAL_BONUS * step_value if steps <= arrival_distance else 0
        return bonus - step_value * steps - _risk(human, bites)

    # A human who has not begun to act also saves `ACTIVATION_COST` by resting.
    value_of_resting = value(human.at) + ACTIVATION_COST * (not human.activated)
    for square, route in _safe_routes(state, human, points).items():
        move = Move(human.name, route[0]) if route else None  # The route to the human's own square is empty.
        # Whatever is done on this square must be worth more than `baseline` to be a gain.
        baseline = value_of_resting + UNKNOWN_CAN_COST * (square in state.tokens)
        if move:
            escapes = human.fuel and terrain.is_side(square) and len(route) < points  # Leaving costs a point.
            gain = value(square) - baseline + ESCAPE_BONUS * escapes
            yield ScoredAdvice(gain, Advice(move, "it gains ground, at the least risk"))
        elif not human.activated:
            for action in (*Take.legal(state, human), *Reveal.legal(state, human)):
                yield ScoredAdvice(SEARCH_BONUS, Advice(action, "it may be the fuel that we came for"))
        # Score each attack and push from this square too. If the human must walk there, advise the first step.
        moved_human = evolve(human, at=square, spent=human.spent + len(route))
        trial = evolve(state, humans=state.humans | {human.name: moved_human})
        for kind, cost in ATTACK_COSTS.items():
            for attack in kind.legal(trial, moved_human):
                others_spared = fsum(  # The kill also saves those whom this zombie could bite.
                    _risk(other, 1)
                    for other in state.humans.values()
                    if other is not human and attack.target in biters.get(other.at, ())
                )
                gain = value(square, attack.target) - baseline + KILL_BONUS - cost + others_spared
                yield ScoredAdvice(
                    gain, Advice(move or attack, f"{attack.target.capitalize()} can be killed")
                )
        for push in Push.legal(trial, moved_human):
            gain = value(square, push.target) - baseline - ACTIVATION_COST
            yield ScoredAdvice(gain, Advice(move or push, "it makes room"))
