"""The siege in words: who can be reached, what is about to break, and how many zombies are inside."""

from collections.abc import Iterator, Mapping, Sequence

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.view.signs import Alarm, Clause, Tag
from zombienightmare.core.view.text import Panel, Span, dim, line
from zombienightmare.core.words import counted, listed, percent, sentence
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.state import State, Step, places
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.rooms import STEPS, is_roof
from zombienightmare.games.fillibree.state.terrain import INDOORS, Tile
from zombienightmare.games.fillibree.view import forecast

INSIDE = INDOORS | {Tile.BROKEN_DOOR, Tile.BROKEN_WINDOW}
CLOSE_SQUARES = 6  # A barrier this near to a human on the same floor is more pressing than any other.
ALARM_SQUARES = 3  # Playing on stops for a barrier this near to a human, when it may break.
MOST_LISTED = 5


def situation(state: State) -> list[Clause]:
    return [_danger(state), *_breaches(state), _inside(state), *_fires(state)]


def _danger(state: State) -> Clause:
    if attackers := forecast.attackers(state):
        return Clause(_reach_wordings(state, attackers, "in reach"), is_alarm=True)
    if attackers := forecast.attackers(state, turns=2):
        when = "in reach next turn" if state.step is Step.ZOMBIES else "in reach in 2 turns"
        return Clause(_reach_wordings(state, attackers, when), "key")
    return Clause(["Nobody is in reach", "Nobody in reach"], "quiet")


def _reach_wordings(state: State, attackers: Mapping[str, Sequence[Zombie]], when: str) -> list[str]:
    """Say who can be reached, and from which place the nearest of their attackers comes."""
    by_place: dict[str, list[str]] = {}
    for name, zombies in attackers.items():
        place = places.name(state, forecast.approach(state, zombies[0], state.humans[name]))
        by_place.setdefault(place, []).append(name.capitalize())
    (place, first), *rest = by_place.items()
    everyone = ", ".join(name.capitalize() for name in attackers)
    return [
        f"{listed(first)} {when} from the {place}"
        + "".join(f", {listed(names)} from the {other}" for other, names in rest),
        f"{', '.join(first)} {when} from {place}"
        + "".join(f"; {', '.join(names)} from {other}" for other, names in rest),
        f"{everyone} {when} from {', '.join(by_place)}",
    ]


def _distance_to_living(state: State, square: Square) -> int:
    humans = (human.at.distance(square) for human in state.humans.values() if human.at.floor == square.floor)
    return min(humans, default=CLOSE_SQUARES + 1)


def _beset(state: State) -> list[tuple[Square, forecast.Barrier]]:
    """Return the barriers that zombies can attack, the most pressing first."""

    def urgency(entry: tuple[Square, forecast.Barrier]) -> tuple[bool, bool, float, int]:
        at, barrier = entry
        distance = _distance_to_living(state, at)
        return not barrier.chance, distance > CLOSE_SQUARES, -float(barrier.chance), distance

    return sorted(
        (entry for entry in forecast.barriers_of_note(state).items() if entry[1].is_beset), key=urgency
    )


def _breaches(state: State) -> Iterator[Clause]:
    if not (beset := _beset(state)):
        return
    square, barrier = beset[0]
    name, chance = sentence(places.name(state, square)), percent(barrier.chance)
    if not barrier.chance:
        yield Clause([f"{name} will hold", f"{name} holds"])
        return
    others = sum(bool(other.chance) for _, other in beset[1:])
    verb = "breaks at" if state.step is Step.ZOMBIES else "may break:"
    more = [f"{name} {verb} {chance}, and {others} more"] if others else []
    yield Clause(
        [
            *more,
            f"{name} {verb} {chance}",
            f"{name} {chance}",
            f"{name.rpartition(' ')[2].capitalize()} {chance}",
        ],
        "bad",
    )


def _inside(state: State) -> Clause:
    terrain, total = state.plan, len(state.zombies)
    squares = [zombie.at for zombie in state.zombies.values()]
    inside = [at for at in squares if terrain.tiles[at] in INSIDE]
    stairs = sum(terrain[at] in STEPS for at in inside)
    counts = {
        "on the stairs": stairs,
        "upstairs": sum(at.floor != GROUND and terrain[at] not in STEPS for at in inside),
        "on the roof": sum(is_roof(terrain, at) for at in squares if at.floor != GROUND),
    }
    details = [f"{count} {where}" for where, count in counts.items() if count]
    if not inside and not details:
        return Clause([f"{counted(total, 'zombie')}, none inside", f"0 of {total} inside"], "quiet")
    briefly = f"{len(inside)} inside"
    wordings = [
        ", ".join([f"{len(inside)} of {counted(total, 'zombie')} inside", *details]),
        ", ".join([briefly, *details]),
        ", ".join([briefly, *details[:1]]),
        briefly,
    ]
    return Clause(wordings, "zombie")


def _fires(state: State) -> Iterator[Clause]:
    if state.fires:
        yield Clause([f"Fire {places.where(state, min(state.fires))}", "Fire"], "flame")


def tags(state: State) -> list[Tag]:
    """Return the chance that each barrier breaks, to write beside it."""
    return [
        Tag(square, percent(barrier.chance), "threat") for square, barrier in _beset(state) if barrier.chance
    ]


def panels(state: State) -> list[Panel]:
    """Return a panel of the barriers under attack, or none if there are none."""
    lines = [
        line(
            sentence(places.name(state, square)),
            dim(f" {barrier.strength}: "),
            Span(percent(barrier.chance), "bad") if barrier.chance else dim("holds"),
        )
        for square, barrier in _beset(state)[:MOST_LISTED]
    ]
    return [Panel("Barriers", lines, dim("strength: to break"))] if lines else []


def alarms(state: State, orders: StandingOrders) -> Iterator[Alarm]:
    """Yield what the side to move should stop for, the most pressing first."""
    is_humans = state.step is Step.HUMANS
    exposed = forecast.attackers(state)
    for name, zombies in exposed.items():
        yield Alarm(
            f"A zombie can reach {name.capitalize()}.", name if is_humans else zombies[0].name, is_urgent=True
        )
    if not is_humans:
        return
    for name in [name for name in forecast.attackers(state, turns=2) if name not in exposed]:
        yield Alarm(f"A zombie can reach {name.capitalize()} in 2 turns.", name)
    for square, barrier in _beset(state):
        if barrier.chance and _distance_to_living(state, square) <= ALARM_SQUARES:
            yield Alarm(f"The {places.name(state, square)} may break.")
    if any(state.plan[zombie.at] in INSIDE for zombie in state.zombies.values()):
        yield Alarm("The zombies are inside.")
    for human in state.humans.values():
        if human.nerve is Nerve.CALM and human.name not in orders:
            yield Alarm(f"{human} has no job.", human.name)
