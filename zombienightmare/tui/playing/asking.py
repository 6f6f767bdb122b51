"""The modes that put a question: a menu, a target on the map, or a yes or no."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from attrs import evolve

from zombienightmare.core.board.grid import Direction, Square, reading_order
from zombienightmare.core.view.questions import MapQuestion, Offer, Option, Question, Target
from zombienightmare.core.view.text import Cell, Line, Panel, Span, dim, line, strong
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.picking import Picking
from zombienightmare.tui.playing.session import Mode, Session
from zombienightmare.tui.widgets.menu import Menu, lettered
from zombienightmare.tui.widgets.panels import Hints, key_hint

ELSEWHERE = ("suggest", "finish", "menu", "undo", "log", "chat")  # keys that work in the middle of a question


def pick(session: Session, option: Option) -> None:
    """Do what an option stands for, asking first whatever must be asked."""

    def carry_out() -> None:
        session.play(
            option.lazy_commands() if option.lazy_commands else option.commands,
            by_hand=not option.lazy_commands,
        )

    if option.refusal:
        session.say(option.refusal)
    elif option.then:
        ask(session, option.then())
    elif option.warning:
        session.enter(Confirming(session, option.warning, option.label, carry_out))
    else:
        carry_out()


def ask(session: Session, question: Question) -> None:
    if isinstance(question, MapQuestion):
        session.enter(Aiming(session, question))
    else:
        session.enter((Offering if isinstance(question, Offer) else Choosing)(session, question))


def _put_aside(session: Session, key: Key) -> None:
    """A question that the game is waiting on can be taken up again with Enter."""
    del session.modes[1:]
    session.press(key)


def _details(option: Option) -> Line:
    if option.refusal:
        return line(Span(option.refusal, "bad"))
    return line(Span(". ".join(option.notes), "heading"))


class Choosing(Mode):
    def __init__(
        self, session: Session, question: Question, on_pick: Callable[[Option], None] | None = None
    ) -> None:
        super().__init__(session)
        self.question = question
        self.lasting = on_pick is not None  # such a menu is not about the position
        self.on_pick = on_pick or partial(pick, session)
        self.menu = Menu(
            lettered([question.enough, *question.options] if question.enough else question.options)
        )

    def press(self, key: Key) -> None:
        if key.action == "back":
            self.session.leave()
        elif key.action == "help":
            self.session.stage.show_rules([self.menu.current.topic])
        elif option := self.menu.press(key):
            self.on_pick(option)
        elif key.action in ELSEWHERE:
            _put_aside(self.session, key)

    def prompt(self) -> Sequence[Line]:
        return [line(strong(self.question.prompt), " ", *_details(self.menu.current))]

    def hints(self) -> Hints:
        return [
            ("letter", "pick"),
            ("↑↓", "browse"),
            ("confirm", "pick"),
            ("help", "explain"),
            ("back", "back"),
        ]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        return [
            Panel(self.question.title, self.menu.lines(width, height - 1), self.menu.position(height - 1))
        ]

    def marks(self) -> dict[Square, str]:
        return dict(self.menu.current.marks)


class Offering(Choosing):
    """Only Enter and Tab are its own, so that it never traps someone who meant to walk."""

    def __init__(self, session: Session, question: Question) -> None:
        super().__init__(session, question)
        self.menu = Menu([evolve(option, key="") for option in question.options])

    def press(self, key: Key) -> None:
        if key.action in ("confirm", "back", "help") or (key.name.endswith("tab") and self.menu.options[1:]):
            super().press(key)
        else:
            self.session.leave()
            self.session.press(key)

    def prompt(self) -> Sequence[Line]:
        option = self.menu.current
        offer = key_hint(
            self.session.keymap,
            "confirm",
            option.label.lower() if len(option.label) < 20 and ":" not in option.label else "do it",
        )
        return [line(self.question.prompt, "  ", *offer, *_details(option))]

    def hints(self) -> Hints:
        others = [("Tab", "something else")] if self.menu.options[1:] else []
        return [("confirm", "do it"), *others, ("arrows", "walk on"), ("back", "back")]


class Aiming(Mode):
    cursor: Square
    option: Option

    def __init__(self, session: Session, question: MapQuestion) -> None:
        super().__init__(session)
        self.question = question
        self.targets = {option.square: option for option in question.options}
        self._aim(question.start or next(iter(self.targets)))

    def _lettered(self) -> list[Square]:
        """Mere suggestions are lettered one floor at a time, and in an order that holds still."""
        if not self.question.anywhere:
            return list(self.targets)
        return sorted(
            (square for square in self.targets if square.floor == self.cursor.floor), key=reading_order
        )

    def _aim(self, square: Square) -> None:
        question, self.cursor = self.question, square
        if question.anywhere:
            self.option = question.anywhere(square)
        else:
            self.option = self.targets.get(square) or Option(
                "", refusal=question.why_not(square) if question.why_not else "No."
            )
        self.session.look_at(square)
        self.session.camera.recentre |= question.leaps

    def _leap(self, way: Direction) -> Square:
        """To the nearest target that lies that way, or roughly so."""
        here = self.cursor
        ahead = [at for at in self.targets if here.toward(at) in (way, way.turned(-1), way.turned(1))]
        return min(ahead, key=lambda at: (here.toward(at) is not way, here.distance(at)), default=here)

    def press(self, key: Key) -> None:
        session, question = self.session, self.question
        match key.action:
            case "back":
                session.leave()
            case "help":
                session.stage.show_rules([self.option.topic or "move"])
            case "confirm" | "attack" | "go":
                pick(session, self.option)
            case "end-step" if question.enough:
                pick(session, question.enough)
            case "risk" if question.variant:
                self.question = question.variant.make()
                self._aim(self.cursor)
            case "follow" if isinstance(self.option, Target) and self.option.variant:
                self.option = self.targets[self.cursor] = self.option.variant.make()
            case _ if question.leaps and key.direction:
                self._aim(self._leap(key.direction))
            case "pick" if self.targets:
                session.enter(Picking(session, self._lettered(), self._aim))
            case "next" | "previous" if self.targets:
                squares = list(self.targets)
                index = squares.index(self.cursor) + key.vertical if self.cursor in squares else 0
                self._aim(squares[index % len(squares)])
            case action if action in ELSEWHERE:
                _put_aside(session, key)
            case "floor":
                self._aim(session.other_floor(self.cursor))
            case _:
                self._aim(session.stepped(self.cursor, key))

    def prompt(self) -> Sequence[Line]:
        return [line(strong(self.question.prompt), f" {self.option.label}  ", *_details(self.option))]

    def hints(self) -> Hints:
        question = self.question
        return [
            ("confirm", "confirm"),
            *([("end-step", question.enough.label.lower())] if question.enough else []),
            *([("follow", "turn it")] if isinstance(self.option, Target) and self.option.variant else []),
            ("next", "next place" if question.anywhere else f"next of {len(self.targets)}"),
            ("pick", "letters"),
            *([("risk", "risks")] if question.variant else []),
            ("arrows", "cursor"),
            ("floor", "floor"),
            ("back", "back"),
        ]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        session = self.session
        under = (
            []
            if isinstance(self.option, Target) and self.option.sketch
            else [session.presenter.square_panel(session.state, self.cursor)]
        )
        return [*under, *super().panels(width, height)]

    def marks(self) -> dict[Square, str]:
        return {
            **dict.fromkeys(() if self.question.anywhere else self.targets, "target"),
            **self.option.marks,
        }

    def sketch(self) -> Mapping[Square, Cell]:
        return self.option.sketch() if isinstance(self.option, Target) and self.option.sketch else {}


class Confirming(Mode):
    def __init__(self, session: Session, warning: str, label: str, go_ahead: Callable[[], None]) -> None:
        super().__init__(session)
        self.warning, self.label, self.go_ahead = warning, label, go_ahead
        self.cursor, self._marks = session.mode.cursor, session.mode.marks()

    def marks(self) -> dict[Square, str]:
        return self._marks

    def press(self, key: Key) -> None:
        """No letter says yes: `y` is also a step, and may be held down."""
        if key.action == "confirm":
            self.session.leave()
            self.go_ahead()
        elif key.action == "back" or key.name == "n":
            self.session.leave()

    def prompt(self) -> Sequence[Line]:
        keys = self.session.keymap
        how = dim(f" {keys.label('confirm')} goes ahead, {keys.label('back')} does not.")
        return [line(strong(f"{self.label}? "), strong(self.warning, "bad"), how)]

    def hints(self) -> Hints:
        return [("confirm", "go ahead"), ("back", "think again")]
