"""The modes in which keys are text, typed into the screen's input line."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.errors import GameError
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.text import Line, Panel, Span, dim, line
from zombienightmare.core.words import sentence
from zombienightmare.play.choosing import as_option
from zombienightmare.tui.actions import Hints
from zombienightmare.tui.modes.confirming import confirm
from zombienightmare.tui.modes.session import Mode, PlaySession

COMMANDS_REMEMBERED = 100


class TypingMode(Mode):
    """Takes one line of text. If that is refused, it stays to be corrected."""

    session: PlaySession
    outlasts_changes = True
    label: str
    text = fault = ""

    def accept(self) -> None:
        """Use the text, or raise a `GameError`."""
        raise NotImplementedError

    def take_key(self, name: str) -> bool:
        self.fault = ""
        if name in ("escape", "enter") or (name == "backspace" and not self.text):
            self.session.leave()
        if name == "enter" and self.text:
            try:
                self.accept()
            except GameError as error:
                self.fault = sentence(str(error))
                self.session.enter(self)
        return self.session.mode is not self or name == "enter"

    def prompt(self) -> Sequence[Line]:
        return [line(Span(self.fault, "bad"))] if self.fault else []

    def hints(self) -> Hints:
        return [("Enter", "done"), ("Esc", "back")]


class ChatMode(TypingMode):
    """Takes a line to say to the other guests."""

    label = "Say: "

    def accept(self) -> None:
        self.session.client.room.say(self.session.client.login, self.text)


class CommandMode(TypingMode):
    """Takes a typed command, with completion and the earlier ones to recall."""

    label = ":"
    _places_back = 0

    def accept(self) -> None:
        session = self.session
        commands = session.match.game.grammar.parse(self.text, session.selected)
        session.typed_commands = [*session.typed_commands, self.text][-COMMANDS_REMEMBERED:]
        self._play(deque(commands))

    def _play(self, commands: deque[Command], *, is_accepted: bool = False) -> None:
        """Play commands as far as one that has a warning, and go on if the player accepts that."""
        session, client = self.session, self.session.client

        def harmless() -> Iterator[Command]:
            yield commands.popleft()
            while commands and not as_option(client, commands[0]).warning:
                yield commands.popleft()

        if not is_accepted and (option := as_option(client, commands[0])).warning:
            confirm(session, option, partial(self._play, commands, is_accepted=True))
        elif session.play(harmless()) and commands:
            session.screen.catch_up()
            self._play(commands)

    def take_key(self, name: str) -> bool:
        if name in ("up", "down"):
            earlier = ["", *reversed(self.session.typed_commands)]
            self._places_back = max(0, min(self._places_back + (1 if name == "up" else -1), len(earlier) - 1))
            self.text = earlier[self._places_back]
        elif name == "tab":
            start = self.text.rpartition(" ")[2]
            known = (
                *self.session.match.game.grammar.verbs,
                *piece_squares(self.session.state),
            )
            if words := [word for word in known if word.startswith(start.lower())]:
                shared = words[0]
                while not all(word.startswith(shared) for word in words):
                    shared = shared[:-1]
                self.text = self.text.removesuffix(start) + shared + ("" if words[1:] else " ")
        else:
            return super().take_key(name)
        return True

    def hints(self) -> Hints:
        return [("Enter", "run"), ("Tab", "complete"), ("↑↓", "earlier commands"), ("Esc", "back")]

    def panels(self) -> Sequence[Panel]:
        grammar = self.session.match.game.grammar
        start = next((word for word in self.text.lower().split() if not grammar.is_name(word)), "")
        usages = [
            kind.usage().partition(" ") for verb, kind in grammar.verbs.items() if verb.startswith(start)
        ]
        return [Panel("Commands", [line(verb, dim(f" {rest}")) for verb, _, rest in usages])]
