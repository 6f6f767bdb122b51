"""Choosing what to tell a player of all that happened while they waited."""

from collections import Counter
from collections.abc import Collection, Iterable

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event, EventKind, Tone

NEAR_SQUARES = 8  # A breach this near to one of the living matters to them.
OTHER_FLOOR_SQUARES = 6  # Being on another floor counts as this much further off.
ALARMING = (
    EventKind.DEATH,
    EventKind.WOUND,
    EventKind.SEIZURE,
    EventKind.BREACH,
    EventKind.PANIC,
    EventKind.ESCAPE,
    EventKind.FIRE,
)
BLOWS = (EventKind.OTHER, EventKind.ATTACK)
HARMS = (EventKind.ATTACK, EventKind.WOUND, EventKind.SEIZURE)


def _distance(event: Event, living: Collection[Square]) -> int:
    if not (at := event.at):
        return 0
    return min(
        (at.distance(other) + OTHER_FLOOR_SQUARES * (at.floor != other.floor) for other in living), default=0
    )


def is_alarming(event: Event, living: Collection[Square]) -> bool:
    """Return whether an event should interrupt whatever the living are doing."""
    is_far_breach = event.kind is EventKind.BREACH and _distance(event, living) > NEAR_SQUARES
    return event.kind in ALARMING and event.tone.notable and not is_far_breach


def is_news(event: Event) -> bool:
    """Return whether an event is more than routine. Even a blow that fails is."""
    return event.kind is EventKind.ATTACK or event.tone.notable


def headlines(events: Iterable[Event], living: Collection[Square]) -> list[Event]:
    """Return the events worth telling: deaths, then wounds, then the breaches nearest the living, then the rest.

    Like events are told once, with their number.
    """
    told = [event for event in events if event.tone.notable or event.tone is Tone.PLAIN]
    # A blow that wounds or kills is told by its result.
    results = [
        *(event.target if event.kind in (EventKind.DEATH, EventKind.WOUND) else None for event in told[1:]),
        None,
    ]
    told = [
        event
        for event, victim in zip(told, results, strict=False)
        if not (victim and event.kind in BLOWS and event.target == victim)
    ]
    # What else befell someone who died would be told after their death, and so is left to the log.
    dead = {event.target for event in told if event.kind is EventKind.DEATH} - {None}
    told = [event for event in told if not (event.kind in HARMS and event.target in dead)]

    def order(event: Event) -> tuple[int, int, int]:
        if is_alarming(event, living):
            return 0, event.kind.rank, _distance(event, living) * (event.kind is EventKind.BREACH)
        if is_news(event):
            return 1, event.kind is not EventKind.ATTACK or not event.target, event.kind.rank
        return 2, 0, event.kind.rank

    counts, first = Counter(event.text for event in told), dict[str, Event]()
    for event in sorted(told, key=order):
        first.setdefault(event.text, event)
    return [
        evolve(event, text=f"{text} (x{counts[text]})", roll="") if counts[text] > 1 else event
        for text, event in first.items()
    ]
