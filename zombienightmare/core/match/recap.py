"""Choosing what to tell a player of all that happened while they waited."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import zip_longest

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
    gaps = (at.distance(other) + (0 if at.floor == other.floor else OTHER_FLOOR_SQUARES) for other in living)
    return min(gaps, default=0)


def is_alarming(event: Event, living: Collection[Square]) -> bool:
    """Return whether an event should interrupt whatever the living are doing."""
    is_far_breach = event.kind is EventKind.BREACH and _distance(event, living) > NEAR_SQUARES
    return event.kind in ALARMING and event.tone.notable and not is_far_breach


def is_news(event: Event) -> bool:
    """Return whether an event is more than routine. Even a blow that fails is."""
    return event.kind is EventKind.ATTACK or event.tone.notable


def _led_to_harm(blow: Event, after: Event | None) -> bool:
    victim = after.target if after and after.kind in (EventKind.DEATH, EventKind.WOUND) else None
    return bool(victim) and blow.kind in BLOWS and blow.target == victim


def headlines(events: Iterable[Event], living: Collection[Square]) -> list[Event]:
    """Return the events worth telling: deaths, then wounds, then the breaches nearest the living, then the rest.

    Events with the same text are told once, with a count such as `(x3)`.
    """
    told = [event for event in events if event.tone.notable or event.tone is Tone.PLAIN]
    # A blow is left out if the next event tells of the wound or death that it caused.
    told = [event for event, after in zip_longest(told, told[1:]) if not _led_to_harm(event, after)]
    # What else befell someone who died would be told after their death, and so is left to the log.
    dead = {event.target for event in told if event.kind is EventKind.DEATH} - {None}
    told = [event for event in told if not (event.kind in HARMS and event.target in dead)]

    def order(event: Event) -> tuple[int, int, int]:
        if is_alarming(event, living):
            return 0, event.kind.rank, _distance(event, living) if event.kind is EventKind.BREACH else 0
        if is_news(event):
            is_attack_on_someone = event.kind is EventKind.ATTACK and event.target
            return 1, 0 if is_attack_on_someone else 1, event.kind.rank
        return 2, 0, event.kind.rank

    counts, first = Counter(event.text for event in told), dict[str, Event]()
    for event in sorted(told, key=order):
        first.setdefault(event.text, event)
    return [
        evolve(event, text=f"{text} (x{counts[text]})", roll="") if counts[text] > 1 else event
        for text, event in first.items()
    ]
