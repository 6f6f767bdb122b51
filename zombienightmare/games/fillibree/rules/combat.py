"""The rules for attacks by either side."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check, Needs, Term, at_most
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import GUNS, TO_HIT, UNARMED_TO_HIT, Gun, Item
from zombienightmare.games.fillibree.charts.people import FAMILY, GARY, JACK, JEFF, JENNIFER, Wound
from zombienightmare.games.fillibree.rules import harm
from zombienightmare.games.fillibree.rules.geometry import (
    blocks_sight,
    break_windows,
    flight,
    is_behind,
    reaches_piece,
    seen_at,
)
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import CAB, End, Human, Piece
from zombienightmare.games.fillibree.state.terrain import Tile

JAM_ON = 11
STAY_CLEAR = at_most(dice.JAM, JAM_ON - 1)


def gun_of(piece: Piece) -> Gun | None:
    return GUNS.get(piece.equipped) if isinstance(piece, Human) and piece.equipped else None


def why_not_fight(state: State, human: Human) -> str | None:
    if human.hurt_arms == 2 and human.name != GARY:  # Gary knows martial arts, and needs no arms.
        return f"{human} cannot attack with both arms wounded."
    if human.equipped in GUNS and not state.rounds[human.equipped]:
        return f"The {human.equipped.label} is empty: reload, or unequip it."
    if human.equipped is Item.SHOTGUN and state.jammed:
        return "The shotgun is jammed."
    return None


def spares(attacker: Piece, target: Piece) -> bool:
    """Return whether the attacker is Jennifer, and the target is her undead husband or son."""
    return attacker.name == JENNIFER and target.name in FAMILY


def why_not_attack(state: State, attacker: Piece, target: Piece) -> str | None:
    both_zombies = not isinstance(attacker, Human) and not isinstance(target, Human)
    if target is attacker or both_zombies:
        return f"{attacker} will not attack {target}."
    if spares(attacker, target):
        return f"Jennifer will not attack {target}, who is family."
    if gun := gun_of(attacker):
        if (distance := attacker.at.distance(target.at)) > gun.range:
            return f"{target} is {distance} squares away, and the range is {gun.range}."
        if not seen_at(state, attacker, target):
            return f"{attacker} has no line of sight to {target}."
    elif not reaches_piece(state, attacker, target):
        return f"{target} is not adjacent to {attacker}."
    if cab_between(state, attacker.at, target.at):
        inside = attacker if state.truck_part(attacker.at) in CAB else target
        return f"{inside} is shut in the cab: only a broken door lets a fight through."
    return None


def cab_between(state: State, one: Square, other: Square) -> bool:
    """Return whether the truck's cab separates two squares: only one is inside, with no broken door onto its seat."""
    in_cab = [square for square in (one, other) if state.truck_part(square) in CAB]
    return len(in_cab) == 1 and blocks_sight(state, in_cab[0])


def hit_check(state: State, attacker: Piece, target: Piece | None = None) -> Check:
    """Return the roll to hit. A human `target` is easier to hit from behind, and harder in football gear."""
    defences: list[Term] = []
    if isinstance(target, Human):
        gear = -1 if Item.WORN_GEAR in target.carries else 0
        defences = [("from behind", is_behind(attacker.at, target)), ("gear", gear)]
    if isinstance(attacker, Human):
        return human_hit_check(attacker, *defences)
    return Check(dice.HIT, Needs.AT_MOST, ("zombie", state.options.zombie_to_hit), defences)


def human_hit_check(attacker: Human, *defences: Term) -> Check:
    """Return a human's roll to hit. A modifier that is a condition counts as 1 when true, or -1 if negated."""
    weapon = attacker.equipped
    base = (weapon.value, TO_HIT[weapon]) if weapon else ("unarmed", UNARMED_TO_HIT)
    modifiers = [
        ("martial arts", attacker.name == GARY and weapon is None),
        ("marksman", attacker.name == JACK and weapon in GUNS),
        ("brawler", attacker.name == JEFF and weapon is not None and weapon not in GUNS),
        ("torso wound", -(Wound.TORSO in attacker.wounds)),
        ("arm wound", -attacker.good_arm_hurt),
        ("drink", -attacker.drunkenness),
    ]
    return Check(dice.HIT, Needs.AT_MOST, base, [*modifiers, *defences])


def line_of_fire(state: State, attacker: Piece, target: Piece) -> list[Square]:
    """Return the squares that a shot passes over. A blow passes over none."""
    return flight(attacker.at, seen_at(state, attacker, target) or target.at) if gun_of(attacker) else []


def attack(referee: Referee[State], attacker: Piece, target: Piece) -> None:
    """Roll an attack: a hit wounds a human or destroys a zombie. A shot also spends a round and breaks windows."""
    state = referee.state
    weapon = attacker.equipped if isinstance(attacker, Human) else None
    line = line_of_fire(state, attacker, target)
    panes = [square for square in line if state.terrain[square] is Tile.WINDOW]
    if weapon in GUNS:
        state.rounds[weapon] -= 1
        break_windows(referee, line, attacker)
    roll = referee.roll(hit_check(state, attacker, target))
    verb = "shoots at" if weapon in GUNS else "attacks"
    if not roll.passed:
        text = f"{attacker.title} {verb} {target.noun}, and misses."
        referee.tell(text, roll=roll, kind=EventKind.ATTACK, actor=attacker, target=target)
    elif isinstance(target, Human):
        # The wound or the death that follows is the attack's result, so this event has no kind of its own.
        text = f"{attacker.title} {verb} {target}, and hits."
        referee.tell(text, Tone.BAD, roll=roll, actor=attacker, target=target)
    else:
        text = f"{attacker} destroys {target.noun} {places.where(state, target.at)}."
        referee.tell(text, Tone.GOOD, roll=roll, kind=EventKind.KILL, actor=attacker, target=target)
    if weapon in GUNS:
        # The shot's flash on screen must not cover the target, or a window that it has just broken.
        path = [square for square in line if square != target.at and square not in panes]
        referee.flash("shot", path or [attacker.at])
    if roll.passed:
        if isinstance(target, Human):
            referee.flash("blow" if isinstance(attacker, Human) else "bite", [target.at])
            harm.wound(referee, target, attacker)
        else:
            harm.destroy(referee, target, End.WOUNDS)
    if weapon is Item.SHOTGUN:
        _roll_jam(referee, attacker)


def _roll_jam(referee: Referee[State], shooter: Piece) -> None:
    roll = referee.roll(STAY_CLEAR)
    referee.state.jammed = not roll.passed
    if roll.passed:
        referee.tell("The shotgun does not jam.", Tone.QUIET, roll=roll, actor=shooter)
    else:
        referee.tell("The shotgun jams!", Tone.BAD, roll=roll, actor=shooter)
