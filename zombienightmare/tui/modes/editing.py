"""The modes in which a sandbox's position is changed with a cursor."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.editor import MAP, ZOMBIES, Thing, Trait, char_at
from zombienightmare.core.errors import Refused
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, strong
from zombienightmare.core.words import sentence
from zombienightmare.tui.actions import DIRECTION_OF
from zombienightmare.tui.modes import base
from zombienightmare.tui.modes.choosing import Entry, ListMode
from zombienightmare.tui.modes.edit_session import EditSession
from zombienightmare.tui.modes.keys import Key
from zombienightmare.tui.modes.looking import BACK, WHOLE_MAP, LookMode
from zombienightmare.tui.modes.session import Mode


class EditMode(LookMode):
    """Places, moves, removes and sets what is under the cursor.

    A thing is whatever can be put on a square. One with a `name` is a particular piece, and one with an `inside`
    is a room. A trait is something that can be set, such as a human's wounds or a door's lock.
    """

    session: EditSession

    def keep_on_map(self) -> None:
        """Pin the view, and move the cursor back onto the map if the map has shrunk or lost a floor."""
        self.session.keep_view()
        x, y, floor = self.cursor
        floor = floor if self.session.board(floor) else 0
        board = self.session.board(floor)
        nearest_on_map = Square(min(x, len(board[0]) - 1), min(y, len(board) - 1), floor)
        if nearest_on_map != self.cursor:
            self._look_at(nearest_on_map)

    def jump(self, square: Square) -> None:
        self.cursor = square
        self.session.camera.jump(square)

    def choose_thing(self) -> None:
        """Open the list of things to place at the cursor. It also lists some traits to set on a nearby piece."""
        session = self.session
        things = list(session.editor.things())
        if room := session.editor.room():
            things.append(room)
        entries = [Entry(thing.label, partial(self._place_picked, thing), thing.sign) for thing in things]
        entries += [
            Entry(label, partial(self._change_nearby, trait_label), search_words=search_words)
            for trait_label, (label, search_words) in session.editor.listed_traits.items()
        ]
        session.enter(ListMode(session, "Place", lambda: entries))

    def _place_picked(self, thing: Thing) -> None:
        """Place a thing that was picked from the list, and remember it so that Space places another."""
        self.session.last_placed = thing
        self._place_here(thing)

    def _place_here(self, thing: Thing) -> None:
        if thing.inside:  # It is a room, which needs a second corner.
            self.start_rectangle()
        else:
            self.place({self.cursor: thing})

    def place_again(self) -> None:
        if thing := self.session.next_thing():
            self._place_here(thing)
        elif self.session.last_placed:
            raise Refused(
                f"All the humans are placed. {self.session.keymap.label('pick')} lists other things."
            )
        else:
            self.choose_thing()

    def place(self, things: Mapping[Square, Thing]) -> None:
        session = self.session
        with session.sandbox.editing() as data:
            for square, thing in things.items():
                session.editor.check_free(session.state, thing, square)
                session.editor.put(data, thing, square)

    def _change_nearby(self, label: str) -> None:
        """Change the trait called `label` on a piece under or next to the cursor, and move the cursor to that piece."""
        occupied = self.session.pieces().values()
        squares = [at for at in (self.cursor, *neighbours(self.cursor)) if at in occupied]
        found = [(trait, at) for at in squares for trait in self.traits(at) if trait.label == label]
        if not found:
            raise Refused("First put the cursor on the human who is to do that, or place one here.")
        # Prefer the piece under the cursor, and then one whose trait can be set now.
        found = [(trait, at) for trait, at in found if at == self.cursor] or found
        trait, square = next(((trait, at) for trait, at in found if not trait.why_not), found[0])
        self.jump(square)
        self._change(trait, self.traits)

    def _topmost_thing(self) -> Thing:
        return self.session.editor.top(self.session.sandbox.data, self.session.state, self.cursor)

    def remove(self, _: str = "") -> None:
        thing = self._topmost_thing()
        with self.session.sandbox.editing() as data:
            self.session.editor.remove(data, thing, self.cursor)
        self.session.say(f"Removed: {thing.label}", "plain")

    def pick_up(self) -> None:
        self.session.enter(CarryMode(self, self._topmost_thing()))

    def start_rectangle(self) -> None:
        if not self.session.last_placed or self.session.last_placed.name:  # A named piece cannot be copied.
            key = self.session.keymap.label("pick")
            raise Refused(f"First place one of what you want to draw, such as a wall, with {key}.")
        self.session.enter(RectangleMode(self))

    def traits(self, square: Square | None = None) -> Sequence[Trait]:
        session = self.session
        return session.editor.traits(session.sandbox.data, session.state, square or self.cursor)

    def open_traits(self) -> None:
        """List the traits at the cursor, under the name of the piece there, or else the name of the place."""
        if not self.traits():
            raise Refused("There is nothing to set here.")
        session = self.session
        name = session.piece_at(self.cursor)
        title = (
            str(session.state.piece(name))
            if name
            else sentence(session.presenter.place(session.state, self.cursor))
        )
        self._offer_traits(title, self.traits)

    def open_options(self) -> None:
        self._offer_traits("Options", lambda: self.session.editor.options(self.session.sandbox.data))

    def _offer_traits(self, title: str, list_traits: Callable[[], Sequence[Trait]]) -> None:
        def entries() -> list[Entry]:
            return [
                Entry(trait.label, partial(self._change, trait, list_traits), aside=_value_label(trait))
                for trait in list_traits()
            ]

        self.session.enter(ListMode(self.session, title, entries, stays_open=True))

    def _change(self, trait: Trait, list_traits: Callable[[], Sequence[Trait]]) -> None:
        """Toggle a trait that has two values, or else open a list of its values.

        A trait that holds several values gets a checklist, which calls `list_traits` to read them after each change.
        """
        if trait.why_not:
            raise Refused(trait.why_not)
        values = list(trait.values.values())
        index = values.index(trait.current) if trait.current in values else 0

        def checklist() -> list[Entry]:
            held = next(each.current for each in list_traits() if each.path == trait.path)
            return [
                Entry(word, partial(self._set, trait, _toggled(held, value)), aside="yes" * (value in held))
                for word, value in trait.values.items()
            ]

        if trait.is_list:
            self.session.enter(ListMode(self.session, trait.label, checklist, stays_open=True))
        elif len(values) <= 2:
            self._set(trait, values[index - 1])  # From either of two values, this is the other.
        else:
            entries = [Entry(word, partial(self._set, trait, value)) for word, value in trait.values.items()]
            self.session.enter(ListMode(self.session, trait.label, lambda: entries, index=index))

    def _set(self, trait: Trait, value: Any) -> None:
        with self.session.sandbox.editing() as data:
            self.session.editor.set(data, trait, value)

    def change_floor(self) -> None:
        if not self.session.has_two_floors and len(self.session.presenter.floors) > 1:
            raise Refused("There is no upstairs yet. Place a last stair or a trellis to get one.")
        self.move_cursor("floor")

    def go_back(self) -> None:
        if self.session.is_checking:
            self.session.is_checking = False
        else:
            self.session.screen.leave()

    KEYS = (
        # Actions such as "search" are named for their use in a game. The editor gives their keys other uses.
        Key("pick", choose_thing, "place", "place something from the list"),
        Key("space", place_again, help="place another", label="Space", is_literal=True),
        Key("confirm", open_traits, help="set wounds, weapons, locks, or what a human leans on"),
        Key("take", pick_up, "move", "pick up, to move"),
        Key(("delete", "backspace"), remove, "remove", "remove", label="Del", is_literal=True),
        Key("wait", remove),
        Key("undo", lambda mode: mode.session.sandbox.undo(), "undo", "undo"),
        Key(
            "sandbox",
            lambda mode: mode.session.screen.show_sandbox(),
            "play",
            "play from here, and come back",
        ),
        base.MENU._replace(help="save, resize, check, or leave"),
        base.HELP._replace(help=""),
        Key("follow", start_rectangle, "rectangle", "draw a line or a rectangle"),
        Key("play-on", lambda mode: mode.session.sandbox.redo(), help="redo"),
        Key("search", lambda mode: mode.session.screen.save(), help="save as a scene"),
        Key("orders", open_options, "options", "the turn and the options"),
        Key("floor", change_floor, "floor", "the other floor"),
        Key(DIRECTION_OF, LookMode.move_cursor),
        Key(("next", "previous"), LookMode.visit_next, help="go to a piece"),
        Key("rules", lambda mode: mode.session.explain(mode.cursor), help="look a rule up"),
        Key("centre", LookMode.centre),
        base.OVERLAY,
        base.ZOOM,
        WHOLE_MAP,
        Key("back", go_back),
    )

    def click(self, square: Square) -> None:
        """A second click on the same square places another."""
        if square == self.cursor:
            self.place_again()
        self.cursor = self.session.camera.focus = square

    def subject(self) -> str | None:
        return None if self.session.is_checking else self.names.get(self.cursor)

    def marks(self) -> Mapping[Square, str]:
        return {at: "threat" for finding in self.session.findings() for at in finding.squares}

    def prompt(self) -> Sequence[Line]:
        session, thing, traits = self.session, self.session.next_thing(), self.traits()
        hints = [("Space", f"place {thing.label}") if thing else ("pick", "place something")]
        if thing and not (thing.name or thing.inside):  # It is neither a particular piece nor a room.
            hints.append(("follow", "draw a rectangle"))
        hints += [("confirm", "settings")] if traits else []
        place = sentence(session.presenter.place(session.state, self.cursor))
        return [
            line(strong(f"{place}:"), "  ", *(part for hint in hints for part in session.keymap.hint(*hint))),
            *(session.with_keys(trait.tip) for trait in traits if trait.tip),
        ]

    def panels(self) -> Sequence[Panel]:
        session, name = self.session, self.subject()
        finding_lines = [
            line(Span(sentence(finding.text), "bad" if finding.is_fault else "key"))
            for finding in session.findings()
        ]
        map_check = Panel("Map check", finding_lines or [line(Span("It passes.", "good"))], dim("Esc closes"))
        return [
            *([map_check] if session.is_checking else []),
            *session.recall(session.editor.odds, self.cursor),
            session.presenter.square_panel(session.state, self.cursor),
            *(panel for tab in session.tabs(name).values() for panel in tab),
            *session.overview(),
        ]


class _SecondSquareMode(Mode):
    """Moves the editor's cursor from where it was to a second square."""

    def __init__(self, editing: EditMode) -> None:
        super().__init__(editing.session)
        self.editing = editing
        self.start = self.cursor = editing.cursor  # `start` stays on the first square as the cursor moves.

    def move_cursor(self, action: str) -> None:
        self.editing.move_cursor(action)
        self.cursor = self.editing.cursor

    def click(self, square: Square) -> None:
        self.cursor = self.editing.cursor = square

    def subject(self) -> str | None:
        return None


class CarryMode(_SecondSquareMode):
    """Carries a thing to another square. The position does not change until it is put down."""

    def __init__(self, editing: EditMode, thing: Thing) -> None:
        super().__init__(editing)
        self.thing = thing

    def put_down(self, _: str) -> None:
        sandbox = self.editing.session.sandbox
        with sandbox.editing() as data:
            sandbox.editor.check_free(sandbox.state, self.thing, self.editing.cursor)
            sandbox.editor.move(data, self.thing, self.start, self.editing.cursor)
        self.leave()

    KEYS = (
        Key(DIRECTION_OF, _SecondSquareMode.move_cursor, "carry", label="arrows"),
        Key(("confirm", "take"), put_down, "put down"),
        Key(("floor",), _SecondSquareMode.move_cursor, "floor"),
        BACK,
    )

    def marks(self) -> Mapping[Square, str]:
        return {self.start: "selected"}

    def prompt(self) -> Sequence[Line]:
        hint = self.session.keymap.hint("confirm", "put down")
        return [line(strong(f"Moving: {self.thing.label}"), "  ", *hint)]


class RectangleMode(_SecondSquareMode):
    """Draws the thing last placed along the edge of a rectangle, or all over it. A thin one is a line.

    A thing that has an `inside` is a room: a wall, with that floor inside it.
    """

    def squares(self, *, is_filled: bool) -> list[Square]:
        left, right = sorted((self.start.x, self.editing.cursor.x))
        top, bottom = sorted((self.start.y, self.editing.cursor.y))
        return [
            Square(x, y, self.start.floor)
            for y in range(top, bottom + 1)
            for x in range(left, right + 1)
            if is_filled or x in (left, right) or y in (top, bottom)
        ]

    def draw(self, *, is_filled: bool) -> None:
        """Draw the rectangle, but skip each square that has such a thing already, as its first corner usually has."""
        session = self.editing.session
        thing, data = session.last_placed, session.sandbox.data
        assert thing

        def has_one(square: Square) -> bool:
            if thing.key == ZOMBIES:
                return bool(session.piece_at(square))
            # Terrain is simply drawn over, so it is never skipped.
            return thing.key != MAP and thing in session.editor.contents(data, session.state, square)

        things = {at: thing for at in self.squares(is_filled=is_filled) if not has_one(at)}
        if thing.inside:
            things = self._room(thing, thing.inside)
        self.editing.place(things)
        self.leave()

    def _room(self, wall: Thing, floor: Thing) -> dict[Square, Thing]:
        """Map each square of a room to its wall or floor tile. Doors and windows already on its edge are left alone."""
        session, walls = self.editing.session, self.squares(is_filled=False)
        tiles = (thing for thing in session.editor.things() if thing.key == MAP)
        openings = {it.value for it in tiles if "door" in it.label.lower() or "window" in it.label.lower()}
        if not (inside := set(self.squares(is_filled=True)).difference(walls)):
            raise Refused("A room is at least 3 by 3, with its walls. Move to its far corner.")
        solid = (at for at in walls if char_at(session.sandbox.data, at) not in openings)
        return dict.fromkeys(solid, wall) | dict.fromkeys(inside, floor)

    def is_room(self) -> bool:
        return bool((thing := self.editing.session.last_placed) and thing.inside)

    KEYS = (
        Key(DIRECTION_OF, _SecondSquareMode.move_cursor, "far corner", label="arrows"),
        Key("space", partial(draw, is_filled=True), label="Space", is_literal=True).hinted(
            lambda mode: "" if mode.is_room() else "fill"
        ),
        Key("confirm", partial(draw, is_filled=False)).hinted(
            lambda mode: "draw" if mode.is_room() else "outline"
        ),
        BACK,
    )

    def marks(self) -> Mapping[Square, str]:
        return dict.fromkeys(self.squares(is_filled=False), "spot")

    def prompt(self) -> Sequence[Line]:
        end, hint = self.editing.cursor, self.session.keymap.hint
        size = f"{abs(end.x - self.start.x) + 1} by {abs(end.y - self.start.y) + 1}"
        if self.is_room():
            return [
                line(strong(f"A room of {size}:"), " move to its far corner.  ", *hint("confirm", "draw"))
            ]
        return [
            line(strong(f"A rectangle of {size}:"), "  ", *hint("confirm", "outline"), *hint("Space", "fill"))
        ]


def _value_label(trait: Trait) -> str:
    """Return a trait's current value as the list shows it. For a trait with several values, that is their number."""
    if trait.is_list:
        return str(len(trait.current) or "none")
    return next((word for word, value in trait.values.items() if value == trait.current), str(trait.current))


def _toggled(held: Sequence[Any], value: Any) -> list[Any]:
    return [each for each in held if each != value] if value in held else [*held, value]
