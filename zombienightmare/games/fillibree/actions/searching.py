"""The actions for searching the house, including Jennifer's second look."""

from attrs import frozen

from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.actions.base import FreeAction, HumanAction
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import NOTHING, Item
from zombienightmare.games.fillibree.charts.people import JENNIFER
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile

HIDDEN_FROM_JENNIFER = (Item.PISTOL, Item.BULLETS)  # Her husband hid these, so she never finds them.


def find_label(find: str) -> str:
    return NOTHING if find == NOTHING else f"the {Item(find).label}"


def describe_first_find(find: str) -> str:
    """Word Jennifer's first draw, as in "turns up the liquor". An item that is hidden from her is not named."""
    return "overlooks something" if find in HIDDEN_FROM_JENNIFER else f"turns up {find_label(find)}"


def _draw(referee: Referee[State]) -> str:
    """Pick a find at random from the search pile. It stays in the pile until it is kept."""
    return referee.dice.pick(dice.SEARCH, referee.state.search_pile or [NOTHING])


def _keep_find(referee: Referee[State], human: Human, find: str) -> None:
    """Finish a search. The square is used up, and the find leaves the search pile and is put on the floor."""
    state = referee.state
    state.terrain[human.at] = Tile.FLOOR
    if find in state.search_pile:
        state.search_pile.remove(find)
    if find != NOTHING:
        state.pile(human.at).add(Item(find))
    tone, kind = (Tone.PLAIN, EventKind.OTHER) if find == NOTHING else (Tone.GOOD, EventKind.FIND)
    referee.tell(
        f"{human} finds {find_label(find)} {places.where(state, human.at)}.", tone, kind=kind, actor=human
    )


class Search(HumanAction):
    """A human searches the square in which they stand, drawing from the search pile."""

    verb, key, label = "search", "s", "Search"
    shortcut = "s"
    takes_whole_turn = True

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return (
            None if state.terrain[piece.at] is Tile.SEARCH else f"{piece} must stand on a square marked '?'."
        )

    def effect(self, referee: Referee[State], piece: Human) -> None:
        find = _draw(referee)
        if piece.name != JENNIFER:  # Only she may turn down a find and draw again.
            _keep_find(referee, piece, find)
            return
        referee.state.first_find = find
        referee.tell(f"{piece} {describe_first_find(find)}, and may look again.", actor=piece)


@frozen
class SecondLook(FreeAction):
    """The base class of Jennifer's two choices after her first draw from the search pile."""

    who: str = JENNIFER

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        waiting = piece.name == JENNIFER and state.first_find is not None
        return None if waiting else "That is Jennifer's choice, straight after her first search."


class Keep(SecondLook):
    """Jennifer keeps what she found first."""

    verb, key, label = "keep", "k", "Keep it"

    def why_not_target(self, state: State, piece: Human) -> str | None:
        hidden = state.first_find in HIDDEN_FROM_JENNIFER
        return "Harold hid that too well for Jennifer: she must try again." if hidden else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        find, referee.state.first_find = referee.state.first_find, None
        _keep_find(referee, piece, find or NOTHING)


class Retry(SecondLook):
    """Jennifer gives up what she found first, and draws again."""

    verb, key, label = "retry", "r", "Try again"

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.first_find = None
        if (find := _draw(referee)) in HIDDEN_FROM_JENNIFER:
            referee.tell(f"{piece} overlooks something. The square can still be searched.", actor=piece)
        else:
            _keep_find(referee, piece, find)
