"""Choosing what to tell a player of all that happened while they waited."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event, EventKind, Tone
from zombienightmare.core.words import listed, sentence, with_aside

NEAR_SQUARES = 8  # A breach this near to one of the living matters to them.
OTHER_FLOOR_SQUARES = 6  # Being on another floor counts as this much further off.
WOUNDS_TOLD_FIRST = 2
MISS_TIER = 4  # This is how `_importance` ranks a blow that missed.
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
RESULTS = (EventKind.DEATH, EventKind.WOUND, EventKind.KILL)
HEADLINES = {
    EventKind.DEATH: "{} killed",
    EventKind.WOUND: "{} hurt",
    EventKind.SEIZURE: "{} caught",
    EventKind.BREACH: "The dead break through",
    EventKind.PANIC: "{} shaken",
    EventKind.ESCAPE: "An escape",
    EventKind.FIRE: "Fire",
    EventKind.KILL: "The living strike back",
}


def _distance(event: Event, living: Collection[Square]) -> int:
    """Return the distance from an event to the nearest human, or 0 if the event has no square."""
    if not (at := event.at):
        return 0
    gaps = (at.distance(other) + (0 if at.floor == other.floor else OTHER_FLOOR_SQUARES) for other in living)
    return min(gaps, default=0)


def is_alarming(event: Event, living: Collection[Square]) -> bool:
    """Return whether an event should interrupt automatic play. `living` holds the humans' squares."""
    is_far_breach = event.kind is EventKind.BREACH and _distance(event, living) > NEAR_SQUARES
    return event.kind in ALARMING and event.tone.notable and not is_far_breach


def is_news(event: Event) -> bool:
    """Return whether an event is worth reporting: it has a notable tone, or is a kill or an attack, even a miss."""
    return event.kind in (EventKind.ATTACK, EventKind.KILL) or event.tone.notable


def _is_told_by(blow: Event, after: Event | None) -> bool:
    """Return whether `blow` is redundant, because the event `after` it reports the result of the same attack."""
    if not (after and after.target and blow.kind in BLOWS and after.kind in RESULTS):
        return False
    return (blow.actor, blow.target) == (after.actor, after.target)


def story(events: Sequence[Event]) -> list[Event]:
    """Return the events without quiet rolls, attacks on a barrier that later breaks, or attacks that are told twice."""
    breach_index = {event.at: place for place, event in enumerate(events) if event.kind is EventKind.BREACH}
    told = []
    for place, (event, after) in enumerate(zip_longest(events, events[1:])):
        is_idle_roll = event.tone is Tone.QUIET and event.kind is EventKind.OTHER and event.roll
        attacks_barrier = event.kind is EventKind.ATTACK and not event.target
        is_before_breach = attacks_barrier and place < breach_index.get(event.at, 0)
        if not (is_idle_roll or is_before_breach or _is_told_by(event, after)):
            # A roll that is only text was looked up on a chart. The event's own words say what came of it.
            is_chart_roll = event.roll and isinstance(event.roll, str)
            told.append(evolve(event, roll="") if is_chart_roll else event)
    return told


def headlines(events: Iterable[Event], living: Collection[Square]) -> list[Event]:
    """Return the events worth telling, in the order in which they happened.

    Repeats are told once, with a count such as `(x3)`. A breach that is far from the living loses its alarming tone.
    """
    groups: list[list[Event]] = []  # Each group holds the repeats of one event.
    open_group_by_text: dict[str, list[Event]] = {}  # A repeat may still join these groups.
    for event in story(list(events)):
        if event.tone in (Tone.QUIET, Tone.HEADING) and event.kind is not EventKind.KILL:
            continue
        group = open_group_by_text.get(event.text)
        # A notable event joins its group only if nothing came between. A new notable group closes all the others.
        if group is None or (event.tone.notable and group is not groups[-1]):
            groups.append(group := [])
            if event.tone.notable:
                open_group_by_text.clear()
        group.append(event)
        open_group_by_text[event.text] = group
    return [_as_one(group, living) for group in groups]


def _as_one(group: Sequence[Event], living: Collection[Square]) -> Event:
    """Merge repeats of an event into one with a count, and tone down a breach that is not alarming."""
    event = group[0]
    if event.kind is EventKind.BREACH and not is_alarming(event, living):
        event = evolve(event, tone=Tone.PLAIN)
    if len(group) == 1:
        return event
    return evolve(event, text=with_aside(event.text, f"x{len(group)}"), roll="")


def _importance(event: Event) -> tuple[int, int]:
    """Return a sort key that puts the most important events first, for a recap that has no room for them all.

    The first number is a tier, from 0 for the gravest events to 5 for routine. The second breaks ties.
    """
    if event.tone is Tone.GRAVE:
        return 0, event.kind.rank
    if event.kind is EventKind.CARD:
        return 0, len(EventKind)  # It comes after every grave event.
    if event.tone.notable and event.kind in ALARMING:
        return 1, event.kind.rank
    if event.tone is Tone.BAD:
        return 2, event.kind.rank
    if event.tone.notable or event.kind in (EventKind.BREACH, EventKind.KILL):
        return 3, event.kind.rank
    if is_news(event):  # Only attacks are left. One on a piece comes before one on a barrier.
        return MISS_TIER, 0 if event.target else 1
    return 5, event.kind.rank


def by_importance(events: Sequence[Event]) -> list[int]:
    """Return the indexes of the events that are worth showing, with the most important first."""
    sort_keys = {}
    later_wounds = Counter[str | None]()  # The loop runs backwards, and counts each victim's wounds here.
    for place, event in reversed(list(enumerate(events))):
        sort_keys[place] = _importance(event)
        if event.kind is EventKind.WOUND:
            # All but a person's latest wounds rank as misses, so that they do not crowd out everyone else's news.
            if later_wounds[event.target] >= WOUNDS_TOLD_FIRST:
                sort_keys[place] = MISS_TIER, 0
            later_wounds[event.target] += 1
    # Routine events are kept only if there is no news, since they would bury it.
    places = [place for place, event in enumerate(events) if is_news(event)] or range(len(events))
    return sorted(places, key=sort_keys.__getitem__)


def headline(events: Iterable[Event]) -> str:
    """Return a few words for the worst of the events, such as `Ted and Jack hurt`, or "" if all were routine."""
    news = [event for event in events if _headline_of(event)]
    if not news:
        return ""
    template = _headline_of(min(news, key=_importance))
    alike = [event for event in news if _headline_of(event) == template]
    # A victim who is not named is an ally: a companion who has no piece on the board.
    names = dict.fromkeys(event.target.capitalize() if event.target else "an ally" for event in alike)
    return sentence(template.format(listed(names)))


def _headline_of(event: Event) -> str:
    """Return an event's headline, with `{}` where the victims' names go, or an empty string if it has none."""
    if event.kind is EventKind.WOUND and event.tone is Tone.GRAVE:
        return "{} down"
    is_breach_by_humans = event.kind is EventKind.BREACH and event.tone is Tone.GOOD
    is_notable = event.tone.notable or event.kind is EventKind.KILL
    return HEADLINES.get(event.kind, "") if is_notable and not is_breach_by_humans else ""
