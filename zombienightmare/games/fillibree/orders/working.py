"""Turning jobs into one step's commands, which must be played one by one as they come."""

from collections.abc import Generator, Iterator, Sequence

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import Edge
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.words import listed
from zombienightmare.games.fillibree.actions.base import FreeAction, HumanAction
from zombienightmare.games.fillibree.actions.items import Take
from zombienightmare.games.fillibree.actions.locks import LockDoor, UnlockDoor
from zombienightmare.games.fillibree.actions.searching import HIDDEN_FROM_JENNIFER, Keep, Retry
from zombienightmare.games.fillibree.charts.items import NOTHING
from zombienightmare.games.fillibree.orders.group_walks import in_order
from zombienightmare.games.fillibree.orders.tasks import Job, JobOver, JobWaits, next_task
from zombienightmare.games.fillibree.orders.work_plans import Task
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.safe_routes import SafeRoutes
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import FLOORING, OUTDOORS, Tile

MOST_TASKS = 6  # No job has more parts that can be done in one turn.
POSTS = (Job.RADIO, Job.COMFORT, Job.HOLD, Job.WATCH)  # Whoever has one of these jobs ends up standing still.
SEARCHES = (Job.SEARCH, Job.SEARCH_HOUSE)


def has_work(human: Human, orders: StandingOrders) -> bool:
    """Return whether a human has a job, and can still do some of it in this step."""
    order = orders.get(human.name)
    has_job = bool(order and order.job and order.job not in (Job.WATCH, Job.ESCAPE) and not order.refuge)
    return has_job and human.ready and not (human.acted or human.shaken)


def hold_up(orders: StandingOrders, name: str, reason: str, repeats: bool = False) -> list[str]:
    """Record in a human's order why it is held up. An empty reason clears the record.

    Return the reason as a note for the player if it is new, or whenever `repeats` is set.
    """
    is_news = repeats or reason != orders[name].hitch
    orders[name] = evolve(orders[name], hitch=reason)
    return [reason] if reason and is_news else []


class JobRunner:
    """Carries out some humans' jobs for one step. Its `notes` then say who has stopped, and why."""

    def __init__(
        self, state: State, orders: StandingOrders, workers: Sequence[Human], *, repeats: bool = True
    ) -> None:
        """If `repeats` is false, a job that is held up for the same reason as last time gets no new note."""
        self._repeats = repeats
        # These humans will soon move on, so a route may queue behind them instead of going round.
        passing = [name for name, order in orders.items() if order.job not in POSTS]
        self.state, self.orders, self.routes = state, orders, SafeRoutes(state, passing)
        self.workers = [human for human in workers if has_work(human, orders)]
        self.notes: list[str] = []
        self._held_up: dict[str, Square] = {}  # This maps a name to the square that they could not enter.

    def commands(self, *, is_new: bool = False) -> Iterator[Command]:
        """Yield every worker's commands, deleting finished jobs from `orders` and explaining stops in `notes`.

        A worker in danger does nothing, unless the job was just given (`is_new`) and its route leads to safety.
        """
        self._share_out_searches()
        danger = self.routes.danger
        safe = [
            human
            for human in self.workers
            if human.at not in danger or (is_new and any(at not in danger for at in self._way_of(human)))
        ]
        if exposed := [human for human in self.workers if human not in safe]:
            self.notes.append(f"{listed(exposed)} cannot work yet: it is not safe there.")
        for human in in_order(self.state, safe, self._way_of):
            try:
                yield from self._work(human)
            except JobWaits as reason:
                self.notes += hold_up(self.orders, human.name, str(reason), self._repeats)
            except JobOver as reason:
                del self.orders[human.name]
                self.notes.append(str(reason))
            else:
                hold_up(self.orders, human.name, "")
        self._note_jams()

    def _share_out_searches(self) -> None:
        """Put a different safe place to search in the order of each house searcher, the shortest walks first."""
        state, orders = self.state, self.orders
        searchers = [human for human in self.workers if orders[human.name].job == Job.SEARCH_HOUSE]
        unassigned = {human.name for human in searchers}
        other_orders = (order for name, order in orders.items() if name not in unassigned)
        claimed = {order.square for order in other_orders if order.job in SEARCHES}
        unsearched = state.terrain.find(Tile.SEARCH) if searchers else []
        squares = [at for at in unsearched if at not in claimed and at not in self.routes.danger]
        walks = []
        for human in searchers:
            costs = self.routes.costs(human, squares, may_unlock=False)
            walks += [(cost, human.name, at) for at, cost in costs.items()]
            orders[human.name] = evolve(orders[human.name], square=None)
        for _, name, square in sorted(walks):
            if name in unassigned and square not in claimed:
                unassigned.remove(name)
                claimed.add(square)
                orders[name] = evolve(orders[name], square=square)

    def _task(self, human: Human) -> Task:
        """Return the next task of a human's job. Raise `JobWaits` if it must wait, or `JobOver` if it has ended."""
        order = self.orders[human.name]
        if order.job == Job.SEARCH_HOUSE and order.square is None and self._is_search_put_off(human):
            raise JobWaits(f"{human} waits: what is left to search is not safe.")
        return next_task(self.state, human, order, self.routes)

    def _is_search_put_off(self, human: Human) -> bool:
        """Return whether zombies or fire keep a human from a place that is still to be searched."""
        squares = self.state.terrain.find(Tile.SEARCH)
        reachable = self.routes.costs(human, squares, may_unlock=False)
        is_cut_off = bool(self.state.fires) and len(reachable) < len(squares)
        return is_cut_off or any(at in self.routes.danger for at in reachable)

    def _way_of(self, human: Human) -> list[Square]:
        """Return the part of a human's route that they could walk now."""
        try:
            task = self._task(human)
        except (JobOver, JobWaits):
            return []
        if human.at in task.stands:
            return []
        edges = self.routes.route(human, task.stands, may_unlock=task.may_unlock)
        return [edge.to for edge in edges[: human.mp]]

    def _work(self, human: Human) -> Iterator[Command]:
        """Yield one human's walks and actions for this step, task after task. It may raise `JobWaits` or `JobOver`."""
        state = self.state
        for _ in range(MOST_TASKS):
            task = self._task(human)
            if human.at not in task.stands:
                has_arrived = yield from self._walk(human, task)
                if not has_arrived:
                    return
            if not (action := task.action):
                continue
            if reason := action.why_not(state):
                if isinstance(action, FreeAction):
                    raise JobOver(reason)
                if human.spent or human.acted:
                    return  # The human has already moved or acted, and will try again next turn.
                is_unfit = isinstance(action, HumanAction) and action.why_not_ready(human)
                raise (JobOver if is_unfit else JobWaits)(reason)
            yield action
            if state.first_find:  # Jennifer may draw again, and does so if her search found nothing for her.
                yield Retry() if state.first_find in (NOTHING, *HIDDEN_FROM_JENNIFER) else Keep()
            order = self.orders[human.name]
            if order.job == Job.FETCH and isinstance(action, Take):
                self.orders[human.name] = evolve(order, job=Job.BRING, square=order.back, back=None)
            if order.job == Job.SEARCH_HOUSE or not state.in_play(human):
                return  # A house searcher is given the next place to search in the next turn.

    def _walk(self, human: Human, task: Task) -> Generator[Command, None, bool]:
        """Yield the moves toward a task, locking or unlocking a door on the way. Return whether the human arrived.

        Raise `JobWaits` if danger or fire stops the walk, and `JobOver` if there is no route at all.
        """
        state = self.state
        if not (edges := self.routes.route(human, task.stands, may_unlock=task.may_unlock)):
            # A fire may burn out, but nothing else that closes a route will clear by itself.
            raise (JobWaits if state.fires else JobOver)(f"{human} can find no safe way there.")
        within_reach = travel.this_turn(state, human, edges)
        intended = self._up_to_a_door_to_lock(human, within_reach)
        safe_edges = self.routes.danger.safe_part(intended)
        # The walk's last step leaves this square.
        behind = safe_edges[-2].to if len(safe_edges) > 1 else human.at
        yield from travel.walk(state, human, safe_edges)
        if safe_edges != intended:
            raise JobWaits(f"{human} goes no further: it is not safe ahead.")
        if self._should_lock(human, behind) and not (lock := LockDoor(human.name, behind)).why_not(state):
            yield lock
        elif len(within_reach) < len(edges):
            next_edge = edges[len(within_reach)]  # This is the first step that the human cannot take now.
            if not next_edge.open and not (unlock := UnlockDoor(human.name, next_edge.to)).why_not(state):
                if next_edge.to in self.routes.danger or self._has_zombie_near(next_edge.to):
                    door = places.name(state, next_edge.to)
                    raise JobWaits(f"{human} leaves the {door} locked: zombies are near.")
                yield unlock
            elif not human.spent:  # The human could not move at all.
                self._held_up[human.name] = next_edge.to
        return human.at in task.stands

    def _has_zombie_near(self, door: Square) -> bool:
        striking_distance = self.state.options.zombie_movement + 1
        squares = (zombie.at for zombie in self.state.zombies.values())
        return any(at.floor == door.floor and at.distance(door) <= striking_distance for at in squares)

    def _should_lock(self, human: Human, square: Square) -> bool:
        """Return whether a square is an unlocked house door, and no other human is outdoors to be locked out."""
        state = self.state
        tiles = (state.terrain[other.at] for other in state.humans.values() if other is not human)
        return state.terrain[square] is Tile.HOUSE_DOOR and OUTDOORS.isdisjoint(tiles)

    def _up_to_a_door_to_lock(self, human: Human, edges: Sequence[Edge]) -> list[Edge]:
        """Return a route cut short one step inside the first house door that the human should lock behind them."""
        starts = [human.at, *(edge.to for edge in edges)]
        for index, (start, edge) in enumerate(zip(starts, edges, strict=False)):
            if self._should_lock(human, start) and self.state.terrain[edge.to] in FLOORING:
                return list(edges[: index + 1])
        return list(edges)

    def _note_jams(self) -> None:
        """Add a note for each human who could not move, unless the way will clear by itself."""
        for name, square in self._held_up.items():
            other = self.state.occupant(square)
            order = self.orders.get(other.name) if other else None
            # The way will clear if the piece in it is under orders, and has just moved or searched.
            will_clear = other and order and (other.spent or (other.acted and order.job in SEARCHES))
            if not will_clear:
                cause = f"{other.noun} is in the way" if other else "the next step costs too much"
                self.notes.append(f"{name.capitalize()} has to wait: {cause}.")
