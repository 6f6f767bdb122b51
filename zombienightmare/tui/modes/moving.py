"""The mode in which a player takes their turn."""

from collections.abc import Mapping, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Event
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.frame import once_a_frame
from zombienightmare.core.view.questions import MapQuestion
from zombienightmare.core.view.text import Cell, Line, Panel, line, strong
from zombienightmare.tui.actions import DIRECTION_OF, LIST_MOVES, action_for
from zombienightmare.tui.modes import base
from zombienightmare.tui.modes.asking import AimMode, FindMode, ask, pick
from zombienightmare.tui.modes.base import BaseMode
from zombienightmare.tui.modes.confirming import confirm
from zombienightmare.tui.modes.keys import ANY, Key
from zombienightmare.tui.modes.looking import FLOOR, WHOLE_MAP, LetterMode
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.recapping import graves, recap_marks
from zombienightmare.tui.modes.session import Mode, Session

WAYS_TO_MOVE = [
    ("arrows", "move"),
    ("go", "go to"),
    ("orders", "orders"),
    ("play-on", "play on"),
    ("pick", "pick"),
]


def next_piece(session: Session, way: int = 1, among: Sequence[str] | None = None) -> str | None:
    """Return the next piece (or the previous, if `way` is -1) that is in `among`, or by default can still move."""
    wanted = set(session.presenter.ready(session.state) if among is None else among)
    names = list(session.commandable())[::way]
    start = names.index(session.selected) + 1 if session.selected in names else 0
    return next((name for name in names[start:] + names[:start] if name in wanted), None)


def most_urgent_piece(session: Session) -> str | None:
    return session.presenter.most_urgent(session.state, session.recall(session.presenter.ready))


def _has_selection(mode: Mode) -> bool:
    return mode.session.selected is not None


def _has_question(mode: Mode) -> bool:
    return mode.session.game.is_asking(mode.session.state)


class MoveMode(BaseMode):
    """Moves the selected piece, and opens its menus and tabs.

    Its `recap` is what happened while the player waited. A find is something that a piece has just found.
    In a game with cards, the hand stays hidden while rivals at the same screen are watching.
    """

    session: PlaySession

    def __init__(self, session: PlaySession, recap: Sequence[Event]) -> None:
        super().__init__(session)
        self.recap = session.headlines(recap)
        self.finds: list[Event] = []  # These are still to be offered.
        self._cycles_through_all = False  # The keys for the next piece also visit those that have finished.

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

    def answer(self, _: str) -> None:
        """Open the question that the game is waiting for the player to answer."""
        question = self.session.presenter.question(self.session.state)
        assert question
        ask(self.session, question)

    def open_actions(self) -> None:
        session, name = self.session, self._select_again()
        ask(session, session.presenter.actions(session.state, session.match.orders, name), tab="actions")

    def step(self, action: str) -> None:
        session = self.session
        pick(session, session.presenter.move(session.state, self._select_again(), DIRECTION_OF[action]))

    def use_shortcut(self, action: str) -> None:
        """Have the selected piece do what the game binds to `action`, such as attack, or say the key does nothing."""
        session = self.session
        presenter = session.presenter
        keys = (shortcut.key for shortcut in presenter.shortcuts if action_for(shortcut.key) == action)
        # The key for "risk" works only while aiming or at a warning.
        if session.selected and action != "risk" and (key := next(keys, None)):
            option = presenter.shortcut(session.state, session.match.orders, self._select_again(), key)
            # The attack key also confirms its target, so holding it down would otherwise play the whole side.
            starts_an_attack = action == "attack" and option.then  # `then` is the question of which target.
            if not (starts_an_attack and session.screen.rhythm.is_held):
                pick(session, option)
        else:
            session.say(session.keymap.why_nothing(session.key), "plain")

    def next_to_fight(self) -> str | None:
        """If the selected piece has finished, return another that should fight or flee now, if there is one."""
        session = self.session
        has_finished = session.selected not in session.recall(session.presenter.ready)
        return most_urgent_piece(session) if has_finished and not session.screen.rhythm.is_held else None

    def _select_again(self) -> str:
        """Bring the selected piece back into view, and return its name."""
        self.session.select(self.session.selected)
        return self.session.selected or ""

    def go_to(self) -> None:
        session = self.session
        pick(session, session.presenter.go_to(session.state, session.match.orders, session.selected or ""))

    def open_orders(self) -> None:
        session = self.session
        ask(session, session.game.orders.menu(session.state, session.match.orders, session.selected or ""))

    def follow_orders(self) -> None:
        pick(self.session, self.session.game.orders.follow(self.session.state, self.session.match.orders))

    def play_on(self) -> None:
        """Offer any find that is waiting. Otherwise, play the standing orders turn after turn until there is news."""
        session = self.session
        if not self.offer_next_find():
            routine = session.game.orders.routine(session.state, session.match.orders)
            confirm(session, routine, session.play_on.start)

    def end_step(self) -> None:
        if not self.offer_next_find():  # No find is left behind unseen.
            pick(self.session, self.session.presenter.end_step(self.session.state))

    def next_tab(self) -> None:
        tabs = ["", *self.session.tabs(self.session.selected), ""]  # After the last tab, none is open.
        self.tab = tabs[tabs.index(self.tab) + 1] if self.tab in tabs else ""

    def tidy_up(self) -> None:
        """Dismiss the recap, close the open tab, and hide the player's cards."""
        self.recap, self.tab = (), ""
        self.session.client.show_hand(False)

    def click(self, square: Square) -> None:
        """Select a piece or open its menu, move to the next square, or show the way to a further one."""
        session = self.session
        clicked_piece, start = session.piece_at(square), session.selected_square()
        is_own = clicked_piece in session.commandable()
        if clicked_piece and clicked_piece == session.selected:
            self.press("confirm")
        elif start and start.touches(square) and not is_own and (direction := start.toward(square)):
            self.press(direction.label)
        elif clicked_piece:
            session.selected = clicked_piece
        else:
            self.press("go")
            if isinstance(session.mode, AimMode):
                session.mode.click(square)

    @once_a_frame
    def marks(self) -> Mapping[Square, str]:
        """Return the selection's and the recap's marks, but none on a piece, which would then look like a threat."""
        session = self.session
        selection_marks = {} if session.overlay_name else session.selection_marks()
        marks = {**selection_marks, **recap_marks(self.recap)}
        occupied = set(session.pieces().values())
        return {at: colour for at, colour in marks.items() if at not in occupied}

    def sketch(self) -> Mapping[Square, Cell]:
        """Draw a grave on each empty square where somebody died while the player waited."""
        return {at: cell for at, cell in graves(self.recap).items() if not self.session.piece_at(at)}

    def may_show_hand(self) -> bool:
        """Return whether the inventory key shows or hides the player's cards, rather than opening a piece's tabs."""
        client, match = self.session.client, self.session.match
        if not client.rivals_watch:
            return False
        if not client.hides_hand:
            return True  # A hand that is on show can always be hidden.
        # A hidden hand can be shown only while one of the viewer's own pieces is selected.
        return match.game.controller(match.state, self.session.selected or "") == client.viewer

    def toggle_hand(self) -> None:
        """Show or hide the player's cards, and reopen any menu that the game is waiting on, which may list them."""
        session = self.session
        session.client.show_hand(session.client.hides_hand)
        if (question := session.presenter.question(session.state)) and not isinstance(question, MapQuestion):
            ask(session, question)

    def offer_letters(self) -> None:
        """Write a letter over each piece on the map, and select the piece whose letter the player types."""
        session = self.session
        squares, letters = piece_squares(session.state), session.letters()
        labelled = {letters[name]: square for name, square in squares.items() if letters[name]}
        session.enter(LetterMode(session, labelled, lambda square: session.select(session.piece_at(square))))

    def cycle(self, action: str) -> None:
        """Select the next piece that can still move. If no other can, go through all of the player's pieces."""
        session, way = self.session, LIST_MOVES[action]
        next_ready = next_piece(session, way)
        if next_ready in (None, session.selected):
            self._cycles_through_all = True
        piece = next_piece(session, way, session.commandable()) if self._cycles_through_all else next_ready
        session.select(piece)

    def press(self, name: str, *, is_literal: bool = False) -> None:
        if name not in ("next", "previous"):
            self._cycles_through_all = False
        super().press(name, is_literal=is_literal)

    KEYS = (
        Key(
            "inventory",
            toggle_hand,
            lambda mode: "show hand" if mode.session.client.hides_hand else "hide hand",
            when=may_show_hand,
        ),
        Key(("confirm", "go", "orders", "follow", "play-on"), answer, when=_has_question),
        Key(("next",), cycle, "next", "next character or target"),
        Key(("previous",), cycle, help="the one before"),
        Key("confirm", open_actions, "actions", "action menu; confirm", when=_has_selection),
        Key("confirm", end_step, "go on", when=lambda mode: not _has_selection(mode)),
        Key("end-step", end_step, "end step", "end the step"),
        base.CHAT,
        base.LAST_TURN.hinted(lambda mode: "replay" if mode.recap else ""),
        Key("undo", lambda mode: mode.session.undo(), "undo", "undo, up to the last roll"),
        base.LOOK,
        base.OVERLAY,
        base.MENU,
        base.ZOOM,
        Key(
            "inventory",
            next_tab,
            lambda mode: "wounds" if mode.tab == "inventory" else "items",
            when=lambda mode: not mode.may_show_hand(),
        ),
        WHOLE_MAP.hinted("whole map"),
        Key("suggest", lambda mode: mode.session.screen.suggest(), "suggest", "suggest a move"),
        FLOOR,
        base.LOG,
        base.RULES,
        base.COMMAND.hinted("command"),
        Key(
            "help",
            lambda mode: mode.session.explain(mode.session.selected_square()),
            when=lambda mode: mode.tab,
        ),
        base.HELP,
        Key(DIRECTION_OF, step, when=_has_selection),
        Key("go", go_to, help="go to a square", when=_has_selection),
        Key("orders", open_orders, when=_has_selection),
        Key("follow", follow_orders, when=_has_selection),
        Key("play-on", play_on),
        Key("pick", offer_letters, help="pick by letters on the map"),
        Key("finish", lambda mode: mode.session.screen.finish_step(), help="the computer takes over"),
        Key("back", tidy_up, help="back out"),
        *base.COMMON_KEYS,
        # An attack that took every point leaves no step back, so the next press goes straight on to another piece.
        Key("attack", lambda mode: mode.session.select(mode.next_to_fight()), when=next_to_fight),
        Key(ANY, use_shortcut),
    )

    def prompt(self) -> Sequence[Line]:
        """Say what the selected piece is doing, or that it or everyone has finished, and which keys help now."""
        session = self.session
        presenter, state = session.presenter, session.state
        name, orders = session.selected, session.match.orders
        if question := presenter.question(state):
            return [line(strong(question.prompt), "  ", *session.keymap.hint("confirm", "to answer"))]
        shortcuts = session.recall(presenter.hints, name) if name else ()
        hints = [(action_for(shortcut.key), shortcut.label) for shortcut in shortcuts]
        ready = session.recall(presenter.ready)  # These pieces still have something to do in this step.
        if ready and name and name not in ready and name in session.commandable():
            lead, hints = f"{presenter.called(state, name)} has finished.", [*hints, ("next", "next")]
            if fighter := self.next_to_fight():
                hints.insert(0, ("attack", f"on to {presenter.called(state, fighter)}"))
        elif ready:
            is_own = name in session.game.commandable(state)  # The other side's standing orders are secret.
            order = orders.get(name) if name and is_own else None
            order_text = "" if order is None else f", {session.game.orders.describe(state, order)}"
            lead = f"{presenter.called(state, name) if name else ''}{order_text}:"
            hints = hints or WAYS_TO_MOVE
            can_follow_orders = orders and not session.game.orders.follow(state, orders).refusal
            if can_follow_orders:  # The keys that follow them come first, after any attack.
                hints = [
                    *((action, label) for action, label in hints if action == "attack"),
                    ("play-on", "play on"),
                    ("follow", "follow orders"),
                    *(hints if hints is not WAYS_TO_MOVE else [("orders", "orders")]),
                ]
        else:
            lead = presenter.all_moved_text(state)
            hints += [("end-step", presenter.end_step(state).label.lower()), ("play-on", "play on")]
        one_for_each_key = list(dict(hints).items())  # A repeated key keeps its first place and last label.
        keys = (part for hint in session.applicable(one_for_each_key) for part in session.keymap.hint(*hint))
        return [line(strong(lead), "  ", *keys)]

    def panels(self) -> Sequence[Panel]:
        """Return the open tab's panels first or, if no tab is open, the overview of the game first."""
        tabs = dict(self.session.tabs(self.session.selected))
        opened = tabs.pop(self.tab, ())
        others = [panel for panels in tabs.values() for panel in panels]
        overview = super().panels()
        return [*opened, *others, *overview] if opened else [*overview, *others]
