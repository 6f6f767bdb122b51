"""The modes that put a question: a menu, an offer, or a target on the map."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from string import ascii_lowercase
from typing import Any

from attrs import evolve

from zombienightmare.core.board.grid import Direction, Square, reading_order
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import MapQuestion, Offer, Option, Question, Target, Variant
from zombienightmare.core.view.text import Cell, Line, Panel, Span, dim, line, strong
from zombienightmare.play.choosing import pick_option
from zombienightmare.tui.actions import DIRECTION_OF, LIST_MOVES, action_for
from zombienightmare.tui.modes.base import CHAT
from zombienightmare.tui.modes.confirming import confirm
from zombienightmare.tui.modes.keys import ANY, Key
from zombienightmare.tui.modes.looking import BACK, WHOLE_MAP, LetterMode, letter_labels, neighbour
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.session import Mode

SPARE_KEYS = f"{ascii_lowercase}1234567890"
MORE_KEY = "+"
LONGEST_HINT = 32


def pick(session: PlaySession, option: Option) -> None:
    """Carry out a menu option: ask its follow-up question, or play its commands after any warning is accepted."""
    pick_option(option, partial(ask, session), partial(confirm, session), session.play)


def ask(session: PlaySession, question: Question, tab: str = "") -> None:
    """Enter the mode that asks a question: a cursor on the map, an offer or a menu. `tab` is shown as the open tab."""
    tab = tab or (session.mode.tab if isinstance(session.mode, MenuMode) else "")
    if isinstance(question, MapQuestion):
        session.enter(AimMode(session, question))
    else:
        session.enter((OfferMode if isinstance(question, Offer) else MenuMode)(session, question))
        session.mode.tab = tab


def _put_aside(mode: Mode, action: str) -> None:
    """Close every mode above the bottom one, and have that mode handle `action`. Enter reopens a pending question."""
    del mode.session.modes[1:]
    mode.session.mode.press(action)


PUT_ASIDE = Key(("suggest", "finish", "menu", "undo", "log", "chat", "sandbox"), _put_aside)


def _is_harmful(option: Option) -> bool:
    """Return whether every way of carrying an option out comes with a warning."""
    if option.refusal or not option.then:
        return bool(option.warning)
    follow_up_question = option.then()
    return all(_is_harmful(answer) for answer in follow_up_question.options if not answer.refusal)


def _details(option: Option) -> Span:
    """Return the text that the prompt shows about an option: why it is refused, or else its notes."""
    return Span(option.refusal, "bad") if option.refusal else Span(". ".join(option.notes), "heading")


class MenuMode(Mode):
    """Offers a list in the Multi-Purpose panel, whose menu widget takes the keys that move and pick."""

    session: PlaySession
    has_focus = True

    def __init__(self, session: PlaySession, question: Question) -> None:
        super().__init__(session)
        options = self.options_with_keys(question)
        self._full_question = evolve(question, options=options)  # `reveal` switches to this unfolded menu.
        self._hidden = [option for option in options if option.refusal and question.hides_refused]
        # Several refused options are folded into one entry, unless no other option would be left.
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
        # Start on the first harmless option. Stop looking there, since checking one may search the map.
        allowed_first = sorted(range(len(options)), key=lambda index: bool(options[index].refusal))
        self.index = next((index for index in allowed_first if not _is_harmful(options[index])), 0)

    def options_with_keys(self, question: Question) -> list[Option]:
        """Return the options, each with a key to pick it. The one that ends a multiple choice (`enough`) is first."""
        options = [question.enough, *question.options] if question.enough else question.options
        spare = (key for key in SPARE_KEYS if all(key != option.key for option in options))
        return [option if option.key else evolve(option, key=next(spare, "")) for option in options]

    @property
    def index(self) -> int:
        """The place of the highlighted option. Setting it brings into view what that option is about."""
        return self._index

    @index.setter
    def index(self, index: int) -> None:
        self._index = index
        self.session.look_at(self.option.focus)

    @property
    def option(self) -> Option:
        return self.question.options[self.index]

    def pick(self) -> None:
        pick(self.session, self.option)

    def explain(self) -> None:
        self.session.screen.show_rules([self.option.topic])

    def _hidden_option(self) -> Option | None:
        """Return the refused option, folded out of the menu, whose key has just been pressed, if there is one."""
        return next((option for option in self._hidden if option.key == self.session.key), None)

    def reveal(self, _: str) -> None:
        """Unfold the refused options into the menu, and highlight the one whose key was pressed, to show its reason."""
        options, wanted = self._full_question.options, self._hidden_option()
        self.question, self._hidden = self._full_question, []
        self.index = next(index for index, option in enumerate(options) if option is wanted)

    KEYS: Sequence[Key] = (
        # The menu widget handles these three keys itself. They are listed here only so that their hints show.
        Key("letter", hint="pick"),
        Key("↑↓", hint="browse"),
        Key("confirm", hint="pick"),
        Key(ANY, reveal, when=_hidden_option, is_literal=True),
        Key("help", explain, "explain"),
        WHOLE_MAP,
        PUT_ASIDE,
        CHAT,  # `PUT_ASIDE` handles the chat key. This row only adds its hint.
        Key(("inventory",), _put_aside, when=lambda mode: mode.session.client.rivals_watch),
        BACK,
    )

    def click(self, square: Square) -> None:
        """Close the menu, since the click was outside it."""
        self.session.leave()

    def prompt(self) -> Sequence[Line]:
        return [line(strong(self.question.prompt), " ", _details(self.option))]

    def marks(self) -> Mapping[Square, str]:
        return self.option.marks


class OfferMode(MenuMode):
    """Shows a suggestion that the player can ignore: an unrelated key closes it and then acts as usual."""

    has_focus = False
    keeps_prompt = True

    def options_with_keys(self, question: Question) -> list[Option]:
        return [evolve(option, key="") for option in question.options]

    def browse(self, name: str) -> None:
        self.index = (self.index + (1 if name == "tab" else -1)) % len(self.question.options)

    def close_and_press(self, action: str) -> None:
        self.leave()
        self.session.mode.press(action)

    BROWSE = Key(
        ("tab", "shift+tab"),
        browse,
        "something else",
        when=lambda mode: len(mode.question.options) > 1,
        label="Tab",
        is_literal=True,
    )
    KEYS: Sequence[Key] = (
        Key("confirm", MenuMode.pick, "do it"),
        BROWSE,
        Key("arrows", hint="walk on"),
        Key("help", MenuMode.explain),
        BACK,
        Key(ANY, close_and_press),
    )

    def prompt(self) -> Sequence[Line]:
        label = self.option.label
        # Only a short and simple label reads well as the hint for a key.
        purpose = label.lower() if len(label) < LONGEST_HINT and ":" not in label else "do it"
        keymap = self.session.keymap
        hint = line(dim(f"{label}: ")) if self.option.refusal else keymap.hint("confirm", purpose)
        return [line(self.question.prompt, "  ", *hint, _details(self.option))]


class FindMode(OfferMode):
    """Offers to take an object that a piece has just found. Declining it offers the next such object."""

    def __init__(self, session: PlaySession, offer: Offer, offer_next: Callable[[], object]) -> None:
        super().__init__(session, offer)
        self._offer_next = offer_next

    def decline(self) -> None:
        self.leave()
        self._offer_next()

    def accept(self) -> None:
        if self.option.commands:
            self.pick()
        else:  # This option takes nothing.
            self.decline()

    KEYS = (
        Key("confirm", accept, lambda mode: mode.option.label.lower()),
        Key("play-on", accept),  # Somebody who hurries on would not want to leave a weapon behind.
        OfferMode.BROWSE,
        Key("help", MenuMode.explain, "explain"),
        Key("back", decline, "leave it"),
        Key(ANY, OfferMode.close_and_press),
    )


def _variant_key(action: str) -> Key:
    """Return the key row that switches `AimMode` to a variant, such as a riskier path, if `action` has one."""
    return Key(
        action,
        lambda mode: mode.vary(action),
        lambda mode: mode.variant(action).shortcut.label,
        when=lambda mode: mode.variant(action),
    )


class AimMode(Mode):
    """Picks a target on the map with a cursor.

    If the question has `anywhere`, any square will do, and its targets are only suggestions. If it `leaps`, the
    cursor jumps from target to target. Its `enough`, if it has one, is the option that ends a multiple choice.
    A variant is the same thing done another way, such as by a riskier path.
    """

    session: PlaySession
    cursor: Square

    def __init__(self, session: PlaySession, question: MapQuestion) -> None:
        super().__init__(session)
        self.question = question
        self.targets = {target.square: target for target in question.options}
        self._aim(question.start or next(iter(self.targets)))

    def _aim(self, square: Square) -> None:
        """Move the cursor and the camera to a square, and set `option` to what confirming there would do."""
        self.cursor = square
        question = self.question
        self.option: Option
        if question.anywhere:
            self.option = question.anywhere(square)
        else:
            why_not = question.why_not or (lambda _: "That is not one of the targets.")
            self.option = self.targets.get(square) or Option("", refusal=why_not(square))
        self.session.look_at(square)
        self.session.camera.should_centre |= question.leaps

    def _targets_by_letter(self) -> dict[str, Square]:
        """Map a label to each target's square. If all the targets are pieces, each keeps its usual letters."""
        session, squares = self.session, list(self.targets)
        pieces = piece_squares(session.state)
        letters_at = {at: letters for name, at in pieces.items() if (letters := session.letters()[name])}
        if all(square in letters_at for square in squares):
            return {letters_at[square]: square for square in squares}
        if self.question.anywhere:
            squares = sorted((at for at in squares if at.floor == self.cursor.floor), key=reading_order)
        return dict(zip(letter_labels(len(squares)), squares, strict=False))

    def suggests_places(self) -> bool:
        """Return whether the targets are only a few suggestions among many squares, and are not all pieces."""
        return bool(self.question.anywhere) and not self.targets.keys() <= set(self.session.pieces().values())

    def _leap(self, way: Direction) -> Square:
        """Return the nearest target in a direction, or else within 45 degrees of it, or else the cursor's square."""
        here = self.cursor
        ahead = [at for at in self.targets if here.toward(at) in (way, way.turned(-1), way.turned(1))]
        return min(ahead, key=lambda at: (here.toward(at) is not way, here.distance(at)), default=here)

    def move_cursor(self, action: str) -> None:
        if self.question.leaps and action in DIRECTION_OF:
            self._aim(self._leap(DIRECTION_OF[action]))
        else:
            self._aim(self.session.moved_cursor(self.cursor, action))

    def aim_at_next(self, action: str) -> None:
        self._aim(neighbour(list(self.targets), self.cursor, LIST_MOVES[action]))

    def offer_letters(self) -> None:
        self.session.enter(LetterMode(self.session, self._targets_by_letter(), self._aim))

    def variant(self, action: str) -> Variant[Any] | None:
        """Return the variant that an action's key switches to, of the whole question or of the target aimed at."""
        target_variant = self.option.variant if isinstance(self.option, Target) else None
        variants = (self.question.variant, target_variant)
        return next((each for each in variants if each and action_for(each.shortcut.key) == action), None)

    def vary(self, action: str) -> None:
        """Switch the question, or the target under the cursor, to the variant that `action` stands for."""
        variant = self.variant(action)
        assert variant
        if variant is self.question.variant:
            self.question = variant.make()
            self._aim(self.cursor)
        else:
            self.option = self.targets[self.cursor] = variant.make()

    KEYS = (
        # The keys that ask for a target also confirm it, so `f f` attacks the first one.
        Key(("confirm", "go", "attack"), lambda mode, _: pick(mode.session, mode.option), "confirm"),
        Key(
            "end-step",
            lambda mode: pick(mode.session, mode.question.enough),
            lambda mode: mode.question.enough.label.lower(),
            when=lambda mode: mode.question.enough,
        ),
        _variant_key("follow"),
        _variant_key("risk"),
        Key(
            ("next", "previous"),
            aim_at_next,
            lambda mode: "next place" if mode.suggests_places() else f"next of {len(mode.targets)}",
            when=lambda mode: mode.targets,
        ),
        Key("pick", offer_letters, "letters", when=lambda mode: mode.targets),
        Key(DIRECTION_OF, move_cursor, "cursor", label="arrows"),
        Key(("floor",), move_cursor, "floor"),
        Key("help", lambda mode: mode.session.screen.show_rules([mode.option.topic or "move"])),
        WHOLE_MAP,
        PUT_ASIDE,
        CHAT,  # `PUT_ASIDE` handles the chat key. This row only adds its hint.
        BACK,
    )

    def click(self, square: Square) -> None:
        """The first click aims, and a second on the same square confirms."""
        if square == self.cursor:
            pick(self.session, self.option)
        else:
            self._aim(square)

    def prompt(self) -> Sequence[Line]:
        warning = Span(f"  {self.option.warning}" if self.option.warning else "", "bad")
        return [line(strong(self.question.prompt), f" {self.option.label}  ", _details(self.option), warning)]

    def panels(self) -> Sequence[Panel]:
        # A sketch previews the map after the move, so the square as it is now is not described.
        if self.sketch() or not self.question.describes_square:
            return super().panels()
        return [self.session.presenter.square_panel(self.session.state, self.cursor), *super().panels()]

    def marks(self) -> Mapping[Square, str]:
        targets = () if self.question.anywhere else self.targets
        return {**dict.fromkeys(targets, "target"), **self.option.marks}

    def sketch(self) -> Mapping[Square, Cell]:
        """Return the cells that preview the map as it would be if the target under the cursor were confirmed."""
        return self.option.sketch() if isinstance(self.option, Target) and self.option.sketch else {}
