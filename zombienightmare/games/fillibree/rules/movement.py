"""The rules for moving a piece one square: whether it may, what it costs, and what comes of it."""

from collections.abc import Iterator
from typing import NamedTuple

from zombienightmare.core.board.grid import GROUND, UPSTAIRS, Direction, Square
from zombienightmare.core.rules.checks import at_least
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, percent
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules import fire, harm, nerves
from zombienightmare.games.fillibree.rules.geometry import break_windows, squeezes
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import (
    CAB,
    TRUCK_LENGTH,
    End,
    Human,
    Lock,
    Part,
    Piece,
    Truck,
)
from zombienightmare.games.fillibree.state.terrain import LINKS, Tile

ZOMBIE_LEAP_COST = 2
TRUCK_COST = 1
DROP, GLASS = "The drop", "The glass"  # These cause the wounds of a move, and begin the sentences about them.
CLIMB = at_least(dice.TRELLIS, 6)
CROSS_WOODS = at_least(dice.WOODS, 9)


class PlannedMove(NamedTuple):
    """A move of one square that the terrain allows, with its cost in movement points."""

    entered: Square  # For a leap, this is the square on the ground below.
    landing: Square  # On the last stair or a trellis, this is on the other floor.
    cost: int
    leap: bool = False  # This is whether the move is a jump from the roof.


def plan_move(state: State, start: Square, direction: Direction, human: bool) -> PlannedMove | str:
    """Return the move from a square in one direction, ignoring other pieces, or the reason that there is none."""
    entered = start.step(direction)
    if entered not in state.terrain:
        return "That is the edge of the map."
    leap = entered.floor == UPSTAIRS and state.terrain[entered] is Tile.AIR
    squeezed = squeezes(state, start, entered)
    if leap:
        entered = entered.on(GROUND)
    truck, tile = state.truck, state.terrain[entered]
    if truck and (reason := _why_not_past_truck(truck, start, entered, human)):
        return reason
    cost = tile.human_cost if human else tile.zombie_cost
    if state.truck_part(entered):
        cost = TRUCK_COST
    if not cost and tile.human_cost:  # A cost of 0 bars the mover, and this tile bars only zombies.
        return f"Zombies cannot pass the {tile.label}."
    if not cost:
        return f"The {tile.label} is in the way."
    if squeezed:
        return "There is no room to squeeze through diagonally."
    if entered in state.barricades:
        return "A barricade is in the way."
    if entered in state.furniture:
        return f"The {state.furniture[entered]} is in the way."
    if leap:
        return PlannedMove(entered, entered, cost if human else ZOMBIE_LEAP_COST, leap=True)
    # Whoever enters the last stair or a trellis lands on the other floor.
    return PlannedMove(entered, entered.other_floor() if tile in LINKS else entered, cost)


def _why_not_past_truck(truck: Truck, start: Square, end: Square, human: bool) -> str | None:
    """Say why the truck blocks a step from `start` to `end`, or return None. `human` is False for a zombie's step."""
    leaving, entering = truck.part(start), truck.part(end)
    if entering is Part.ENGINE:
        return "The truck's engine is in the way."
    if (leaving in CAB) != (entering in CAB):  # The step leads into the cab or out of it.
        inside, outside = (start, end) if leaving in CAB else (end, start)
        lock = truck.lock_at(inside)
        if lock is None or outside.floor != GROUND or truck.part(outside):
            return "The only way in or out of the cab is through a door, from its outer side."
        if lock is Lock.LOCKED:
            return "The truck door is locked."
        if lock is Lock.UNLOCKED and not human:
            return "Zombies cannot open the truck door."
    from_behind = start.floor == GROUND and start.y == truck.at.y + TRUCK_LENGTH
    if entering is Part.FLATBED and leaving is None and not from_behind:
        return "The flatbed can be entered only from the rear."
    return None


def plan_move_now(state: State, piece: Piece, direction: Direction) -> PlannedMove | str:
    """Like `plan_move`, but also refuse the move if another piece is in the way or too few movement points are left."""
    move = plan_move(state, piece.at, direction, isinstance(piece, Human))
    if isinstance(move, str):
        return move
    if other := state.occupant(move.entered):
        return f"{other} is in the way."
    if move.cost > piece.mp:
        return f"That costs {counted(move.cost, 'movement point')}, and {piece} has {piece.mp}."
    return move


def must_climb(state: State, piece: Piece, move: PlannedMove) -> bool:
    """Return whether a move takes a zombie up the trellis, which needs a roll."""
    upward = move.landing.floor > move.entered.floor
    return upward and not isinstance(piece, Human) and state.terrain[move.entered] is Tile.TRELLIS


def burns(state: State, move: PlannedMove) -> bool:
    return move.entered in state.fires or move.landing in state.fires


def hazards(state: State, piece: Piece, move: PlannedMove) -> Iterator[str]:
    """Yield a sentence for each risk that a move carries."""
    if not isinstance(piece, Human):
        if burns(state, move):
            yield f"Fire destroys {piece} outright."
        return
    if move.leap or state.terrain[move.entered] is Tile.WINDOW:
        cause = DROP if move.leap else GLASS
        yield f"{cause} wounds {piece}: {percent(harm.chance_wound_kills(piece))} fatal."
    if burns(state, move):
        fires_entered = piece.fires_entered + 1
        death = 1 - fire.passage_check(dice.FLAMES, fires_entered).chance
        panic = 1 - nerves.panic_check(state, piece, *fire.panic_bonuses(fires_entered)).chance
        yield f"Fire: {percent(death)} death, {percent(panic)} panic."
        if Item.FULL_CAN in piece.carries:
            yield f"The can: {percent(1 - fire.passage_check(dice.CAN, fires_entered).chance)} to explode."
    if state.terrain[move.landing] is Tile.CLEARING:
        yield f"Into the woods: {percent(CROSS_WOODS.chance)} escape, or else death."


def take(referee: Referee[State], piece: Piece, move: PlannedMove) -> None:
    """Move a piece one square, and resolve any climb, fall, window, fire or clearing on the way."""
    state = referee.state
    piece.spend(move.cost)
    if must_climb(state, piece, move):
        roll = referee.roll(CLIMB)
        referee.tell(
            f"{piece.title} {'climbs' if roll.passed else 'slips off'} the trellis.", roll=roll, actor=piece
        )
        if not roll.passed:
            return
    state.place((piece, move.landing))
    if move.leap:
        referee.tell(f"{piece.title} drops from the roof.", actor=piece)
        if isinstance(piece, Human):
            harm.wound(referee, piece, DROP)
    if isinstance(piece, Human) and state.in_play(piece) and state.terrain[piece.at] is Tile.WINDOW:
        break_windows(referee, [piece.at], piece)
        harm.wound(referee, piece, GLASS)
    if state.in_play(piece) and burns(state, move):
        fire.enter(referee, piece)
    if isinstance(piece, Human) and state.in_play(piece) and state.terrain[piece.at] is Tile.CLEARING:
        _flee(referee, piece)


def _flee(referee: Referee[State], human: Human) -> None:
    """Roll for a human who runs into the woods. They leave the game either way, escaped or dead."""
    roll = referee.roll(CROSS_WOODS)
    if roll.passed:
        text = f"{human} gets through the woods to safety!"
        referee.tell(text, Tone.GOOD, roll=roll, kind=EventKind.ESCAPE, actor=human)
        harm.depart(referee, human, End.THROUGH_WOODS)
    else:
        text = f"{human} is dragged down in the woods."
        referee.tell(text, Tone.GRAVE, roll=roll, kind=EventKind.DEATH, target=human)
        harm.depart(referee, human, End.LOST_IN_WOODS)
