"""Choosing the mode and the selection after the match has changed."""

from collections.abc import Callable

from zombienightmare.core.rules.events import EventKind
from zombienightmare.core.state import piece_squares
from zombienightmare.play.client import Stage
from zombienightmare.play.news import Change
from zombienightmare.tui.modes.asking import FindMode, ask
from zombienightmare.tui.modes.base import BaseMode
from zombienightmare.tui.modes.moving import MoveMode, most_urgent_piece, next_piece
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.session import Mode
from zombienightmare.tui.modes.waiting import HandoverMode, MailMode, OverMode, WatchMode


class Follower:
    """Updates a session's mode, selected piece and camera whenever its client's match changes."""

    def __init__(self, session: PlaySession, show_ending: Callable[[], None]) -> None:
        self.session, self._show_ending = session, show_ending
        self._moving_seat: str | None = None  # This seat was to move when `_give_turn` last ran.
        # `_note_who_acted` sets these for `_give_turn`.
        self._keeps_piece = self._pressed_wait = self._another_piece_acted = self._was_offering_find = False

    def follow(self, change: Change) -> bool:
        """Update the screen's mode and selected piece after a change in the match.

        Return whether the keys now mean something new, as when the next player's turn has begun.
        """
        session = self.session
        old_base, *modes_above = session.modes  # The base is the mode at the bottom of the stack.
        focus, selected, seat_before = session.camera.focus, session.selected, self._moving_seat
        session.flash(change.events)
        self._note_who_acted(change)
        self._choose_mode(change)

        # Another player's move must not interrupt somebody who is typing, looking around or moving out of turn.
        still_watches = isinstance(old_base, WatchMode) and isinstance(session.modes[0], WatchMode)
        is_moving_out_of_turn = still_watches and selected in session.client.own_pieces()
        kept = [mode for mode in modes_above if mode.outlasts_changes or is_moving_out_of_turn]
        if kept and change.by is not session.client:
            session.modes += kept
            session.camera.focus, session.camera.should_reframe = focus, False
            session.selected = selected if is_moving_out_of_turn else session.selected
        return self._have_keys_changed(old_base, seat_before)

    def _note_who_acted(self, change: Change) -> None:
        """Select the piece that has just acted, and record what `_give_turn` needs to choose the next one."""
        session, selected = self.session, self.session.selected
        session.selected = change.actor or selected
        self._pressed_wait = session.key in session.keymap.keys["wait"]
        # A piece stays selected until the player ends its turn, so that a stray key never moves another piece.
        self._keeps_piece = change.actor == selected and not (self._pressed_wait or change.ends_in_wait)
        self._was_offering_find = isinstance(session.mode, FindMode)
        self._another_piece_acted = change.actor not in (None, selected)

    def _have_keys_changed(self, old_base: Mode, seat_before: str | None) -> bool:
        """Return whether a player's turn, a handover or the game's end has just begun, so that keys mean new things."""
        session, base = self.session, self.session.modes[0]
        if len(session.modes) > 1 and session.mode.outlasts_changes:
            return False
        if isinstance(base, MoveMode):
            is_next_seat = isinstance(old_base, MoveMode) and self._moving_seat not in (None, seat_before)
            return is_next_seat or isinstance(old_base, WatchMode)
        return isinstance(base, HandoverMode | OverMode) and isinstance(old_base, BaseMode)

    def _choose_mode(self, change: Change) -> None:
        """Reset the session's modes to suit what the client is to do next: move, wait, hand over or see the end."""
        session = self.session
        state = session.state
        match session.client.stage:
            case Stage.MOVE:
                self._give_turn(change)
            case Stage.WAIT:
                session.modes = [WatchMode(session)]
                pieces = piece_squares(state)
                best_first = (session.selected, *session.game.commandable(state), *pieces)
                session.select_in_passing(next((name for name in best_first if name in pieces), None))
                session.look_at_news(change.events)
            case Stage.WAIT_FOR_MAIL:
                session.modes = [MailMode(session)]
            case Stage.HAND_OVER:
                session.modes, session.selected = [HandoverMode(session)], None
                first_to_move = next(iter(session.game.commandable(state)), "")
                session.look_at(piece_squares(state).get(first_to_move))
            case Stage.OVER:
                session.modes, session.selected = [OverMode(session, change.events, self._show_ending)], None
                session.look_at_news(change.events)

    def _give_turn(self, change: Change) -> None:
        """Enter the mode for moving, select the piece that should act next, and put any question or offer."""
        session, base, seat = self.session, self.session.modes[0], self.session.match.seat
        presenter, state, recap = session.presenter, session.state, session.client.take_recap()
        if isinstance(base, MoveMode) and seat and seat == self._moving_seat and not change.is_new_step:
            session.modes = [base]  # The same step goes on, so only the modes above the base are closed.
            base.recap, base.latest = (), change.events
        else:
            base = MoveMode(session, recap)
            session.modes, session.selected = [base], None
            session.camera.should_reframe = True
            if fault := session.client.room.computer_fault:
                session.say(fault)
        self._moving_seat = seat
        question = presenter.question(state)
        # Between steps no seat is to move, so nobody is selected, and Enter then makes the game go on.
        name = self._piece_to_act(is_asked=bool(question)) if seat else None
        if stopped_for := session.stopped_for:
            # Playing on has stopped for this piece. If it is under attack, a friend who can strike comes first.
            is_fight = stopped_for in session.pieces() and session.signs().company.get(stopped_for)
            helper = most_urgent_piece(session) if is_fight else None
            name, session.stopped_for = helper or stopped_for, None
        is_automatic_selection = self._another_piece_acted or session.selected is None
        (session.select_in_passing if is_automatic_selection else session.select)(name)
        finds = [event for event in change.events if event.kind is EventKind.FIND]
        base.finds += finds
        if question:
            ask(session, question)
        elif finds or self._was_offering_find:
            base.offer_next_find()

    def _piece_to_act(self, *, is_asked: bool) -> str | None:
        """Return the selected piece if it has more to do or a question to answer, and otherwise choose the next."""
        session, name = self.session, self.session.selected
        if name is None or name not in session.commandable():
            jobless = [each for each in session.presenter.ready(session.state) if not _has_job(session, each)]
            name = most_urgent_piece(session) or next_piece(session, among=jobless or None)
            return name or next(iter(session.commandable()), None)
        if self._keeps_piece or is_asked or name in session.presenter.ready(session.state):
            return name
        urgent = None if self._pressed_wait else most_urgent_piece(session)
        return urgent or next_piece(session) or name


def _has_job(session: PlaySession, name: str) -> bool:
    """Return whether a piece has a standing order to do a task, such as fetching something, and not just to move."""
    return name in session.match.orders and bool(session.match.orders[name].job)
