"""Marking on the map what happened while the player waited."""

from collections.abc import Iterator, Mapping, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.view.signs import Tag
from zombienightmare.core.view.text import Cell

WORDS = {
    EventKind.DEATH: "died",
    EventKind.WOUND: "hurt",
    EventKind.SEIZURE: "caught",
    EventKind.BREACH: "broken",
    EventKind.KILL: "killed",
}
GRAVE = Cell("† ", "+-", "bright", "blood", True)


def recap_marks(recap: Sequence[Event]) -> dict[Square, str]:
    return {event.at: "threat" for event in recap if event.at and event.kind is EventKind.BREACH} | {
        event.at: "blood" for event in recap if event.at and event.kind in (EventKind.DEATH, EventKind.WOUND)
    }


def graves(recap: Sequence[Event]) -> dict[Square, Cell]:
    return {event.at: GRAVE for event in recap if event.at and event.kind is EventKind.DEATH}


def recap_tags(recap: Sequence[Event], pieces: Mapping[str, Square]) -> Iterator[Tag]:
    """Yield a word for each square of note. For a death, one with the name comes first, in case there is room."""
    for event in recap:
        if event.at and (word := WORDS.get(event.kind)):
            if event.kind is EventKind.DEATH and event.target and event.target.isascii():
                yield Tag(event.at, f"{event.target.capitalize()} {word}")
            is_alive = event.kind in (EventKind.WOUND, EventKind.SEIZURE)  # They may have been moved since.
            yield Tag(pieces.get(event.target or "", event.at) if is_alive else event.at, word)
