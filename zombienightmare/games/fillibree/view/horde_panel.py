"""What the zombies' player is shown without asking: the Horde panel, and each squad's route."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.view.text import Line, Panel, Shorthand, Span, dim, line, spare, strong
from zombienightmare.core.words import counted, listed, percent, sentence
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.orders import squads
from zombienightmare.games.fillibree.orders.squads import Aim
from zombienightmare.games.fillibree.rules import arrivals
from zombienightmare.games.fillibree.rules.victory import VICTORY_CHART
from zombienightmare.games.fillibree.state import State, Step, places
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view import panels
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.games.fillibree.view.horde_outlook import outlook_for, turns, whole_turns
from zombienightmare.games.fillibree.view.wording import shortened
from zombienightmare.kit.game import ZOMBIES

BRIEF_ROWS = 9  # The panel gets this many rows under its title at 80x24.
SQUAD_NAME_WIDTH = 17  # This keeps each line to one row.
KILLS_TO_WIN = [winner for winner, _ in VICTORY_CHART].index(ZOMBIES)


class Wording(NamedTuple):
    """The words for one aim of a squad. The place or the human that it is aimed at goes in the braces."""

    order: str  # This is a command, as in "break the {}".
    doing: str  # This is a report, as in "breaking the {}".
    brief: str  # This fits a row of the panel, as in "break {}".


WORDINGS = {
    Aim.BREAK_IN: Wording("break the {}", "breaking the {}", "break {}"),
    Aim.CLIMB: Wording("climb the trellis", "climbing the trellis", "climb trellis"),
    Aim.HUNT: Wording("hunt {}", "hunting {}", "hunt {}"),
    Aim.GUARD: Wording("guard the truck", "guarding the truck", "guard truck"),
    Aim.GATHER: Wording("gather at the {}", "gathering at the {}", "wait: {}"),
}
WALKING = Wording("go to the {}", "going to the {}", "reach {}")


def _wording(order: StandingOrder) -> Wording:
    """Return the words for an order. One that names a human is a hunt, and one with no aim is a plain walk."""
    aim = Aim.HUNT if order.piece else next((aim for aim in Aim if aim == order.job), None)
    return WORDINGS[aim] if aim else WALKING


def _subject(state: State, order: StandingOrder) -> str:
    """Name the human or the place that an order is aimed at."""
    if order.piece:
        return order.piece.capitalize()
    return places.name(state, order.square) if order.square else "place"


def doing(state: State, order: StandingOrder, *, as_order: bool = False) -> str:
    """Say what a squad is doing, as in `hunting Ted`. With `as_order`, word it as a command, as in `hunt Ted`."""
    wording = _wording(order)
    return (wording.order if as_order else wording.doing).format(_subject(state, order))


def in_brief(state: State, order: StandingOrder) -> str:
    """Word a squad's order briefly enough for one row of the panel, as in `break SW window`."""
    return _wording(order).brief.format(shortened(_subject(state, order), SQUAD_NAME_WIDTH))


def ending(state: State, order: StandingOrder) -> str:
    """Say why a squad's aim is over."""
    if order.job == Aim.CLIMB:
        return "the trellis is climbed"
    if order.job == Aim.GUARD:
        return "the truck is lost"
    subject = _subject(state, order)
    if order.piece:
        return f"{subject} is gone"
    return f"the {subject} is {'open' if order.job == Aim.BREAK_IN else 'reached'}"


def _count_span(zombies: Sequence[Zombie]) -> Span:
    return strong(Shorthand(f"{len(zombies):2} ", f"{counted(len(zombies), 'zombie')}: "), "zombie")


def _squad_lines(state: State, orders: StandingOrders) -> Iterator[Line]:
    """Yield a line for each squad, with its size and how its aim is going, and one for the zombies in none."""
    busy, outlook = squads.at_work(state, orders), outlook_for(state)
    for order, zombies in squads.squads_of(state, orders).items():
        if order not in busy:
            _verb, _, subject = in_brief(state, order).partition(" ")
            yield line(_count_span(zombies), Span(Shorthand(f"done: {subject}", ending(state, order)), "key"))
            continue
        steps, _, _, too_strong = outlook.way(order, zombies)
        aim = Shorthand(in_brief(state, order), doing(state, order))
        if steps is None or too_strong:
            yield line(
                _count_span(zombies),
                Span(aim, "bad"),
                spare(", too few" if too_strong else ", no way", "bad"),
            )
        else:
            is_far = steps > state.options.zombie_movement
            yield line(_count_span(zombies), aim, spare(f", {turns(state, steps)}" if is_far else ""))
    if rest := [zombie for zombie in state.zombies.values() if zombie.name not in orders]:
        yield line(_count_span(rest), Shorthand("advance", "advancing"))


def _weak_points(state: State) -> Iterator[Line]:
    """Yield the barriers on the quickest ways to the humans, each with the best chance of breaking it.

    A barrier that no zombie can attack yet shows how many turns away the zombies are instead.
    """
    outlook = outlook_for(state)
    chances = {barrier.square: barrier.chance for barrier in PlayerForecast(state).barriers}
    if state.step is Step.ZOMBIES:  # In their own step, show the exact chance of the best push now.
        chances = {way.square: float(outlook.swarm(way.square).chance) for way in outlook.weak_points}
    for way in sorted(outlook.weak_points, key=lambda way: -chances.get(way.square, 0)):
        name = places.name(state, way.square)
        chance, turns_away = chances.get(way.square, 0), whole_turns(state, way.approach)
        figure, spoken = str(percent(chance)), f"{percent(chance)} to break"
        is_pushed = any(zombie.barrier == way.square for zombie in state.zombies.values())
        is_out_of_reach = state.step is Step.ZOMBIES and not (is_pushed or outlook.is_in_reach(way))
        if not chance and (turns_away > 1 or is_out_of_reach):
            figure = counted(turns_away, "turn")
            spoken = f"{figure} away"
        shown = sentence(shortened(name, panels.PANEL_WIDTH - len(f": {figure}")))
        yield line(
            Shorthand(shown, sentence(name)),
            dim(": "),
            Span(Shorthand(figure, spoken), "good" if chance else "quiet"),
        )


def _ways_out(state: State) -> Iterator[Line]:
    """Yield lines on the humans' two ways out: how ready the truck is, and when the militia is due."""
    if (truck := state.truck) and not truck.wrecked:
        carried = {item for human in state.humans.values() for item in human.carries}
        has_keys = Item.TRUCK_KEYS in carried
        fuel = "fuel" if truck.fuel else "full can" if Item.FULL_CAN in carried else "no fuel"
        if has_keys and fuel == "no fuel":  # Pushing the truck to the pump is then the quickest way.
            fuel = f"{pushes} from pump" if (pushes := truck.pushes_to_pump) > 0 else "at the pump"
        words = "running" if truck.running else f"{'keys' if has_keys else 'no keys'}, {fuel}"
        ink = "bad" if truck.running or (has_keys and truck.fuel) else "key" if has_keys else "plain"
        yield line(dim("Truck: "), Span(words, ink))
    turns_left = state.militia_wait
    is_radio_manned = any(state.terrain[human.at] is Tile.RADIO for human in state.humans.values())
    due = Span(counted(turns_left, "turn")) if turns_left > 0 else Span("any turn now", "bad")
    yield line(dim("Militia: "), due, Span(", radio" if is_radio_manned and turns_left > 0 else "", "key"))


def _arrival_lines(state: State) -> Iterator[Line]:
    if rising := [departure.human for departure in state.departed.values() if departure.will_rise]:
        yield line(Span(f"{listed(rising)} will rise", "zombie"))
    most_arrivals = min(max(arrivals.ARRIVALS_CHART.values()), *arrivals.arrival_limits(state).values())
    if state.arrivals:
        yield line(dim("Arriving now: "), str(state.arrivals.left))
    elif state.terrain.find(Tile.CLEARING):
        yield line(dim("Arriving next: "), f"0 to {most_arrivals}" if most_arrivals > 0 else "none")


def overview(state: State, orders: StandingOrders) -> Sequence[Panel]:
    """Return the Horde panel and the list of humans. On a small screen, the panel shows fewer weak points."""
    squad_lines, weak_points = list(_squad_lines(state, orders)), list(_weak_points(state))
    footer = [*_ways_out(state), *_arrival_lines(state)]
    heading = [line(dim(Shorthand("Weak points", "Weak points:")))] if weak_points else []
    lines = brief = [*squad_lines, *heading, *weak_points, *footer]
    rows_left = max(1, BRIEF_ROWS - len(squad_lines) - len(footer))
    if len(weak_points) >= rows_left:  # With their heading, they would not all fit.
        fitting = [*heading, *weak_points][:rows_left] if rows_left > 1 else weak_points[:1]
        brief = [*squad_lines, *fitting, *footer]
    kills = dim(f"{state.killed} of {KILLS_TO_WIN} kills")
    return Panel("Horde", lines, kills, brief), panels.roster(PlayerForecast(state), {})


def routes(state: State, orders: StandingOrders, name: str) -> Mapping[Square, str]:
    """Return the map highlights for the route of every busy squad. The selected piece, `name`, makes no difference."""
    marks: dict[Square, str] = {}
    for order, zombies in squads.at_work(state, orders).items():
        route = list(outlook_for(state).way(order, zombies).marks.items())
        marks.update(route[::-2])  # Every second square, counting back from the goal, is enough to follow.
    return marks
