"""Marking on the map what happened while the player waited."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.view.text import Cell

GRAVE = Cell("† ", "+-", "bright", "blood", True)


def recap_marks(recap: Sequence[Event]) -> dict[Square, str]:
    """Return a highlight colour for each square where the recap has a breach, a wound or a death."""
    breaches = [event.at for event in recap if event.at and event.kind is EventKind.BREACH]
    bloodshed = [event.at for event in recap if event.at and event.kind in (EventKind.DEATH, EventKind.WOUND)]
    return dict.fromkeys(breaches, "threat") | dict.fromkeys(bloodshed, "blood")


def graves(recap: Sequence[Event]) -> dict[Square, Cell]:
    return {event.at: GRAVE for event in recap if event.at and event.kind is EventKind.DEATH}
