"""The `normal` player: it makes for the car, shoots what could reach it, and keeps a little Luck for bites."""

from collections.abc import Iterator
from random import Random

from zombienightmare.core.game import Advice
from zombienightmare.core.grid import Square
from zombienightmare.games.dead_things import actions, turn
from zombienightmare.games.dead_things.state import ESCAPE, MOVEMENT, Human, Mode, Phase, State

BITE_REACH = 2  # a zombie's step, and then its arm
FATAL, PER_LUCK = 30.0, 2.5  # in steps toward the car
SHOT_WORTH = (0.0, 1.6, 1.3, 0.7)  # by the zombie's distance, against a step; any farther is not worth it


def _to_go(state: State, square: Square) -> int:
    return state.map.steps(square, *state.map.find(ESCAPE))


def _biters(state: State, square: Square) -> int:
    steps = state.map.distances(square)
    return sum(steps.get(zombie.at, BITE_REACH + 1) <= BITE_REACH for zombie in state.zombies.values())


def _peril(state: State, square: Square, luck: int) -> float:
    """What the zombies' next move is likely to cost someone there."""
    if state.map[square] == ESCAPE:
        return 0
    cost, left = 0.0, float(luck)
    for _ in range(_biters(state, square)):
        if left < 0.5:
            return cost + FATAL
        cost, left = cost + PER_LUCK * (6 - left) / 6, left - (6 - left) / 6
    return cost


def lucky_move(state: State, human: Human) -> Advice | None:
    if actions.LuckyMove.barred(state, human) or not (squares := actions.dashes(state, human)):
        return None
    nearest = min(squares, key=lambda square: _to_go(state, square))
    if _to_go(state, nearest) <= MOVEMENT * (human.luck - 1) and _is_clear_run(state, human):
        return Advice(actions.LuckyMove(human.name, nearest), "there is Luck enough to reach the car")
    if state.phase is not Phase.SHAMBLE:
        return None
    best = min(squares, key=lambda square: _to_go(state, square) + 2 * _peril(state, square, human.luck - 1))
    comes_back = state.rolled == 6 and human.luck == human.person.luck
    price = 0 if comes_back else MOVEMENT + PER_LUCK
    gain: float = _to_go(state, human.at) - _to_go(state, best)
    gain += 2 * (_peril(state, human.at, human.luck) - _peril(state, best, human.luck - 1))
    reason = "that Luck comes straight back" if comes_back else "the zombies are about to strike"
    return Advice(actions.LuckyMove(human.name, best), reason) if gain > price else None


def _is_clear_run(state: State, human: Human) -> bool:
    zombies = {zombie.at for zombie in state.zombies.values()}
    reached = state.map.routes(human.at, MOVEMENT * human.luck, lambda square: square not in zombies)
    return any(state.map[square] == ESCAPE for square in reached)


def _ideas(state: State, human: Human) -> Iterator[tuple[float, Advice]]:
    """Each with what it gains, counted in steps."""
    name, luck, here = human.name, human.luck, _to_go(state, human.at)
    weight = 1.0 if state.rolled == 5 else 0.6  # after a 5 the zombies are sure to move next
    peril = weight * _peril(state, human.at, luck)
    occupied = state.occupied()
    for square, route in state.map.routes(human.at, state.mp, lambda it: it not in occupied).items():
        if route:
            gain = here - _to_go(state, square) + peril - weight * _peril(state, square, luck)
            gain += FATAL * (state.map[square] == ESCAPE)
            yield (
                gain / len(route) ** 0.5,
                Advice(actions.Move(name, route[0]), "it is the best way to the car"),
            )
    for square, (cost, steps, _) in actions.passages(state, human).items():
        if cost <= luck:
            gain = here - _to_go(state, square) + peril - weight * _peril(state, square, luck - cost)
            yield (
                (gain - 2 * PER_LUCK * cost) / steps**0.5,
                Advice(actions.Pass(name, square), "the way is blocked"),
            )
    for attack in actions.Attack.legal(state, human):
        zombie = state.zombies[attack.target]
        steps = min(state.map.steps(zombie.at, other.at) for other in state.humans.values())
        ahead = _to_go(state, zombie.at) < here
        worth = (SHOT_WORTH[steps] if steps < len(SHOT_WORTH) else 0) + 1.2 * ahead
        yield (FATAL if state.dice_left else 0) + worth, Advice(attack, "that zombie is a danger")
    if not state.mp and luck > 1 and _biters(state, human.at) > 1 and state.rolled == 5:
        for shot in actions.LuckyShot.legal(state, human):
            if state.map.steps(state.zombies[shot.target].at, human.at) <= BITE_REACH:
                yield 0.1, Advice(shot, "too many are about to strike")


def _need(state: State, human: Human) -> float:
    return _peril(state, human.at, human.luck) + _to_go(state, human.at) / MOVEMENT


def advise(state: State, chance: Random) -> Advice:
    racing = state.options.mode is Mode.RACE
    match state.phase:
        case Phase.PLACE:
            return Advice(next(turn.Place.legal(state)), "it is nearest the car")
        case Phase.SPAWN:
            mine = [
                it for it in state.humans.values() if not racing or state.owners.get(it.name) == state.roller
            ]
            spawn = max(turn.Spawn.legal(state), key=lambda it: _harmlessness(state, it.square, mine))
            return Advice(spawn, "it is least in the way there")
        case Phase.NOMINATE:
            own = [it for it in state.humans.values() if racing and state.owners.get(it.name) == state.roller]
            human = max(own or state.humans.values(), key=lambda it: _need(state, it))
            return Advice(turn.Nominate(human.name), f"{human} needs it most")
        case Phase.VOTE:
            lags = all(
                _to_go(state, it.at) <= _to_go(state, state.humans[state.active].at)
                for it in state.humans.values()
            )
            if not racing or lags or state.owners.get(state.active) in (None, state.voters[0]):
                return Advice(turn.Vote(turn.Answer.YES), "it costs us nothing")
            return Advice(turn.Vote(turn.Answer.NO), "that would help a rival")
        case Phase.ACT:
            human = state.humans[state.active]
            gain, advice = max(_ideas(state, human), key=lambda idea: idea[0], default=(0, None))
            if advice and gain > 0:
                return advice
            return lucky_move(state, human) or Advice(turn.Done(), "there is nothing more to gain")
    return Advice(turn.Roll() if state.phase is Phase.ROLL else turn.Shamble(), "nobody needs a lucky move")


def _harmlessness(state: State, square: Square, humans: list[Human]) -> int:
    """Far from everyone, and better behind them than ahead."""
    return min(
        (
            state.map.steps(square, it.at) + 2 * MOVEMENT * (_to_go(state, square) > _to_go(state, it.at))
            for it in humans
        ),
        default=0,
    )
