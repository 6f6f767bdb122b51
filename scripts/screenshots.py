"""Make the pictures in screenshots/, by playing the real program in a pseudo-terminal."""

import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.games import load_map
from scripts.picture import picture
from scripts.terminal import Terminal
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import PLAYER, Setup
from zombienightmare.files.saves import write_save

OUT = Path(__file__).parents[1] / "screenshots"
SIEGE = ("lambert", 900_104, 15)  # These are the map, the seed and the turn.
SHORT_GAMES = {  # the map, the seed and the turn, and the keys to press
    "dead-things": ("car-park", 1, 2, ""),
    "safe-house": ("main-street", 1, 4, "o s f enter down"),
    "fuel-run": ("forecourt", 2, 3, ""),
    "twilight": ("town", 3, 7, "up"),
}


@contextmanager
def game(*arguments: object, size: tuple[int, int] = (80, 24)) -> Iterator[Terminal]:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "zombienightmare", *map(str, arguments)]
        environment = {"ZOMBIENIGHTMARE_HOME": home, "COLORTERM": "truecolor"}
        with Terminal(command, columns=size[0], rows=size[1], env=environment) as term:
            term.wait_for(re.compile("Enter|Esc"))
            yield term


def shoot(term: Terminal, name: str) -> None:
    term.settle(0.6)
    picture(term.screen).save(OUT / f"{name}.png", optimize=True)


def animation(term: Terminal) -> None:
    """One human strikes and steps back, the others fall back, and the horde answers."""
    frames = [(picture(term.screen), 1200)]

    def show(*keys: str, hold: int = 900) -> None:
        for key in keys:
            term.press(key, quiet=0.15)
            frames.append((picture(term.screen), 250))
            term.settle(0.3)
            frames.append((picture(term.screen), hold))

    show("f", hold=1600)
    show("f", "f", hold=1400)
    show("o", "f", hold=1100)
    show("e", hold=300)
    if "Enter goes ahead" in term.text():
        show("enter", hold=300)
    while "HUMANS TO MOVE" not in term.text():
        term.settle(0.1)
        frames.append((picture(term.screen), 450))
    frames.append((picture(term.screen), 4000))
    images, durations = zip(*frames, strict=True)
    images[0].save(OUT / "turn.gif", save_all=True, append_images=images[1:], duration=durations, loop=0)


def mid_game(map_name: str, seed: int, turn: int, path: Path) -> None:
    """A save from a game between bots, at the humans' first move of a turn, with players in every seat."""
    chosen = load_map(map_name)
    players = dict.fromkeys(chosen.game.seated(chosen.position.options), "normal")
    match = Match.start(chosen.game, Setup(chosen.position, seed, players=players))
    computer = Computer(match)
    while command := computer.command():
        if match.state.turn >= turn and match.seat != "zombies" and command.is_move:
            break
        match.play(command)
    players.update(dict.fromkeys(players.keys() - {"zombies"}, PLAYER))
    write_save(match, path)


@contextmanager
def game_under_way(map_name: str, seed: int, turn: int, size: tuple[int, int]) -> Iterator[Terminal]:
    with tempfile.TemporaryDirectory() as folder:
        mid_game(map_name, seed, turn, save := Path(folder) / "game.toml")
        with game("open", save, size=size) as term:
            term.settle()
            yield term


def main() -> None:
    OUT.mkdir(exist_ok=True)
    with game() as term:
        shoot(term, "title")
    with game("demo", "breaching") as term:
        for _ in range(10):
            term.press("right")
        shoot(term, "demo")
    for name, size, keys in (("game", (120, 40), "+"), ("game-80x24", (80, 24), "")):
        with game_under_way(*SIEGE, size) as term:
            for key in keys.split():
                term.press(key, quiet=0.2)
            shoot(term, name)
    with game_under_way(*SIEGE, (80, 24)) as term:
        animation(term)
    for name, (map_name, seed, turn, keys) in SHORT_GAMES.items():
        with game_under_way(map_name, seed, turn, (120, 40)) as term:
            for key in keys.split():
                term.press(key, quiet=0.2)
            shoot(term, name)


if __name__ == "__main__":
    main()
