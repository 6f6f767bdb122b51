"""The modes in which a player has no move to make."""

from collections.abc import Callable, Mapping, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.setup import PLAYER
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.text import Line, Panel, dim, line, strong
from zombienightmare.core.words import listed, the_seat
from zombienightmare.tui.actions import DIRECTION_OF, Hints, key_label
from zombienightmare.tui.modes import base
from zombienightmare.tui.modes.asking import ask
from zombienightmare.tui.modes.base import BaseMode, event_panels
from zombienightmare.tui.modes.keys import ANY, Key
from zombienightmare.tui.modes.play_session import PlaySession

LATEST_EVENTS = 12
WAITING_KEYS = (base.LOOK, base.LOG, base.MENU, base.HELP, *base.COMMON_KEYS)


class IdleMode(BaseMode):
    """A mode in which no piece is selected."""

    session: PlaySession

    def subject(self) -> str | None:
        return None


class OverMode(IdleMode):
    """Shows the last position and what ended the game, until Enter leads on to the ending."""

    def __init__(self, session: PlaySession, events: Sequence[Event], go_on: Callable[[], None]) -> None:
        super().__init__(session)
        self.events, self.go_on = events, go_on

    KEYS = (
        Key(("confirm", "end-step"), lambda mode, _: mode.go_on(), "go on"),
        base.CHAT,
        base.COMMAND,
        *WAITING_KEYS,
    )

    def prompt(self) -> Sequence[Line]:
        session, outcome = self.session, self.session.match.outcome
        room = session.client.room
        verdict = f"{outcome.headline if outcome else ''}. {room.note or room.next_game.status}"
        return [line(strong(verdict), "  ", *session.keymap.hint("confirm", "to go on"))]

    def panels(self) -> Sequence[Panel]:
        return [*event_panels("Results", self.session.headlines(self.events)), *super().panels()]

    def marks(self) -> Mapping[Square, str]:
        return {event.at: "selected" for event in self.events if event.at and event.tone.notable}


class HandoverMode(IdleMode):
    """Comes between two players who share a screen and have secrets. It shows only what both may know.

    A held key must not reveal those secrets, so the key that goes on must differ from the last one pressed.
    """

    keeps_prompt = True

    def passing_keys(self) -> Sequence[str]:
        """Return the keys that end a handover. There are at least two, in case one was the last key pressed."""
        confirm_keys = self.session.keymap.keys["confirm"]
        if len(confirm_keys) > 1:
            return confirm_keys
        return [*confirm_keys, "enter" if "space" in confirm_keys else "space"]

    def _key_to_press(self) -> str:
        last_pressed = self.session.screen.rhythm.newest_key
        return key_label(next(key for key in self.passing_keys() if key != last_pressed))

    def take_screen(self, name: str) -> None:
        """Show the next player their secrets, unless the key `name` was also the last one pressed and may be held."""
        if self.session.screen.rhythm.is_same_key_again:
            self.session.say(
                f"Press {self._key_to_press()} this time, in case {key_label(name)} is held down.", "plain"
            )
        else:
            self.session.client.take_screen()

    KEYS = (
        Key(ANY, take_screen, when=lambda mode: mode.session.key in mode.passing_keys(), is_literal=True),
        *WAITING_KEYS,
    )

    def prompt(self) -> Sequence[Line]:
        session = self.session
        when = "to go on" if session.client.rivals_watch else "when nobody else is looking"
        hint = session.keymap.hint(self._key_to_press(), when)
        return [line(strong(f"Over to {the_seat(session.match.seat or '')}."), "  ", *hint)]

    def hints(self) -> Hints:
        purpose = "go on" if self.session.client.rivals_watch else "show my secrets"
        return [(self._key_to_press(), purpose), *super().hints()]

    def panels(self) -> Sequence[Panel]:
        seat = the_seat(self.session.match.seat or "")
        note = f"Secrets are hidden. Give the screen to whoever plays {seat}."
        if self.session.client.rivals_watch:
            key = self.session.keymap.label("inventory")
            note = f"Hands stay hidden, so all may watch. In a menu too, {key} shows yours until your next command."
        return [Panel("Handover", [line(strong(note, "key"))]), *super().panels()]


class MailMode(IdleMode):
    """Waits for the other player's answer, in a game by mail."""

    KEYS = WAITING_KEYS

    def prompt(self) -> Sequence[Line]:
        return [
            line(strong(self.session.client.room.note)),
            line("When their answer comes: zombienightmare open FILE"),
        ]


class WatchMode(BaseMode):
    """Follows the computer's moves, or another guest's. In some games a player can act out of turn."""

    session: PlaySession

    def may_skip(self) -> bool:
        """Return whether the computer is moving and this client may hurry it, as a mere watcher may not."""
        client = self.session.client
        is_bot_to_move = bool(client.room.computer_level)
        is_watcher = client.room.is_hosted and not client.seats
        return is_bot_to_move and not is_watcher

    def act_out_of_turn(self, _: str) -> None:
        """Select the player's first piece that can act although it is not their turn, and open its action menu."""
        session, name = self.session, self.session.client.own_pieces()[0]
        session.select(name)
        ask(session, session.presenter.actions(session.state, session.match.orders, name), tab="actions")

    def look_around(self, action: str) -> None:
        """Move the view one square in the direction `action`, and start the mode for looking at the map."""
        self.session.look_at(self.session.moved_cursor(self.session.camera.focus, action))
        self.press("look")

    KEYS = (
        Key("back", lambda mode: mode.session.play_on.stop()),
        Key("confirm", lambda mode: mode.session.client.room.hurry(), "skip", when=may_skip),
        Key(
            ("next", "confirm"),
            act_out_of_turn,
            lambda mode: "act out of turn" if mode.may_skip() else "",
            when=lambda mode: mode.session.client.own_pieces(),
        ),
        Key(DIRECTION_OF, look_around, when=lambda mode: mode.session.client.room.is_hosted),
        base.CHAT,
        base.COMMAND,
        base.OVERLAY,
        *WAITING_KEYS,
    )

    def prompt(self) -> Sequence[Line]:
        """Say who is being waited for, and which key takes a seat back, stops playing on or acts out of turn."""
        client, room = self.session.client, self.session.client.room
        match = room.match
        lent_seats = [seat for seat in client.seats if seat in match.setup.lent and seat not in match.retired]
        if lent_seats and not client.seats_played:
            take_back = self.session.keymap.hint("menu", "to take it back")
            return [line(strong("The computer is playing your seat."), "  ", *take_back)]
        if self.session.play_on.seat:  # The player's standing orders are being played turn after turn.
            stop = self.session.keymap.hint("back", "to stop at your next turn")
            return [line(strong("Playing on."), "  ", *stop)]
        is_bot_to_move = bool(room.computer_level)
        if is_bot_to_move or not room.awaited:
            return [line(dim("The computer is moving."))]
        if room.computer_fault and match.seat not in match.seats_of(PLAYER):  # The bot to move is stuck.
            return [line(strong(room.computer_fault, "bad"))]
        away = "" if any(map(room.is_present, room.awaited)) else " (not connected)"
        step_in = self.session.keymap.hint("next", "to act out of turn") if client.own_pieces() else ()
        awaited = listed(map(the_seat, room.awaited), "or")
        return [line(strong(f"Waiting for {awaited}{away}."), "  ", *step_in)]

    def panels(self) -> Sequence[Panel]:
        latest = self.session.headlines(self.session.match.events[-LATEST_EVENTS:])
        return [*super().panels(), *event_panels("Latest", latest)]
