"""Taking humans out of the zombies' reach, or to a place that the player has picked. Their jobs wait meanwhile."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.board.rings import Rings
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.words import listed
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.orders.group_walks import GroupWalk, Leg
from zombienightmare.games.fillibree.orders.tasks import Job
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.retreats import Safety, facing_the_danger
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human

CLOSE_ENOUGH = 2  # Whoever is within this many movement points of a refuge has arrived.
FAR_ENOUGH = 8  # Nobody falls back farther than this, unless it is too crowded there.


def can_move(state: State, human: Human) -> bool:
    return state.step_of(human) is state.step and human.mp > 0 and not human.finished


class FallBack:
    """One step's plan for falling back. Discard it when the state changes.

    The `exposed` humans are in danger, and the `movers` are those who will fall back. A leg is one human's walk.
    """

    def __init__(
        self,
        state: State,
        orders: StandingOrders,
        danger: Danger,
        refuges: Mapping[str, Square] | None = None,
    ) -> None:
        """Plan for everybody in danger or, if `refuges` maps names to destinations, for only the humans named."""
        self.state, self.orders, self.danger, self.safety = state, orders, danger, Safety(state, danger)
        self.refuges = refuges or {}
        humans = (piece for piece in state.movers() if isinstance(piece, Human))
        self.exposed = [human for human in humans if self.safety.risk(human.at)]
        group = [state.humans[name] for name in self.refuges] or self.exposed
        self.movers = [human for human in group if can_move(state, human)]
        self._ways: dict[Square, Rings] = {}  # This caches `way_to` for each refuge.

    @cached_property
    def legs(self) -> list[Leg]:
        """Each human's walk, in the order of moving. A safe friend steps aside only if that lowers the group's risk."""
        state, risk = self.state, self.safety.risk
        involved = (*self.movers, *self.exposed)
        others = [each for each in state.humans.values() if can_move(state, each) and each not in involved]
        wishes = {human.name: self._ranked_squares(human, others) for human in self.movers}
        walk = GroupWalk(self.safety, wishes)
        legs = walk.plan()
        if self.refuges:
            return legs
        # If anybody is still caught in danger, plan again with the safe friends near them free to step aside.
        caught = [leg.human for leg in legs if risk(leg.end)]
        near = [other for other in others if any(other.at.distance(human.at) <= human.mp for human in caught)]
        for other in near:
            wishes[other.name] = [other.at, *(at for at in self._ranked_squares(other, []) if not risk(at))]
        helped = GroupWalk(self.safety, wishes).plan() if near else legs
        safer_legs = min(legs, helped, key=walk.risk)
        return [leg for leg in safer_legs if leg.steps or leg.human in self.movers]

    def _ranked_squares(self, human: Human, helpers: Sequence[Human]) -> list[Square]:
        """Rank the squares that a human could get to, if the rest of the group and the `helpers` made way."""
        safety, humans = self.safety, self.state.humans.values()
        making_way = (*self.movers, *helpers, human)
        blocked = safety.blocked_by(other.at for other in humans if other not in making_way)
        if refuge := self.refuges.get(human.name):
            walk = safety.walk(human.at, human.mp, blocked)
            to_refuge = self.way_to(refuge).by_square(walk.reached, unreached=BARRED)
            from_here = walk.by_square(walk.reached)
            return sorted(from_here, key=lambda at: (safety.risk(at), to_refuge[at], from_here[at], at))
        walk = safety.walk(human.at, min(human.mp, FAR_ENOUGH), blocked)
        if human.mp > FAR_ENOUGH and safety.safe(walk.reached).bit_count() < len(humans):
            walk = safety.walk(human.at, human.mp, blocked)  # Too few safe squares are near for everybody.
        friends = [other.at for other in humans if other is not human and other.nerve is not Nerve.INSANE]
        order = self.orders.get(human.name, StandingOrder())
        return safety.ranked(human, walk, friends, near=order.refuge or order.square)

    def way_to(self, refuge: Square) -> Rings:
        """Return the cost of walking to a refuge from each square, without unlocking a door or taking a risk."""
        if refuge not in self._ways:
            moves = self.safety.moves
            closed = moves.mask([*travel.harmful_squares(self.state), *travel.locked_doors(self.state)])
            crowd_tolls = {travel.CROWD_TOLL: moves.mask(zombie.at for zombie in self.state.zombies.values())}
            self._ways[refuge] = moves.costs_to({0: moves.bit[refuge]}, crowd_tolls, closed)
        return self._ways[refuge]

    def has_arrived(self, leg: Leg) -> bool:
        """Return whether a leg ends at its refuge, or as near as the friends who are there already allow."""
        cost_to_refuge = self.way_to(self.refuges[leg.human.name]).cost(leg.end)
        # Whoever cannot take a step is probably behind friends, so allow a square for each human.
        return cost_to_refuge <= (CLOSE_ENOUGH if leg.steps else len(self.state.humans))

    def hitches(self) -> dict[str, str]:
        """Map the name of each human who will not get clear, or to their refuge, to a sentence that says why."""
        ends = {leg.human.name: leg.end for leg in self.legs}
        hitches = {}
        for human in self.exposed:
            # Someone who could move, but was not sent to a refuge with the others, gets no hitch.
            is_left_out = human.name not in ends and can_move(self.state, human)
            if not is_left_out and self.safety.risk(ends.get(human.name, human.at)):
                hitches[human.name] = f"cannot get clear: {self._why_stuck_in_danger(human)}"
        for leg in self.legs:
            if not (refuge := self.refuges.get(leg.human.name)):
                continue
            if self.way_to(refuge).cost(leg.end) >= BARRED:
                hitches.setdefault(leg.human.name, "can find no safe way there")
            elif not (leg.steps or self.has_arrived(leg)):
                hitches.setdefault(leg.human.name, "can get no nearer yet")
        names_with: dict[str, list[str]] = {}  # Those with the same hitch share one sentence.
        for name, hitch in hitches.items():
            names_with.setdefault(hitch, []).append(name.capitalize())
        return {name: f"{listed(names_with[hitch])} {hitch}." for name, hitch in hitches.items()}

    def _why_stuck_in_danger(self, human: Human) -> str:
        if not can_move(self.state, human):
            return "frozen" if human.nerve is Nerve.FROZEN else "no movement left"
        safety, humans = self.safety, self.state.humans.values()
        insane = safety.blocked_by(other.at for other in humans if other.nerve is Nerve.INSANE)
        reachable_alone = safety.moves.members(safety.walk(human.at, human.mp, insane).reached)
        return "nowhere safe is near" if all(map(safety.risk, reachable_alone)) else "friends are in the way"

    def commands(self) -> Iterator[Command]:
        """Yield the planned moves, and record each human's refuge in `orders`, or clear it if they arrive.

        A human who is sent to a refuge and has no job is given the job of keeping watch.
        """
        arrived = [leg.human.name for leg in self.legs if self.refuges and self.has_arrived(leg)]
        for name, refuge in self.refuges.items():
            order = self.orders.get(name)
            job_order = order if order and order.job else StandingOrder(job=Job.WATCH)
            self.orders[name] = evolve(job_order, refuge=None if name in arrived else refuge)
        for human, steps, _ in self.legs:
            yield from (Move(human.name, step) for step in steps)
            yield from facing_the_danger(self.state, human, self.danger)
