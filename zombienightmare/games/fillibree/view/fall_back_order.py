"""The order to fall back, and its preview. A refuge is a square to which the player has told a human to retreat."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import MapQuestion, Option, Shortcut, Target, Variant
from zombienightmare.core.words import listed, sentence
from zombienightmare.games.fillibree.orders.falling_back import FallBack, can_move
from zombienightmare.games.fillibree.orders.working import hold_up
from zombienightmare.games.fillibree.routes.retreats import facing_the_danger
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.games.fillibree.view.wording import without_repeats

TOPIC = "jobs"


def _plan(state: State, orders: StandingOrders, refuges: dict[str, Square] | None = None) -> FallBack:
    """Plan a retreat to the `refuges`, which are given by human's name, or with none to wherever is safe."""
    return FallBack(state, orders, PlayerForecast(state).danger(), refuges)


def entries(state: State, orders: StandingOrders, selected: Square | None) -> tuple[Option, Option]:
    """Return two menu options: to fall back to safety, and to fall back to a place that the player picks."""
    plan = _plan(state, orders)
    to_safety = _option("Fall back", plan)
    facings = [face for human in plan.movers for face in facing_the_danger(state, human, plan.danger)]
    if not (to_safety.marks or facings):  # Nobody would move, or even turn round.
        refusal = without_repeats(plan.hitches().values()) or "Nobody is in reach."
        to_safety = Option("Fall back", key="f", refusal=refusal)
    can_anybody_move = any(can_move(state, human) for human in state.humans.values())
    to_a_place = Option(
        "Fall back to a place",
        then=partial(_ask_where, state, orders, selected, is_for_all=not plan.movers),
        key="F",
        notes=["You pick the place. Their jobs resume later"],
        refusal=None if can_anybody_move else "Nobody can still move.",
        topic=TOPIC,
    )
    return to_safety, to_a_place


def _ask_where(state: State, orders: StandingOrders, start: Square | None, is_for_all: bool) -> MapQuestion:
    """Ask where the humans in danger, or all if `is_for_all`, should go. Safe rooms near `start` are listed first."""
    safety_plan = _plan(state, orders)
    everybody = [human for human in state.movers() if isinstance(human, Human)]
    group = everybody if is_for_all else safety_plan.movers
    other_group = Variant(
        Shortcut("r", "those in reach" if is_for_all else "everybody"),
        partial(_ask_where, state, orders, start, not is_for_all),
    )

    def option_at(square: Square) -> Option:
        plan = _plan(state, orders, {human.name: square for human in group})
        label = sentence(places.name(state, square))
        routes = plan.way_to(square)
        if all(routes.cost(human.at) >= BARRED for human in group):
            return Option(label, refusal="There is no safe way there.")
        return _option(label, plan)

    middles = [_middle(state, squares) for squares in places.rooms(state).values()]
    here = start or group[0].at
    middles.sort(key=lambda at: (at in safety_plan.danger, at.floor != here.floor, at.distance(here)))
    return MapQuestion(
        "Everybody falls back where?" if is_for_all else "Fall back where?",
        [Target("", square=square) for square in middles],
        start=None if middles else here,
        anywhere=option_at,
        variant=other_group if safety_plan.movers else None,
    )


def _middle(state: State, room: Sequence[Square]) -> Square:
    """Return the square nearest to the middle of a room, preferring one with no furniture."""
    x, y = sum(at.x for at in room) / len(room), sum(at.y for at in room) / len(room)
    return min(room, key=lambda at: (at in state.furniture, abs(at.x - x) + abs(at.y - y), at))


def _option(label: str, plan: FallBack) -> Option:
    """Return the option that carries a plan out. It says who goes where, and marks their paths.

    A leg is one human's walk in this turn. `hitches` maps the name of anyone who is held up to the reason.
    """
    state, legs, hitches = plan.state, [leg for leg in plan.legs if leg.steps], plan.hitches()
    who_goes: dict[str, list[Human]] = {}  # The key is a phrase such as "to the kitchen".
    for leg in legs:
        is_on_the_way = plan.refuges and not plan.has_arrived(leg)
        place = places.name(state, leg.end)
        preposition = "across" if place == places.name(state, leg.human.at) else "to"
        goal = "part of the way" if is_on_the_way else f"{preposition} the {place}"
        who_goes.setdefault(goal, []).append(leg.human)
    moves = [f"{listed(who)} {'goes' if len(who) == 1 else 'go'} {goal}" for goal, who in who_goes.items()]
    marks = {at: "path" for leg in legs for at in leg.path if not state.occupant(at)}
    marks |= {leg.end: "threat" if plan.safety.risk(leg.end) else "refuge" for leg in legs}

    def commands() -> Iterator[Command]:
        yield from plan.commands()
        if hitches:
            raise Paused(without_repeats(hitches.values()), next(iter(hitches)))  # Name the first held up.

    notes = [hitch.removesuffix(".") for hitch in dict.fromkeys(hitches.values())]
    notes += [", ".join(moves)] if moves else []
    return Option(label, lazy_commands=commands, key="f", notes=notes, marks=marks, topic=TOPIC)


def refuges(state: State, orders: StandingOrders) -> dict[str, Square]:
    """Map the name of each human who is still falling back to a place, and can move, to that place."""
    movers = (name for name, human in state.humans.items() if name in orders and can_move(state, human))
    return {name: refuge for name in movers if (refuge := orders[name].refuge)}


def follow(state: State, orders: StandingOrders, repeats: bool) -> Generator[Command, None, list[str]]:
    """Yield the moves of those who are still falling back to a place, and return why any are held up.

    Without `repeats`, a reason that the player already knows is left out.
    """
    if not (going := refuges(state, orders)):
        return []
    plan = _plan(state, orders, going)
    hitches = plan.hitches()
    yield from plan.commands()
    return [note for name in going for note in hold_up(orders, name, hitches.get(name, ""), repeats)]
