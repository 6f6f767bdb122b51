"""The humans' step: picking one plan for the side, sharing out its errands, and playing each human in turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy

from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.base import HumanAction
from zombienightmare.games.fillibree.bots.humans.equipment import strength
from zombienightmare.games.fillibree.bots.humans.getaway import Getaway
from zombienightmare.games.fillibree.bots.humans.goals import Goal, Plan, share_out
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.bots.humans.stronghold import Stronghold
from zombienightmare.games.fillibree.bots.humans.turn import Turn
from zombienightmare.games.fillibree.charts.items import GUNS, Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.routes.retreats import CHOKEPOINTS
from zombienightmare.games.fillibree.state.pieces import Human


def choose_plan(view: HumanView) -> Plan:
    """Return the plan to escape by truck if that is worth trying, and otherwise the plan to hold out in the house."""
    truck = view.state.truck
    has_keys = view.bearer(Item.TRUCK_KEYS) or view.lying(Item.TRUCK_KEYS)
    if truck and not truck.wrecked and has_keys and (getaway := Getaway(view, truck)).is_worth_trying:
        return getaway
    return Stronghold(view)


def carry_out(
    view: HumanView,
    plan: Plan,
    humans: Sequence[Human],
    arrange: Callable[[list[Human]], Iterable[Human]] = iter,
) -> Iterator[Advice]:
    """Yield the commands with which `humans` follow a plan. The caller must play each before taking the next.

    `arrange` is given the humans in the bot's preferred order of moving, and may reorder them.
    """
    state = view.state
    truck_as_planned = copy(state.truck)
    errands = share_out(view, list(plan.errands()))
    workers = [human for human in humans if _stays_at_work(view, human, errands.get(human.name))]
    driver = plan.driver if isinstance(plan, Getaway) and plan.truck.fuel else None
    drives_first = isinstance(plan, Getaway) and plan.should_drive_first

    def order(human: Human) -> tuple[float, ...]:
        """Return a sort key that puts the humans in the order in which they move.

        Whoever has begun goes first. A human in a doorway goes early, and so does a good fighter. Gunners wait to
        see which zombies survive, workers wait to see if it is safe to stay, and the driver waits for the others
        unless `drives_first` is set. Ties go to the human with the most attackers. False sorts before True.
        """
        is_blocking = state.terrain[human.at] in CHOKEPOINTS
        return (
            human.name != state.active,
            human is not driver if drives_first else human is driver,
            human in workers,
            not is_blocking,
            human.equipped in GUNS,
            -strength(state, human) if human.nerve is Nerve.CALM else 0,
            -view.attackers(human.at),
        )

    for human in arrange(sorted(humans, key=order)):
        if not (human.ready and state.in_play(human)) or human.nerve in (Nerve.INSANE, Nerve.FROZEN):
            continue
        needs_new_plan = state.truck != truck_as_planned or human is driver
        if isinstance(plan, Getaway) and state.truck and needs_new_plan:
            view.look_again()  # The truck has changed, or others have boarded it.
            plan.look_again()
            truck_as_planned = copy(state.truck)
            errands = share_out(view, list(plan.errands()))
        yield from Turn(view, human, plan, errands.get(human.name), workers).play()


def _stays_at_work(view: HumanView, human: Human, goal: Goal | None) -> bool:
    """Return whether a human will stay put this turn, because they are at their goal and its action takes all turn."""
    if goal is None or not goal.stands & view.moves.bit[human.at]:
        return False
    return isinstance(goal.action, HumanAction) and goal.action.takes_whole_turn
