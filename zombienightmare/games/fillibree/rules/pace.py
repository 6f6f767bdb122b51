"""The rules for how many movement points a piece gets, and how many a fresh wound takes away.

A human gets their `pace`, which is what their legs allow, less their `drag`, which is whatever else slows them.
"""

from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.people import Nerve, Wound
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece


def deal(referee: Referee[State], piece: Piece) -> None:
    """Give a piece its movement points and its action for this turn."""
    piece.spent, piece.acted, piece.finished = 0, False, False
    if not isinstance(piece, Human):
        piece.mp = referee.state.options.zombie_movement
    elif piece.nerve is Nerve.FROZEN:
        piece.mp = piece.pace = piece.drag = 0
    else:
        piece.pace = _pace(referee, piece)
        piece.drag = drag(piece)
        piece.mp = _points_for_the_turn(piece)


def drag(human: Human) -> int:
    """Return the movement points that a torso wound, drinks and loads take from a human's pace."""
    return (Wound.TORSO in human.wounds) + human.drunkenness + sum(item.weight for item in human.carries)


def slow_down(referee: Referee[State], human: Human, wound: Wound) -> None:
    """Reduce a human's remaining movement points for a wound already added to `wounds`, unless they have finished."""
    if human.finished or not human.pace:  # A frozen human's pace is 0, with no points to lose.
        return
    if wound is Wound.TORSO:
        human.drag += 1
    elif wound in (Wound.LEFT_LEG, Wound.RIGHT_LEG):
        human.pace = _pace(referee, human)
    human.mp = max(0, min(human.mp, _points_for_the_turn(human) - human.spent))


def _points_for_the_turn(human: Human) -> int:
    return max(1, human.pace - human.drag)


def _pace(referee: Referee[State], human: Human) -> int:
    """Return the movement points that a human's legs allow. With one wounded leg, a die decides."""
    if human.hurt_legs == 2:
        return 1
    pace = human.person.move + referee.state.options.movement_modifier
    if human.hurt_legs == 1:
        rolled, limp = referee.dice.roll(dice.LEG), human.person.limp
        pace = max(1, min(pace, rolled + limp))
        roll = f"rolled {rolled}, {limp:+} as {human}" if limp else f"rolled {rolled}"
        referee.tell(f"{human} limps at a pace of {pace}.", roll=roll, actor=human)
    return pace
