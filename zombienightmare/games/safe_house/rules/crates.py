"""Crates, and what a survivor can carry."""

from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.safe_house.charts import GRENADES, Item
from zombienightmare.games.safe_house.state import State, Survivor, full_deck

DRAW = "crate"


def in_place_of(human: Survivor, item: Item) -> Item | None:
    """What they carry of its sort."""
    if item is Item.KIT:
        return item if human.kit else None
    return human.grenade if item in GRENADES else human.weapon


def give(human: Survivor, item: Item) -> None:
    if item is Item.KIT:
        human.kit = True
    elif item in GRENADES:
        human.grenade = item
    else:
        human.weapon = item


def open_crate(referee: Referee[State], human: Survivor) -> None:
    state = referee.state
    state.opened.add(human.at)
    state.deck = state.deck or full_deck()
    item = referee.dice.deal(DRAW, state.deck)
    if item is Item.EMPTY:
        referee.tell(f"{human} opens a crate. It is empty.", at=human.at, actor=human.name)
    elif in_place_of(human, item):
        state.objects.setdefault(human.at, []).append(item)
        referee.tell(
            f"{human} opens a crate, and the {item.label} is there to take.",
            Tone.GOOD,
            human.at,
            kind=EventKind.FIND,
            actor=human.name,
        )
    else:
        give(human, item)
        referee.tell(
            f"{human} opens a crate, and takes the {item.label}.",
            Tone.GOOD,
            human.at,
            kind=EventKind.FIND,
            actor=human.name,
        )
