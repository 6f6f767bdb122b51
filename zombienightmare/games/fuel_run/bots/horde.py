"""The zombies: they guard the barrels, bite the carrier and the wounded first, and leave cans in the way."""

from collections.abc import Iterator
from random import Random

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions import cards, flow
from zombienightmare.games.fuel_run.actions.fighting import Bite
from zombienightmare.games.fuel_run.actions.moving import Move
from zombienightmare.games.fuel_run.actions.zombie_reach import Prowl, jaws, prowls
from zombienightmare.games.fuel_run.charts import KID, Card, Token
from zombienightmare.games.fuel_run.state import BARREL, Human, Phase, State, Zombie

BITE, CHOICES = 10.0, 8  # a bite, in steps toward a human; and how many of the best places it picks among


def advise(state: State, rng: Random) -> Advice | None:
    if state.phase is Phase.MOVEMENT:
        return _movement(state)
    if state.phase is Phase.SCAVENGING:
        hides = sorted(
            flow.Hide.legal(state), key=lambda it: _lure(state, it.square), reverse=state.drawn is Token.FUEL
        )
        return Advice(
            rng.choice(hides[:CHOICES]),
            "they will not look there" if state.drawn is Token.FUEL else "it is in their way",
        )
    if state.phase is Phase.SPAWNING and not state.spawns:
        burrow = min(flow.Burrow.legal(state), key=lambda it: _lure(state, it.square))
        return Advice(burrow, "it is in their way") if state.turn > 1 else None
    first_ways = {spawn.square: spawn for spawn in reversed(list(flow.Spawn.legal(state)))}
    spawns = sorted(first_ways.values(), key=lambda it: (_lure(state, it.square), it.square))
    return Advice(
        rng.choice(spawns[: CHOICES * (3 if state.phase is Phase.MUSTER else 1)]),
        "they must come this way",
    )


def _lure(state: State, square: Square) -> int:
    """Low where the humans are likely to pass next."""
    plan, humans = state.map, state.humans.values()
    carriers = [human.at for human in humans if human.fuel]
    prizes = carriers or state.fuel or [at for at in plan.find(BARREL) if state.is_unsearched(at)]
    near = [human.at for human in humans]
    return plan.steps(square, *prizes) + (
        2 * plan.steps(square, *near) if near else plan.rows_in(square) // 2
    )


def _appeal(human: Human) -> float:
    return 0 if human.doomed else 1 + 1.5 * human.fuel + 0.8 * human.wounds - 0.4 * (human.name == KID)


def _worth(state: State, zombie: Zombie, prowl: Prowl) -> tuple[float, Human | None]:
    humans = [human for human in state.humans.values() if not human.doomed]
    prey = max((human for human in humans if human.at in jaws(zombie, prowl)), key=_appeal, default=None)
    ahead = prowl.at if zombie.crawler else prowl.at.step(prowl.facing)

    def nearness(human: Human) -> float:
        steps = state.map.steps(prowl.at, human.at)
        return 2 * _appeal(human) - steps + 0.7 * (state.map.steps(ahead, human.at) < steps)

    return max(map(nearness, humans), default=0) + (BITE * _appeal(prey) if prey else 0), prey


def _ideas(state: State, zombie: Zombie, extra: int = 0) -> Iterator[tuple[float, Advice]]:
    turns = 2 if state.played is Card.SCENT else int(not zombie.turned)
    here, *further = prowls(state, zombie, state.occupied(), extra, turns)
    standing, prey = _worth(state, zombie, here)
    if prey:
        standing -= BITE * _appeal(prey)
        yield BITE * _appeal(prey), Advice(Bite(zombie.name, prey.name), f"the {prey} is in reach")
    for prowl in further:
        worth, prey = _worth(state, zombie, prowl)
        yield worth - standing, Advice(prowl.orders[0], f"it can bite the {prey}" if prey else "it closes in")


def _best(state: State, zombies: list[Zombie], extra: int = 0) -> tuple[float, Advice | None]:
    ideas = (idea for zombie in zombies for idea in _ideas(state, zombie, extra))
    return max(ideas, key=lambda idea: idea[0], default=(0, None))


def _movement(state: State) -> Advice | None:
    if (zombie := state.zombies.get(state.active)) and zombie.activated:
        gain, advice = _best(state, [zombie])
        if gain < BITE / 2 < _best(state, [zombie], extra=1)[0] and cards.Frenzy.possible(state, zombie):
            return Advice(cards.Frenzy(zombie.name), "one more point is a bite")
        if gain > 0:
            return advice
        for grab in cards.Grab.legal(state, zombie):
            if state.humans[grab.target].fuel:
                return Advice(grab, "it holds up the fuel")
    waiting = [zombie for zombie in state.zombies.values() if not zombie.activated]
    if rules.why_others_first(state):
        zombie = max((it for it in waiting if rules.quarry(state, it)), key=lambda it: _best(state, [it])[0])
        return Advice(Move(zombie.name, zombie.facing), "it sees a human")
    gain, advice = _best(state, waiting)
    if gain > 0 and rules.activations_left(state):
        return advice
    for card, worth_it in ((cards.Swarm(), gain > BITE / 2), (cards.Outbreak(), state.pool > 1)):
        if worth_it and not card.why_not(state):
            return Advice(card, "more of us is better")
    return None
