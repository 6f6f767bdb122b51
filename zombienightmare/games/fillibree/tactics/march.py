"""Moving a group of zombies toward some squares, breaking what is in the way."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from zombienightmare.core.board.grid import Square, neighbours, sides
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED, Edge
from zombienightmare.core.board.rings import Costs
from zombienightmare.core.game import Advice
from zombienightmare.core.words import percent
from zombienightmare.games.fillibree.actions.horde import Breach, Contribute, Destroy
from zombienightmare.games.fillibree.actions.moving import Wait
from zombienightmare.games.fillibree.routes.graph import Walker, graph_for
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics.swarm import Swarm, best_swarm, plan_swarm
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView


class Detours(NamedTuple):
    """A zombie attacks a barrier, or helps at one, if going through it lengthens its route by at most this much."""

    breacher: int
    helper: int


USUAL_DETOURS, NO_DETOURS = Detours(breacher=1, helper=3), Detours(breacher=0, helper=0)

# A steering function picks where a zombie ends its move, among the squares it can reach, and gives the reason.
Steering: TypeAlias = Callable[[Zombie, Mask, "March"], tuple[Square, str]]


def _straight_on(zombie: Zombie, squares: Mask, march: "March") -> tuple[Square, str]:
    """Steer a zombie to whichever of `squares` is nearest to the march's goal. This is the default `Steering`."""
    return march.nearest(zombie, squares), march.reason


class March:
    """Plans one turn's moves and breaches for a group of zombies that head for the same goal squares.

    Its commands must be played one by one as they come, because each depends on the dice before it.
    """

    def __init__(
        self,
        view: ZombieView,
        zombies: Iterable[Zombie],
        goals: Costs,
        reason: str = "",
        extra_tolls: Mapping[Square, int] | None = None,
        *,
        is_direct: bool = False,
    ) -> None:
        """`goals` maps an added distance to the goal squares that have it, so `{0: squares}` makes all equally good.

        `reason` explains the moves to the player. `extra_tolls` sets the extra cost of some squares, in place of the
        view's. If `is_direct`, zombies do not turn aside to cut off a human's escape.
        """
        self.view, self.state, self.reason, self.is_direct = view, view.state, reason, is_direct
        self.zombies = list(zombies)
        moves = view.moves
        self.tolls = {**view.tolls, **(extra_tolls or {})}
        # The field has the cost of the way from each square to the nearest goal. A way may lead through a fire,
        # in which case the zombies walk up to it and wait.
        self.field = moves.costs_to(view.approaches(goals), moves.by_cost(self.tolls))
        self._goals = [square for squares in goals.values() for square in moves.members(squares)]

    def idle(self) -> list[Zombie]:
        """Return the zombies that have yet to act, the nearest to the goal first."""
        idle = [zombie for zombie in self.zombies if zombie.ready and not zombie.acted]
        return sorted(idle, key=lambda zombie: self.field.cost(zombie.at))

    def route(self, start: Square) -> list[Square]:
        """Return the squares of a zombie's way to the goal, `start` included, or an empty list if there is no way."""
        exits, cost = graph_for(self.state, Walker.ZOMBIE).exits, self.field.cost
        if cost(start) == BARRED:
            return []
        route, nearest_goal = [start], min(self._goals, key=start.distance)

        def cost_and_distance(edge: Edge) -> tuple[int, int]:
            """Rank a step by the cost of the whole way through it, and then by how near to the goal it ends."""
            cost_onward = cost(edge.to)
            toll = self.tolls.get(edge.to, 0) if cost_onward else 0  # The goal itself charges no toll.
            distance = abs(nearest_goal.x - edge.to.x) + abs(nearest_goal.y - edge.to.y)
            return edge.cost + toll + cost_onward, distance

        cost_here = cost(start)
        while onward := [edge for edge in exits(route[-1]) if cost(edge.to) < cost_here]:
            route.append(min(onward, key=cost_and_distance).to)
            cost_here = cost(route[-1])
        return route

    def detour(self, start: Square, barrier: Square) -> int:
        """Estimate how much longer the route from a square becomes if it must go through a nearby barrier."""
        cost_onward = self.field.cost(barrier)
        toll = self.tolls.get(barrier, 0) if cost_onward else 0  # The goal itself charges no toll.
        cost_through = start.distance(barrier) + toll + cost_onward
        return cost_through - self.field.cost(start) if cost_through < BARRED else BARRED

    def besiege(self, keep_clear: Mask = 0, allowed: Detours = USUAL_DETOURS) -> Iterator[Advice]:
        """Yield the commands of a group attack on each barrier that is on the route and could be broken this turn.

        No zombie stops on the squares of `keep_clear` to help.
        """
        state, view, moves = self.state, self.view, self.view.moves
        movement, idle = state.options.zombie_movement, self.idle()
        in_range = moves.costs_from(view.squares_of(idle), limit=movement + 1).reached
        for barrier in sorted((at for at in view.barriers if moves.bit[at] & in_range), key=self.field.cost):
            past_the_barrier = self.field.within(self.field.cost(barrier) - 1)
            near_side = moves.mask(neighbours(barrier)) & ~past_the_barrier
            # The larger the crowd, the farther back a zombie can stand and still join the push.
            close_enough = moves.walk_to(near_side, movement + 2 + len(idle) // 3).reached
            near = [zombie for zombie in idle if moves.bit[zombie.at] & close_enough and not zombie.acted]
            detours = {zombie.name: self.detour(zombie.at, barrier) for zombie in near}
            if min(detours.values(), default=BARRED) <= allowed.breacher:
                willing = [zombie for zombie in near if detours[zombie.name] <= allowed.helper]
                yield from self._push(plan_swarm(state, barrier, willing, keep_clear))

    def _push(self, swarm: Swarm) -> Iterator[Advice]:
        """Yield the commands of a planned breach and then refresh the view. Yield nothing if it cannot succeed."""
        if swarm.chance:
            name = places.name(self.state, swarm.barrier)
            reason = f"the {name} is in the way: {percent(swarm.chance)} to break it"
            yield from (Advice(command, reason) for command in swarm.commands)
            self.view.look_again()

    def close_in(self, zombie: Zombie, steer: Steering = _straight_on) -> Iterator[Advice]:
        """Yield a zombie's moves to the square that `steer` picks, and any attack on furniture or a barrier there."""
        view, walk = self.view, self.view.walk(zombie)
        square, reason = steer(zombie, walk.reached, self)
        yield from view.go(zombie, walk, square, reason)
        if attack := self._attack_on_obstacle(zombie):
            yield attack
            view.look_again()
        elif not zombie.spent:  # The zombie has not moved at all.
            is_by_choice = reason != self.reason  # `steer` gave a reason of its own for staying here.
            yield Advice(Wait(zombie.name), reason if is_by_choice else "it can get no nearer")

    def nearest(self, zombie: Zombie, squares: Mask) -> Square:
        """Return the square of `squares` with the cheapest route to the goal, or the zombie's own if none has one."""
        moves = self.view.moves
        cost, best = self.field.nearest(squares)
        if cost == BARRED:
            return zombie.at
        goal = min(self._goals, key=zombie.at.distance)  # A tie goes to the square on the most direct line.
        return min(
            moves.members(best), key=lambda at: (abs(goal.x - at.x) + abs(goal.y - at.y), at != zombie.at)
        )

    def _attack_on_obstacle(self, zombie: Zombie) -> Advice | None:
        """Return an attack on adjacent furniture or a barrier, if any, for a zombie whose action would go unused."""
        state, near = self.state, neighbours(zombie.at)
        is_by_furniture = not state.furniture.keys().isdisjoint(near)
        if is_by_furniture and (wreck := next(Destroy.legal(state, zombie), None)):
            return Advice(wreck, f"the {state.furniture[wreck.square]} could be used to block a way")
        if self.view.barriers.keys().isdisjoint(near):
            return None
        for blow in (*Contribute.legal(state, zombie), *Breach.legal(state, zombie)):
            is_useless = isinstance(blow, Breach) and not is_a_way_through(state, blow.square)
            if not is_useless and (check := blow.check(state, zombie)) and check.chance:
                return Advice(blow, "it is there anyway, and another way in will help")
        return None


class Breaking(March):
    """A march to break one chosen barrier, which its zombies attack before any other barrier on their way."""

    def __init__(self, view: ZombieView, zombies: Iterable[Zombie], barrier: Square) -> None:
        super().__init__(view, zombies, {0: view.moves.bit[barrier]}, is_direct=True)
        self.barrier = barrier

    def besiege(self, keep_clear: Mask = 0, allowed: Detours = USUAL_DETOURS) -> Iterator[Advice]:
        yield from self._push(best_swarm(self.state, self.barrier, self.zombies))
        yield from super().besiege(keep_clear, allowed)


def is_a_way_through(state: State, barrier: Square) -> bool:
    """Return whether a barrier has ground on both sides, unlike a window that gives onto the open air."""
    return all(state.terrain[side] is not Tile.AIR for side in sides(barrier))
