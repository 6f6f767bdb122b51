"""A farm while it is being drawn."""

from collections.abc import Iterable

from attrs import define, field

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.games.fillibree.charts.items import Furniture, Item
from zombienightmare.games.fillibree.farms.box import Box
from zombienightmare.games.fillibree.farms.chance import Chance
from zombienightmare.games.fillibree.farms.styles import Siege, Size, Style
from zombienightmare.games.fillibree.state.terrain import Tile


@define(eq=False)
class FarmRoom:
    """The floor of one room, without its walls."""

    box: Box
    floor: int
    name: str = ""  # This is empty until the room has been given a purpose.
    is_hall: bool = False

    @property
    def squares(self) -> list[Square]:
        return self.box.squares(self.floor)


@define
class Site:
    """A farm while it is being generated: its tiles, rooms and objects so far, and the source of its random choices.

    Coordinates are measured from the house until the farm is finished, so some are negative.
    """

    chance: Chance
    size: Size
    style: Style
    tiles: dict[Square, Tile] = field(factory=dict)
    rooms: list[FarmRoom] = field(factory=list)
    places: dict[str, Square] = field(factory=dict)  # These are the named squares, such as "porch".
    furniture: dict[Square, Furniture] = field(factory=dict)
    objects: dict[Square, list[Item]] = field(factory=dict)

    def __getitem__(self, square: Square) -> Tile:
        return self.tiles.get(square, Tile.GRASS if square.floor == GROUND else Tile.AIR)

    @property
    def siege(self) -> Siege:
        """The starting zombies and the options for this farm, which depend on its size and its style."""
        return self.size.getaway if self.style.favours_the_truck else self.size.siege

    def fill(self, squares: Iterable[Square], tile: Tile) -> None:
        self.tiles.update(dict.fromkeys(squares, tile))

    def is_bare(self, squares: Iterable[Square]) -> bool:
        """Return whether all of the squares are still free of tiles and objects."""
        return not any(square in self.tiles or square in self.objects for square in squares)

    def wall_in(self, box: Box, floor: int, tile: Tile = Tile.FLOOR) -> None:
        """Fill a box with `tile` on one storey, and put walls round it wherever nothing is drawn yet."""
        self.fill([at for at in box.grown().squares(floor) if at not in self.tiles], Tile.WALL)
        self.fill(box.squares(floor), tile)

    def rooms_on(self, floor: int) -> list[FarmRoom]:
        return [room for room in self.rooms if room.floor == floor]

    def room(self, name: str) -> FarmRoom:
        return next(room for room in self.rooms if room.name == name)

    def is_outside(self, square: Square) -> bool:
        return self[square] in (Tile.GRASS, Tile.CEMENT, Tile.AIR)
