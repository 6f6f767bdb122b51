"""Where a zombie could get to and whom it could bite, for the bots and the overlay."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from zombienightmare.core.board.grid import DIRECTIONS, Direction, Square, neighbours
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions.moving import Face, Move
from zombienightmare.games.fuel_run.state import State, Zombie


class Prowl(NamedTuple):
    at: Square
    facing: Direction
    points: int
    turns: int
    orders: tuple[Move | Face, ...] = ()


def prowls(
    state: State, zombie: Zombie, shut: Container[Square], extra: int = 0, turns: int = 1
) -> Iterator[Prowl]:
    """Shortest first, beginning with where it stands."""
    found = [Prowl(zombie.at, zombie.facing, rules.points_left(state, zombie) + extra, turns)]
    seen = {found[0][:2]}
    for prowl in found:
        yield prowl
        at, facing, points, turns, orders = prowl
        further = []
        for way in (DIRECTIONS if zombie.crawler else [facing]) if points else ():
            if state.map.is_open(to := at.step(way)) and to not in shut:
                gain = state.is_goo(to) and to not in zombie.soaked
                further.append(Prowl(to, facing, points - 1 + gain, turns, (*orders, Move(zombie.name, way))))
        for way in (facing.turned(2), facing.turned(-2)) if turns and not zombie.crawler else ():
            further.append(Prowl(at, way, points, turns - 1, (*orders, Face(zombie.name, way))))
        found += [it for it in further if it[:2] not in seen]
        seen.update(it[:2] for it in further)


def jaws(zombie: Zombie, prowl: Prowl) -> tuple[Square, ...]:
    if prowl.points < zombie.own_points or zombie.has_bitten:
        return ()
    return neighbours(prowl.at) if zombie.crawler else (prowl.at.step(prowl.facing),)


def biters(state: State) -> dict[Square, set[str]]:
    """By square, who could bite there next, if no marker were in the way. A token counts as its crawler."""
    found: dict[Square, set[str]] = {}
    for zombie in (*state.zombies.values(), *(Zombie(at=square, crawler=True) for square in state.burrows)):
        for prowl in prowls(state, zombie, ()):
            for square in filter(state.map.is_open, jaws(zombie, prowl)):
                found.setdefault(square, set()).add(zombie.name or str(zombie.at))
    return found
