"""Fuel Run's rules for action points, sight, wounds and tokens. A marker is a human or a zombie on the board."""

from collections.abc import Iterator
from functools import partial

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fuel_run.charts import (
    AP,
    BUSINESSMAN,
    FATAL_WOUNDS,
    KID,
    KID_AP,
    TERROR_START,
    Token,
)
from zombienightmare.games.fuel_run.state import Human, State, Zombie, are_adjacent

BARREL_DRAW, POOL_DRAW, CARD_DRAW = "barrel", "token", "card"  # These name the three kinds of random draw.


def points(state: State, piece: Human | Zombie) -> int:
    """Return a marker's total action points for this turn, spent or not, including bonuses from cards and goo."""
    if isinstance(piece, Human):
        return (KID_AP if piece.name == KID else AP) + piece.bonus
    # A zombie gains a point each time that it touches goo, which includes being activated in it.
    goo_touches = len(piece.soaked) if piece.activated else int(state.is_goo(piece.at))
    return piece.base_points + piece.bonus + goo_touches


def points_left(state: State, piece: Human | Zombie) -> int:
    """Return a marker's unspent action points, or 0 if it is dying or has acted and been followed by another marker."""
    has_finished = piece.activated and state.active != piece.name
    if has_finished or (isinstance(piece, Human) and piece.is_dying):
        return 0
    return max(0, points(state, piece) - piece.spent)


def line_from(state: State, square: Square, direction: Direction) -> Iterator[Square]:
    """Yield the squares in a straight line, stopping before an obstacle or on the first marker."""
    while state.map.is_open(square := square.step(direction)):
        yield square
        if state.occupant(square):
            return


def first_in_line(state: State, square: Square, direction: Direction) -> Human | Zombie | None:
    """Return the first marker in a straight line from a square, unless an obstacle comes first."""
    squares = list(line_from(state, square, direction))
    return state.occupant(squares[-1]) if squares else None


def visible_prey(state: State, zombie: Zombie) -> Human | None:
    """Return the human straight ahead toward whom a zombie must advance, or None if the zombie is not forced to.

    A zombie is not forced if it is a crawler, has already been activated, or is already next to the human.
    """
    if zombie.crawler or zombie.activated or not points_left(state, zombie):
        return None
    seen = first_in_line(state, zombie.at, zombie.facing)
    return seen if isinstance(seen, Human) and not are_adjacent(zombie.at, seen.at) else None


def activations_left(state: State) -> int:
    """Return how many more zombies may be activated in this turn."""
    return max(0, state.allowance - sum(zombie.activated for zombie in state.zombies.values()))


def why_must_advance(state: State) -> str | None:
    """Say which zombie sees a human and must advance before others act, or return None if none must."""
    if not activations_left(state):
        return None
    for zombie in state.zombies.values():
        if human := visible_prey(state, zombie):
            return f"{zombie} sees the {human}, and must advance first."
    return None


def is_grabbed(state: State, human: Human) -> bool:
    return human.grabbed_by in state.zombies and state.zombies[human.grabbed_by].is_adjacent_to(human.at)


def is_encumbered(state: State, human: Human) -> bool:
    """Return whether a human carries the fuel with nobody next to them, and so cannot use an ability or a weapon."""
    return human.fuel and not any(are_adjacent(human.at, other.at) for other in state.humans.values())


def wound(referee: Referee[State], human: Human, how: str, attacker: Zombie | None = None) -> None:
    """Wound a human, unless the briefcase takes the wound. `how` begins the message, as in "The goo burns the Kid"."""
    state = referee.state
    tell = partial(referee.tell, at=human.at, actor=attacker.name if attacker else None, target=human.name)
    if human.name == BUSINESSMAN and state.briefcase:
        state.briefcase = False
        tell(f"{how}, but the briefcase takes it.", kind=EventKind.ATTACK if attacker else EventKind.OTHER)
        return
    human.wounds = min(FATAL_WOUNDS, human.wounds + 1)
    ending = ", fatally" if human.is_dying else ""
    tell(f"{how}{ending}.", Tone.GRAVE if human.is_dying else Tone.BAD, kind=EventKind.WOUND)
    referee.flash("bite" if attacker else "blow", [human.at])


def eliminate(referee: Referee[State], attacker: Human, zombie: Zombie, message: str) -> None:
    """Remove a killed zombie from the board, which returns it to the pool, and report `message` to the players."""
    referee.state.remove(zombie)
    referee.tell(message, Tone.GOOD, kind=EventKind.KILL, actor=attacker, target=zombie)


def start_terror(referee: Referee[State]) -> None:
    """Start or restart the terror countdown. The zombies win if it runs out."""
    referee.state.terror = TERROR_START
    referee.tell(f"Terror sets in: {TERROR_START} turns left.", Tone.BAD)


def spawn_zombie(
    referee: Referee[State],
    zombie: Zombie,
    message: str,
    tone: Tone = Tone.QUIET,
    victim: Human | None = None,
) -> None:
    """Put a zombie on the board, report `message`, and start the terror countdown if the pool is then empty.

    `victim` is the dead human who rises as this zombie, if any. The message is then reported as their death.
    """
    zombie = referee.state.add_zombie(zombie)
    if victim:
        referee.tell(message, tone, zombie.at, kind=EventKind.DEATH, target=victim)
    else:
        referee.tell(message, tone, kind=EventKind.ARRIVAL, actor=zombie)
    if not referee.state.pool and not referee.state.terror:  # A countdown that has begun is not restarted.
        start_terror(referee)


def touch_goo(referee: Referee[State], piece: Human | Zombie) -> None:
    """If a marker stands in goo, wound a human or give a zombie an action point."""
    if not referee.state.is_goo(piece.at):
        return
    if isinstance(piece, Human):
        wound(referee, piece, f"The goo burns the {piece}")
    else:
        piece.soaked.append(piece.at)  # `points` gives the zombie one action point for each entry.


def enter(referee: Referee[State], piece: Human | Zombie, square: Square) -> None:
    """Move a marker into a square, and apply any goo or face-down can that is there."""
    piece.at = square
    touch_goo(referee, piece)
    if isinstance(piece, Human) and square in referee.state.tokens:
        reveal(referee, piece, square, referee.state.tokens.pop(square))


def reveal(referee: Referee[State], human: Human, square: Square, token: Token) -> None:
    """Turn a can face up, and apply what the human finds."""
    state = referee.state
    referee.revealed = True  # A secret has come out, so this cannot be undone.
    if token is Token.FUEL:
        state.fuel.append(square)
        referee.tell(f"The {human} finds fuel!", Tone.GOOD, square, kind=EventKind.FIND, actor=human)
    elif token is Token.CRAWLER:
        state.burrows.add(square)
        referee.tell(
            f"The {human} lifts a can, and something stirs beneath it.", Tone.BAD, square, actor=human
        )
    elif token is Token.BIOHAZARD:
        state.goo.add(square)
        wound(referee, human, f"The can bursts, and its goo burns the {human}")
    else:
        referee.tell(f"The {human} finds an empty can.", at=square, actor=human)
