"""The rules for gaining and losing items, lives and allies."""

from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.twilight.charts import AMOUNT, CHARGED, Gear
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Human, Item, Source


def lives_text(number: int) -> str:
    return "1 life" if number == 1 else f"{number} lives"


def new_item(referee: Referee[State], kind: Gear, source: Source = Source.TOKEN) -> Item:
    """Return a new item, with a die's worth of charges if its kind holds any."""
    return Item(kind, referee.dice.roll(AMOUNT) if kind in CHARGED else 0, source)


def lay_down(state: State, human: Human, item: Item) -> None:
    """Add an item to the pile on a human's square. Unlike `drop`, this takes nothing from the human."""
    state.floor.setdefault(human.at, []).append(item)


def receive(referee: Referee[State], human: Human, item: Item, verb: str = "gets") -> None:
    """Give a human an item, or lay it on their square if they have no room for it. `verb` is for the log."""
    if human.free_slots > 0:
        human.items.append(item)
        referee.tell(f"{human} {verb} the {item}.", Tone.GOOD, kind=EventKind.FIND, actor=human)
    else:
        lay_down(referee.state, human, item)
        referee.tell(
            f"{human} has no room for the {item}, which lies on the ground.", kind=EventKind.FIND, actor=human
        )


def drop(state: State, human: Human, item: Item) -> None:
    human.items.remove(item)
    lay_down(state, human, item)


def use_up(human: Human, kind: Gear) -> None:
    """Remove from a human their item of this kind that has the most charges. They must carry one."""
    item = human.item(kind)
    assert item
    human.items.remove(item)


def heal(referee: Referee[State], human: Human, amount: int, how: str) -> None:
    """Give a human lives, up to their limit. `how` ends the sentence in the log, as in `from the medkit`."""
    gained = min(amount, human.most_lives - human.lives)
    human.lives += gained
    if gained:
        referee.tell(
            f"{human} gains {lives_text(gained)} {how}.", Tone.GOOD, kind=EventKind.AID, target=human
        )
    else:
        referee.tell(f"{human} finds a remedy, but can have no more lives.", actor=human)


def gain_bullets(referee: Referee[State], human: Human, amount: int) -> None:
    human.bullets += amount
    referee.tell(f"{human} finds {counted(amount, 'bullet')}.", Tone.GOOD, kind=EventKind.FIND, actor=human)


def leave_ally(referee: Referee[State], human: Human) -> None:
    """Leave a human's ally, if they have one, waiting on the human's square."""
    if ally := human.ally:
        human.ally = None
        ally.at = human.at
        referee.state.waiting.append(ally)
        referee.tell(sentence(f"{ally} waits {referee.state.map.where(human.at)}."), actor=human)
