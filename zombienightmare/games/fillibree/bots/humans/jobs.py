"""The jobs that the humans' bot can give a human, and how it shares them out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.bots.humans.survey import Survey
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.kit.actions import Action

LONGEST_ERRAND = 60


class Job(NamedTuple):
    """Something that one human could do, with the squares where it can be done and what doing it is worth."""

    reason: str
    stands: Mask
    value: float = 0
    action: Action[State] | None = None
    load: Item | None = None  # The human picks this up, or keeps hold of it, although it is a burden.
    pull: float = 1  # Each movement point of progress toward the job is worth this much.


class Offer(NamedTuple):
    """A job for one human, who will walk at most `priority` movement points for it."""

    human: Human
    job: Job
    priority: float


class Errand(NamedTuple):
    """Work that is worth walking to for more than a turn. It goes to the best placed of those it is offered to."""

    offers: Sequence[Offer]
    hands: int = 1  # This many humans can take it on.


class Plan(Protocol):
    """What the whole side is trying to do."""

    @property
    def is_wary(self) -> bool:
        """Whether the humans should mind being near zombies, or cornered, when none can strike yet."""

    @property
    def in_the_way(self) -> Mask:
        """The squares that should be kept clear, of humans and zombies alike."""

    def errands(self) -> Iterable[Errand]: ...

    def post(self, human: Human) -> Job:
        """Return where a human with no errand should be."""

    def on_the_spot(self, human: Human) -> Iterable[Job]:
        """Return the jobs that a human could do in passing."""


def share_out(survey: Survey, errands: Sequence[Errand]) -> dict[str, Job]:
    """Give each human at most one errand, taking the best match of any human and errand first."""
    moves, tolls = survey.moves, survey.tolls()
    offers = [
        (number, offer)
        for number, errand in enumerate(errands)
        for offer in errand.offers
        if offer.job.stands and offer.human.ready
    ]
    costs = {}
    for name, human in {offer.human.name: offer.human for _, offer in offers}.items():
        farthest = min(
            LONGEST_ERRAND, int(max(offer.priority for _, offer in offers if offer.human is human))
        )
        costs[name] = moves.costs_from(moves.bit[human.at], tolls, survey.closed_to(human), farthest)
    hands, claimed, given = [errand.hands for errand in errands], 0, dict[str, Job]()

    def gain(offer: Offer) -> float:
        return offer.priority - costs[offer.human.name].nearest(offer.job.stands & ~claimed)[0]

    while gains := [(worth, number, offer) for number, offer in offers if (worth := gain(offer)) >= 0]:
        _, taken, (human, job, _) = max(gains, key=lambda entry: entry[0])
        given[human.name] = job._replace(stands=job.stands & ~claimed)
        if job.action:
            claimed |= moves.bit[moves.members(costs[human.name].nearest(job.stands & ~claimed)[1])[0]]
        hands[taken] -= 1
        offers = [(number, offer) for _, number, offer in gains if offer.human is not human and hands[number]]
    return given


def calm_humans(state: State) -> list[Human]:
    return [human for human in state.humans.values() if human.nerve is Nerve.CALM]
