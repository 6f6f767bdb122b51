"""Checks that the rules can run on a state. Each complaint names the key of the file that is at fault."""

from collections.abc import Iterable, Mapping, Sized

from attrs import fields

from zombienightmare.core.board.grid import GROUND, Square
from zombienightmare.core.errors import Invalid, require
from zombienightmare.core.words import counted, quoted, unknown
from zombienightmare.games.fillibree.charts.items import (
    BARRICADE_STRENGTH,
    FINDS,
    FULL_ROUNDS,
    GUNS,
    TO_HIT,
    Item,
)
from zombienightmare.games.fillibree.charts.people import (
    FAMILY,
    JENNIFER,
    PEOPLE,
    Nerve,
    Wound,
    is_zombie_name,
)
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Part, Piece
from zombienightmare.games.fillibree.state.terrain import DOORS, LINKS, SOLID, WINDOWS, MapSide
from zombienightmare.kit.game import LARGEST_COUNT

MOST_PIECES = 2000  # Zombies, furniture and objects each have this limit.
LARGEST_BOX = 999  # A box of ammunition holds at most this many rounds.


def check_amounts(zombies: Sized, furniture: Sized, piles: Iterable[Sized]) -> None:
    """Raise `Invalid` if there are more than `MOST_PIECES` zombies, squares of furniture, or objects."""
    for key, count in (
        ("zombies", len(zombies)),
        ("furniture", len(furniture)),
        ("objects", sum(map(len, piles))),
    ):
        require(count <= MOST_PIECES, key, f"there are more than the limit of {MOST_PIECES:,}")


def check_search_pile(pile: Mapping[str, int], places: int, laid_out: Mapping[str, int]) -> None:
    """Raise `Invalid` if the search pile in a map or scene file holds an unknown item, or too many.

    `places` is the number of squares to search, and `laid_out` counts the items that start on the map or are carried.
    """
    for find, count in pile.items():
        key = f"search_pile.{find}"
        if find not in FINDS:
            raise Invalid(str(unknown("find", find, FINDS)), key)
        require(0 <= count <= MOST_PIECES, key, f"must be from 0 to {MOST_PIECES:,}")
        if count and find in FULL_ROUNDS:
            # A game keeps one count of rounds for each gun and each box, which two of a kind would share.
            complaint = "a game has room for only one, whether it is in the pile or laid out"
            require(count + laid_out.get(find, 0) == 1, key, complaint)
    total = sum(pile.values())
    sizes = f"it has {counted(total, 'find')}, but the map has {counted(places, 'place')} to search ('?')"
    require(total <= places, "search_pile", sizes)


def validate(state: State) -> None:
    """Raise `Invalid`, naming the file's key that is at fault, if the rules could not run on a state."""
    for key in ("turn", "virtual_turn"):
        require(1 <= getattr(state, key) <= LARGEST_COUNT, key, f"must be from 1 to {LARGEST_COUNT:,}")
    check_amounts(
        state.zombies,
        state.furniture,
        [*state.objects.values(), *(human.carries for human in state.humans.values())],
    )
    _check_links(state)
    _check_truck(state)
    _check_pieces(state)
    _check_contents(state)
    _check_pending(state)


def _check_on_map(state: State, squares: Iterable[Square], key: str) -> None:
    """Raise `Invalid` under the file's `key` if a square is off the map. A `{}` in `key` is replaced by the square."""
    terrain = state.terrain
    for square in squares:
        if square not in terrain:
            size = f"{terrain.width} by {terrain.height}{'' if len(terrain.floors) > 1 else ', one floor'}"
            raise Invalid(f"{square} is off the map, which is {size}", key.format(square))


def _check_links(state: State) -> None:
    """Check that each last stair and trellis is drawn on both floors."""
    for square in state.terrain.find(*LINKS):
        tile = state.terrain[square]
        complaint = f"row {square.y}, column {square.x}: the {tile.label} must be on both plans"
        key = "map.ground" if square.floor == GROUND else "map.upstairs"
        require(state.terrain[square.other_floor()] is tile, key, complaint)


def _check_truck(state: State) -> None:
    if truck := state.truck:
        require(truck.at.floor == GROUND, "truck.at", "the truck must be on the ground")
        _check_on_map(state, truck.squares, "truck.at")
        _check_on_map(state, [truck.stop], "truck.stop")


def _check_pieces(state: State) -> None:
    """Check the name, square and numbers of every piece, and the records of the humans who have left the game."""
    for name in (*state.humans, *state.departed):
        if name not in PEOPLE:
            raise Invalid(str(unknown("human", name, PEOPLE)), f"humans.{name}")
    for name in state.zombies:
        complaint = f"{quoted(name)} is no zombie's name; use z1, z2, ..., {' or '.join(FAMILY)}"
        require(is_zombie_name(name), f"zombies.{name}", complaint)
        if name not in FAMILY:  # It is numbered, and `last_zombie` must be the highest number given out.
            require(int(name.removeprefix("z")) <= state.last_zombie, "last_zombie", f"is below {name}")
    for name, piece in (state.humans | state.zombies).items():
        key = f"{'humans' if isinstance(piece, Human) else 'zombies'}.{name}"
        require(piece.name == name, key, f"is named {quoted(piece.name)}")
        _check_square(state, piece, key)
        for field in fields(type(piece)):
            if field.type is int and not 0 <= getattr(piece, field.name) <= LARGEST_COUNT:
                raise Invalid(f"must be from 0 to {LARGEST_COUNT:,}", f"{key}.{field.name}")
    for name, human in state.humans.items():
        _check_human(human, f"humans.{name}")
        require(name not in state.departed, f"humans.{name}", "is both in play and out of it")
    for name, departure in state.departed.items():
        require(departure.human.name == name, f"departed.{name}", f"is named {quoted(departure.human.name)}")
        _check_on_map(state, [departure.human.at], f"departed.{name}")


def _check_square(state: State, piece: Piece, key: str) -> None:
    """Check that a piece is on the map, in a square where it can stand, and alone there."""
    at = piece.at
    _check_on_map(state, [at], key)
    truck_part = state.truck_part(at)  # This is None unless the truck covers the square.
    require(truck_part is not Part.ENGINE, key, f"nobody can stand at {at}, in the truck's engine")
    tile = state.terrain[at]
    require(truck_part or tile not in SOLID, key, f"nobody can stand at {at}, in the {tile.label}")
    require(at not in state.furniture, key, f"nobody can stand at {at}, in the furniture")
    # A last stair or a trellis is a single square that is drawn on both floors.
    same_squares = [at, at.other_floor()] if tile in LINKS else [at]
    for other in map(state.standing, same_squares):
        require(other is None or other is piece, key, f"{other} is already at {at}")


def _check_human(human: Human, key: str) -> None:
    require(Wound.HEAD not in human.wounds, f"{key}.wounds", "nobody survives a head wound")
    require(len(set(human.wounds)) == len(human.wounds), f"{key}.wounds", "a wound is listed twice")
    if weapon := human.equipped:
        require(weapon in TO_HIT, f"{key}.equipped", f"the {weapon.label} is no weapon")
        require(weapon in human.carries, f"{key}.equipped", f"'{weapon}' must be under carries too")
    if human.nerve is Nerve.INSANE:
        require(human.name == JENNIFER, f"{key}.nerve", "only Jennifer can be insane")
        require(human.insanity >= 1, f"{key}.insanity", "must be 1 or more")


def _check_contents(state: State) -> None:
    """Check everything but the pieces: objects, furniture, barricades, fires, ammunition and the search pile."""
    _check_on_map(state, state.objects, "objects.{}")
    _check_on_map(state, state.furniture, "furniture.{}")
    _check_on_map(state, state.barricades, "barricades.{}")
    _check_on_map(state, state.under_truck, "under_truck.{}")
    _check_on_map(state, state.fires, "fires")
    _check_on_map(state, state.wreckage, "wreckage")
    for square in state.furniture:
        tile = state.terrain[square]
        require(tile not in SOLID, f"furniture.{square}", f"furniture cannot stand in the {tile.label}")
    for half, other in state.other_half.items():
        is_sofa = half in state.furniture and half.touches(other) and state.other_half.get(other) == half
        require(is_sofa, "other_half", f"{half} is not half of a sofa")
    for square, items in state.barricades.items():
        key = f"barricades.{square}"
        require(state.terrain[square] in DOORS | WINDOWS, key, f"there is no door or window at {square}")
        is_one_of_each = len(set(items)) == len(items) and set(items) <= set(BARRICADE_STRENGTH)
        require(items and is_one_of_each, key, "a barricade is lumber, a door, or one of each")
    for item, rounds in state.rounds.items():
        require(item in FULL_ROUNDS, f"rounds.{item}", f"the {item.label} holds no rounds")
        most = GUNS[item].capacity if item in GUNS else LARGEST_BOX
        require(0 <= rounds <= most, f"rounds.{item}", f"must be from 0 to {most}")
    require(len(state.rounds) == len(FULL_ROUNDS), "rounds", "must list both guns and their ammunition")
    require(set(state.search_pile) <= set(FINDS), "search_pile", "holds something that cannot be found")


def _check_pending(state: State) -> None:
    """Check what is half done: zombies yet to be placed, a find that Jennifer may turn down, and break-ins."""
    if state.arrivals:
        require(state.step is Step.ARRIVALS, "arrivals", "zombies arrive only in Step 6")
        require(1 <= state.arrivals.left <= 4, "arrivals.left", "must be from 1 to 4")
        require(any(state.terrain.clearings(side) for side in MapSide), "arrivals", "the map has no clearing")
    if state.first_find is not None:
        is_jennifers_step = any(piece.name == JENNIFER for piece in state.movers())
        is_known_find = state.first_find in (*FINDS, *Item)
        require(is_jennifers_step and is_known_find, "first_find", "Jennifer cannot have found that now")
    # A zombie that is at a barrier, such as a door, must be breaching it or helping another that is.
    besieged = {zombie.barrier for zombie in state.zombies.values() if zombie.breaching}
    for name, zombie in state.zombies.items():
        require(zombie.barrier in (None, *besieged), f"zombies.{name}", "helps a breach that nobody makes")
