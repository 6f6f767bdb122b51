"""What the Inventory and Wounds tabs of the Character panel hold."""

from functools import lru_cache

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.text import Cell, Line, Panel, Span, apart, dim, line, spare, strong
from zombienightmare.core.words import counted, percent, sentence
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import FULL_NAMES, Wound
from zombienightmare.games.fillibree.rules import nerves, throwing
from zombienightmare.games.fillibree.rules.harm import chance_wound_kills
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.view import wording
from zombienightmare.kit.cells import ratings, row_label

BRIEF_ROWS = 9  # A tab has this many rows under its title at 80x24.

# The figure is seen from behind, so that its left is the player's. Each part has its usual look,
# its wounded look, and the wound that shows it.
FIGURE = (
    (("  ", "", None), ("()", "", None), ("  ", "", None)),
    ((" /", " x", Wound.LEFT_ARM), ("[]", "XX", Wound.TORSO), ("\\ ", "x ", Wound.RIGHT_ARM)),
    ((" ", "", None), (" /", " x", Wound.LEFT_LEG), ("\\ ", "x ", Wound.RIGHT_LEG), (" ", "", None)),
)


def _figure(human: Human) -> list[Line]:
    """Draw a human's body, with a cross on each wound. It is made of cells, which plain text leaves out."""
    return [
        tuple(
            Cell(hurt, hurt, "grave", "panel", bold=True)
            if wound in human.wounds
            else Cell(whole, whole, "plain", "panel")
            for whole, hurt, wound in row
        )
        for row in FIGURE
    ]


def wounds(state: State, human: Human) -> Panel:
    """Return the Wounds tab: the figure, what each wound does, and the ratings, both now and at their base."""
    panic, calm = nerves.panic_check(state, human).target, nerves.calm_check(state, human).target
    return _wounds(human.name, tuple(human.wounds), (panic, calm, throwing.throw_rating(human)))


@lru_cache(maxsize=16)
def _wounds(name: str, hurts: tuple[Wound, ...], ratings_now: tuple[int, int, int]) -> Panel:
    """Draw the Wounds tab from plain values, so that it can be cached. The ratings are panic, calm and throw."""
    human = Human(name, Square(0, 0), wounds=list(hurts))  # This is a stand-in, whose square is not used.
    person, count = human.person, len(hurts)
    captions = [
        line(" ", strong(counted(count, "wound"), "grave") if count else Span("Unhurt.", "good")),
        line(dim(" Next"), spare(" wound"), dim(": "), f"{percent(chance_wound_kills(human))} fatal"),
        line(dim(f" {wording.handedness(person)}")),
    ]
    body = [row + caption for row, caption in zip(_figure(human), captions, strict=True)]
    full, brief = [], []
    for part, main, other in wording.wound_effects(human):
        brief.append(line(Span(f"{sentence(part)}: ", "grave"), main))
        full.append(brief[-1] + line(f"; {other}" if other else ""))
    now = dict(zip(("Panic", "Calm", "Throw"), ratings_now, strict=True))
    base = {"Panic": person.panic, "Calm": person.calm, "Throw": person.throw}
    changed = [(rating, value) for rating, value in base.items() if value != now[rating]]
    # The base values of the ratings that have changed are shown two to a line.
    rating_lines = [
        ratings(**now),
        line(Span(row_label("Base", 6), "heading"), *ratings(Move=person.move, Push=person.push_truck)),
        *(line(" " * 6, *ratings(**dict(pair))) for pair in (changed[:2], changed[2:]) if pair),
    ]
    return Panel("Wounds", [*body, *full, *rating_lines], _full_name(human), [*body, *brief, *rating_lines])


def _full_name(human: Human) -> Span:
    """Return a human's full name, as a span that is left out when there is no room for it."""
    return spare(FULL_NAMES[human.name], "plain")


def _card_title(state: State, human: Human, item: Item, name: str) -> Line:
    """Return an item's heading in the inventory: its `name`, whether it is equipped, and its rounds or fuse."""
    details = ["equipped" if item is human.equipped else "", wording.item_state(state, item, human.carries)]
    return line(strong(sentence(name), "loot"), *map(apart, details))


def _card_body(item: Item) -> list[Line]:
    traits = ", ".join(wording.item_traits(item))
    return [*([line(f" {sentence(traits)}")] if traits else []), line(dim(f" {wording.USES[item]}"))]


def inventory(state: State, human: Human) -> Panel:
    """Return the Inventory tab: a card for each kind of object, with the equipped weapon first."""
    names = dict(zip(human.carries.kinds(), wording.contents(human.carries), strict=True))
    extras = [
        f"Has had {counted(human.drinks, 'drink')}." if human.drinks else "",
        "Has nails." if human.nails else "",
    ]
    footer = [line(" ".join(extras).strip())] if any(extras) else []
    spare_rows = BRIEF_ROWS - len(names) - len(footer)  # In the brief form, this many items get a second row.
    full, brief = [], []
    for index, item in enumerate(sorted(names, key=lambda item: item is not human.equipped)):
        title = _card_title(state, human, item, names[item])
        full += [title, *_card_body(item)]
        brief += [title, line(dim(f" {wording.short_use(item)}"))] if index < spare_rows else [title]
    empty = [] if names else [line(dim("Empty-handed."))]
    return Panel("Inventory", [*empty, *full, *footer], _full_name(human), [*brief, *footer])
