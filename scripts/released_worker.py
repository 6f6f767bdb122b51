"""Plays the bots of a released version, for `released_bots.py`, which runs it inside that version's source.

Each line of its input is a request in JSON. It follows the game that it is told of, and answers with its own commands.
"""

import json
import sys
import time

from zombienightmare.core.bots import Computer

from zombienightmare.core.match import Match, Setup
from zombienightmare.files.maps import load_map


def serve() -> None:
    for request in map(json.loads, sys.stdin):
        if "map" in request:
            chosen = load_map(request["map"])
            match = Match.start(chosen.game, Setup(chosen.with_options(request["options"]), request["seed"]))
            computer = Computer(match)
            continue
        for line in request["played"]:
            match.play(*match.game.grammar.parse(line))
        commands, step, began = [], match.state.step, time.perf_counter()
        while match.seat and match.state.step == step:
            match.play(command := computer.advise(request["level"]).command)
            commands.append(str(command))
        print(json.dumps({"commands": commands, "seconds": time.perf_counter() - began}), flush=True)


if __name__ == "__main__":
    serve()
