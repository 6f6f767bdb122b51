"""Simple plans for the humans, of the kind that a player tries when looking for a cheap way to win.

They are written apart from the bots, so that a weakness in the zombies' play cannot hide behind a matching one.
"""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from random import Random

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.board.paths import BARRED, cheapest_costs, descend, reach
from zombienightmare.core.game import Advice, Bot
from zombienightmare.core.rules.commands import Command
from zombienightmare.games.fillibree import actions
from zombienightmare.games.fillibree.actions import (
    care,
    escaping,
    fighting,
    flow,
    fortifying,
    items,
    locks,
    searching,
)
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.charts.items import GUNS, TO_HIT, Item
from zombienightmare.games.fillibree.charts.people import FAMILY, MELISSA, TED, Nerve
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for, taken
from zombienightmare.games.fillibree.rules.geometry import in_reach, zombies_beside
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import FLOORING, Tile

Plan = Callable[[State, Human], Iterator[Command]]

LARGEST_CLOSET = 16
ARMING_TURNS, COMFORTING_TURNS, CHAIR_TURNS = 9, 7, 4
KEPT = (*TO_HIT, Item.BULLETS, Item.SHELLS, Item.TRUCK_KEYS, Item.SHED_KEYS, Item.LIQUOR)


def plans_for(state: State) -> dict[str, Bot[State]]:
    """Return every plan that a map allows, by name."""
    terrain = state.terrain
    closets = {name: room for name, room in places.rooms(state).items() if len(room) <= LARGEST_CLOSET}
    plans: dict[str, Plan] = {f"shut in the {name}": partial(shut_in, room) for name, room in closets.items()}
    plans |= {
        f"armed in the {name}": partial(armed, partial(shut_in, room)) for name, room in closets.items()
    }
    if stairs := terrain.find(Tile.STAIRS, Tile.LAST_STAIR):
        top = [
            near for at in stairs if at.floor for near in (at, *neighbours(at)) if terrain[near].human_cost
        ]
        plans |= {
            "the stairs": partial(stand, stairs),
            "armed at the stairs": partial(armed, partial(stand, top)),
            "a plug for the stairs": partial(armed, plug_the_stairs),
            "every way in": partial(armed, lean_on_every_way_in),
        }
    if roof := [at for at in terrain.find(Tile.CEMENT) if at.floor]:
        plans["the roof"] = partial(stand, roof)
    if shed := [at for at in terrain.find(Tile.CEMENT) if not at.floor]:
        plans["the shed"] = partial(once_found, Item.SHED_KEYS, partial(shut_in, shed))
    if Tile.FENCE in terrain.text():
        plans |= {
            "over the fence": hop_the_fence,
            "on the fence": partial(stand, terrain.find(Tile.FENCE)[-8:]),
        }
    plans |= {
        "the cab": partial(once_found, Item.TRUCK_KEYS, sit_in_the_truck),
        "the cab and the woods": partial(once_found, Item.TRUCK_KEYS, sit_or_flee),
        "a truck rush": rush_the_truck,
        "laps": run_laps,
        "keep away": keep_away,
        "a newcomer": play_as_a_newcomer,
        "armed and away": partial(armed, keep_away),
        "the woods": partial(stand, terrain.find(Tile.CLEARING)),
    }
    return {name: partial(play, plan) for name, plan in plans.items()}


def play(plan: Plan, state: State, rng: Random) -> Iterator[Advice]:
    """Give each human every legal command that the plan proposes. The driver goes last."""
    for human in sorted(state.movers(), key=lambda human: Item.TRUCK_KEYS in human.carries):
        for command in turn(plan, state, human):
            if state.in_play(human) and not actions.why_not(state, command):
                yield Advice(command)
            if state.first_find:
                keep = searching.Keep()
                yield Advice(searching.Retry() if keep.why_not(state) else keep)
            if not state.in_play(human):
                break
    yield Advice(flow.Done())


def turn(plan: Plan, state: State, human: Human) -> Iterator[Command]:
    yield care.Drink(human.name)
    frozen = [other for other in state.humans.values() if other.nerve is Nerve.FROZEN]
    if human.name == TED and frozen and state.turn <= COMFORTING_TURNS:
        yield from walk(state, human, in_reach(state, frozen[0].at))
        yield care.Comfort(TED, frozen[0].name)
        return
    yield from plan(state, human)
    yield from (items.Take(human.name, item) for item in list(state.lying(human.at)) if item in KEPT)
    yield from fight(state, human)
    if human.ready:
        yield escaping.UseRadio(human.name)
        yield from (
            lean for lean in fortifying.AddWeight.legal(state, human) if zombies_beside(state, lean.square)
        )
        yield from list(care.Comfort.legal(state, human))


def fight(state: State, human: Human) -> Iterator[Command]:
    weapons = [item for item in human.carries if item in TO_HIT and (item not in GUNS or state.rounds[item])]
    yield items.Equip(human.name, max(weapons, key=TO_HIT.get)) if weapons else items.Unequip(human.name)
    attacks = [attack for attack in fighting.Attack.legal(state, human) if attack.target in state.zombies]
    attacks.sort(
        key=lambda attack: (attack.target in FAMILY, state.zombies[attack.target].at.distance(human.at))
    )
    yield from attacks[:1]
    yield from (fighting.Reload(human.name, gun) for gun in GUNS if not state.rounds[gun])


def walk(state: State, human: Human, goals: Collection[Square]) -> Iterator[Command]:
    """Head for the nearest free goal, unlocking what is in the way. Glass is broken only if nothing else will do."""
    tolls = travel.human_tolls(state) | dict.fromkeys(state.terrain.find(Tile.WINDOW), 60)
    tolls |= dict.fromkeys(taken(state), travel.CROWD_TOLL)
    free = [at for at in goals if state.occupant(at) in (None, human)] or goals
    graph = graph_for(state, Walker.HUMAN)
    field = cheapest_costs(dict.fromkeys(free, 0), graph.entries, tolls, until={human.at})
    for edge in list(descend(human.at, field, graph.exits, tolls)):
        yield Move(human.name, edge.direction) if edge.open else locks.UnlockDoor(human.name, edge.to)
        if human.at != edge.to:
            return


def stand(squares: Collection[Square], state: State, human: Human) -> Iterator[Command]:
    """Go to some squares, and make room for those behind by going as far in as possible."""
    yield from walk(state, human, squares)
    if human.at in squares and state.in_play(human):
        late = [other.at for other in state.humans.values() if other.at not in squares and other.mp]
        if any(human.at.distance(at) <= 3 for at in late):
            free = [at for at in squares if not state.occupant(at) and at.distance(human.at) <= 2]
            yield from walk(
                state, human, [max([human.at, *free], key=lambda at: min(map(at.distance, late)))]
            )


def shut_in(room: Collection[Square], state: State, human: Human) -> Iterator[Command]:
    """Take a chair to a room if one is near, put it behind the door, and lean on the door."""
    doors = [at for at in travel.all_barriers(state) if state.terrain[at] is not Tile.WINDOW]
    behind = [at for at in room if any(at.touches(door) for door in doors)]
    chairs = [at for at, pile in state.objects.items() if Item.CHAIR in pile and at not in behind]
    chairs = [at for at in chairs if at.floor == human.at.floor and at.distance(human.at) <= 8]
    if chairs and state.turn <= CHAIR_TURNS and Item.CHAIR not in human.carries and not human.shaken:
        yield from walk(state, human, chairs)
        yield items.Take(human.name, Item.CHAIR)
    radio = [at for at in room if state.terrain[at] is Tile.RADIO and state.occupant(at) in (None, human)]
    is_beset = any(zombies_beside(state, door) for door in doors if any(door.touches(at) for at in behind))
    posts = [at for at in behind if state.occupant(at) in (None, human)]
    if posts and (is_beset or Item.CHAIR in human.carries):
        yield from walk(state, human, posts)
    else:
        yield from stand(radio or [at for at in room if at not in behind] or room, state, human)
    if human.at in behind:
        yield items.Drop(human.name, Item.CHAIR)


def _is_nearest(state: State, human: Human, square: Square) -> bool:
    calm = [other for other in state.humans.values() if not other.shaken]
    return human is min(
        calm, key=lambda other: (other.at.floor != square.floor, other.at.distance(square)), default=None
    )


def plug_the_stairs(state: State, human: Human) -> Iterator[Command]:
    """Go up to the radio. Then somebody steps back down onto the last stair, where few zombies can strike."""
    radio, last = state.terrain.find(Tile.RADIO), state.terrain.find(Tile.LAST_STAIR)
    feet = [at for at in last if not at.floor]
    if human.at in feet:
        return
    able = [other for other in state.humans.values() if other.nerve is not Nerve.FROZEN]
    is_all_up = all(other.at.floor or other.at in last for other in able)
    free = [at for at in feet if not state.occupant(at)]
    if is_all_up and free and not human.shaken and human.at not in radio:
        yield from walk(state, human, free)
    elif _is_nearest(state, human, radio[0]):
        yield from walk(state, human, radio)
    else:
        yield from walk(
            state,
            human,
            [at for at in state.terrain.find(Tile.FLOOR) if at.floor and at.distance(radio[0]) <= 3],
        )


def lean_on_every_way_in(state: State, human: Human) -> Iterator[Command]:
    """Go up to the radio, and lean on whichever door or window near it has the most zombies for each leaner."""
    radio = state.terrain.find(Tile.RADIO)
    if _is_nearest(state, human, radio[0]):
        yield from walk(state, human, radio)
        return
    graph, shut = graph_for(state, Walker.HUMAN), travel.all_barriers(state)
    inside = [at for at in reach(radio[0], 8, graph.exits, set(shut)) if at.floor == radio[0].floor]

    def need(barrier: Square) -> float:
        near = [
            zombie
            for zombie in state.zombies.values()
            if zombie.at.floor == barrier.floor and zombie.at.distance(barrier) <= 4
        ]
        leaners = sum(other.holding == barrier for other in state.humans.values() if other is not human)
        return min(len(near), 3) / (1 + 3 * leaners)

    barrier = max((at for at in shut if any(map(at.touches, inside))), key=need, default=None)
    yield from walk(state, human, [at for at in inside if barrier is None or at.touches(barrier)])
    if barrier:
        yield fortifying.AddWeight(human.name, barrier)


def search(state: State, human: Human) -> Iterator[Command]:
    yield from walk(state, human, state.terrain.find(Tile.SEARCH))
    yield searching.Search(human.name)


def armed(then: Plan, state: State, human: Human) -> Iterator[Command]:
    """Search the house for some turns before following another plan."""
    is_searching = state.turn <= ARMING_TURNS and Tile.SEARCH in state.terrain.text() and not human.shaken
    return (search if is_searching else then)(state, human)


def once_found(keys: Item, then: Plan, state: State, human: Human) -> Iterator[Command]:
    """Search the house until somebody has some keys, and then follow another plan."""
    is_found = any(keys in other.carries for other in state.humans.values())
    return (then if is_found or Tile.SEARCH not in state.terrain.text() else search)(state, human)


def sit_in_the_truck(state: State, human: Human) -> Iterator[Command]:
    truck = state.truck
    if truck is None:
        return keep_away(state, human)
    return _board(state, human)


def sit_or_flee(state: State, human: Human) -> Iterator[Command]:
    """Fill the cab, and once it is full send everybody else into the woods."""
    is_full = state.truck and all(isinstance(state.standing(seat), Human) for seat in state.truck.row(1))
    if is_full and human.at not in state.truck.row(1):
        return stand(state.terrain.find(Tile.CLEARING), state, human)
    return sit_in_the_truck(state, human)


def _board(state: State, human: Human) -> Iterator[Command]:
    truck = state.truck
    seat, *others = truck.row(1)
    if Item.TRUCK_KEYS not in human.carries:
        free = [at for at in others[::-1] if state.occupant(at) in (None, human)]
        is_open = seat not in travel.locked_doors(state) and not state.occupant(seat)
        is_in = human.at in others
        yield from walk(
            state, human, free[:1] if free and (is_open or is_in) else truck.row(2) + truck.row(3)
        )
        return
    yield from walk(state, human, [seat])
    yield escaping.StartTruck(human.name)
    coming = [other for other in state.humans.values() if other.pace and not truck.part(other.at)]
    if not any(other.at.distance(seat) <= 12 for other in coming) or len(coming) < 3:
        yield escaping.Drive(human.name)
    if human.at == seat:
        yield locks.LockDoor(human.name, seat)


def rush_the_truck(state: State, human: Human) -> Iterator[Command]:
    """Send the three who push best to fuel the truck at once, while the others look for its keys."""
    truck = state.truck
    if truck is None or truck.fuel or human.name not in ("gary", "jeff", TED):
        yield from once_found(Item.TRUCK_KEYS, sit_in_the_truck, state, human)
        return
    pump = {at for square in state.terrain.find(Tile.PUMP) for at in in_reach(state, square)}
    tank = set(in_reach(state, truck.tank)) - set(truck.squares)
    cans = [
        at for at, pile in state.objects.items() if Item.CAN in pile and state.terrain[at] is not Tile.CEMENT
    ]
    if Item.FULL_CAN in human.carries or pump & tank:
        yield from walk(state, human, sorted(pump & tank or tank))
    elif cans or Item.CAN in human.carries:
        yield from walk(state, human, cans or sorted(pump))
        yield from (items.Take(human.name, Item.CAN), escaping.FillCan(human.name))
    else:
        yield from walk(state, human, truck.row(-1))
        yield escaping.PushTruck(human.name)
    yield escaping.FillTank(human.name)


def run_laps(state: State, human: Human) -> Iterator[Command]:
    """Run clockwise round the house."""
    (left, top, _), (right, bottom, _) = state.terrain.house
    x, y, _ = human.at
    corners = [(right + 3, top - 3), (right + 3, bottom + 2), (left - 2, bottom + 2), (left - 2, top - 3)]
    sides = [y < top and x <= right, x > right and y <= bottom, y > bottom and x >= left, True]
    corner = Square(*corners[sides.index(True)])
    yield from _dodge(
        state, human, [at for at in (corner, *neighbours(corner)) if state.terrain[at].human_cost]
    )


def _dodge(state: State, human: Human, goals: Collection[Square]) -> Iterator[Command]:
    """Get as near to some squares as is possible without ending where a zombie could strike."""
    graph, danger = graph_for(state, Walker.HUMAN), Danger(state)
    field = cheapest_costs(dict.fromkeys(goals, 0), graph.entries, travel.human_tolls(state))
    trips = reach(human.at, human.mp, graph.exits, taken(state) | travel.harmful_squares(state))
    end = min(trips, key=lambda at: (at in danger, field.get(at, BARRED)))
    yield from (Move(human.name, direction) for direction in trips[end].steps)
    if state.terrain[human.at] in FLOORING:
        yield from list(locks.UnlockDoor.legal(state, human))


def keep_away(state: State, human: Human) -> Iterator[Command]:
    """Strike if anything is in reach, and then go to the square that is farthest from the zombies."""
    yield from fight(state, human)
    graph, danger = graph_for(state, Walker.HUMAN), Danger(state)
    trips = reach(human.at, human.mp, graph.exits, taken(state) | travel.harmful_squares(state))

    def room(square: Square) -> tuple[bool, int]:
        return square not in danger, min(
            (square.distance(zombie.at) for zombie in state.zombies.values()), default=0
        )

    yield from (Move(human.name, direction) for direction in trips[max(trips, key=room)].steps)


def hop_the_fence(state: State, human: Human) -> Iterator[Command]:
    """Keep to the far end of the fence from its gate, on whichever side no zombie can strike."""
    fence = state.terrain.find(Tile.FENCE)[-8:]
    yield from _dodge(
        state, human, [near for at in fence for near in neighbours(at) if state.terrain[near] is Tile.GRASS]
    )


def play_as_a_newcomer(state: State, human: Human) -> Iterator[Command]:
    """Search the house and call on the radio, as the tutorial suggests. With a zombie in reach, strike and run."""
    if human.at in Danger(state):
        yield from keep_away(state, human)
    elif human.name == MELISSA:
        yield from _dodge(state, human, state.terrain.find(Tile.RADIO))
        yield escaping.UseRadio(human.name)
    elif (squares := state.terrain.find(Tile.SEARCH)) and not human.shaken:
        yield searching.Search(human.name)
        yield from _dodge(state, human, [at for at in squares if not state.occupant(at)] or squares)
    else:
        yield from _dodge(state, human, state.terrain.find(Tile.RADIO))
