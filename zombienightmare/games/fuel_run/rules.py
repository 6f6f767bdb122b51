"""Action points, sight, wounds and tokens."""

from collections.abc import Iterator
from functools import partial

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fuel_run.charts import AP, BUSINESSMAN, FATAL, KID, KID_AP, TERROR, Token
from zombienightmare.games.fuel_run.state import Human, State, Zombie, beside

BARREL_DRAW, POOL_DRAW, CARD_DRAW = "barrel", "token", "card"


def points(state: State, piece: Human | Zombie) -> int:
    """For the whole turn, as far as is known."""
    if isinstance(piece, Human):
        return (KID_AP if piece.name == KID else AP) + piece.bonus
    from_goo = len(piece.soaked) if piece.activated else state.is_goo(piece.at)
    return piece.own_points + piece.bonus + from_goo


def points_left(state: State, piece: Human | Zombie) -> int:
    is_over = (piece.activated and state.active != piece.name) or (isinstance(piece, Human) and piece.doomed)
    return 0 if is_over else max(0, points(state, piece) - piece.spent)


def line_from(state: State, square: Square, direction: Direction) -> Iterator[Square]:
    """As far as an obstacle, or up to and with the first marker."""
    while state.map.is_open(square := square.step(direction)):
        yield square
        if state.occupant(square):
            return


def first_in_line(state: State, square: Square, direction: Direction) -> Human | Zombie | None:
    squares = list(line_from(state, square, direction))
    return state.occupant(squares[-1]) if squares else None


def quarry(state: State, zombie: Zombie) -> Human | None:
    """Return the human whom it sees straight ahead, if it has the room and a point to advance."""
    if zombie.crawler or zombie.activated or not points_left(state, zombie):
        return None
    seen = first_in_line(state, zombie.at, zombie.facing)
    return seen if isinstance(seen, Human) and not beside(zombie.at, seen.at) else None


def activations_left(state: State) -> int:
    return max(0, state.allowance - sum(zombie.activated for zombie in state.zombies.values()))


def why_others_first(state: State) -> str | None:
    for zombie in state.zombies.values() if activations_left(state) else ():
        if human := quarry(state, zombie):
            return f"{zombie} sees the {human}, and must advance first."
    return None


def is_grabbed(state: State, human: Human) -> bool:
    return human.grabbed_by in state.zombies and state.zombies[human.grabbed_by].is_beside(human.at)


def is_encumbered(state: State, human: Human) -> bool:
    """A carrier needs someone at their side to do anything but move and push."""
    return human.fuel and not any(beside(human.at, other.at) for other in state.humans.values())


def wound(referee: Referee[State], human: Human, how: str, attacker: Zombie | None = None) -> None:
    state = referee.state
    tell = partial(referee.tell, at=human.at, actor=attacker.name if attacker else None, target=human.name)
    if human.name == BUSINESSMAN and state.briefcase:
        state.briefcase = False
        tell(f"{how}, but the briefcase takes it.", kind=EventKind.ATTACK if attacker else EventKind.OTHER)
        return
    human.wounds = min(FATAL, human.wounds + 1)
    ending = ": a second wound, and the last" if human.doomed else ""
    tell(f"{how}{ending}.", Tone.GRAVE if human.doomed else Tone.BAD, kind=EventKind.WOUND)
    referee.flash("blow", [human.at])


def eliminate(referee: Referee[State], attacker: Human, zombie: Zombie, how: str) -> None:
    referee.state.remove(zombie)
    referee.tell(how, Tone.GOOD, zombie.at, kind=EventKind.KILL, actor=attacker.name, target=zombie.name)
    referee.flash("blow", [zombie.at])


def start_terror(referee: Referee[State]) -> None:
    if not referee.state.terror:
        referee.state.terror = TERROR
        referee.tell(f"The terror marker goes on the track, at {TERROR}.", Tone.BAD)


def raise_zombie(
    referee: Referee[State], zombie: Zombie, how: str, tone: Tone = Tone.QUIET, victim: Human | None = None
) -> None:
    """Put a zombie on the board, and tell `how` with its name in place of `{}`.

    If a `victim` rises as the zombie, one sentence tells both things, and its event is the victim's death.
    """
    zombie = referee.state.add_zombie(zombie)
    if victim:
        referee.tell(how.format(zombie), tone, zombie.at, kind=EventKind.DEATH, target=victim.name)
    else:
        referee.tell(how.format(zombie), tone, zombie.at, kind=EventKind.ARRIVAL, actor=zombie.name)
    if not referee.state.pool:
        start_terror(referee)


def touch_goo(referee: Referee[State], piece: Human | Zombie) -> None:
    if not referee.state.is_goo(piece.at):
        return
    if isinstance(piece, Human):
        wound(referee, piece, f"The goo burns the {piece}")
    elif piece.at not in piece.soaked:
        piece.soaked.append(piece.at)


def enter(referee: Referee[State], piece: Human | Zombie, square: Square) -> None:
    piece.at = square
    touch_goo(referee, piece)
    if isinstance(piece, Human) and square in referee.state.tokens:
        reveal(referee, piece, square, referee.state.tokens.pop(square))


def reveal(referee: Referee[State], human: Human, square: Square, token: Token) -> None:
    state, referee.revealed = referee.state, True
    if token is Token.FUEL:
        state.fuel.append(square)
        referee.tell(f"The {human} finds fuel!", Tone.GOOD, square, kind=EventKind.FIND, actor=human.name)
    elif token is Token.CRAWLER:
        state.burrows.add(square)
        referee.tell(
            f"The {human} lifts a can, and something stirs beneath it.", Tone.BAD, square, actor=human.name
        )
    elif token is Token.BIOHAZARD:
        state.goo.add(square)
        wound(referee, human, f"The can bursts, and its goo burns the {human}")
    else:
        referee.tell(f"The {human} finds an empty can.", at=square, actor=human.name)
