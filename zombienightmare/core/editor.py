"""What a sandbox may put on a game's map and set on its pieces. It edits a position in the form of a scene file."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.view.text import Cell, Panel
from zombienightmare.core.words import worded

Data: TypeAlias = dict[str, Any]  # This is a position, as the plain tables and lists of a scene's file.

MAP, HUMANS, ZOMBIES = "map", "humans", "zombies"
FLOOR_KEYS = ("ground", "upstairs")
OFFERED_TURNS = range(1, 256)


class Thing(NamedTuple):
    """Something that the sandbox can put on a square: a piece, an object or a tile of terrain."""

    label: str
    sign: Cell | None  # If it has one, this is how a menu draws it.
    key: str  # The position stores it under this key, such as "zombies" or "map".
    value: Any = None  # This is a map's character, an object's word, or a piece's table without its square.
    name: str = ""  # A zombie without one gets the next number.
    inside: "Thing | None" = None  # A room is its wall, with this drawn inside it.


class Trait(NamedTuple):
    """A value that the sandbox lets the user set on a piece, a square or the whole position."""

    label: str
    path: tuple[str, ...]  # These nested keys lead to the value. For terrain, they are `map` and the square.
    values: Mapping[str, Any]  # This maps each menu label to a value. The value None removes the key.
    current: Any
    is_list: bool = False  # It holds any number of the values.
    why_not: str = ""  # If the trait cannot be set now, this says why.
    tip: str = ""  # The prompt shows this. An action's name in braces is replaced by its key.


class Finding(NamedTuple):
    """Something that is wrong with a map, with the squares to blame."""

    text: str
    squares: Sequence[Square] = ()
    is_fault: bool = True  # Otherwise it is a warning, and the map can still be played.


def by_word(values: Sequence[Any]) -> dict[str, Any]:
    """Map the word that a menu shows for each value of a `Trait`, such as `yes` or `none`, to that value."""

    def word(value: Any) -> str:
        if isinstance(value, str):
            return value.replace("-", " ")
        return "none" if value is None else worded(value)

    # `str` turns a member of an enum into the plain text that a file would hold.
    return {word(value): str(value) if isinstance(value, str) else value for value in values}


def rows_of(data: Data, floor: int) -> list[str]:
    """Return one floor of the map as rows of characters, or an empty list if the map lacks that floor."""
    return str(data[MAP].get(FLOOR_KEYS[floor], "")).split()


def write_rows(data: Data, floor: int, rows: Sequence[str]) -> None:
    data[MAP][FLOOR_KEYS[floor]] = "".join(f"{row}\n" for row in rows)


def char_at(data: Data, square: Square) -> str:
    """Return a square's character on the map, or an empty string if it is off the map."""
    rows = rows_of(data, square.floor)
    is_on_map = 0 <= square.y < len(rows) and 0 <= square.x < len(rows[square.y])
    return rows[square.y][square.x] if is_on_map else ""


class Editor:
    """Edits a sandbox's position, `data`, in place. It checks little, since the game refuses a bad position.

    Besides the map and the pieces, `data` has three sorts of key. Each of the `marks` holds a list of squares,
    each of the `singles` maps a square to one value, and each of the `piles` maps a square to a list of values.
    """

    ground = (".", ".")  # These are the characters of a bare square, on each floor.
    # Where a square holds several things, they lie in this order, topmost first.
    marks: Sequence[str] = ()
    singles: Sequence[str] = ()
    piles: Sequence[str] = ()
    sides: Mapping[str, Data] = {}  # For each side, these entries in `data` make it that side's move.
    map_keys: Sequence[str] = (MAP, "options")  # A map file has these keys. With none, no map can be made.
    shares_squares = False  # If this is true, several pieces may stand on one square.
    # The menu of things to place also offers these traits. Each has a menu label, and extra words to search by.
    listed_traits: Mapping[str, tuple[str, str]] = {}

    def __init__(self, game: Any) -> None:
        self.game = game  # This is a `Game`.

    def things(self) -> Sequence[Thing]:
        """List all that can be put on the map."""
        raise NotImplementedError

    def traits(self, data: Data, state: Any, square: Square) -> Sequence[Trait]:
        """List what can be set on whatever is in a square."""
        raise NotImplementedError

    def room(self) -> Thing | None:
        """Return the Room tool, which draws walls around a floor, or None if the game lacks either tile."""
        tiles = {thing.label: thing for thing in self.things() if thing.key == MAP}
        if "Wall" not in tiles or "Floor" not in tiles:
            return None
        return tiles["Wall"]._replace(label="Room", inside=tiles["Floor"])

    def posture(self, state: Any, name: str) -> str:
        """Say what a piece is doing that the map does not show, as in `leaning on the door`."""
        return ""

    def position_of(self, state: Any) -> Any:
        """Convert a state to a position that a scene could hold. The state may have its secrets blanked out."""
        return state

    def restart_step(self, data: Data) -> None:
        """Reset a position to the start of a side's part of the turn, with no question or roll pending."""

    def replace_secrets(self, data: Data) -> None:
        """Drop or make up the secrets, such as hidden cards, in a position copied from a game in progress."""

    def tidy(self, data: Data) -> None:
        """Remove from `data` what an edit has made meaningless, such as a zombie's grip on a removed human."""

    def starter(self) -> Data | None:
        """Return the position in which a new sandbox opens, if that is not the game's usual map."""
        return None

    def odds(self, state: Any, square: Square) -> Sequence[Panel]:
        """Return panels of odds for a square, which the sandbox shows in addition to the game's own panels."""
        return ()

    def findings(self, position: Any) -> Sequence[Finding]:
        """List the problems that `zombienightmare check` would report if the position were saved as a map."""
        try:
            self.game.check_map(self.game.begin(position, Dice(0), fresh=True).state)
        except Invalid as error:
            return [Finding(str(error))]
        return []

    def options(self, data: Data) -> list[Trait]:
        """List the traits of the whole position: the turn number, and each of the game's setup options."""
        chosen = data.get("options", {})
        return [
            Trait("Turn", ("turn",), by_word(OFFERED_TURNS), data.get("turn", 1)),
            *(
                Trait(it.label, ("options", it.key), by_word(it.values), chosen.get(it.key, it.default))
                for it in self.game.settings
            ),
        ]

    def set(self, data: Data, trait: Trait, value: Any) -> None:
        """Store a value in `data` at the trait's path, or remove the key if the value is None."""
        *table_keys, key = trait.path
        if table_keys == [MAP]:  # The trait is a square's terrain, so the value is a map character.
            self.paint(data, Square.read(key), value)
            return
        table = data
        for table_key in table_keys:
            table = table.setdefault(table_key, {})
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value

    def check_free(self, state: Any, thing: Thing, square: Square) -> None:
        """Raise `Refused` if a piece would be put on another's square, and name the piece that was there first."""
        other = state.occupant(square)
        if other and thing.key in (HUMANS, ZOMBIES) and other.name != thing.name and not self.shares_squares:
            raise Refused(f"{other} is already at {square}.")

    def put(self, data: Data, thing: Thing, square: Square) -> None:
        """Put a thing on a square. A piece that is already on the map moves there, and keeps its other values."""
        key, at = thing.key, str(square)
        if key == MAP:
            self.paint(data, square, thing.value)
        elif key in self.marks:
            data[key] = [*dict.fromkeys([*data.get(key, ()), at])]  # A square is listed only once.
        elif key in self.singles:
            data.setdefault(key, {})[at] = thing.value
        elif key in self.piles:
            data.setdefault(key, {}).setdefault(at, []).append(thing.value)
        else:  # The thing is a piece.
            pieces = data.setdefault(key, {})
            name = thing.name or _next_zombie(data)
            pieces[name] = {**pieces.get(name, thing.value or {}), "at": at}

    def paint(self, data: Data, square: Square, char: str) -> None:
        """Replace the character that draws a square's terrain in the map."""
        rows = rows_of(data, square.floor)
        rows[square.y] = rows[square.y][: square.x] + char + rows[square.y][square.x + 1 :]
        write_rows(data, square.floor, rows)

    def contents(self, data: Data, state: Any, square: Square) -> Iterator[Thing]:
        """Yield the pieces, objects and terrain in a square, topmost first. Bare ground is left out."""
        at = str(square)
        for key, pieces in ((HUMANS, state.humans), (ZOMBIES, state.zombies)):
            for name, piece in pieces.items():
                if piece.at == square:
                    yield Thing(str(piece), None, key, data[key][name], name)
        # Collect the key and value of each thing that is not a piece. Of a pile, only the top one counts.
        found: list[tuple[str, Any]] = [(key, None) for key in self.marks if at in data.get(key, ())]
        found += [(key, data[key][at]) for key in self.singles if at in data.get(key, ())]
        found += [(key, data[key][at][-1]) for key in self.piles if data.get(key, {}).get(at)]
        if (char := char_at(data, square)) != self.ground[square.floor]:
            found.append((MAP, char))
        for key, value in found:
            known = (thing for thing in self.things() if (thing.key, thing.value) == (key, value))
            yield next(known, Thing(str(value), None, key, value))

    def top(self, data: Data, state: Any, square: Square) -> Thing:
        if topmost := next(self.contents(data, state, square), None):
            return topmost
        raise Refused("There is nothing here.")

    def remove(self, data: Data, thing: Thing, square: Square) -> None:
        """Remove a thing that `contents` found in a square. Removing terrain leaves bare ground."""
        key, at = thing.key, str(square)
        if key == MAP:
            self.paint(data, square, self.ground[square.floor])
        elif key in self.marks:
            data[key].remove(at)
        elif key in self.piles and len(data[key][at]) > 1:
            data[key][at].pop()
        else:  # A piece is stored under its name. A single, or the last of a pile, is stored under its square.
            del data[key][thing.name or at]

    def move(self, data: Data, thing: Thing, start: Square, end: Square) -> None:
        if not thing.name:  # A thing with a name is a piece, which `put` moves by itself.
            self.remove(data, thing, start)
        self.put(data, thing, end)

    def resize(self, data: Data, width: int, height: int) -> None:
        """Add or cut off columns in the east, and rows in the south."""
        for floor, bare in enumerate(self.ground):
            if rows := rows_of(data, floor):
                rows = (rows + [""] * height)[:height]  # Pad with empty rows, and cut to the new height.
                write_rows(data, floor, [row.ljust(width, bare)[:width] for row in rows])


def _next_zombie(data: Data) -> str:
    """Return a name for a new zombie, such as `z8` if the highest so far was `z7`."""
    numbers = [data.get("last_zombie", 0)]
    for name in data[ZOMBIES]:
        with suppress(ValueError):
            numbers.append(int(name[1:]))
    return f"z{max(numbers) + 1}"
