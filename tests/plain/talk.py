"""Playing in plain text within the test's own process."""

import asyncio
import io
from itertools import pairwise

from tests.support.clock import LoopWithClock
from zombienightmare.plain.console import Console
from zombienightmare.plain.loop import play


class Keyboard(io.BytesIO):
    """Gives a line at a time, and notes where each answer begins. A function may choose the lines."""

    def __init__(self, lines, screen, is_terminal):
        super().__init__()
        self.lines, self.screen, self.is_terminal, self.marks = iter(lines), screen, is_terminal, [0]

    def isatty(self):
        return self.is_terminal

    def readline(self, size):
        self.marks.append(self.screen.tell())
        line = next(self.lines, None)
        return b"" if line is None else f"{line}\n".encode()


def talk(match, lines, *, terminal=False):
    """Return what is said before the first line, and then the answer to each."""
    screen = io.BytesIO()
    keyboard = Keyboard(lines, screen, terminal)
    with asyncio.Runner(loop_factory=LoopWithClock) as runner:
        farewell = runner.run(play(match, Console(keyboard, screen)))
    assert farewell.status == 0, farewell.lines
    text, marks = screen.getvalue(), keyboard.marks
    return [text[start:end].decode("ascii") for start, end in pairwise(marks)]
