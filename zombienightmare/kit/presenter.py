"""What every short game shows and offers. A game's subclass draws its own ground, pieces and panels."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, Generic

from attrs import evolve

from zombienightmare.core.board.grid import SQUARE_TEXT, Direction, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.presenter import Overlay
from zombienightmare.core.view.questions import MapQuestion, Offer, Option, Question, Shortcut, Target
from zombienightmare.core.view.text import Cell, Line, Panel, Span, dim, line
from zombienightmare.core.words import counted, listed, sentence, words_in
from zombienightmare.kit.actions import Action, PieceAction
from zombienightmare.kit.board import Piece, Side
from zombienightmare.kit.menus import Menus
from zombienightmare.kit.short import B, ShortGame
from zombienightmare.kit.terrain import FAR, Route

MOST_NAMED = 4
SIDE_PAPERS: dict[str, str] = {Side.HUMANS: "living", Side.ZOMBIES: "undead"}
FIRE = Cell("▲▲", "^^", "flame", "ember", True)


def pips(left: int, most: int, ink: str = "good") -> Line:
    return line(Span("●" * left, ink), Span("○" * (most - left), "faint"))


def to_go(steps: int) -> Span:
    """Nothing, in a scene that has no goal."""
    return dim(f" {steps} to go" if steps < FAR else "")


def sign(text: str, ink: str, paper: str, *, bold: bool = False) -> Cell:
    """A cell that is the same in ASCII."""
    return Cell(text.ljust(2), text.ljust(2), ink, paper, bold)


def human_cell(text: str, *, spent: bool = False, paper: str = "calm") -> Cell:
    return sign(
        text.lower() if spent else text,
        "bright",
        "spent" if spent and paper == "calm" else paper,
        bold=not spent,
    )


def zombie_cell(text: str, *, spent: bool = False) -> Cell:
    return sign(text.lower() if spent else text, "rot" if spent else "zombie", "gore", bold=not spent)


class ShortPresenter(ABC, Generic[B]):
    floors: Sequence[str]
    primer: Sequence[str]
    shortcuts: Sequence[Shortcut]
    overlays: Sequence[str] = ("reach", "threat")
    epilogue = "The end"
    lookout: str  # the title of the overlay that shows `threats`

    def __init__(self, game: ShortGame[B]) -> None:
        self.game = game
        self.floors = (game.title,)
        self.side_names: Mapping[str, str] = {}  # where a game has its own for the seats

    @abstractmethod
    def ground(self, state: B, square: Square) -> Cell: ...

    @abstractmethod
    def figure(self, state: B, piece: Any) -> Cell: ...

    @abstractmethod
    def things(self, state: B, square: Square) -> Mapping[str, str]:
        """What is in a square, the ground last: each thing's entry in the reference, and words for it."""

    @abstractmethod
    def ready(self, state: B) -> Sequence[str]: ...

    @abstractmethod
    def walks(self, state: B, piece: Any) -> Mapping[Square, Sequence[Action[B]]]:
        """Where a piece can get to now, and how."""

    @abstractmethod
    def threats(self, state: B) -> Iterable[Square]:
        """Where a human could be hurt when the zombies next move."""

    def as_steps(self, piece: Piece, routes: Mapping[Square, Route]) -> Mapping[Square, Sequence[Action[B]]]:
        step: Any = self.game.orders[0]
        return {square: [step(piece.name, way) for way in route] for square, route in routes.items()}

    def idle(self, state: B) -> Sequence[Piece]:
        """Who should not be forgotten when the step ends."""
        return ()

    def orders_for_all(self, state: B) -> Sequence[Option]:
        return ()

    def board(self, state: B, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        if floor:
            return []
        rows = [
            [self.ground(state, Square(x, y)) for x in range(state.map.width)]
            for y in range(state.map.height)
        ]
        for piece in state.pieces():
            cell = self.figure(state, piece)
            if numbered and cell.ascii in ("Z ", "z ") and len(piece.name) == 2:
                cell = sign(cell.ascii[0] + piece.name[1], cell.ink, cell.paper, bold=cell.bold)
            rows[piece.at.y][piece.at.x] = cell
        return rows

    def banner(self, state: B) -> Span:
        seat = self.game.seat(state)
        words = f"{self.side_names.get(seat, seat)} to move" if seat else "the game is over"
        return Span(words.upper(), "bright", SIDE_PAPERS.get(seat or "", "neutral"), bold=True)

    def all_moved_text(self, state: B) -> str:
        return "Everyone has moved."

    def inventory(self, state: B, name: str) -> Sequence[Panel]:
        return ()

    def wounds(self, state: B, name: str) -> Sequence[Panel]:
        return ()

    def square_panel(self, state: B, square: Square) -> Panel:
        return Panel(
            f"Square {square}", [line(sentence(words)) for words in self.things(state, square).values()]
        )

    def topics(self, state: B, square: Square) -> Sequence[str]:
        return list(self.things(state, square))

    def mentioned(self, state: B, text: str) -> Iterator[Square]:
        yield from (Square.read(found[0]) for found in SQUARE_TEXT.finditer(text) if " " not in found[0])
        yield from (piece.at for piece in state.pieces() if piece.name in words_in(text))

    def pieces(self, state: B) -> Mapping[str, Square]:
        return {piece.name: piece.at for piece in state.pieces()}

    def commandable(self, state: B) -> Sequence[str]:
        return [piece.name for piece in self.game.movers(state)]

    def actions_for(self, piece: Piece) -> list[type[PieceAction[B, Any]]]:
        """All but the step, which has its own keys."""
        return [kind for kind in self.game.orders[1:] if isinstance(piece, kind.performer)]

    def move(self, state: B, name: str, direction: Direction) -> Option:
        piece, menus = self._piece(state, name), Menus(state)
        step: Any = self.game.orders[0]
        move = menus.final(f"Move {direction.label}", step(name, direction))
        offers = []
        for kind in self.actions_for(piece) if move.refusal else ():
            if orders := [it for it in kind.legal(state, piece) if it.aim(state) == piece.at.step(direction)]:
                offers.append(
                    menus.narrow(kind.label, orders) if orders[1:] else menus.final(kind.label, orders[0])
                )
        if offers:
            return Option(move.label, then=lambda: Offer(move.refusal or "", offers))
        return move

    def actions(self, state: B, name: str) -> Question:
        piece = self._piece(state, name)
        entries = sorted(self.entries(state, piece), key=lambda it: bool(it.refusal))
        nothing = Option("Nothing", refusal=f"There is nothing for {piece} to do now.")
        return Question(f"What will {piece} do?", entries or [nothing], title="Actions")

    def entries(self, state: B, piece: Piece) -> list[Option]:
        return [Menus(state).entry(kind, piece) for kind in self.actions_for(piece)]

    def shortcut(self, state: B, name: str, key: str) -> Option:
        piece = self._piece(state, name)
        kinds = [kind for kind in self.actions_for(piece) if kind.shortcut == key]
        orders = [order for kind in kinds for order in kind.legal(state, piece)]
        if len(orders) == 1 and any(shortcut.key == key and shortcut.at_once for shortcut in self.shortcuts):
            return Menus(state).final(orders[0].label, orders[0])
        entries = [Menus(state).entry(kind, piece) for kind in kinds]
        return min(
            entries,
            key=lambda it: bool(it.refusal),
            default=Option("", refusal="That key does nothing here."),
        )

    def hints(self, state: B, name: str) -> Sequence[Shortcut]:
        piece = self._piece(state, name)
        kinds = [kind for kind in self.actions_for(piece) if kind.shortcut not in ("", ".")]
        labels = {
            kind.shortcut: kind.label.lower() for kind in reversed(kinds) if kind.possible(state, piece)
        }
        return [Shortcut(key, label) for key, label in labels.items()]

    def question(self, state: B) -> Question | None:
        if state.end or not (kind := self.game.asked(state)):
            return None
        question, enough = (
            Menus(state).ask(list(kind.legal(state))),
            Menus(state).final("No more", self.game.done()),
        )
        return evolve(question, enough=None if enough.refusal else enough)

    def end_step(self, state: B) -> Option:
        idle = self.idle(state)
        who = listed(idle) if len(idle) <= MOST_NAMED else counted(len(idle), "piece")
        done: Command = self.game.automatic_command(state) or self.game.done()
        assert isinstance(done, Action)
        warning = f"{who} can still act." if idle else None
        return evolve(Menus(state).final(done.label, done), warning=warning)

    def overlay(self, state: B, name: str | None, which: str) -> Overlay:
        if which == "threat":
            return Overlay(self.lookout, dict.fromkeys(self.threats(state), which))
        piece = state.piece(name or "")
        return Overlay("Reach", dict.fromkeys(self.walks(state, piece) if piece else (), which))

    def go_to(self, state: B, orders: StandingOrders, name: str) -> Option:
        piece = state.zombies.get(name) or state.humans[name]
        walks = {at: walk for at, walk in self.walks(state, piece).items() if walk}
        if not walks:
            return Option("Go to", refusal=f"{piece} cannot go anywhere now.")
        goals = sorted(walks, key=lambda at: (-len(self.things(state, at)), -len(walks[at])))
        trial = deepcopy(state)
        targets = [self._journey(trial, name, goal, walks[goal]) for goal in goals]

        def why_not(square: Square) -> str:
            return "Move the cursor." if square == piece.at else "That is out of reach."

        return Option(
            "Go to", then=partial(MapQuestion, "Go where?", targets, why_not=why_not, start=piece.at)
        )

    def _journey(self, state: B, name: str, goal: Square, walk: Sequence[Any]) -> Target:
        """The piece is walked there and put back, so `state` had better be a copy."""
        label = sentence(next(iter(self.things(state, goal).values())))
        if not walk[1:]:
            return Menus(state).final(label, walk[0]).at(goal)
        walker = state.zombies.get(name) or state.humans[name]
        start, marks, warning = walker.at, {}, None
        for step in (command for command in walk if command.is_move):
            warning = warning or step.warning(state)
            walker.at = walker.at.step(step.direction)
            marks[walker.at] = "path"
        walker.at = start
        return Target(
            label, tuple(walk), square=goal, notes=[counted(len(marks), "step")], marks=marks, warning=warning
        )

    def side_orders(self, state: B, orders: StandingOrders, name: str) -> Question:
        options = self.orders_for_all(state) or [Option("None", refusal="This side has no such orders.")]
        return Question("Orders for everyone who has not moved.", options, title="Orders")

    def follow_orders(self, state: B, orders: StandingOrders) -> Option:
        return Option("Follow standing orders", refusal="This game has no standing orders.")

    def _piece(self, state: B, name: str) -> Piece:
        piece: Piece = state.zombies.get(name) or state.humans[name]
        return piece
