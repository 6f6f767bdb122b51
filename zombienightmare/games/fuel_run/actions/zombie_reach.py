"""A search for where a zombie could move and whom it could bite, which the bots and the overlays use."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from zombienightmare.core.board.grid import DIRECTIONS, Direction, Square, neighbours
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions.moving import Face, Move
from zombienightmare.games.fuel_run.state import State, Zombie


class Approach(NamedTuple):
    """A square and facing that a zombie can reach, with the points and turns left and the actions that lead there."""

    at: Square
    facing: Direction
    points: int
    turns: int
    actions: tuple[Move | Face, ...] = ()


def approaches(
    state: State, zombie: Zombie, blocked: Container[Square], extra: int = 0, turns: int = 1
) -> Iterator[Approach]:
    """Yield each square and facing that a zombie can reach, shortest first, beginning with where it stands.

    It never enters a `blocked` square, has `extra` action points more than now, and may make `turns` quarter
    turns.
    """
    found = [Approach(zombie.at, zombie.facing, rules.points_left(state, zombie) + extra, turns)]
    seen = {(zombie.at, zombie.facing)}
    for approach in found:
        yield approach
        at, facing, points, turns, actions = approach
        further = []
        for direction in (DIRECTIONS if zombie.crawler else [facing]) if points else ():
            if state.map.is_open(square := at.step(direction)) and square not in blocked:
                gain = state.is_goo(square)
                further.append(
                    Approach(
                        square, facing, points - 1 + gain, turns, (*actions, Move(zombie.name, direction))
                    )
                )
        for direction in (facing.turned(2), facing.turned(-2)) if turns and not zombie.crawler else ():
            further.append(
                Approach(at, direction, points, turns - 1, (*actions, Face(zombie.name, direction)))
            )
        found += [option for option in further if (option.at, option.facing) not in seen]
        seen.update((option.at, option.facing) for option in further)


def bite_squares(zombie: Zombie, approach: Approach) -> tuple[Square, ...]:
    """Return the squares that a zombie could bite at the end of an approach."""
    if approach.points < zombie.base_points or zombie.has_bitten:
        return ()
    return neighbours(approach.at) if zombie.crawler else (approach.at.step(approach.facing),)


def biters_by_square(state: State) -> dict[Square, set[str]]:
    """Return the zombies that could next bite each square, if no marker were in the way.

    A crawler token counts as the crawler that it will become.
    """
    found: dict[Square, set[str]] = {}
    for zombie in (*state.zombies.values(), *(Zombie(at=square, crawler=True) for square in state.burrows)):
        for approach in approaches(state, zombie, ()):
            for square in filter(state.map.is_open, bite_squares(zombie, approach)):
                found.setdefault(square, set()).add(zombie.name or str(zombie.at))
    return found
