"""What the zombies' player is shown without asking: the Horde panel, and each squad's route."""

from collections.abc import Iterator, Mapping, Sequence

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
# These word each aim as an order, as something under way, and for the panel.
WORDINGS = {
    Aim.BREAK_IN: ("break the {}", "breaking the {}", "break {}"),
    Aim.CLIMB: ("climb the trellis", "climbing the trellis", "climb trellis"),
    Aim.HUNT: ("hunt {}", "hunting {}", "hunt {}"),
    Aim.GUARD: ("guard the truck", "guarding the truck", "guard truck"),
    Aim.GATHER: ("gather at the {}", "gathering at the {}", "wait: {}"),
}
WALKING = ("go to the {}", "going to the {}", "reach {}")


def _wordings(order: StandingOrder) -> tuple[str, str, str]:
    aim = Aim.HUNT if order.piece else next((aim for aim in Aim if aim == order.job), None)
    return WORDINGS[aim] if aim else WALKING


def _subject(state: State, order: StandingOrder) -> str:
    return (
        order.piece.capitalize()
        if order.piece
        else places.name(state, order.square)
        if order.square
        else "place"
    )


def doing(state: State, order: StandingOrder, *, as_order: bool = False) -> str:
    """Say what a squad is doing, as in `hunting Ted`, or else as an order, as in `hunt Ted`."""
    return _wordings(order)[not as_order].format(_subject(state, order))


def in_brief(state: State, order: StandingOrder) -> str:
    return _wordings(order)[2].format(shortened(_subject(state, order), SQUAD_NAME_WIDTH))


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


def _count(zombies: Sequence[Zombie]) -> Span:
    return strong(Shorthand(f"{len(zombies):2} ", f"{counted(len(zombies), 'zombie')}: "), "zombie")


def _squad_lines(state: State, orders: StandingOrders) -> Iterator[Line]:
    busy, outlook = squads.at_work(state, orders), outlook_for(state)
    for order, zombies in squads.squads_of(state, orders).items():
        if order not in busy:
            aim = in_brief(state, order).partition(" ")[2]
            yield line(_count(zombies), Span(Shorthand(f"done: {aim}", ending(state, order)), "key"))
            continue
        steps, _, _, too_strong = outlook.way(order, zombies)
        aim = Shorthand(in_brief(state, order), doing(state, order))
        if steps is None or too_strong:
            yield line(
                _count(zombies), Span(aim, "bad"), spare(", too few" if too_strong else ", no way", "bad")
            )
        else:
            is_far = steps > state.options.zombie_movement
            yield line(_count(zombies), aim, spare(f", {turns(state, steps)}" if is_far else ""))
    if rest := [zombie for zombie in state.zombies.values() if zombie.name not in orders]:
        yield line(_count(rest), Shorthand("advance", "advancing"))


def _weak_points(state: State) -> Iterator[Line]:
    """Yield the barriers on the quickest ways to the humans, each with the best chance of breaking it."""
    outlook = outlook_for(state)
    chances = {barrier.square: barrier.chance for barrier in PlayerForecast(state).barriers}
    if state.step is Step.ZOMBIES:  # These are exact, and the others are for the next turn.
        chances = {way.square: float(outlook.swarm(way.square).chance) for way in outlook.weak_points}
    for way in sorted(outlook.weak_points, key=lambda way: -chances.get(way.square, 0)):
        name = places.name(state, way.square)
        chance, wait = chances.get(way.square, 0), whole_turns(state, way.approach)
        figure, aloud = str(percent(chance)), f"{percent(chance)} to break"
        is_pushed = any(zombie.barrier == way.square for zombie in state.zombies.values())
        is_out_of_reach = state.step is Step.ZOMBIES and not (is_pushed or outlook.is_in_reach(way))
        if not chance and (wait > 1 or is_out_of_reach):
            figure, aloud = counted(wait, "turn"), f"{counted(wait, 'turn')} away"
        shown = sentence(shortened(name, panels.PANEL_WIDTH - len(f": {figure}")))
        yield line(
            Shorthand(shown, sentence(name)),
            dim(": "),
            Span(Shorthand(figure, aloud), "good" if chance else "quiet"),
        )


def _hopes(state: State) -> Iterator[Line]:
    """Yield what the humans are close to."""
    if (truck := state.truck) and not truck.wrecked:
        carried = {item for human in state.humans.values() for item in human.carries}
        has_keys = Item.TRUCK_KEYS in carried
        fuel = "fuel" if truck.fuel else "full can" if Item.FULL_CAN in carried else "no fuel"
        if has_keys and fuel == "no fuel":  # Pushing it to the pump is then the humans' quickest way.
            fuel = f"{pushes} from pump" if (pushes := truck.stop.y - truck.at.y) > 0 else "at the pump"
        words = "running" if truck.running else f"{'keys' if has_keys else 'no keys'}, {fuel}"
        ink = "bad" if truck.running or (has_keys and truck.fuel) else "key" if has_keys else "plain"
        yield line(dim("Truck: "), Span(words, ink))
    wait = state.options.militia_turn - state.virtual_turn
    caller = any(state.terrain[human.at] is Tile.RADIO for human in state.humans.values())
    due = Span(counted(wait, "turn")) if wait > 0 else Span("any turn now", "bad")
    yield line(dim("Militia: "), due, Span(", radio" if caller and wait > 0 else "", "key"))


def _arrivals(state: State) -> Iterator[Line]:
    if rising := [departure.human for departure in state.departed.values() if departure.will_rise]:
        yield line(Span(f"{listed(rising)} will rise", "zombie"))
    most = min(max(arrivals.ARRIVALS_CHART.values()), arrivals.MOST_ZOMBIES - state.standard_zombies)
    if state.options.slow_start and state.turn <= arrivals.SLOW_TURNS:
        most = min(most, (state.turn + 1) // 2)
    if state.arrivals:
        yield line(dim("Arriving now: "), str(state.arrivals.left))
    elif state.terrain.find(Tile.CLEARING):
        yield line(dim("Arriving next: "), f"0 to {most}" if most > 0 else "none")


def overview(state: State, orders: StandingOrders) -> Sequence[Panel]:
    own, weak = list(_squad_lines(state, orders)), list(_weak_points(state))
    rest, title = [*_hopes(state), *_arrivals(state)], [line(dim(Shorthand("Weak points", "Weak points:")))]
    room = max(1, BRIEF_ROWS - len(own) - len(rest))
    lines = [*own, *(title if weak else ()), *weak, *rest]
    brief = (
        lines if len(weak) < room else [*own, *(title if room > 1 else ()), *weak[: max(1, room - 1)], *rest]
    )
    kills = dim(f"{state.killed} of {KILLS_TO_WIN} kills")
    return Panel("Horde", lines, kills, brief), panels.roster(PlayerForecast(state), {})


def routes(state: State, orders: StandingOrders, name: str) -> Mapping[Square, str]:
    """Mark the way that each squad will take."""
    marks: dict[Square, str] = {}
    for order, zombies in squads.at_work(state, orders).items():
        # Every second square is enough to follow, and keeps the map quiet.
        marks |= dict([*outlook_for(state).way(order, zombies).marks.items()][::-2])
    return marks
