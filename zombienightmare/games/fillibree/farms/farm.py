"""Generating a random farm to play on, stage by stage. A stage that runs out of room raises `Misfit`."""

from contextlib import suppress

from zombienightmare.core.board.grid import GROUND, UPSTAIRS, Direction, Square
from zombienightmare.core.game import GeneratedMap
from zombienightmare.core.words import counted
from zombienightmare.games.fillibree.charts.items import Item, Pile
from zombienightmare.games.fillibree.charts.people import JENNIFER, MELISSA, Nerve
from zombienightmare.games.fillibree.farms import furnishing, house, openings, purposes, woods, yard
from zombienightmare.games.fillibree.farms.box import Box
from zombienightmare.games.fillibree.farms.chance import Chance, Misfit
from zombienightmare.games.fillibree.farms.site import FarmRoom, Site
from zombienightmare.games.fillibree.farms.styles import SIZES, STYLES
from zombienightmare.games.fillibree.routes.soundness import sealable_rooms
from zombienightmare.games.fillibree.state.terrain import Drawing
from zombienightmare.games.fillibree.turn.setup import HumanPosition, Position, TruckPosition, state_from

NAME_STARTS = (
    "Alder", "Badger", "Bitter", "Black", "Bramble", "Cedar", "Cold", "Crow", "Elm", "Fox", "Gallows", "Hemlock",
    "Lantern", "Long", "Magpie", "Nettle", "Owl", "Rook", "Sorrel", "Stony", "Thistle", "Willow", "Windy", "Yew",
)  # fmt: skip
NAME_ENDS = (
    "Acre",
    "Bend",
    "Brook",
    "Creek",
    "End",
    "Ford",
    "Hill",
    "Hollow",
    "Lane",
    "Marsh",
    "Ridge",
    "Well",
)


def generate(seed: int, size: str) -> GeneratedMap:
    """Return the farm for a seed, retrying until one fits together and has no room that zombies could never enter.

    The style and the house's outline are chosen before the retries, so that the harder ones do not become rarer.
    """
    chance = Chance(f"{size} {seed}")
    style = chance.pick(list(STYLES.values()))
    outline = chance.pick([shape for shape in house.OUTLINES if len(shape.wings) <= SIZES[size].most_wings])
    while True:
        with suppress(Misfit):
            farm = _draw(Site(chance, SIZES[size], style), outline)
            if not any(sealable_rooms(state_from(farm.position))):
                return farm


def _draw(site: Site, outline: house.Outline) -> GeneratedMap:
    """Run every stage of generation on an empty site, and return the map. Any stage may raise `Misfit`."""
    shell = house.build(site, outline)
    purposes.name_rooms(site)
    openings.cut(site)
    radio_room = furnishing.furnish(site)
    starts = furnishing.starting_squares(site)
    outside = yard.lay_out(site, shell)
    woods.grow(site, outside)
    title = f"{site.chance.pick(NAME_STARTS)} {site.chance.pick(NAME_ENDS)} Farm"
    return GeneratedMap(
        title, _description(site, shell, radio_room, outside), _position(site, outside, starts)
    )


def _description(site: Site, shell: house.House, radio_room: FarmRoom, outside: yard.Yard) -> str:
    stairs = "narrow" if shell.stair_width == 1 else "wide"
    radio = "upstairs" if radio_room.floor == UPSTAIRS else f"in the {radio_room.name}"
    shed = "near it" if site.style.is_shed_by_the_pump else "on the far side"
    keys = " The truck's keys lie in the living room." if site.style.favours_the_truck else ""
    return (
        f"{shell.outline.description}. Its stairs are {stairs}, and the radio is {radio}."
        f" The truck is {counted(outside.stop.y - outside.truck.y, 'square')} from the pump, and the shed is {shed}."
        f"{keys}"
    )


def _position(site: Site, outside: yard.Yard, starts: dict[str, Square]) -> Position:
    """Convert a finished site to a starting position, moving the origin from the house to the map's top left."""
    bounds = outside.bounds

    def placed(square: Square) -> Square:
        return square.shifted(-bounds.left, -bounds.top)

    # Leave the truck's keys out of the search pile if they lie in view, and the shed's if it is unlocked.
    left_out = {Item.TRUCK_KEYS: site.style.favours_the_truck, Item.SHED_KEYS: site.style.is_shed_by_the_pump}
    pile = {find: count for find, count in site.size.search_pile.items() if not left_out.get(Item(find))}
    places = {name: placed(at) for name, at in site.places.items()}
    return Position(
        Drawing(_floor_text(site, bounds, GROUND), _floor_text(site, bounds, UPSTAIRS), places),
        options=site.siege.options,
        humans={name: _human(name, placed(at)) for name, at in sorted(starts.items())},
        zombies={name: placed(at) for name, at in woods.first_zombies(site, outside).items()},
        objects={placed(at): Pile(items) for at, items in site.objects.items()},
        furniture={placed(at): kind for at, kind in site.furniture.items()},
        truck=TruckPosition(placed(outside.truck), placed(outside.stop)),
        search_pile=pile,
    )


def _floor_text(site: Site, bounds: Box, floor: int) -> str:
    """Return one floor as a map file draws it, with a character for each square."""
    columns, rows = range(bounds.left, bounds.right + 1), range(bounds.top, bounds.bottom + 1)
    lines = ("".join(site[Square(x, y, floor)] for x in columns) for y in rows)
    return "\n".join(lines) + "\n"


def _human(name: str, at: Square) -> HumanPosition:
    """Return a human as every game starts them: Jennifer is frozen with fear, and Melissa has the matches."""
    nerve = Nerve.FROZEN if name == JENNIFER else Nerve.CALM
    return HumanPosition(at, Direction.N, nerve, carries=Pile([Item.MATCHES] if name == MELISSA else []))
