"""Fuel Run's actions for pushing and biting, and the abilities of the individual humans."""

from collections.abc import Iterable
from itertools import islice
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import SURE, sentence
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions.base import EnemyAction, MarkerAction
from zombienightmare.games.fuel_run.charts import ATHLETE, GUNMAN, KID, LOGGER, NURSE, Card
from zombienightmare.games.fuel_run.state import Human, State, Zombie, are_adjacent
from zombienightmare.kit.actions import Preview, absent, whereabouts


def _why_no_ability(state: State, human: Human, owner: str) -> str | None:
    """Say why a human cannot use an ability that belongs to `owner`, or return None if they can."""
    if human.name != owner:
        return f"Only the {owner.capitalize()} can do that."
    if rules.is_encumbered(state, human):
        return "Whoever carries the fuel can do that only next to another human."
    return None


class Push(EnemyAction[Human]):
    """A human shoves an adjacent zombie straight back."""

    verb, key, label = "push", "p", "Push"
    performer = Human
    no_target = "No zombie is adjacent."

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return "The Kid is too small to push." if piece.name == KID else None

    def push_path(self, state: State) -> list[Square]:
        """Return the squares that the pushed zombie would cross, ending where it stops, or [] if it is blocked."""
        human, zombie = state.humans[self.who], state.zombies[self.target]
        direction = human.at.toward(zombie.at)
        assert direction
        distance = 2 if human.name == ATHLETE and not rules.is_encumbered(state, human) else 1
        behind = islice(rules.line_from(state, zombie.at, direction), distance)
        return [at for at in behind if not state.occupant(at)]

    def why_not_pair(self, state: State, human: Human, zombie: Zombie) -> str | None:
        if zombie.crawler:
            return "A crawler cannot be pushed."
        return super().why_not_pair(state, human, zombie) or (
            None if self.push_path(state) else "There is no room behind it."
        )

    def preview(self, state: State) -> Preview:
        return Preview(notes=["1 AP"], marks=dict.fromkeys(self.push_path(state), "path"))

    def effect(self, referee: Referee[State], piece: Human) -> None:
        zombie = referee.state.zombies[self.target]
        zombie.at = self.push_path(referee.state)[-1]
        for human in referee.state.humans.values():
            if human.grabbed_by == zombie.name:
                human.grabbed_by = ""
        referee.tell(
            f"The {piece} shoves {zombie.noun} back.", kind=EventKind.ATTACK, actor=piece, target=zombie
        )


class Ambush(EnemyAction[Human]):
    """The base class of the actions that eliminate an adjacent zombie which is not facing the human."""

    performer = Human
    no_target = "No zombie is adjacent."
    kill_phrase: ClassVar[str]  # This is the verb of the message, as in "The Logger cuts down a zombie".

    def why_not_pair(self, state: State, human: Human, zombie: Zombie) -> str | None:
        if zombie.faces(human.at):
            return f"{zombie} is facing the {human}."
        return super().why_not_pair(state, human, zombie)

    def preview(self, state: State) -> Preview:
        return Preview(SURE, [f"{self.cost} AP. It cannot miss"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        zombie = referee.state.zombies[self.target]
        rules.eliminate(referee, piece, zombie, f"The {piece} {self.kill_phrase} {zombie.noun}.")


class Chop(Ambush):
    """The Logger eliminates an adjacent zombie that is not facing him."""

    verb, key, label = "chop", "f", "Chop"
    kill_phrase, shortcut = "cuts down", "f"
    owner = LOGGER  # No other human's menu lists this action.

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return _why_no_ability(state, piece, cls.owner)


class Strike(Ambush):
    """A human gives up a weapon token to eliminate an adjacent zombie that is not facing them."""

    verb, key, label = "strike", "w", "Use the weapon token"
    kill_phrase, shortcut = "breaks a weapon on", "w"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if not piece.weapon:
            return f"The {piece} has no weapon token."
        return _why_no_ability(state, piece, owner=piece.name)  # Anyone may use a token of their own.

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.weapon = False
        super().effect(referee, piece)


class Shoot(EnemyAction[Human]):
    """The Gunman eliminates the first zombie in a straight line, and the noise makes another spawn."""

    verb, key, label = "shoot", "f", "Shoot"
    performer, shortcut = Human, "f"
    no_target = "No zombie is in a straight, clear line."
    owner = GUNMAN

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if reason := _why_no_ability(state, piece, cls.owner):
            return reason
        return None if state.ammo else "There is no ammunition left."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        seen = (rules.first_in_line(state, piece.at, direction) for direction in ORTHOGONAL)
        return (cls(piece.name, other.name) for other in seen if isinstance(other, Zombie))

    def why_not_pair(self, state: State, human: Human, zombie: Zombie) -> str | None:
        is_in_line = self in self.candidates(state, human)
        return None if is_in_line else f"{zombie} is not the first in a straight line."

    def preview(self, state: State) -> Preview:
        return Preview(SURE, ["1 AP and 1 ammunition. It cannot miss, but the noise brings another zombie"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state = referee.state
        zombie = state.zombies[self.target]
        state.ammo -= 1
        if state.played is not Card.SILENCE:
            state.spawns += 1
        rules.eliminate(referee, piece, zombie, f"The {piece} shoots {zombie.noun}.")
        referee.flash_shot(piece.at, zombie.at)


def why_not_hurt(state: State, name: str) -> str | None:
    """Say why the named piece cannot be healed, or return None if it is a wounded human."""
    if name not in state.humans:
        return "It is past healing." if name in state.zombies else absent(name)
    return None if state.humans[name].wounds else f"The {name.capitalize()} is not wounded."


def heal(referee: Referee[State], name: str, healer: str | None = None) -> None:
    """Remove one wound from the named human."""
    patient = referee.state.humans[name]
    patient.wounds -= 1
    referee.tell(
        f"The {patient}'s wound is dressed.", Tone.GOOD, kind=EventKind.AID, actor=healer, target=patient
    )


@frozen
class Heal(MarkerAction[Human]):
    """The Nurse heals one wound of her own or of an adjacent human, once in a game."""

    target: str

    verb, key, label = "heal", "h", "Heal"
    performer = Human
    no_target = "Nobody here or adjacent is wounded."
    owner = NURSE

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if reason := _why_no_ability(state, piece, cls.owner):
            return reason
        return None if state.first_aid else "The Nurse heals only once."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (
            cls(piece.name, human.name)
            for human in state.humans.values()
            if human.wounds and human.at.distance(piece.at) <= 1
        )

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if reason := why_not_hurt(state, self.target):
            return reason
        is_near = self.target == self.who or are_adjacent(piece.at, state.humans[self.target].at)
        return None if is_near else "They are not next to the Nurse."

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.first_aid = False
        heal(referee, self.target, piece.name)


class Bite(EnemyAction[Zombie]):
    """A zombie wounds the human in front of it, or a crawler wounds any adjacent human."""

    verb, key, label = "bite", "f", "Bite"
    performer, shortcut, is_attack = Zombie, "f", True
    no_target = "No human is adjacent."

    @classmethod
    def cost_for(cls, piece: Zombie) -> int:
        """Return the cost of a bite, which is all of a zombie's action points before any bonus."""
        return piece.base_points

    @classmethod
    def why_not_piece(cls, state: State, piece: Zombie) -> str | None:
        return f"{piece} has had its one bite." if piece.has_bitten else None

    def why_not_pair(self, state: State, human: Human, zombie: Zombie) -> str | None:
        if not (zombie.crawler or zombie.faces(human.at)):
            return f"{zombie} bites only straight ahead."
        if human.is_dying:
            return f"The {human} is already lost."
        return super().why_not_pair(state, human, zombie)

    def preview(self, state: State) -> Preview:
        return Preview(SURE, [f"{self.cost_for(self.piece(state))} AP. No roll: it wounds"])

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        state = referee.state
        piece.has_bitten = True
        human = state.humans[self.target]
        if state.dodging:  # The humans have played Dodge, which stops one bite.
            state.dodging = False
            referee.tell(
                f"The {human} dodges {piece.noun}'s bite.",
                Tone.GOOD,
                kind=EventKind.ATTACK,
                actor=piece,
                target=human,
            )
        else:
            rules.wound(referee, human, sentence(f"{piece.noun} bites the {human}"), piece)
