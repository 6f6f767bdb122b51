"""The actions for attacking, and for keeping the guns working."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check, at_least
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted
from zombienightmare.games.fillibree.actions.base import HumanAction, MainAction, why_shaken
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import GUNS, Item
from zombienightmare.games.fillibree.charts.people import FAMILY, JACK, JENNIFER, Nerve
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.rules.geometry import glass_warning, humans_in_reach, pieces_in_reach
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.kit.actions import absent, whereabouts

CLEAR_JAM = at_least(dice.UNJAM, 4)


@frozen
class Attack(MainAction[Piece]):
    """A piece attacks another, with its equipped weapon if it has one."""

    target: str

    verb, key, label = "attack", "f", "Attack"
    shortcut = "f"
    no_target = "Nobody is within reach."
    ends_move = False

    @classmethod
    def why_not_piece(cls, state: State, piece: Piece) -> str | None:
        if not isinstance(piece, Human):
            return None
        return why_shaken(piece) or combat.why_not_fight(state, piece)

    @classmethod
    def candidates(cls, state: State, piece: Piece) -> Iterable[Self]:
        targets: Iterable[Piece]
        if gun := combat.gun_of(piece):
            targets = (
                other
                for other in state.pieces()
                if other is not piece and other.at.distance(piece.at) <= gun.range
            )
        elif isinstance(piece, Human):
            targets = pieces_in_reach(state, piece)
        else:
            targets = humans_in_reach(state, piece)
        return (cls(piece.name, target.name) for target in targets)

    def why_not_target(self, state: State, piece: Piece) -> str | None:
        target = state.piece(self.target)
        return combat.why_not_attack(state, piece, target) if target else absent(self.target)

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)

    def victim(self, state: State) -> Piece:
        return state.zombies.get(self.target) or state.humans[self.target]

    def check(self, state: State, piece: Piece) -> Check:
        return combat.hit_check(state, piece, self.victim(state))

    def danger(self, state: State, piece: Piece) -> str | None:
        """Warn the humans' player if the attack would break a window, drive Jennifer insane or hit a friend."""
        victim = self.victim(state)
        if state.step is not Step.HUMANS:
            return None
        warnings = [glass_warning(state, combat.line_of_fire(state, piece, victim))]
        if self.target in FAMILY and JENNIFER in state.humans:  # The target is her undead husband or son.
            is_insane = state.humans[JENNIFER].nerve is Nerve.INSANE
            effect = "keeps Jennifer insane for longer" if is_insane else "drives Jennifer insane"
            warnings.append(f"Destroying {victim} {effect}.")
        elif state.step_of(victim) is Step.HUMANS:
            warnings.append(f"{victim} is on your side.")
        return " ".join(filter(None, warnings)) or None

    def effect(self, referee: Referee[State], piece: Piece) -> None:
        combat.attack(referee, piece, self.victim(referee.state))


@frozen
class Reload(HumanAction):
    """A human fills a gun from the ammunition that they carry. `state.rounds` counts the rounds in each item."""

    gun: Item

    verb, key, label = "reload", "r", "Reload"
    no_target = "There is no gun to reload."
    ends_move = False
    needs_an_arm = True

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, gun) for gun in GUNS if gun in piece.carries)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.gun not in GUNS:
            return f"The {self.gun.label} is no gun."
        gun = GUNS[self.gun]
        if missing := next((item for item in (self.gun, gun.ammunition) if item not in piece.carries), None):
            return f"{piece} needs the {missing.label}."
        if state.rounds[self.gun] >= gun.capacity:
            return f"The {self.gun.label} is already full."
        return None if state.rounds[gun.ammunition] else f"There are no {gun.ammunition.label} left."

    def effect(self, referee: Referee[State], piece: Human) -> None:
        rounds, gun = referee.state.rounds, GUNS[self.gun]
        loaded = min(gun.capacity - rounds[self.gun], rounds[gun.ammunition])
        rounds[self.gun] += loaded
        rounds[gun.ammunition] -= loaded
        if not rounds[gun.ammunition]:
            piece.carries.remove(gun.ammunition)
        referee.tell(f"{piece} loads {counted(loaded, 'round')} into the {self.gun.label}.", actor=piece)


class Unjam(HumanAction):
    """Jack tries to clear the jammed shotgun."""

    verb, key, label = "unjam", "j", "Unjam"
    ends_move = False
    needs = Item.SHOTGUN
    needs_an_arm = True

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if not state.jammed:
            return "The shotgun is not jammed."
        return None if piece.name == JACK else "Only Jack knows how to clear a jam."

    def check(self, state: State, piece: Human) -> Check:
        return CLEAR_JAM

    def effect(self, referee: Referee[State], piece: Human) -> None:
        if referee.attempt(CLEAR_JAM, f"{piece} clears the jam.", "The shotgun stays jammed.", actor=piece):
            referee.state.jammed = False
