"""Action points, sight, wounds and tokens."""

from collections.abc import Iterator

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.rules.events import Tone
from zombienightmare.games.fuel_run.state import (
    AP,
    BUSINESSMAN,
    FATAL,
    KID,
    KID_AP,
    TERROR,
    Human,
    State,
    Table,
    Token,
    Zombie,
    beside,
)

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


def wound(table: Table, human: Human, how: str) -> None:
    state = table.state
    if human.name == BUSINESSMAN and state.briefcase:
        state.briefcase = False
        table.tell(f"{how}, but the briefcase takes it.", Tone.PLAIN, human.at)
        return
    human.wounds = min(FATAL, human.wounds + 1)
    ending = ": a second wound, and the last" if human.doomed else ""
    table.tell(f"{how}{ending}.", Tone.GRAVE if human.doomed else Tone.BAD, human.at)
    table.flash("blow", [human.at])


def eliminate(table: Table, zombie: Zombie, how: str) -> None:
    table.state.remove(zombie)
    table.tell(how, Tone.GOOD, zombie.at)
    table.flash("blow", [zombie.at])


def start_terror(table: Table) -> None:
    if not table.state.terror:
        table.state.terror = TERROR
        table.tell(f"The terror marker goes on the track, at {TERROR}.", Tone.BAD)


def raise_zombie(table: Table, zombie: Zombie, how: str, tone: Tone = Tone.QUIET) -> None:
    table.tell(how.format(table.state.add_zombie(zombie)), tone, zombie.at)
    if not table.state.pool:
        start_terror(table)


def touch_goo(table: Table, piece: Human | Zombie) -> None:
    if not table.state.is_goo(piece.at):
        return
    if isinstance(piece, Human):
        wound(table, piece, f"The goo burns the {piece}")
    elif piece.at not in piece.soaked:
        piece.soaked.append(piece.at)


def enter(table: Table, piece: Human | Zombie, square: Square) -> None:
    piece.at = square
    touch_goo(table, piece)
    if isinstance(piece, Human) and square in table.state.tokens:
        reveal(table, piece, square, table.state.tokens.pop(square))


def reveal(table: Table, human: Human, square: Square, token: Token) -> None:
    state, table.revealed = table.state, True
    if token is Token.FUEL:
        state.fuel.append(square)
        table.tell(f"The {human} finds fuel!", Tone.GOOD, square)
    elif token is Token.CRAWLER:
        state.burrows.add(square)
        table.tell(f"The {human} lifts a can, and something stirs beneath it.", Tone.BAD, square)
    elif token is Token.BIOHAZARD:
        state.goo.add(square)
        wound(table, human, f"The can bursts, and its goo burns the {human}")
    else:
        table.tell(f"The {human} finds an empty can.", at=square)
