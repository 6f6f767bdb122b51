"""Moving the whole horde. Some zombies climb the trellis or block the truck, and the rest make for the humans."""

from collections.abc import Callable, Iterable, Iterator

from attrs import frozen

from zombienightmare.core.board.grid import GROUND, Square, neighbours
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import TRUCK_LENGTH, TRUCK_WIDTH, Zombie
from zombienightmare.games.fillibree.state.rooms import STEPS
from zombienightmare.games.fillibree.state.terrain import INDOORS, OUTDOORS, Tile
from zombienightmare.games.fillibree.tactics import quarry
from zombienightmare.games.fillibree.tactics.jams import clear_jams
from zombienightmare.games.fillibree.tactics.march import USUAL_DETOURS, Detours, March
from zombienightmare.games.fillibree.tactics.net import Net
from zombienightmare.games.fillibree.tactics.quarry import TargetWeights
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey

# Distances and costs are in movement points.
NEAR_THE_TRUCK = 6  # A human outdoors within this many squares may be making for the truck.
LONGEST_TRUCK_DETOUR = 18
ENGAGED = 4  # A zombie this near a human is not sent elsewhere.
USUAL_WEIGHTS = TargetWeights()


@frozen
class Tactics:
    """Settings for how the horde moves: how many zombies climb or guard the truck, and how the rest hunt."""

    climbers: int = 4  # At most this many zombies leave the others for the trellis.
    climber_share: int = 10  # At most one in this many of the zombies downstairs becomes a climber.
    deniers: int = 3  # This many zombies leave the others to keep the humans from the truck.
    # These say how much cutting the humans off counts against closing in. Indoors, hanging back holds others up.
    spread_outdoors: float = 1
    spread_indoors: float = 0.1
    net: type[Net] = Net  # This class steers the zombies so as to cut the humans off.
    target_weights: TargetWeights = USUAL_WEIGHTS
    in_packs: bool = False  # If set, the zombies split into one pack for each human.
    # If this is set, zombies near the stairs all go up, and none stops on them to push.
    keeps_stairs_moving: bool = False
    detours: Detours = USUAL_DETOURS
    trellis_toll: int = travel.TRELLIS_TOLL  # The main body counts a climb as this many extra points.


USUAL_TACTICS = Tactics()


def main_body(view: ZombieView, zombies: Iterable[Zombie], tactics: Tactics = USUAL_TACTICS) -> March:
    """Return the march of the zombies with no special role, toward the humans who are the nearest and easiest prey."""
    goals = quarry.goals(view, quarry.remoteness(view.state, tactics.target_weights))
    tops = (at for at in view.state.terrain.find(Tile.TRELLIS) if at.floor != GROUND)
    tolls = {at: view.tolls[at] - travel.TRELLIS_TOLL + tactics.trellis_toll for at in tops}
    return March(view, zombies, goals, "it is the shortest way to the living", tolls)


def manoeuvre(
    state: State,
    zombies: Iterable[Zombie],
    tactics: Tactics,
    squads: Callable[[ZombieView], Iterable[March]] = lambda _: (),
) -> Iterator[Advice]:
    """Yield the breaches and then the moves of the zombies yet to act. Play each command before asking for the next.

    `squads` builds the marches of other zombies, which have orders of their own and go before `zombies`.
    """
    if not state.humans:
        return
    idle = [zombie for zombie in zombies if zombie.ready and not zombie.acted]
    view = ZombieView(state)
    marches = list(squads(view))
    if idle:
        main = main_body(view, idle, tactics)
        marches += [*_truck_blockers(main, tactics.deniers), *_climbers(main, tactics)]
        marches += [*_stormers(main), main] if tactics.keeps_stairs_moving else [main]
    keep_clear = view.stairs_in_demand() if tactics.keeps_stairs_moving else 0
    for march in marches:
        yield from march.besiege(keep_clear, tactics.detours)
        yield from clear_jams(march)
    # The view's barriers were listed before the breaches. If one has fallen, a human may be within reach.
    if len(view.barriers) > len(travel.all_barriers(state)):
        yield from strike(view, idle)
    pack_of = quarry.packs(main, tactics.target_weights) if tactics.in_packs and idle and state.humans else {}
    net = tactics.net(view, _truck_lane(view), tactics.spread_outdoors, tactics.spread_indoors)
    for march in marches:
        # The foremost zombie moves first, whatever its pack, so that it does not hold up those behind.
        for zombie in march.idle():
            yield from pack_of.get(zombie.name, march).close_in(zombie, net.steer)


def _detach(main: March, march: March, zombies: list[Zombie]) -> March:
    """Remove `zombies` from `main`, make them the only zombies of `march`, and return `march`."""
    names = {zombie.name for zombie in zombies}
    march.zombies, main.zombies = zombies, [zombie for zombie in main.zombies if zombie.name not in names]
    return march


def climb(view: ZombieView, zombies: Iterable[Zombie]) -> March:
    """Return a march up the trellis, avoiding the stairs, to the humans upstairs, or with none to any room upstairs."""
    state, moves = view.state, view.moves
    stair_tolls = dict.fromkeys(state.terrain.find(Tile.LAST_STAIR), BARRED)
    last_stair, upstairs = moves.mask(stair_tolls), ~moves.numbering.ground_floor
    humans_upstairs = view.squares_of(human for human in prey(state) if human.at.floor != GROUND)
    goals = humans_upstairs or tile_mask(state, INDOORS) & upstairs
    # A goal on the last stair is replaced by the squares upstairs from which a zombie can strike it.
    above_the_stair = moves.attacks.backward(goals & last_stair) & upstairs
    goals = (goals | above_the_stair) & ~last_stair
    return March(view, zombies, {0: goals}, "it is after those upstairs", stair_tolls)


def guard(view: ZombieView, zombies: Iterable[Zombie]) -> March:
    """Return a march to wherever the humans must go next to get away in the truck, or else to its driver's door."""
    truck = view.state.truck
    assert truck
    squares, reason = truck_post(view.state)
    outside_the_door = truck.driver_seat.shifted(-1, 0)
    return March(view, zombies, {0: view.moves.mask(squares or [outside_the_door])}, reason)


def _climbers(main: March, tactics: Tactics) -> Iterator[March]:
    """Yield at most one march on the humans upstairs, taking from `main` its zombies upstairs and its best climbers."""
    view, state = main.view, main.state
    humans_upstairs = [human for human in prey(state) if human.at.floor != GROUND]
    above = [zombie for zombie in main.zombies if zombie.at.floor != GROUND]
    below = [zombie for zombie in main.zombies if zombie.at.floor == GROUND]
    most_climbers = min(tactics.climbers, len(below) // tactics.climber_share)
    if humans_upstairs and (above or most_climbers):
        march = climb(view, ())
        yield _detach(main, march, above + best_climbers(march, main, below)[:most_climbers])


def _stormers(main: March) -> Iterator[March]:
    """If half the humans or more are upstairs, yield one march up the stairs, of the zombies in `main` that are near.

    Zombies that hunted different humans from there would go opposite ways, and could jam the stairs for good.
    """
    view, state, moves = main.view, main.state, main.view.moves
    humans = prey(state)
    upstairs = [human for human in humans if human.at.floor != GROUND]
    if len(upstairs) < len(humans) / 2:
        return
    downstairs = view.squares_of(human for human in humans if human.at.floor == GROUND)
    by_other_prey = moves.walk_to(downstairs, ENGAGED).reached & ~tile_mask(state, STEPS)
    squares = view.near_the_stairs() & moves.numbering.ground_floor & ~by_other_prey
    if near := [zombie for zombie in main.zombies if moves.bit[zombie.at] & squares]:
        no_trellis = dict.fromkeys(state.terrain.find(Tile.TRELLIS), BARRED)
        march = March(view, (), {0: view.squares_of(upstairs)}, "it is after those upstairs", no_trellis)
        yield _detach(main, march, [zombie for zombie in near if march.field.cost(zombie.at) < BARRED])


def best_climbers(climbing: March, main: March, zombies: Iterable[Zombie]) -> list[Zombie]:
    """Sort the zombies that can climb, best first: those with a short route in `climbing` and a long one in `main`."""
    able = [zombie for zombie in zombies if climbing.field.cost(zombie.at) < BARRED]
    return sorted(able, key=lambda zombie: 2 * climbing.field.cost(zombie.at) - main.field.cost(zombie.at))


def _truck_blockers(main: March, most: int) -> Iterator[March]:
    """If the humans may escape by truck, yield one march to block them, taking up to `most` zombies out of `main`."""
    squares, _ = truck_post(main.state)
    if squares and most:
        march = guard(main.view, ())
        yield _detach(main, march, best_guards(march, main)[:most])


def best_guards(guarding: March, main: March) -> list[Zombie]:
    """List the zombies of the main body that could be spared to guard the truck, the nearest to it first."""
    spare = []
    for zombie in main.zombies:
        to_post, to_prey = guarding.field.cost(zombie.at), main.field.cost(zombie.at)
        if to_prey > ENGAGED and to_post < min(BARRED, to_prey + LONGEST_TRUCK_DETOUR):
            spare.append(zombie)
    return sorted(spare, key=lambda zombie: guarding.field.cost(zombie.at))


def truck_post(state: State) -> tuple[list[Square], str]:
    """Return the squares on which zombies can stop an escape by truck, and why, or `([], "")` if none seems planned."""
    truck, humans = state.truck, prey(state)
    if truck is None or truck.wrecked:
        return [], ""
    outside = [human for human in humans if state.terrain[human.at] in OUTDOORS]
    if truck.running:
        # The flatbed begins in row 2 of the truck. The zombies wait on both sides of where the next drive takes it.
        flatbed = truck.at.shifted(0, 2 - min(truck.at.y, driving.DRIVE_DISTANCE))
        return [flatbed.shifted(dx, 0) for dx in (-1, TRUCK_WIDTH)], "the truck will pass there"
    if any(Item.FULL_CAN in human.carries for human in humans) and not truck.fuel:
        return [truck.tank.shifted(-1, 0)], "it keeps the can from the tank"
    if any(Item.CAN in human.carries for human in outside) and not truck.fuel:
        by_the_pump = [at for pump in state.terrain.find(Tile.PUMP) for at in neighbours(pump)]
        return by_the_pump, "it keeps them from the pump"
    if truck.fuel:
        return [truck.driver_seat.shifted(-1, 0)], "it keeps the driver from the truck"
    if any(human.at.distance(truck.at) <= NEAR_THE_TRUCK for human in outside):
        return truck.row(TRUCK_LENGTH), "nobody can push the truck with a zombie behind it"
    return [], ""


def _truck_lane(view: ZombieView) -> Mask:
    """Return the squares in which a zombie could be run over next turn."""
    truck = view.state.truck
    return view.moves.mask(driving.lane(truck)) if truck and truck.running else 0
