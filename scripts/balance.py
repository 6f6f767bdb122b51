"""Measure how strong each level of the computer is, how fair each map is, and how fast the rules are.

`python -m scripts.balance` plays all the games. With `fillibree` it plays only that game, and with `short` only the
others. With `twilight` it plays only Twilight, and with `speed` it times random play.
"""

import json
import subprocess
import sys
import time

from scripts.games import load_map, play_out
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup

GAMES = 200
# Tuning uses lower seeds, so these games are new to the bots. The first is for Fillibree County.
FIRST_SEED, SHORT_GAMES_SEED = 8_800_000, 600_000
MAPS = ("lambert", "farmhouse", "motel", "cabin")
GENERATED = ("random", "random-small")
PAIRINGS = [  # Each has a map, the humans' level and the zombies' level.
    *((name, "normal", "normal") for name in (*MAPS, *GENERATED)),
    ("lambert", "hard", "hard"),
    ("lambert", "hard", "normal"),
    ("lambert", "normal", "hard"),
]
EASY_PAIRINGS = [  # These are lopsided, so half as many games will do.
    ("lambert", "normal", "easy"),
    ("lambert", "easy", "normal"),
    ("lambert", "easy", "easy"),
]
SHORT_PAIRINGS = [
    ("car-park", "normal", "normal"),
    ("car-park", "hard", "normal"),
    ("main-street", "normal", "normal"),
    ("forecourt", "normal", "normal"),
]


def simulate(name: str, humans: str, zombies: str, games: int = GAMES, options: str = "") -> None:
    """Run the `simulate` command on a map, and print its main figures on one line."""
    game = "fillibree" if name in GENERATED else load_map(name).game.name
    seed = FIRST_SEED if game == "fillibree" else SHORT_GAMES_SEED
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
    print(name, humans, zombies, options, shown, report["endings"], flush=True)
    if game == "fillibree" and humans == zombies:
        print("   ", report["actions"]["humans"], flush=True)


def balance(pairings: list[tuple[str, str, str]], games: int = GAMES) -> None:
    for pairing in pairings:
        simulate(*pairing, games)


def difficulties() -> None:
    """Measure Dead Things' strongest bot at the difficulties that are not the default."""
    for difficulty in ("easy", "hard"):
        simulate("car-park", "hard", "normal", options=f"--set difficulty={difficulty}")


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
    """Print the speed of random play."""
    print("random play: {:,.0f} commands a second; Catanatron: {:,.0f} actions".format(*random_play()))


if __name__ == "__main__":
    if sys.argv[1:] == ["speed"]:
        speed()
    elif sys.argv[1:] == ["twilight"]:
        twilight()
    else:
        if sys.argv[1:] != ["short"]:
            balance(PAIRINGS)
            balance(EASY_PAIRINGS, GAMES // 2)
        if sys.argv[1:] != ["fillibree"]:
            balance(SHORT_PAIRINGS)
            difficulties()
            twilight()
