"""The folders that tests read."""

from pathlib import Path

TESTS = Path(__file__).parent.parent
DATA = TESTS / "data"
