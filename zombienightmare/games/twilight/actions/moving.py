"""The actions that move a human, and that open locks."""

from collections.abc import Iterable
from typing import Self

from attrs import evolve, frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.checks import Check, at_least
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed, percent
from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions.base import HumanAction, why_not_asked, with_cost
from zombienightmare.games.twilight.charts import RISK, TO_BREAK_THROUGH, Gear, Skill
from zombienightmare.games.twilight.rules import combat, walking
from zombienightmare.games.twilight.state import Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import BREACH
from zombienightmare.kit.actions import Preview

TUNNEL_COST = "A failure costs a life, and ends the move"


def step(referee: Referee[State], human: Human, square: Square) -> None:
    """Move a human to a square, for one point of movement."""
    referee.state.moves -= 1
    _recoil(referee, human, square)
    walking.put(referee.state, human, square)
    if foe := referee.state.foe:  # A foe on the new square must now be fought.
        referee.tell(f"{human} meets {foe.title}.", Tone.QUIET, square, actor=human, target=foe)


def _recoil(referee: Referee[State], human: Human, square: Square) -> None:
    """Apply the optional recoil rule to a human who is about to step to `square`.

    Stepping away from an adjacent player with Poor Hygiene earns a point of movement, once a turn per such player.
    """
    state = referee.state
    if not state.options.recoil or state.driving:
        return
    for other in state.turn_order:
        if other is human or Skill.POOR_HYGIENE not in other.skills or other.name in state.recoiled_from:
            continue
        distance = human.at.distance(other.at)
        if distance <= 1 and square.distance(other.at) > distance:
            state.moves += 1
            state.recoiled_from.append(other.name)
            referee.tell(f"{human} hurries away from {other}'s smell.", Tone.QUIET, square, actor=human)


@frozen
class Draw(HumanAction):
    """Give up the turn's ranged attack, and draw cards."""

    verb, label, key = "draw", "Draw, and hold your fire", "d"
    phases = (Phase.AIM,)

    @classmethod
    def out_of_phase(cls, state: State) -> str | None:
        return "The cards have been drawn." if state.phase is Phase.READY else super().out_of_phase(state)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        turn.draw(referee)


@frozen
class Roll(HumanAction):
    """Roll for the move, after drawing cards if that has not been done."""

    verb, label, key = "roll", "Roll to move", "r"
    phases = (Phase.AIM, Phase.READY)

    def preview(self, state: State) -> Preview:
        bonus = sum(value for _, value in walking.move_bonuses(state.player))
        shortest, longest = 1 + bonus, 6 + bonus  # The die has six sides.
        return Preview(f"{shortest}-{longest}")

    def effect(self, referee: Referee[State], piece: Human) -> None:
        if referee.state.phase is Phase.AIM:
            turn.draw(referee)
        turn.roll_to_move(referee)


class MovementAction(HumanAction):
    """An action that takes one point of movement."""

    phases = (Phase.MOVE,)

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if state.moves else f"{piece} has no movement left."


@frozen
class Move(MovementAction):
    """Step one square."""

    direction: Direction

    verb, label = "move", "Move"
    is_move = True

    @classmethod
    def why_not_now(cls, state: State, piece: Human) -> str | None:
        """Say why a human cannot step now.

        The card Led Astray lets a rival choose a player's steps. Other actions are refused meanwhile, but not this one.
        """
        if piece is not state.player:
            return f"It is {state.player}'s turn."
        return why_not_asked(state, [Ask.NOTHING]) or cls.out_of_phase(state)

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, way) for way in state.map.ways[piece.at])

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return walking.why_no_step(state, piece, piece.at, self.direction)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        step(referee, piece, piece.at.step(self.direction))


@frozen
class _LockAction(MovementAction):
    """A try at the lock of the door or window that is one step away in `direction`."""

    direction: Direction

    no_target = "There is no lock within reach."

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return "One lock a turn is the limit." if state.tried_lock else super().why_not_piece(state, piece)

    @classmethod
    def locked_directions(cls, state: State, piece: Human) -> list[Direction]:
        return [way for way in ORTHOGONAL if walking.locks(state, piece.at, piece.at.step(way))]

    def aim(self, state: State) -> Square:
        """Return the square of the door or window."""
        return self.piece(state).at.step(self.direction)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.direction not in self.locked_directions(state, piece):
            return "There is no lock that way."
        return walking.why_kept_out(state, piece, piece.at, self.aim(state))

    def finish_attempt(self, referee: Referee[State], human: Human, opened: bool) -> None:
        """Use up the turn's try at a lock. The human steps into the doorway if it opened, and stops if not."""
        state, door = referee.state, self.aim(referee.state)
        state.tried_lock = True
        if opened:
            human.holding = door
            step(referee, human, door)
        else:
            walking.halt(state)


@frozen
class Pick(_LockAction):
    """Roll to open a locked door or window without breaking it."""

    verb, label, key = "pick", "Pick the lock", "p"

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, way) for way in cls.locked_directions(state, piece))

    def check(self, state: State, piece: Human) -> Check:
        tool = ("picklock", 1 if piece.item(Gear.PICKLOCK) else 0)
        return walking.lock_check(state, piece, self.aim(state), [tool])

    def preview(self, state: State) -> Preview:
        return with_cost(super().preview(state), "A failure ends the move")

    def effect(self, referee: Referee[State], piece: Human) -> None:
        check, door = self.check(referee.state, piece), self.aim(referee.state)
        opened = referee.attempt(
            check, f"{piece} picks the lock.", f"The lock holds, and {piece} stops.", at=door, actor=piece
        )
        self.finish_attempt(referee, piece, opened)


@frozen
class Force(_LockAction):
    """Roll to open a locked door or window.

    If the roll is too low, a weapon's bonus and bullets can add the missing points, but that breaks the door.
    """

    weapon: Gear | None = None

    verb, label, key = "force", "Force it", "o"
    without = "Loose bullets"  # The menu offers this for naming no weapon.

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        for way in cls.locked_directions(state, piece):
            for gear in combat.usable_weapons(piece):
                yield cls(piece.name, way, gear)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if not (self.weapon or piece.bullets):
            return "That takes a weapon, or bullets."
        return combat.why_unusable(piece, self.weapon) or super().why_not_target(state, piece)

    def weapon_bonus(self, human: Human) -> int:
        weapon = combat.weapon_of(human, self.weapon)
        return weapon.bonus if weapon else 0

    def greatest_bonus(self, human: Human) -> int:
        """Return the weapon's bonus, plus 1 for each bullet or charge. A chainsaw burns one charge just to start."""
        most = self.weapon_bonus(human) + combat.ammunition(human, self.weapon)
        return most - 1 if self.weapon is Gear.CHAINSAW else most

    def check(self, state: State, piece: Human) -> Check:
        return walking.lock_check(state, piece, self.aim(state), [])

    def preview(self, state: State) -> Preview:
        """Show the chance of getting in at all, the chance of doing so without damage, and the most it can cost."""
        human = self.piece(state)
        unaided = self.check(state, human)
        forced = evolve(unaided, bonuses=(*unaided.bonuses, ("force", self.greatest_bonus(human))))
        worst_shortfall = unaided.target - unaided.bonus - 1  # The die shows at least 1.
        most_to_make_up = min(worst_shortfall, self.greatest_bonus(human))
        price = self._price(human, most_to_make_up) if most_to_make_up > 0 else 0
        cost = f"up to {combat.ammunition_text(self.weapon, price)}" if price else "nothing"
        note = f"{percent(unaided.chance)} to open it whole. Breaking it costs {cost}"
        return Preview(percent(forced.chance), [note])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state, door = referee.state, self.aim(referee.state)
        roll = referee.roll(self.check(state, piece))
        shortfall = roll.check.target - roll.check.bonus - roll.natural  # `natural` is what the die showed.
        opened = shortfall <= self.greatest_bonus(piece)
        if roll.passed:
            referee.tell(f"{piece} jolts the door open, unbroken.", Tone.GOOD, door, roll, actor=piece)
        elif opened:
            means = self._pay(piece, shortfall)
            state.map = state.map.redrawn({door: BREACH})
            text = f"{piece} falls short, but breaks the door down with {means}."
            referee.tell(text, Tone.GOOD, door, roll, kind=EventKind.BREACH, actor=piece)
        else:
            text = f"The door holds, and {piece} stops."
            referee.tell(text, at=door, roll=roll, kind=EventKind.ATTACK, actor=piece)
        self.finish_attempt(referee, piece, opened)

    def _price(self, human: Human, shortfall: int) -> int:
        """Return how many bullets or charges it takes to break the lock, after a roll `shortfall` points too low."""
        extra = max(0, shortfall - self.weapon_bonus(human))
        if self.weapon is Gear.CHAINSAW:
            return extra + 1  # Starting it burns a charge.
        return max(extra, 1) if combat.is_gun(human, self.weapon) else extra  # A gun must fire at least once.

    def _pay(self, human: Human, shortfall: int) -> str:
        """Spend the ammunition that breaks the lock, and name what was used, as in `the pistol and 2 bullets`."""
        price = self._price(human, shortfall)
        combat.expend(human, self.weapon, price)
        tool = [f"the {self.weapon.label}"] if self.weapon else []
        ammunition = [combat.ammunition_text(self.weapon, price)] if price else []
        return listed(tool + ammunition)


def tunnel_check(human: Human) -> Check | None:
    """Return the check for going through a passage, or None if the human has a flashlight."""
    return None if human.item(Gear.FLASHLIGHT) else at_least(RISK, TO_BREAK_THROUGH)


def tunnel(referee: Referee[State], human: Human, square: Square) -> bool:
    """Try to take a human through a passage to `square`, and return whether they got through.

    A failure wounds them and ends their movement.
    """
    check = tunnel_check(human)
    success_text = f"{human} comes out on the other side."
    failure_text = f"{human} stumbles in the dark, and stops."
    if not check:
        referee.tell(f"By flashlight, {success_text}", Tone.GOOD, square, actor=human)
    elif not referee.attempt(check, success_text, failure_text, at=square, actor=human):
        human.wounds += 1
        walking.halt(referee.state)
        return False
    step(referee, human, square)
    return True


@frozen
class Crawl(MovementAction):
    """Go through the passage that starts on the human's square."""

    verb, label, key = "crawl", "Crawl through the passage", "c"

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if piece.at not in state.passages:
            return "There is no passage here."
        return walking.why_kept_out(state, piece, piece.at, state.passages[piece.at])

    def check(self, state: State, piece: Human) -> Check | None:
        return tunnel_check(piece)

    def preview(self, state: State) -> Preview:
        return with_cost(super().preview(state), TUNNEL_COST if tunnel_check(self.piece(state)) else "")

    def effect(self, referee: Referee[State], piece: Human) -> None:
        tunnel(referee, piece, referee.state.passages[piece.at])
