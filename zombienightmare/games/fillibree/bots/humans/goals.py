"""The goals that the humans' bot can give a human, and how it shares them out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.orders.work_plans import Task
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.kit.actions import Action

LONGEST_ERRAND = 60  # Nobody walks more movement points than this for an errand.


class Goal(NamedTuple):
    """Something that one human could do, with the squares where it can be done and what doing it is worth."""

    reason: str
    stands: Mask  # The goal can be achieved from any of these squares.
    value: float = 0
    action: Action[State] | None = None
    load: Item | None = None  # The human picks this up, or keeps hold of it, although it is a burden.
    pull: float = 1  # Each movement point of progress toward the goal is worth this much.


def goal_for(view: HumanView, tasks: Iterable[Task], reason: str, value: float) -> Goal:
    """Convert the first feasible task to a `Goal`. If no task has a usable square, the goal's `stands` is empty."""
    for task in tasks:
        usable = view.outlook.walkable if task.action else ~0  # `~0` is the set of every square.
        if stands := view.moves.mask(task.stands) & usable:
            return Goal(reason, stands, value, task.action, task.load)
    return Goal(reason, stands=0)


class Bid(NamedTuple):
    """One human's offer to take on a goal. The bid with the highest `priority`, less the cost of the walk, wins."""

    human: Human
    goal: Goal
    priority: float


class Errand(NamedTuple):
    """Work that may take more than a turn to walk to. It goes to the humans with the best bids."""

    bids: Sequence[Bid]
    hands: int = 1  # This many humans can take it on.


class Plan(ABC):
    """What the whole side is trying to do. Its `summary` can follow "The plan is to"."""

    summary: str
    wariness: float = 0  # Being near zombies costs this much, even when none can strike yet.

    def __init__(self, view: HumanView) -> None:
        self.view, self.state = view, view.state

    @abstractmethod
    def errands(self) -> Iterable[Errand]:
        """Return the work that the plan calls for, to be shared out among the humans."""

    @abstractmethod
    def post(self, human: Human) -> Goal:
        """Return the default goal of a human who has no errand, which is where they should wait or stand guard."""

    @property
    def in_the_way(self) -> Mask:
        """The squares that should be kept clear, of humans and zombies alike."""
        return 0

    def off_limits(self, human: Human) -> Mask:
        """Return the squares that a human must not enter, however much safer they are."""
        return 0

    def allows(self, action: Action[State]) -> bool:
        """Return whether the plan lets the bot choose an action. By default every action is allowed."""
        return True

    def on_the_spot(self, human: Human) -> Iterable[Goal]:
        """Return the goals that a human could achieve this turn, in passing."""
        return ()

    def spare_time(self, human: Human) -> Iterable[Goal]:
        """Return minor goals that a human could achieve this turn, which count only if the human has no errand."""
        return ()


def share_out(view: HumanView, errands: Sequence[Errand]) -> dict[str, Goal]:
    """Assign errands to humans, and return the goal of each human who got one, by name.

    The bid with the highest gain (its priority less the walk) is accepted first, until no bid is worth its walk.
    """
    moves, tolls = view.moves, view.tolls()
    # Each bid is paired with the number of its errand.
    bids = [
        (number, bid)
        for number, errand in enumerate(errands)
        for bid in errand.bids
        if bid.goal.stands and bid.human.ready
    ]
    walks_by_name = {}  # This holds each bidder's cost of walking to the squares that they have bid for.
    for name, human in {bid.human.name: bid.human for _, bid in bids}.items():
        own_bids, closed = [bid for _, bid in bids if bid.human is human], view.closed_to(human)
        farthest = min(LONGEST_ERRAND, int(max(bid.priority for bid in own_bids)))
        stands = reduce(or_, (bid.goal.stands for bid in own_bids))
        walks_by_name[name] = moves.costs_from(moves.bit[human.at], tolls, closed, farthest, until=stands)
    hands_left = [errand.hands for errand in errands]
    given: dict[str, Goal] = {}
    claimed: Mask = 0  # Someone will stand in each of these squares to act.

    def gain(bid: Bid) -> float:
        walk_cost, _ = walks_by_name[bid.human.name].nearest(bid.goal.stands & ~claimed)
        return bid.priority - walk_cost

    while gains := [(worth, number, bid) for number, bid in bids if (worth := gain(bid)) >= 0]:
        _, errand_number, (human, goal, _) = max(gains, key=lambda entry: entry[0])
        given[human.name] = goal._replace(stands=goal.stands & ~claimed)
        if goal.action:
            _, nearest = walks_by_name[human.name].nearest(goal.stands & ~claimed)
            claimed |= moves.bit[moves.members(nearest)[0]]
        hands_left[errand_number] -= 1
        bids = [(number, bid) for _, number, bid in gains if bid.human is not human and hands_left[number]]
    return given


def calm_humans(state: State) -> list[Human]:
    return [human for human in state.humans.values() if human.nerve is Nerve.CALM]
