"""Taking a match back to the start of a player's step, with dice that nobody has seen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from attrs import evolve

from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.match.assistance import is_rewind_fair
from zombienightmare.core.match.log import Log
from zombienightmare.core.match.match import Checkpoint, Match
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.match.resignation import Retire
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.events import Event, EventKind, Tone
from zombienightmare.core.state import piece_squares
from zombienightmare.core.words import the_seat


class StepStart(NamedTuple):
    """The moment at which a seat was first to move in a turn."""

    log_length: int
    turn: int
    seat: str

    def __str__(self) -> str:
        return f"turn {self.turn}, before {the_seat(self.seat)} moved"


def why_never_rewind(match: Match[Any]) -> str | None:
    """Say why no turn of this match can be taken back, or return None if rewinding is allowed."""
    if match.outcome:
        return "The game is over."
    if match.setup.daily:
        return "A daily siege cannot be taken back, because everybody plays it with the same dice."
    if match.setup.mail.game:
        return "A game by mail cannot be taken back."
    return "A game with secrets cannot be taken back." if match.has_secrets else None


def what_rewinding_costs(match: Match[Any]) -> str:
    """Return the warning to show a player who is about to take a turn back."""
    if is_rewind_fair(match):
        return "Both players must agree. The tale will say so."
    return "The game will not count in the standings."


def _replays(match: Match[Any], last_turn: int) -> Iterator[tuple[Replay, Checkpoint | None]]:
    """Yield `(replay, checkpoint)` for each usable checkpoint up to a turn, latest first, then for the opening.

    The opening's checkpoint is None, and `Refused` is raised if its replay fails.
    """
    for since in reversed(match.checkpoints or ()):
        replay = None
        with suppress(GameError):  # A save's checkpoint may be damaged.
            replay = Replay(match, since) if since.turn <= last_turn else None
        if replay and not replay.fault:
            yield replay, since
    if (replay := Replay(match)).fault:
        raise Refused(f"This game cannot be taken back. {replay.fault}")
    yield replay, None


def _lines_before(since: Checkpoint | None) -> int:
    """Count the lines of the log before a replay's first command. With no checkpoint, there is only the opening."""
    return since.log_length if since else 1


def step_starts(match: Match[Any]) -> list[StepStart]:
    """List the moments to which the game can be taken back, or raise `Refused` if there is none.

    They are the start of the last step that a player made, and the start of the first such step in that turn.
    """
    if reason := why_never_rewind(match):
        raise Refused(reason)
    for replay, since in _replays(match, match.turn):
        start_by_turn_and_seat: dict[tuple[int, str], StepStart] = {}
        for place, (turn, seat) in enumerate(zip(replay.turn_numbers, replay.movers, strict=False)):
            if seat and seat in match.player_seats and seat not in match.retired:
                start = StepStart(_lines_before(since) + place, turn, seat)
                start_by_turn_and_seat.setdefault((turn, seat), start)
        if starts := list(start_by_turn_and_seat.values()):
            same_turn = [start for start in starts if start.turn == starts[-1].turn]
            if allowed := [start for start in same_turn if not _has_resignation_after(match, start)]:
                return list(dict.fromkeys([allowed[-1], allowed[0]]))  # The two may be the same step.
            raise Refused("A resignation cannot be taken back.")
    raise Refused("Nobody has moved yet.")


def _has_resignation_after(match: Match[Any], start: StepStart) -> bool:
    return any(str(Retire(seat)) in match.log.lines[start.log_length :] for seat in match.retired)


def rewound(match: Match[Any], start: StepStart, seed: int) -> Match[Any]:
    """Return a new match that is this game as it stood at `start`, with fresh dice from `seed`, or raise `Refused`."""
    if reason := why_never_rewind(match):
        raise Refused(reason)
    if _has_resignation_after(match, start):
        raise Refused("A resignation cannot be taken back.")
    replay, since = next(_replays(match, start.turn))
    place = start.log_length - _lines_before(since)
    state = replay.at(place).state
    setup = match.setup
    undone_events = replay.events[replay.event_counts[place] :]
    events = _events_before(match.events, undone_events)
    computer_turns = {
        seat: kept
        for seat, turns in setup.computer_turns.items()
        if (kept := [turn for turn in turns if turn <= start.turn])
    }
    earlier = evolve(
        match,
        setup=evolve(setup, taken_back=[*setup.taken_back, start.turn], computer_turns=computer_turns),
        state=state,
        dice=Dice(seed),
        log=Log(match.log.lines[: start.log_length]),
        events=[*events, Event(f"Taken back to {start}.", Tone.HEADING, kind=EventKind.TURN)],
        orders={name: order for name, order in match.orders.items() if name in piece_squares(state)},
        checkpoints=tuple(it for it in match.checkpoints or () if it.log_length <= start.log_length),
    )
    earlier.count_as_seen()
    return earlier


def _events_before(events: Sequence[Event], undone: Sequence[Event]) -> list[Event]:
    """Return `events` without the tail that matches `undone`, which comes from a replay and so may have gaps."""
    kept = list(events)
    for event in reversed(undone):
        while kept and kept[-1].text != event.text:  # Drop any that the replay lacks.
            kept.pop()
        del kept[-1:]  # Drop the matching event itself, unless the list is already empty.
    return kept
