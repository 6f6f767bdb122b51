"""The modes that put a question: a menu, an offer, or a target on the map."""

from collections.abc import Callable, Mapping, Sequence
from string import ascii_lowercase

from attrs import evolve

from zombienightmare.core.board.grid import Direction, Square, reading_order
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import MapQuestion, Offer, Option, Question, Target
from zombienightmare.core.view.text import Cell, Line, Panel, Span, dim, line, strong
from zombienightmare.tui.actions import CURSOR_ACTIONS, DIRECTION_OF, LIST_MOVES, Hints, action_for
from zombienightmare.tui.modes.confirming import confirm
from zombienightmare.tui.modes.looking import LetterMode, OverviewMode, letter_labels, neighbour
from zombienightmare.tui.modes.session import Mode, PlaySession

SPARE_KEYS = f"{ascii_lowercase}1234567890"
MORE_KEY = "+"
LONGEST_HINT = 32
WORK_IN_A_QUESTION = ("suggest", "finish", "menu", "undo", "log", "chat")


def pick(session: PlaySession, option: Option) -> None:
    """Do what an option stands for, asking first whatever must be asked."""

    def carry_out() -> None:
        lazy = option.lazy_commands
        session.play(lazy() if lazy else option.commands, by_hand=not lazy)

    if option.refusal:
        session.say(option.refusal)
    elif option.then:
        ask(session, option.then())
    else:
        confirm(session, option, carry_out)


def ask(session: PlaySession, question: Question, tab: str = "") -> None:
    """Put a question. `tab` is the tab of the Character panel that it belongs to."""
    tab = tab or (session.mode.tab if isinstance(session.mode, MenuMode) else "")
    if isinstance(question, MapQuestion):
        session.enter(AimMode(session, question))
    else:
        session.enter((OfferMode if isinstance(question, Offer) else MenuMode)(session, question))
        session.mode.tab = tab


def _put_aside(session: PlaySession, action: str) -> None:
    """Leave a question to do something else. If the game is waiting for it, Enter asks it again."""
    del session.modes[1:]
    session.mode.press(action)


def _is_harmful(option: Option) -> bool:
    """Return whether every way of carrying an option out comes with a warning."""
    if option.refusal or not option.then:
        return bool(option.warning)
    return all(_is_harmful(later) for later in option.then().options if not later.refusal)


def _details(option: Option) -> Span:
    return Span(option.refusal, "bad") if option.refusal else Span(". ".join(option.notes), "heading")


class MenuMode(Mode):
    """Offers a list in the Multi-Purpose panel, whose menu widget takes the keys that move and pick."""

    session: PlaySession
    has_focus = True

    def __init__(self, session: PlaySession, question: Question) -> None:
        super().__init__(session)
        options = self.keyed(question)
        self._whole = evolve(question, options=options)
        self._hidden = [option for option in options if option.refusal and question.hides_refused]
        if 1 < len(self._hidden) < len(options):
            others = Question("Why not?", self._hidden, title="Not possible now")
            more = Option(
                "Not possible now",
                then=lambda: others,
                key=MORE_KEY,
                aside=str(len(self._hidden)),
                notes=["The rest, each with its reason"],
            )
            options = [*(option for option in options if not option.refusal), more]
        self.question = evolve(question, options=options)
        harmless = [index for index, option in enumerate(options) if not _is_harmful(option)]
        self.index = min(harmless, key=lambda index: bool(options[index].refusal), default=0)

    def keyed(self, question: Question) -> list[Option]:
        options = [question.enough, *question.options] if question.enough else question.options
        spare = (key for key in SPARE_KEYS if all(key != option.key for option in options))
        return [option if option.key else evolve(option, key=next(spare, "")) for option in options]

    @property
    def option(self) -> Option:
        return self.question.options[self.index]

    def take_key(self, name: str) -> bool:
        """The letter of a hidden entry shows it with its reason, so that a letter always means the same."""
        refused = next((option for option in self._hidden if option.key == name), None)
        if refused:
            self.question, self.index, self._hidden = self._whole, self._whole.options.index(refused), []
        return refused is not None

    def press(self, action: str) -> None:
        if action == "back":
            self.session.leave()
        elif action == "help":
            self.session.screen.show_rules([self.option.topic])
        elif action == "overview":
            self.session.enter(OverviewMode(self.session))
        elif action in WORK_IN_A_QUESTION or (action == "inventory" and self.session.client.rivals_watch):
            _put_aside(self.session, action)
        else:
            super().press(action)

    def click(self, square: Square) -> None:
        self.session.leave()

    def prompt(self) -> Sequence[Line]:
        return [line(strong(self.question.prompt), " ", _details(self.option))]

    def hints(self) -> Hints:
        return [
            ("letter", "pick"),
            ("↑↓", "browse"),
            ("confirm", "pick"),
            ("help", "explain"),
            ("back", "back"),
        ]

    def marks(self) -> Mapping[Square, str]:
        return self.option.marks


class OfferMode(MenuMode):
    """Offers what was not asked for. Only Enter and Tab are its own, so it never traps someone who walks on."""

    has_focus = False
    keeps_prompt = True

    def keyed(self, question: Question) -> list[Option]:
        return [evolve(option, key="") for option in question.options]

    def take_key(self, name: str) -> bool:
        if is_browsing := name in ("tab", "shift+tab") and len(self.question.options) > 1:
            self.index = (self.index + (1 if name == "tab" else -1)) % len(self.question.options)
        return is_browsing

    def press(self, action: str) -> None:
        if action == "confirm":
            pick(self.session, self.option)
        elif action in ("back", "help"):
            super().press(action)
        else:
            self.session.leave()
            self.session.mode.press(action)

    def prompt(self) -> Sequence[Line]:
        label = self.option.label
        purpose = label.lower() if len(label) < LONGEST_HINT and ":" not in label else "do it"
        hint = (
            line(dim(f"{label}: ")) if self.option.refusal else self.session.keymap.hint("confirm", purpose)
        )
        return [line(self.question.prompt, "  ", *hint, _details(self.option))]

    def hints(self) -> Hints:
        others = [("Tab", "something else")] if self.question.options[1:] else []
        return [("confirm", "do it"), *others, ("arrows", "walk on"), ("back", "back")]


class FindMode(OfferMode):
    """Offers one of the things that have just been found. Declining it leads to the next."""

    def __init__(self, session: PlaySession, offer: Offer, offer_next: Callable[[], object]) -> None:
        super().__init__(session, offer)
        self._offer_next = offer_next

    def press(self, action: str) -> None:
        if action == "back" or (action == "confirm" and not self.option.commands):
            self.session.leave()
            self._offer_next()
        else:
            super().press(action)

    def hints(self) -> Hints:
        others = [("Tab", "something else")] if self.question.options[1:] else []
        return [("confirm", self.option.label.lower()), *others, ("help", "explain"), ("back", "leave it")]


class AimMode(Mode):
    """Picks a target on the map with a cursor."""

    session: PlaySession
    cursor: Square

    def __init__(self, session: PlaySession, question: MapQuestion) -> None:
        super().__init__(session)
        self.question = question
        self.targets = {target.square: target for target in question.options}
        self._aim(question.start or next(iter(self.targets)))

    def _aim(self, square: Square) -> None:
        question, self.cursor = self.question, square
        self.option: Option
        if question.anywhere:
            self.option = question.anywhere(square)
        else:
            why_not = question.why_not or (lambda _: "That is not one of the targets.")
            self.option = self.targets.get(square) or Option("", refusal=why_not(square))
        self.session.look_at(square)
        self.session.camera.should_centre |= question.leaps

    def _lettered(self) -> dict[str, Square]:
        """Pieces keep their own letters. Suggested places are lettered one floor at a time, in a steady order."""
        session, squares = self.session, list(self.targets)
        pieces = piece_squares(session.state)
        own = {at: letters for name, at in pieces.items() if (letters := session.letters()[name])}
        if all(square in own for square in squares):
            return {own[square]: square for square in squares}
        if self.question.anywhere:
            squares = sorted((at for at in squares if at.floor == self.cursor.floor), key=reading_order)
        return dict(zip(letter_labels(len(squares)), squares, strict=False))

    def _leap(self, way: Direction) -> Square:
        """Return the nearest target that lies that way, or roughly so."""
        here = self.cursor
        ahead = [at for at in self.targets if here.toward(at) in (way, way.turned(-1), way.turned(1))]
        return min(ahead, key=lambda at: (here.toward(at) is not way, here.distance(at)), default=here)

    def press(self, action: str) -> None:
        session, question = self.session, self.question
        variant = self.option.variant if isinstance(self.option, Target) else None
        match action:
            case "back":
                session.leave()
            case "help":
                session.screen.show_rules([self.option.topic or "move"])
            case _ if action in ("confirm", "go", action_for("f")):  # `f f` attacks the first target.
                pick(session, self.option)
            case "end-step" if question.enough:
                pick(session, question.enough)
            case _ if question.variant and action == action_for(question.variant.shortcut.key):
                self.question = question.variant.make()
                self._aim(self.cursor)
            case _ if variant and action == action_for(variant.shortcut.key):
                self.option = self.targets[self.cursor] = variant.make()
            case _ if question.leaps and action in DIRECTION_OF:
                self._aim(self._leap(DIRECTION_OF[action]))
            case "pick" if self.targets:
                session.enter(LetterMode(session, self._lettered(), self._aim))
            case "overview":
                session.enter(OverviewMode(session))
            case "next" | "previous" if self.targets:
                self._aim(neighbour(list(self.targets), self.cursor, LIST_MOVES[action]))
            case _ if action in WORK_IN_A_QUESTION:
                _put_aside(session, action)
            case _ if action in CURSOR_ACTIONS:
                self._aim(session.moved_cursor(self.cursor, action))
            case _:
                super().press(action)

    def click(self, square: Square) -> None:
        """The first click aims, and a second on the same square confirms."""
        if square == self.cursor:
            pick(self.session, self.option)
        else:
            self._aim(square)

    def prompt(self) -> Sequence[Line]:
        warning = Span(f"  {self.option.warning}" if self.option.warning else "", "bad")
        return [line(strong(self.question.prompt), f" {self.option.label}  ", _details(self.option), warning)]

    def hints(self) -> Hints:
        question = self.question
        variants = filter(
            None, [self.option.variant if isinstance(self.option, Target) else None, question.variant]
        )
        return [
            ("confirm", "confirm"),
            *([("end-step", question.enough.label.lower())] if question.enough else []),
            *((action_for(variant.shortcut.key), variant.shortcut.label) for variant in variants),
            ("next", "next place" if question.anywhere else f"next of {len(self.targets)}"),
            ("pick", "letters"),
            ("arrows", "cursor"),
            ("floor", "floor"),
            ("back", "back"),
        ]

    def panels(self) -> Sequence[Panel]:
        under = (
            [] if self.sketch() else [self.session.presenter.square_panel(self.session.state, self.cursor)]
        )
        return [*under, *super().panels()]

    def marks(self) -> Mapping[Square, str]:
        return {
            **dict.fromkeys(() if self.question.anywhere else self.targets, "target"),
            **self.option.marks,
        }

    def sketch(self) -> Mapping[Square, Cell]:
        return self.option.sketch() if isinstance(self.option, Target) and self.option.sketch else {}
