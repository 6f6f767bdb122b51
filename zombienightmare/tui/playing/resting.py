"""The modes at the bottom of the stack: moving a piece, reading results, watching the computer."""

from collections.abc import Callable, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event, Tone
from zombienightmare.core.view.questions import MapQuestion
from zombienightmare.core.view.text import Line, Panel, dim, line, strong
from zombienightmare.core.words import the_seat
from zombienightmare.files.bindings import DEFAULT_KEYS
from zombienightmare.tui.keys import KEY_ACTIONS, SHORTCUTS, Key
from zombienightmare.tui.playing.asking import ask, pick
from zombienightmare.tui.playing.looking import Looking
from zombienightmare.tui.playing.picking import Picking
from zombienightmare.tui.playing.session import Mode, Session
from zombienightmare.tui.playing.surveying import Surveying
from zombienightmare.tui.playing.typed import Commanding
from zombienightmare.tui.widgets.panels import Hints, event_line, key_hint


class Resting(Mode):
    """The keys that work whoever is to move."""

    def press(self, key: Key) -> None:
        session = self.session
        match key.action:
            case "look":
                session.enter(Looking(session))
            case "floor":
                session.look_at(session.other_floor(session.focus))
            case "centre":
                session.select(session.selected)
                session.camera.recentre = True
            case "overlay":
                choices = [None, *session.match.game.presenter.overlays, None]
                session.overlay_shown = choices[choices.index(session.overlay_shown) + 1]
            case "overview":
                session.enter(Surveying(session))
            case "log":
                session.stage.show_log()
            case "chat":
                session.stage.chat()
            case "help":
                session.stage.show_help()
            case "rules":
                session.explain(session.selected_square())
            case "menu":
                session.stage.show_menu()


def news(title: str, events: Sequence[Event]) -> list[Panel]:
    told = [event for event in events if event.tone.notable or event.tone is Tone.PLAIN]
    if len(told) > 4:  # the panel may be cut short, so what matters most and what is newest come first
        told = [it for it in told if it.tone.notable] + [it for it in reversed(told) if not it.tone.notable]
    return [Panel(title, [event_line(event, with_roll=False) for event in told])] if told else []


class Moving(Resting):
    def __init__(self, session: Session, recap: Sequence[Event] = ()) -> None:
        super().__init__(session)
        self.recap = recap
        self.inventory_open = False
        self._browsing = False

    def press(self, key: Key) -> None:
        session = self.session
        presenter, state = session.presenter, session.state
        self._browsing &= key.action in ("next", "previous")
        match key.action:
            case "confirm" if question := presenter.question(state):
                ask(session, question)
            case "next" | "previous":
                self._cycle(key.vertical)
            case "end-step":
                pick(session, presenter.end_step(state))
            case "confirm" if not session.selected:
                pick(session, presenter.end_step(state))
            case "pick":
                self._offer_letters()
            case "suggest" if session.hides_secrets:
                key_label = session.keymap.label("inventory")
                session.say(f"A suggestion may name a card. Show your hand first, with {key_label}.")
            case "suggest":
                session.stage.suggest()
            case "finish":
                session.stage.finish_step()
            case "undo":
                session.undo()
            case "command":
                session.enter(Commanding(session))
            case "inventory" if self._may_show_hand():
                session.show_secrets(session.hides_secrets)
                if (question := presenter.question(session.state)) and not isinstance(question, MapQuestion):
                    ask(session, question)
            case "inventory":
                self.inventory_open = not self.inventory_open
            case "help" if self.inventory_open:
                session.explain(session.selected_square())
            case "back":
                self.recap, self.inventory_open = (), False
                session.show_secrets(False)
            case _ if session.selected and (key.direction or key.action in ("confirm", *SHORTCUTS)):
                self._command(session.selected, key)
            case "go" | "orders" | "follow" if question := presenter.question(state):
                ask(session, question)
            case "go" | "orders" | "follow" if session.selected:
                self._plan(session.selected, key.action)
            case _:
                super().press(key)

    def _may_show_hand(self) -> bool:
        """Return whether the key for items is about the hand. It is not while a rival's piece is selected."""
        session, match = self.session, self.session.match
        is_own = match.game.controller(match.state, session.selected or "") == session.viewer
        return session.rivals_watch and (is_own or not session.hides_secrets)

    def _command(self, name: str, key: Key) -> None:
        session = self.session
        presenter, state = session.presenter, session.state
        session.select(name)
        if key.direction:
            pick(session, presenter.move(state, name, key.direction))
        elif key.action == "confirm":
            ask(session, presenter.actions(state, name))
        else:
            pick(session, presenter.shortcut(state, name, DEFAULT_KEYS[key.action][0]))

    def _plan(self, name: str, action: str) -> None:
        match = self.session.match
        presenter, state, orders = match.game.presenter, self.session.state, match.orders
        if action == "orders":
            ask(self.session, presenter.side_orders(state, orders, name))
        else:
            pick(
                self.session,
                presenter.go_to(state, orders, name)
                if action == "go"
                else presenter.follow_orders(state, orders),
            )

    def _offer_letters(self) -> None:
        """The player's own pieces get the short labels, and keep them from one time to the next."""
        session = self.session
        squares = session.presenter.pieces(session.state)
        names = {squares[name]: name for name in (*session.presenter.commandable(session.state), *squares)}
        session.enter(Picking(session, list(names), lambda square: session.select(names[square])))

    def _cycle(self, way: int) -> None:
        """Among those who can still move; but from the last of them, on through everyone."""
        session = self.session
        ready = following(session, way)
        self._browsing |= ready in (None, session.selected)
        everyone = session.presenter.commandable(session.state)
        session.select(following(session, way, everyone) if self._browsing else ready)

    def prompt(self) -> Sequence[Line]:
        session = self.session
        presenter, state, keymap = session.presenter, session.state, session.keymap
        if question := presenter.question(state):
            return [line(strong(question.prompt), "  ", *key_hint(keymap, "confirm", "to answer"))]
        suggestions = presenter.hints(state, session.selected) if session.selected else []
        hints = [(KEY_ACTIONS[hint.key], hint.label) for hint in suggestions]
        ready, orders = presenter.ready(state), session.match.orders
        if not ready:
            lead, hints = (
                presenter.all_moved_text(state),
                [*hints, ("end-step", presenter.end_step(state).label.lower())],
            )
        else:
            name = session.selected or ""
            is_under_orders = name in orders and name in presenter.commandable(
                state
            )  # the other side's are secret
            lead = (
                f"{name.capitalize()}, going {orders[name]}:" if is_under_orders else f"{name.capitalize()}:"
            )
            hints = hints or [
                ("arrows", "move"),
                ("go", "go to"),
                ("orders", "orders for all"),
                ("pick", "pick"),
            ]
            if orders and not session.match.game.presenter.follow_orders(state, orders).refusal:
                hints.insert(0, ("follow", "follow orders"))
        keys = (part for hint in session.applicable(hints) for part in key_hint(keymap, *hint))
        return [line(strong(lead), "  ", *keys)]

    def hints(self) -> Hints:
        hand = "show hand" if self.session.hides_secrets else "hide hand"
        return [
            *([("inventory", hand)] if self._may_show_hand() else []),
            ("next", "next"),
            ("confirm", "actions" if self.session.selected else "go on"),
            ("end-step", "end step"),
            ("undo", "undo"),
            ("look", "look"),
            ("overlay", "overlay"),
            ("menu", "menu"),
            ("overview", "whole map"),
            *([] if self._may_show_hand() else [("inventory", "items")]),
            ("suggest", "suggest"),
            ("floor", "floor"),
            ("wait", "wait"),
            ("log", "log"),
            ("rules", "rules"),
            ("command", "command"),
            ("help", "help"),
        ]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        session = self.session
        presenter, state = session.presenter, session.state
        own = (
            [*presenter.wounds(state, session.selected), *presenter.inventory(state, session.selected)]
            if session.selected
            else []
        )
        if self.inventory_open:
            return [*own, *presenter.overview(state)]
        return [*news("Meanwhile", self.recap), *presenter.overview(state), *own]


def following(session: Session, way: int = 1, among: Sequence[str] | None = None) -> str | None:
    """The next piece after the selected one that can still move, or that is `among` these."""
    state = session.state
    wanted = set(session.presenter.ready(state) if among is None else among)
    names = list(session.presenter.commandable(state))[::way]
    start = names.index(session.selected) + 1 if session.selected in names else 0
    return next((name for name in names[start:] + names[:start] if name in wanted), None)


class Reading(Resting):
    """A pause, because something happened that a player should see."""

    def __init__(
        self, session: Session, events: Sequence[Event], headline: str, go_on: Callable[[], None]
    ) -> None:
        super().__init__(session)
        self.events, self.headline, self.go_on = events, headline, go_on

    def press(self, key: Key) -> None:
        if key.action in ("confirm", "end-step"):
            self.go_on()
        elif key.action == "command":
            self.session.enter(Commanding(self.session))
        else:
            super().press(key)

    def subject(self) -> str | None:
        return None

    def prompt(self) -> Sequence[Line]:
        return [line(strong(self.headline), "  ", *key_hint(self.session.keymap, "confirm", "to go on"))]

    def hints(self) -> Hints:
        return [("confirm", "go on"), ("look", "look"), ("log", "log"), ("menu", "menu"), ("help", "help")]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        return [*news("Results", self.events), *super().panels(width, height)]

    def marks(self) -> dict[Square, str]:
        return {event.at: "selected" for event in self.events if event.at and event.tone.notable}


class Passing(Resting):
    """Between two players who share a screen and have secrets: it shows only what both may know."""

    def __init__(self, session: Session, seat: str, go_on: Callable[[], None]) -> None:
        super().__init__(session)
        self.seat, self.go_on = seat, go_on

    def press(self, key: Key) -> None:
        if key.action == "confirm":
            self.go_on()
        else:
            super().press(key)

    def subject(self) -> str | None:
        return None

    def prompt(self) -> Sequence[Line]:
        when = "to go on" if self.session.rivals_watch else "when nobody else is looking"
        ready = key_hint(self.session.keymap, "confirm", when)
        return [line(strong(f"Over to {the_seat(self.seat)}."), "  ", *ready)]

    def hints(self) -> Hints:
        return [
            ("confirm", "go on" if self.session.rivals_watch else "show my secrets"),
            ("look", "look"),
            ("log", "log"),
            ("menu", "menu"),
            ("help", "help"),
        ]

    def panels(self, width: int, height: int) -> Sequence[Panel]:
        note = f"Secrets are hidden. Give the screen to whoever plays {the_seat(self.seat)}."
        if self.session.rivals_watch:
            key = self.session.keymap.label("inventory")
            note = f"Hands stay hidden, so all may watch. In a menu too, {key} shows yours until your next command."
        return [Panel("Handover", [line(strong(note, "key"))]), *super().panels(width, height)]


class Watching(Resting):
    def __init__(self, session: Session, skip: Callable[[], None]) -> None:
        super().__init__(session)
        self.skip = skip

    def press(self, key: Key) -> None:
        if key.action == "confirm":
            self.skip()
        else:
            super().press(key)

    def prompt(self) -> Sequence[Line]:
        return [line(dim("The computer is moving."))]

    def hints(self) -> Hints:
        return [
            ("confirm", "skip to the end of the step"),
            ("look", "look"),
            ("menu", "menu"),
            ("help", "help"),
        ]


class Waiting(Resting):
    """For the other player's answer, in a game by mail."""

    def __init__(self, session: Session, instruction: str) -> None:
        super().__init__(session)
        self.instruction = instruction

    def subject(self) -> str | None:
        return None

    def prompt(self) -> Sequence[Line]:
        return [line(strong(self.instruction)), line("When their answer comes: zombienightmare open FILE")]

    def hints(self) -> Hints:
        return [("look", "look"), ("log", "log"), ("menu", "menu"), ("help", "help")]
