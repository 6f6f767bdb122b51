"""How to start the real program, and how long to wait for it."""

import sys

GAME = [sys.executable, "-m", "zombienightmare"]
PATIENCE = 30  # seconds; only a hang takes this long
