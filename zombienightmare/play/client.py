"""One person's place in a room: what they may see, what they are to do, and their commands."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL, PLAYER
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.frame import once_a_frame
from zombienightmare.core.words import counted, listed, the_seat
from zombienightmare.files.settings import Pace
from zombienightmare.play import seats as seat_changes
from zombienightmare.play.news import Change, NewMatch, News
from zombienightmare.play.room import HOTSEAT, Room

NOTHING_TO_DO = "Nobody can move any further."


class Stage(Enum):
    """What a client's player is doing now: moving, passing the screen on, waiting, or looking at a finished game."""

    MOVE = auto()
    HAND_OVER = auto()  # The screen must pass to another seat before its secrets are shown.
    WAIT = auto()  # The computer or another guest is to move.
    WAIT_FOR_MAIL = auto()
    OVER = auto()


class _UndoPoint(NamedTuple):
    """The log's length, the standing orders and the selected piece before one move, for undo to restore."""

    log_length: int
    orders: StandingOrders
    selected: str | None


class _Seen(NamedTuple):
    """The number of events and the pieces' squares when a seat last had the screen, from which its recap is made."""

    event_count: int
    pieces: Mapping[str, Square]


class Client:
    """Plays some of a room's seats, or none. It knows nothing of how the game is shown.

    A seat is one player's place in the game, such as `humans`. `match.seat` is the one to move, if any is.
    """

    def __init__(self, room: Room, login: str = HOTSEAT) -> None:
        self.room, self.login, self.is_present = room, login, True
        self.news: deque[News] = deque()  # Whoever shows the game takes from this.
        # The screen replaces these, to hear of news, and to say if and how fast the computer's moves are shown.
        self.wake: Callable[[], object] = lambda: None
        self.is_watching: Callable[[], bool] = lambda: True
        self.pace: Callable[[], Pace] = lambda: Pace.NORMAL
        self._name = ""  # This is read only if the client has no seat or several. See `name`.
        self._reset_for_match()
        room.members.append(self)

    def _reset_for_match(self) -> None:
        """Reset all that is kept for one match: who has the screen, cached views, undo, and what each seat has seen."""
        self._screen_holder: str | None = None  # Of several seats at one screen, this one is looking at it.
        self._shows_hand = False
        self._state_by_viewer: dict[str | None, Any] = {}
        self._undo_points: list[_UndoPoint] = []
        now = self._seen_now()
        # The key None is for when no seat is to move.
        self._seen_by_seat = dict.fromkeys((None, *self.match.seats), now)
        # The seat to move has missed the last `unseen` events.
        self._seen_by_seat[self.match.seat] = now._replace(event_count=now.event_count - self.match.unseen)

    def tell(self, news: News) -> None:
        """Queue news from the room, drop whatever it makes stale, and wake the screen. Unread changes are merged."""
        if isinstance(news, NewMatch):
            self._reset_for_match()
        elif isinstance(news, Change):
            self._state_by_viewer, self._shows_hand = {}, False
            if self._screen_holder not in self.seats_played:
                self._screen_holder = None  # Whoever had the screen has given their seat up.
            if news.by is not self:
                self._undo_points.clear()
            if self.news and isinstance(unread := self.news[-1], Change):
                self.news.pop()
                news = unread.then(news)
        self.news.append(news)
        self.wake()

    @property
    def match(self) -> Match[Any]:
        return self.room.match

    @property
    def seats(self) -> Sequence[str]:
        """The client's seats, including any that the computer is playing for it. A watcher has none."""
        return self.room.seats_of(self.login)

    @property
    @once_a_frame
    def seats_played(self) -> Sequence[str]:
        """The seats to which the client gives commands now."""
        return self.room.seats_played_by(self.login)

    @property
    def _only_seat(self) -> str | None:
        """The client's own seat, or None if it has none or several."""
        own = self.room.seating.get(self.login, ())
        return own[0] if len(own) == 1 else None

    @property
    def name(self) -> str:
        """The name that this person has given, if any."""
        return self.match.setup.names.get(seat, "") if (seat := self._only_seat) else self._name

    @property
    def title(self) -> str:
        """The client's label for others, such as `Ann (humans)`. The seat is included to prevent impersonation."""
        return f"{self.name} ({self._only_seat or self.login})" if self.name else self.login

    def give_name(self, text: str) -> None:
        """Set this person's name for the chat and the record, and tell the room. A bad name raises `GameError`."""
        from zombienightmare.core.match.names import read_name

        name, setup, seat = read_name(text), self.match.setup, self._only_seat
        taken = [other for its_seat, other in setup.names.items() if its_seat != seat]
        if name.casefold() in map(str.casefold, taken):
            raise Refused("Another player has that name.")
        if seat and self.match.outcome:
            raise Refused("The game is over, and is in the record as it stands.")
        if seat:
            self.match.setup = evolve(setup, names=setup.names | {seat: name})
        self._name = name
        if self.room.autosave:
            self.room.autosave.touch()
        self.room.company_changed()

    @property
    @once_a_frame
    def stage(self) -> Stage:
        room, match = self.room, self.match
        if match.outcome:
            return Stage.OVER
        # The client waits while a bot is to move, or while the game awaits none of the client's seats.
        if room.computer_level or set(self.seats_played).isdisjoint(room.awaited):
            return Stage.WAIT_FOR_MAIL if match.player(match.seat or "") == BY_MAIL else Stage.WAIT
        shares_screen = len(self.seats) > 1
        if match.has_secrets and shares_screen and match.seat not in (None, self._screen_holder):
            return Stage.HAND_OVER
        return Stage.MOVE

    def take_screen(self) -> None:
        """Finish a handover: the seat to move now has the screen."""
        self._screen_holder = self.match.seat
        self.tell(Change(by=self))

    @property
    def viewer(self) -> str | None:
        """The seat whose secrets this client may be shown."""
        if len(self.seats) == 1:
            return self.seats[0]
        if self.stage is Stage.HAND_OVER or self._screen_holder not in self.seats:
            return None
        return self._screen_holder

    @property
    def rivals_watch(self) -> bool:
        """Whether rivals at the same screen watch each other's turns, so that cards must stay hidden."""
        return len(self.seats) > 1 and self.match.game.rivals_watch(self.match.setup.position.options)

    @property
    def hides_hand(self) -> bool:
        """Whether the viewer's secret cards are hidden now, because rivals are looking at the same screen."""
        return self.rivals_watch and not self._shows_hand

    def show_hand(self, is_shown: bool) -> None:
        """Show or hide the viewer's secrets while rivals watch. The next command hides them again."""
        self._shows_hand = is_shown

    @property
    def state(self) -> Any:
        """The state, with all that this client may not know blanked out."""
        match = self.match
        if not match.has_secrets or match.outcome:
            return match.state
        viewer = None if self.hides_hand else self.viewer
        if viewer not in self._state_by_viewer:
            self._state_by_viewer[viewer] = match.game.seen_by(match.state, viewer)
        return self._state_by_viewer[viewer]

    def own_pieces(self) -> list[str]:
        """Return this client's pieces that could be given a command now, even out of turn."""
        game, state = self.match.game, self.state
        names = () if self.room.stand_in else game.commandable(state)  # A stand-in bot is finishing the step.
        return [name for name in names if game.controller(state, name) in self.seats_played]

    def why_not(self, command: Command) -> str | None:
        """Return why the command is not this client's to give, whether or not the rules allow it."""
        room, match = self.room, self.match
        if not self.seats:
            return "A watcher gives no commands."
        if match.outcome:
            return "The game is over."
        if not self.seats_played:
            return "The computer is playing your seat."
        if room.stand_in:
            return "The computer is finishing this step."
        owner = match.game.owner(match.state, command)
        owners: Sequence[str] = [owner] if owner else []  # With no owner, any seat may give the command.
        is_between_steps = match.seat is None and not (owner or command.actor)
        if is_between_steps or self.is_automatic(command):
            owners = room.awaited  # It moves the game on, which is for whoever the game waits for.
        if owners and set(self.seats_played).isdisjoint(owners):
            is_lent = owners[0] in self.seats and match.player(owners[0]) != PLAYER
            return f"That is for {'the computer' if is_lent else the_seat(owners[0])} to decide."
        return None

    def is_automatic(self, command: Command) -> bool:
        return command == self.match.automatic_command

    def play(self, commands: Iterable[Command], selected: str | None = None, *, by_hand: bool = True) -> None:
        """Play commands as one move for undo, and advance the room. A refused one raises `Refused`; earlier ones stand.

        If `by_hand`, moving a piece cancels its standing order. `selected` is the piece that undo will select again.
        """
        match, event_count = self.match, len(self.match.events)
        before = _UndoPoint(len(match.log), dict(match.orders), selected)
        actor, ends_in_wait = None, False  # These are the last piece to act, and whether it ended by waiting.
        try:
            for command in commands:
                if reason := self.why_not(command):
                    raise Refused(reason)
                match.play(command, undoable=True)
                actor, ends_in_wait = command.actor or actor, command.is_wait
                if by_hand and command.is_move:
                    match.orders.pop(command.actor or "", None)
            if (len(match.log), match.orders) == (before.log_length, before.orders):
                raise Refused(NOTHING_TO_DO)
        finally:  # Even after a refusal, whatever was played must be undoable and shown to the room.
            has_changed = (len(match.log), match.orders) != (before.log_length, before.orders)
            if has_changed and not match.interrupted:  # A match is interrupted if a command has crashed.
                if match.seat not in self.seats_played:
                    match.close_undo()  # Otherwise the next player could take it back.
                is_irreversible = len(match.log) > before.log_length and not match.can_undo
                self._undo_points = [] if is_irreversible else [*self._undo_points, before]
                self.room.advance(match.events[event_count:], self, actor, ends_in_wait=ends_in_wait)

    def undo(self, selected: str | None = None) -> list[Command]:
        """Take back the last move and return its commands, or raise `Refused`."""
        match = self.match
        if match.can_undo and match.seat not in self.seats_played:
            raise Refused("Nothing to undo: the last move was not yours.")
        # If this client has noted no move, try the log's last command. The match refuses if it cannot be undone.
        points = self._undo_points or [_UndoPoint(len(match.log) - 1, dict(match.orders), selected)]
        log_length, orders, selected_before = points.pop()
        undone = match.undo(len(match.log) - log_length) if len(match.log) > log_length else []
        match.orders.clear()
        match.orders |= orders
        self.room.advance(by=self, actor=selected_before)
        return undone

    def resign(self, seat: str | None = None) -> None:
        """Give a seat up for good, or raise `Refused`. By default it is the client's only one, or the one to move."""
        own = [held for held in self.room.seating.get(self.login, ()) if held not in self.match.retired]
        if seat is None and len(own) > 1 and not self.match.outcome:
            seat = self.match.seat
            if seat not in own:
                raise Refused(f"Say which seat resigns: {listed(own, 'or')}.")
        # With no seat of its own, the client is refused below, and told why.
        candidates = own or self.seats or [""]
        seat_changes.resign(self.room, self.login, seat or candidates[0])

    def lend(self, seats: Sequence[str]) -> None:
        """Give seats to the computer until they are taken back, or raise `Refused`."""
        seat_changes.lend(self.room, self.login, seats)

    def take_back(self, seats: Sequence[str]) -> None:
        """Return seats from the computer to their players, or raise `Refused`."""
        seat_changes.take_back(self.room, self.login, seats)

    def arrive(self) -> None:
        """Mark the client as present, and take back any seat that others gave to the computer while it was away."""
        self.is_present = True
        seat_changes.take_back_on_return(self.room, self.login)
        self.room.company_changed()

    def leave(self) -> None:
        self.room.note_departure(self)

    def why_not_next_game(self) -> str | None:
        """Return why this client may not ask for another game, or agree to one."""
        if not self.seats:
            return "A watcher has no say in the next game."
        if not self.match.outcome:
            return "This game is not over."
        is_return_match = bool(self.match.setup.first_leg)
        return "This was the return match." if is_return_match else None

    def agree_to_next_game(self) -> None:
        """Ask for another game or agree to one, or raise `Refused`. It begins once all present have agreed."""
        if reason := self.why_not_next_game():
            raise Refused(reason)
        self.room.next_game.agree(self.login)

    def decline_next_game(self) -> None:
        """Turn down or withdraw the request for another game, or raise `Refused`."""
        if reason := self.why_not_next_game():
            raise Refused(reason)
        self.room.next_game.decline(self.login)

    def take_recap(self) -> list[Event]:
        """Return what has happened since the seat to move last had the screen, and count it as seen."""
        match, now = self.match, self._seen_now()
        then = self._seen_by_seat[match.seat]
        moved = [name for name, square in now.pieces.items() if then.pieces.get(name, square) != square]
        named = [name.capitalize() for name in moved if not name[-1].isdigit()]
        zombie_count = len(moved) - len(named)  # The map shows no zombie's number, so these are only counted.
        who = listed([*named, counted(zombie_count, "zombie")] if zombie_count else named)
        # Outside a duel, all the seats watch the screen together, so all have seen this recap.
        seats_watching = [match.seat] if match.is_duel else self._seen_by_seat
        self._seen_by_seat |= dict.fromkeys(seats_watching, now)
        summary_of_moves = [Event(f"{who} moved.")] if moved else []
        return [*match.events[then.event_count :], *summary_of_moves]

    def _seen_now(self) -> _Seen:
        return _Seen(len(self.match.events), piece_squares(self.match.state))
