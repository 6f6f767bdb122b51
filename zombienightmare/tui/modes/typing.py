"""The modes in which keys are text, typed into the screen's input line."""

from collections.abc import Callable, Sequence
from os.path import commonprefix

from attrs import evolve

from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Panel, Span, dim, line
from zombienightmare.core.words import sentence
from zombienightmare.play.choosing import play_typed
from zombienightmare.tui.modes.confirming import confirm
from zombienightmare.tui.modes.keys import Key
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.session import Mode

COMMANDS_REMEMBERED = 100


class TypingMode(Mode):
    """Takes one line of text. If that is refused, it stays to be corrected."""

    session: PlaySession
    outlasts_changes = True
    label: str  # This is shown before the text.
    text = ""
    fault = ""  # This says what was wrong with the text that was last submitted, if anything was.

    def accept(self) -> None:
        """Use the text, or raise a `GameError`."""
        raise NotImplementedError

    def submit(self) -> None:
        """Close the input and use its text. After any `GameError` but `Refused`, reopen it with the error shown."""
        self.leave()
        try:
            if self.text:
                self.accept()
        except Refused:
            raise
        except GameError as error:
            self.fault = sentence(str(error))
            self.session.enter(self)

    def prompt(self) -> Sequence[Line]:
        return [line(Span(self.fault, "bad"))] if self.fault else []


SUBMIT = Key("enter", TypingMode.submit, "done", label="Enter", is_literal=True)
LEAVING_KEYS = (
    Key("backspace", Mode.leave, when=lambda mode: not mode.text, is_literal=True),
    Key("escape", Mode.leave, "back", label="Esc", is_literal=True),
)


class ChatMode(TypingMode):
    """Takes a line to say to the other guests."""

    label = "Say: "
    KEYS = (SUBMIT, *LEAVING_KEYS)

    def accept(self) -> None:
        self.session.client.room.say(self.session.client.title, self.text)


class CommandMode(TypingMode):
    """Takes a typed command, with completion and the earlier ones to recall."""

    label = ":"
    _places_back = 0  # The text was recalled from this many commands ago. At 0, none is recalled.

    def accept(self) -> None:
        session = self.session
        commands = session.match.game.grammar.parse(self.text, session.selected)
        session.typed_commands = [*session.typed_commands, self.text][-COMMANDS_REMEMBERED:]
        play_typed(session.client, commands, self._confirm, session.play)

    def _confirm(self, option: Option, go_ahead: Callable[[], None]) -> None:
        """Ask about a warning, but skip a reminder, since a typed command is unlikely to be a slip."""
        self.session.screen.catch_up()
        confirm(self.session, evolve(option, reminder=None), go_ahead)

    def recall(self, name: str) -> None:
        """Replace the text with an older typed command if `name` is "up", or else a newer one, as a shell does."""
        earlier = ["", *reversed(self.session.typed_commands)]
        self._places_back = max(0, min(self._places_back + (1 if name == "up" else -1), len(earlier) - 1))
        self.text, self.fault = earlier[self._places_back], ""

    def complete(self) -> None:
        """Complete the last word as far as the verbs and the pieces' names that start with it agree."""
        last_word = self.text.rpartition(" ")[2]
        known = (*self.session.game.grammar.verbs, *self.session.pieces())
        if words := [word for word in known if word.startswith(last_word.lower())]:
            shared = commonprefix(words)  # noqa: RUF071 (these are words, so letter by letter is right)
            self.text = self.text.removesuffix(last_word) + shared + (" " if len(words) == 1 else "")

    KEYS = (
        SUBMIT.hinted("run"),
        Key("tab", complete, "complete", label="Tab", is_literal=True),
        Key(("up", "down"), recall, "earlier commands", label="↑↓", is_literal=True),
        *LEAVING_KEYS,
    )

    def panels(self) -> Sequence[Panel]:
        """Return a panel with the usage of each command that starts with the verb typed so far."""
        grammar = self.session.match.game.grammar
        # A command may begin with a piece's name, so the verb is the first word that is not a name.
        prefix = next((word for word in self.text.lower().split() if not grammar.is_name(word)), "")
        usages = [
            kind.usage().partition(" ") for verb, kind in grammar.verbs.items() if verb.startswith(prefix)
        ]
        return [Panel("Commands", [line(verb, dim(f" {rest}")) for verb, _, rest in usages])]
