"""What an interface can ask a game about how it looks and what it offers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from attrs import frozen

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.questions import Offer, Option, Question, Shortcut
from zombienightmare.core.view.signs import Alarm, Clause, Pointer, Tag
from zombienightmare.core.view.text import Cell, Panel, Span

S_contra = TypeVar("S_contra", contravariant=True)


@frozen
class Overlay:
    """A set of marked squares that can be laid over the map, such as where a piece can go."""

    title: str
    marks: Mapping[Square, str]


class Presenter(Protocol[S_contra]):
    """Turns one seat's view of a game's state into cells, panels and menus. It never changes the state."""

    floors: Sequence[str]  # These are the names of the floors.
    primer: Sequence[str]  # These few paragraphs say how to play.
    epilogue: str  # This is the heading of the last screen.
    shortcuts: Sequence[Shortcut]  # These are the keys to which this game gives a meaning of its own.
    overlays: Sequence[str]  # These are the names that `overlay` takes.
    moves_diagonally: bool  # Some piece can, so the help shows those keys.
    may_be_enlarged: bool  # The board is drawn twice the size if all of it then fits.
    jobs: Collection[str]  # These are the names of the jobs that a standing order can hold.

    def board(self, state: S_contra, floor: int, *, numbered: bool = False) -> list[list[Cell]]:
        """Return the rows of one floor, or none if the map lacks it. `numbered` tells like pieces apart."""

    def frame(self, state: S_contra) -> tuple[Square, Square] | None:
        """Return the top left and bottom right corners of what the camera should keep in view, if anything."""

    def tags(self, state: S_contra) -> Sequence[Tag]:
        """Return the words to write on the map, the most important first."""

    def signposts(self, state: S_contra) -> Sequence[Pointer]:
        """Return the goals that are pointed to from the edge of the view while they are beyond it."""

    def landmarks(self, state: S_contra) -> Sequence[Tag]:
        """Return the words to write on the whole map. A later one covers an earlier one."""

    def situation(self, state: S_contra) -> Sequence[Clause]:
        """Sum up what is about to go wrong, the most urgent part first."""

    def place(self, state: S_contra, square: Square) -> str:
        """Name the place that a square is in, as in `the kitchen`, or else give the square."""

    def legend(self) -> Sequence[tuple[Cell, str]]:
        """Return each cell that the map can show, with its meaning."""

    def banner(self, state: S_contra) -> Span:
        """Say whose turn it is."""

    def all_moved_text(self, state: S_contra) -> str:
        """Return a few words for when no piece has anything left to do."""

    def step_panel(self, state: S_contra) -> Panel:
        """Describe the turn and the step that the game has reached."""

    def piece_panel(self, state: S_contra, name: str) -> Panel:
        """Describe one piece."""

    def inventory(self, state: S_contra, name: str) -> Sequence[Panel]:
        """Return what fills a piece's Inventory tab, or nothing if it has no such tab."""

    def wounds(self, state: S_contra, name: str) -> Sequence[Panel]:
        """Return what fills a piece's Wounds tab, or nothing if it has no such tab."""

    def square_panel(self, state: S_contra, square: Square) -> Panel:
        """Describe what is in a square."""

    def overview(self, state: S_contra) -> Sequence[Panel]:
        """Describe the whole game, with the most useful panel first."""

    def overview_with_orders(self, state: S_contra, orders: StandingOrders) -> Sequence[Panel]:
        """Return the `overview` for the player who is to move, which may show their standing orders."""

    def overlay(self, state: S_contra, name: str | None, which: str) -> Overlay:
        """Work out one of the `overlays`, for the selected piece if there is one."""

    def topics(self, state: S_contra, square: Square) -> Sequence[str]:
        """Name the reference's articles on what is in a square, the most particular first."""

    def mentioned(self, state: S_contra, text: str) -> Iterable[Square]:
        """Find the squares of the things that a demo's narration speaks of."""

    def pieces(self, state: S_contra) -> Mapping[str, Square]:
        """Return the square of every piece, by its name."""

    def zombies(self, state: S_contra) -> Collection[str]:
        """Name the pieces that are enemies of the living."""

    def living(self, state: S_contra) -> Collection[Square]:
        """Return the squares of the humans."""

    def letters(self, state: S_contra) -> Mapping[str, str]:
        """Return the one or two letters that pick each piece. A piece keeps them all through the game."""

    def ready(self, state: S_contra) -> Sequence[str]:
        """Name the pieces that still have something to do in this step."""

    def commandable(self, state: S_contra) -> Sequence[str]:
        """Name the pieces that may be given commands in this step, whether or not they have finished."""

    def move(self, state: S_contra, name: str, direction: Direction) -> Option:
        """Return what a direction key does: usually a move, or an offer to act on what is in the way."""

    def actions(self, state: S_contra, orders: StandingOrders, name: str) -> Question:
        """Return a piece's action menu."""

    def shortcut(self, state: S_contra, orders: StandingOrders, name: str, key: str) -> Option:
        """Return the entry of the action menu for which the key of a `Shortcut` stands."""

    def hints(self, state: S_contra, name: str) -> Sequence[Shortcut]:
        """List what is worth doing where a piece stands. The key is "enter" for what is only in its menu."""

    def question(self, state: S_contra) -> Question | None:
        """Return the choice that the game is waiting for, if there is one."""

    def offer(self, state: S_contra, find: Event) -> Offer | None:
        """Say what a find is good for and offer to take it, if it is still there to be taken."""

    def end_step(self, state: S_contra) -> Option:
        """Return the option that ends the step, with a warning if a piece has been forgotten."""

    def go_to(self, state: S_contra, orders: StandingOrders, name: str) -> Option:
        """Return the option that asks where a piece should go, and takes it there."""

    def side_orders(self, state: S_contra, orders: StandingOrders, name: str) -> Question:
        """Return the menu of orders for the whole side."""

    def follow_orders(self, state: S_contra, orders: StandingOrders) -> Option:
        """Return the option that carries out the standing orders of the side to move."""

    def doing(self, state: S_contra, order: StandingOrder) -> str:
        """Say what a piece with a standing order is doing, in words such as `going to the hall`."""

    def finished_orders(self, state: S_contra, orders: StandingOrders) -> Sequence[str]:
        """Name the pieces whose standing order has nothing left in it, as a step begins."""

    def routine(self, state: S_contra, orders: StandingOrders) -> Option:
        """Return the option that plays all of this step that needs no decision, short of ending it."""

    def alarms(self, state: S_contra, orders: StandingOrders) -> Sequence[Alarm]:
        """List what the side to move should look at before its routine is played again."""
