"""How to start the real program, and how long to wait for it."""

import re
import sys
import time

GAME = [sys.executable, "-m", "zombienightmare"]
PATIENCE = 30  # seconds; only a hang takes this long
FRAME_END = re.compile(rb"\x1b\[\d+;\d+H\Z")  # Every frame ends by placing the cursor.


def wait_until(term, condition):
    """Read a program's output until something is true. A silence proves nothing, since a machine can stall."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, term.text()
        term.settle(0.005, PATIENCE)


def see_frame(term, text):
    """Wait until a text is on the game's screen, and the rest of its frame has arrived."""
    term.wait_for(text, PATIENCE)
    wait_until(term, lambda: FRAME_END.search(term.output[-16:]))
