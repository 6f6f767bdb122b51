"""Asking the zombies' player where a new zombie arrives."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import sentence
from zombienightmare.games.fillibree.actions.flow import Arrive
from zombienightmare.games.fillibree.state import State


def question(state: State) -> Question:
    assert state.arrivals
    choices = Arrive.candidates(state)
    if not state.arrivals.choose_clearing:
        sides = [Option(sentence(action.side), (action,), key=action.side[0]) for action in choices]
        return Question("A zombie arrives: from which side?", sides)
    targets = []
    for action in choices:
        square = state.terrain.clearings(action.side)[action.number or 0]
        taken = "That clearing is taken: the zombie would be lost." if state.occupant(square) else None
        targets.append(
            Target(f"{sentence(action.side)} {action.number}", (action,), square=square, warning=taken)
        )
    targets.sort(key=lambda target: (bool(target.warning), _nearest_human(state, target.square)))
    return MapQuestion(
        "A zombie arrives: at which clearing?", targets, why_not=lambda _: "That is no clearing."
    )


def _nearest_human(state: State, square: Square) -> int:
    return min((human.at.distance(square) for human in state.humans.values()), default=0)
