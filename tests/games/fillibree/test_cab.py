"""Blows, shots and sight into and out of each seat of the cab, with neither door, either or both broken."""

import pytest

from zombienightmare.core.board.grid import Square
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules.combat import why_not_attack
from zombienightmare.games.fillibree.rules.geometry import sees
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Truck, Zombie
from zombienightmare.games.fillibree.state.terrain import Drawing, Terrain

DRIVER, MIDDLE, PASSENGER = SEATS = Square(3, 3), Square(4, 3), Square(5, 3)
OPEN_SEATS = [
    (Lock.LOCKED, Lock.UNLOCKED, []),
    (Lock.BROKEN, Lock.UNLOCKED, [DRIVER, MIDDLE]),
    (Lock.LOCKED, Lock.BROKEN, [MIDDLE, PASSENGER]),
    (Lock.BROKEN, Lock.BROKEN, [DRIVER, MIDDLE, PASSENGER]),
]
each_cab = pytest.mark.parametrize(("driver_door", "passenger_door", "open_seats"), OPEN_SEATS)


def yard(driver_door, passenger_door):
    truck = Truck(Square(3, 2), Square(3, 2), driver_door=driver_door, passenger_door=passenger_door)
    return State(Terrain.from_data(Drawing(",,,,,,,,,\n" * 8)), truck=truck)


def gunman(name, at):
    return Human(name, at, equipped=Item.PISTOL)


@each_cab
def test_blows_and_shots_pass_both_ways_only_at_an_open_seat(driver_door, passenger_door, open_seats):
    state = yard(driver_door, passenger_door)
    for seat in SEATS:
        on_the_flatbed = Human("jack", seat), Zombie("z1", seat.shifted(0, 1))
        down_the_road = gunman("jack", seat), gunman("ted", seat.shifted(0, -3))
        for inside, outside in (on_the_flatbed, down_the_road):
            assert (why_not_attack(state, inside, outside) is None) == (seat in open_seats)
            assert (why_not_attack(state, outside, inside) is None) == (seat in open_seats)


@each_cab
def test_sight_passes_only_through_an_open_seat(driver_door, passenger_door, open_seats):
    state = yard(driver_door, passenger_door)
    assert [seat for seat in SEATS if sees(state, seat.shifted(0, -3), seat.shifted(0, 4))] == open_seats


@each_cab
def test_the_middle_seat_shoots_sideways_only_through_a_broken_door(driver_door, passenger_door, open_seats):
    state = yard(driver_door, passenger_door)
    for door, beyond in ((DRIVER, Square(0, 3)), (PASSENGER, Square(8, 3))):
        refusal = why_not_attack(state, gunman("jack", MIDDLE), Zombie("z1", beyond))
        assert (refusal is None) == (door in open_seats)
