"""Deciding what each room of a farmhouse is for."""

from zombienightmare.core.board.grid import GROUND, ORTHOGONAL, UPSTAIRS
from zombienightmare.games.fillibree.farms.chance import Misfit
from zombienightmare.games.fillibree.farms.site import FarmRoom, Site

LIVING_ROOM, KITCHEN, DINING_ROOM, STUDY = "living room", "kitchen", "dining room", "study"
SMALLEST_LIVING_ROOM, SMALLEST_KITCHEN, LARGEST_SMALL_ROOM = 15, 12, 16
FEWEST_ROOMS_UPSTAIRS = 3
WORKROOMS = ("pantry", "laundry room", "mud room", "store room")
DAY_ROOMS = (
    "parlour",
    "office",
    "sewing room",
    "den",
    "sitting room",
    "workshop",
    "music room",
    "library",
    "dairy",
)
BEDROOMS = ("boy's room", "spare room", "box room", "nursery", "guest room", "linen room", "attic")


def name_rooms(site: Site) -> None:
    """Name the rooms. The kitchen is at the back by the dining room, and the living room is at the front."""
    chance = site.chance

    def unnamed(floor: int, least_area: int = 0) -> list[FarmRoom]:
        """Return a floor's rooms that have no name yet and are at least `least_area` large, in random order."""
        rooms = [room for room in site.rooms_on(floor) if not room.name and room.box.area >= least_area]
        return chance.shuffled(rooms)

    def name_first(rooms: list[FarmRoom], purpose: str) -> FarmRoom:
        if not rooms:
            raise Misfit
        rooms[0].name = purpose
        return rooms[0]

    outer = [room for room in unnamed(GROUND, SMALLEST_KITCHEN) if _has_outer_wall(site, room)]
    kitchen = name_first(sorted(outer, key=lambda room: -room.box.bottom), KITCHEN)
    kitchen_middle = kitchen.box.middle()
    # The living room should be large, and near the front, which is at the top.
    large = unnamed(GROUND, SMALLEST_LIVING_ROOM)
    name_first(sorted(large, key=lambda room: 2 * room.box.top - room.box.area), LIVING_ROOM)
    by_distance = sorted(unnamed(GROUND), key=lambda room: room.box.middle().distance(kitchen_middle))
    name_first(by_distance, DINING_ROOM)
    workrooms, day_rooms = list(WORKROOMS), chance.shuffled(DAY_ROOMS)
    for room in sorted(unnamed(GROUND), key=lambda room: room.box.middle().distance(kitchen_middle)):
        is_workroom = workrooms and room.box.area <= LARGEST_SMALL_ROOM
        room.name = (workrooms if is_workroom else day_rooms).pop(0)

    upstairs = sorted(unnamed(UPSTAIRS), key=lambda room: room.box.area)
    if len(upstairs) < FEWEST_ROOMS_UPSTAIRS:
        raise Misfit
    upstairs[0].name, upstairs[-1].name = "bathroom", "big bedroom"
    for room, purpose in zip(unnamed(UPSTAIRS), (STUDY, *BEDROOMS), strict=False):
        room.name = purpose


def _has_outer_wall(site: Site, room: FarmRoom) -> bool:
    return any(site.is_outside(at) for side in ORTHOGONAL for at in room.box.beyond(side, gap=1).squares())
