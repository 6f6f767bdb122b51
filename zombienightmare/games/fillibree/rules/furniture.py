"""The rules for pushing and smashing furniture."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.rules import fire
from zombienightmare.games.fillibree.rules.geometry import squeezes
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import FLOORING, OUTDOORS, Tile

STANDS_ON = FLOORING | {Tile.INNER_DOOR, Tile.HOUSE_DOOR, Tile.BROKEN_DOOR, Tile.BROKEN_WINDOW}


def why_no_furniture(state: State, square: Square) -> str | None:
    return None if square in state.furniture else f"There is no furniture at {square}."


def _slide(state: State, square: Square, to: Square) -> dict[Square, Square]:
    """Map each square that a piece of furniture covers to where the push takes it."""
    return {half: half.shifted(to.x - square.x, to.y - square.y) for half in state.halves(square)}


def why_not_push(state: State, pusher: Human, square: Square, to: Square) -> str | None:
    """Say why the furniture in `square` cannot be pushed to the square `to`, or return None if it can."""
    kind = state.furniture[square]
    if not square.touches(to):
        return f"The {kind} moves one square at a time."
    slide = _slide(state, square, to)
    for start, end in slide.items():
        tile, other = state.terrain[end], state.occupant(end)
        if tile in OUTDOORS or tile in (Tile.CEMENT, Tile.AIR):
            return "Furniture cannot leave the house."
        if tile not in STANDS_ON:
            return f"The {kind} cannot go onto the {tile.label}."
        if squeezes(state, start, end):
            return "There is no room to squeeze through diagonally."
        if end in state.barricades:
            return "A barricade is in the way."
        if end in state.furniture and end not in slide:  # A sofa's own other half is not in the way.
            return f"The {state.furniture[end]} is in the way."
        if other and other is not pusher:
            return f"{other} is in the way."
    return None


def push(referee: Referee[State], pusher: Human, square: Square, to: Square) -> None:
    """Push the furniture in `square` to `to`. If it lands on the pusher, they move into a square that it has left."""
    state, slide = referee.state, _slide(referee.state, square, to)
    kind = state.furniture[square]
    _lift(state, square)
    state.furniture |= dict.fromkeys(slide.values(), kind)
    if len(slide) == 2:  # A sofa covers two squares.
        state.join_halves(*slide.values())
    referee.tell(
        f"{pusher} pushes the {kind} a square, {places.where(referee.state, to)}.", at=to, actor=pusher
    )
    if pusher.at in state.furniture:
        vacated = [start for start in slide if start not in state.furniture]
        # Prefer the square that was left by the half which has landed on the pusher.
        new_square = next((start for start in vacated if slide[start] == pusher.at), vacated[0])
        state.place((pusher, new_square))
        if pusher.at in state.fires:
            fire.enter(referee, pusher)


def smash(state: State, square: Square) -> None:
    state.wreckage.update(state.halves(square))
    _lift(state, square)


def _lift(state: State, square: Square) -> None:
    """Take the furniture in a square off the map, with its other half if it is a sofa."""
    for half in state.halves(square):
        del state.furniture[half]
        state.other_half.pop(half, None)
