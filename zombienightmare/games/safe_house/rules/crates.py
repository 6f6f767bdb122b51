"""The rules for opening crates, and for what a survivor can carry."""

from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.safe_house.charts import GRENADES, Item
from zombienightmare.games.safe_house.state import State, Survivor, full_deck

DRAW = "crate"


def carried_of_same_type(human: Survivor, item: Item) -> Item | None:
    """Return the gun, grenade or health kit that a survivor would have to give up for an item, if any."""
    if item is Item.KIT:
        return item if human.kit else None
    return human.grenade if item in GRENADES else human.weapon


def give(human: Survivor, item: Item) -> None:
    """Put an item in a survivor's hands, in place of any of the same type."""
    if item is Item.KIT:
        human.kit = True
    elif item in GRENADES:
        human.grenade = item
    else:
        human.weapon = item


def open_crate(referee: Referee[State], human: Survivor) -> None:
    """Open the crate in a survivor's square. They take its item, or leave it there if they carry one of that type."""
    state = referee.state
    state.opened.add(human.at)
    state.deck = state.deck or full_deck()
    item = referee.dice.deal(DRAW, state.deck)
    if item is Item.EMPTY:
        referee.tell(f"{human} opens a crate. It is empty.", actor=human)
        return
    if carried_of_same_type(human, item):
        state.objects.setdefault(human.at, []).append(item)
        text = f"{human} opens a crate, and the {item.label} is there to take."
    else:
        give(human, item)
        text = f"{human} opens a crate, and takes the {item.label}."
    referee.tell(text, Tone.GOOD, kind=EventKind.FIND, actor=human)
