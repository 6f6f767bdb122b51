"""Tune the weights of Fillibree County's `hard` bot, by letting it play itself.

In each game, every weight is a step higher or lower than usual, at random. After a round of games, each weight moves
toward the side on which its bot did better. The script prints the weights that it ends with, for `bots/levels.py`.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from multiprocessing import Pool
from random import Random
from statistics import fmean, linear_regression

from attrs import evolve

from zombienightmare import start_match
from zombienightmare.core.rules.dice import Dice, Die
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.bots.levels import LEVELS, Level
from zombienightmare.games.fillibree.charts.items import TO_HIT
from zombienightmare.games.fillibree.state import State

# Each weight is tried this far above and below its value. None goes below 0.
STEPS = {
    "humans": {
        "caution": 7,
        "wariness": 0.06,
        "foresight": 1.5,
        "open_back": 5,
        "lame_wariness": 0.3,
        "courtesy": 0.3,
        "aloofness": 0.6,
        "fist_share": 0.15,
        "zeal": 4,
        "early_zeal": 0.2,
        "family_cost": 5,
        "shot_share": 0.2,
        "kills_to_light": 0.6,
        "blocking_worth": 1.5,
        "diligence": 0.2,
        "search_priority": 7,
        "radio_priority": 12,
        "radio_unfitness": 10,
        "radio_fitness": 10,
        "handover_priority": 6,
        "comfort_priority": 9,
        "homing": 0.15,
        "guard_radius": 1.5,
        "attachment": 0.8,
        "stair_crowd": 1.2,
        "bearable": 5,
        "haste": 0.4,
    },
    "zombies": {
        "fear": 0.4,
        "wave": 3,
        "muster": 0.7,
        "last_call": 3,
        "queue": 4,
        "guards": 1,
        "spread_outdoors": 0.5,
        "spread_indoors": 0.5,
        "alone_cost": 4,
        "outdoors_cost": 6,
        "downstairs_cost": 6,
        "frail_bonus": 3,
        "trellis_toll": 9,
    },
}
MAPS = ("lambert", "lambert", "farmhouse", "lambert", "lambert", "random", "lambert", "motel", "random-small")
TIE_DEATHS = 3
WIN_WORTH = 0.5  # A win counts for this many deaths, on top of the deaths themselves.
EFFECT_OF_A_STEP = 0.2  # A weight moves a whole step, but no more, if trying it made this much difference.

# This maps a side and a weight's name to 1 if the weight is tried higher, or to -1 if it is tried lower.
Signs = dict[tuple[str, str], int]


class LuckyDice(Dice):
    """Dice that add up how far each kind of roll was above its average, so that luck can be discounted."""

    def __init__(self, seed: int, state: State) -> None:
        super().__init__(seed)
        self._state, self.luck = state, Counter[str]()

    def roll(self, die: Die, passes: Callable[[int], bool] | None = None) -> int:
        total = super().roll(die, passes)
        score = passes or float
        totals = (
            die.faces if die.count == 1 else [one + other for one in range(1, 7) for other in range(1, 7)]
        )
        self.luck[f"{die.name} {self._state.step}"] += score(total) - fmean(map(score, totals))
        return total

    def pick(self, name: str, faces: Sequence[str]) -> str:
        face = super().pick(name, faces)
        weapons = [TO_HIT.get(each, 0) for each in faces]
        self.luck[name] += (TO_HIT.get(face, 0) - fmean(weapons)) * len(faces)
        return face


def play(level: Level, seed: int) -> tuple[float, Counter[str]]:
    """Play a game until it is won or lost. Return its score for the zombies, and the luck that there was in it."""
    match = start_match(map=MAPS[seed // 2 % len(MAPS)], seed=seed)
    game, state, rng = match.game, match.state, Random(seed)
    dice = LuckyDice(Random(seed).getrandbits(32), state)
    referee = Referee(state, dice)
    while not state.over and state.killed <= TIE_DEATHS:
        automatic = game.automatic_command(state)
        for command in [automatic] if automatic else (advice.command for advice in level.play(state, rng)):
            command.perform(referee)
            game.after_command(referee)
            if state.over:
                break
    deaths = min(state.killed, TIE_DEATHS + 1)
    return deaths + WIN_WORTH * ((deaths > TIE_DEATHS) - (deaths < TIE_DEATHS)), dice.luck


def moved(level: Level, steps: dict[tuple[str, str], float]) -> Level:
    """Return a level whose weights have each moved by some number of steps."""
    for (side, name), count in steps.items():
        weights = getattr(level, side)
        value = max(0, getattr(weights, name) + count * STEPS[side][name])
        level = evolve(level, **{side: evolve(weights, **{name: value})})
    return level


def without_luck(scores: Sequence[float], lucks: Sequence[Counter[str]]) -> list[float]:
    """Return how far each score is above the average, less the part that each kind of luck explains."""
    left = [score - fmean(scores) for score in scores]
    for kind in sorted(set().union(*lucks)):
        luck = [each[kind] for each in lucks]
        if len(set(luck)) > 1:
            slope, _ = linear_regression(luck, left)
            left = [score - slope * each for score, each in zip(left, luck, strict=True)]
    return left


def play_round(level: Level, seeds: range) -> Level:
    """Play a game from each seed, and return the level with its weights moved by what the games showed."""
    rng, trials = Random(seeds.start), list[Signs]()
    while len(trials) < len(seeds):  # Opposite trials on the same map cancel each other's bias.
        signs = {(side, name): rng.choice((-1, 1)) for side in STEPS for name in STEPS[side]}
        trials += [signs, {weight: -sign for weight, sign in signs.items()}]
    with Pool() as pool:
        games = [(moved(level, signs), seed) for signs, seed in zip(trials, seeds, strict=False)]
        scores, lucks = zip(*pool.starmap(play, games, 2), strict=True)
    print(f"seeds {seeds.start} to {seeds[-1]}: the zombies scored {fmean(scores):.2f}", flush=True)
    merits, steps = without_luck(scores, lucks), {}
    for side, name in trials[0]:
        effect = fmean(signs[side, name] * merit for signs, merit in zip(trials, merits, strict=False))
        steps[side, name] = max(-1, min(1, effect / EFFECT_OF_A_STEP)) * (1 if side == "zombies" else -1)
    return moved(level, steps)


def print_average(levels: Iterable[Level]) -> None:
    for side, names in STEPS.items():
        values = {name: fmean(getattr(getattr(level, side), name) for level in levels) for name in names}
        print(f"{side}:", ", ".join(f"{name}={value:.3g}" for name, value in values.items()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=600, help="the number of games in each round")
    parser.add_argument("--seed", type=int, default=100_000, help="the seed of the first game")
    wanted = parser.parse_args()
    levels = [LEVELS["hard"]]
    for first in range(wanted.seed, wanted.seed + wanted.rounds * wanted.games, wanted.games):
        levels.append(play_round(levels[-1], range(first, first + wanted.games)))
        # Each round's weights are noisy, so the later rounds are averaged.
        print_average(levels[(len(levels) + 1) // 2 :])


if __name__ == "__main__":
    main()
