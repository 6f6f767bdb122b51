"""The actions that lock and unlock the doors of the house, the shed and the truck."""

from collections.abc import Iterable
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.actions.base import HumanAction, why_not_beside
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import CAB, Human, Lock
from zombienightmare.games.fillibree.state.terrain import FLOORING, LOCKED_DOORS, Tile

HOUSE = {Lock.LOCKED: Tile.LOCKED_HOUSE_DOOR, Lock.UNLOCKED: Tile.HOUSE_DOOR}
SHED = {Lock.LOCKED: Tile.LOCKED_SHED_DOOR, Lock.UNLOCKED: Tile.SHED_DOOR}
# This maps each of those four tiles to the table that it is in, `HOUSE` or `SHED`.
LOCKABLE = {tile: door for door in (HOUSE, SHED) for tile in door.values()}


def _lock_at(state: State, square: Square) -> Lock | None:
    """Return the condition of the lock on a house, shed or truck door, or None if the square has no such door."""
    if state.truck_part(square):
        return state.truck_lock(square)
    tile = state.terrain[square]
    if tile not in LOCKABLE:
        return None
    return Lock.LOCKED if tile in LOCKED_DOORS else Lock.UNLOCKED


def _why_not_truck_door(state: State, human: Human, door: Square) -> str | None:
    """Say why a human cannot lock or unlock a door of the truck, or return None if they can."""
    if human.at == door:  # The human is in the seat at that door.
        return None
    if state.truck_part(human.at) in CAB:
        return f"From inside, {human} must sit at that door."
    if reason := why_not_beside(state, human, door):
        return reason
    return None if Item.TRUCK_KEYS in human.carries else f"From outside, {human} needs the truck keys."


def _why_not_building_door(state: State, human: Human, door: Square) -> str | None:
    """Say why a human cannot lock or unlock a door of the house or the shed, or return None if they can."""
    furniture = f"The {state.furniture[door]}" if door in state.furniture else None
    blocker = state.occupant(door) or furniture
    if blocker and state.terrain[door] not in LOCKED_DOORS:
        return f"{blocker} is in the doorway."
    if reason := why_not_beside(state, human, door):
        return reason
    if LOCKABLE[state.terrain[door]] is HOUSE:
        return None if state.terrain[human.at] in FLOORING else "The house doors lock only from inside."
    if state.terrain[human.at] is Tile.CEMENT:  # The shed's floor is cement.
        return "The shed door locks only from outside."
    return None if Item.SHED_KEYS in human.carries else f"{human} needs the shed keys."


@frozen
class _TurnLock(HumanAction):
    """The base class of locking and unlocking, which leave a door's lock as `new_lock`."""

    square: Square

    new_lock: ClassVar[Lock]

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for square in (piece.at, *in_reach(state, piece.at)):
            if _lock_at(state, square) not in (None, Lock.BROKEN, cls.new_lock):
                yield cls(piece.name, square)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        lock = _lock_at(state, self.square)
        if lock is None:
            rusted = state.terrain[self.square] is Tile.LOCKED_GATE
            return "The gate is rusted shut." if rusted else f"There is no lock at {self.square}."
        if lock in (Lock.BROKEN, self.new_lock):
            return f"That door is already {lock}."
        why_not = _why_not_truck_door if state.truck_part(self.square) else _why_not_building_door
        return why_not(state, piece, self.square)

    def aim(self, state: State) -> Square:
        return self.square

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state = referee.state
        if state.truck and state.truck.part(self.square):
            state.truck.set_lock(self.square, self.new_lock)
        else:
            tile_by_lock = LOCKABLE[state.terrain[self.square]]
            state.terrain[self.square] = tile_by_lock[self.new_lock]
        kind = EventKind.FORTIFY if self.new_lock is Lock.LOCKED else EventKind.OTHER
        name = places.name(state, self.square)
        referee.tell(f"{piece} {self.verb}s the {name}.", at=self.square, kind=kind, actor=piece)


class LockDoor(_TurnLock):
    """A human locks a door of the house, the shed or the truck."""

    verb, key, label = "lock", "l", "Lock"
    no_target = "There is no unlocked door with a lock adjacent."
    new_lock = Lock.LOCKED


class UnlockDoor(_TurnLock):
    """A human unlocks a door of the house, the shed or the truck."""

    verb, key, label = "unlock", "u", "Unlock"
    no_target = "There is no door adjacent that could be unlocked."
    new_lock = Lock.UNLOCKED
