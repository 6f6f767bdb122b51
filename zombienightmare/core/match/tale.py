"""The tale of a match: its turning points, each person's deeds and fate, and each side's luck.

It is told from the data of the events, which a replay recovers, and never from their text.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from attrs import frozen

from zombienightmare.core.game import Fate
from zombienightmare.core.match.luck import Luck
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.resignation import read_logged_command
from zombienightmare.core.rules.checks import Roll
from zombienightmare.core.rules.events import Event, EventKind, Tone
from zombienightmare.core.words import counted, listed, sentence

ALWAYS_TOLD = (EventKind.DEATH, EventKind.ESCAPE)
# Only the first event of each of these kinds is a turning point, and these words introduce it.
FIRSTS = {
    EventKind.BREACH: "First breach",
    EventKind.WOUND: "First blood",
    EventKind.KILL: "First kill",
    EventKind.FIRE: "First fire",
}
# A deed is told in these words, unless the game's `story.deeds` has better ones for the command's verb.
DEEDS = {
    EventKind.PROGRESS: "completed an objective",
    EventKind.AID: "helped a friend",
    EventKind.FORTIFY: "strengthened a barrier",
}
HARMS = {EventKind.WOUND: "was hurt", EventKind.PANIC: "panicked"}


class Moment(NamedTuple):
    """An event, with the turn in which it happened."""

    turn: int
    event: Event
    command: str  # This is the text of the command that caused it.
    caption: str = ""

    @property
    def text(self) -> str:
        return f"{self.caption}: {self.event.text}" if self.caption else self.event.text


class Life(NamedTuple):
    """What became of one person, and a sentence about what they did, if they did anything."""

    fate: Fate
    deeds: str


@frozen
class Tale:
    """The story of a finished match: its result, each person's fate, its turning points and each side's luck."""

    headline: str
    lives: Sequence[Life]
    timeline: Sequence[Moment]
    luck: Sequence[Luck]
    caveat: str = ""  # This says which part of the match the deeds, the timeline and the luck leave out.

    def lines(self) -> Iterator[str]:
        """Yield all but the headline as plain sentences."""
        for fate, deeds in self.lives:
            yield f"{fate.name} {fate.story}. {deeds}".rstrip()
        if self.caveat:
            yield self.caveat
        yield from (f"Turn {moment.turn}. {moment.text}" for moment in self.timeline)
        yield from map(str, self.luck)

    def __str__(self) -> str:
        return "\n".join([f"{self.headline}.", *self.lines()])


def tale_of(match: Match[Any]) -> Tale:
    """Tell the tale of a match that is over. Whatever its log cannot replay is left out."""
    outcome, replay = match.outcome, Replay(match)
    assert outcome
    moments = list(_moments(replay))
    role_by_piece = match.game.story.people(match.state)
    fate_by_name = {fate.name: fate for fate in outcome.fates}  # A resignation's outcome has no fates.
    events = [moment.event for moment in moments]
    lives = [
        Life(fate_by_name.get(role.name) or Fate(*role), _deeds(match, moments, piece))
        for piece, role in role_by_piece.items()
    ]
    named_pieces = [name for name in match.game.grammar.names if name.isalpha()]  # This leaves out `z1`.
    return Tale(
        outcome.headline,
        sorted(lives, key=lambda life: not life.fate.survived),
        list(_turning_points(moments, named_pieces)),
        _luck(match, events),
        " ".join(filter(None, [_caveat(match, replay), _taken_back(match)])),
    )


def _moments(replay: Replay) -> Iterator[Moment]:
    """Yield every event with its turn. One command may end a turn and begin the next."""
    turn = replay.turn_numbers[0]
    # The counts are running totals, so the events of each command lie between one count and the next.
    for place, (start, end) in enumerate(pairwise([0, *replay.event_counts])):
        turn_after = replay.turn_numbers[place]
        for event in replay.events[start:end]:
            if event.kind is EventKind.TURN:
                turn = turn_after
            yield Moment(turn, event, replay.command_at(place))
        turn = turn_after


def _turning_points(moments: Sequence[Moment], named_pieces: Collection[str]) -> Iterator[Moment]:
    """Yield the moments worth a line in the timeline, such as each death and the first kill."""
    # This holds the kinds of event so far, and the names of the dice rolled for progress.
    seen: set[str] = set()
    for moment in moments:
        event, kind = moment.event, moment.event.kind
        # Progress that needs a roll, such as a radio call, happens often, so only the first of each sort is told.
        die = event.roll.check.die.name if kind is EventKind.PROGRESS and isinstance(event.roll, Roll) else ""
        # Without a roll, `die` is empty and so never in `seen`: such progress is always told.
        is_new_progress = kind is EventKind.PROGRESS and die not in seen
        is_named_kill = kind is EventKind.KILL and event.target in named_pieces
        if kind in ALWAYS_TOLD or event.tone is Tone.GRAVE or is_new_progress or is_named_kill:
            yield moment
        elif kind in FIRSTS and kind not in seen:
            yield moment._replace(caption=FIRSTS[kind])
        seen.add(die or kind)


def _repeated(deed: str, count: int) -> str:
    """Add `twice` or `3 times` to some words, unless the count is 1."""
    return {1: deed, 2: f"{deed} twice"}.get(count, f"{deed} {count} times")


def _deeds(match: Match[Any], moments: Sequence[Moment], piece: str) -> str:
    """Say in one sentence what a person did and suffered."""
    story = match.game.story
    caused = Counter[EventKind]()  # This counts the events that the person brought about.
    # These count phrases, such as "helped a friend" and "panicked".
    done, harms = Counter[str](), Counter[str]()
    for _, event, command, _ in moments:
        if event.actor == piece and event.target != piece:
            caused[event.kind] += 1
            if event.kind in DEEDS:
                verb = read_logged_command(match.game, command)[0].verb if command else ""
                done[story.deeds.get(verb, DEEDS[event.kind])] += 1
        elif event.target == piece and event.kind in HARMS:
            harms[HARMS[event.kind]] += 1
    kills, finds = caused[EventKind.KILL], caused[EventKind.FIND]
    deeds = [
        *([f"destroyed {counted(kills, story.enemy)}"] if kills else []),
        *([f"made {counted(finds, 'find')}"] if finds else []),
        *(_repeated(deed, count) for deed, count in (done + harms).items()),
    ]
    return f"{sentence(listed(deeds))}." if deeds else ""


def _luck(match: Match[Any], events: Sequence[Event]) -> list[Luck]:
    """Group the rolls that could have gone either way by side, zombies last. Rival humans each get their own group."""
    story, sides = match.game.story, match.game.sides(match.setup.position.options)
    humans_label, zombies_label = (f"The {story.side_name(side)}" for side in ("humans", "zombies"))
    people = story.people(match.state)
    rivals = people if len(sides) > 2 else {}  # With more than two sides, each human plays alone.
    rolls: defaultdict[str, list[Roll]] = defaultdict(list)
    for event in events:
        if isinstance(event.roll, Roll) and 0 < event.roll.check.chance < 1:
            rival = rivals.get(event.actor or event.target or "")
            living_label = rival.name if rival else humans_label
            label = zombies_label if story.is_zombies_roll(event, people) else living_label
            rolls[label].append(event.roll)
    return [Luck(label, rolls[label]) for label in sorted(rolls, key=lambda label: label == zombies_label)]


def _taken_back(match: Match[Any]) -> str:
    """Return a sentence such as `The game was taken back twice to turn 3...`, or nothing if it never was."""
    counts = Counter(match.setup.taken_back)
    turns = [f"{_repeated('', count)} to turn {turn}".strip() for turn, count in counts.items()]
    return f"The game was taken back {listed(turns)}, and played on with fresh dice." if turns else ""


def _caveat(match: Match[Any], replay: Replay) -> str:
    """Return a sentence that says which part of the game the tale leaves out, if any."""
    if replay.fault or replay.at(replay.end).outcome != match.outcome:
        turn = replay.turn_numbers[-1]
        return f"The record of this game breaks off in turn {turn}, so its tale is told only that far."
    return "" if match.setup.fresh else "This game began from a scene, and its tale begins there."
