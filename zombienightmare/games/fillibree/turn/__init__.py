"""Beginning and ending each of the seven steps of a turn."""

from collections.abc import Callable

from zombienightmare.core.rules.checks import at_least
from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.rules import arrivals, barriers, fire, harm, nerves, pace
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import End

MILITIA_ARRIVES = at_least(dice.MILITIA, 6)

STEP_TITLES = {
    Step.CALMING: "Calming",
    Step.FIRES: "Fires spread",
    Step.HUMANS: "Humans move",
    Step.ZOMBIES: "Zombies move",
    Step.PANIC: "Panic checks",
    Step.ARRIVALS: "Zombies arrive",
    Step.MILITIA: "Militia",
}


def _deal_movement(referee: Referee[State]) -> None:
    """Give each piece that moves in this step its movement points and its action."""
    for piece in referee.state.movers():
        pace.deal(referee, piece)


def _militia_step(referee: Referee[State]) -> None:
    """Roll for the militia. If it arrives, every human still on the map is rescued."""
    if referee.attempt(
        MILITIA_ARRIVES, "Headlights! The militia is here.", "No sign of the militia.", kind=EventKind.ESCAPE
    ):
        for human in list(referee.state.humans.values()):
            harm.depart(referee, human, End.MILITIA)


STEP_OPENINGS: dict[Step, Callable[[Referee[State]], None]] = {
    Step.CALMING: nerves.calming_step,
    Step.FIRES: fire.fire_step,
    Step.HUMANS: _deal_movement,
    Step.ZOMBIES: _deal_movement,
    Step.PANIC: nerves.panic_step,
    Step.ARRIVALS: arrivals.arrival_step,
    Step.MILITIA: _militia_step,
}


def begin_step(referee: Referee[State], step: Step) -> None:
    """Enter a step, and carry out whatever happens at its start."""
    referee.state.step = step
    if step is Step.CALMING:
        referee.tell_turn(f"Turn {referee.state.turn}")
    STEP_OPENINGS[step](referee)


def end_step(referee: Referee[State]) -> None:
    """Finish the current step and begin the next, which may be in a new turn."""
    state = referee.state
    for piece in state.movers():
        piece.finish()
    state.active = None
    if state.step is Step.ZOMBIES:
        barriers.resolve_breaches(referee)
        nerves.wear_off_insanity(referee)
    # The militia's step is skipped until it is due. Radio calls make `virtual_turn` run ahead of `turn`.
    militia_due = state.virtual_turn >= state.options.militia_turn
    if state.step is Step.MILITIA or (state.step is Step.ARRIVALS and not militia_due):
        state.turn += 1
        state.virtual_turn += 1
        open_turn(state)
        begin_step(referee, Step.CALMING)
    else:
        begin_step(referee, Step(state.step + 1))


def open_turn(state: State) -> None:
    """Reset each human's record of the turn: the points spent, the fires entered and the weapons wielded."""
    for departure in state.departed.values():
        departure.human.wielded.clear()
    for human in state.humans.values():
        human.spent = human.fires_entered = 0
        human.wielded = [human.equipped] if human.equipped else []
