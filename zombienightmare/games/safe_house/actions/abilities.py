"""The special actions of the Smoker, the Boomer and the Hunter."""

from collections.abc import Iterable
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.board.sight import between
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import sentence
from zombienightmare.games.safe_house.actions.base import MainAction, MovementAction, UnitAction, why_no_enemy
from zombienightmare.games.safe_house.charts import POUNCE_RANGE, PULL_RANGE, VOMIT_RANGE, Kind
from zombienightmare.games.safe_house.rules import harm, specials
from zombienightmare.games.safe_house.state import HOUSE, State, Zombie
from zombienightmare.kit.actions import whereabouts


@frozen
class _Ability(UnitAction[Zombie]):
    """A special infected's action against one survivor in sight and within `reach`."""

    target: str

    reach: ClassVar[int]
    performer = Zombie
    no_target = "No survivor is in range and in sight."
    shortcut = "w"

    @classmethod
    def why_not_piece(cls, state: State, piece: Zombie) -> str | None:
        if victim := state.victim_of(piece):
            return f"{piece} already holds {victim}."
        is_cooling = state.turn < piece.ready_on
        return f"{piece} is cooling down until turn {piece.ready_on}." if is_cooling else None

    @classmethod
    def candidates(cls, state: State, piece: Zombie) -> Iterable[Self]:
        return (
            cls(piece.name, name)
            for name, human in state.humans.items()
            if state.map.in_range(piece.at, human.at, cls.reach)
        )

    def why_not_target(self, state: State, piece: Zombie) -> str | None:
        if reason := why_no_enemy(state, piece, self.target, self.reach):
            return reason
        victim = state.humans[self.target]
        takes_hold = self.kind is not Kind.BOOMER  # The Smoker and the Hunter hold their victim.
        return f"{victim} is already held." if victim.held_by and takes_hold else None

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)


class Pull(_Ability, MainAction[Zombie]):
    """The Smoker seizes a survivor with its tongue, and begins to drag them closer."""

    verb, key, label = "pull", "w", "Pull"
    kind, reach = Kind.SMOKER, PULL_RANGE

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        victim = referee.state.humans[self.target]
        victim.held_by = piece.name
        specials.cool_down(referee.state, piece)
        referee.tell(
            sentence(f"{piece.noun}'s tongue wraps around {victim}."),
            Tone.BAD,
            kind=EventKind.SEIZURE,
            actor=piece,
            target=victim,
        )
        referee.flash("shot", between(piece.at, victim.at))
        specials.drag(referee, piece, victim)


class Vomit(_Ability, MainAction[Zombie]):
    """The Boomer stuns a survivor with bile, which draws the infected nearby to them."""

    verb, key, label = "vomit", "w", "Vomit"
    kind, reach = Kind.BOOMER, VOMIT_RANGE

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        specials.cool_down(referee.state, piece)
        harm.cover_in_bile(referee, piece, [referee.state.humans[self.target]])


def _why_move_begun(hunter: Zombie) -> str | None:
    """Refuse an action that takes the Hunter's whole move if it has already moved or stopped, or else return None."""
    has_begun = hunter.spent or hunter.stopped
    return f"That takes the whole move, and {hunter} has begun it." if has_begun else None


class Pounce(_Ability, MovementAction[Zombie]):
    """A crouching Hunter leaps to a square next to a survivor, and pins them."""

    verb, key, label = "pounce", "w", "Pounce"
    kind, reach = Kind.HUNTER, POUNCE_RANGE

    @classmethod
    def why_not_piece(cls, state: State, piece: Zombie) -> str | None:
        if not piece.crouched:
            return f"{piece} must be crouching to pounce."
        return _why_move_begun(piece) or super().why_not_piece(state, piece)

    @staticmethod
    def landings(state: State, piece: Zombie, prey: Square) -> list[Square]:
        """Return the squares beside its prey on which a Hunter could land."""
        terrain, fire = state.map, harm.burning_squares(state)
        # The Hunter's own square counts as free. Any other must be empty and not on fire.
        free = [at for at in neighbours(prey) if at == piece.at or not (state.why_taken(at) or at in fire)]
        return [
            at
            for at in free
            if terrain[at] != HOUSE
            and terrain.sees(at, prey)
            and terrain.in_range(piece.at, at, POUNCE_RANGE)
        ]

    def landing(self, state: State, piece: Zombie) -> Square | None:
        """Return the nearest square beside the target on which the Hunter can land, if there is one."""
        reachable = self.landings(state, piece, state.humans[self.target].at)
        return min(reachable, key=lambda at: abs(at.x - piece.at.x) + abs(at.y - piece.at.y), default=None)

    def why_not_target(self, state: State, piece: Zombie) -> str | None:
        if reason := super().why_not_target(state, piece):
            return reason
        return None if self.landing(state, piece) else "There is nowhere to land."

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        victim = referee.state.humans[self.target]
        piece.at = self.landing(referee.state, piece) or piece.at
        piece.crouched = False
        piece.stopped = True  # The pounce takes its whole move.
        victim.held_by = piece.name
        referee.tell(
            sentence(f"{piece.noun} pounces, and pins {victim}."),
            Tone.BAD,
            kind=EventKind.SEIZURE,
            actor=piece,
            target=victim,
        )


class Crouch(MovementAction[Zombie]):
    """The Hunter spends its whole turn crouching, so that it can pounce later."""

    verb, key, label = "crouch", "c", "Crouch"
    performer, kind = Zombie, Kind.HUNTER
    crouches: ClassVar[bool] = True  # The Hunter ends up crouching. The subclass `Stand` sets this to False.

    @classmethod
    def why_not_piece(cls, state: State, piece: Zombie) -> str | None:
        if piece.crouched == cls.crouches:
            return f"{piece} is already {'crouching' if piece.crouched else 'standing'}."
        return _why_move_begun(piece)

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        piece.crouched = self.crouches
        piece.stopped = piece.acted = True  # It may neither move nor attack again in this turn.
        referee.tell(sentence(f"{piece.noun} {'crouches' if self.crouches else 'stands up'}."), actor=piece)


class Stand(Crouch):
    """The Hunter spends its whole turn standing up, so that it can move at full speed."""

    verb, key, label = "stand", "s", "Stand up"
    crouches = False
