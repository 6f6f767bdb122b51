"""The actions that a survivor can take in place of attacking."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square, within
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.safe_house.actions.base import MainAction, why_out_of_range
from zombienightmare.games.safe_house.charts import AREA_RADIUS, BLAST_RADIUS, SURVIVOR, THROW_RANGE, Item
from zombienightmare.games.safe_house.rules import harm
from zombienightmare.games.safe_house.state import State, Survivor
from zombienightmare.kit.actions import Preview, whereabouts


class _SurvivorAction(MainAction[Survivor]):
    """An action that a survivor who is not knocked down can take in place of attacking."""

    performer = Survivor

    @classmethod
    def why_not_piece(cls, state: State, piece: Survivor) -> str | None:
        if not piece.health:
            return f"{piece} is knocked down, and can only use the pistol."
        return cls.why_not_equipped(piece)

    @classmethod
    def why_not_equipped(cls, piece: Survivor) -> str | None:
        """Say which item the survivor lacks for this action, or return None. By default no item is needed."""
        return None


@frozen
class _FirstAid(_SurvivorAction):
    """An action that restores health to the survivor who takes it, or to an adjacent one."""

    target: str

    @classmethod
    def candidates(cls, state: State, piece: Survivor) -> Iterable[Self]:
        return (
            cls(piece.name, human.name)
            for human in state.humans.values()
            if human.at.distance(piece.at) <= 1 and not cls.why_not_needed(human)
        )

    @classmethod
    def why_not_needed(cls, patient: Survivor) -> str | None:
        """Say why the patient does not need this kind of aid, or return None if they do."""
        raise NotImplementedError

    def why_not_target(self, state: State, piece: Survivor) -> str | None:
        if self.target in state.zombies:
            return "It is past helping."
        too_far = why_out_of_range(state, piece, self.target, reach=1)
        return too_far or self.why_not_needed(state.humans[self.target])

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)


class HelpUp(_FirstAid):
    """A survivor lifts an adjacent one who is knocked down, which gives them 1 health."""

    verb, key, label = "help", "u", "Help up"
    no_target = "Nobody adjacent is knocked down."
    shortcut = "s"

    @classmethod
    def why_not_needed(cls, patient: Survivor) -> str | None:
        return f"{patient} is not knocked down." if patient.health else None

    def effect(self, referee: Referee[State], piece: Survivor) -> None:
        patient = referee.state.humans[self.target]
        patient.health = 1
        referee.tell(
            f"{piece} helps {patient} up.", Tone.GOOD, kind=EventKind.AID, actor=piece, target=patient
        )


class Heal(_FirstAid):
    """A survivor uses up a health kit to restore all of their own or an adjacent survivor's health."""

    verb, key, label = "heal", "h", "Use the health kit"
    no_target = "Nobody here or adjacent is hurt."

    @classmethod
    def why_not_equipped(cls, piece: Survivor) -> str | None:
        return None if piece.kit else f"{piece} has no health kit."

    @classmethod
    def why_not_needed(cls, patient: Survivor) -> str | None:
        return f"{patient} is not hurt." if patient.health == SURVIVOR.health else None

    def effect(self, referee: Referee[State], piece: Survivor) -> None:
        patient = referee.state.humans[self.target]
        piece.kit = False
        patient.health = SURVIVOR.health  # This is full health.
        referee.tell(
            f"{piece}'s health kit restores {patient}.",
            Tone.GOOD,
            kind=EventKind.AID,
            actor=piece,
            target=patient,
        )


@frozen
class Throw(_SurvivorAction):
    """A survivor throws their molotov or pipe bomb at a square in sight."""

    square: Square

    verb, key, label = "throw", "t", "Throw the grenade"

    @classmethod
    def why_not_equipped(cls, piece: Survivor) -> str | None:
        return None if piece.grenade else f"{piece} has no grenade."

    @classmethod
    def candidates(cls, state: State, piece: Survivor) -> Iterable[Self]:
        return (
            cls(piece.name, square) for square in within(piece.at, THROW_RANGE) if state.map.is_open(square)
        )

    def why_not_target(self, state: State, piece: Survivor) -> str | None:
        if not state.map.is_open(self.square):
            return state.why_taken(self.square)  # This names the obstacle. A piece does not block a throw.
        already_thrown = state.molotovs if piece.grenade is Item.MOLOTOV else state.bombs
        if self.square in already_thrown:
            return "One is already there."
        in_range = state.map.in_range(piece.at, self.square, THROW_RANGE)
        return None if in_range else f"A throw goes {THROW_RANGE} squares at most, to a square in sight."

    def affected_squares(self, state: State) -> list[Square]:
        """Return the squares that the grenade's fire or blast will cover."""
        radius = AREA_RADIUS if self.piece(state).grenade is Item.MOLOTOV else BLAST_RADIUS
        return harm.area(state, self.square, radius)

    def appeal(self, state: State) -> int:
        """Count the infected now standing where the fire or blast will be. The cursor starts on the highest count."""
        squares = self.affected_squares(state)
        return sum(zombie.at in squares for zombie in state.zombies.values())

    def preview(self, state: State) -> Preview:
        marks = dict.fromkeys(self.affected_squares(state), "threat")
        return Preview(notes=[f"Infected now in its reach: {self.appeal(state)}"], marks=marks)

    def danger(self, state: State, piece: Survivor) -> str | None:
        near = [human for human in state.humans.values() if human.at in self.affected_squares(state)]
        return f"It could kill {listed(near)}." if near else None

    def effect(self, referee: Referee[State], piece: Survivor) -> None:
        state, grenade = referee.state, piece.grenade
        piece.grenade = None
        assert grenade
        kind = EventKind.FIRE if grenade is Item.MOLOTOV else EventKind.ATTACK
        referee.tell(f"{piece} throws the {grenade.label}.", at=self.square, kind=kind, actor=piece)
        if grenade is Item.MOLOTOV:
            state.molotovs[self.square] = state.turn
            harm.ignite(referee, [self.square])
        else:
            state.bombs[self.square] = state.turn
