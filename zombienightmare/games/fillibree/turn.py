"""The seven steps of a turn."""

from collections.abc import Callable

from zombienightmare.core.rules.checks import at_least
from zombienightmare.core.rules.events import Tone
from zombienightmare.games.fillibree import dice
from zombienightmare.games.fillibree.pieces import End
from zombienightmare.games.fillibree.rules import arrivals, barriers, fire, harm, nerves, pace
from zombienightmare.games.fillibree.state import State, Step, Table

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


def _deal_movement(table: Table) -> None:
    for piece in table.state.movers():
        pace.deal(table, piece)


def _militia_step(table: Table) -> None:
    if table.attempt(MILITIA_ARRIVES, None, "Headlights! The militia is here.", "No sign of the militia."):
        for human in list(table.state.humans.values()):
            harm.depart(table, human, End.MILITIA)


OPENINGS: dict[Step, Callable[[Table], None]] = {
    Step.CALMING: nerves.calming_step,
    Step.FIRES: fire.fire_step,
    Step.HUMANS: _deal_movement,
    Step.ZOMBIES: _deal_movement,
    Step.PANIC: nerves.panic_step,
    Step.ARRIVALS: arrivals.arrival_step,
    Step.MILITIA: _militia_step,
}


def begin_step(table: Table, step: Step) -> None:
    table.state.step = step
    if step is Step.CALMING:
        table.tell(f"Turn {table.state.turn}", Tone.HEADING)
    OPENINGS[step](table)


def end_step(table: Table) -> None:
    state = table.state
    for piece in state.movers():
        piece.finish()
    state.active = None
    if state.step is Step.ZOMBIES:
        barriers.resolve_breaches(table)
        nerves.wear_off_insanity(table)
    militia_due = state.virtual_turn >= state.options.militia_turn
    if state.step is Step.MILITIA or (state.step is Step.ARRIVALS and not militia_due):
        state.turn += 1
        state.virtual_turn += 1
        open_turn(state)
        begin_step(table, Step.CALMING)
    else:
        begin_step(table, Step(state.step + 1))


def open_turn(state: State) -> None:
    for gone in state.departed.values():
        gone.human.wielded.clear()
    for human in state.humans.values():
        human.spent = human.fires_entered = 0
        human.wielded = [human.equipped] if human.equipped else []
