"""Who can be struck in the zombies' next move. The warning line, the overlay, jobs, walks and bots all ask here."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.board.masks import Mask, numbering, overlaps
from zombienightmare.core.board.paths import Edge
from zombienightmare.games.fillibree.routes.graph import Walker, burning
from zombienightmare.games.fillibree.routes.insanity import Rampage, hostile_jennifer
from zombienightmare.games.fillibree.routes.moves import moves_for
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.rules.bottles import lit_bottles
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Piece


class Threat(NamedTuple):
    """What one zombie, or an insane Jennifer, could do in its next move."""

    name: str
    at: Square
    stands: Mask  # It can get to these squares.
    zone: Mask  # It can strike these squares.
    opens: Mask  # It could clear these squares for others, as by wrecking furniture.
    opened: Mask = 0  # Others could clear these squares for it.


class Danger:
    """The squares in which a human could be hurt before they next move. Discard it when the state changes.

    No piece counts as being in the way, since it may move or die. Furniture is in the way, unless one zombie
    can wreck it for another.
    """

    def __init__(self, state: State, *, turns: int = 1, blocked: Mask = 0, around: Mask = ~0) -> None:
        """Look `turns` ahead, and count only the zombies that stand in the squares `around`.

        A bot that relies on other humans to block the zombies passes their squares as `blocked`.
        """
        self.state, self._turns, self._blocked, self._around = state, turns, blocked, around
        self.numbering = numbering(state.terrain.width, state.terrain.height, len(state.terrain.floors))

    def __contains__(self, square: Square) -> bool:
        return bool(self.squares & self.numbering.bit.get(square, 0))

    def __iter__(self) -> Iterator[Square]:
        return iter(self.numbering.members(self.squares))

    @cached_property
    def squares(self) -> Mask:
        """All the squares that can be struck, or that a bottle on the ground is about to set on fire."""
        blasts = (bottle.at for bottle in lit_bottles(self.state) if bottle.fuse == 1 and not bottle.bearer)
        squares = self.numbering.mask(near for at in blasts for near in within(at, 1))
        for threat in self.threats.values():
            squares |= threat.zone
        return squares

    def safe_part(self, walk: Sequence[Edge]) -> list[Edge]:
        """Cut a walk short, so that it ends on a square where nobody can be attacked."""
        return list(dropwhile(lambda edge: edge.to in self, reversed(walk)))[::-1]

    def attackers_of(self, human: Human) -> list[Threat]:
        """Return who could attack a human, nearest first. When looking only one turn ahead, skip any that has acted."""
        state = self.state
        candidates = self._near(human.at)
        victim_squares = self.numbering.bit[human.at]
        # If the human is an insane Jennifer, the zombies' player can first walk her up to any zombie.
        if state.step_of(human) is Step.ZOMBIES:
            candidates = (zombie for zombie, _ in self._zombies)
            victim_squares = self.threats[human.name].stands
        threats = (
            self.threats[piece.name]
            for piece in candidates
            if piece is not human and (self._turns > 1 or not _is_spent(state, piece))
        )
        able = [threat for threat in threats if threat.zone & victim_squares]
        return sorted(able, key=lambda threat: threat.at.distance(human.at))

    def _near(self, square: Square) -> Iterator[Piece]:
        """Yield the zombies that could attack a square if no wall were in the way, and Jennifer if she is hostile.

        This quick test lets a caller skip the slow search for routes when nothing is near.
        """
        x, y, _ = square
        for zombie, points in self._zombies:
            if abs(zombie.at.x - x) <= points + 1 and abs(zombie.at.y - y) <= points + 1:
                yield zombie
        if jennifer := hostile_jennifer(self.state):
            yield jennifer

    @property
    def _zombies(self) -> list[tuple[Piece, int]]:
        """Each zombie with the movement points that it has before it strikes.

        The zombies are looked up by name each time, because `PlayerForecast` may swap `state` for an equivalent one.
        """
        zombies = self.state.zombies
        return [(zombies[name], points) for name, points in self._points]

    @cached_property
    def _points(self) -> list[tuple[str, int]]:
        """The name of each zombie in the squares `around`, with its total movement points for the turns ahead."""
        state, movement = self.state, self.state.options.zombie_movement
        in_later_turns, bit = (self._turns - 1) * movement, self.numbering.bit

        def points(zombie: Piece) -> int:
            if _is_spent(state, zombie):  # It can do no more in this turn, so look at least one turn further.
                return in_later_turns or movement
            return in_later_turns + (zombie.mp if state.step is Step.ZOMBIES else movement)

        return [(name, points(each)) for name, each in state.zombies.items() if bit[each.at] & self._around]

    @cached_property
    def threats(self) -> dict[str, Threat]:
        """Map the name of each zombie, and of Jennifer if she is hostile, to where it could walk and strike."""
        state, jennifer = self.state, hostile_jennifer(self.state)
        if not (self._zombies or jennifer):
            return {}
        moves, around = moves_for(state, Walker.ZOMBIE), self.numbering.around
        blocked = self._blocked | moves.mask(burning(state))
        furniture = moves.mask(state.furniture)
        rampage = jennifer and Rampage(state, jennifer)

        def assess(piece: Piece, points: int, opened: Mask = 0) -> Threat:
            """Work out one piece's threat, supposing that other pieces first clear the squares `opened`."""
            if rampage and piece is jennifer:
                return Threat(piece.name, piece.at, *rampage.reach(opened), opened)
            stands, zone = moves.reach(piece.at, points)
            if opened or stands & blocked:  # `reach` ignores opened and blocked squares, so search again.
                stands = moves.walk(moves.bit[piece.at], points, blocked & ~opened, opened).reached
                zone = moves.attacks.forward(stands)
            wreckable = zone & furniture
            opens = self._cleared(wreckable) if wreckable and not _is_spent(state, piece) else 0
            return Threat(piece.name, piece.at, stands, zone, opens, opened)

        pieces = [*self._zombies, *([(rampage.jennifer, rampage.points)] if rampage else [])]
        threats = {piece.name: assess(piece, points) for piece, points in pieces}
        # Each way that is opened may let another zombie get at more furniture.
        is_settled = False
        while not is_settled:
            # These are the squares that at least one piece can clear, and that at least two can.
            by_any, by_several = overlaps((threat.opens for threat in threats.values() if threat.opens), 2)
            is_settled = True
            for piece, points in pieces if by_any else ():
                threat = threats[piece.name]
                cleared_by_others = by_several | (by_any & ~threat.opens)
                if newly_opened := cleared_by_others & around(piece.at, points) & ~threat.opened:
                    threats[piece.name] = assess(piece, points, threat.opened | newly_opened)
                    is_settled = False
        return threats

    def _cleared(self, furniture: Mask) -> Mask:
        """Return the squares that become free when some furniture is wrecked. An intact door under it still blocks."""
        state = self.state
        halves = (half for at in self.numbering.members(furniture) for half in state.halves(at))
        return self.numbering.mask(at for at in halves if not barriers.is_barrier(state, at))


def _is_spent(state: State, piece: Piece) -> bool:
    """Return whether a piece has had its action in the zombies' step that is under way."""
    is_moving_with_zombies = state.step is state.step_of(piece) is Step.ZOMBIES
    return is_moving_with_zombies and (piece.acted or piece.finished)
