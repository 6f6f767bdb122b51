"""Playing on through the quiet parts of Dead Things, in which there is nothing to do but head for the car."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.orders import Alarm, Orders
from zombienightmare.core.view.questions import Option
from zombienightmare.games.dead_things import actions, rules, turn
from zombienightmare.games.dead_things.charts import BITE_REACH
from zombienightmare.games.dead_things.state import Human, Phase, State


def _is_near(state: State, human: Human, square: Square) -> bool:
    """Return whether, with the movement left, a character could attack a zombie on `square` or enter its bite range."""
    reach = max(BITE_REACH, state.weapon_of(human).range - 1)  # An attack takes a point of the movement.
    return state.map.steps(human.at, square) <= state.movement_left + reach


def _routine_command(state: State) -> Command:
    """Return the hard bot's next command. If it would attack or spend Luck on a shot or a dash, finish instead."""
    from zombienightmare.games.dead_things.bots import BOTS

    command = BOTS["hard"].advise(state, Random(0)).command
    is_walk = isinstance(command, actions.Move | actions.Pass)
    return turn.Done() if command.actor and not is_walk else command  # A roll or a spawn has no actor.


def _free_lucky_moves(state: State) -> Iterator[Command]:
    """Yield a lucky move toward the car for each safe character with full Luck, if the turn is about to end."""
    if state.rolled != rules.TURN_ENDS_ON:  # Only the end of a turn gives the point of Luck back.
        return
    for human in list(state.humans.values()):
        is_safe = not any(_is_near(state, human, zombie.at) for zombie in state.zombies.values())
        has_full_luck = human.luck == human.character.luck
        if has_full_luck and is_safe and not state.end:  # An earlier lucky move may have ended the game.
            squares = [human.at, *actions.lucky_move_paths(state, human)]
            if (square := min(squares, key=state.map.steps_to_car)) != human.at:
                yield actions.LuckyMove(human.name, square)


def _alarm(state: State) -> Alarm | None:
    """Return an alarm if a zombie is near enough that the player should choose the next command, or else None."""
    if state.phase is Phase.ROLL or (state.phase is Phase.ACT and not state.movement_left):
        return None
    if state.phase is Phase.SHAMBLE:  # The zombies are about to move.
        chases = (rules.prey(state, zombie) for zombie in rules.nearest_first(state))
        victim = next((human for steps, human in chases if steps <= BITE_REACH), None)
        return Alarm(f"A zombie is about to reach {victim}.", victim.name, is_urgent=True) if victim else None
    humans, threats = list(state.humans.values()), [zombie.at for zombie in state.zombies.values()]
    if state.phase is Phase.ACT:
        humans = [state.humans[state.active]]
    elif isinstance(spawn := _routine_command(state), turn.Spawn):
        threats = [spawn.square]  # Only the zombie that is about to be placed matters.
    near = next((human for human in humans if any(_is_near(state, human, at) for at in threats)), None)
    return Alarm(f"A zombie is near {near}.", near.name, is_urgent=True) if near else None


def _play_on(state: State) -> Iterator[Command]:
    """Yield routine commands until a zombie is near, and then stop or raise `Paused`.

    Each must be played before the next is asked for. With several players, only the active character walks.
    """
    has_one_player, is_acting = len(state.seats) == 1, state.phase is Phase.ACT
    # The loop below walks the acting character only if they have not moved yet and no zombie is near.
    should_walk = is_acting and not state.spent and not _alarm(state)
    if not should_walk:  # Get past the present step, in spite of any alarm, since the player has seen it.
        if not has_one_player:
            return  # The caller ends this step, and the next one may be another player's.
        yield turn.Done() if is_acting else _routine_command(state)
    while not state.end:
        if alarm := _alarm(state):
            if turn.awaited_decision(state):
                return  # The player is about to be asked a question, so no message is needed.
            raise Paused(alarm.text, alarm.piece)
        command = _routine_command(state)
        if not has_one_player and not command.actor:
            return  # The character's walk is over.
        if state.phase is Phase.SHAMBLE:
            yield from _free_lucky_moves(state)
        if not state.end:  # A lucky move may have reached the car and ended the game.
            yield command


class DeadThingsOrders(Orders[State]):
    """Has no standing orders, but rolls, walks and places new zombies for as long as no zombie is near."""

    def routine(self, state: State, orders: StandingOrders) -> Option:
        """Return the "Play on" option, with a reminder if it would skip the turn of a character near a zombie."""
        has_yet_to_move = state.phase is Phase.ACT and not state.spent
        reminder = None
        if has_yet_to_move and _alarm(state):
            reminder = f"A zombie is near, and {state.humans[state.active]} can still act."
        return Option("Play on", lazy_commands=partial(_play_on, state), reminder=reminder)

    def alarms(self, state: State, orders: StandingOrders) -> Sequence[Alarm]:
        return [alarm] if not state.end and (alarm := _alarm(state)) else []
