"""The bots of Dead Things.

`normal` spends Luck on speed, and `hard` counts the bites and saves Luck to dodge them.
"""

from collections.abc import Iterator
from random import Random

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.dead_things import actions, turn
from zombienightmare.games.dead_things.charts import BITE_REACH, MOVEMENT
from zombienightmare.games.dead_things.rules import TURN_ENDS_ON, VOTE_ON
from zombienightmare.games.dead_things.state import ESCAPE, Human, Mode, Phase, State
from zombienightmare.kit.game import RANDOM_LEVEL
from zombienightmare.kit.random_bot import any_legal

RANDOM_LUCKY_MOVE_CHANCE = 0.03  # The random bot has this chance at each opportunity.
LUCK_KEPT = 2  # A bot that is not careful spends any Luck above this on speed.
DEATH_COST, LUCK_COST, BLOCKER_BONUS = 30.0, 2.5, 1.2  # These are measured in steps toward the car.
LAST_RESORT_GAIN = 0.1  # This is only just better than doing nothing.


def _is_clear_run(state: State, human: Human) -> bool:
    """Return whether a character could reach the car on lucky moves alone."""
    zombies = {zombie.at for zombie in state.zombies.values()}
    reached = state.map.routes(human.at, MOVEMENT * human.luck, lambda square: square not in zombies)
    return any(state.map[square] == ESCAPE for square in reached)


def _favourites(state: State) -> list[Human]:
    """Return the characters that the player with the dice wants to help: their own in a race, or else all."""
    own = [human for human in state.humans.values() if state.owners.get(human.name) == state.roller]
    return own if own and state.options.mode is Mode.RACE else list(state.humans.values())


def _harmlessness(state: State, square: Square) -> int:
    """Score a square for a new zombie. The score is higher far from the `_favourites`, and behind them."""

    def gap(human: Human) -> int:
        """Return the steps from the square to a character, plus a bonus if it is farther from the car than they are."""
        is_behind = state.map.steps_to_car(square) > state.map.steps_to_car(human.at)
        return state.map.steps(square, human.at) + (2 * MOVEMENT if is_behind else 0)

    return min(map(gap, _favourites(state)), default=0)


def _vote(state: State) -> Advice:
    """Return a vote for the nominee, unless that would help a rival who is not last in the race."""
    hindmost = max(state.humans.values(), key=lambda human: state.map.steps_to_car(human.at))
    voter, nominee_owner = state.voters[0], state.owners.get(state.active)
    is_rival = state.options.mode is Mode.RACE and nominee_owner not in (None, voter)
    if not is_rival or hindmost.name == state.active:
        return Advice(turn.Vote(turn.Answer.YES), "it costs us nothing")
    return Advice(turn.Vote(turn.Answer.NO), "that would help a rival")


@frozen
class Bot:
    """A computer player of Dead Things. A careful one weighs the bites that each square risks.

    Every gain and cost is measured in steps toward the car.
    """

    careful: bool
    # A shot is worth this many steps at a distance of 1, 2 and so on, and nothing at any greater distance.
    shot_values: tuple[float, ...]

    def advise(self, state: State, rng: Random) -> Advice:
        """Return the bot's next command in the current phase."""
        match state.phase:
            case Phase.PLACE:
                return Advice(next(turn.Place.legal(state)), "it is nearest the car")
            case Phase.SPAWN:
                spawns = list(turn.Spawn.legal(state))
                best = max(spawns, key=lambda spawn: _harmlessness(state, spawn.square))
                return Advice(best if self.careful else rng.choice(spawns), "it is least in the way there")
            case Phase.NOMINATE:
                human = max(  # The neediest character is in the most danger and the farthest from the car.
                    _favourites(state),
                    key=lambda human: (
                        self._expected_harm(state, human.at, human.luck)
                        + state.map.steps_to_car(human.at) / MOVEMENT
                    ),
                )
                return Advice(turn.Nominate(human.name), f"{human} needs it most")
            case Phase.VOTE:
                return _vote(state)
            case Phase.ACT:
                human = state.humans[state.active]
                options = self._scored_actions(state, human)
                gain, advice = max(options, key=lambda option: option[0], default=(0, None))
                if advice and gain > 0:
                    return advice
                return self.lucky_move(state, human) or Advice(turn.Done(), "there is nothing more to gain")
        # Only the phases `ROLL` and `SHAMBLE` are left, in which there is nothing to choose.
        go_on = turn.Roll() if state.phase is Phase.ROLL else turn.Shamble()
        return Advice(go_on, "nobody needs a lucky move")

    def lucky_move(self, state: State, human: Human) -> Advice | None:
        """Return a lucky move (1 Luck for up to four steps) to reach the car, dodge bites or gain ground, or None."""
        if actions.LuckyMove.why_not_at_all(state, human):  # The character cannot make a lucky move now.
            return None
        if not (squares := list(actions.lucky_move_paths(state, human))):
            return None
        best_square = min(squares, key=lambda square: state.map.steps_to_car(square))
        lucky_move = actions.LuckyMove(human.name, best_square)
        reach_with_luck_left = MOVEMENT * (human.luck - 1)
        if state.map.steps_to_car(best_square) <= reach_with_luck_left and _is_clear_run(state, human):
            return Advice(lucky_move, "there is Luck enough to reach the car")
        if self.careful:  # Such a bot otherwise spends Luck only just before the zombies move.
            return self._dodge(state, human, squares) if state.phase is Phase.SHAMBLE else None
        steps_gained = state.map.steps_to_car(human.at) - state.map.steps_to_car(best_square)
        if steps_gained >= MOVEMENT - 1 and state.active == human.name and human.luck > LUCK_KEPT:
            return Advice(lucky_move, "there is Luck to spare")
        return None

    def _dodge(self, state: State, human: Human, squares: list[Square]) -> Advice | None:
        """Return a lucky move to the one of `squares` that best avoids the coming bites, or None if not worth it."""

        def cost(square: Square, luck: int) -> float:
            return state.map.steps_to_car(square) + 2 * self._expected_harm(state, square, luck)

        best = min(squares, key=lambda square: cost(square, human.luck - 1))
        gain = cost(human.at, human.luck) - cost(best, human.luck - 1)
        # The end of a turn gives back 1 Luck, which would be wasted on a character who has lost none.
        is_luck_refunded = state.rolled == TURN_ENDS_ON and human.luck == human.character.luck
        # Otherwise the point of Luck could pay for a later lucky move, or absorb a bite.
        price = 0 if is_luck_refunded else MOVEMENT + LUCK_COST
        if gain <= price:
            return None
        reason = "that Luck comes straight back" if is_luck_refunded else "the zombies are about to strike"
        return Advice(actions.LuckyMove(human.name, best), reason)

    def _expected_harm(self, state: State, square: Square, luck: float) -> float:
        """Estimate what the next bites would cost a character on a square, in steps. It is 0 unless `careful`."""
        if not self.careful or state.map[square] == ESCAPE:
            return 0
        cost = 0.0
        for zombie in state.zombies.values():
            if state.map.steps(zombie.at, square) <= BITE_REACH:
                if luck < 0.5:  # Their Luck has probably run out, so this bite kills.
                    return cost + DEATH_COST
                hit_chance = (6 - luck) / 6  # A zombie hits by rolling over its victim's Luck.
                cost += LUCK_COST * hit_chance
                luck -= hit_chance  # On average, this much Luck is left to face the next zombie.
        return cost

    def _scored_actions(self, state: State, human: Human) -> Iterator[tuple[float, Advice]]:
        """Yield a character's possible next actions, each with what it gains, measured in steps."""
        steps_to_go, occupied = state.map.steps_to_car(human.at), state.occupied()
        # After a vote, the zombies are sure to move next, so safety matters more.
        safety_weight = 1.0 if state.rolled == VOTE_ON else 0.6
        harm_here = self._expected_harm(state, human.at, human.luck)

        def gain(square: Square, luck_spent: int = 0) -> float:
            """Score ending on a square: progress toward the car and harm avoided, less the Luck spent."""
            nearer = steps_to_go - state.map.steps_to_car(square)
            safer = harm_here - self._expected_harm(state, square, human.luck - luck_spent)
            escape_bonus = DEATH_COST if state.map[square] == ESCAPE else 0
            return nearer + safety_weight * safer - 2 * LUCK_COST * luck_spent + escape_bonus

        # A gain is divided by the square root of its steps, so that a short way to it is preferred.
        routes = state.map.routes(human.at, state.movement_left, lambda at: at not in occupied)
        for square, route in routes.items():
            if route:  # The route to the character's own square is empty.
                move = actions.Move(human.name, route[0])
                yield gain(square) / len(route) ** 0.5, Advice(move, "it is the best way to the car")
        for square, (luck, steps, _) in actions.ways_past(state, human).items():
            if luck <= human.luck:
                push = actions.Pass(human.name, square)
                yield gain(square, luck) / steps**0.5, Advice(push, "the way is blocked")
        for attack in actions.Attack.legal(state, human):
            at = state.zombies[attack.target].at
            gap = min(state.map.steps(at, other.at) for other in state.humans.values())
            # A zombie is worth more the nearer it is to any character, and if it is on the way to the car.
            value = self.shot_values[gap - 1] if gap <= len(self.shot_values) else 0
            value += BLOCKER_BONUS * (state.map.steps_to_car(at) < steps_to_go)
            # Dice that are already paid for are free, so they get a bonus as large as an escape's.
            yield value + DEATH_COST * bool(state.dice_left), Advice(attack, "that zombie is a danger")
        # As a last resort, when out of movement and about to be bitten badly, spend spare Luck on lucky shots.
        if not state.movement_left and state.rolled == VOTE_ON and human.luck > 1 and harm_here > LUCK_COST:
            for shot in actions.LuckyShot.legal(state, human):
                if state.map.steps(state.zombies[shot.target].at, human.at) <= BITE_REACH:
                    yield LAST_RESORT_GAIN, Advice(shot, "too many are about to strike")


BOTS = {
    "normal": Bot(careful=False, shot_values=(0.9, 0.1, 0.1)),
    "hard": Bot(careful=True, shot_values=(1.6, 1.3, 0.7)),
}


def interject(state: State, seat: str, level: str, rng: Random) -> Advice | None:
    """Return the lucky move that a bot makes out of turn, if it makes one."""
    humans = [human for name, human in state.humans.items() if state.controller(name) == seat]
    if level != RANDOM_LEVEL:
        moves = (BOTS[level].lucky_move(state, human) for human in humans)
        return next(filter(None, moves), None)
    if not humans or rng.random() > RANDOM_LUCKY_MOVE_CHANCE:
        return None
    move = any_legal(state, actions.LuckyMove.candidates(state, rng.choice(humans)), rng)
    return Advice(move) if move else None
