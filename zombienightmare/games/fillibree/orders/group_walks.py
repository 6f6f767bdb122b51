"""Walking several humans in one step, so that they do not get in each other's way.

Pieces move one at a time and nobody passes through anybody, so both their order and where each stops matter.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.games.fillibree.routes.retreats import Safety
from zombienightmare.games.fillibree.routes.travel import squares_along
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece

P = TypeVar("P", bound=Piece)

MOST_ATTEMPTS = 7  # A plan is made at the press of a key, so only this many orders are tried.


def in_order(state: State, pieces: Iterable[P], way_of: Callable[[P], Collection[Square]]) -> Iterator[P]:
    """Yield pieces in the order in which to move them. `way_of` gives the squares that a piece would cross.

    A piece that has begun its move goes first, since moving another would end its turn. After that, a piece waits for
    any other that stands in its way, if possible. The caller may move each piece before asking for the next.
    """
    waiting = list(pieces)

    def is_free(piece: P) -> bool:
        others = {other.at for other in waiting if other is not piece}
        return not others or others.isdisjoint(way_of(piece))

    while waiting:
        begun = (piece for piece in waiting if piece.name == state.active)
        first = next(begun, None) or next(filter(is_free, waiting), waiting[0])
        waiting = [piece for piece in waiting if piece is not first]
        yield first


class Leg(NamedTuple):
    """One human's part in a group's walk. The `path` begins where they stand."""

    human: Human
    steps: Sequence[Direction]
    path: Sequence[Square]

    @property
    def end(self) -> Square:
        return self.path[-1]


class GroupWalk:
    """Plans the moves of some humans. `wishes` maps each name to the squares to stop on, the best first."""

    def __init__(self, safety: Safety, wishes: Mapping[str, Sequence[Square]]) -> None:
        self.safety, self.state, self._wishes = safety, safety.state, wishes
        self._humans = [self.state.humans[name] for name in wishes]
        others = (human.at for human in self.state.humans.values() if human.name not in wishes)
        self._bystanders = safety.blocked_by(others)  # Humans outside the group block these squares.
        self._known_legs: dict[tuple[str, Mask, Mask], Leg | None] = {}  # This caches `_leg`.

    def plan(self) -> list[Leg]:
        """Return each human's walk, in the order of moving. Several orders are tried, and the least risky is kept."""
        # A human's ideal leg is the one that they would take if the rest of the group were not in the way.
        ideal = {each.name: self._leg(each) or Leg(each, (), [each.at]) for each in self._humans}
        quickest_first = sorted(self._humans, key=lambda human: -human.mp)
        humans = in_order(self.state, quickest_first, lambda human: ideal[human.name].path)
        order = [human.name for human in humans]
        best = self._attempt(order, choosers=order[::-1])
        risk = self.safety.risk
        # The losers end on a riskier square than they would if they were alone.
        losers = [leg.human.name for leg in best if risk(leg.end) > risk(ideal[leg.human.name].end)]
        least_risk = self.risk(ideal.values())
        for other_order, choosers in list(self._alternatives(order, losers))[: MOST_ATTEMPTS - 1]:
            if self.risk(best) > least_risk:
                best = min(best, self._attempt(other_order, choosers), key=self.risk)
        return best

    def risk(self, legs: Iterable[Leg]) -> int:
        return sum(self.safety.risk(leg.end) for leg in legs)

    def _alternatives(self, order: list[str], losers: list[str]) -> Iterator[tuple[list[str], list[str]]]:
        """Yield pairs of `order` and `choosers` for `_attempt`, in which the `losers` choose their squares first."""
        begun = [name for name in order if name == self.state.active]
        all_together = [losers] if len(losers) > 1 else []
        for favoured in all_together + [[name] for name in losers]:
            rest = [name for name in order if name not in favoured]
            for proposed_order in (order, favoured + rest, rest + favoured):
                # Whoever has begun to move must still go first. `dict.fromkeys` drops the repeated names.
                new_order = [*dict.fromkeys(begun + proposed_order)]
                yield new_order, [*dict.fromkeys(favoured + new_order[::-1])]

    def _attempt(self, order: list[str], choosers: list[str]) -> list[Leg]:
        """Return legs for humans who move in `order`, but pick their last squares in the order of `choosers`.

        It is usually best that the last to move chooses first, since the others can then keep off that path.
        """
        humans, blocked_by = self.state.humans, self.safety.blocked_by
        legs: dict[str, Leg] = {}
        # Whoever can stop only on a friend's path chooses before everybody else, in a fresh start.
        stuck: set[str] = set()
        while len(legs) < len(order):
            stuck_first = (*filter(stuck.__contains__, order), *choosers)
            name = next(name for name in stuck_first if name not in legs)
            earlier, later = order[: order.index(name)], order[order.index(name) + 1 :]
            # When this human moves, the later ones are still at their starts and the earlier ones at their ends.
            standing = [humans[other].at for other in later]
            standing += [legs[other].end for other in earlier if other in legs]
            needed = (at for other in later if other in legs for at in legs[other].path)
            if leg := self._leg(humans[name], blocked_by(standing), blocked_by(needed)):
                legs[name] = leg
            else:
                stuck.add(name)
                legs = {}
        return [legs[name] for name in order]

    def _leg(self, human: Human, blocked: Mask = 0, needed: Mask = 0) -> Leg | None:
        """Return a human's best leg, or None. It may not cross `blocked`, nor end on `needed`, the paths of others."""
        if (key := (human.name, blocked, needed)) not in self._known_legs:
            moves = self.safety.moves
            blocked |= self._bystanders
            # Once the best square that might be free has been reached, there is no need to look farther.
            wished = (moves.bit[at] for at in self._wishes[human.name])
            best_square = next((bit for bit in wished if not bit & (needed | blocked)), 0)
            walk = self.safety.walk(human.at, human.mp, blocked, until=best_square)
            places_to_stop = walk.reached & ~needed
            end = next((at for at in self._wishes[human.name] if moves.bit[at] & places_to_stop), None)
            self._known_legs[key] = (
                _leg_from_steps(self.state, human, moves.steps(walk, end)) if end else None
            )
        return self._known_legs[key]


def _leg_from_steps(state: State, human: Human, steps: Sequence[Direction]) -> Leg:
    return Leg(human, steps, [human.at, *squares_along(state, human, human.at, steps)])
