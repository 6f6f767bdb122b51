"""What the Inventory and Wounds tabs of the Character panel hold."""

from zombienightmare.core.view.text import Panel, Span, dim, line
from zombienightmare.core.words import sentence
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.view import wording
from zombienightmare.games.fillibree.view.panels import stats


def wounds(piece: Human) -> Panel:
    lines = [
        line(Span(f"{sentence(wound.label)}: ", "grave"), wording.wound_effect(piece, wound))
        for wound in piece.wounds
    ]
    return Panel("Wounds", lines or [line(dim("Unhurt."))])


def inventory(state: State, piece: Human) -> Panel:
    lines = []
    for item, name in zip(piece.carries.kinds(), wording.contents(piece.carries), strict=True):
        in_use = "equipped" if item is piece.equipped else ""
        details = filter(
            None, [in_use, wording.item_state(state, item, piece.carries), *wording.item_traits(item)]
        )
        lines.append(line(Span(sentence(name), "loot"), dim(f" {', '.join(details)}")))
    person = piece.person
    return Panel(
        "Inventory",
        [
            *(lines or [line(dim("Empty-handed."))]),
            stats(Drinks=piece.drinks, Nails="yes" if piece.nails else "no"),
            line(dim(f"{wording.handedness(person)}; pushes truck on "), str(person.push_truck)),
            line(dim(person.talent)),
        ],
    )
