"""Marking on the map what happened while the player waited."""

from collections.abc import Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.view.text import Cell

GRAVE = Cell("† ", "+-", "bright", "blood", True)


def recap_marks(recap: Sequence[Event]) -> dict[Square, str]:
    return {event.at: "threat" for event in recap if event.at and event.kind is EventKind.BREACH} | {
        event.at: "blood" for event in recap if event.at and event.kind in (EventKind.DEATH, EventKind.WOUND)
    }


def graves(recap: Sequence[Event]) -> dict[Square, Cell]:
    return {event.at: GRAVE for event in recap if event.at and event.kind is EventKind.DEATH}
