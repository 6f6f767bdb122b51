"""How the hard zombies close in: by playing each way of doing so on a copy of the game, against the humans' bot."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import filterfalse
from math import fsum
from typing import NamedTuple

from attrs import evolve

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.game import Advice
from zombienightmare.core.orders import StandingOrder
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree import actions, turn
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.searching import Retry
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.bots.humans.side import carry_out, choose_plan
from zombienightmare.games.fillibree.bots.humans.weights import Weights
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.orders.squads import Aim, march_on
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.games.fillibree.state.rooms import STEPS
from zombienightmare.games.fillibree.tactics.roles import Tactics
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey
from zombienightmare.kit.actions import Action

# The unit of worth is one blow that lands on a human.
ZOMBIE_WORTH = 0.05  # If it were much more, the zombies in front would hang back and hold up the rest.
DISTANCE_COST = 0.02  # This is for each movement point between each zombie and the humans.
ESCAPE_COST = 3
MARGIN = 0.1  # A playout sees only a turn ahead, so an approach must beat the usual one by this much.
# Luck would drown the differences, so every die of these kinds shows the same face. Only likely things happen.
STEADY_DICE, MOST_ROLLS = {dice.HIT: 4, dice.BREACH: 4}, 60
IN_TOUCH, FARTHEST = 5, 12  # These are movement points from a human.
ENOUGH_TO_CORNER, MOST_QUARRIES = 2, 3


class Approach(NamedTuple):
    """One way to move the zombies that are near the humans. `quarry` names a human for them to hunt, or is empty."""

    tactics: Tactics
    quarry: str = ""

    def commands(self, state: State, names: Sequence[str]) -> Iterator[Advice]:
        """Return the commands that move the named zombies by this approach. Play each one as it comes."""
        zombies = [state.zombies[name] for name in names]
        if not self.quarry:
            return march_on(state, {}, zombies, self.tactics)
        floor = state.humans[self.quarry].at.floor

        def can_hunt(zombie: Zombie) -> bool:
            """Only zombies on the quarry's floor hunt, and none turns back on the stairs, which would jam them."""
            is_on_its_way_up = zombie.at.floor == GROUND and state.terrain[zombie.at] in STEPS
            return zombie.at.floor == floor and not is_on_its_way_up

        hunt = {StandingOrder(job=Aim.HUNT, piece=self.quarry): list(filter(can_hunt, zombies))}
        return march_on(state, hunt, list(filterfalse(can_hunt, zombies)), self.tactics)


def close_in(state: State, zombies: Sequence[Zombie], usual: Tactics) -> Iterator[Advice]:
    """Yield the commands of the zombies near the humans, if some approach does better than the `usual` tactics.

    Otherwise yield nothing, and leave them to move with the rest.
    """
    view = ZombieView(state)
    moves, humans = view.moves, prey(state)
    squares_to_attack_from = moves.attacks.backward(view.squares_of(humans))
    squares_near_humans = moves.walk_to(squares_to_attack_from, IN_TOUCH).reached
    near_names = [zombie.name for zombie in zombies if moves.bit[zombie.at] & squares_near_humans]
    if len(near_names) < ENOUGH_TO_CORNER:
        return
    from_zombies = moves.costs_from(moves.mask(state.zombies[name].at for name in near_names), limit=FARTHEST)
    easiest_prey = sorted(
        humans, key=lambda human: from_zombies.cost(human.at) + likely_movement(state, human)
    )
    head_on = evolve(usual, spread_indoors=0, spread_outdoors=0)  # These tactics never cut a human off.
    approaches = [Approach(usual), Approach(usual, easiest_prey[0].name)]
    approaches += [Approach(head_on, human.name) for human in easiest_prey[:MOST_QUARRIES]]
    worths = [_worth(state, approach, near_names) for approach in approaches]
    if max(worths) > worths[0] + MARGIN:  # The first approach is the usual one.
        yield from approaches[worths.index(max(worths))].commands(state, near_names)


def _worth(state: State, approach: Approach, names: Sequence[str]) -> float:
    """Score an approach for the named zombies on a copy: play it, the humans' reply and the zombies' next attacks."""
    ahead = deepcopy(state)
    ahead.search_pile = []  # What the humans would find is no business of the zombies.
    steady_dice = Dice(0, fixed={die.name: [face] * MOST_ROLLS for die, face in STEADY_DICE.items()})
    referee = Referee(ahead, steady_dice)
    _play(referee, approach.commands(ahead, names))
    turn.end_step(referee)
    turn.open_turn(ahead)
    turn.begin_step(referee, Step.HUMANS)
    human_view = HumanView(ahead, Weights())
    zombies_lost = _play(referee, carry_out(human_view, choose_plan(human_view), list(ahead.humans.values())))
    if ahead.over:  # A death counts for the zombies as much as an escape counts against them.
        died = ahead.killed - state.killed
        escaped = len(state.humans) - died
        return ESCAPE_COST * (died - escaped)
    turn.end_step(referee)
    view = ZombieView(ahead)
    distances = view.moves.costs_to(view.approaches({0: view.squares_of(prey(ahead))}), limit=FARTHEST)
    survivors = [ahead.zombies[name] for name in names if name in ahead.zombies]
    total_distance = sum(distances.get(zombie.at, FARTHEST) for zombie in survivors)
    expected_blows = _play(referee, strike(view, ahead.zombies.values()), perform_attacks=False)
    return expected_blows - ZOMBIE_WORTH * zombies_lost - DISTANCE_COST * total_distance


def _play(referee: Referee[State], plan: Iterable[Advice], *, perform_attacks: bool = True) -> float:
    """Play a plan's legal commands, skipping attacks unless `perform_attacks`. Return the expected number of hits."""
    state, hit_chances = referee.state, []
    for command, _ in plan:
        assert isinstance(command, Action)
        if not command.is_move and actions.why_not(state, command):
            continue
        if isinstance(command, Attack):
            hit_chances.append(float(command.check(state, command.piece(state)).chance))
            if not perform_attacks:
                continue
        command.perform(referee)
        driving.stall_if_unattended(referee)
        if state.first_find:  # Jennifer's search must be settled before any other command.
            Retry().perform(referee)
    return fsum(hit_chances)
