"""What an interface can ask a game about how it looks and what it offers."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from attrs import frozen

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.orders import StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.questions import Offer, Option, Question, Shortcut
from zombienightmare.core.view.signs import Clause, MapSigns, Tag
from zombienightmare.core.view.text import Cell, Panel, Span

S_contra = TypeVar("S_contra", contravariant=True)


@frozen
class Overlay:
    """A set of marked squares that can be laid over the map, such as where a piece can go."""

    title: str
    marks: Mapping[Square, str]
    tags: Sequence[Tag] = ()


class Presenter(Protocol[S_contra]):
    """Turns one seat's view of a game's state into cells, panels and menus. It never changes the state."""

    floors: Sequence[str]  # These are the names of the floors.
    primer: Sequence[str]  # These few paragraphs say how to play.
    epilogue: str  # This is the heading of the last screen.
    shortcuts: Sequence[Shortcut]  # These are the keys to which this game gives a meaning of its own.
    overlays: Sequence[str]  # These are the names that `overlay` takes.
    moves_diagonally: bool  # The help shows the diagonal keys only if this is true.
    panel_width: int = 31  # The panels are worded for this many columns, and get no fewer at 80x24.

    @abstractmethod
    def board(self, state: S_contra, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        """Return the rows of one floor, or none if the map lacks it. `numbered` shows zombies' numbers."""

    def signs(self, state: S_contra, whole_map: bool = False) -> MapSigns:
        """Return the labels and signposts to draw over the map. `whole_map` is true for the view of the whole map."""

    def situation(self, state: S_contra) -> Sequence[Clause]:
        """Return the parts of the status line that warns of coming dangers, with the most urgent first."""

    def place(self, state: S_contra, square: Square) -> str:
        """Name the place that a square is in, as in `the kitchen`, or else give the square."""

    @abstractmethod
    def legend(self) -> Sequence[tuple[Cell, str]]:
        """Return each cell that the map can show, with its meaning."""

    def called(self, state: S_contra, name: str) -> str:
        """Return the name that the prompt shows for a piece, such as `Jack` for `jack`."""

    def banner(self, state: S_contra) -> Span:
        """Say whose turn it is."""

    def all_moved_text(self, state: S_contra) -> str:
        """Return a few words for when no piece has anything left to do."""

    @abstractmethod
    def step_panel(self, state: S_contra) -> Panel:
        """Describe the turn and the step that the game has reached."""

    @abstractmethod
    def piece_panel(self, state: S_contra, name: str) -> Panel:
        """Describe one piece."""

    def tabs(self, state: S_contra, name: str) -> Mapping[str, Sequence[Panel]]:
        """Return the contents of a piece's "inventory" and "wounds" tabs, without any that it lacks."""

    def square_panel(self, state: S_contra, square: Square) -> Panel:
        """Describe what is in a square."""

    @abstractmethod
    def overview(self, state: S_contra, orders: StandingOrders) -> Sequence[Panel]:
        """Describe the whole game and the viewer's standing orders, with the most useful panel first."""

    def waiting_overview(self, state: S_contra) -> Sequence[Panel]:
        """Describe the whole game to somebody who is not to move."""

    def overlay(self, state: S_contra, name: str | None, which: str) -> Overlay:
        """Work out one of the `overlays`, for the selected piece if there is one."""

    def guide(self, state: S_contra, orders: StandingOrders, name: str) -> Mapping[Square, str]:
        """Map the squares that are highlighted whenever this piece is selected to their colours."""

    def topics(self, state: S_contra, square: Square) -> Sequence[str]:
        """Name the rules articles about what is in a square, starting with any piece there."""

    def mentioned(self, state: S_contra, text: str) -> Iterable[Square]:
        """Find the squares of the things that a demo's narration speaks of."""

    def letters(self, state: S_contra) -> Mapping[str, str]:
        """Return the one or two letters that pick each piece. A piece keeps them all through the game."""

    @abstractmethod
    def ready(self, state: S_contra) -> Sequence[str]:
        """Name the pieces that still have something to do in this step."""

    def most_urgent(self, state: S_contra, names: Sequence[str]) -> str | None:
        """Return which of the named pieces most urgently needs the player's attention, or None if none stands out."""

    def move(self, state: S_contra, name: str, direction: Direction) -> Option:
        """Return what a direction key does: usually a move, or an offer to act on what is in the way."""

    def actions(self, state: S_contra, orders: StandingOrders, name: str) -> Question:
        """Return a piece's action menu."""

    def shortcut(self, state: S_contra, orders: StandingOrders, name: str, key: str) -> Option:
        """Return the entry of the action menu for which the key of a `Shortcut` stands."""

    def hints(self, state: S_contra, name: str) -> Sequence[Shortcut]:
        """List the keys worth suggesting for a piece now. An action with no key of its own has the key "enter"."""

    def question(self, state: S_contra) -> Question | None:
        """Return the choice that the game is waiting for, if there is one."""

    def offer(self, state: S_contra, find: Event) -> Offer | None:
        """Return an offer to take the object that the event `find` reports, or None if it is no longer there."""

    def end_step(self, state: S_contra) -> Option:
        """Return the option that ends the step, with a warning if a piece has been forgotten."""

    def go_to(self, state: S_contra, orders: StandingOrders, name: str) -> Option:
        """Return the option that asks where a piece should go, and takes it there."""

    def route(self, state: S_contra, name: str, goals: Sequence[Square]) -> Sequence[Command]:
        """Return the commands that take a piece toward the nearest of some squares, as far as it can go now."""

    def threats(self, state: S_contra) -> Iterable[Square]:
        """Return the squares on which a human could be hurt when the zombies next move."""
