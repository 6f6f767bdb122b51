"""The game screen of a guest. The room keeps the match moving; this shows it, and takes the turns of its own seats."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from zombienightmare.core.errors import Refused
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, strong
from zombienightmare.core.words import listed, the_seat
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.asking import ask
from zombienightmare.tui.playing.resting import Resting, news
from zombienightmare.tui.playing.typed import Commanding, Typing
from zombienightmare.tui.screens.game import HELP, PREFERENCES, RULES, GameScreen
from zombienightmare.tui.screens.reader import THE_END, Reader
from zombienightmare.tui.text import wrap_all
from zombienightmare.tui.widgets.panels import Hints, key_hint
from zombienightmare.tui.widgets.warning import below_warning

if TYPE_CHECKING:
    from zombienightmare.hosting.guest import Guest

SAY, CHAT = Option("Say something", key="s"), Option("Read the chat", key="c")
LEAVE = Option("Leave", key="q", notes=["The host keeps the game, and your place in it"])
SAYING = "Say: "
CHAT_SECONDS, NEWS_SECONDS, LATEST = 30, 4, 12


def _chat_line(speaker: str, text: str) -> Line:
    return line(strong(f"{speaker}: ", "key"), Span(text, "bright")) if speaker else line(text)


class GuestScreen(GameScreen):
    host: "Guest"

    def __init__(self, host: "Guest") -> None:
        self.room = host.room
        super().__init__(host, host.room.match)
        self.session.caption = f"you: {listed(self.seats)}" if self.seats else "watching"

    @property
    def seats(self) -> Sequence[str]:
        return self.host.seats

    @property
    def save_warning(self) -> str:
        return self.room.save_warning

    def lines(self, width: int, height: int) -> Sequence[Line]:
        return below_warning(super().lines, self.save_warning, width, height)

    def vet(self, command: Command) -> None:
        owner = self.match.game.owner(self.match.state, command)
        if not self.seats:
            raise Refused("A watcher gives no commands.")
        if self.room.stand_in:
            raise Refused("The computer is finishing this step.")
        if self.match.seat is None and not command.actor:
            owner = None if self._is_awaited() else next(iter(self.room.awaited), None)
        if owner and owner not in self.seats:
            raise Refused(f"That is for {the_seat(owner)} to decide.")

    def played(self, events: Sequence[Event]) -> None:
        if self.match.seat not in self.seats:
            self.match.close_undo()  # or another guest could take it back
        self.host.recent_keys.clear()
        self.room.changed(events, by=self.host)

    def follow(self, events: Sequence[Event], *, is_own: bool, is_new_step: bool) -> None:
        """A guest who is typing, looking around, or choosing a move out of turn goes on doing so."""
        session = self.session
        (base, *modes), focus, selected = session.modes, session.focus, session.selected
        if not is_own:
            session.forget_undo()
        if is_new_step:
            self._seat = None
        self.flash(events)
        self._settle(events)
        still_stands_by = isinstance(base, StandingBy) and isinstance(session.modes[0], StandingBy)
        may_go_on = still_stands_by and selected in self.own_pieces()
        if kept := [] if is_own else [mode for mode in modes if mode.lasting or may_go_on]:
            session.modes += kept
            session.focus, session.camera.group = focus, ()
            session.selected = selected if may_go_on else session.selected

    def _settle(self, events: Sequence[Event]) -> None:
        match = self.match
        if outcome := match.outcome:
            self._pause(events, f"{outcome.headline}.")
        elif match.seat is None and self._is_awaited():
            self._seat = None
            self._hand_over()
        elif match.seat in self.seats and not self.room.stand_in:
            self._give_turn()
        else:
            self._stand_by()

    def _is_awaited(self) -> bool:
        return not set(self.seats).isdisjoint(self.room.awaited)

    def _stand_by(self) -> None:
        """The map follows whoever moves."""
        session, self._seat = self.session, None
        session.modes = [StandingBy(self)]
        pieces, mover = session.presenter.pieces(session.state), self.match.log.lines[-1].partition(" ")[0]
        likely = (mover, session.selected, *session.presenter.commandable(session.state), *pieces)
        session.select(next((name for name in likely if name in pieces), None))

    def own_pieces(self) -> list[str]:
        """Those that might do something out of turn."""
        game, state = self.match.game, self.session.state
        names = self.session.presenter.commandable(state)
        return [
            name for name in names if game.controller(state, name) in self.seats and not self.room.stand_in
        ]

    def _may_play_again(self) -> bool:
        return bool(self.seats) and not self.match.setup.chapter

    def finish_step(self) -> None:
        if self.match.seat not in self.seats:
            self.session.say("Nobody has a step to finish.")
            return
        super().finish_step()

    def suggest(self) -> None:
        if self.match.seat in self.seats:
            super().suggest()

    def _hand_to_computer(self, level: str) -> None:
        self.room.finish_step(level)

    def chat(self) -> None:
        self.session.enter(Typing(self.session, SAYING, partial(self.room.say, self.host.login)))

    def go_on_typing(self, before: "GuestScreen") -> None:
        """Or the rest of a line of chat would be taken for moves in a new game."""
        if isinstance(old := before.session.mode, Typing) and old.label == SAYING:
            old.session = self.session
            self.session.enter(old)

    def hear(self, speaker: str, text: str) -> None:
        """News gives way to what a guest has said."""
        session = self.session
        if speaker or len(session.chatter) < 2:
            session.chatter = _chat_line(speaker, text)
            self.after(CHAT_SECONDS if speaker else NEWS_SECONDS, partial(self._forget, session.chatter))

    def _forget(self, chatter: Line) -> None:
        if self.session.chatter is chatter:
            self.session.chatter = ()
            self.redraw()

    def menu_options(self) -> list[Option]:
        return [SAY, CHAT, HELP, RULES, PREFERENCES, LEAVE]

    def _from_menu(self, option: Option) -> None:
        if option not in (SAY, CHAT):
            super()._from_menu(option)
            return
        self.session.leave()
        if option is SAY:
            self.chat()
        else:
            lines = [_chat_line(*said) for said in self.room.chat]
            self.host.open(Reader(self.host, "Chat", lambda width: wrap_all(lines, width, 2), THE_END))


class StandingBy(Resting):
    """While another guest or the computer moves."""

    def __init__(self, screen: GuestScreen) -> None:
        super().__init__(screen.session)
        self.screen, self.room = screen, screen.room

    def press(self, key: Key) -> None:
        session, own = self.session, self.screen.own_pieces()
        if key.action == "confirm" and self.room.level and self.screen.seats:
            self.room.hurry()
        elif key.action in ("confirm", "next") and own:
            session.select(own[0])
            ask(session, session.presenter.actions(session.state, own[0]))
        elif key.action == "command":
            session.enter(Commanding(session))
        elif key.direction:
            session.look_at(session.stepped(session.focus, key))
            session.press(Key("", "look"))
        else:
            super().press(key)

    def prompt(self) -> Sequence[Line]:
        keymap = self.session.keymap
        if self.room.stuck:
            return [line(strong(self.room.stuck, "bad"))]
        if self.room.level:
            return [line(dim("The computer is moving."))]
        seats = self.room.awaited
        away = "" if any(map(self.room.is_present, seats)) else ", who is not connected"
        step_in = key_hint(keymap, "next", "to act out of turn") if self.screen.own_pieces() else ()
        return [line(strong(f"Waiting for {listed(map(the_seat, seats), 'or')}{away}."), "  ", *step_in)]

    def hints(self) -> Hints:
        skip = [("confirm", "skip")] if self.room.level and self.screen.seats else []
        own = [("next", "act out of turn")] if skip and self.screen.own_pieces() else []
        rest = [
            ("arrows", "look"),
            ("chat", "chat"),
            ("overlay", "overlay"),
            ("log", "log"),
            ("menu", "menu"),
        ]
        return [*skip, *own, *rest, ("help", "help")]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        return [*super().panels(width, height), *news("Latest", self.room.match.events[-LATEST:])]
