"""The modes in which keys are text."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from zombienightmare.core.errors import GameError
from zombienightmare.core.view.text import Line, Panel, Span, dim, line
from zombienightmare.core.words import sentence
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.session import Mode, Session
from zombienightmare.tui.widgets.entry import Entry
from zombienightmare.tui.widgets.panels import Hints

REMEMBERED = 100  # commands


class Typing(Mode):
    """`accept` may raise a `GameError`, and the text then stays to be corrected."""

    lasting = True

    def __init__(self, session: Session, label: str, accept: Callable[[str], None]) -> None:
        super().__init__(session)
        self.label, self.accept = label, accept
        self.entry, self.fault = Entry(), ""

    def press(self, key: Key) -> None:
        self.fault = ""
        if key.name == "escape" or (key.name in ("enter", "backspace") and not self.entry.text):
            self.session.leave()
        elif key.name == "enter":
            self._submit()
        else:
            self.entry.press(key)

    def _submit(self) -> None:
        self.session.leave()
        try:
            self.accept(self.entry.text)
        except GameError as error:
            self.fault = sentence(str(error))
            self.session.enter(self)

    def prompt(self) -> Sequence[Line]:
        return [self.entry.line(self.label), *([line(Span(self.fault, "bad"))] if self.fault else [])]

    def hints(self) -> Hints:
        return [("Enter", "done"), ("Esc", "back")]


class Commanding(Typing):
    """The `:` command line."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, ":", self._run)
        self.recalled = len(session.typed)

    def _run(self, text: str) -> None:
        session = self.session
        commands = session.match.game.grammar.parse(text, session.selected)
        session.typed = [*session.typed, text][-REMEMBERED:]
        session.play(commands)

    def press(self, key: Key) -> None:
        earlier = [*self.session.typed, ""]
        if key.name in ("up", "down"):
            self.recalled = max(0, min(self.recalled + (1 if key.name == "down" else -1), len(earlier) - 1))
            self.entry.set(earlier[self.recalled])
        elif key.name == "tab":
            self._complete()
        else:
            super().press(key)

    def _complete(self) -> None:
        grammar, text = self.session.match.game.grammar, self.entry.text
        start = text.rpartition(" ")[2]
        names = self.session.presenter.pieces(self.session.state)
        if words := [word for word in (*grammar.verbs, *names) if word.startswith(start.lower())]:
            shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
            word = "".join(letters[0] for letters in shared)
            self.entry.set(text.removesuffix(start) + word + ("" if words[1:] else " "))

    def hints(self) -> Hints:
        return [("Enter", "run"), ("Tab", "complete"), ("↑↓", "earlier commands"), ("Esc", "back")]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        grammar = self.session.match.game.grammar
        words = [word for word in self.entry.text.lower().split() if not grammar.is_name(word)] or [""]
        usages = [
            kind.usage().partition(" ") for verb, kind in grammar.verbs.items() if verb.startswith(words[0])
        ]
        return [Panel("Commands", [line(verb, dim(f" {rest}")) for verb, _, rest in usages])]
