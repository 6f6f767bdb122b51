"""Area attacks: which squares they cover, and what they do there."""

from collections.abc import Collection, Iterable, Iterator

from zombienightmare.core.board.grid import (
    DIRECTIONS,
    ORTHOGONAL,
    Direction,
    Square,
    neighbours,
    reading_order,
)
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.rules import combat, goals, harm, tokens
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Ally, Foe, Human
from zombienightmare.games.twilight.state.town import BREACH, INNER_DOOR, LOCKED, WALL, Town, corner

BREACHABLE = WALL + LOCKED + INNER_DOOR


def _through_walls(town: Town, start: Square, ways: Iterable[Direction]) -> Iterator[Square]:
    """Yield the square next to `start` in each direction, and the square behind any wall, door, window or breach.

    A wall is drawn a square thick, but a blast treats it as a line.
    """
    for way in ways:
        square = start.step(way)
        yield square
        if town[square] in BREACHABLE + BREACH:
            yield square.step(way)


def dynamite_area(town: Town, at: Square, way: Direction) -> list[Square]:
    """Return the squares that dynamite hits: the next one in a direction, and the two to either side of that."""
    return list(_through_walls(town, at, (way.turned(eighths=-1), way, way.turned(eighths=1))))


def grenade_area(town: Town, at: Square) -> set[Square]:
    """Return the squares that a grenade hits: the room, its walls, and the squares just behind them."""
    return {at} | {beside for square in town.room(at) for beside in _through_walls(town, square, DIRECTIONS)}


def nearest_wall(town: Town, at: Square) -> list[Square]:
    """Return the square of wall that a grenade breaks, as a list of one, or an empty list if there is none.

    It is the room's nearest piece of wall that has somewhere to stand behind it.
    """
    walls = [
        square.step(way)
        for square in town.room(at)
        for way in ORTHOGONAL
        if town[square.step(way)] == WALL and town.is_open(square.step(way).step(way))
    ]
    return sorted(walls, key=lambda wall: (abs(wall.x - at.x) + abs(wall.y - at.y), reading_order(wall)))[:1]


def minefield_targets(state: State, human: Human, at: Square) -> list[Foe]:
    """Return the zombies on a tile's streets and on the street squares that touch it, the nearest first."""
    in_the_street = (foe for foe in state.true_zombies() if foe.at in state.map.streets)
    # A square is on the tile or touches it if any neighbour is on the tile. `corner` identifies a tile.
    touching_the_tile = (foe for foe in in_the_street if corner(at) in map(corner, neighbours(foe.at)))
    return sorted(touching_the_tile, key=lambda foe: foe.at.distance(human.at))


def foes_in(state: State, area: Collection[Square]) -> list[Foe]:
    return [foe for foe in state.zombies.values() if foe.at in area]


def bystanders(state: State, human: Human, area: Collection[Square]) -> list[Human]:
    """Return the other humans who stand in the area of a human's blast."""
    return [other for other in state.turn_order if other is not human and other.at in area]


def kill(
    referee: Referee[State],
    human: Human,
    foes: list[Foe],
    area: Collection[Square],
    *,
    leaves_bodies: bool = True,
) -> None:
    """Log a human's blast over `area`, remove and score `foes`, and search their bodies if `leaves_bodies` is set."""
    referee.tell(
        f"{human}'s blast kills {counted(len(foes), 'foe')}.",
        Tone.GOOD,
        next(iter(area), human.at),
        kind=EventKind.KILL if foes else EventKind.FIRE,
        actor=human,
        target=foes[0].name if len(foes) == 1 else None,
    )
    referee.flash("blaze", area)
    for foe in foes:
        combat.score(referee, human, foe)
    if leaves_bodies:
        for foe in foes:
            combat.search(referee, human, foe)


def explode(referee: Referee[State], human: Human, area: Collection[Square], walls: Iterable[Square]) -> None:
    """Kill the foes in an area, wound the other humans there, and breach the given walls."""
    state = referee.state
    kill(referee, human, foes_in(state, area), area)
    for other in bystanders(state, human, area):
        other.wounds += 1
    if broken := [square for square in walls if state.map[square] in BREACHABLE]:
        state.map = state.map.redrawn(dict.fromkeys(broken, BREACH))
        text = f"The blast breaches a wall {state.map.where(broken[0])}."
        referee.tell(text, at=broken[0], kind=EventKind.BREACH, actor=human)


def destroy_tile(referee: Referee[State], human: Human, at: Square) -> None:
    """Destroy everything on a tile except its terrain, as the rocket does."""
    state, area = referee.state, referee.state.map.tile(at)
    kill(referee, human, foes_in(state, area), area, leaves_bodies=False)
    dead_allies = [ally for ally in state.waiting if ally.at in area]
    state.waiting = [ally for ally in state.waiting if ally.at not in area]
    for square in area:
        if square in state.tokens and (token := tokens.look_at(referee, square)).category == "ally":
            dead_allies.append(Ally(token.number, at=square))  # An ally who is still under a token dies too.
        state.tokens.pop(square, None)
        state.floor.pop(square, None)
    # Clearing a place's tokens normally earns points. Marking such goals as done here means that nobody is paid.
    state.minor_goals_done += goals.newly_emptied(state)
    victims = [victim for victim in state.turn_order if victim.at in area]
    for victim in victims:
        if victim.ally:
            dead_allies.append(victim.ally)
        victim.ally, victim.items = None, []
    for ally in dead_allies:
        harm.lose_ally(referee, ally, blamed=human)
    for victim in victims:
        harm.die(referee, victim, killer=human)
