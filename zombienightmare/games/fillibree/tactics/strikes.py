"""Choosing whom each zombie attacks, and from where, so that as many as possible get a blow in."""

from collections.abc import Iterable, Iterator
from math import fsum

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.charts.dice import HIT
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.rules import combat, harm
from zombienightmare.games.fillibree.rules.geometry import is_behind
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Piece, Zombie
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey

# These values score an attack, on a scale where one human's death is worth 1.
WOUND_WORTH = 0.15
DISARMING_WORTH = 0.15  # A human who panics drops their weapon.
FRIGHT_WORTH = 0.02  # Every calm human beside a zombie rolls for panic.
BLOW_WORTH = 0.12  # This is the worth of a typical attack, which a zombie loses if another takes its square.


def strike(view: ZombieView, zombies: Iterable[Zombie], only: str | None = None) -> Iterator[Advice]:
    """Yield the moves and attack of each zombie that can reach a human, nearest zombie first.

    If `only` is a human's name, nobody else is attacked. Play each command before asking for the next.
    """
    state, moves = view.state, view.moves

    def victims() -> list[Human]:
        return [human for human in state.humans.values() if human.name == only] if only else prey(state)

    # These are the squares from which a zombie can attack a victim.
    attack_squares = moves.attacks.backward(view.squares_of(victims()))
    obstacles = view.burning | view.squares_of(state.humans.values())
    approach = moves.walk_to(attack_squares & ~obstacles, state.options.zombie_movement, obstacles)
    able = [zombie for zombie in zombies if zombie.ready and not zombie.acted]
    waiting = sorted(
        (zombie for zombie in able if moves.bit[zombie.at] & approach.reached),
        key=lambda zombie: approach.cost(zombie.at),
    )
    attack_squares_of = {  # This has the attack squares within reach of each zombie that is yet to move.
        zombie.name: moves.walk(moves.bit[zombie.at], zombie.mp, obstacles).reached & attack_squares
        for zombie in waiting
    }

    def hindrance(square: Square) -> float:
        """Return the worth of the attacks that the zombies yet to move may lose if this square is occupied."""
        wanted = (squares for squares in attack_squares_of.values() if squares & moves.bit[square])
        return BLOW_WORTH * fsum(1 / squares.bit_count() for squares in wanted)

    for zombie in waiting:
        del attack_squares_of[zombie.name]
        walk, blows = view.walk(zombie), []
        for square, cost in walk.by_square(attack_squares).items():
            attackable = moves.attacks.forward(moves.bit[square])
            near = [human for human in victims() if moves.bit[human.at] & attackable]
            square_worth = FRIGHT_WORTH * sum(human.nerve is Nerve.CALM for human in near) - hindrance(square)
            # Each blow is scored for a nameless stand-in on the square. Of equal blows, the one with the longest
            # walk (`cost`) wins, which leaves the near squares to other zombies.
            blows += [
                (blow_worth(state, Zombie("", square), human) + square_worth, cost, square, human.name)
                for human in near
            ]
        if blows:
            *_, square, name = max(blows)
            victim = state.humans[name]
            reason = f"it can strike {victim}{' from behind' if is_behind(square, victim) else ''}"
            yield from view.go(zombie, walk, square, reason)
            if zombie.at == square:  # It may have slipped off the trellis.
                yield Advice(Attack(zombie.name, name), reason)
            view.look_again()


def blow_worth(state: State, attacker: Piece, human: Human) -> float:
    """Return the expected worth of an attack on a human from the attacker's square, where a sure kill is about 1."""
    hit_chance = min(1, combat.hit_check(state, attacker, human).target / len(HIT.faces))
    kill_chance = float(harm.chance_wound_kills(human))
    return hit_chance * (kill_chance + WOUND_WORTH + DISARMING_WORTH * bool(human.equipped))
