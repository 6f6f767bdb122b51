"""The modes in which a player has no move to make."""

from collections.abc import Callable, Mapping, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.match.match import PLAYER
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.text import Line, Panel, dim, line, strong
from zombienightmare.core.words import listed, the_seat
from zombienightmare.tui.actions import DIRECTION_OF, Hints, key_label
from zombienightmare.tui.key_rhythm import KeyRhythm
from zombienightmare.tui.modes.asking import ask
from zombienightmare.tui.modes.base import BaseMode, event_panels
from zombienightmare.tui.modes.session import PlaySession
from zombienightmare.tui.modes.typing import CommandMode

LATEST_EVENTS = 12
LAST_HINTS = [("look", "look"), ("log", "log"), ("menu", "menu"), ("help", "help")]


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

    def press(self, action: str) -> None:
        if action in ("confirm", "end-step"):
            self.go_on()
        elif action == "command":
            self.session.enter(CommandMode(self.session))
        else:
            super().press(action)

    def prompt(self) -> Sequence[Line]:
        session, outcome = self.session, self.session.match.outcome
        room = session.client.room
        verdict = f"{outcome.headline if outcome else ''}. {room.note or room.next_game.status}"
        return [line(strong(verdict), "  ", *session.keymap.hint("confirm", "to go on"))]

    def hints(self) -> Hints:
        return [("confirm", "go on"), *LAST_HINTS]

    def panels(self) -> Sequence[Panel]:
        places = {event.text: place for place, event in enumerate(self.events)}
        results = sorted(self.session.headlines(self.events), key=lambda event: places.get(event.text, 0))
        return [*event_panels("Results", results), *super().panels()]

    def marks(self) -> Mapping[Square, str]:
        return {event.at: "selected" for event in self.events if event.at and event.tone.notable}


class HandoverMode(IdleMode):
    """Comes between two players who share a screen and have secrets. It shows only what both may know.

    No timing can prove that a key has been let go, so the key that passes it is never the one before.
    """

    keeps_prompt = True
    rhythm: KeyRhythm  # The screen gives it this.

    def _keys(self) -> Sequence[str]:
        """Return the keys that can pass a handover. There are always two, so that one of them will do."""
        own = self.session.keymap.keys["confirm"]
        return own if len(own) > 1 else [*own, "enter" if "space" in own else "space"]

    def _key_to_press(self) -> str:
        return key_label(next(key for key in self._keys() if key != self.rhythm.newest_key))

    def take_key(self, name: str) -> bool:
        if name not in self._keys():
            return False
        if self.rhythm.is_same_key_again:
            self.session.say(
                f"Press {self._key_to_press()} this time, in case {key_label(name)} is held down.", "plain"
            )
        else:
            self.session.client.take_screen()
        return True

    def prompt(self) -> Sequence[Line]:
        session = self.session
        when = "to go on" if session.client.rivals_watch else "when nobody else is looking"
        return [
            line(
                strong(f"Over to {the_seat(session.match.seat or '')}."),
                "  ",
                *session.keymap.hint(self._key_to_press(), when),
            )
        ]

    def hints(self) -> Hints:
        purpose = "go on" if self.session.client.rivals_watch else "show my secrets"
        return [(self._key_to_press(), purpose), *LAST_HINTS]

    def panels(self) -> Sequence[Panel]:
        note = (
            f"Secrets are hidden. Give the screen to whoever plays {the_seat(self.session.match.seat or '')}."
        )
        if self.session.client.rivals_watch:
            key = self.session.keymap.label("inventory")
            note = f"Hands stay hidden, so all may watch. In a menu too, {key} shows yours until your next command."
        return [Panel("Handover", [line(strong(note, "key"))]), *super().panels()]


class MailMode(IdleMode):
    """Waits for the other player's answer, in a game by mail."""

    def prompt(self) -> Sequence[Line]:
        return [
            line(strong(self.session.client.room.note)),
            line("When their answer comes: zombienightmare open FILE"),
        ]

    def hints(self) -> Hints:
        return LAST_HINTS


class WatchMode(BaseMode):
    """Follows the computer's moves, or another guest's. In some games a player can act out of turn."""

    session: PlaySession

    def press(self, action: str) -> None:
        session, room = self.session, self.session.client.room
        if action == "back" and session.play_on.seat:
            session.play_on.stop()
        elif action == "confirm" and self._may_skip():
            room.hurry()
        elif action in ("confirm", "next") and (own := session.client.own_pieces()):
            session.select(own[0])
            ask(
                session, session.presenter.actions(session.state, session.match.orders, own[0]), tab="actions"
            )
        elif action == "command":
            session.enter(CommandMode(session))
        elif action in DIRECTION_OF and room.is_hosted:
            session.look_at(session.moved_cursor(session.camera.focus, action))
            super().press("look")
        else:
            super().press(action)

    def _may_skip(self) -> bool:
        client = self.session.client
        return bool(client.room.computer_level and (client.seats or not client.room.is_hosted))

    def prompt(self) -> Sequence[Line]:
        client, room = self.session.client, self.session.client.room
        lent = [
            seat for seat in client.seats if seat in room.match.setup.lent and seat not in room.match.retired
        ]
        if lent and not client.seats_played:
            take_back = self.session.keymap.hint("menu", "to take it back")
            return [line(strong("The computer is playing your seat."), "  ", *take_back)]
        if self.session.play_on.seat:
            return [
                line(
                    strong("Playing on."),
                    "  ",
                    *self.session.keymap.hint("back", "to stop at your next turn"),
                )
            ]
        if room.computer_level or not room.awaited:
            return [line(dim("The computer is moving."))]
        if room.computer_fault and room.match.seat not in room.match.seats_of(PLAYER):
            return [line(strong(room.computer_fault, "bad"))]
        away = "" if any(map(room.is_present, room.awaited)) else " (not connected)"
        step_in = self.session.keymap.hint("next", "to act out of turn") if client.own_pieces() else ()
        return [
            line(strong(f"Waiting for {listed(map(the_seat, room.awaited), 'or')}{away}."), "  ", *step_in)
        ]

    def hints(self) -> Hints:
        client = self.session.client
        return [
            *([("confirm", "skip")] if self._may_skip() else []),
            *([("next", "act out of turn")] if self._may_skip() and client.own_pieces() else []),
            *([("chat", "chat")] if client.room.is_hosted else []),
            ("overlay", "overlay"),
            *LAST_HINTS,
        ]

    def panels(self) -> Sequence[Panel]:
        latest = self.session.headlines(self.session.match.events[-LATEST_EVENTS:])
        return [*super().panels(), *event_panels("Latest", latest)]
