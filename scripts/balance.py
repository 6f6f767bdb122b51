"""Measure how strong each level of the computer is, how fair each map is, and how fast the bots play.

`python -m scripts.balance` plays the games, or with `short` only the short games. With `twilight` it plays
only Twilight, and with `speed` it times Fillibree County.
"""

import json
import subprocess
import sys
import time
from statistics import fmean, median

from zombienightmare.core.match.bots import Computer, play_out
from zombienightmare.core.match.match import Match, Setup
from zombienightmare.files.maps import load_map

GAMES, FIRST_SEED = 200, 500_000  # Tuning uses seeds under 1,000, so these games are new to the bots.
SEEDS = {"cabin": 600_000}  # The cabin was tuned on the usual seeds, so it is measured on others.
MAPS = ("lambert", "farmhouse", "motel", "cabin")
PAIRINGS = [  # Each has a map, the humans' level and the zombies' level.
    ("farmhouse", "normal", "normal"),
    ("cabin", "normal", "normal"),
    ("motel", "normal", "normal"),
    ("farmhouse", "normal", "random"),
    ("farmhouse", "random", "normal"),
    ("farmhouse", "normal", "hard"),
    ("farmhouse", "hard", "normal"),
    ("farmhouse", "easy", "easy"),
    ("farmhouse", "normal", "easy"),
    ("farmhouse", "easy", "normal"),
    ("farmhouse", "random", "random"),
    ("farmhouse", "easy", "random"),
    ("farmhouse", "random", "easy"),
]
SHORT_PAIRINGS = [
    ("car-park", "normal", "normal"),
    ("car-park", "hard", "normal"),
    ("main-street", "normal", "normal"),
    ("forecourt", "normal", "normal"),
]


def simulate(name: str, humans: str, zombies: str, games: int = GAMES, options: str = "") -> None:
    """Run the `simulate` command on a map, and print its main figures on one line."""
    seed, game = SEEDS.get(name, FIRST_SEED), load_map(name).game.name
    arguments = f"{game} --games {games} --seed {seed} --map {name} --humans {humans} --zombies {zombies}"
    command = [
        sys.executable,
        "-m",
        "zombienightmare",
        "simulate",
        "--json",
        *f"{arguments} {options}".split(),
    ]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    shown = {key: report[key] for key in ("wins", "unfinished", "mean_deaths", "mean_deaths_margin", "turns")}
    print(name, humans, zombies, options, shown, report["endings"].get("humans", ""), flush=True)


def balance(pairings: list[tuple[str, str, str]]) -> None:
    for pairing in pairings:
        simulate(*pairing)


def twilight() -> None:
    """Measure Twilight's two team scenarios for each number of players, and its race for two."""
    for players in range(1, 7):
        for name in ("town", "supplies"):
            simulate(name, "normal", "normal", GAMES // 2, f"--set players={players}")
    simulate("race", "normal", "normal", GAMES // 2)


def game_between(level: str, number: int) -> Match:
    """Start a numbered game on the farmhouse, with bots of one level on both sides."""
    chosen = load_map("farmhouse")
    players = dict.fromkeys(chosen.game.seats, level)
    return Match.start(chosen.game, Setup(chosen.position, FIRST_SEED + number, players=players))


def seconds_to_play(match: Match) -> float:
    began = time.perf_counter()
    play_out(match, 10**6)
    return time.perf_counter() - began


def steps_with_sixty(level: str) -> dict[str, list[float]]:
    """Return the seconds that each whole step of each side took, while 60 zombies were in play."""
    times: dict[str, list[float]] = {}
    for number in range(20):
        match = game_between(level, number)
        computer, state = Computer(match), match.state
        while not match.outcome:
            seat, step, crowded, began = match.seat, state.step, len(state.zombies) == 60, time.perf_counter()
            while state.step == step and not match.outcome:
                match.play(computer.command())
            if crowded and seat and step in (3, 4):
                times.setdefault(seat, []).append(time.perf_counter() - began)
    return times


def random_play() -> tuple[float, float]:
    """Return our commands a second and Catanatron's actions a second, playing a game of each in turn."""
    from catanatron import Color, Game, RandomPlayer

    commands = actions = ours = theirs = 0.0
    for number in range(GAMES):
        match = game_between("random", number)
        ours += seconds_to_play(match)
        commands += len(match.log) - 1
        game = Game([RandomPlayer(colour) for colour in Color], seed=number + 1)
        began = time.perf_counter()
        game.play()
        theirs += time.perf_counter() - began
        actions += len(game.state.actions)
    return commands / ours, actions / theirs


def speed() -> None:
    """Print the speed of random play, of a whole game and of a crowded step."""
    print(
        "random play: {:,.0f} commands a second; Catanatron: {:,.0f} actions".format(*random_play()),
        flush=True,
    )
    games = [seconds_to_play(game_between("normal", number)) for number in range(20)]
    print(f"a normal game: mean {fmean(games):.2f} s, longest {max(games):.2f} s", flush=True)
    for level in ("normal", "hard"):
        for seat, times in steps_with_sixty(level).items():
            print(
                f"{level} {seat}, {len(times)} steps: median {median(times):.3f} s, longest {max(times):.3f} s"
            )


if __name__ == "__main__":
    if sys.argv[1:] == ["speed"]:
        speed()
    elif sys.argv[1:] == ["twilight"]:
        twilight()
    else:
        balance(SHORT_PAIRINGS if sys.argv[1:] == ["short"] else PAIRINGS + SHORT_PAIRINGS)
        twilight()
