"""Make the pictures in screenshots/, by playing the real program in a pseudo-terminal."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.picture import picture
from scripts.terminal import Terminal

HERE = Path(__file__).parent
OUT = HERE.parent / "screenshots"
ASSAULT = (
    "z1 breach 14,16",
    "z2 contribute z1",
    "z3 contribute z1",
    "z4 contribute z2",
    "z5 breach 19,16",
    "z6 contribute z5",
    "z7 contribute z5",
)


@contextmanager
def game(*arguments: object, size: tuple[int, int] = (80, 24)) -> Iterator[Terminal]:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "zombienightmare", *map(str, arguments)]
        environment = {"ZOMBIENIGHTMARE_HOME": home, "COLORTERM": "truecolor"}
        with Terminal(command, columns=size[0], rows=size[1], env=environment) as term:
            term.wait_for("Enter")
            yield term


def shoot(term: Terminal, name: str) -> None:
    term.settle(0.6)
    picture(term.screen).save(OUT / f"{name}.png", optimize=True)


def siege(term: Terminal) -> None:
    for command in (*ASSAULT, "z8 attack jeff", "done"):
        term.press(f":{command}\r")
    while "HUMANS TO MOVE" not in term.text():
        term.press("enter")
    for key in ("escape", "tab", "f"):
        term.press(key, quiet=0.3)


def main() -> None:
    OUT.mkdir(exist_ok=True)
    with game() as term:
        shoot(term, "title")
    for name, size in (("game", (120, 40)), ("game-80x24", (80, 24))):
        with game("open", HERE / "siege.toml", size=size) as term:
            siege(term)
            shoot(term, name)


if __name__ == "__main__":
    main()
