"""The order to escape by truck: its entry in the menu, its preview, and carrying it out turn by turn.

`errands` maps a human's name to what they must do before boarding, such as fetching the keys.
"""

from collections.abc import Generator, Iterator, Sequence
from functools import cache, partial
from math import ceil

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.view.orders import LazyMarks, LazyNotes
from zombienightmare.core.view.questions import Option
from zombienightmare.core.words import counted, listed
from zombienightmare.games.fillibree.actions.escaping import Drive, PushTruck
from zombienightmare.games.fillibree.bots.humans.escape import Escape
from zombienightmare.games.fillibree.bots.humans.goals import Goal, share_out
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.orders.standing_orders import call_off_escape
from zombienightmare.games.fillibree.orders.tasks import Job
from zombienightmare.games.fillibree.orders.working import hold_up
from zombienightmare.games.fillibree.rules.victory import VICTORY_CHART
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.view import wording
from zombienightmare.games.fillibree.view.winning import drives_to_go
from zombienightmare.kit.game import HUMANS, ZOMBIES

KEY, TOPIC = "x", "jobs"
RESULTS = {HUMANS: "win", ZOMBIES: "lose"}
HOW_TO_ANSWER = "Order Escape again to go, or play on to wait."


def party(state: State, orders: StandingOrders) -> list[Human]:
    """Return who is escaping. While an escape is under way, anybody with no order of their own joins it."""
    if not (state.truck and any(order.job == Job.ESCAPE for order in orders.values())):
        return []
    # An order with a `refuge` is put off until its human has fallen back to that square.
    escaping = {name for name, order in orders.items() if order.job == Job.ESCAPE and not order.refuge}
    return [human for human in _sane(state) if human.name in escaping or human.name not in orders]


def _sane(state: State) -> list[Human]:
    return [human for human in state.humans.values() if human.nerve is not Nerve.INSANE]


def copes_with(state: State, orders: StandingOrders, event: Event) -> bool:
    """Return whether an escape can ignore an event: a breach in the house that all are leaving, or a rider's panic."""
    truck, humans = state.truck, party(state, orders)
    if not (truck and humans):
        return False
    if event.kind is EventKind.BREACH:
        return humans == _sane(state) and not (event.at and truck.part(event.at))
    riders = [human for human in humans if truck.part(human.at) and human.at != truck.driver_seat]
    return event.kind is EventKind.PANIC and any(each.shaken and each.name == event.target for each in riders)


def _left_behind(orders: StandingOrders) -> list[str]:
    """Name the humans whom the player has agreed to leave behind. An escape order keeps the names in its `item`."""
    return next((order.item.split() for order in orders.values() if order.job == Job.ESCAPE), [])


def _what_is_missing(state: State) -> str | None:
    """Say what rules out an escape, if anything does: the truck, the road or the keys. Fuel is checked elsewhere."""
    truck = state.truck
    if truck is None or truck.wrecked:
        return "The truck is wrecked." if truck else "There is no truck here."
    if not drives_to_go(state, truck):  # The count of drives is None if the way is blocked.
        return "The truck's way to the road is blocked."
    bearer = next((human for human in state.humans.values() if Item.TRUCK_KEYS in human.carries), None)
    if bearer:
        return f"{bearer} has the truck keys, and is insane." if bearer.nerve is Nerve.INSANE else None
    if any(Item.TRUCK_KEYS in pile for pile in state.objects.values()):
        return None
    return f"Nobody has the truck keys: {wording.hope_of_keys(state)}."


def _why_no_fuel(plan: Escape) -> str | None:
    """Say why the truck cannot be fuelled, or return None if it can. A time of `BARRED` or more means never."""
    if plan.fuelling.turns < BARRED or plan.fuelling.is_nearly_done:
        return None
    return "The tank is empty, and nobody can get fuel to it by can or by pushing the truck."


def entry(state: State, orders: StandingOrders) -> Option:
    """Return the menu option to escape. If the running truck is waiting for somebody, it offers to leave them."""
    if reason := _what_is_missing(state):
        return Option("Escape", key=KEY, refusal=reason, topic=TOPIC)
    assert state.truck
    plan = Escape(state, state.truck, list(state.humans.values()), _left_behind(orders))
    if party(state, orders) and state.truck.running and plan.stragglers:
        names = listed(plan.stragglers)
        leaving = [*_left_behind(orders), *(human.name for human in plan.stragglers)]
        winner, _ = VICTORY_CHART[state.killed + len(leaving)]
        return Option(
            f"Escape without {names}",
            lazy_commands=partial(_give, state, orders, party(state, orders), leaving),
            key=KEY,
            notes=[*_delays(plan, plan.stragglers), f"If those left die, you {RESULTS.get(winner, 'tie')}"],
            warning=f"This leaves {names} behind.",
            marks={human.at: "threat" for human in plan.stragglers},
            topic=TOPIC,
        )
    errands = cache(lambda: share_out(plan.view, list(plan.errands())))
    return Option(
        "Escape",
        lazy_commands=partial(_give, state, orders, _sane(state), _left_behind(orders)),
        key=KEY,
        refusal=_why_no_fuel(plan),
        notes=LazyNotes(lambda: list(_outline(plan, errands()))),
        marks=LazyMarks(lambda: _marks(plan, errands())),
        is_shown_first=True,
        topic=TOPIC,
    )


def _marks(plan: Escape, errands: dict[str, Goal]) -> dict[Square, str]:
    """Return the map highlights for each human's route to their errand, or else to their place in the escape."""
    walkers = (human for human in plan.party if human.nerve not in (Nerve.FROZEN, Nerve.INSANE))
    routes = [(human, plan.route(human, errands.get(human.name) or plan.post(human))) for human in walkers]
    marks = {edge.to: "later" for _, route in routes for edge in route}
    marks |= {edge.to: "path" for human, route in routes for edge in route[: human.mp]}
    marks |= {route[-1].to: "target" for _, route in routes if route}
    return {at: paper for at, paper in marks.items() if not plan.state.occupant(at)}


def _outline(plan: Escape, errands: dict[str, Goal]) -> Iterator[str]:
    """Yield the notes that preview an escape: who cannot come, who fetches what, who drives, and how long it takes."""
    turns = plan.turns_to_board()
    outside = [human for human in plan.party if not plan.truck.part(human.at)]
    stuck = [human for human in outside if not _can_come(plan, human, turns)]
    yield from _delays(plan, stuck)
    if plan.is_outnumbered:
        yield "Risky: many zombies can get there first"
    for name, goal in errands.items():
        if goal.load and not goal.action:
            yield f"{name.capitalize()} fetches the {goal.load.label}"
    if plan.driver:
        yield f"{plan.driver} drives"
    if not plan.truck.fuel:
        pushes = any(isinstance(goal.action, PushTruck) for goal in errands.values())
        way = "by can" if plan.fuelling.is_by_can else "by pushing" if pushes else "at the pump"
        yield f"Fuel {way} takes about {counted(ceil(plan.fuelling.turns), 'turn')}"
    elif waits := [turns[human.name] for human in outside if human not in stuck]:
        yield f"{'The rest' if stuck else 'All'} aboard in about {counted(ceil(max(waits)), 'turn')}"
    else:
        yield f"The road is {counted(drives_to_go(plan.state, plan.truck) or 0, 'turn')} away"


def _can_come(plan: Escape, human: Human, turns: dict[str, float]) -> bool:
    """Return whether a human can get to the truck. `turns` has each one's time, which is huge if there is no route."""
    return human.name in turns and turns[human.name] * human.person.move < BARRED / 2


def _delays(plan: Escape, humans: Sequence[Human]) -> Iterator[str]:
    """Yield a note for each of the humans on why they are not aboard, such as `Ted is 2 turns away`."""
    turns = plan.turns_to_board()
    for human in humans:
        if _can_come(plan, human, turns):
            yield f"{human} is {counted(ceil(turns[human.name]), 'turn')} away"
        else:
            yield f"{human} has no way to the truck" if human.name in turns else f"{human} is {human.nerve}"


def _give(
    state: State, orders: StandingOrders, humans: Sequence[Human], leaving: Sequence[str]
) -> Iterator[Command]:
    """Put an escape order in `orders` for each human, and yield their first commands. Raise `Paused` with any notes.

    `leaving` names the humans whom the truck will not wait for.
    """
    orders |= {human.name: StandingOrder(job=Job.ESCAPE, item=" ".join(leaving)) for human in humans}
    if notes := (yield from follow(state, orders, repeats=True)):
        raise Paused(" ".join(notes))


def follow(state: State, orders: StandingOrders, repeats: bool) -> Generator[Command, None, list[str]]:
    """Yield this step's commands for the escaping humans, and return the sentences to show to the player.

    It also updates `orders`: humans with no order join the escape, and an impossible escape is called off. Without
    `repeats`, a delay that the player already knows of is not mentioned again.
    """
    if not (humans := party(state, orders)):
        return []
    if reason := _what_is_missing(state):
        call_off_escape(orders)
        return [f"The escape is off. {reason}"]
    assert state.truck
    escape_order = next(order for order in orders.values() if order.job == Job.ESCAPE)
    orders |= {human.name: evolve(escape_order, refuge=None) for human in humans}
    plan = Escape(state, state.truck, humans, _left_behind(orders))
    yield from plan.commands()
    if not state.truck:  # The truck has driven off the map.
        return []
    plan.view.look_again()
    plan.look_again()
    hitch, advice = _hitch(plan)
    # `hold_up` records the hitch in each human's order. They all share it, so only the first human's notes are shown.
    notes, *_ = [hold_up(orders, human.name, hitch, repeats) for human in humans]
    return [*notes, *advice] if notes else []


def _hitch(plan: Escape) -> tuple[str, list[str]]:
    """Return why the escape is held up after this step, or an empty string, and a list of advice for the player."""
    state, driver = plan.state, plan.driver
    if driver and driver not in plan.party:
        return f"{driver} has the truck keys, but has other orders.", []
    if driver and Drive.possible(state, driver):
        if plan.in_the_lane:
            return f"The truck would run over {listed(plan.in_the_lane)}.", []
        if plan.stragglers and plan.is_waiting_in_doubt():
            risk = "Zombies are at the truck. " if plan.is_waiting_risky() else ""
            return f"{risk}Leave {listed(plan.stragglers)} behind?", [HOW_TO_ANSWER]
    elif not any(human.spent or human.acted for human in plan.party):  # Nobody has moved or acted.
        return _why_no_fuel(plan) or "Nobody can get on with the escape without your help.", []
    return "", []
