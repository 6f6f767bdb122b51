"""Choosing whom the zombies go after, and sharing them out among the humans."""

from collections.abc import Mapping

from attrs import frozen

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.board.rings import Costs
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import Wound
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
AT_GRIPS = 3  # A zombie that has already acted counts in the nearest human's pack if it is this close.


@frozen
class TargetWeights:
    """Settings for which humans the zombies chase first. A slow human, or one at the radio, is always preferred."""

    # These are added to the distance of a human who can outrun the zombies, if alone, outdoors or on the ground floor.
    alone_cost: int = 8
    outdoors_cost: int = 0
    downstairs_cost: int = 0  # Raising this sends more of the horde up the stairs.
    frail_bonus: int = 0  # Such a human seems this much nearer with a torso wound, since another would kill.
    heeds_keys: bool = False  # If set, humans near the truck come first once any human has its keys.


def truck_at_stake(state: State) -> Truck | None:
    """Return the truck, if it can be driven and some human has its keys."""
    has_keys = any(Item.TRUCK_KEYS in human.carries for human in state.humans.values())
    return state.truck if has_keys and state.truck and not state.truck.wrecked else None


def remoteness(state: State, target_weights: TargetWeights) -> dict[str, int]:
    """Map each hunted human's name, slowest first, to a distance to add to theirs. A worse target gets a larger one."""
    humans = sorted(prey(state), key=lambda human: likely_movement(state, human))
    truck = truck_at_stake(state) if target_weights.heeds_keys else None

    def added_distance(human: Human) -> int:
        # This grows with the human's pace, from 0 if they cannot move to `CHASE_COST` if they can outrun zombies.
        chase = CHASE_COST * min(OUTRUNNING_PACE, likely_movement(state, human)) // OUTRUNNING_PACE
        if state.terrain[human.at] is Tile.RADIO:
            return 0
        if truck and human.at.floor == GROUND and human.at.distance(truck.at) <= YARD_RADIUS:
            return chase - CHASE_COST  # This is 0 or less, which puts a human near the truck first.
        if chase < CHASE_COST:  # This human is too slow to outrun the zombies.
            return chase
        others = (other.at for other in humans if other is not human and other.at.floor == human.at.floor)
        is_alone = all(at.distance(human.at) > COMPANY_RADIUS for at in others)
        is_outdoors = state.terrain[human.at] in OUTDOORS
        chase -= target_weights.frail_bonus * (Wound.TORSO in human.wounds)
        chase += target_weights.downstairs_cost * (human.at.floor == GROUND)
        return chase + target_weights.alone_cost * is_alone + target_weights.outdoors_cost * is_outdoors

    return {human.name: added_distance(human) for human in humans}


def goals(view: ZombieView, costs: Mapping[str, int]) -> Costs:
    """Return a march's goals: the squares of the humans named in `costs`, grouped by their cost less the lowest."""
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
    # Each human gets a march with no zombies of its own, which serves only to find the routes to that human.
    marches = {name: March(view, (), goals(view, {name: 0}), main.reason, main.tolls) for name in costs}

    def add_chaser(name: str) -> None:
        """Raise a human's cost for one more zombie in their pack, so that later zombies tend to choose others."""
        is_lame = likely_movement(state, state.humans[name]) <= LAME_PACE
        costs[name] += LAME_PACK_COST if is_lame else PACK_COST

    for zombie in (zombie for zombie in state.zombies.values() if zombie.acted):
        distances = {name: march.field.cost(zombie.at) for name, march in marches.items()}
        nearest_human = min(distances, key=distances.__getitem__)
        if distances[nearest_human] <= AT_GRIPS:
            add_chaser(nearest_human)
    pack_of = {}
    for zombie in main.idle():
        name = min(marches, key=lambda name: marches[name].field.cost(zombie.at) + costs[name])
        pack_of[zombie.name] = marches[name]
        add_chaser(name)
    return pack_of
