"""The humans' menu of orders, and what playing on does for them."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.orders import Alarm, Orders, orders_menu
from zombienightmare.core.view.questions import Option, Question
from zombienightmare.core.words import listed
from zombienightmare.games.fillibree.actions.flow import Done
from zombienightmare.games.fillibree.orders import standing_orders
from zombienightmare.games.fillibree.orders.tasks import Job, is_finished
from zombienightmare.games.fillibree.orders.working import JobRunner, has_work
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.view import job_menus, siege
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.games.fillibree.view.menus import is_human_to_move


class HumanOrders(Orders[State]):
    """The humans' jobs and walks."""

    jobs = tuple(Job)

    def menu(self, state: State, orders: StandingOrders, name: str) -> Question:
        options = [self.follow(state, orders), *shared_entries(state, orders)]
        if name in state.humans:
            menu = job_menus.JobMenu(state, orders, state.humans[name])
            first, *rest = menu.entries()
            options[1:1] = [menu.search_by_all(), first, *rest]
            return orders_menu(options, f"A job for {name.capitalize()}, or an order for all.")
        return orders_menu(options)

    def follow(self, state: State, orders: StandingOrders) -> Option:
        waiting = any(_has_orders_to_follow(piece, orders) for piece in state.movers())
        refusal = None if waiting else "Nobody who can still move has a standing order."
        return Option(
            "Follow orders",
            lazy_commands=partial(_follow, state, orders, _workers(state)),
            key="r",
            refusal=refusal,
        )

    def routine(self, state: State, orders: StandingOrders) -> Option:
        danger, workers, reminder = PlayerForecast(state).danger(), _workers(state), None
        if caught := [human for human in workers if human.mp and _is_left_in(danger, orders, human)]:
            reminder = f"{listed(caught)} would stay in danger."
        elif idle := [human for human in workers if _is_idle(orders, human)]:
            reminder = f"{listed(idle)} {'has' if len(idle) == 1 else 'have'} no job."
        safe = [human for human in workers if human.at not in danger]
        commands = partial(_follow, state, orders, safe)
        return Option("Play on", lazy_commands=commands, warning=Done().warning(state), reminder=reminder)

    def alarms(self, state: State, orders: StandingOrders) -> Sequence[Alarm]:
        return list(siege.alarms(state, orders))

    def finished(self, state: State, orders: StandingOrders) -> Sequence[str]:
        return [name for name, order in orders.items() if order.job and is_finished(state, name, order)]

    def describe(self, state: State, order: StandingOrder) -> str:
        return job_menus.doing(state, order)


def shared_entries(state: State, orders: StandingOrders) -> list[Option]:
    """Return the entries that end the menu of orders for either side."""
    cancel = Option(
        "Cancel orders",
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
    return [hold, cancel]


def _has_orders_to_follow(piece: Piece, orders: StandingOrders) -> bool:
    return standing_orders.is_on_the_way(piece, orders) or (
        isinstance(piece, Human) and has_work(piece, orders)
    )


def _workers(state: State) -> list[Human]:
    return [human for human in state.humans.values() if is_human_to_move(state, human)]


def _follow(state: State, orders: StandingOrders, workers: Sequence[Human]) -> Iterator[Command]:
    """Walk those who are on their way somewhere, and do the jobs. Then say who was held up, and why."""
    hitches = yield from standing_orders.follow(state, orders)
    runner = JobRunner(state, orders, workers)
    yield from runner.commands()
    # Somebody with a job may have stood in a walker's way.
    if retry := [
        name for name in hitches if name in orders and (human := state.humans.get(name)) and human.mp
    ]:
        hitches = {name: hitch for name, hitch in hitches.items() if name not in retry}
        hitches |= yield from standing_orders.follow(state, orders)
    if notes := [*hitches.values(), *runner.notes]:
        raise Paused(" ".join(dict.fromkeys(notes)), next(iter(hitches), None))


def _is_left_in(danger: Danger, orders: StandingOrders, human: Human) -> bool:
    """Return whether a human is in danger, and has no walk that takes them out of it this turn."""
    if human.at not in danger:
        return False
    is_walking = standing_orders.is_on_the_way(human, orders)
    return not (is_walking and standing_orders.plan_walk(danger.state, human, orders[human.name]).now)


def _is_idle(orders: StandingOrders, human: Human) -> bool:
    return human.ready and not (human.spent or human.acted or human.shaken or human.name in orders)
