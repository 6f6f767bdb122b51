"""Every enemy that a piece can get at in this turn, and the best square from which to attack each."""

from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from attrs import evolve

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.sight import in_sight
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.lines_of_fire import shots_from
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.routes.reach import walk_of
from zombienightmare.games.fillibree.routes.retreats import crowding
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.rules.geometry import glass_warning, target_squares
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import LINKS, OPAQUE, Tile


class PlannedAttack(NamedTuple):
    """A walk, which may have no steps, and the attack at the end of it."""

    attacker: Piece  # This is a copy of the piece, as it will be at the end of the walk.
    steps: list[Direction]


class Attacks:
    """Plans the attacks of one piece, which must be able to attack. A stand is a square to attack from."""

    def __init__(self, state: State, piece: Piece, danger: Danger) -> None:
        self.state, self.piece, self._danger = state, piece, danger
        self._moves, self._walk = walk_of(state, piece)
        self._gun = combat.gun_of(piece)

    def targets(self) -> list[Piece]:
        """Return the enemies that the piece can attack in this turn, walking first if need be."""
        state, piece, bit = self.state, self.piece, self._moves.bit
        attackable = self._attackable_from(self._walk.reached)
        in_reach = (other for other in state.pieces() if bit[other.at] & attackable)
        enemies = (other for other in in_reach if state.step_of(other) is not state.step)
        return [enemy for enemy in enemies if not combat.spares(piece, enemy)]

    @cached_property
    def struck_safely(self) -> Mask:
        """The squares that a human can attack, and then get out of every zombie's reach."""
        # The first mask has the stands from which a retreat leads to where no zombie could strike.
        return self._attackable_from(self._escapes[0]) if self._escapes else 0

    @cached_property
    def struck_cleanly(self) -> Mask:
        """The squares that can be attacked without shooting through a window."""
        if not self._gun:
            return ~0  # This is every square.
        blockers = tile_mask(self.state, OPAQUE | {Tile.WINDOW})
        reached, board = self._walk.reached, self._moves.numbering
        # A piece on the last stair or a trellis counts as being on both floors.
        stands = reached | board.other_floor(reached & tile_mask(self.state, LINKS))
        return in_sight(board, stands, blockers, self._gun.range)

    def _attackable_from(self, stands: Mask) -> Mask:
        if not self._gun:
            return moves_for(self.state, Walker.ZOMBIE).attacks.forward(stands)
        return shots_from(self.state, stands, self._gun.range)

    def plan(self, enemy: Piece) -> PlannedAttack | None:
        """Plan an attack on an enemy, or return None. Prefer no window in the way, then good odds, then safety."""
        state, piece, moves = self.state, self.piece, self._moves
        enemy_squares = moves.mask(target_squares(state, enemy))
        stands_beside = moves_for(state, Walker.ZOMBIE).attacks.backward
        # Sight works both ways, so the enemy can be shot from the squares that a shot from its own could hit.
        stands = self._attackable_from(enemy_squares) if self._gun else stands_beside(enemy_squares)
        costs = self._walk.by_square(stands)
        plans = []
        for square in sorted(costs, key=lambda at: (self._exposure(at), costs[at], at)):
            attacker = evolve(piece, at=square, mp=piece.mp - costs[square])
            if combat.why_not_attack(state, attacker, enemy) is None:
                breaks_glass = bool(glass_warning(state, combat.line_of_fire(state, attacker, enemy)))
                rank = breaks_glass, -combat.hit_check(state, attacker, enemy).chance
                plans.append((rank, attacker))
                if not breaks_glass and not isinstance(enemy, Human):
                    break  # The odds against a zombie are the same from anywhere, so the safest square wins.
        if not plans:
            return None
        _, attacker = min(plans, key=itemgetter(0))
        return PlannedAttack(attacker, moves.steps(self._walk, attacker.at))

    def _exposure(self, stand: Square) -> int:
        """Count the zombies that could strike a human who attacks from a square, and then retreats."""
        bit = self._moves.bit[stand]
        # Mask number `n` has the stands whose best retreat is open to at most `n` zombies.
        return next((count for count, stands in enumerate(self._escapes) if bit & stands), len(self._escapes))

    @cached_property
    def _escapes(self) -> list[Mask]:
        """The squares from which a human can attack, grouped by how safe a retreat is left. Empty for the zombies.

        From the squares of mask number `n`, the human can still retreat to where at most `n` zombies could strike.
        """
        if self.state.step is not Step.HUMANS:
            return []
        walk, points, found = self._walk, self.piece.mp, []
        for too_exposed in crowding(self.state, self._danger):
            refuges = walk.reached & ~too_exposed
            retreat = self._moves.walk_to(refuges, points, blocked=~walk.reached)
            stands = 0
            for spent in range(points + 1):  # The walk to a stand and the retreat from it share the points.
                stands |= walk.within(spent) & retreat.within(points - spent)
            found.append(stands)
        return found
