"""What a piece can still do in this step, and whether to suggest that it attacks or steps back."""

from collections.abc import Sequence
from typing import Any

from zombienightmare.core.view.questions import Option, Target
from zombienightmare.games.fillibree.actions import care, fighting, horde
from zombienightmare.games.fillibree.actions.base import CharacterAction
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.games.fillibree.view.menus import is_human_to_move

ACROSS_A_DOOR = 2  # A human and a zombie on opposite sides of a door are this many squares apart.
ZOMBIE_ACTIONS_IN_PLACE: tuple[type[CharacterAction[Any]], ...] = (
    fighting.Attack,
    horde.Contribute,
    horde.Breach,
    horde.Destroy,
)


def has_something_to_do(state: State, piece: Piece) -> bool:
    """Return whether a piece has movement points (`mp`) left, or can still take its one action."""
    if piece.mp and not piece.finished:
        return True
    if not piece.ready:
        return False
    if isinstance(piece, Human):  # A human who is panicked or frozen may still be able to drink.
        return not piece.shaken or care.Drink.possible(state, piece)
    return any(kind.possible(state, piece) for kind in ZOMBIE_ACTIONS_IN_PLACE)


def _can_attack_enemy(state: State, piece: Piece) -> bool:
    return any(
        state.step_of(attack.victim(state)) is not state.step and attack.check(state, piece).chance
        for attack in fighting.Attack.legal(state, piece)
    )


def _is_close_to_a_zombie(state: State, piece: Piece) -> bool:
    squares = (zombie.at for zombie in state.zombies.values() if zombie.at.floor == piece.at.floor)
    return is_human_to_move(state, piece) and any(at.distance(piece.at) <= ACROSS_A_DOOR for at in squares)


def may_step_back(state: State, piece: Piece) -> bool:
    """Return whether a human has just acted, and has either points left or a zombie to turn and face."""
    has_just_acted = is_human_to_move(state, piece) and state.active == piece.name and piece.acted
    if not has_just_acted or piece.finished:
        return False
    return piece.mp > 0 or piece.name in PlayerForecast(state).in_reach


def attack_entry(state: State, piece: Piece, friends: Sequence[Target] = ()) -> Option:
    """Return the option to attack or, once the piece has acted, to step back. `friends` are extra targets to offer."""
    from zombienightmare.games.fillibree.view import strikes  # A game starts sooner without it.

    return strikes.step_back(state) if may_step_back(state, piece) else strikes.entry(state, piece, friends)


def can_strike(state: State, piece: Piece, *, safely: bool = False) -> bool:
    """Return whether to suggest that a piece attacks in this turn. With `safely`, it must be able to get clear too.

    Without `safely`, an attack from where the piece stands is enough. Otherwise an attack is looked for only if the
    piece is a human whom zombies could reach within two moves, or who is just across a door or window from one.
    Nobody else is pressed to go and fight.
    """
    if not safely and _can_attack_enemy(state, piece):
        return True
    if piece.name not in PlayerForecast(state).in_reach_later and not _is_close_to_a_zombie(state, piece):
        return False
    from zombienightmare.games.fillibree.view import strikes

    return strikes.can_strike(state, piece, safely=safely)
