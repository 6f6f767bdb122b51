"""How the hard zombies choose their tactics: by playing each out on a copy of the game, against the humans' bot."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from math import fsum

from zombienightmare.core.game import Advice
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree import actions, turn
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.searching import Retry
from zombienightmare.games.fillibree.bots.humans import side as human_side
from zombienightmare.games.fillibree.bots.humans.human_view import Weights
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.tactics.roles import Tactics, manoeuvre
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey
from zombienightmare.kit.actions import Action

# The unit of worth is one blow that lands on a human.
ZOMBIE_WORTH = 0.25
DISTANCE_COST = 0.03  # This is for each movement point between each zombie and the humans.
FARTHEST = 25
ESCAPE_COST = 3
# Luck would drown the differences between tactics, so blows miss and only a breach that is likely succeeds.
STEADY_DICE, MOST_ROLLS = {dice.HIT: 6, dice.BREACH: 4}, 60
MARGIN = 0.15  # A playout sees only a turn ahead, so other tactics must beat the usual ones by this much.
IN_TOUCH, ENOUGH_TO_CORNER = 4, 4  # These are movement points from a human, and a number of zombies.


def best_tactics(state: State, choices: Sequence[Tactics], humans: Weights, seed: int) -> Tactics:
    """Return the tactics that do best with the same made-up dice. The first are the usual ones.

    `humans` are the weights of the bot that plays the humans' answer.
    """
    if len(choices) == 1 or not _is_critical(state):
        return choices[0]
    worths = [_play_out(state, tactics, humans, seed) for tactics in choices]
    return choices[worths.index(max(worths))] if max(worths) > worths[0] + MARGIN else choices[0]


def _is_critical(state: State) -> bool:
    """Return whether so many zombies are near one human that the choice of tactics could matter."""
    view = ZombieView(state)
    moves = view.moves
    horde = view.squares_of(zombie for zombie in state.zombies.values() if not zombie.acted)
    near = (
        moves.walk_to(moves.attacks.backward(moves.bit[human.at]), IN_TOUCH).reached & horde
        for human in prey(state)
    )
    return any(zombies.bit_count() >= ENOUGH_TO_CORNER for zombies in near)


def _play_out(state: State, tactics: Tactics, humans: Weights, seed: int) -> float:
    """Play the rest of the zombies' step, the humans' answer and the blows that follow, and return their worth."""
    ahead = deepcopy(state)
    ahead.search_pile = []  # What the humans would find is no business of the zombies.
    steady = Dice(seed, fixed={die.name: [face] * MOST_ROLLS for die, face in STEADY_DICE.items()})
    referee = Referee(ahead, steady)
    _play(referee, manoeuvre(ahead, ahead.zombies.values(), tactics))
    turn.end_step(referee)
    turn.open_turn(ahead)
    turn.begin_step(referee, Step.HUMANS)
    kills = _play(referee, human_side.step(ahead, humans))
    if ahead.over:
        return -ESCAPE_COST * len(state.humans)
    turn.end_step(referee)
    blows = _play(referee, strike(ZombieView(ahead), ahead.zombies.values()), perform_attacks=False)
    view = ZombieView(ahead)
    distances = view.moves.costs_to(view.approaches({0: view.squares_of(prey(ahead))}), limit=FARTHEST)
    apart = sum(min(FARTHEST, distances.cost(zombie.at)) for zombie in ahead.zombies.values())
    return blows - ZOMBIE_WORTH * kills - DISTANCE_COST * apart


def _play(referee: Referee[State], plan: Iterable[Advice], *, perform_attacks: bool = True) -> float:
    """Play some commands, and return how many of their attacks would land on average."""
    state, chances = referee.state, []
    for command, _ in plan:
        assert isinstance(command, Action)
        if not command.is_move and actions.why_not(state, command):
            continue
        if isinstance(command, Attack):
            chances.append(float(command.check(state, command.piece(state)).chance))
            if not perform_attacks:
                continue
        command.perform(referee)
        driving.stall_if_unattended(referee)
        if state.first_find:
            Retry().perform(referee)
    return fsum(chances)
