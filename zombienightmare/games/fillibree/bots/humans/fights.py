"""Scoring the attacks that a human could make, by the value of the kill and the safety of the retreat."""

from collections.abc import Iterator, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.words import percent
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.bots.humans.choices import Choice, Reach
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.charts.items import Gun
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER
from zombienightmare.games.fillibree.routes.prospects import kill_chance
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.rules.geometry import flight, sees
from zombienightmare.games.fillibree.state import places
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.games.fillibree.state.terrain import Tile

MOST_TARGETS, MOST_FIRING_SQUARES = 4, 5
OTHER_FLOOR = 4  # A zombie on the other floor seems this many squares farther.
WORTH_A_SQUARE = 4  # A zombie seems one square nearer if destroying it is worth this much more.
CLOSE_RANGE = 3  # A gunner with no shot from here looks for one from this many points in front of the zombie.
BROKEN_WINDOW_COST = 4
IN_THE_WAY_COST = 20
RESCUE_SHARE = 0.8  # Saving someone from an attack is worth this share of what the attack would cost.
HALF_A_SIEGE = 20  # With the militia this many turns away, a kill is worth exactly the zeal.
STUCK = 3  # With fewer movement points than this, a human cannot get clear of a zombie.


class Fights:
    """The attacks that one human could make this turn."""

    def __init__(self, view: HumanView, reach: Reach, workers: Sequence[Human], in_the_way: Mask) -> None:
        """The `workers` are humans too busy to run from a zombie. The plan needs the squares `in_the_way` cleared."""
        self.view, self.state, self.reach, self.human = view, view.state, reach, reach.human
        self._workers, self._in_the_way = workers, in_the_way

    def choices(self) -> Iterator[Choice]:
        """Yield an attack on each of the best targets, scored by the kill and by the retreat after a hit or a miss."""
        state, human, view, reach = self.state, self.human, self.view, self.reach
        gun, bit, around = combat.gun_of(human), view.moves.bit, view.moves.numbering.around
        attacks = view.zombie_view.moves.attacks  # This links each square to those in striking reach of it.
        in_range = around(human.at, gun.range) if gun else attacks.forward(reach.walk.reached)
        zombies_in_range = in_range & view.outlook.horde
        chance = kill_chance(state, human) if zombies_in_range else 0
        if not chance:
            return
        for zombie, worth in self._targets(in_range):
            if gun:
                stand, cost = self._firing_square(zombie, gun)
            else:
                striking_squares = attacks.backward(bit[zombie.at])
                stand, cost = reach.nearest(striking_squares), 0
            if stand is None:
                continue
            retreats = reach.onward(stand)
            after_miss = after_kill = reach.scores[reach.best(retreats)]
            # Each retreat that this zombie threatens has one attacker fewer once it is destroyed.
            if safer_after_kill := retreats & view.zones.get(zombie.name, 0) & view.threats[0]:
                after_kill = max(after_kill, reach.scores[reach.best(safer_after_kill)] + view.caution(human))
            reason = (
                f"the chance to destroy {zombie.noun} {places.where(state, zombie.at)} is {percent(chance)}"
            )
            score = chance * (after_kill + worth) + (1 - chance) * after_miss - cost
            yield Choice(score, reason, stand, Attack(human.name, zombie.name))

    def _targets(self, squares: Mask) -> list[tuple[Zombie, float]]:
        """Return the few best targets among the zombies in some squares, each with the value of destroying it."""
        human, bit = self.human, self.view.moves.bit
        found = [
            (zombie, self._worth(zombie))
            for zombie in self.state.zombies.values()
            if bit[zombie.at] & squares and not combat.spares(human, zombie)
        ]

        def remoteness(target: tuple[Zombie, float]) -> float:
            zombie, worth = target
            stairs = OTHER_FLOOR if zombie.at.floor != human.at.floor else 0
            return zombie.at.distance(human.at) + stairs - worth / WORTH_A_SQUARE

        return sorted(found, key=remoteness)[:MOST_TARGETS]

    def _worth(self, zombie: Zombie) -> float:
        """Return what destroying a zombie is worth, which is more if it threatens someone who cannot get away."""
        view, state, bit = self.view, self.state, self.view.moves.bit
        # A kill is worth more early in the siege, when `earliness` is above 0, and less late in it.
        earliness = max(0, state.militia_wait) / HALF_A_SIEGE - 1
        worth = view.weights.zeal * (1 + view.weights.early_zeal * earliness)
        if zombie.name in FAMILY and JENNIFER in state.humans:
            worth -= view.weights.family_cost
        if attackable := view.zones.get(zombie.name):
            threatened = (other for other in state.humans.values() if bit[other.at] & attackable)
            for other in (other for other in threatened if other is not self.human):
                if other.spent or other.mp < STUCK or any(other is worker for worker in self._workers):
                    return worth + RESCUE_SHARE * view.caution(other)
        return worth + (IN_THE_WAY_COST if bit[zombie.at] & self._in_the_way else 0)

    def _firing_square(self, zombie: Zombie, gun: Gun) -> tuple[Square | None, float]:
        """Return a square from which the human can shoot a zombie and the shot's cost, or else (None, 0)."""
        state, moves, walk = self.state, self.view.zombie_view.moves, self.reach.walk
        # The human can walk to these squares, and the zombie is within the gun's range of them.
        in_range = walk.reached & moves.numbering.around(zombie.at, gun.range)

        def squares() -> Iterator[Square]:
            """Yield a few squares to try: the present one, the best-scoring one, and then some close to the zombie."""
            yield from (self.human.at, self.reach.best(walk.reached))
            _, close = walk.nearest(in_range & moves.zone(zombie.at, CLOSE_RANGE))
            yield from moves.members(close)[:MOST_FIRING_SQUARES]
            _, adjacent = walk.nearest(in_range & moves.attacks.backward(moves.bit[zombie.at]))
            yield from moves.members(adjacent)[:1]

        for square in squares():
            if (
                moves.bit[square] & in_range
                and sees(state, square, zombie.at)
                and not combat.cab_between(state, square, zombie.at)
            ):
                windows = sum(state.terrain[at] is Tile.WINDOW for at in flight(square, zombie.at))
                return square, self._round_cost(gun) + BROKEN_WINDOW_COST * windows
        return None, 0

    def _round_cost(self, gun: Gun) -> float:
        """Return the score lost by firing a round. It is 0 if there is a round for each turn until help comes."""
        state, human = self.state, self.human
        assert human.equipped
        spare = state.rounds[gun.ammunition] if gun.ammunition in human.carries else 0
        rounds = state.rounds[human.equipped] + spare
        turns = max(1, state.militia_wait)
        return self.view.weights.shot_share * self.view.weights.zeal * max(0, 1 - rounds / turns)
