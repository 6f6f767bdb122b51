"""How long the seeded runs are. `make test` takes a quick sample of each, and `make soak` all of it."""

import os

PERCENT = int(os.environ.get("SOAK", "0"))  # `make soak SOAK=10` makes each run a tenth of its whole length.
IS_SOAKING = PERCENT > 0


def length(quick, whole):
    """Return how many games, keys or examples a test is to try."""
    return max(quick, whole * PERCENT // 100)
