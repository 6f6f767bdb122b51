"""Describing the pieces and squares of the board, as far as one client may see them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from zombienightmare.core.board.grid import DIRECTIONS, GROUND, Direction, Square
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.text import Cell
from zombienightmare.core.words import counted, listed, quoted, words_in
from zombienightmare.plain.wording import MOST_NAMED, bearing, lines_text, panel_text, sentences, some_of
from zombienightmare.play.client import Client

NEAREST_FOES = MOST_SAFE_SQUARES = 3
CLOSE_UP_SQUARES = 5  # A map around one place shows this many squares each way.


class BoardReader:
    """Describes the pieces and squares in sentences, from one client's view of the state when it was created."""

    def __init__(self, client: Client) -> None:
        self.game, self.state = client.match.game, client.state
        self.presenter = self.game.presenter
        self.pieces = piece_squares(self.state)
        self.humans = [name for name in self.pieces if name in self.state.humans]
        self.zombies = [name for name in self.pieces if name not in self.humans]
        self._floors: dict[int, list[list[Cell]]] = {}  # This caches each floor's rows of cells.

    def _rows(self, floor: int) -> list[list[Cell]]:
        if floor not in self._floors:
            self._floors[floor] = self.presenter.board(self.state, floor, numbered=True)
        return self._floors[floor]

    def _is_on_map(self, square: Square) -> bool:
        rows = self._rows(square.floor)
        return 0 <= square.y < len(rows) and 0 <= square.x < len(rows[0])

    def locate(self, word: str) -> Square:
        """Return the square that a word names, or on which the piece of that name stands."""
        if word in self.pieces:
            return self.pieces[word]
        if self.game.grammar.is_name(word):
            raise Refused(f"{word.capitalize()} is not in play.")
        if not self._is_on_map(square := Square.read(word)):
            raise Refused(f"{square} is off the map.")
        return square

    def called(self, name: str) -> str:
        """Name a piece as it is typed. For a zombie that was once a human, add that human's name."""
        known_as = getattr(self.state.piece(name), "known_as", "") or name
        return name.capitalize() + ("" if known_as == name else f" (the risen {known_as.capitalize()})")

    def placed(self, name: str) -> str:
        return f"{self.called(name)} at {self.pieces[name]}"

    def by_urgency(self, names: Iterable[str]) -> list[str]:
        """Sort pieces' names by their distance to the nearest human, so that the humans themselves come first."""
        humans = [self.pieces[name] for name in self.humans]
        return sorted(names, key=lambda name: min(map(self.pieces[name].distance, humans), default=0))

    def contents(self, square: Square) -> str:
        """Say who and what is in a square."""
        return lines_text(self.presenter.square_panel(self.state, square).lines) or "Nothing."

    def _whereabouts(self, name: str) -> str:
        """Say where a piece is, which way it faces, and what it stands on."""
        square, facing = self.locate(name), ""
        with suppress(Invalid, ValueError):  # In some games a piece faces no way.
            direction = Direction(self.game.fact(f"{name}.facing").values(self.state)[0])
            facing = f", facing {direction.label}"
        ground = lines_text(self.presenter.square_panel(self.state, square).gist)
        return sentences([f"{self.called(name)} is at {square}{facing}", ground])

    def brief(self, name: str) -> str:
        """Say where a piece is, and what it has left this turn."""
        panel = self.presenter.piece_panel(self.state, name)
        return sentences([self._whereabouts(name), lines_text(panel.gist or panel.lines[:1])])

    def piece(self, name: str) -> Iterator[str]:
        """Describe a piece in full."""
        yield self._whereabouts(name)
        yield panel_text(self.presenter.piece_panel(self.state, name))
        yield self._nearest_foes(name, NEAREST_FOES)

    def belongings(self, name: str) -> list[str]:
        """Read out a piece's inventory and wounds or, if it has no such tabs, its own panel."""
        self.locate(name)  # This refuses a piece that is not in play.
        panels = [panel for tab in self.presenter.tabs(self.state, name).values() for panel in tab]
        return [*map(panel_text, panels or [self.presenter.piece_panel(self.state, name)])]

    def _nearest_foes(self, name: str, count: int) -> str:
        """Return a sentence that locates the `count` enemies nearest to a piece, or "" if it has none."""
        start = self.pieces[name]
        foes = self.zombies if name in self.humans else self.humans
        nearest = sorted(foes, key=lambda foe: _floor_then_distance(start, self.pieces[foe]))[:count]
        places = [f"{self.placed(foe)}, {bearing(start, self.pieces[foe])}" for foe in nearest]
        return f"Nearest to {self.called(name)}: {'; '.join(places)}." if places else ""

    def roll_call(self, side: str, most: int = MOST_NAMED) -> str:
        """Say where the pieces of a side, "humans" or "zombies", are. About `most` are named, and the rest counted."""
        names = self.humans if side == "humans" else self.by_urgency(self.zombies)
        return f"{side.capitalize()}: {some_of([*map(self.placed, names)], most) if names else 'none'}."

    def around(self, centre: Square) -> Iterator[str]:
        """Describe the eight squares next to `centre`. Squares with the same contents share a sentence."""
        places_by_contents: dict[str, list[str]] = {}
        for way in DIRECTIONS:
            square = centre.step(way)
            contents = self.contents(square) if self._is_on_map(square) else "Off the map."
            places_by_contents.setdefault(contents, []).append(f"{way.label} {square}")
        for contents, places in places_by_contents.items():
            yield sentences([f"{listed(places)}: {contents}"])

    def find(self, query: str, start: Square) -> Iterator[str]:
        """List the squares nearest to `start` whose description has the words of a query."""
        stems = [word.removesuffix("s") or word for word in words_in(query)]  # "doors" finds a door.
        found = {}
        for floor in range(len(self.presenter.floors)):
            for y, row in enumerate(self._rows(floor)):
                for square in (Square(x, y, floor) for x in range(len(row))):
                    contents = self.contents(square)
                    words = words_in(contents)
                    if stems and all(any(word.startswith(stem) for word in words) for stem in stems):
                        found[square] = contents
        if not found:
            raise Refused(f"Nothing on the map matches {quoted(query)}.")
        yield f"{counted(len(found), 'square')} found. The nearest to {start}:"
        for square in sorted(found, key=lambda square: _floor_then_distance(start, square))[:MOST_NAMED]:
            yield f"{square}, {bearing(start, square)}: {found[square]}"

    def threats(self) -> Iterator[str]:
        """Sum up the danger. Then give each human's nearest zombie, risky steps and nearest safe squares."""
        threatened = set(self.presenter.threats(self.state))
        yield sentences(clause.wordings[0] for clause in self.presenter.situation(self.state))
        for name in self.humans:
            risky_ways = [way.label for way in DIRECTIONS if self.pieces[name].step(way) in threatened]
            warning = f" A step {listed(risky_ways, 'or')} ends within their reach." if risky_ways else ""
            if len(risky_ways) == len(DIRECTIONS):
                warning = " Every step ends within their reach."
            yield f"{self._nearest_foes(name, 1)}{warning}{self.safe_ground(name)}"

    def safe_ground(self, name: str) -> str:
        """Return a sentence that lists the safe squares nearest to a piece, or "" if it is on one or there are none."""
        start, colour_by_square = self.pieces[name], self.presenter.guide(self.state, orders={}, name=name)
        safe = [at for at, colour in colour_by_square.items() if colour in ("safe", "refuge")]
        nearest = sorted(safe, key=lambda square: _floor_then_distance(start, square))[:MOST_SAFE_SQUARES]
        return f" Safe ground: {'; '.join(map(str, nearest))}." if safe and start not in safe else ""

    def picture(self, floor: int = GROUND, centre: Square | None = None) -> Iterator[str]:
        """Draw a floor in ASCII, or its part around one square, and explain the signs in it."""
        if not (rows := self._rows(floor)):
            raise Refused("This map has only one floor.")
        across = _range_around(centre.x if centre else None, len(rows[0]))
        down = _range_around(centre.y if centre else None, len(rows))
        yield (
            f"{self.presenter.floors[floor]}, columns {across[0]} to {across[-1]} and rows {down[0]} to {down[-1]}."
            " Each square is two characters wide, and north is up."
        )
        if across[-1] >= 10:  # The column numbers are written downwards: a row of tens, then a row of units.
            yield f"    {''.join(f'{x // 10 % 10} ' for x in across)}".rstrip()
        yield f"    {''.join(f'{x % 10} ' for x in across)}".rstrip()
        yield from (f"{y:>3} {''.join(rows[y][x].ascii for x in across)}".rstrip() for y in down)
        shown = {rows[y][x].ascii for y in down for x in across}
        signs = [
            f"{cell.ascii.strip()} is {meaning}"
            for cell, meaning in self.presenter.legend()
            if cell.ascii in shown and cell.ascii.strip()
        ]
        yield f"Signs: {'; '.join(signs)}." if signs else ""


def _floor_then_distance(start: Square, goal: Square) -> tuple[bool, int]:
    """Return a sort key that puts the squares on `start`'s floor first, and then the nearest first."""
    return goal.floor != start.floor, start.distance(goal)


def _range_around(middle: int | None, size: int) -> range:
    """Return the rows or columns of a close-up around `middle`, or all `size` of them if there is no middle."""
    if middle is None:
        return range(size)
    return range(max(0, middle - CLOSE_UP_SQUARES), min(size, middle + CLOSE_UP_SQUARES + 1))
