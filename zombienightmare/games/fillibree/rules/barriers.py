"""The rules for breaking through doors and windows: barrier strength, horde strength and breaches."""

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.rules.checks import Check, Needs, Term
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import (
    BARRICADE_STRENGTH,
    CHAIR_STRENGTH,
    FURNITURE_STRENGTH,
    LOW_FURNITURE,
    Item,
)
from zombienightmare.games.fillibree.rules.geometry import pieces_in_reach, reaches
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Lock, Piece, Zombie
from zombienightmare.games.fillibree.state.terrain import (
    DOORS,
    GATES,
    INTACT_DOORS,
    LOCKED_DOORS,
    WINDOWS,
    Tile,
)

LOCKED_DOOR: Term = ("locked door", 11)
UNLOCKED_DOOR: Term = ("door", 6)
WINDOW: Term = ("window", 6)
BROKEN: Term = ("broken", 0)


def base_strength(state: State, square: Square) -> Term | None:
    """Return a barrier's label and unreinforced strength, such as `("window", 6)`, or None if it is no barrier."""
    if state.truck_part(square):
        lock = state.truck_lock(square)
        if lock is Lock.LOCKED:
            return LOCKED_DOOR
        return UNLOCKED_DOOR if lock is Lock.UNLOCKED else None
    tile = state.terrain[square]
    if tile in INTACT_DOORS:
        return LOCKED_DOOR if tile in LOCKED_DOORS else UNLOCKED_DOOR
    if tile is Tile.WINDOW:
        return WINDOW
    # A broken door or window is a barrier only while it is barricaded.
    return BROKEN if square in state.barricades and (tile in DOORS or tile in WINDOWS) else None


def is_barrier(state: State, square: Square) -> bool:
    return base_strength(state, square) is not None


def why_no_barrier(state: State, square: Square) -> str | None:
    return None if is_barrier(state, square) else f"There is no intact door, window or barricade at {square}."


def in_reach_of(state: State, piece: Piece) -> list[Square]:
    """Return the barriers that a piece is adjacent to."""
    return [at for at in neighbours(piece.at) if is_barrier(state, at) and reaches(state, piece.at, at)]


def strength(state: State, square: Square) -> int:
    """Return a barrier's full strength, counting even the furniture that a breaching zombie's position would cancel."""
    return breach_check(state, square).target


def reinforcements(state: State, barrier: Square, breacher: Square | None = None) -> list[Term]:
    """Return a label and an amount for each barricade, piece of furniture and human that strengthens a barrier.

    `breacher` is the square of the zombie that attacks the barrier. Furniture next to that square adds nothing.
    """

    def clear_of_breacher(*squares: Square) -> bool:
        return breacher is None or all(square.distance(breacher) > 1 for square in squares)

    is_door = state.terrain[barrier] not in WINDOWS
    terms = [(f"{item} barricade", BARRICADE_STRENGTH[item]) for item in state.barricades.get(barrier, ())]
    # Each piece of furniture is listed as the squares that it covers, so that a sofa counts only once.
    adjacent = {tuple(sorted(state.halves(at))) for at in neighbours(barrier) if at in state.furniture}
    for halves in sorted(adjacent):
        kind = state.furniture[halves[0]]
        if clear_of_breacher(*halves) and (is_door or kind not in LOW_FURNITURE):
            terms.append((kind.value, FURNITURE_STRENGTH[kind]))
    chairs = sum(
        state.lying(at).items.count(Item.CHAIR) for at in neighbours(barrier) if clear_of_breacher(at)
    )
    if chairs and is_door:
        terms.append(("chair" if chairs == 1 else "chairs", chairs * CHAIR_STRENGTH))
    for human in state.humans.values():
        if human.holding == barrier and human.at.touches(barrier):
            terms.append((str(human), human.person.barrier_bonus))
    return terms


def horde_strength(state: State, barrier: Square) -> int:
    """Count the zombies that contribute at a barrier without leading a breach. Each adds 1 to the breach roll."""
    return sum(zombie.barrier == barrier and not zombie.breaching for zombie in state.zombies.values())


def breach_check(state: State, barrier: Square, breacher: Square | None = None, more_help: int = 0) -> Check:
    """Return the roll to break a barrier from the square `breacher`, if `more_help` more zombies join in."""
    horde = ("horde", horde_strength(state, barrier) + more_help)
    base = base_strength(state, barrier) or BROKEN
    return Check(dice.BREACH, Needs.AT_LEAST, base, reinforcements(state, barrier, breacher), (horde,))


def is_in_the_push(beside_barrier: bool, breachers: int, contributors: int) -> bool:
    """Return whether a zombie may contribute to a breach, given the breachers and contributors that it touches.

    It must touch a breacher and the barrier, or a breacher and a contributor, or two contributors.
    """
    if breachers:
        return beside_barrier or contributors >= 1
    return contributors >= 2


def can_contribute(state: State, zombie: Zombie, barrier: Square) -> bool:
    """Return whether a zombie stands close enough to the zombies pushing on a barrier to add to their push."""
    pushing = [
        other
        for other in pieces_in_reach(state, zombie)
        if isinstance(other, Zombie) and other.barrier == barrier
    ]
    breachers = sum(other.breaching for other in pushing)
    return is_in_the_push(reaches(state, zombie.at, barrier), breachers, len(pushing) - breachers)


def resolve_breaches(referee: Referee[State]) -> None:
    """Roll each breach declared in this step, and then release every zombie and human from their barrier."""
    state = referee.state
    for name in state.breachers:
        zombie = state.zombies.get(name)
        if zombie and zombie.barrier and is_barrier(state, zombie.barrier):
            _roll_breach(referee, zombie, zombie.barrier)
    state.breachers.clear()
    for zombie in state.zombies.values():
        zombie.barrier = zombie.helping = None
    for human in state.humans.values():
        human.holding = None


def _roll_breach(referee: Referee[State], zombie: Zombie, barrier: Square) -> None:
    """Roll a zombie's breach. Success breaks the door or window, and its barricades fall loose in that square."""
    state = referee.state
    roll = referee.roll(breach_check(state, barrier, zombie.at))
    what = f"the {places.name(state, barrier)}"
    if not roll.passed:
        text = f"{zombie.title} batters {what}. It holds."
        referee.tell(text, at=barrier, roll=roll, kind=EventKind.ATTACK, actor=zombie)
        return
    text = f"{zombie.title} smashes {what}!"
    referee.tell(text, Tone.BAD, barrier, roll, kind=EventKind.BREACH, actor=zombie)
    tile = state.terrain[barrier]
    if state.truck and state.truck.lock_at(barrier):
        state.truck.set_lock(barrier, Lock.BROKEN)
    elif tile in WINDOWS:
        state.terrain[barrier] = Tile.BROKEN_WINDOW
    else:
        state.terrain[barrier] = Tile.BROKEN_GATE if tile in GATES else Tile.BROKEN_DOOR
    for item in state.barricades.pop(barrier, ()):
        state.pile(barrier).add(item)
