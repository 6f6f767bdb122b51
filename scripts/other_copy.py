"""Play one seat of Fillibree County at the `normal` level, for `scripts/compare.py`, in another installed copy.

This keeps its own match in step with the caller's. It prints its seat's commands, and reads the other seat's.
"""

import sys

from zombienightmare import play_command, start_match
from zombienightmare.core.match.bots import Computer

seed, seat = sys.argv[1:]
match = start_match(seed=int(seed))
computer = Computer(match)
while not match.outcome:
    if not match.seat:
        match.play(match.automatic_command)
    elif match.seat == seat:
        print(command := computer.advise("normal").command, flush=True)
        match.play(command)
    else:
        play_command(match, input())
