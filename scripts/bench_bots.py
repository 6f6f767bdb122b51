"""How long Fillibree County's computer takes over a large horde, beside the game's start and a usual horde."""

import sys
import tempfile
import time
from random import Random
from statistics import median

from attrs import evolve

from scripts.bench import STARTS, row, table
from scripts.bench_farms import milliseconds_to_start
from scripts.games import load_map
from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import Tile

USUAL_HORDE, HUGE_HORDE, HUGE_SIDE = 60, 600, 128
HOUSE = Square(17, 14)
GAMES, TURNS = 3, 15


def besieged(zombies: int, seed: int, *, is_packed: bool) -> Match:
    """Start a game on `lambert` with a horde, either packed round the house or scattered over the whole map.

    For a huge horde, grass is added to the east and the south.
    """
    chosen = load_map("lambert")
    position = chosen.position
    if zombies == HUGE_HORDE:
        ground = grown(position.map.ground.replace("T", Tile.GRASS), Tile.GRASS)
        position = evolve(
            position, map=evolve(position.map, ground=ground, upstairs=grown(position.map.upstairs, Tile.AIR))
        )
    match = Match.start(chosen.game, Setup(position, seed))
    state = match.state
    free = [at for at in state.terrain.find(Tile.GRASS) if not (state.standing(at) or state.truck_part(at))]
    Random(seed).shuffle(free)
    for square in (sorted(free, key=HOUSE.distance) if is_packed else free)[: zombies - len(state.zombies)]:
        state.last_zombie += 1
        state.add(Zombie(f"z{state.last_zombie}", square))
    return match


def grown(floor: str, filling: Tile) -> str:
    rows = floor.split()
    return "\n".join(line.ljust(HUGE_SIDE, filling) for line in rows + [""] * (HUGE_SIDE - len(rows)))


def longest_step_and_turn(level: str, zombies: int) -> tuple[float, float]:
    """Return the milliseconds of the longest step and of the longest turn, in a few sieges of each kind."""
    steps, turns = [], []
    for match in (
        besieged(zombies, seed, is_packed=packed) for seed in range(GAMES) for packed in (True, False)
    ):
        computer, state = Computer(match), match.state
        turns.append(0.0)
        while state.turn <= TURNS and not match.outcome:
            turn, step, began = state.turn, state.step, time.perf_counter()
            while state.step == step and not match.outcome:
                match.play(computer.advise(level).command if match.seat else match.automatic_command)
            steps.append(1000 * (time.perf_counter() - began))
            turns[-1] += steps[-1]
            turns += [0.0] * (state.turn != turn)
    return max(steps), max(turns)


def main() -> int:
    with tempfile.TemporaryDirectory() as empty:
        start = median(milliseconds_to_start(empty, ["play"], "Move 6") for _ in range(STARTS))
    held = []
    table("The computer", "Measured", "Limit")
    for level in ("normal", "hard"):
        step, turn = longest_step_and_turn(level, USUAL_HORDE)
        held.append(
            row(f"The longest `{level}` step with {USUAL_HORDE} zombies, times the start", step / start, 2)
        )
        _, huge_turn = longest_step_and_turn(level, HUGE_HORDE)
        label = f"The longest `{level}` turn with {HUGE_HORDE} zombies, times that with {USUAL_HORDE}"
        held.append(row(label, huge_turn / turn, 30))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
