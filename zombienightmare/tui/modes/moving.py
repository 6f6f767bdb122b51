"""The mode in which a player takes their turn."""

from collections.abc import Mapping, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import MapQuestion
from zombienightmare.core.view.signs import Tag
from zombienightmare.core.view.text import Cell, Line, Panel, line, strong
from zombienightmare.tui.actions import DIRECTION_OF, LIST_MOVES, Hints, action_for
from zombienightmare.tui.modes.asking import AimMode, FindMode, ask, pick
from zombienightmare.tui.modes.base import BaseMode
from zombienightmare.tui.modes.confirming import confirm
from zombienightmare.tui.modes.looking import LetterMode
from zombienightmare.tui.modes.recapping import graves, recap_marks, recap_tags
from zombienightmare.tui.modes.session import PlaySession, Session
from zombienightmare.tui.modes.typing import CommandMode

WAYS_TO_MOVE = [
    ("arrows", "move"),
    ("go", "go to"),
    ("orders", "orders"),
    ("play-on", "play on"),
    ("pick", "pick"),
]
USUAL_HINTS = [
    ("end-step", "end step"),
    ("undo", "undo"),
    ("look", "look"),
    ("overlay", "overlay"),
    ("menu", "menu"),
]
RARER_HINTS = [
    ("suggest", "suggest"),
    ("floor", "floor"),
    ("log", "log"),
    ("rules", "rules"),
    ("command", "command"),
]


def next_piece(session: Session, way: int = 1, among: Sequence[str] | None = None) -> str | None:
    """Return the piece after the selected one that is among these, or by default that can still move."""
    wanted = set(session.presenter.ready(session.state) if among is None else among)
    names = list(session.commandable())[::way]
    start = names.index(session.selected) + 1 if session.selected in names else 0
    return next((name for name in names[start:] + names[:start] if name in wanted), None)


class MoveMode(BaseMode):
    """Moves the selected piece, and opens its menus and tabs."""

    session: PlaySession

    def __init__(self, session: PlaySession, recap: Sequence[Event]) -> None:
        super().__init__(session)
        self.recap = session.headlines(recap)
        self.finds: list[Event] = []  # These are still to be offered.
        self._is_browsing = False

    def offer_next_find(self) -> bool:
        """Offer the next find that is still there to be taken, and return whether there was one."""
        session = self.session
        while self.finds:
            find = self.finds.pop(0)
            if offer := session.presenter.offer(session.state, find):
                session.select(session.piece_at(find.at) if find.at else None)
                session.enter(FindMode(session, offer, self.offer_next_find))
                return True
        return False

    def press(self, action: str) -> None:
        session = self.session
        presenter, state, name = session.presenter, session.state, session.selected
        self._is_browsing &= action in ("next", "previous")
        match action:
            case "confirm" | "go" | "orders" | "follow" | "play-on" if question := presenter.question(state):
                ask(session, question)
            case "play-on" | "end-step" if self.offer_next_find():
                pass  # No find is left behind unseen.
            case "confirm" if name:
                session.select(name)
                ask(session, presenter.actions(state, session.match.orders, name), tab="actions")
            case "confirm":
                pick(session, presenter.end_step(state))
            case "end-step":
                pick(session, presenter.end_step(state))
            case "go" if name:
                pick(session, presenter.go_to(state, session.match.orders, name))
            case "orders" if name:
                ask(session, session.game.orders.menu(state, session.match.orders, name))
            case "follow" if name:
                pick(session, session.game.orders.follow(state, session.match.orders))
            case "play-on" if name:
                confirm(
                    session,
                    session.game.orders.routine(state, session.match.orders),
                    session.start_playing_on,
                )
            case "next" | "previous":
                self._cycle(LIST_MOVES[action])
            case "pick":
                self._offer_letters()
            case "suggest":
                session.screen.suggest()
            case "finish":
                session.screen.finish_step()
            case "undo":
                session.undo()
            case "command":
                session.enter(CommandMode(session))
            case "inventory" if self._may_show_hand():
                self._toggle_hand()
            case "inventory":
                tabs = ["", *session.tabs(name), ""]
                self.tab = tabs[tabs.index(self.tab) + 1] if self.tab in tabs else ""
            case "help" if self.tab:
                session.explain(session.selected_square())
            case "back":
                self.recap, self.tab = (), ""
                session.client.show_hand(False)
            case _ if name and action in DIRECTION_OF:
                session.select(name)
                pick(session, presenter.move(state, name, DIRECTION_OF[action]))
            case _ if name and (key := self._shortcut_key(action)):
                session.select(name)
                pick(session, presenter.shortcut(state, session.match.orders, name, key))
            case _:
                super().press(action)

    def click(self, square: Square) -> None:
        """Select a piece or open its menu, move to the next square, or show the way to a further one."""
        session = self.session
        name, start = session.piece_at(square), session.selected_square()
        is_own = name in session.commandable()
        if name and name == session.selected:
            self.press("confirm")
        elif start and start.touches(square) and not is_own and (way := start.toward(square)):
            self.press(way.label)
        elif name:
            session.selected = name
        else:
            self.press("go")
            if isinstance(session.mode, AimMode):
                session.mode.click(square)

    def marks(self) -> Mapping[Square, str]:
        return recap_marks(self.recap)

    def sketch(self) -> Mapping[Square, Cell]:
        return {at: cell for at, cell in graves(self.recap).items() if not self.session.piece_at(at)}

    def tags(self) -> Sequence[Tag]:
        return [*recap_tags(self.recap, self.session.pieces())]

    def _shortcut_key(self, action: str) -> str | None:
        """Return the default key of the game's own shortcut for that action, if it has one."""
        keys = (shortcut.key for shortcut in self.session.presenter.shortcuts)
        return (
            None
            if action in ("floor", "risk")
            else next((key for key in keys if action_for(key) == action), None)
        )

    def _may_show_hand(self) -> bool:
        """Return whether the inventory key is about the hand. It is not while a rival's piece is selected."""
        client, match = self.session.client, self.session.match
        if not client.rivals_watch:
            return False
        return (
            not client.hides_hand
            or match.game.controller(match.state, self.session.selected or "") == client.viewer
        )

    def _toggle_hand(self) -> None:
        session = self.session
        session.client.show_hand(session.client.hides_hand)
        if (question := session.presenter.question(session.state)) and not isinstance(question, MapQuestion):
            ask(session, question)

    def _offer_letters(self) -> None:
        session = self.session
        squares, letters = piece_squares(session.state), session.letters()
        labelled = {letters[name]: square for name, square in squares.items() if letters[name]}
        session.enter(LetterMode(session, labelled, lambda square: session.select(session.piece_at(square))))

    def _cycle(self, way: int) -> None:
        """Select the next piece that can still move, or from the last of those, the next of any."""
        session = self.session
        ready = next_piece(session, way)
        self._is_browsing |= ready in (None, session.selected)
        everyone = session.commandable()
        session.select(next_piece(session, way, everyone) if self._is_browsing else ready)

    def prompt(self) -> Sequence[Line]:
        session = self.session
        presenter, state, name, orders = (
            session.presenter,
            session.state,
            session.selected,
            session.match.orders,
        )
        if question := presenter.question(state):
            return [line(strong(question.prompt), "  ", *session.keymap.hint("confirm", "to answer"))]
        hints = [
            (action_for(hint.key), hint.label) for hint in (presenter.hints(state, name) if name else ())
        ]
        ready = presenter.ready(state)
        if ready and name and name not in ready and name in session.commandable():
            lead, hints = f"{name.capitalize()} has finished.", [*hints, ("next", "next")]
        elif ready:
            is_own = name in session.game.commandable(state)  # The other side's standing orders are secret.
            going = (
                f", {session.game.orders.describe(state, orders[name])}"
                if name and name in orders and is_own
                else ""
            )
            lead, hints = f"{(name or '').capitalize()}{going}:", hints or WAYS_TO_MOVE
            if orders and not session.game.orders.follow(state, orders).refusal:
                hints = [
                    ("play-on", "play on"),
                    ("follow", "follow orders"),
                    *(hints if hints is not WAYS_TO_MOVE else [("orders", "orders")]),
                ]
        else:
            lead = presenter.all_moved_text(state)
            hints += [("end-step", presenter.end_step(state).label.lower()), ("play-on", "play on")]
        keys = (part for hint in session.applicable(hints) for part in session.keymap.hint(*hint))
        return [line(strong(lead), "  ", *keys)]

    def hints(self) -> Hints:
        first = [("next", "next"), ("confirm", "actions" if self.session.selected else "go on"), *USUAL_HINTS]
        if self.recap:
            first.insert(3, ("last-turn", "replay"))
        if self._may_show_hand():
            first.insert(0, ("inventory", "show hand" if self.session.client.hides_hand else "hide hand"))
        else:
            first.append(("inventory", "wounds" if self.tab == "inventory" else "items"))
        return [*first, ("overview", "whole map"), *RARER_HINTS, ("help", "help")]

    def panels(self) -> Sequence[Panel]:
        tabs = dict(self.session.tabs(self.session.selected))
        opened = tabs.pop(self.tab, ())
        others = [panel for panels in tabs.values() for panel in panels]
        overview = super().panels()
        return [*opened, *others, *overview] if opened else [*overview, *others]
