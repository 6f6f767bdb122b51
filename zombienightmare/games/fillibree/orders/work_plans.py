"""What comes next in fuelling the truck or building a barricade, and from which squares it can be done.

A player's jobs and the humans' bot both follow these plans. The plans look for no route and weigh no danger, so
where there is a choice they return every possible task, and the caller picks one.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.actions.escaping import FillCan, FillTank, PushTruck
from zombienightmare.games.fillibree.actions.fortifying import Erect, GrabNails, RemoveDoor
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Truck
from zombienightmare.games.fillibree.state.terrain import INDOORS, Tile
from zombienightmare.kit.actions import Action


class Task(NamedTuple):
    """An action, and the squares from which it can be taken. With no action, the task is to get there."""

    stands: Collection[Square]
    action: Action[State] | None = None
    load: Item | None = None  # The task needs this object. A task with no action is to pick the object up.
    may_unlock: bool = True  # The route to the task may lead through locked doors.


def beside(state: State, squares: Iterable[Square]) -> set[Square]:
    """Return where a human could stand in order to reach any of some squares."""
    return {
        stand for square in squares for stand in in_reach(state, square) if state.terrain[stand].human_cost
    }


def _fetch(state: State, item: Item) -> Task:
    """Return the task of picking up an item from any square where one lies. It has no squares if none does."""
    return Task([at for at, pile in state.objects.items() if item in pile], load=item)


def fuel_by_can(state: State, truck: Truck, human: Human) -> list[Task]:
    """Return the possible next tasks in fuelling by can: fetch a can, fill it at the pump, or fill the tank."""
    if Item.FULL_CAN in human.carries:
        return [Task(beside(state, [truck.tank]), FillTank(human.name), Item.FULL_CAN)]
    by_pump = beside(state, state.terrain.find(Tile.PUMP))
    if not by_pump:  # With no pump to stand by, only a can that is already full will do.
        return [_fetch(state, Item.FULL_CAN)]
    if Item.CAN in human.carries:
        return [Task(by_pump, FillCan(human.name), Item.CAN)]
    return [_fetch(state, Item.FULL_CAN), _fetch(state, Item.CAN)]


def fuel_at_pump(state: State, truck: Truck, human: Human) -> Task:
    """Return the task of filling the tank if the pump is in reach of it, or else of pushing the truck back."""
    if by_both := beside(state, [truck.tank]) & beside(state, state.terrain.find(Tile.PUMP)):
        return Task(by_both, FillTank(human.name))
    by_the_front = beside(state, truck.row(0)) - set(truck.squares)
    return Task(by_the_front, PushTruck(human.name))


def flatbed_seats(state: State, truck: Truck, human: Human) -> list[Square]:
    """Return the free squares of the flatbed's front row or, if there are none, of its rear row."""
    front, rear = ([at for at in truck.row(row) if state.standing(at) in (None, human)] for row in (2, 3))
    return front or rear


def can_nail(human: Human) -> bool:
    return human.nails or Item.HAMMER in human.carries


def prepare_barricade(
    state: State, human: Human, boards: Sequence[Item], spared_doors: Collection[Square] = ()
) -> list[Task]:
    """Return the possible next tasks in getting nails and then one of the `boards`, or none if the human has both.

    A human with the screwdriver can take an inner door off its hinges, but leaves the `spared_doors` alone.
    """
    if not can_nail(human):
        owners = [other.at for other in state.humans.values() if Item.HAMMER in other.carries]
        return [Task(beside(state, owners), GrabNails(human.name)) if owners else _fetch(state, Item.HAMMER)]
    if any(board in human.carries for board in boards):
        return []
    if Item.DOOR in boards and Item.SCREWDRIVER in human.carries:
        doors = set(state.terrain.find(Tile.INNER_DOOR)).difference(spared_doors, state.barricades)
        if doors:
            return [_fetch(state, Item.DOOR), Task(doors, RemoveDoor(human.name))]
    return [_fetch(state, board) for board in boards]


def nail_up(state: State, human: Human, board: Item, frame: Square) -> Task:
    """Plan to nail a board over a door or a window, from indoors if that is possible."""
    stands = beside(state, [frame])
    indoors = {at for at in stands if state.terrain[at] in INDOORS}
    return Task(indoors or stands, Erect(human.name, board, frame), board)
