"""The actions that a character can take in Dead Things."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple, Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.checks import Check, Needs
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, percent
from zombienightmare.games.dead_things import rules
from zombienightmare.games.dead_things.charts import MOVEMENT
from zombienightmare.games.dead_things.state import ESCAPE, Human, Phase, State, Zombie
from zombienightmare.kit.actions import PieceAction, Preview, absent, whereabouts
from zombienightmare.kit.terrain import FAR

LAST_LUCK_WARNING = "With no Luck left, any zombie's attack is fatal."


class TurnAction(PieceAction[State, Human]):
    """An action that is open only to the character whose turn it is to act."""

    performer = Human

    @classmethod
    def why_not_now(cls, state: State, piece: Human) -> str | None:
        if state.phase is not Phase.ACT or state.active != piece.name:
            return f"It is not {piece}'s turn to act."
        return None

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return None if state.movement_left else f"{piece} has no movement left."


@frozen
class Move(TurnAction):
    """A character spends one point of movement to move one square."""

    direction: Direction

    verb, label = "move", "Move"
    is_move = True

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, direction) for direction in ORTHOGONAL)

    def why_not_target(self, state: State, piece: Human) -> str | None:
        return state.why_no_step(piece, self.direction)

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.spent += 1
        rules.arrive(referee, piece, piece.at.step(self.direction))


class WayPast(NamedTuple):
    """A way past other figures: the Luck and the steps that it costs, and where the first figure stands."""

    luck: int
    steps: int
    first_figure: Square


def ways_past(state: State, human: Human) -> dict[Square, WayPast]:
    """Map each free square that a character can reach by pushing past other pieces to the way that costs least Luck."""
    luck_to_pass = {  # Every other piece's square is here. A zombie costs 1 Luck to pass, and a character none.
        piece.at: int(isinstance(piece, Zombie)) for piece in state.pieces() if piece is not human
    }
    found: dict[Square, WayPast] = {}
    trails = [[square] for square in state.map.exits[human.at].values() if square in luck_to_pass]
    for trail in trails:  # A trail is a chain of occupied squares. The list grows as longer ones are found.
        way = WayPast(sum(luck_to_pass[square] for square in trail), len(trail) + 1, trail[0])
        if way.steps > state.movement_left:
            continue
        for square in state.map.exits[trail[-1]].values():
            if square in luck_to_pass:
                trails.append([*trail, square])
            elif square != human.at:
                found[square] = min(way, found.get(square, way))
    return found


@frozen
class Pass(TurnAction):
    """A character pushes past other figures to a free square, and pays 1 Luck for each zombie among them."""

    square: Square

    verb, key, label = "pass", "p", "Push past"
    no_target = "There is nobody to get past, or too little movement to come out beyond them."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, square) for square in ways_past(state, piece))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if way := ways_past(state, piece).get(self.square):
            return f"That takes {way.luck} Luck." if way.luck > piece.luck else None
        return state.why_taken(self.square) or "That is not just beyond a figure, within the movement left."

    def aim(self, state: State) -> Square:
        """Return the square of the first piece that is pushed past."""
        return ways_past(state, self.piece(state))[self.square].first_figure

    def preview(self, state: State) -> Preview:
        luck, steps, _ = ways_past(state, self.piece(state))[self.square]
        return Preview(f"{luck} Luck" if luck else "", [f"{counted(steps, 'step')}, {luck or 'no'} Luck"])

    def danger(self, state: State, piece: Human) -> str | None:
        """Return a warning if this spends the character's last Luck without reaching the car."""
        cost = ways_past(state, piece)[self.square].luck
        spends_all = cost > 0 and cost == piece.luck
        return LAST_LUCK_WARNING if spends_all and state.map[self.square] != ESCAPE else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        luck, steps, _ = ways_past(referee.state, piece)[self.square]
        piece.luck -= luck
        referee.state.spent += steps
        if luck:
            referee.tell(f"{piece} pays {luck} Luck to push past the dead.", at=self.square, actor=piece)
        rules.arrive(referee, piece, self.square)


@frozen
class _ZombieAttack(TurnAction):
    """An action against a zombie that is within the range of the character's weapon."""

    target: str

    no_target = "No zombie is in range."

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        steps, reach = state.map.distances(piece.at), state.weapon_of(piece).range
        return (
            cls(piece.name, name)
            for name, zombie in state.zombies.items()
            if steps.get(zombie.at, FAR) <= reach
        )

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.target not in state.zombies:
            return "Only a zombie can be attacked." if state.piece(self.target) else absent(self.target)
        weapon = state.weapon_of(piece)
        if state.map.steps(state.zombies[self.target].at, piece.at) > weapon.range:
            return f"The {weapon.name} has a range of {counted(weapon.range, 'step')}, none of them diagonal."
        return None

    def aim(self, state: State) -> Square | None:
        return whereabouts(state, self.target)


class AttackOnce(_ZombieAttack):
    """A character rolls one die of an attack, and pays a point of movement if that begins a new attack."""

    verb, key, label = "attack-once", "o", "Attack with one die"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        can_attack = state.movement_left or state.dice_left
        return None if can_attack else f"{piece} has no movement left to trade for an attack."

    def check(self, state: State, piece: Human) -> Check:
        weapon = state.weapon_of(piece)
        return Check(rules.HIT, Needs.AT_LEAST, (weapon.name, weapon.to_hit))

    def effect(self, referee: Referee[State], piece: Human) -> None:
        state = referee.state
        if not state.dice_left:  # Begin a new attack: a point of movement buys all of the weapon's dice.
            state.spent += 1
            state.dice_left = state.weapon_of(piece).dice
        state.dice_left -= 1
        zombie = state.zombies[self.target]
        is_hit = referee.attempt(
            self.check(state, piece),
            f"{piece} fells {zombie.noun}.",
            f"{piece} misses {zombie.noun}.",
            kind=EventKind.KILL,
            failure_kind=EventKind.ATTACK,
            actor=piece,
            target=zombie,
        )
        if state.weapon_of(piece).is_gun:
            referee.flash_shot(piece.at, zombie.at)
        if is_hit:
            state.remove(zombie)


class Attack(AttackOnce):
    """A character rolls an attack's dice one after another, until the zombie falls or none is left."""

    verb, key, label = "attack", "f", "Attack"
    shortcut = "f"

    def preview(self, state: State) -> Preview:
        piece = self.piece(state)
        check = self.check(state, piece)
        dice = state.dice_left or state.weapon_of(piece).dice
        chance = percent(1 - (1 - check.chance) ** dice)  # This is the chance that at least one die hits.
        cost = "already paid for" if state.dice_left else "for 1 movement"
        noun = "die" if dice == 1 else "dice"
        return Preview(chance, [f"{chance}: {dice} {noun} {cost}, each needing {check.target} or more"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        super().effect(referee, piece)  # Each call rolls one die. The first may also pay for the attack.
        while referee.state.dice_left and self.target in referee.state.zombies:
            super().effect(referee, piece)


def _why_no_luck(human: Human) -> str | None:
    return None if human.luck else f"{human} has no Luck left."


class LuckyShot(_ZombieAttack):
    """A character pays 1 Luck to destroy a zombie in range, without a roll."""

    verb, key, label = "lucky-shot", "w", "Lucky shot"
    shortcut = "w"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        return _why_no_luck(piece)

    def preview(self, state: State) -> Preview:
        return Preview("1 Luck", ["It cannot miss: 1 Luck, and no movement"])

    def danger(self, state: State, piece: Human) -> str | None:
        return LAST_LUCK_WARNING if piece.luck == 1 else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        zombie = referee.state.zombies[self.target]
        piece.luck -= 1
        referee.state.remove(zombie)
        referee.tell(
            f"{piece} fells {zombie.noun} with a lucky shot.",
            Tone.GOOD,
            kind=EventKind.KILL,
            actor=piece,
            target=zombie,
        )
        referee.flash_shot(piece.at, zombie.at)


def lucky_move_paths(state: State, human: Human) -> dict[Square, list[Square]]:
    """Return each square on which a character's lucky move can end, with the squares on the way."""
    zombies, occupied = {zombie.at for zombie in state.zombies.values()}, state.occupied()
    routes = state.map.routes(human.at, MOVEMENT, lambda square: square not in zombies)
    return {  # A route is a list of directions. Turn it into the squares entered, leaving out the start.
        square: list(accumulate(route, Square.step, initial=human.at))[1:]
        for square, route in routes.items()
        if square not in occupied
    }


@frozen
class LuckyMove(PieceAction[State, Human]):
    """A character pays 1 Luck to move up to four squares, even out of turn."""

    square: Square

    verb, key, label = "lucky-move", "s", "Lucky move"
    performer = Human
    no_target = "There is nowhere to go."
    shortcut = "s"

    @classmethod
    def why_not_at_all(cls, state: State, piece: Human) -> str | None:
        return "The game has not begun." if state.phase is Phase.PLACE else _why_no_luck(piece)

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        return (cls(piece.name, square) for square in lucky_move_paths(state, piece))

    def why_not_target(self, state: State, piece: Human) -> str | None:
        if self.square in lucky_move_paths(state, piece):
            return None
        too_far = f"A lucky move is at most {MOVEMENT} steps, and none through a zombie."
        return state.why_taken(self.square) or too_far

    def preview(self, state: State) -> Preview:
        path = lucky_move_paths(state, self.piece(state))[self.square]
        return Preview("1 Luck", ["A lucky move: 1 Luck"], dict.fromkeys(path, "path"))

    def appeal(self, state: State) -> int:
        """Rank the squares nearer the car higher, so that the cursor starts on the nearest."""
        return -state.map.steps_to_car(self.square)

    def danger(self, state: State, piece: Human) -> str | None:
        """Return a warning if this spends the character's last Luck without reaching the car."""
        return LAST_LUCK_WARNING if piece.luck == 1 and state.map[self.square] != ESCAPE else None

    def effect(self, referee: Referee[State], piece: Human) -> None:
        piece.luck -= 1
        referee.tell(
            f"{piece} makes a lucky move, and has {piece.luck} Luck left.", at=self.square, actor=piece
        )
        state = referee.state
        rules.arrive(referee, piece, self.square)
        # This move may have filled the last spawn square, or taken the last possible nominee off the board.
        # `after_spawning` chooses the phase again, which skips a choice that has become impossible.
        is_spawn_blocked = state.phase is Phase.SPAWN and not rules.spawn_squares(state)
        if is_spawn_blocked or state.phase is Phase.NOMINATE:
            rules.after_spawning(state)
