"""The rules for a human's steps, for locks, and for the length of a move."""

from collections.abc import Iterable, Iterator

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.board.paths import Route, shortest_routes
from zombienightmare.core.rules.checks import Check, Needs, Term
from zombienightmare.core.words import counted
from zombienightmare.games.twilight.charts import CHIEF, LOCK, LOCKS, Breed, Card, Gear, Skill
from zombienightmare.games.twilight.state import ACTING, Bout, Phase, State
from zombienightmare.games.twilight.state.pieces import Ally, Human
from zombienightmare.games.twilight.state.town import VOID, WINDOW


def move_bonuses(human: Human) -> list[Term]:
    """Return what a human adds to their roll to move, as pairs such as `("Sprinter", 3)`."""
    terms = [
        ("lives", human.lives),
        ("Sprinter", 3 if Skill.SPRINTER in human.skills else 0),
        ("skateboard", 2 if human.item(Gear.SKATEBOARD) else 0),
        ("skates", 1 if human.item(Gear.SKATES) else 0),
        ("helicopter", 1 if Card.HELICOPTER in human.conditions else 0),
    ]
    return [(reason, bonus) for reason, bonus in terms if bonus]


def is_held(state: State, door: Square) -> bool:
    """Return whether a human is holding a door open, by standing in it or just inside it."""
    return any(
        human.at == door
        or (human.holding == door and human.at.touches(door) and human.at not in state.map.outdoors)
        for human in state.humans.values()
    )


def locks(state: State, start: Square, door: Square) -> int:
    """Return how many locks bar a step from `start` to `door`. A door that is held open has none."""
    count = state.map.locks(start, door)
    return 0 if count and is_held(state, door) else count


def lock_check(state: State, human: Human, door: Square, bonuses: Iterable[Term]) -> Check:
    """Return the check that a human must pass to open a locked door next to them, with Lock Pick and `bonuses`."""
    count = locks(state, human.at, door)
    skill = ("Lock Pick", int(Skill.LOCK_PICK in human.skills))
    return Check(LOCK, Needs.AT_LEAST, (counted(count, "lock"), LOCKS[count]), bonuses=(skill, *bonuses))


def why_kept_out(state: State, human: Human, start: Square, end: Square) -> str | None:
    """Say why a car or Cold Feet keeps a human from a square, whether they walk, break in or crawl."""
    if state.driving and human is state.player and end not in state.map.streets:
        return "The car keeps to the street."
    if Card.COLD_FEET in human.conditions and start in state.map.outdoors and end not in state.map.outdoors:
        return f"{human} has cold feet, and will enter no building."
    return None


def why_no_step(state: State, human: Human, start: Square, way: Direction) -> str | None:
    """Say why a human on `start` could not take one step in the direction `way`, or return None if they could."""
    town, end = state.map, start.step(way)
    if way not in town.ways[start]:  # The terrain forbids the step, so work out which reason to give.
        if town[end] == VOID or end not in town.tiles:
            return "No tile has been laid there."
        if not town.is_open(end):
            return f"The {town.label(end)} is in the way."
        both_outside = start in town.outdoors and end in town.outdoors
        return "That gap is too narrow." if both_outside else "A step is diagonal only outdoors."
    if reason := why_kept_out(state, human, start, end):
        return reason
    lock_count = locks(state, start, end) if way in ORTHOGONAL else 0
    if not lock_count:
        return None
    return f"The {'window' if town[end] == WINDOW else 'door'} has {counted(lock_count, 'lock')}."


def routes(state: State, human: Human, most: int) -> dict[Square, Route]:
    """Return a route to each square that a human can reach in at most `most` steps.

    A route ends at the first foe or token, because what happens there decides the rest.
    """
    stops = (state.foe_squares() | set(state.tokens)) - {human.at}

    def can_step(start: Square, way: Direction, _end: Square) -> bool:
        return start not in stops and not why_no_step(state, human, start, way)

    return shortest_routes(human.at, state.map.ways, can_step, most)


def steps_from(state: State, human: Human) -> Iterator[Direction]:
    return (way for way in state.map.ways[human.at] if not why_no_step(state, human, human.at, way))


def put(state: State, human: Human, square: Square) -> None:
    """Put a human on a square, by a step or otherwise, which ends any fight that they were in.

    The police Chief is an ally who can turn on a human. Once that human has gone, he waits as an ally again.
    """
    for chief in [foe for foe in state.foes_at(human.at) if foe.breed is Breed.CHIEF]:
        state.remove(chief)
        state.waiting.append(Ally(CHIEF, chief.lives, chief.at))
    human.at = square
    human.fumbled = False  # Butter Fingers forbids picking up only on the square where it struck.
    if human is state.player:
        state.bout = Bout()


def halt(state: State) -> None:
    """Take away the rest of the active player's move, so that not even adrenaline can extend it."""
    state.moves = state.rolled = 0


def stop(state: State, human: Human) -> None:
    """End a human's move, so that the zombies' roll comes next. Do nothing if it is not their time to act."""
    if human is state.player and state.phase in ACTING:
        state.phase = Phase.STOPPED
