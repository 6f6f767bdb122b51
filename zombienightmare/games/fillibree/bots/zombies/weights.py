"""The numbers that make one level of the zombies' bot differ from another. `scripts/tune.py` finds them."""

from attrs import frozen

from zombienightmare.games.fillibree.tactics.cordon import Cordon
from zombienightmare.games.fillibree.tactics.march import NO_DETOURS, USUAL_DETOURS
from zombienightmare.games.fillibree.tactics.net import Net
from zombienightmare.games.fillibree.tactics.quarry import TargetWeights
from zombienightmare.games.fillibree.tactics.roles import Tactics


@frozen
class HordeWeights:
    """When a level of the zombies' bot changes its plan, and how it carries one out. Costs are in movement points."""

    # The horde gathers before it storms the stairs if the humans can destroy `fear` zombies a turn.
    fear: float = 2
    wave: float = 0  # The horde gathers until this many are by the stairs or upstairs. 0 means no gathering.
    muster: float = 4  # The horde gathers this far from the top of the stairs.
    last_call: float = 8  # With the militia this few turns away, there is no time to gather.
    queue: float = 8  # This many zombies may wait for each open lane of the stairs. The rest climb.
    guards: float = 3  # This many zombies stand in the way of an escape by truck.
    gate_crowd: float = 5  # Once this many zombies wait behind the gate, more arrive there to help them.

    # `Tactics` and `TargetWeights` explain these.
    spread_outdoors: float = 1
    spread_indoors: float = 0.1
    alone_cost: float = 8
    outdoors_cost: float = 0
    downstairs_cost: float = 0
    frail_bonus: float = 0
    trellis_toll: float = 16

    idle_share: float = 0  # This share of the zombies does nothing in a turn.
    # Cunning zombies hunt in packs, keep the stairs moving, break only what is in their own way, simulate moves
    # first, react to the truck's keys and play an insane Jennifer better.
    is_cunning: bool = False

    @property
    def tactics(self) -> Tactics:
        """The `Tactics` for zombies in no squad. It has no climbers or truck guards, as `HordePlanner` picks those."""
        costs = self.alone_cost, self.outdoors_cost, self.downstairs_cost, self.frail_bonus
        alone, outdoors, downstairs, frail = map(round, costs)
        return Tactics(
            climbers=0,
            deniers=0,
            spread_outdoors=self.spread_outdoors,
            spread_indoors=self.spread_indoors,
            net=Cordon if self.is_cunning else Net,
            target_weights=TargetWeights(alone, outdoors, downstairs, frail, heeds_keys=self.is_cunning),
            in_packs=self.is_cunning,
            keeps_stairs_moving=self.is_cunning,
            detours=NO_DETOURS if self.is_cunning else USUAL_DETOURS,
            trellis_toll=round(self.trellis_toll),
        )
