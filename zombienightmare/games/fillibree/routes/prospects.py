"""What a human can expect of their next move."""

from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.rules.pace import drag
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human

LIKELY_LIMP = 3  # The die for a wounded leg shows about this.


def movement_on_roll(state: State, human: Human, leg_roll: int) -> int:
    """Return a human's movement points for a turn. `leg_roll` is the die that limits them if one leg is wounded."""
    pace = human.person.move + state.options.movement_modifier
    if human.hurt_legs:
        pace = 1 if human.hurt_legs == 2 else min(pace, leg_roll + human.person.limp)
    return max(1, pace - drag(human))


def likely_movement(state: State, human: Human) -> int:
    """Return about how many movement points a human will have in their next move."""
    return 0 if human.nerve is Nerve.FROZEN else movement_on_roll(state, human, leg_roll=LIKELY_LIMP)


def kill_chance(state: State, human: Human) -> float:
    """Return the chance that a human's attack, with the weapon now equipped, destroys a zombie."""
    if human.nerve is not Nerve.CALM or combat.why_not_fight(state, human):
        return 0
    highest_hit = combat.hit_check(state, human).target  # One die must show this or less.
    return min(6, max(0, highest_hit)) / 6
