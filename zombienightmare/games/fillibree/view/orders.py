"""The menu of orders for a whole side, and the menu for sending a piece to a square."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import Edge
from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import MapQuestion, Option, Shortcut, Target, Variant
from zombienightmare.core.words import counted, listed
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.orders import standing_orders
from zombienightmare.games.fillibree.orders.working import Shift, has_work
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.rules import movement
from zombienightmare.games.fillibree.state import State, Step, places
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view import horde_orders, job_menus, journeys, siege
from zombienightmare.games.fillibree.view.forecast import Forecast


def go_to(state: State, orders: StandingOrders, name: str) -> Option:
    piece = state.zombies.get(name) or state.humans[name]
    return Option(
        "Go to",
        then=partial(_ask_where, state, orders, piece, False),
        refusal=Move.why_not_at_all(state, piece),
    )


def follow_orders(state: State, orders: StandingOrders) -> Option:
    waiting = any(_has_orders_to_follow(piece, orders) for piece in state.movers())
    refusal = None if waiting else "Nobody who can still move has a standing order."
    return Option(
        "Follow standing orders",
        lazy_commands=partial(_follow, state, orders, _workers(state)),
        key="r",
        refusal=refusal,
    )


def _has_orders_to_follow(piece: Piece, orders: StandingOrders) -> bool:
    return standing_orders.is_on_the_way(piece, orders) or (
        isinstance(piece, Human) and has_work(piece, orders)
    )


def _workers(state: State) -> list[Human]:
    return [human for human in state.humans.values() if job_menus.is_human_to_move(state, human)]


def _follow(state: State, orders: StandingOrders, workers: Sequence[Human]) -> Iterator[Command]:
    """Walk those who are on their way somewhere, and do the jobs. Then say who was held up, and why."""
    hitches = yield from standing_orders.follow(state, orders)
    shift = Shift(state, orders, workers)
    yield from shift.commands()
    # Somebody with a job may have stood in a walker's way.
    if retry := [
        name for name in hitches if name in orders and (human := state.humans.get(name)) and human.mp
    ]:
        hitches = {name: hitch for name, hitch in hitches.items() if name not in retry}
        hitches |= yield from standing_orders.follow(state, orders)
    if notes := [*hitches.values(), *shift.notes]:
        raise Paused(" ".join(dict.fromkeys(notes)), next(iter(hitches), None))


def routine(state: State, orders: StandingOrders) -> Option:
    """Return what playing on does in this step, with a reminder of whoever it would leave standing."""
    if state.step is Step.ZOMBIES:
        return Option("Play on", lazy_commands=partial(standing_orders.advance, state, orders))
    danger, workers, reminder = Forecast(state).danger(), _workers(state), None
    if caught := [human for human in workers if human.mp and _is_left_in(danger, orders, human)]:
        reminder = f"{listed(caught)} would stay in danger."
    elif idle := [human for human in workers if _is_idle(orders, human)]:
        reminder = f"{listed(idle)} {'has' if len(idle) == 1 else 'have'} no job."
    safe = [human for human in workers if human.at not in danger]
    commands = partial(_follow, state, orders, safe)
    return Option("Play on", lazy_commands=commands, warning=siege.last_warning(state), reminder=reminder)


def _is_left_in(danger: Danger, orders: StandingOrders, human: Human) -> bool:
    """Return whether a human is in danger, and has no walk that takes them out of it this turn."""
    if human.at not in danger:
        return False
    is_walking = standing_orders.is_on_the_way(human, orders)
    return not (is_walking and standing_orders.plan_walk(danger.state, human, orders[human.name]).now)


def _is_idle(orders: StandingOrders, human: Human) -> bool:
    return human.ready and not (human.spent or human.acted or human.shaken or human.name in orders)


def orders_for_all(state: State, orders: StandingOrders, name: str) -> list[Option]:
    cancel = Option(
        "Cancel standing orders",
        lazy_commands=partial(standing_orders.cancel, state, orders),
        key="c",
        refusal=None if any(piece.name in orders for piece in state.movers()) else "There are none.",
    )
    hold = Option(
        "Hold",
        lazy_commands=partial(standing_orders.hold, state),
        key="h",
        notes=["Everyone left stays put this turn"],
    )
    options = [follow_orders(state, orders), hold, cancel]
    if state.step is Step.ZOMBIES:
        about = "Standing orders first; the rest close in, breach and attack"
        options[:0] = [
            Option("Advance", lazy_commands=partial(standing_orders.advance, state, orders), key="a", notes=[about]),
            horde_orders.swarm_entry(state),
            Option("Send a group", then=partial(horde_orders.ask_group, state, orders, name), key="g",
                   refusal=None if name in state.zombies else "Select a zombie first."),
        ]  # fmt: skip
    elif name in state.humans:
        menu = job_menus.JobMenu(state, orders, state.humans[name])
        first, *rest = menu.entries()
        options[1:1] = [menu.search_by_all(), first, *rest]
    return options


def _ask_where(state: State, orders: StandingOrders, piece: Piece, reckless: bool) -> MapQuestion:
    squares = sorted(
        _landmarks(state, piece), key=lambda at: (at.floor != piece.at.floor, at.distance(piece.at), at)
    )
    riskier = Variant(Shortcut("!", "risks"), partial(_ask_where, state, orders, piece, not reckless))
    return MapQuestion(
        "Go where, risks and all?" if reckless else "Go where?",
        [Target("", square=square) for square in squares],
        start=piece.at,
        anywhere=partial(_journey, state, orders, piece, reckless),
        variant=riskier if isinstance(piece, Human) else None,
    )


def _landmarks(state: State, piece: Piece) -> set[Square]:
    if not isinstance(piece, Human):
        return {human.at for human in state.humans.values()}
    found = set(state.plan.find(Tile.SEARCH, Tile.RADIO))
    found.update(at for at, pile in state.objects.items() if set(pile) - {Item.CHAIR})
    if truck := state.truck:
        found |= {truck.driver_seat, truck.tank.shifted(-1, 0), truck.tank.shifted(1, 0)}
    return {square for square in found if square in state.plan and not state.occupant(square)}


def _journey(state: State, orders: StandingOrders, piece: Piece, reckless: bool, goal: Square) -> Option:
    label = journeys.destination(state, goal)
    order = StandingOrder(goal, reckless=reckless)
    edges, now, hitch, ends_in_danger = walk = standing_orders.plan_walk(state, piece, order, is_new=True)
    if not edges:
        no_way = (
            "There is no way there."
            if reckless or not isinstance(piece, Human)
            else "There is no safe way there."
        )
        return Option(label, refusal="Move the cursor, or pick a place." if goal == piece.at else no_way)
    cost = counted(sum(edge.cost for edge in edges), "point")
    notes = [
        f"{cost}, this turn"
        if len(now) == len(edges)
        else f"{cost}: a standing order, {journeys.turns_for(state, piece, edges[len(now) :])}"
    ]
    if (hitch and edges[0].open) or ends_in_danger:
        notes.append(hitch.removesuffix(".") or f"{piece} can be struck there")
    elif shut := next((edge.to for edge in edges if not edge.open), None):
        notes.append(f"It stops at the {places.name(state, shut)}")
    risks = _risks(state, piece, edges)
    marks = (
        {edge.to: "later" for edge in edges}
        | {edge.to: "path" for edge in now}
        | dict.fromkeys(risks, "threat")
    )

    def commands() -> Iterator[Command]:
        orders[piece.name] = order
        yield from standing_orders.go(state, orders, piece, walk)
        if hitch:
            raise Paused(hitch, piece.name)

    return Option(
        label,
        lazy_commands=commands,
        notes=notes,
        marks=marks,
        warning=" ".join(dict.fromkeys(risks.values())) or None,
    )


def _risks(state: State, piece: Piece, edges: Sequence[Edge]) -> dict[Square, str]:
    risks = {}
    for start, edge in zip([piece.at, *(edge.to for edge in edges)], edges, strict=False):
        step = movement.stride(state, start, edge.direction, isinstance(piece, Human))
        if not isinstance(step, str) and (hazards := " ".join(movement.hazards(state, piece, step))):
            risks[edge.to] = hazards
    return risks
