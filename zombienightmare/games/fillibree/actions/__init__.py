"""The lists of all actions, and the check that an awaited choice is made before any other action."""

from typing import Any

from zombienightmare.games.fillibree.actions import (
    care,
    escaping,
    fighting,
    flames,
    flow,
    fortifying,
    horde,
    items,
    locks,
    moving,
    searching,
)
from zombienightmare.games.fillibree.actions.base import CharacterAction
from zombienightmare.games.fillibree.charts.dice import DOWN, UP
from zombienightmare.games.fillibree.charts.items import Furniture
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.kit.actions import Action

# The actions are listed in the order of the action menu.
HUMAN_ACTIONS: tuple[type[CharacterAction[Any]], ...] = (
    escaping.Drive,
    escaping.StartTruck,
    escaping.FillTank,
    escaping.FillCan,
    escaping.PushTruck,
    escaping.UseRadio,
    searching.Search,
    items.Take,
    items.Equip,
    care.Drink,
    care.Comfort,
    care.Heal,
    fighting.Attack,
    fighting.Reload,
    fighting.Unjam,
    fortifying.Erect,
    fortifying.AddWeight,
    fortifying.PushFurniture,
    fortifying.GrabNails,
    fortifying.RemoveDoor,
    fortifying.RemoveBarricade,
    locks.LockDoor,
    locks.UnlockDoor,
    flames.Extinguish,
    flames.Light,
    items.Throw,
    items.Trade,
    items.Wear,
    items.TakeOff,
    items.Drop,
    items.Unequip,
    moving.Face,
    moving.Wait,
)
ZOMBIE_ACTIONS: tuple[type[CharacterAction[Any]], ...] = (
    fighting.Attack,
    horde.Contribute,
    horde.Breach,
    horde.Destroy,
    moving.Face,
    moving.Wait,
)
PIECE_ACTIONS: tuple[type[CharacterAction[Any]], ...] = (
    moving.Move,
    searching.Keep,
    searching.Retry,
    *dict.fromkeys((*HUMAN_ACTIONS, *ZOMBIE_ACTIONS)),
)
OTHER_WORDS = {*Furniture, *(tile.terrain for tile in Tile), UP, DOWN, "truck"}


def actions_for(piece: Piece) -> tuple[type[CharacterAction[Any]], ...]:
    return HUMAN_ACTIONS if isinstance(piece, Human) else ZOMBIE_ACTIONS


def why_not(state: State, action: Action[State]) -> str | None:
    """Say why an action is illegal now, or return None. A choice that the game is waiting for must be made first."""
    if state.over:
        return "The game is over."
    if state.arrivals and not isinstance(action, flow.Arrive):
        return "The zombie player must first choose where a zombie arrives."
    if state.first_find and not isinstance(action, searching.SecondLook):
        return "Jennifer must first keep her find, or try again."
    return action.why_not(state)
