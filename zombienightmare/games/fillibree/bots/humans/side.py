"""The humans' step: picking one plan for the side, sharing out its errands, and playing each human in turn."""

from collections.abc import Iterator
from copy import copy

from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.base import HumanAction
from zombienightmare.games.fillibree.bots.humans.getaway import Getaway
from zombienightmare.games.fillibree.bots.humans.jobs import Job, Plan, share_out
from zombienightmare.games.fillibree.bots.humans.stronghold import Stronghold
from zombienightmare.games.fillibree.bots.humans.survey import Survey, Weights
from zombienightmare.games.fillibree.bots.humans.turn import Turn
from zombienightmare.games.fillibree.charts.items import GUNS, Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.rooms import STEPS
from zombienightmare.games.fillibree.state.terrain import DOORS

CHOKEPOINTS = DOORS | STEPS


def choose_plan(survey: Survey) -> Plan:
    truck = survey.state.truck
    has_keys = survey.bearer(Item.TRUCK_KEYS) or survey.lying(Item.TRUCK_KEYS)
    if truck and not truck.wrecked and has_keys and (getaway := Getaway(survey, truck)).is_worth_trying:
        return getaway
    return Stronghold(survey)


def step(state: State, weights: Weights) -> Iterator[Advice]:
    """Yield the commands of all the humans. They must be played one by one as they come."""
    survey = Survey(state, weights)
    plan, truck = choose_plan(survey), copy(state.truck)
    errands = share_out(survey, list(plan.errands()))
    workers = [
        human for human in state.humans.values() if _stays_at_work(survey, human, errands.get(human.name))
    ]
    driver = plan.driver if isinstance(plan, Getaway) and plan.truck.fuel else None

    def order(human: Human) -> tuple[int, ...]:
        """Sort first whoever has begun, then those who block a way.

        Guns wait to see what blows leave, workers to know if it is safe to stay, and the driver for all to board.
        """
        is_blocking = state.plan[human.at] in CHOKEPOINTS
        return (
            human.name != state.active,
            human is driver,
            human in workers,
            not is_blocking,
            human.equipped in GUNS,
            -survey.attackers(human.at),
        )

    for human in sorted(state.humans.values(), key=order):
        if not (human.ready and state.in_play(human)) or human.nerve in (Nerve.INSANE, Nerve.FROZEN):
            continue
        if isinstance(plan, Getaway) and state.truck and (state.truck != truck or human is driver):
            survey.look_again()  # The truck has changed, or others have boarded it.
            plan, truck = Getaway(survey, state.truck), copy(state.truck)
            errands = share_out(survey, list(plan.errands()))
        yield from Turn(survey, human, plan, errands.get(human.name), workers).play()


def _stays_at_work(survey: Survey, human: Human, job: Job | None) -> bool:
    if job is None or not job.stands & survey.moves.bit[human.at]:
        return False
    return isinstance(job.action, HumanAction) and job.action.takes_whole_turn
