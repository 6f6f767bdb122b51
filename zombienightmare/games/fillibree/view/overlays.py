"""The overlays that mark reach, sight and danger on the map."""

from collections.abc import Callable

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.presenter import Overlay
from zombienightmare.core.view.signs import Tag
from zombienightmare.core.words import percent
from zombienightmare.games.fillibree.routes.reach import walk_of
from zombienightmare.games.fillibree.rules import combat, throwing
from zombienightmare.games.fillibree.rules.geometry import sees
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import SOLID
from zombienightmare.games.fillibree.view.forecast import PlayerForecast

# Only a changed setup lets anybody go farther, and the shading would then fill the map.
FARTHEST_SAFE_GROUND = 8


def _reach_overlay(state: State, piece: Piece | None) -> Overlay:
    if piece is None:
        return Overlay("reach", {})
    moves, walk = walk_of(state, piece)
    return Overlay(f"+ where {piece} can go", dict.fromkeys(moves.members(walk.reached), "reach"))


def safe_ground(state: State, human: Human) -> dict[Square, str]:
    """Mark where a human can go and be safe, once a zombie is within two turns of them or a bottle is about to blow."""
    forecast = PlayerForecast(state)
    danger = forecast.danger()
    if human.finished or (human.name not in forecast.in_reach_later and human.at not in danger):
        return {}
    moves, walk = walk_of(state, human, FARTHEST_SAFE_GROUND)
    if not walk.reached & danger.squares:  # Everywhere is safe, so there is nothing to point out.
        return {}
    safe_squares = walk.reached & ~danger.squares
    return dict.fromkeys(moves.members(safe_squares), "safe")


def _sight(state: State, piece: Piece | None) -> Overlay:
    """Mark the squares that a piece sees, in another colour where they are within its gun or throwing range."""
    if piece is None:
        return Overlay("sight", {})
    gun = combat.gun_of(piece)
    if gun:
        limit = gun.range
    elif isinstance(piece, Human):
        limit = throwing.throw_rating(piece)
    else:
        limit = 1
    seen: dict[Square, str] = {
        square: "reach" if piece.at.distance(square) <= limit else "sight"
        for square, tile in state.terrain.tiles.items()
        if tile not in SOLID and sees(state, piece.at, square)
    }
    return Overlay(f"' what {piece} sees, + within {'gun' if gun else 'throwing'} range", seen)


def _danger_overlay(state: State, piece: Piece | None) -> Overlay:
    return Overlay("x where zombies can strike next", dict.fromkeys(PlayerForecast(state).danger(), "threat"))


def _barriers_overlay(state: State, piece: Piece | None) -> Overlay:
    barriers = sorted(PlayerForecast(state).barriers, key=lambda barrier: -barrier.chance)
    tags = [
        Tag(square, f"{strength} {percent(chance)}" if chance else str(strength), "neutral")
        for square, strength, chance, _ in barriers
    ]
    return Overlay("barriers: strength, and chance to break", {}, tags)


OVERLAYS: dict[str, Callable[[State, Piece | None], Overlay]] = {
    "reach": _reach_overlay,
    "sight": _sight,
    "danger": _danger_overlay,
    "barriers": _barriers_overlay,
}
