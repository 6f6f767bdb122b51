"""The numbers that make a farm large or small, and that make it favour one plan of the humans."""

from attrs import frozen

from zombienightmare.games.fillibree.charts.items import NOTHING, SEARCH_PILE, Item
from zombienightmare.games.fillibree.farms.chance import Between
from zombienightmare.games.fillibree.state.options import Options


@frozen
class Block:
    """The range of sizes for the main block of a house, which is a hall with rooms on both sides."""

    runs_east: bool  # Otherwise the hall runs from front to back.
    length: Between  # This is measured along the hall, and includes the stairs.
    side_width: Between  # The rooms on one side of the hall are this wide.


@frozen
class Siege:
    """The difficulty of a farm: how many zombies start in the yard, and options such as the militia's turn."""

    first_zombies: int  # If this is 0, the manual's four zombies come out of the woods instead.
    options: Options


@frozen
class Size:
    """The dimensions and amounts for generating one size of farm, large or small. Lengths are in squares."""

    blocks: tuple[Block, ...]  # Each house is built from one of these, picked at random.
    wing_length: Between
    most_wings: int
    front_yard: Between
    side_yard: Between
    back_yard: Between
    searches_a_floor: int
    search_pile: dict[str, int]  # The searches can turn up this many of each item.
    clearings_a_side: int
    push_share: float  # The truck needs this share of the pushes that its `Style` gives.
    siege: Siege
    getaway: Siege  # This takes the place of `siege` on a farm that favours the truck.


@frozen
class Style:
    """The features of a farm that favour one plan of the humans, such as holding out or pushing the truck."""

    stair_widths: tuple[int, ...]
    window_chance: float  # This is the chance that an outer wall of a room has a window.
    radio_upstairs_chance: float
    pushes: Between  # On a large farm, the truck starts this many squares from the pump.
    is_shed_by_the_pump: bool  # Such a shed is left unlocked.
    favours_the_truck: bool  # Trees then shelter the lane, and the keys lie in the living room.


LARGE_PILE = {str(find): count for find, count in SEARCH_PILE.items() if find != NOTHING}
SMALL_PILE = {
    str(find): 2 if find is Item.LIQUOR else 1
    for find in SEARCH_PILE
    if find not in (NOTHING, Item.EXTINGUISHER, Item.SCREWDRIVER, Item.GEAR, Item.BULLETS)
}

SIZES = {
    "large": Size(
        blocks=(Block(False, (8, 10), (5, 8)), Block(False, (7, 9), (6, 9)), Block(True, (15, 19), (3, 4))),
        wing_length=(5, 8),
        most_wings=2,
        front_yard=(8, 10),
        side_yard=(6, 8),
        back_yard=(3, 5),
        searches_a_floor=13,
        search_pile=LARGE_PILE,
        clearings_a_side=11,
        push_share=1,
        siege=Siege(0, Options(militia_turn=47)),
        getaway=Siege(0, Options(militia_turn=47)),
    ),
    "small": Size(
        blocks=(Block(False, (7, 8), (3, 5)), Block(False, (7, 7), (4, 5))),
        wing_length=(4, 5),
        most_wings=1,
        front_yard=(5, 6),
        side_yard=(4, 5),
        back_yard=(2, 3),
        searches_a_floor=8,
        search_pile=SMALL_PILE,
        clearings_a_side=6,
        push_share=0.5,
        siege=Siege(18, Options(militia_turn=24, slow_start=False)),
        getaway=Siege(6, Options(militia_turn=30, slow_start=False)),
    ),
}

STYLES = {
    "holding out": Style((1, 2), 0.7, 1, (8, 11), is_shed_by_the_pump=False, favours_the_truck=False),
    "pushing": Style((2,), 0.9, 0.5, (3, 5), is_shed_by_the_pump=False, favours_the_truck=True),
    "the can": Style((2,), 0.9, 0.5, (8, 10), is_shed_by_the_pump=True, favours_the_truck=True),
}
