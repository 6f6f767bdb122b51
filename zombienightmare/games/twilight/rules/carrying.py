"""Items, lives and allies, gained and lost."""

from zombienightmare.core.rules.events import Tone
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.twilight.charts import AMOUNT, CHARGED, Gear
from zombienightmare.games.twilight.pieces import Human, Item, Source
from zombienightmare.games.twilight.state import State, Table


def lives(number: int) -> str:
    return "1 life" if number == 1 else f"{number} lives"


def found(table: Table, kind: Gear, source: Source = Source.TOKEN) -> Item:
    return Item(kind, table.dice.roll(AMOUNT) if kind in CHARGED else 0, source)


def lay_down(state: State, human: Human, item: Item) -> None:
    state.floor.setdefault(human.at, []).append(item)


def receive(table: Table, human: Human, item: Item, verb: str = "gets") -> None:
    """What there is no room for lies at their feet."""
    if human.room > 0:
        human.items.append(item)
        table.tell(f"{human} {verb} the {item}.", Tone.GOOD, human.at)
    else:
        lay_down(table.state, human, item)
        table.tell(f"{human} has no room for the {item}, which lies on the ground.", at=human.at)


def drop(state: State, human: Human, item: Item) -> None:
    human.items.remove(item)
    lay_down(state, human, item)


def use_up(human: Human, kind: Gear) -> None:
    item = human.item(kind)
    assert item
    human.items.remove(item)


def heal(table: Table, human: Human, amount: int, how: str) -> None:
    gained = min(amount, human.most_lives - human.lives)
    human.lives += gained
    if gained:
        table.tell(f"{human} gains {lives(gained)} {how}.", Tone.GOOD, human.at)
    else:
        table.tell(f"{human} finds a remedy, but can have no more lives.", at=human.at)


def gain_bullets(table: Table, human: Human, amount: int) -> None:
    human.bullets += amount
    table.tell(f"{human} finds {counted(amount, 'bullet')}.", Tone.GOOD, human.at)


def leave_ally(table: Table, human: Human) -> None:
    if ally := human.ally:
        human.ally, ally.at = None, human.at
        table.state.waiting.append(ally)
        table.tell(sentence(f"{ally} waits at {human.at}."), at=human.at)
