"""Telling what has happened since the last line, whose turn it is, and what is wanted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.recap import headline, headlines, story
from zombienightmare.core.match.replay import Replay
from zombienightmare.core.rules.events import Event
from zombienightmare.core.state import human_squares, piece_squares
from zombienightmare.core.view.text import line
from zombienightmare.core.words import the_seat
from zombienightmare.plain.board import BoardReader
from zombienightmare.plain.wording import MOST_NAMED, event_text, lines_text, sentences, some_of, typed
from zombienightmare.play import ending
from zombienightmare.play.client import Client, Stage

EVENTS_RECALLED = 5


class Backlog(NamedTuple):
    """What a player has not yet been told when a match is opened."""

    events: Sequence[Event]
    squares: Mapping[str, Square]  # This is where the player last knew the pieces to be.
    event_count: int  # Any events of the match beyond this many are news as well.


def backlog_of(match: Match[Any], news_from: int | None) -> Backlog:
    """Return what to tell first: a whole mailed turn, a new game's opening, or else the last few events.

    `news_from` is the place in the log where a mailed turn begins, if one has just been opened.
    """
    missed_by_mail = match.unseen if match.setup.mail.game else 0
    recalled_count = max(EVENTS_RECALLED, missed_by_mail)
    is_new_game = len(match.log) <= 1
    events = match.events.copy() if is_new_game else match.events[-recalled_count:]
    last_seen = match  # This is the match as it stood when the player last saw it.
    if news_from is not None:
        replay = Replay(match)
        last_seen = replay.at(min(news_from, replay.end))
        seen_count = len(last_seen.events) if news_from else 0  # A first turn is told with the opening.
        events = replay.events[seen_count:]
    return Backlog(events, piece_squares(last_seen.state), len(match.events))


class Narrator:
    """Remembers what one client has been told, so that nothing is said twice."""

    def __init__(self, client: Client, backlog: Backlog) -> None:
        self.client = client
        self._untold, self._squares, self._event_count = backlog

    def events(self, missed: int = 0) -> list[str]:
        """Return a line for each event that has not been told yet, and count them all as told.

        The last `missed` of them happened while the player waited, and so are told as a recap.
        """
        events = self.client.match.events
        news = [*self._untold, *events[self._event_count :]]
        self._untold, self._event_count = (), len(events)
        own_count = max(0, len(news) - missed)
        return [*self.retell(news[:own_count]), *self.recap(news[own_count:])]

    def recap(self, events: Sequence[Event]) -> list[str]:
        """Return lines for events that the player missed: a "Meanwhile" headline if any is notable, then the events."""
        words = headline(headlines(events, human_squares(self.client.state)))
        heading = [f"Meanwhile: {words}."] if words else []
        return [*heading, *self.retell(story(events))]  # `story` drops the events not worth retelling.

    def retell(self, events: Iterable[Event]) -> list[str]:
        return [event_text(event, self.client.match.game.story) for event in events]

    def moves(self, actor: str | None) -> Iterator[str]:
        """Yield where `actor`, the piece just played, now is, and who else has moved since the last call."""
        board, before = BoardReader(self.client), self._squares
        self._squares = dict(board.pieces)
        moved = [name for name, at in board.pieces.items() if before.get(name, at) != at and name != actor]
        if actor and actor in board.pieces:
            yield board.brief(actor)
        if moved:
            places = [f"{board.called(name)} to {board.pieces[name]}" for name in board.by_urgency(moved)]
            yield f"Moved: {some_of(places)}."

    def heading(self) -> str:
        """Say which turn it is, and whose."""
        presenter, state = self.client.match.game.presenter, self.client.state
        step = presenter.step_panel(state)
        return lines_text([line(step.title), line(step.aside), *step.lines, line(presenter.banner(state))])

    def wanted(self) -> Iterator[str]:
        """Say what the game waits for, apart from a question that it has asked."""
        client, match = self.client, self.client.match
        yield client.room.computer_fault  # This is usually empty, and an empty line is not said.
        if client.stage is Stage.OVER:
            yield lines_text(ending.verdict(match))
            yield from client.room.tale.lines()
            yield from ending.to_share(match)
            yield client.room.note
            yield "The game is over. You can still look around, or type quit."
        elif client.stage is Stage.WAIT_FOR_MAIL:
            yield client.room.note
            yield "It is the other player's turn. When their answer comes: zombienightmare open FILE --plain"
        elif client.stage is Stage.HAND_OVER:
            privacy = "Hands stay hidden." if client.rivals_watch else "Nobody else should look or listen."
            yield f"Over to {the_seat(match.seat or '')}. {privacy} Type ready to go on."
        elif client.stage is Stage.MOVE and not match.game.presenter.question(client.state):
            yield sentences(self._ways_to_go_on())

    def _ways_to_go_on(self) -> Iterator[str]:
        """Say who has still to act, which words would save typing, and how to end the step."""
        match, state = self.client.match, self.client.state
        presenter, orders = match.game.presenter, match.game.orders
        ready = presenter.ready(state)
        names = list(map(BoardReader(self.client).called, ready))
        yield f"Still to act: {some_of(names)}" if ready else presenter.all_moved_text(state)
        is_between_steps = not match.seat
        if ready and not (follow := orders.follow(state, match.orders)).refusal:
            yield f"Type follow to {'carry out the standing orders' if match.orders else follow.label.lower()}"
        elif is_between_steps and not orders.routine(state, match.orders).refusal:
            yield "Type continue to play on until there is something to decide"
        if len(ready) > MOST_NAMED:
            menu = orders.menu(state, match.orders, ready[0])
            if any(not option.refusal for option in menu.options):
                yield "Type orders to move many at once"
        if (end := presenter.end_step(state)).commands:
            yield f"{end.label}: type {typed(end.commands)}"
