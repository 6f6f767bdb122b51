"""The rules for placing and moving zombies, with default choices for a player who leaves them to the game."""

from collections.abc import Iterable, Iterator
from itertools import islice

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.rules.events import Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import sentence
from zombienightmare.games.twilight.charts import ZOMBIE_FIGURES, Breed, Card
from zombienightmare.games.twilight.state import Scatter, State, Zone
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.state.town import LOCKED

LONGEST_CHASE = 24  # An alerted creature does not chase a human who is more steps away.
MOST_CONSIDERED = 12  # A default choice of a zombie to move weighs only this many.
MOST_SPREAD_OUT = 12  # A default placing keeps only this many zombies apart.
RESERVED_FIGURES = 20  # These are kept back, so that a token's creature always has a figure.


def has_figures(state: State) -> bool:
    """Return whether another zombie may be added. The board game has only so many figures for them."""
    return len(state.zombies) < ZOMBIE_FIGURES - RESERVED_FIGURES


def add(state: State, squares: Iterable[Square]) -> list[Foe]:
    """Put a zombie on each square until the limit on zombies is reached, and return the new zombies."""
    return [state.add_zombie(Foe(at=square)) for square in squares if has_figures(state)]


def free_squares(state: State, scatter: Scatter) -> list[Square]:
    """Return the squares on which the next of the pending zombies may be placed."""
    town, taken = state.map, state.occupied()
    tiles = scatter.tiles or town.corners  # If no tiles are named, every tile that is laid will do.
    squares = [at for tile in tiles for at in town.tile(tile) if at not in taken]
    allowed_outdoors = town.outdoors if scatter.zone is not Zone.INDOORS else set()
    may_be_indoors = scatter.zone is not Zone.OUTDOORS
    in_zone = [at for at in squares if at in allowed_outdoors or (may_be_indoors and town.is_floor(at))]
    return in_zone if has_figures(state) else []


def appeal(state: State, human: Human, square: Square) -> float:
    """Rate how much a player would like a zombie on a square: away from friends, and close to rivals."""
    # This is a loop because `sum` rounds floats differently from Python 3.12 on, and a replay must break ties in
    # the same way on every machine.
    total = 0.0
    for other in state.humans.values():
        weight = -2 if state.is_team or other is human else 1  # A friend matters twice as much as a rival.
        total += weight / (0.5 + other.at.distance(square))  # The 0.5 avoids dividing by zero.
    return total


def best_squares(state: State, scatter: Scatter) -> list[Square]:
    """Return the free squares for pending zombies, the best for their placer first.

    To spread the zombies out, the list begins with squares from the better half that do not touch each other.
    """
    human = state.humans[scatter.by]
    ranked = sorted(free_squares(state, scatter), key=lambda square: -appeal(state, human, square))
    spaced_out: list[Square] = []
    for square in ranked[: len(ranked) // 2 + 1]:
        if len(spaced_out) < MOST_SPREAD_OUT and not any(map(square.touches, spaced_out)):
            spaced_out.append(square)
    return list(dict.fromkeys([*spaced_out, *ranked]))


def liftable(state: State, human: Human) -> list[Foe]:
    """Return the zombies that the Lure card can move, starting with the one that is worst placed for the human."""
    return sorted(state.true_zombies(), key=lambda foe: appeal(state, human, foe.at))


def why_cannot_move(state: State, foe: Foe) -> str | None:
    if foe.breed is not Breed.ZOMBIE:
        return "The die moves only zombies."
    if foe.name in state.shambled:
        return "That one has moved."
    return "It cannot keep its feet on the marbles." if state.in_room(Card.MARBLES, foe.at) else None


def steps(state: State, foe: Foe, foe_squares: set[Square]) -> Iterator[Direction]:
    """Yield the directions in which a zombie can step. It passes no lock, and enters none of `foe_squares`."""
    town = state.map
    return (way for way, to in town.exits[foe.at].items() if town[to] not in LOCKED and to not in foe_squares)


def shamblers(state: State) -> Iterator[Foe]:
    """Yield the zombies that the player may still move with the zombies' die, the nearest to any human first."""
    foe_squares = state.foe_squares()
    human_squares = [human.at for human in state.humans.values()]
    foes = sorted(state.zombies.values(), key=lambda foe: min(map(foe.at.distance, human_squares)))
    return (foe for foe in foes if any(steps(state, foe, foe_squares)) and not why_cannot_move(state, foe))


def best_step(state: State) -> tuple[Foe, Direction] | None:
    """Return the zombie and the direction that suit the active player best, or None if no zombie can move."""
    foe_squares, human = state.foe_squares(), state.player

    def gain(move: tuple[Foe, Direction]) -> float:
        """Rate how much better the active player would like the zombie's square after the step than before."""
        foe, way = move
        return appeal(state, human, foe.at.step(way)) - appeal(state, human, foe.at)

    moves = [
        (foe, way)
        for foe in islice(shamblers(state), MOST_CONSIDERED)
        for way in steps(state, foe, foe_squares)
    ]
    return max(moves, key=gain, default=None)


def shamble(referee: Referee[State], foe: Foe, way: Direction) -> None:
    """Move a zombie one square, as one of the moves that the zombies' die allows."""
    state = referee.state
    foe.at = foe.at.step(way)
    state.shambles -= 1
    state.shambled.append(foe.name)
    tell_if_reached(referee, foe)


def tell_if_reached(referee: Referee[State], foe: Foe) -> None:
    for human in referee.state.humans.values():
        if human.at == foe.at:
            referee.tell(f"A zombie reaches {human}.", Tone.BAD, foe.at, actor=foe, target=human)


def chase_reach(state: State, foe: Foe) -> Iterable[Square]:
    """Return the squares that a foe could reach in a chase, which is none unless it is chasing someone.

    It takes as many steps as it has lives.
    """
    town = state.map
    return town.routes(foe.at, foe.lives, lambda square: town[square] not in LOCKED) if foe.quarry else ()


def chase(referee: Referee[State], foe: Foe) -> None:
    """If an alarm has set a foe on a human, move it towards them, a square for each of its lives. It passes no lock."""
    state, town = referee.state, referee.state.map
    if not (quarry := state.humans.get(foe.quarry)):
        return
    route = town.routes(foe.at, LONGEST_CHASE, lambda square: town[square] not in LOCKED).get(quarry.at, ())
    for way in route[: foe.lives]:
        foe.at = foe.at.step(way)
    if route:
        what = "reaches" if foe.at == quarry.at else "closes on"
        referee.tell(sentence(f"{foe.title} {what} {quarry}."), Tone.BAD, foe.at, actor=foe, target=quarry)
