"""Asking where a piece should go, and describing its way there."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED, Edge
from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import MapQuestion, Option, Shortcut, Target, Variant
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.orders import standing_orders, work_plans
from zombienightmare.games.fillibree.rules import movement
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view.wording import contents, without_repeats


def destination(state: State, square: Square) -> str:
    """Label a square by its most notable thing and its place, as in `Sofa in the living room`."""
    if state.truck and square == state.truck.beside_tank:
        return "Beside the tank"
    other, tile = state.occupant(square), state.terrain[square]
    thing = str(other or state.furniture.get(square) or ", ".join(contents(state.lying(square))))
    if not thing and tile in (Tile.SEARCH, Tile.RADIO):
        thing = tile.label
    return sentence(f"{thing} {places.where(state, square)}" if thing else places.name(state, square))


def turns_for(state: State, piece: Piece, rest: Sequence[Edge]) -> str:
    """Word a walk's length, as in `about 3 turns`, counting this turn. `rest` is the route left after this turn."""
    pace = max(1, piece.pace - piece.drag) if isinstance(piece, Human) else state.options.zombie_movement
    turns, points_left = 1, 0
    for edge in rest:
        if edge.cost > points_left:
            turns, points_left = turns + 1, pace
        points_left -= edge.cost
    return f"about {counted(turns, 'turn')}"


def go_to(state: State, orders: StandingOrders, name: str) -> Option:
    """Return the "Go to" menu entry for the named piece, which asks for a square and then walks there."""
    piece = state.zombies.get(name) or state.humans[name]
    return Option(
        "Go to",
        then=partial(_ask_where, state, orders, piece, reckless=False),
        refusal=Move.why_not_at_all(state, piece),
    )


def moves_now(state: State, piece: Piece, goals: Sequence[Square]) -> list[Command]:
    """Return the moves that going to the nearest of some squares would make in this turn."""
    # Nobody moves while the game awaits a choice about a find, or about arriving zombies.
    if Move.why_not_at_all(state, piece) or state.first_find or state.arrivals or piece.at in goals:
        return []
    least_cost, moves = BARRED, list[Command]()
    for goal in sorted(goals, key=piece.at.distance):
        if piece.at.distance(goal) >= least_cost:  # No walk costs less than its distance.
            break
        walk = standing_orders.plan_walk(state, piece, StandingOrder(goal), is_new=True)
        if walk.edges and (cost := sum(edge.cost for edge in walk.edges)) < least_cost:
            least_cost, moves = cost, [Move(piece.name, edge.direction) for edge in walk.now]
    return moves


def _ask_where(state: State, orders: StandingOrders, piece: Piece, reckless: bool) -> MapQuestion:
    """Ask on the map where a piece should go. A key toggles `reckless`, which lets a human's route take risks."""
    squares = sorted(_landmarks(state, piece), key=partial(_remoteness, state, piece))
    riskier = Variant(Shortcut("!", "risks"), partial(_ask_where, state, orders, piece, not reckless))
    return MapQuestion(
        "Go where, allowing risks?" if reckless else "Go where?",
        [Target("", square=square) for square in squares],
        start=piece.at,
        anywhere=partial(_journey, state, orders, piece, reckless),
        variant=riskier if isinstance(piece, Human) else None,
    )


def _remoteness(state: State, piece: Piece, square: Square) -> tuple[bool, bool, int, Square]:
    """Return a key that sorts destinations nearest first. A human's seat in the fuelled truck comes before all."""
    truck, is_seat = state.truck, False
    if truck and truck.fuel and truck.part(square) and isinstance(piece, Human):
        is_driver = Item.TRUCK_KEYS in piece.carries
        is_seat = square == truck.driver_seat if is_driver else square != truck.driver_seat
    return not is_seat, square.floor != piece.at.floor, square.distance(piece.at), square


def _landmarks(state: State, piece: Piece) -> set[Square]:
    """Return the squares that are suggested as places to go. For a zombie, they are those of the humans."""
    if not isinstance(piece, Human):
        return {human.at for human in state.humans.values()}
    found = set(state.terrain.find(Tile.SEARCH, Tile.RADIO))
    found.update(at for at, pile in state.objects.items() if set(pile) - {Item.CHAIR})
    if truck := state.truck:
        seats = [] if truck.wrecked else work_plans.flatbed_seats(state, truck, piece)
        found |= {truck.driver_seat, truck.beside_tank, *sorted(seats, key=piece.at.distance)[:1]}
    return {square for square in found if square in state.terrain and not state.occupant(square)}


def _journey(state: State, orders: StandingOrders, piece: Piece, reckless: bool, goal: Square) -> Option:
    """Return the option that gives a piece the order to walk to a goal. A `reckless` route may cross fire or glass."""
    label = destination(state, goal)
    order = StandingOrder(goal, reckless=reckless)
    walk = standing_orders.plan_walk(state, piece, order, is_new=True)
    edges, now, hitch, ends_in_danger = walk  # `now` is the part of the route that is walked in this turn.
    if not edges:
        avoids_risks = isinstance(piece, Human) and not reckless
        no_way = "There is no safe way there." if avoids_risks else "There is no way there."
        return Option(label, refusal="Move the cursor, or pick a place." if goal == piece.at else no_way)
    cost = counted(sum(edge.cost for edge in edges), "point")
    if rest := edges[len(now) :]:
        notes = [f"{cost}: a standing order, {turns_for(state, piece, rest)}"]
    else:
        notes = [f"{cost}, this turn"]
    # `hitch` says why the piece stops short. If a door is shut right ahead, the note about that door says more.
    if (hitch and edges[0].open) or ends_in_danger:
        notes.append(hitch.removesuffix(".") or f"{piece} can be struck there")
    elif shut := next((edge.to for edge in edges if not edge.open), None):
        notes.append(f"It stops at the {places.name(state, shut)}")
    risks = _risks(state, piece, edges)
    marks = {edge.to: "later" for edge in edges} | {edge.to: "path" for edge in now}
    marks |= dict.fromkeys(risks, "threat")

    def commands() -> Iterator[Command]:
        orders[piece.name] = order
        yield from standing_orders.go(state, orders, piece, walk)
        if hitch:
            raise Paused(hitch, piece.name)

    warning = without_repeats(risks.values()) or None
    return Option(label, lazy_commands=commands, notes=notes, marks=marks, warning=warning)


def _risks(state: State, piece: Piece, edges: Sequence[Edge]) -> dict[Square, str]:
    """Map each square of a route that could harm the piece to a warning about it."""
    risks = {}
    for start, edge in zip([piece.at, *(edge.to for edge in edges)], edges, strict=False):
        step = movement.plan_move(state, start, edge.direction, isinstance(piece, Human))
        if isinstance(step, str):  # A string is the reason why the move cannot be made.
            continue
        if hazards := " ".join(movement.hazards(state, piece, step)):
            risks[edge.to] = hazards
    return risks
