"""The humans' menu of orders, and what automatic play ("Play on") does for them."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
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
from zombienightmare.games.fillibree.view import escape_order, fall_back_order, job_menus, siege
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.games.fillibree.view.menus import is_human_to_move
from zombienightmare.games.fillibree.view.wording import without_repeats

NOTHING_TO_FOLLOW = "Nobody who can still move has a standing order."
JOBS_BEFORE_ESCAPE = 2  # Until the truck is fuelled, the escape is offered after this many possible jobs.


class HumanOrders(Orders[State]):
    """The humans' jobs and walks."""

    jobs = tuple(Job)

    def menu(self, state: State, orders: StandingOrders, name: str) -> Question:
        """Return the orders menu, with jobs for the selected human `name`. The entries most useful now come first."""
        human = state.humans.get(name)
        escape = escape_order.entry(state, orders)
        fall_back, fall_back_to = fall_back_order.entries(state, orders, human.at if human else None)
        follow = self.follow(state, orders)
        jobs, prompt = list[Option](), "Orders for everyone who has not moved."
        if human:
            menu = job_menus.JobMenu(state, orders, human)
            jobs, prompt = [menu.search_by_all(), *menu.entries()], f"Orders for {human}, or for all."
            pressing_keys = menu.pressing_keys()
            jobs.sort(key=lambda job: job.key not in pressing_keys)
        if fall_back.refusal:
            first, later = [fall_back, follow], [*jobs, fall_back_to]
        else:
            first, later = [fall_back, fall_back_to, follow], jobs
        if not (state.truck and state.truck.fuel):
            # With no fuel, the escape is a long way off, so it comes after the first few jobs that can be done.
            allowed_at = [index for index, job in enumerate(later) if not job.refusal]
            position = allowed_at[JOBS_BEFORE_ESCAPE] if len(allowed_at) > JOBS_BEFORE_ESCAPE else len(later)
            later.insert(position, escape)
        elif escape_order.party(state, orders) and not escape.warning:  # It is under way, and going well.
            first.append(escape)
        else:
            first.insert(0 if fall_back.refusal else 1, escape)
        return orders_menu([*first, *later, *shared_entries(state, orders)], prompt)

    def follow(self, state: State, orders: StandingOrders) -> Option:
        """Return the option that carries out the humans' standing orders. It is refused if nobody has any to follow."""
        has_orders = any(_has_orders_to_follow(piece, orders) for piece in state.movers())
        has_orders |= bool(fall_back_order.refuges(state, orders))
        has_orders |= any(human.ready for human in escape_order.party(state, orders))
        refusal = None if has_orders else NOTHING_TO_FOLLOW
        commands = partial(_follow, state, orders, _humans_to_move(state), repeats=True)
        return Option("Follow orders", lazy_commands=commands, key="r", refusal=refusal)

    def routine(self, state: State, orders: StandingOrders) -> Option:
        """Return the "Play on" option, which follows standing orders. Its reminder names anybody in danger or idle."""
        danger, fleeing = PlayerForecast(state).danger(), _fleeing(state, orders)
        reminder = None
        staying = [human for human in _humans_to_move(state) if human.name not in fleeing]
        if caught := [human for human in staying if human.mp and _is_left_in(danger, orders, human)]:
            reminder = f"{listed(caught)} would stay in danger."
        elif idle := [human for human in staying if _is_idle(orders, human)]:
            reminder = f"{listed(idle)} {'has' if len(idle) == 1 else 'have'} no job."
        safe_workers = [human for human in _humans_to_move(state) if human.at not in danger]
        commands = partial(_follow, state, orders, safe_workers, repeats=False)
        return Option("Play on", lazy_commands=commands, warning=Done().warning(state), reminder=reminder)

    def alarms(self, state: State, orders: StandingOrders) -> Sequence[Alarm]:
        return list(siege.alarms(state, orders, _fleeing(state, orders)))

    def copes_with(self, state: State, orders: StandingOrders, event: Event) -> bool:
        """Return whether an escape under way makes an alarming event harmless, so that play need not stop."""
        return escape_order.copes_with(state, orders, event)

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
    is_working = isinstance(piece, Human) and has_work(piece, orders)
    return is_working or standing_orders.is_on_the_way(piece, orders)


def _humans_to_move(state: State) -> list[Human]:
    return [human for human in state.humans.values() if is_human_to_move(state, human)]


def _fleeing(state: State, orders: StandingOrders) -> set[str]:
    """Name the humans who are escaping by truck, or falling back to a place."""
    escaping = {human.name for human in escape_order.party(state, orders)}
    return escaping.union(fall_back_order.refuges(state, orders))


def _follow(
    state: State, orders: StandingOrders, workers: Sequence[Human], *, repeats: bool
) -> Iterator[Command]:
    """Yield the commands of all the humans' orders, and then raise `Paused` if there is a delay to report.

    Only the `workers` do their jobs. A delay that the player already knows of is reported only if `repeats` is set.
    """
    notes = yield from fall_back_order.follow(state, orders, repeats)
    hitches = yield from standing_orders.follow(state, orders)  # This maps a walker's name to their delay.
    runner = JobRunner(state, orders, workers, repeats=repeats)
    yield from runner.commands()
    # A walker who was held up tries again, since somebody with a job may now have moved out of the way.
    held_up = [human for human in state.humans.values() if human.name in hitches]
    if retry := [human.name for human in held_up if human.name in orders and human.mp]:
        hitches = {name: hitch for name, hitch in hitches.items() if name not in retry}
        hitches |= yield from standing_orders.follow(state, orders)
    # The escape comes last, so that whoever is walking to the truck can board before it moves.
    notes += yield from escape_order.follow(state, orders, repeats)
    if delays := [*hitches.values(), *runner.notes, *notes]:
        raise Paused(without_repeats(delays), next(iter(hitches), None))


def _is_left_in(danger: Danger, orders: StandingOrders, human: Human) -> bool:
    """Return whether a human is in danger, and has no order to walk that will move them in this turn."""
    if human.at not in danger:
        return False
    is_walking = standing_orders.is_on_the_way(human, orders)
    return not (is_walking and standing_orders.plan_walk(danger.state, human, orders[human.name]).now)


def _is_idle(orders: StandingOrders, human: Human) -> bool:
    return human.ready and not (human.spent or human.acted or human.shaken or human.name in orders)
