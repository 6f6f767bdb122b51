"""The actions with which zombies break into the house."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check
from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.actions.base import ZombieAction, why_not_beside
from zombienightmare.games.fillibree.rules import barriers, furniture
from zombienightmare.games.fillibree.rules.geometry import in_reach, pieces_in_reach, reaches_piece
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Zombie
from zombienightmare.kit.actions import whereabouts


@frozen
class Breach(ZombieAction):
    """A zombie attacks a barrier. The roll is made when the zombies' step ends."""

    square: Square

    verb, key, label = "breach", "b", "Breach"
    no_target = "There is no door, window or barricade adjacent."

    @classmethod
    def candidates(cls, state: State, piece: Zombie) -> Iterable[Self]:
        return (cls(piece.name, square) for square in barriers.in_reach_of(state, piece))

    def why_not_target(self, state: State, piece: Zombie) -> str | None:
        return why_not_beside(state, piece, self.square) or barriers.why_no_barrier(state, self.square)

    def aim(self, state: State) -> Square:
        return self.square

    def check(self, state: State, piece: Zombie) -> Check:
        return barriers.breach_check(state, self.square, piece.at)

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        piece.barrier = self.square
        referee.state.breachers.append(piece.name)
        name = places.name(referee.state, self.square)
        referee.tell(f"{piece.title} sets upon the {name}.", Tone.QUIET, self.square, actor=piece)


@frozen
class Contribute(ZombieAction):
    """A zombie joins an adjacent zombie's push on a barrier, adding 1 to the breach roll."""

    target: str

    verb, key, label = "contribute", "c", "Contribute"
    no_target = "No adjacent zombie is breaching or contributing."

    @classmethod
    def candidates(cls, state: State, piece: Zombie) -> Iterable[Self]:
        others = pieces_in_reach(state, piece) if state.breachers else []
        pushers = (other for other in others if isinstance(other, Zombie) and other.barrier)
        return (cls(piece.name, pusher.name) for pusher in pushers)

    def why_not_target(self, state: State, piece: Zombie) -> str | None:
        other = state.zombies.get(self.target)
        if other is None or other.barrier is None:
            return f"{self.target.capitalize()} is neither breaching nor contributing."
        if not reaches_piece(state, piece, other):
            return f"{other} is not adjacent to {piece}."
        if not barriers.can_contribute(state, piece, other.barrier):
            return f"{piece} must touch a breacher and the barrier, or a contributor and one more who pushes."
        return None

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)

    def _barrier(self, state: State) -> Square:
        """Return the barrier on which the target zombie is pushing. The action must be legal."""
        barrier = state.zombies[self.target].barrier
        assert barrier
        return barrier

    def check(self, state: State, piece: Zombie) -> Check:
        """Return the breach roll as it would be with this zombie's help, so that its odds can be shown."""
        barrier = self._barrier(state)
        pushers = (zombie for zombie in state.zombies.values() if zombie.barrier == barrier)
        breacher = next(pusher for pusher in pushers if pusher.breaching)
        return barriers.breach_check(state, barrier, breacher.at, more_help=1)

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        piece.barrier, piece.helping = self._barrier(referee.state), self.target
        horde = barriers.horde_strength(referee.state, piece.barrier)
        referee.tell(
            f"{piece.title} joins the push {places.where(referee.state, piece.barrier)}: horde strength {horde}.",
            Tone.QUIET,
            actor=piece,
        )


@frozen
class Destroy(ZombieAction):
    """A zombie wrecks an adjacent piece of furniture."""

    square: Square

    verb, key, label = "destroy", "d", "Destroy furniture"
    no_target = "There is no furniture adjacent."

    @classmethod
    def candidates(cls, state: State, piece: Zombie) -> Iterable[Self]:
        return (cls(piece.name, square) for square in in_reach(state, piece.at) if square in state.furniture)

    def why_not_target(self, state: State, piece: Zombie) -> str | None:
        return furniture.why_no_furniture(state, self.square) or why_not_beside(state, piece, self.square)

    def aim(self, state: State) -> Square:
        return self.square

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        kind = referee.state.furniture[self.square]
        referee.tell(f"{piece.title} wrecks the {kind}.", Tone.BAD, self.square, actor=piece)
        furniture.smash(referee.state, self.square)
