"""The humans: they make for the barrels and then the edge, strike from behind, and keep out of the jaws' reach."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from attrs import evolve

from zombienightmare.core.board.grid import ORTHOGONAL, Square
from zombienightmare.core.board.paths import Field, field_to
from zombienightmare.core.game import Advice
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions import cards, flow
from zombienightmare.games.fuel_run.actions.fighting import Chop, Heal, Push, Shoot, Strike
from zombienightmare.games.fuel_run.actions.moving import Move
from zombienightmare.games.fuel_run.actions.scavenging import Leave, Reveal, Take
from zombienightmare.games.fuel_run.actions.zombie_reach import biters
from zombienightmare.games.fuel_run.charts import FATAL, KID
from zombienightmare.games.fuel_run.state import BARREL, GOO, Human, Phase, State
from zombienightmare.kit.terrain import FAR, Route

# All in steps toward the goal.
BITTEN, LOST, KILL, NOISE, STRANGE_CAN, ARRIVAL = 4.3, 11.0, 5.0, 0.7, 1.0, 1.6
DETOUR, CROWDING = 2, 1.0
KID_PULL, SEARCH_PULL, FUEL_PULL, CARRIER_PULL, ESCORT_PULL = 1.3, 3.0, 5.0, 3.5, 0.5
BLOW_PRICES = {Chop: 0.0, Shoot: 0.7, Strike: 0.9, cards.Courage: 1.1}


class Idea(NamedTuple):
    gain: float
    advice: Advice


def advise(state: State, rng: Random) -> Advice | None:
    if state.phase is not Phase.HUMANS:
        choices = list((flow.Arm if state.phase is Phase.ARM else flow.Place).legal(state))
        return Advice(rng.choice(choices[:3]), "it is as good as any")
    if sure := next(_sure_things(state), None):
        return sure
    danger = biters(state)
    active = [human for human in state.humans.values() if human.name == state.active]
    for humans in (active, [human for human in state.humans.values() if not human.activated]):
        ideas = [idea for human in humans for idea in _ideas(state, human, danger)]
        if (best := max(ideas, key=lambda idea: idea.gain, default=None)) and best.gain > 0:
            return best.advice
    exposed = sum(human.at in danger for human in state.humans.values())
    for card, worth_it in ((cards.Silence(), exposed > 2), (cards.Dodge(), exposed > 0)):
        if worth_it and not card.why_not(state):
            return Advice(card, "someone is about to be bitten")
    return None


def _sides(state: State) -> list[Square]:
    return [square for square in state.map.exits if state.map.is_side(square)]


def _sure_things(state: State) -> Iterator[Advice]:
    for human in sorted(state.humans.values(), key=lambda it: it.name != state.active):
        yield from (Advice(order, "it wins the game") for order in Leave.legal(state, human))
        if human.activated:
            yield from (Advice(order, "it is what we came for") for order in Take.legal(state, human))
            yield from (Advice(order, "it may be the fuel") for order in Reveal.legal(state, human))
            yield from (Advice(order, "a second wound is fatal") for order in Heal.legal(state, human))
        if human.fuel and cards.Adrenaline.possible(state, human) and _is_just_short(state, human):
            yield Advice(cards.Adrenaline(human.name), "with it the fuel gets away")
        if (human.doomed or human.fuel) and not (bandage := cards.Bandage(human.name)).why_not(state):
            yield Advice(bandage, f"we cannot lose the {human}")


def _safe_routes(state: State, human: Human, points: int) -> dict[Square, Route]:
    shut, steps = state.occupied(), 0 if rules.is_grabbed(state, human) else points
    return state.map.routes(human.at, steps, lambda square: square not in shut and not state.is_goo(square))


def _is_just_short(state: State, carrier: Human) -> bool:
    points = rules.points_left(state, carrier)
    ways = [
        len(route) for at, route in _safe_routes(state, carrier, points + 1).items() if state.map.is_side(at)
    ]
    return bool(ways) and points <= min(ways)


def _goals(state: State, human: Human) -> tuple[list[Square], float]:
    """With how much a step toward them is worth."""
    carriers = [it.at for it in state.humans.values() if it.fuel]
    if human.fuel:
        return _sides(state), CARRIER_PULL
    if carriers:
        return carriers, ESCORT_PULL
    if state.fuel:
        return state.fuel, 0 if human.name == KID else FUEL_PULL
    barrels = [square for square in state.map.find(BARREL) if state.is_unsearched(square)]

    def effort(barrel: Square) -> float:
        steps = state.map.distances(barrel)
        own = steps.get(human.at, FAR)
        return own + CROWDING * sum(steps.get(other.at, FAR) < own for other in state.humans.values())

    return sorted(barrels, key=effort)[:1], KID_PULL if human.name == KID else SEARCH_PULL


def _way_to(state: State, goals: list[Square]) -> Field:
    """Round zombies and goo, unless that is much longer."""
    plan = state.map
    tolls = dict.fromkeys(
        (*state.goo, *plan.find(GOO), *(zombie.at for zombie in state.zombies.values())), DETOUR
    )
    starts = {goal: tolls.get(goal, 0) for goal in goals}
    return field_to(
        starts, lambda at: [(to, 1) for to in map(at.step, ORTHOGONAL) if to in plan.exits], tolls
    )


def _risk(human: Human, bites: int) -> float:
    return (
        (BITTEN * min(bites, 1) + LOST * (bites + human.wounds >= FATAL and bites > 0))
        * (1 + 2 * human.fuel)
        / 2
    )


def _ideas(state: State, human: Human, danger: Mapping[Square, set[str]]) -> Iterator[Idea]:
    if not (points := rules.points_left(state, human)):
        return
    plan, (goals, pull) = state.map, _goals(state, human)
    arrived = int(not human.fuel and any(plan[goal] == BARREL for goal in goals))
    way = _way_to(state, goals)

    def worth(square: Square, gone: str = "") -> float:
        steps = way.get(square, FAR) if goals else 0
        bites = len(danger.get(square, set()) - {gone})
        return ARRIVAL * pull * (steps <= arrived) - pull * steps - _risk(human, bites)

    before = worth(human.at) + NOISE * (not human.activated)
    for square, route in _safe_routes(state, human, points).items():
        move = Move(human.name, route[0]) if route else None
        price = before + STRANGE_CAN * (square in state.tokens)
        if move:
            escapes = human.fuel and plan.is_side(square) and len(route) < points
            yield Idea(
                worth(square) - price + 100 * escapes, Advice(move, "it gains ground, at the least risk")
            )
        elif not human.activated:
            for order in (*Take.legal(state, human), *Reveal.legal(state, human)):
                yield Idea(LOST, Advice(order, "it may be the fuel that we came for"))
        there = evolve(human, at=square, spent=human.spent + len(route))
        trial = evolve(state, humans=state.humans | {human.name: there})
        for kind, cost in BLOW_PRICES.items():
            for blow in kind.legal(trial, there):
                spared = sum(
                    _risk(it, 1)
                    for it in state.humans.values()
                    if it is not human and blow.target in danger.get(it.at, ())
                )
                gain = worth(square, blow.target) - price + KILL - cost + spared
                yield Idea(gain, Advice(move or blow, f"{blow.target.capitalize()} can be killed"))
        for push in Push.legal(trial, there):
            yield Idea(worth(square, push.target) - price - NOISE, Advice(move or push, "it makes room"))
