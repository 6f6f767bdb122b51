"""Going through a match again from its log, with the dice that the log records."""

from bisect import bisect_left, bisect_right
from contextlib import suppress
from copy import deepcopy
from typing import Any

from attrs import evolve

from zombienightmare.core.errors import GameError, Invalid, Refused
from zombienightmare.core.game import check_dice
from zombienightmare.core.match.log import Log, read_line
from zombienightmare.core.match.match import CHECKPOINTS_KEPT, Checkpoint, Match
from zombienightmare.core.match.resignation import Resignation, read_logged_command
from zombienightmare.core.match.setup import Mail
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.words import quoted

COMMANDS_PER_COPY = 200  # A replay keeps a copy of the match at this interval, so that it can seek quickly.
RULE_CHANGE = "A rule may have been corrected since."


def play_line(match: Match[Any], line: str, *, with_its_dice: bool = False) -> list[Event]:
    """Play the command in a line of a log and, if `with_its_dice`, with the rolls that the line records."""
    text, rolls = read_line(line)
    if with_its_dice:
        check_dice(match.game, rolls)
        match.dice.fixed = rolls
    command, *more = read_logged_command(match.game, text)
    if more:
        raise Invalid("a line of the log holds one command")
    return match.play(command)


def _without_history(match: Match[Any]) -> Match[Any]:
    """Return a copy of a match as it stands, with new dice, and no log, events or checkpoints."""
    state, dice = deepcopy(match.state), Dice(match.setup.seed)
    return evolve(match, state=state, dice=dice, log=Log(), events=[], orders={}, checkpoints=None)


class Replay:
    """A match's log played through again, so that the match can be shown as it stood after any command.

    A "place" is a point in the replay: place 0 is the opening, and place N is after the Nth command.
    While a game with secrets is unfinished, other seats' secret commands are hidden from the viewer.
    """

    def __init__(self, match: Match[Any], since: Checkpoint | None = None) -> None:
        """Play the match's log again from the opening, or from the checkpoint `since`."""
        self.game, self.setup = match.game, match.setup
        first_command_line = since.log_length if since else 1  # Line 0 of a log is the opening.
        self.lines = [match.log.lines[0], *match.log.lines[first_command_line:]]
        self.shows_all = not match.has_secrets or bool(match.outcome)
        local_seats = match.player_seats
        # Unless all is shown, only this seat's secrets are. Players who share a screen watch as onlookers.
        self.viewer = local_seats[0] if len(local_seats) == 1 else None
        self.fault = ""  # This says why the replay ends early or wrongly. It is empty if all is well.
        self._commands = [""]  # This holds the command that led to each place. No command led to place 0.
        self.movers: list[str | None] = []  # `movers[place]` is the seat that was to move at that place.
        _, opening_rolls = read_line(self.lines[0])
        try:
            check_dice(self.game, opening_rolls)
        except Invalid as error:
            self.fault = "The log's first line is damaged" + (f": {error}" if self.shows_all else ".")
            self.lines, opening_rolls = self.lines[:1], {}
        setup = evolve(self.setup, fixed_dice=opening_rolls)
        first = Match(self.game, setup, since.state, match.dice) if since else Match.start(self.game, setup)
        self._copies = [first]  # These are the match at place 0, and after every `COMMANDS_PER_COPY` places.
        replayed = _without_history(first)
        replayed.events += first.events
        self.events = replayed.events  # It is the same list, so it grows as `_play_lines` plays.
        self.event_counts = [len(replayed.events)]  # At each place, this many events have happened in all.
        self.turn_starts = [0]  # These are the places at which the turns begin.
        self.turn_numbers: list[int] = [replayed.state.turn]  # The match is in this turn at each place.
        self._play_lines(replayed)
        if not self.fault and replayed.state != match.state:
            self.fault = f"The replay ends in another position than the game did. {RULE_CHANGE}"

    def _play_lines(self, replayed: Match[Any]) -> None:
        """Play the log on `replayed`, noting each command, mover and turn. On an error, set `fault` and stop."""
        for place, line in enumerate(self.lines[1:], start=1):
            text, logged_rolls = read_line(line)
            try:
                shown_command = self._as_shown(replayed, text)
                mover = replayed.seat
                events = play_line(replayed, line, with_its_dice=True)
            except GameError as error:
                detail = f", {quoted(line)}: {error}" if self.shows_all else ", which the rules refuse."
                self.fault = f"The replay stops at command {place}{detail} {RULE_CHANGE}"
                break
            _, rolls = read_line(replayed.log.lines[-1])
            if rolls != logged_rolls:
                self.fault = f"The replay stops at command {place}, which now takes other dice. {RULE_CHANGE}"
                break
            self._commands.append(shown_command)
            self.movers.append(mover)
            self.event_counts.append(len(replayed.events))
            self.turn_numbers.append(replayed.state.turn)
            if any(event.kind is EventKind.TURN for event in events):
                self.turn_starts.append(place)
            if place % COMMANDS_PER_COPY == 0:
                self._copies.append(_without_history(replayed))

    @property
    def end(self) -> int:
        """The last place."""
        return len(self.event_counts) - 1

    @property
    def may_branch(self) -> bool:
        """Whether a new game may start from this replay. It may not if that would show an unfinished game's secrets."""
        return self.shows_all

    def command_at(self, place: int) -> str:
        """Return the command that led to a place, as the viewer may read it. Screens must not show `lines`."""
        return self._commands[place]

    def _as_shown(self, before: Match[Any], text: str) -> str:
        """Return a command's text for the viewer, or only `NAME ...` if it could give away another seat's secret.

        `before` is the match just before the command. Moves are never secret, and so are always shown.
        """
        if self.shows_all:
            return text
        command = read_logged_command(self.game, text)[0]
        if isinstance(command, Resignation):
            return text
        owner = self.game.owner(before.state, command)
        if command.is_move or owner in (None, self.viewer):
            return text
        return f"{command.actor or owner} ..."

    def turn_from(self, place: int, direction: int) -> int:
        """Return the first turn start after `place` or, if `direction` is negative, the last one before it."""
        if direction < 0:
            return self.turn_starts[max(0, bisect_left(self.turn_starts, place) - 1)]
        stops = [*self.turn_starts, self.end]  # After the last turn's start, the only stop is the end.
        return stops[bisect_right(self.turn_starts, place)]

    def turns_of(self, seat: str) -> set[int]:
        """Return the numbers of the turns in which a seat was to move."""
        return {turn for turn, mover in zip(self.turn_numbers, self.movers, strict=False) if mover == seat}

    def last_wait(self, seat: str | None) -> tuple[int, int] | None:
        """Return the first and the last place of the latest stretch in which others played and a seat did not."""
        # The game's own steps have no mover. They count as others' play only if nobody else has a seat.
        is_alone = len(self.game.seated(self.setup.position.options)) == 1
        by_others = [
            place for place, mover in enumerate(self.movers) if mover != seat and (mover or is_alone)
        ]
        if not by_others:
            return None
        by_seat = [place for place, mover in enumerate(self.movers) if seat and mover == seat]
        # The wait lies between the seat's own commands on either side of the others' latest one.
        first = max((place + 1 for place in by_seat if place < by_others[-1]), default=0)
        last = min((place for place in by_seat if place > by_others[-1]), default=self.end)
        return first, last

    def at(self, place: int) -> Match[Any]:
        """Return the match as it stood at a place, by playing on from the last copy that was kept before it."""
        start = place - place % COMMANDS_PER_COPY
        match = _without_history(self._copies[start // COMMANDS_PER_COPY])
        match.setup, match.log = self.setup, Log(self.lines[: start + 1])
        match.events = self.events[: self.event_counts[start]]
        for line in self.lines[start + 1 : place + 1]:
            play_line(match, line, with_its_dice=True)
        return match

    def branch(self, place: int, seed: int) -> Match[Any]:
        """Start a separate game from a place, at this keyboard and with dice that nobody has seen."""
        if not self.may_branch:
            raise Refused("A game with secrets can be played on from its replay only once it is over.")
        match = self.at(place)
        players = {seat: player for seat, player in self.setup.players.items() if player in self.game.bots}
        setup = self.setup.for_another_game()
        match.setup = evolve(setup, players=players, mail=Mail(), names={}, is_branch=True)
        match.dice, match.checkpoints = Dice(seed), ()
        return match


def last_wait_of(match: Match[Any], seat: str | None) -> tuple[Replay, int, int]:
    """Return a replay of the latest stretch in which a seat waited for others, with its first and last place.

    Raise `Refused` if there is nothing to replay. This may add a checkpoint to `match`, to speed up the next call.
    """
    checkpoints = match.checkpoints or ()
    partial = None  # This is a result that may lack the start of the wait, for use if the whole replay fails.
    # Try the latest checkpoint first, but leave any of the current turn until last: a wait seldom begins there.
    for since in sorted(checkpoints, key=lambda it: (it.turn == match.turn, -it.log_length)):
        with suppress(GameError):  # A save's checkpoint may be damaged.
            replay = Replay(match, since)
            if not replay.fault and (wait := replay.last_wait(seat)):
                first, last = wait
                if first > 0:
                    return replay, first, last
                partial = partial or (replay, first, last)  # The wait may have begun before the checkpoint.
    replay = Replay(match)
    if replay.fault:
        if partial:
            return partial
        raise Refused(replay.fault)
    if not (wait := replay.last_wait(seat)):
        raise Refused("Nobody else has had a turn yet.")
    first, last = wait
    if first > 0:  # Add a checkpoint for the turn in which the wait began, so that the next call is quick.
        turn = replay.turn_numbers[first - 1]
        later = [it for it in checkpoints if it.turn > turn]
        room_left = CHECKPOINTS_KEPT - 1
        match.checkpoints = (Checkpoint(replay.at(replay.turn_numbers.index(turn))), *later[-room_left:])
    return replay, first, last
