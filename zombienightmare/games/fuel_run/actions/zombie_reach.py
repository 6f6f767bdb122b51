"""A search for where a zombie could move and whom it could bite, which the bots and the overlays use.

An approach is one way for a zombie to move and turn: where it ends, how it then faces, and its action points left.
"""

from collections.abc import Collection, Container, Iterator
from typing import NamedTuple

from zombienightmare.core.board.grid import DIRECTIONS, Direction, Square, neighbours
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions.moving import Face, Move
from zombienightmare.games.fuel_run.charts import Card
from zombienightmare.games.fuel_run.state import GOO, Human, Phase, State, Zombie

ENDLESS_TURNS = 99  # This stands for any number of quarter turns, which the Scent card allows.


class Approach(NamedTuple):
    """A square and facing that a zombie can reach, with the points and turns left and the actions that lead there."""

    at: Square
    facing: Direction
    points: int  # These action points are left.
    turns: int  # These quarter turns are left.
    actions: tuple[Move | Face, ...] = ()


def approaches(
    state: State, zombie: Zombie, blocked: Container[Square], extra: int = 0, turns: int = 1, reserve: int = 0
) -> Iterator[Approach]:
    """Yield each square and facing that a zombie can reach, shortest first, beginning with where it stands.

    The zombie never enters a `blocked` square, is given `extra` action points on top of its own, and may make
    `turns` quarter turns. It takes no step that would leave it fewer than `reserve` points.
    """
    found = [Approach(zombie.at, zombie.facing, rules.points_left(state, zombie) + extra, turns)]
    # A square and facing is visited again only with more points left, as a longer way through goo may allow.
    most_points = {(zombie.at, zombie.facing): found[0].points}
    for approach in found:  # This is a breadth-first search, so the list grows as it is read.
        yield approach
        at, facing, points, spare_turns, actions = approach
        further = []
        if points:
            for direction in DIRECTIONS if zombie.crawler else [facing]:
                square = at.step(direction)
                points_after = points if state.is_goo(square) else points - 1  # Goo gives the point back.
                if points_after >= reserve and state.map.is_open(square) and square not in blocked:
                    move = Move(zombie.name, direction)
                    further.append(Approach(square, facing, points_after, spare_turns, (*actions, move)))
        if spare_turns and not zombie.crawler:
            for direction in (facing.turned(eighths=2), facing.turned(eighths=-2)):
                face = Face(zombie.name, direction)
                further.append(Approach(at, direction, points, spare_turns - 1, (*actions, face)))
        for option in further:
            if option.points > most_points.get((option.at, option.facing), -1):
                most_points[option.at, option.facing] = option.points
                found.append(option)


def turns_left(state: State, zombie: Zombie) -> int:
    """Return how many quarter turns a zombie may still make."""
    if state.phase is Phase.MOVEMENT and state.played is Card.SCENT:
        return ENDLESS_TURNS
    return 0 if zombie.turned else 1


def bite_squares(zombie: Zombie, approach: Approach) -> tuple[Square, ...]:
    """Return the squares that a zombie could bite at the end of an approach. A bite costs its base points."""
    if approach.points < zombie.base_points or zombie.has_bitten:
        return ()
    return neighbours(approach.at) if zombie.crawler else (approach.at.step(approach.facing),)


def _biters(state: State) -> list[Zombie]:
    """Return the zombies that may yet act. A crawler token counts as the crawler that it will become."""
    if state.phase is Phase.MOVEMENT:
        may_activate_more = rules.activations_left(state)
        return [zombie for zombie in state.zombies.values() if may_activate_more or zombie.activated]
    return [*state.zombies.values(), *(Zombie(at=square, crawler=True) for square in state.burrows)]


def _bitable_squares(state: State, zombie: Zombie) -> Iterator[Square]:
    """Yield the squares that a zombie could next bite, supposing that nobody blocks it and no new card is played."""
    turns, bite_cost = turns_left(state, zombie), zombie.base_points
    for approach in approaches(state, zombie, blocked=(), turns=turns, reserve=bite_cost):
        yield from filter(state.map.is_open, bite_squares(zombie, approach))


def biters_by_square(state: State) -> dict[Square, set[str]]:
    """Map each square to the names of the zombies that could bite it next. A crawler token is named by its square."""
    found: dict[Square, set[str]] = {}
    for zombie in _biters(state):
        for square in _bitable_squares(state, zombie):
            found.setdefault(square, set()).add(zombie.name or str(zombie.at))
    return found


def bites(state: State, humans: Collection[Human]) -> list[tuple[Zombie, Human]]:
    """Pair each zombie with each of these humans whom it could next bite."""
    found: list[tuple[Zombie, Human]] = []
    goo = [*state.goo, *state.map.find(GOO)]
    for zombie in _biters(state):
        # Most zombies are too far away to need a search, so first find an upper limit on this zombie's reach.
        bite_cost = zombie.base_points
        reach = rules.points_left(state, zombie) - bite_cost + 1  # The bite adds one square.
        if any(zombie.at.distance(square) <= reach for square in goo):
            reach += len(goo)  # A step into goo is free.
        if near := [human for human in humans if zombie.at.distance(human.at) <= reach]:
            squares = set(_bitable_squares(state, zombie))
            found += [(zombie, human) for human in near if human.at in squares]
    return found
