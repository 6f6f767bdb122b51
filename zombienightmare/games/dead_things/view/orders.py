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
from zombienightmare.games.dead_things.state import ESCAPE, Human, Phase, State


def _is_near(state: State, human: Human, square: Square) -> bool:
    """Return whether a character's movement could bring them to attack a zombie on a square, or within its reach."""
    reach = max(BITE_REACH, state.weapon_of(human).range - 1)  # An attack takes a point of the movement.
    return state.map.steps(human.at, square) <= state.movement_left + reach


def _quiet_command(state: State) -> Command:
    """Return the next command for when no zombie is near. A character who acts only walks."""
    from zombienightmare.games.dead_things.bots import BOTS

    command = BOTS["hard"].advise(state, Random(0)).command
    return turn.Done() if command.actor and not isinstance(command, actions.Move | actions.Pass) else command


def _free_dashes(state: State) -> Iterator[Command]:
    """Yield a lucky move toward the car for each character who is far from danger and gets the Luck straight back."""
    car = state.map.find(ESCAPE)
    for human in list(state.humans.values()) if state.rolled == rules.TURN_ENDS_ON else ():
        is_near = any(_is_near(state, human, zombie.at) for zombie in state.zombies.values())
        if human.luck == human.character.luck and not (is_near or state.end):
            squares = [human.at, *actions.lucky_move_paths(state, human)]
            if (square := min(squares, key=lambda at: state.map.steps(at, *car))) != human.at:
                yield actions.LuckyMove(human.name, square)


def _alarm(state: State) -> Alarm | None:
    """Say why the next command is the player's to choose, or return None if it is routine."""
    humans, squares = list(state.humans.values()), [zombie.at for zombie in state.zombies.values()]
    if state.phase is Phase.ROLL or (state.phase is Phase.ACT and not state.movement_left):
        return None
    if state.phase is Phase.SHAMBLE:
        prey = (rules.prey(state, zombie) for zombie in rules.nearest_first(state))
        victim = next((human for steps, human in prey if steps <= BITE_REACH), None)
        return Alarm(f"A zombie is about to reach {victim}.", victim.name, is_urgent=True) if victim else None
    if state.phase is Phase.ACT:
        humans = [state.humans[state.active]]
    elif isinstance(spawn := _quiet_command(state), turn.Spawn):
        squares = [spawn.square]
    near = next((human for human in humans if any(_is_near(state, human, at) for at in squares)), None)
    return Alarm(f"A zombie is near {near}.", near.name, is_urgent=True) if near else None


def _play_on(state: State) -> Iterator[Command]:
    """Yield commands until one needs a decision. With several players, yield only the active character's walk."""
    is_alone = len(state.seats) == 1
    # The player has seen this position, so it is no reason to stop. Whoever they have moved stays put.
    is_acting = state.phase is Phase.ACT
    if not is_acting or state.spent or _alarm(state):
        if not is_alone:
            return  # Playing on ends the step itself, and the next one may be another player's.
        yield turn.Done() if is_acting else _quiet_command(state)
    while not state.end:
        if alarm := _alarm(state):
            if turn.awaited_decision(state):
                return  # The question speaks for itself.
            raise Paused(alarm.text, alarm.piece)
        command = _quiet_command(state)
        if not (is_alone or command.actor):
            return
        if state.phase is Phase.SHAMBLE:
            yield from _free_dashes(state)
        if not state.end:
            yield command


class DeadThingsOrders(Orders[State]):
    """Has no standing orders, but rolls, walks and places new zombies for as long as no zombie is near."""

    def routine(self, state: State, orders: StandingOrders) -> Option:
        is_idle = state.phase is Phase.ACT and not state.spent and _alarm(state)
        reminder = f"A zombie is near, and {state.humans[state.active]} can still act." if is_idle else None
        return Option("Play on", lazy_commands=partial(_play_on, state), reminder=reminder)

    def alarms(self, state: State, orders: StandingOrders) -> Sequence[Alarm]:
        return [alarm] if not state.end and (alarm := _alarm(state)) else []
