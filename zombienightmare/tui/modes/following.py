"""Choosing the mode and the selection after the match has changed."""

from collections.abc import Callable

from zombienightmare.play.client import Status
from zombienightmare.play.news import Change
from zombienightmare.tui.modes.asking import ask
from zombienightmare.tui.modes.moving import MoveMode, next_piece
from zombienightmare.tui.modes.session import PlaySession
from zombienightmare.tui.modes.waiting import HandoverMode, MailMode, PauseMode, WatchMode

NOTHING_NOTABLE = "Many steps have passed with nothing to decide."


class Follower:
    """Keeps a session in step with its client."""

    def __init__(self, session: PlaySession, show_ending: Callable[[], None]) -> None:
        self.session, self._show_ending = session, show_ending
        self._moving_seat: str | None = None

    def follow(self, change: Change) -> None:
        """A player who is typing, looking around, or choosing a move out of turn goes on doing so."""
        session = self.session
        (base, *above), focus, selected = session.modes, session.camera.focus, session.selected
        session.flash(change.events)
        session.selected = change.actor or session.selected
        self._choose_mode(change)
        still_watches = isinstance(base, WatchMode) and isinstance(session.modes[0], WatchMode)
        may_go_on = still_watches and selected in session.client.own_pieces()
        if change.by is not session.client and (
            kept := [mode for mode in above if mode.outlasts_changes or may_go_on]
        ):
            session.modes += kept
            session.camera.focus, session.camera.group = focus, ()
            session.selected = selected if may_go_on else session.selected

    def _choose_mode(self, change: Change) -> None:
        session, room = self.session, self.session.client.room
        presenter, state, match = session.presenter, session.state, session.match
        match session.client.status:
            case Status.MOVE:
                self._give_turn(change)
            case Status.WAIT:
                session.modes, pieces = [WatchMode(session)], presenter.pieces(state)
                likely = (session.selected, *presenter.commandable(state), *pieces)
                session.select(next((name for name in likely if name in pieces), None))
            case Status.WAIT_FOR_MAIL:
                session.modes = [MailMode(session)]
            case Status.HAND_OVER:
                session.modes, session.selected = [HandoverMode(session)], None
                session.look_at(presenter.pieces(state).get(next(iter(presenter.commandable(state)), "")))
            case _:
                notable = [event for event in room.latest if event.tone.notable]
                if outcome := match.outcome:
                    mode = PauseMode(session, f"{outcome.headline}. {room.note}", self._show_ending)
                else:
                    mode = PauseMode(session, notable[-1].text if notable else NOTHING_NOTABLE, self._go_on)
                session.modes, session.selected = [mode], None
                session.look_at(next((event.at for event in reversed(notable) if event.at), None))

    def _go_on(self) -> None:
        match = self.session.match
        self.session.play(filter(None, [match.game.automatic_command(match.state)]))

    def _give_turn(self, change: Change) -> None:
        session, base, seat = self.session, self.session.modes[0], self.session.match.seat
        presenter, state, recap = session.presenter, session.state, session.client.take_recap()
        if isinstance(base, MoveMode) and seat and seat == self._moving_seat and not change.is_new_step:
            session.modes, base.recap = [base], ()
        else:
            session.modes, session.selected = [MoveMode(session, recap)], None
            squares = presenter.pieces(state)
            session.camera.group = [squares[name] for name in presenter.commandable(state)]
            if fault := session.client.room.computer_fault:
                session.say(fault)
        self._moving_seat, name, question = seat, session.selected, presenter.question(state)
        if not seat:
            name = None  # With nobody selected, Enter goes on.
        elif name is None or name not in presenter.commandable(state):
            name = next_piece(session) or next(iter(presenter.commandable(state)), None)
        elif not (name in presenter.ready(state) or presenter.hints(state, name) or question):
            name = next_piece(session) or name
        session.select(name)
        if question:
            ask(session, question)
