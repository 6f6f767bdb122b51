"""Asking the zombies' player where a new zombie arrives, and saying what each place is good for."""

from functools import partial

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import sentence
from zombienightmare.games.fillibree.actions.flow import Arrive
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.terrain import MapSide, Tile
from zombienightmare.games.fillibree.tactics import roles
from zombienightmare.games.fillibree.tactics.clearings import free_clearings, remoteness
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey
from zombienightmare.games.fillibree.view.horde_outlook import route_marks, turns

WAYS_IN = (Tile.BROKEN_DOOR, Tile.BROKEN_WINDOW, Tile.TRELLIS)


def question(state: State) -> Question:
    """Ask from which side, or at which clearing, a zombie arrives. Those nearest to a human come first."""
    assert state.arrivals
    view = ZombieView(state)
    to_humans = March(view, (), {0: view.squares_of(prey(state))})
    to_truck = roles.guard(view, ()) if state.truck and not state.truck.wrecked else None
    choices = sorted(Arrive.candidates(state), key=partial(remoteness, to_humans))
    if not state.arrivals.choose_clearing:
        options = [_option(to_humans, to_truck, each) for each in choices]
        return Question("A zombie arrives: from which side?", options, title="Arrival")
    clearings = {side: state.terrain.clearings(side) for side in MapSide}
    # Every choice has a clearing's number here, so `or 0` only satisfies the type checker.
    by_square = {clearings[each.side][each.number or 0]: each for each in choices}

    def describe(square: Square) -> Option:
        """Work out a clearing's route only when the cursor is on it, since there are dozens."""
        if square not in by_square:
            return Option("", refusal="That is not a clearing.")
        return _option(to_humans, to_truck, by_square[square])

    targets = [Target(_label(each), (each,), square=square) for square, each in by_square.items()]
    prompt = "A zombie arrives: at which clearing?"
    return MapQuestion(prompt, targets, anywhere=describe, leaps=True, describes_square=False)


def _label(arrival: Arrive) -> str:
    place = f"clearing {arrival.number}" if arrival.number else "woods"
    return sentence(f"{arrival.side} {place}")


def _option(hunt: March, guard: March | None, arrival: Arrive) -> Option:
    """Return the option for one place of arrival. `hunt` has the routes to the humans, and `guard` to the truck."""
    state, label, is_whole_side = hunt.state, _label(arrival), not arrival.number
    key = arrival.side[0] if is_whole_side else ""
    if not (squares := free_clearings(hunt, arrival)):
        return Option(label, (arrival,), key=key, warning="There is no room there: the zombie would be lost.")
    # On a side, the dice pick the clearing, so the route is that of a middling one.
    median_clearing = sorted(squares, key=hunt.field.cost)[len(squares) // 2]
    marks = route_marks(hunt, median_clearing)  # Its keys are the route's squares, in order.
    cost = remoteness(hunt, arrival)
    aside, notes = "", ["It could reach nobody"]
    if cost < BARRED and marks:
        end = next(reversed(marks))
        human = min(prey(state), key=lambda human: (human.at.floor != end.floor, human.at.distance(end)))
        entrances = (at for at in marks if at in hunt.view.barriers or state.terrain[at] in WAYS_IN)
        by_entrance = next((f", by the {places.name(state, at)}" for at in entrances), "")
        aside = turns(state, cost)
        notes = [f"About {aside} to {human}{by_entrance}"]
    if guard and (to_truck := remoteness(guard, arrival)) < BARRED:
        notes.append(f"{turns(state, to_truck)} to the truck")
    on_the_ground = [at for at in marks if at.floor == GROUND] or squares
    halfway = on_the_ground[len(on_the_ground) // 2]
    if is_whole_side:
        marks |= dict.fromkeys(squares, "spot")
    return Option(label, (arrival,), key=key, aside=aside, notes=notes, marks=marks, focus=halfway)
