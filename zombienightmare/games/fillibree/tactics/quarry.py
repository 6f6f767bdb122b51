"""Choosing whom the zombies go after, and sharing them out among the humans."""

from collections.abc import Mapping

from attrs import frozen

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.board.rings import Costs
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.rules.geometry import target_squares
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Truck
from zombienightmare.games.fillibree.state.terrain import OUTDOORS, Tile
from zombienightmare.games.fillibree.tactics.march import March
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey

# Distances and costs are in movement points.
CHASE_COST = 8  # A human who can outrun the zombies seems this much farther than one who cannot move.
OUTRUNNING_PACE, LAME_PACE = 5, 3
COMPANY_RADIUS, YARD_RADIUS = 6, 8
# Each zombie that chases a human adds this to their distance, which spreads the horde. Few need to chase a slow one.
PACK_COST, LAME_PACK_COST = 1, 7
AT_GRIPS = 3  # A zombie that has acted this near a human counts as one of their pack.


@frozen
class TargetWeights:
    """Which humans the zombies go after first. They always prefer a slow human, or one who is at the radio."""

    # A human who can outrun the zombies seems this much farther still when alone, and when outdoors.
    alone_cost: int = 8
    outdoors_cost: int = 0
    downstairs_cost: int = 0  # The same goes for one on the ground floor, so that the horde takes the stairs.
    heeds_keys: bool = False  # Once the humans have the truck's keys, those at the truck come first.


def truck_at_stake(state: State) -> Truck | None:
    """Return the truck, if it can be driven and some human has its keys."""
    has_keys = any(Item.TRUCK_KEYS in human.carries for human in state.humans.values())
    return state.truck if has_keys and state.truck and not state.truck.wrecked else None


def remoteness(state: State, target_weights: TargetWeights) -> dict[str, int]:
    """Return a distance to add for each human, which is greater for a less tempting target. The slowest come first."""
    humans = sorted(prey(state), key=lambda human: likely_movement(state, human))
    truck = truck_at_stake(state) if target_weights.heeds_keys else None

    def cost(human: Human) -> int:
        chase = CHASE_COST * min(OUTRUNNING_PACE, likely_movement(state, human)) // OUTRUNNING_PACE
        if state.terrain[human.at] is Tile.RADIO:
            return 0
        if truck and human.at.floor == GROUND and human.at.distance(truck.at) <= YARD_RADIUS:
            return chase - CHASE_COST
        if chase < CHASE_COST:
            return chase
        others = (other.at for other in humans if other is not human and other.at.floor == human.at.floor)
        is_alone = all(at.distance(human.at) > COMPANY_RADIUS for at in others)
        is_outdoors = state.terrain[human.at] in OUTDOORS
        chase += target_weights.downstairs_cost * (human.at.floor == GROUND)
        return chase + target_weights.alone_cost * is_alone + target_weights.outdoors_cost * is_outdoors

    return {human.name: cost(human) for human in humans}


def goals(view: ZombieView, costs: Mapping[str, int]) -> Costs:
    """Turn a cost for each human into goals for a march. The cheapest human's squares cost 0."""
    state, least = view.state, min(costs.values())
    return view.moves.by_cost(
        {at: cost - least for name, cost in costs.items() for at in target_squares(state, state.humans[name])}
    )


def packs(main: March, target_weights: TargetWeights) -> dict[str, March]:
    """Share out the idle zombies of a march into one pack for each human, so that nobody draws the whole horde.

    Return the march of each zombie's pack, by the zombie's name.
    """
    view, state = main.view, main.state
    costs = remoteness(state, target_weights)
    marches = {name: March(view, (), goals(view, {name: 0}), main.reason, main.tolls) for name in costs}

    def count_one_more(name: str) -> None:
        is_lame = likely_movement(state, state.humans[name]) <= LAME_PACE
        costs[name] += LAME_PACK_COST if is_lame else PACK_COST

    for zombie in (zombie for zombie in state.zombies.values() if zombie.acted):
        distances = {name: march.field.cost(zombie.at) for name, march in marches.items()}
        if distances[name := min(distances, key=distances.__getitem__)] <= AT_GRIPS:
            count_one_more(name)
    pack_of = {}
    for zombie in main.idle():
        name = min(marches, key=lambda name: marches[name].field.cost(zombie.at) + costs[name])
        pack_of[zombie.name] = marches[name]
        count_one_more(name)
    return pack_of
