"""Two players. `normal` runs, and spends Luck on speed; `hard` counts the bites, and saves Luck to dodge them."""

from collections.abc import Iterator
from random import Random

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.dead_things import actions, turn
from zombienightmare.games.dead_things.charts import MOVEMENT
from zombienightmare.games.dead_things.rules import TURN_ENDS_ON, VOTE_ON
from zombienightmare.games.dead_things.state import ESCAPE, Human, Mode, Phase, State
from zombienightmare.kit.game import RANDOM_LEVEL
from zombienightmare.kit.random_bot import any_legal

BITE_REACH = 2  # a zombie's step, and then its arm
RANDOM_LUCKY_MOVE_CHANCE = 0.03  # for the random player, whenever there could be one
LUCK_KEPT = 2  # by the bold
FATAL, PER_LUCK, IN_THE_WAY = 30.0, 2.5, 1.2  # in steps toward the car


def _to_go(state: State, square: Square) -> int:
    return state.map.steps(square, *state.map.find(ESCAPE))


def _is_clear_run(state: State, human: Human) -> bool:
    zombies = {zombie.at for zombie in state.zombies.values()}
    reached = state.map.routes(human.at, MOVEMENT * human.luck, lambda square: square not in zombies)
    return any(state.map[square] == ESCAPE for square in reached)


def _favourites(state: State) -> list[Human]:
    """Those whom the player with the dice wants to see through."""
    racing = state.options.mode is Mode.RACE
    own = [it for it in state.humans.values() if racing and state.owners.get(it.name) == state.roller]
    return own or list(state.humans.values())


def _harmlessness(state: State, square: Square) -> int:
    """Far from everyone, and better behind them than ahead."""

    def gap(human: Human) -> int:
        return state.map.steps(square, human.at) + 2 * MOVEMENT * (
            _to_go(state, square) > _to_go(state, human.at)
        )

    return min(map(gap, _favourites(state)), default=0)


def _vote(state: State) -> Advice:
    lags = max(state.humans.values(), key=lambda human: _to_go(state, human.at)).name == state.active
    if (
        state.options.mode is Mode.TOGETHER
        or lags
        or state.owners.get(state.active) in (None, state.voters[0])
    ):
        return Advice(turn.Vote(turn.Answer.YES), "it costs us nothing")
    return Advice(turn.Vote(turn.Answer.NO), "that would help a rival")


@frozen
class Player:
    careful: bool
    shot_worth: tuple[float, ...]  # against a step, by the zombie's distance; any farther is not worth it

    def advise(self, state: State, rng: Random) -> Advice:
        match state.phase:
            case Phase.PLACE:
                return Advice(next(turn.Place.legal(state)), "it is nearest the car")
            case Phase.SPAWN:
                spawns = list(turn.Spawn.legal(state))
                best = max(spawns, key=lambda it: _harmlessness(state, it.square))
                return Advice(best if self.careful else rng.choice(spawns), "it is least in the way there")
            case Phase.NOMINATE:
                human = max(
                    _favourites(state),
                    key=lambda it: self._peril(state, it.at, it.luck) + _to_go(state, it.at) / MOVEMENT,
                )
                return Advice(turn.Nominate(human.name), f"{human} needs it most")
            case Phase.VOTE:
                return _vote(state)
            case Phase.ACT:
                human = state.humans[state.active]
                gain, advice = max(self._ideas(state, human), key=lambda idea: idea[0], default=(0, None))
                if advice and gain > 0:
                    return advice
                return self.lucky_move(state, human) or Advice(turn.Done(), "there is nothing more to gain")
        return Advice(
            turn.Roll() if state.phase is Phase.ROLL else turn.Shamble(), "nobody needs a lucky move"
        )

    def lucky_move(self, state: State, human: Human) -> Advice | None:
        if actions.LuckyMove.why_not_at_all(state, human) or not (
            squares := list(actions.dashes(state, human))
        ):
            return None
        nearest = min(squares, key=lambda square: _to_go(state, square))
        dash = actions.LuckyMove(human.name, nearest)
        if _to_go(state, nearest) <= MOVEMENT * (human.luck - 1) and _is_clear_run(state, human):
            return Advice(dash, "there is Luck enough to reach the car")
        if self.careful:
            return self._dodge(state, human, squares) if state.phase is Phase.SHAMBLE else None
        gains = _to_go(state, human.at) - _to_go(state, nearest) >= MOVEMENT - 1
        return (
            Advice(dash, "there is Luck to spare")
            if gains and state.active == human.name and human.luck > LUCK_KEPT
            else None
        )

    def _dodge(self, state: State, human: Human, squares: list[Square]) -> Advice | None:
        def cost(square: Square, luck: int = human.luck - 1) -> float:
            return _to_go(state, square) + 2 * self._peril(state, square, luck)

        best = min(squares, key=cost)
        comes_back = state.rolled == TURN_ENDS_ON and human.luck == human.person.luck
        if cost(human.at, human.luck) - cost(best) <= (0 if comes_back else MOVEMENT + PER_LUCK):
            return None
        reason = "that Luck comes straight back" if comes_back else "the zombies are about to strike"
        return Advice(actions.LuckyMove(human.name, best), reason)

    def _peril(self, state: State, square: Square, luck: float) -> float:
        """What the zombies' next move is likely to cost someone there."""
        if not self.careful or state.map[square] == ESCAPE:
            return 0
        cost = 0.0
        for zombie in state.zombies.values():
            if state.map.steps(zombie.at, square) <= BITE_REACH:
                if luck < 0.5:
                    return cost + FATAL
                hits = (6 - luck) / 6
                cost, luck = cost + PER_LUCK * hits, luck - hits
        return cost

    def _ideas(self, state: State, human: Human) -> Iterator[tuple[float, Advice]]:
        """Each with what it gains, counted in steps."""
        name, here, occupied = human.name, _to_go(state, human.at), state.occupied()
        weight = 1.0 if state.rolled == VOTE_ON else 0.6  # after a 5 the zombies are sure to move next

        def gain(square: Square, luck_spent: int = 0) -> float:
            safer = self._peril(state, human.at, human.luck) - self._peril(
                state, square, human.luck - luck_spent
            )
            return (
                here
                - _to_go(state, square)
                + weight * safer
                - 2 * PER_LUCK * luck_spent
                + FATAL * (state.map[square] == ESCAPE)
            )

        for square, route in state.map.routes(human.at, state.mp, lambda it: it not in occupied).items():
            if route:
                yield (
                    gain(square) / len(route) ** 0.5,
                    Advice(actions.Move(name, route[0]), "it is the best way to the car"),
                )
        for square, (luck, steps, _) in actions.passages(state, human).items():
            if luck <= human.luck:
                yield (
                    gain(square, luck) / steps**0.5,
                    Advice(actions.Pass(name, square), "the way is blocked"),
                )
        for attack in actions.Attack.legal(state, human):
            at = state.zombies[attack.target].at
            gap = min(state.map.steps(at, other.at) for other in state.humans.values())
            worth = sum(self.shot_worth[gap - 1 : gap]) + IN_THE_WAY * (_to_go(state, at) < here)
            yield worth + FATAL * bool(state.dice_left), Advice(attack, "that zombie is a danger")
        if (
            not state.mp
            and state.rolled == VOTE_ON
            and human.luck > 1
            and self._peril(state, human.at, human.luck) > PER_LUCK
        ):
            for shot in actions.LuckyShot.legal(state, human):
                if state.map.steps(state.zombies[shot.target].at, human.at) <= BITE_REACH:
                    yield 0.1, Advice(shot, "too many are about to strike")


PLAYERS = {"normal": Player(False, (0.9, 0.1, 0.1)), "hard": Player(True, (1.6, 1.3, 0.7))}


def interject(state: State, seat: str, level: str, rng: Random) -> Advice | None:
    """Return the lucky move that a bot makes out of turn, if it makes one."""
    humans = [human for name, human in state.humans.items() if state.controller(name) == seat]
    if level != RANDOM_LEVEL:
        return next(filter(None, (PLAYERS[level].lucky_move(state, human) for human in humans)), None)
    if not humans or rng.random() > RANDOM_LUCKY_MOVE_CHANCE:
        return None
    move = any_legal(state, actions.LuckyMove.candidates(state, rng.choice(humans)), rng)
    return Advice(move) if move else None
