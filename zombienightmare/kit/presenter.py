"""The base class of every game's presenter."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from attrs import evolve

from zombienightmare.core.board.grid import SQUARE_TEXT, Direction, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.state import AnyPiece, S, piece_squares
from zombienightmare.core.view.presenter import Overlay, Presenter
from zombienightmare.core.view.questions import MapQuestion, Offer, Option, Question, Shortcut, Target
from zombienightmare.core.view.signs import Clause, MapSigns
from zombienightmare.core.view.text import Panel, Span, line
from zombienightmare.core.words import counted, listed, sentence, words_in
from zombienightmare.kit.actions import Action, PieceAction
from zombienightmare.kit.cells import banner_span
from zombienightmare.kit.game import HUMANS, ZOMBIES, BaseGame
from zombienightmare.kit.letters import pick_letters
from zombienightmare.kit.menus import Menus

MOST_NAMED = 4  # A warning counts any more pieces than this, and does not name them.
SIDE_PAPERS = {HUMANS: "living", ZOMBIES: "undead"}


class BasePresenter(Presenter[S]):
    """Builds a game's menus, keys and questions from its actions. A subclass draws the board and the panels.

    A subclass writes the abstract methods of `Presenter`, and sets its `primer` and `shortcuts`.
    """

    floors: Sequence[str] = ()  # A game that names none has one floor, which is called by its title.
    epilogue: str = "The end"
    overlays: Sequence[str] = ("reach", "threat")
    moves_diagonally: bool = True
    threat_title = "Within the zombies' reach"  # This heads the overlay that shows `threats`.
    side_names: Mapping[str, str] = {}  # The banner renames these seats, as in "infected".
    # These characters are drawn with another letter than their initial.
    map_letters: Mapping[str, str] = {}
    menus_type: type[Menus[Any]] = Menus

    def __init__(self, game: BaseGame[S]) -> None:
        self.game = game
        self.floors = self.floors or (game.title,)

    # Describing the game.

    def banner(self, state: S) -> Span:
        seat = self.game.seat(state)
        words = f"{self.side_names.get(seat, seat)} to move" if seat else "the game is over"
        return banner_span(words, SIDE_PAPERS.get(seat or "", "neutral"))

    def signs(self, state: S, whole_map: bool = False) -> MapSigns:
        """Return signs that tell the camera to show each human together with the zombies that could strike them."""
        company: dict[str, list[Square]] = {}  # This maps a piece's name to the squares to show with it.
        for attacker, human in self.attacks(state):
            company.setdefault(human.name, []).append(attacker.at)
            company.setdefault(attacker.name, []).append(human.at)
        return MapSigns(company=company)

    def situation(self, state: S) -> Sequence[Clause]:
        """Return the parts of the status line: any move that would win now, and who is within the zombies' reach."""
        win = "" if state.over else self.winning_move(state)
        win_clauses = [Clause([win], "good")] if win else []
        return [*win_clauses, self._danger(state)]

    def winning_move(self, state: S) -> str:
        """Describe a move that would win the game now, or return "" if there is none."""
        return ""

    def _danger(self, state: S) -> Clause:
        """Say who is within the zombies' reach."""
        exposed, unknown = self.forecast(state)  # `unknown` names any hidden threat, such as "a card".
        if not exposed:
            nobody = [f"Only {unknown} could reach anyone"] if unknown else ["Nobody is in reach"]
            return Clause(nobody, "quiet")
        # The screen shows the longest of these that fits.
        wordings = [f"In reach: {listed(exposed)}", f"{len(exposed)} in reach"]
        if unknown and len(exposed) < len(state.humans):
            wordings.insert(0, f"{wordings[0]}; {unknown} may reach more")
        return Clause(wordings, is_alarm=True)

    def place(self, state: S, square: Square) -> str:
        """Name the place that a square is in. By default, that is just its coordinates."""
        return str(square)

    def all_moved_text(self, state: S) -> str:
        return "Everyone has moved."

    def tabs(self, state: S, name: str) -> Mapping[str, Sequence[Panel]]:
        """Return the contents of a piece's "inventory" and "wounds" tabs. By default it has neither."""
        return {}

    def occupants(self, state: S, square: Square) -> Iterator[tuple[str, str]]:
        """For each piece in a square, yield the name of its article in the rules, and a few words about it."""
        return ((piece.name, str(piece)) for piece in state.pieces() if piece.at == square)

    def things(self, state: S, square: Square) -> Mapping[str, str]:
        """Describe the objects and then the ground in a square, as `{name of its rules article: description}`."""
        return {}

    def _contents(self, state: S, square: Square) -> list[tuple[str, str]]:
        """List all that is in a square, each as the name of its article in the rules and a few words about it."""
        return [*self.occupants(state, square), *self.things(state, square).items()]

    def square_panel(self, state: S, square: Square) -> Panel:
        who = [line(sentence(words)) for _, words in self.occupants(state, square)]
        what = [line(sentence(words)) for words in self.things(state, square).values()]
        return Panel(f"Square {square}", who + what, gist=what)

    def waiting_overview(self, state: S) -> Sequence[Panel]:
        """Describe the whole game to somebody who is not to move, and so is shown no standing orders."""
        return self.overview(state, {})

    def called(self, state: S, name: str) -> str:
        """Return the name that the prompt shows for a piece."""
        return str(self.piece(state, name))

    def guide(self, state: S, orders: StandingOrders, name: str) -> Mapping[Square, str]:
        """Return the squares to colour while a piece is selected. By default there are none."""
        return {}

    def most_urgent(self, state: S, names: Sequence[str]) -> str | None:
        """Return which of the named pieces most urgently needs attention. By default none does."""
        return None

    def topics(self, state: S, square: Square) -> Sequence[str]:
        """Name the rules articles about what is in a square, pieces first."""
        return list(dict.fromkeys(article for article, _ in self._contents(state, square)))

    def mentioned(self, state: S, text: str) -> Iterator[Square]:
        """Yield the squares that a demo's narration mentions, by coordinates or by the name of a piece."""
        # "3,4" is a square, but "3, 4" with a space is more likely to be a list of numbers.
        yield from (Square.read(found[0]) for found in SQUARE_TEXT.finditer(text) if " " not in found[0])
        words = words_in(text)
        yield from (piece.at for piece in state.pieces() if piece.name in words)

    def piece(self, state: S, name: str) -> Any:
        """Return the piece of that name, which must be in play."""
        return state.zombies.get(name) or state.humans[name]

    def letters(self, state: S) -> Mapping[str, str]:
        return pick_letters(piece_squares(state), self.game.cast, self.map_letters)

    # A piece's actions: in its menu, on keys of their own, and by walking into things.

    def actions_for(self, piece: Any) -> Sequence[type[PieceAction[S, Any]]]:
        """Return the kinds of action in a piece's menu. Its move is left out, since that has its own keys."""
        return [
            kind for kind in self.game.piece_actions if not kind.is_move and isinstance(piece, kind.performer)
        ]

    def entries(self, state: S, piece: Any) -> list[Option]:
        """Return the entries of a piece's action menu, including those that are refused."""
        return [self.menus_type(state).entry(kind, piece) for kind in self.actions_for(piece)]

    def actions(self, state: S, orders: StandingOrders, name: str) -> Question:
        piece = self.piece(state, name)
        entries = sorted(self.entries(state, piece), key=_is_refused)
        nothing = Option("Nothing", refusal=f"There is nothing for {piece} to do now.")
        return Question(f"What will {piece} do?", entries or [nothing], title="Actions", hides_refused=True)

    def actions_on_key(self, piece: Any, key: str) -> Sequence[type[PieceAction[S, Any]]]:
        """Return the kinds of action for which a shortcut's key may stand."""
        return [kind for kind in self.actions_for(piece) if kind.shortcut == key]

    def shortcut(self, state: S, orders: StandingOrders, name: str, key: str) -> Option:
        """Return the option that a shortcut key picks for the named piece, which may be a refusal."""
        piece, menus = self.piece(state, name), self.menus_type(state)
        kinds = self.actions_on_key(piece, key)
        if not kinds:
            return Option("", refusal="That key does nothing here.")
        if any(shortcut.key == key and shortcut.at_once for shortcut in self.shortcuts):
            # A key that is marked `at_once` asks for no target if only one action is legal.
            legal = [action for kind in kinds for action in kind.legal(state, piece)]
            if len(legal) == 1:
                return menus.final(legal[0].label, legal[0])
        # Take the first entry that is allowed or, if all are refused, the very first.
        return min((menus.entry(kind, piece) for kind in kinds), key=_is_refused)

    def hints(self, state: S, name: str) -> Sequence[Shortcut]:
        """List the shortcut keys worth suggesting, which are those of the actions that the piece can take now."""
        piece = self.piece(state, name)
        # Where actions share a key, the first in the menu is the one that the key plays, so its label must win.
        labels = {
            kind.shortcut: kind.label.lower()
            for kind in reversed(self.actions_for(piece))
            if kind.shortcut and kind.is_hinted and kind.possible(state, piece)
        }
        return [Shortcut(key, label) for key, label in labels.items()]

    def actions_on_bumping(self, state: S, piece: Any, square: Square) -> Sequence[type[PieceAction[S, Any]]]:
        """Return the kinds of action that may be offered when a piece cannot move into a square."""
        return self.actions_for(piece)

    def move(self, state: S, name: str, direction: Direction) -> Option:
        """Return the option for a direction key: the move or, if it is blocked, an offer to act on the obstacle."""
        move = self.menus_type(state).final(f"Move {direction.label}", self._move(name, direction))
        if move.refusal and (offers := list(self._offers(state, self.piece(state, name), direction))):
            return Option(move.label, then=partial(Offer, move.refusal, offers))
        return move

    def _move(self, name: str, direction: Direction) -> Action[S]:
        kind: Any = self.game.move_action  # Its declared type does not say that it takes a direction.
        move: Action[S] = kind(name, direction)
        return move

    def _offers(self, state: S, piece: AnyPiece, direction: Direction) -> Iterator[Option]:
        """Yield what a piece could do to whatever blocks its way, such as attack it.

        An action that can be done to it in several ways asks which. Otherwise the option plays it at once.
        """
        menus, ahead = self.menus_type(state), piece.at.step(direction)
        other = state.occupant(ahead)
        obstacle = other.at if other else ahead  # On stairs, whoever is in the way may be on another floor.
        for kind in self.actions_on_bumping(state, piece, ahead):
            aimed = [action for action in kind.legal(state, piece) if action.aim(state) == obstacle]
            if aimed:
                label = kind.label
                offer = menus.narrow(label, aimed) if len(aimed) > 1 else menus.final(label, aimed[0])
                yield evolve(offer, key=kind.key, topic=kind.verb)

    # What a player decides for the whole side.

    def question(self, state: S) -> Question | None:
        """Return the question for the decision that the game is waiting for, or None if there is none."""
        if state.over or not (kind := self.game.awaited_decision(state)):
            return None
        menus = self.menus_type(state)
        question = menus.ask(list(kind.legal(state)))
        # If the player may stop answering and end the step, the question offers that too.
        no_more = menus.final("No more", self.game.end_step_action())
        return evolve(question, enough=None if no_more.refusal else no_more)

    def offer(self, state: S, find: Event) -> Offer | None:
        """Return an offer to take an object that has just been found. By default there is none."""
        return None

    def idle(self, state: S) -> Sequence[AnyPiece]:
        """Return the pieces that a player should be reminded of before ending the step."""
        return ()

    def idle_warning(self, state: S, idle: Sequence[AnyPiece]) -> str:
        who = listed(idle) if len(idle) <= MOST_NAMED else counted(len(idle), "piece")
        return f"{who} can still act."

    def end_step(self, state: S) -> Option:
        """Return the option that ends the step, with a reminder if any piece can still act."""
        action = self.game.end_step(state)
        assert isinstance(action, Action)
        if reason := self.game.why_not(state, action):
            return Option(action.label, refusal=reason)
        idle = self.idle(state)
        option = self.menus_type(state).final(action.label, action)
        return evolve(option, reminder=self.idle_warning(state, idle) if idle else None)

    # Overlays, and going to a square.

    def walks(self, state: S, piece: Any) -> Mapping[Square, Sequence[Action[S]]]:
        """Return each square that a piece can reach now, with the actions that take it there.

        The defaults of `go_to` and of the reach overlay are built on this.
        """
        return {}

    def as_moves(
        self, piece: AnyPiece, routes: Mapping[Square, Iterable[Direction]]
    ) -> Mapping[Square, Sequence[Action[S]]]:
        """Turn the directions that lead to each square into move actions, for `walks` to return."""
        return {square: [self._move(piece.name, way) for way in route] for square, route in routes.items()}

    def threats(self, state: S) -> Iterable[Square]:
        """Return the squares on which a human could be hurt when the zombies next move. By default there are none."""
        return ()

    def attacks(self, state: S) -> Sequence[tuple[AnyPiece, AnyPiece]]:
        """Pair each zombie that could strike when the zombies next move with each human whom it could strike."""
        return ()

    def forecast(self, state: S) -> tuple[Sequence[AnyPiece], str]:
        """Return the humans whom the zombies can reach, and words for any hidden threat, such as "a card".

        Both sides read those words, so they must not depend on a secret.
        """
        threatened = set(self.threats(state))
        return [human for human in state.humans.values() if human.at in threatened], ""

    def overlay(self, state: S, name: str | None, which: str) -> Overlay:
        """Return the "threat" overlay, or else the "reach" overlay of the squares that the named piece can go to."""
        if which == "threat":
            return Overlay(self.threat_title, dict.fromkeys(self.threats(state), which))
        piece = state.piece(name or "")
        return Overlay("Reach", dict.fromkeys(self.walks(state, piece) if piece else (), which))

    def go_to(self, state: S, orders: StandingOrders, name: str) -> Option:
        """Return the "Go to" option, which asks for a square within the piece's reach and walks there."""
        piece = self.piece(state, name)
        walks = {square: walk for square, walk in self.walks(state, piece).items() if walk}
        if not walks:
            return Option("Go to", refusal=f"{piece} cannot go anywhere now.")
        # The squares with the most in them come first, and then the farthest.
        goals = sorted(walks, key=lambda square: (-len(self._contents(state, square)), -len(walks[square])))
        scratch = deepcopy(state)
        targets = [self._journey(scratch, name, goal, walks[goal]) for goal in goals]

        def why_not(square: Square) -> str:
            return "Move the cursor." if square == piece.at else "That is out of reach."

        ask_where = partial(MapQuestion, "Go where?", targets, why_not=why_not, start=piece.at)
        return Option("Go to", then=ask_where)

    def route(self, state: Any, name: str, goals: Sequence[Square]) -> Sequence[Command]:
        """Return the commands that take a piece as near to a goal as it can get now."""
        piece = self.piece(state, name)
        steps_left = state.map.distances(*goals)
        walk_to = {**self.walks(state, piece), piece.at: ()}  # Staying put is an empty walk.
        if piece.at not in steps_left:  # With no way there, distances are measured in a straight line.
            steps_left = {at: min(map(at.distance, goals)) for at in walk_to}
        ends = (at for at in walk_to if at in steps_left)
        best_end = min(ends, key=lambda at: (steps_left[at], len(walk_to[at])))
        walk = walk_to[best_end]
        cannot_start = walk and self.game.why_not(state, walk[0])
        return () if cannot_start else walk

    def _journey(self, scratch: S, name: str, goal: Square, walk: Sequence[Any]) -> Target:
        """Return the map target for a walk to `goal`, with its path and first warning.

        The piece is moved along the path and put back, so `scratch` must be a copy of the state.
        """
        label = sentence(next((words for _, words in self._contents(scratch, goal)), ""))
        if len(walk) == 1:
            return self.menus_type(scratch).final(label, walk[0]).at(goal)
        walker = self.piece(scratch, name)
        start, marks, warning = walker.at, {}, None
        for move in (action for action in walk if action.is_move):
            warning = warning or move.warning(scratch)
            walker.at = walker.at.step(move.direction)
            marks[walker.at] = "path"
        walker.at = start
        notes = [counted(len(marks), "step")]
        return Target(label, tuple(walk), square=goal, notes=notes, marks=marks, warning=warning)


def _is_refused(option: Option) -> bool:
    return bool(option.refusal)
