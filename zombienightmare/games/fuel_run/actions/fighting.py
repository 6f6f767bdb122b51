"""Pushing, biting, and the humans' own abilities."""

from collections.abc import Iterable
from itertools import islice
from typing import ClassVar, Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Square
from zombienightmare.core.board.sight import between
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions.base import Act, Against
from zombienightmare.games.fuel_run.charts import ATHLETE, GUNMAN, KID, LOGGER, NURSE, Card
from zombienightmare.games.fuel_run.state import Human, State, Zombie, beside
from zombienightmare.kit.actions import Preview, absent, whereabouts


def _why_not_personal(state: State, human: Human, owner: str) -> str | None:
    if human.name != owner:
        return f"Only the {owner.capitalize()} can do that."
    alone = rules.is_encumbered(state, human)
    return "Whoever carries the fuel can do that only next to another human." if alone else None


class Push(Against[Human]):
    verb, key, label = "push", "p", "Push"
    performer = Human
    no_target = "No zombie is adjacent."

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return "The Kid is too small to push." if piece.name == KID else None

    def slide(self, state: State) -> list[Square]:
        human, zombie = state.humans[self.who], state.zombies[self.target]
        direction = human.at.toward(zombie.at)
        assert direction
        far = 2 if human.name == ATHLETE and not rules.is_encumbered(state, human) else 1
        return [
            at for at in islice(rules.line_from(state, zombie.at, direction), far) if not state.occupant(at)
        ]

    def between(self, state: State, human: Human, zombie: Zombie) -> str | None:
        if zombie.crawler:
            return "A crawler cannot be pushed."
        return super().between(state, human, zombie) or (
            None if self.slide(state) else "There is no room behind it."
        )

    def preview(self, state: State) -> Preview:
        return Preview(notes=["1 AP"], marks=dict.fromkeys(self.slide(state), "path"))

    def effect(self, referee: Referee[State], piece: Human) -> None:
        zombie = referee.state.zombies[self.target]
        zombie.at = self.slide(referee.state)[-1]
        for human in referee.state.humans.values():
            human.grabbed_by = "" if human.grabbed_by == zombie.name else human.grabbed_by
        referee.tell(
            f"The {piece} shoves {zombie} back.",
            at=zombie.at,
            kind=EventKind.ATTACK,
            actor=piece.name,
            target=zombie.name,
        )


class Ambush(Against[Human]):
    """It eliminates an adjacent zombie that is not facing them."""

    performer = Human
    no_target = "No zombie is adjacent."
    deed: ClassVar[str]

    def between(self, state: State, human: Human, zombie: Zombie) -> str | None:
        return (
            f"{zombie} is facing the {human}."
            if zombie.faces(human.at)
            else super().between(state, human, zombie)
        )

    def preview(self, state: State) -> Preview:
        return Preview("sure", [f"{self.cost} AP. It cannot miss"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        zombie = referee.state.zombies[self.target]
        rules.eliminate(referee, piece, zombie, f"The {piece} {self.deed} {zombie}.")


class Chop(Ambush):
    verb, key, label = "chop", "f", "Chop"
    deed, shortcut = "cuts down", "f"
    only = LOGGER

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return _why_not_personal(state, piece, cls.only)


class Strike(Ambush):
    verb, key, label = "strike", "w", "Use the weapon token"
    deed, shortcut = "breaks a weapon on", "w"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return (
            _why_not_personal(state, piece, piece.name)
            if piece.weapon
            else f"The {piece} has no weapon token."
        )

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.weapon = False
        super().effect(referee, piece)


class Shoot(Against[Human]):
    verb, key, label = "shoot", "f", "Shoot"
    performer, shortcut = Human, "f"
    no_target = "No zombie is in a straight, clear line."
    only = GUNMAN

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return _why_not_personal(state, piece, cls.only) or (
            None if state.ammo else "There is no ammunition left."
        )

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        seen = (rules.first_in_line(state, piece.at, direction) for direction in ORTHOGONAL)
        return (cls(piece.name, other.name) for other in seen if isinstance(other, Zombie))

    def between(self, state: State, human: Human, zombie: Zombie) -> str | None:
        return (
            None
            if self in self.candidates(state, human)
            else f"{zombie} is not the first in a straight line."
        )

    def preview(self, state: State) -> Preview:
        return Preview("sure", ["1 AP and 1 ammunition. It cannot miss, but the noise brings another zombie"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state = referee.state
        zombie = state.zombies[self.target]
        state.ammo -= 1
        state.spawns += state.played is not Card.SILENCE
        rules.eliminate(referee, piece, zombie, f"The {piece} shoots {zombie}.")
        referee.flash("shot", between(piece.at, zombie.at))


def why_not_hurt(state: State, name: str) -> str | None:
    if name not in state.humans:
        return "It is past healing." if name in state.zombies else absent(name)
    return None if state.humans[name].wounds else f"The {name.capitalize()} is not wounded."


def heal(referee: Referee[State], name: str, healer: str | None = None) -> None:
    patient = referee.state.humans[name]
    patient.wounds -= 1
    referee.tell(
        f"A wound of the {patient}'s is dressed.",
        Tone.GOOD,
        patient.at,
        kind=EventKind.AID,
        actor=healer,
        target=name,
    )


@frozen
class Heal(Act[Human]):
    target: str

    verb, key, label = "heal", "h", "Heal"
    performer = Human
    no_target = "Nobody here or adjacent is wounded."
    only = NURSE

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return _why_not_personal(state, piece, cls.only) or (
            None if state.first_aid else "The Nurse heals only once."
        )

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (
            cls(piece.name, it.name)
            for it in state.humans.values()
            if it.wounds and it.at.distance(piece.at) <= 1
        )

    def why_not_target(self, state: State, piece: Human) -> str | None:
        near = self.target == self.who or beside(piece.at, self.aim(state) or piece.at)
        return why_not_hurt(state, self.target) or (None if near else "They are not next to the Nurse.")

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.first_aid = False
        heal(referee, self.target, piece.name)


class Bite(Against[Zombie]):
    verb, key, label = "bite", "f", "Bite"
    performer, shortcut, is_attack = Zombie, "f", True
    no_target = "No human is adjacent."

    @classmethod
    def price(cls, piece: Zombie) -> int:
        return piece.own_points

    @classmethod
    def why_not_piece(cls, state: State, piece: Zombie) -> str | None:
        return f"{piece} has had its one bite." if piece.has_bitten else None

    def between(self, state: State, human: Human, zombie: Zombie) -> str | None:
        if not (zombie.crawler or zombie.faces(human.at)):
            return f"{zombie} bites only straight ahead."
        return f"The {human} is already lost." if human.doomed else super().between(state, human, zombie)

    def preview(self, state: State) -> Preview:
        return Preview("sure", [f"{self.price(self.piece(state))} AP. No roll: it wounds"])

    def effect(self, referee: Referee[State], piece: Zombie) -> None:
        state, piece.has_bitten = referee.state, True
        human = state.humans[self.target]
        if state.dodging:
            state.dodging = False
            referee.tell(
                f"The {human} dodges {piece}'s bite.",
                Tone.GOOD,
                human.at,
                kind=EventKind.ATTACK,
                actor=piece.name,
                target=human.name,
            )
        else:
            rules.wound(referee, human, f"{piece} bites the {human}", piece)
