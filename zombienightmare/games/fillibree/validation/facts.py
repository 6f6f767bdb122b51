"""The facts that a scene's `expect` lines can check."""

from collections.abc import Callable

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import TIE, Fact
from zombienightmare.core.state import Status
from zombienightmare.core.words import read_number, unknown
from zombienightmare.games.fillibree.charts.items import FULL_ROUNDS, Furniture, Item
from zombienightmare.games.fillibree.charts.people import FAMILY, PEOPLE, Nerve, Wound, is_name
from zombienightmare.games.fillibree.rules import barriers, victory
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Lock, Piece
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.kit.facts import TRUTH, Facts, look_up, one_of
from zombienightmare.kit.game import SIDES

NAMES = (*PEOPLE, *FAMILY, "z1")


def _read_name(word: str) -> object:
    """Return a word unchanged if it can name a human or a zombie, and otherwise raise `Invalid`."""
    if not is_name(word):
        raise unknown("name", word, NAMES)
    return word


def _status(state: State, name: str) -> Status | None:
    """Return whether the named piece is alive, dead or escaped, or None if it has never been in the game."""
    if name in state.departed:
        return state.departed[name].end.status
    return Status.ALIVE if state.piece(name) else state.zombies_gone.get(name)


def _in_play(value: Callable[[Piece], object]) -> Callable[[State, str], object]:
    """Wrap `value` as a function of a state and a piece's name, which returns None if the piece is not in play."""
    return lambda state, name: value(piece) if (piece := state.piece(name)) else None


def _even_if_gone(value: Callable[[Human], object]) -> Callable[[State, str], object]:
    """Wrap `value` as a function of a state and a human's name, which works even after they have died or escaped."""

    def read_fact(state: State, name: str) -> object:
        human = state.departed[name].human if name in state.departed else state.humans.get(name)
        return value(human) if human else None

    return read_fact


def _of_truck(attribute: str) -> Callable[[State, object], object]:
    """Return a function that reads one attribute of a state's truck, or gives None if there is no truck."""
    return lambda state, _: getattr(state.truck, attribute) if state.truck else None


ITEMS = one_of(Item)

GAME_FACTS: Facts = {
    "turn": (read_number, lambda state, _: state.turn),
    "virtual-turn": (read_number, lambda state, _: state.virtual_turn),
    "step": (read_number, lambda state, _: state.step.value),
    "zombies": (read_number, lambda state, _: len(state.zombies)),
    "killed": (read_number, lambda state, _: state.killed),
    "over": (TRUTH, lambda state, _: state.over),
    "winner": (one_of((*SIDES, TIE)), lambda state, _: (end := victory.outcome(state)) and end.winner),
    "points": (read_number, lambda state, _: end.points if (end := victory.outcome(state)) else 0),
}
PIECE_FACTS: Facts = {
    "status": (one_of(Status), _status),
    "at": (Square.read, _in_play(lambda piece: piece.at)),
    "facing": (one_of(Direction), _in_play(lambda piece: piece.facing)),
    "mp": (read_number, lambda state, name: piece.mp if (piece := state.piece(name)) else 0),
}
HUMAN_FACTS: Facts = PIECE_FACTS | {
    "nerve": (one_of(Nerve), _even_if_gone(lambda human: human.nerve)),
    "wounds": (one_of(Wound), _even_if_gone(lambda human: human.wounds)),
    "carries": (ITEMS, _even_if_gone(lambda human: human.carries.items)),
    "equipped": (ITEMS, _even_if_gone(lambda human: human.equipped)),
    "drinks": (read_number, _even_if_gone(lambda human: human.drinks)),
    "nails": (TRUTH, _even_if_gone(lambda human: human.nails)),
    "insanity": (read_number, _even_if_gone(lambda human: human.insanity)),
    "fuses": (read_number, _even_if_gone(lambda human: human.carries.fuses)),
}
SQUARE_FACTS: Facts = {
    "terrain": (one_of(tile.terrain for tile in Tile), lambda state, at: state.terrain[at].terrain),
    "objects": (ITEMS, lambda state, at: [*state.lying(at), *state.under_truck.get(at, ())]),
    "barricades": (ITEMS, lambda state, at: state.barricades.get(at)),
    "fire": (TRUTH, lambda state, at: at in state.fires),
    "furniture": (one_of(Furniture), lambda state, at: state.furniture.get(at)),
    "occupant": (_read_name, lambda state, at: (piece := state.occupant(at)) and piece.name),
    "strength": (
        read_number,
        lambda state, at: barriers.strength(state, at) if barriers.is_barrier(state, at) else None,
    ),
    "horde": (read_number, barriers.horde_strength),
}
TRUCK_FACTS: Facts = {
    "at": (Square.read, _of_truck("at")),
    "fuel": (TRUTH, _of_truck("fuel")),
    "running": (TRUTH, _of_truck("running")),
    "wrecked": (TRUTH, _of_truck("wrecked")),
    "driver-door": (one_of(Lock), _of_truck("driver_door")),
    "passenger-door": (one_of(Lock), _of_truck("passenger_door")),
}
ROUNDS_FACTS: Facts = {"rounds": (read_number, lambda state, item: state.rounds[item])}
SHOTGUN_FACTS: Facts = ROUNDS_FACTS | {"jammed": (TRUTH, lambda state, _: state.jammed)}


def _subject(word: str) -> tuple[object, Facts]:
    """Return the subject of a fact, such as `jack` in `jack.nerve`, and its table of facts.

    The subject is None for the truck and for the game as a whole, whose `word` is empty.
    """
    if not word:
        return None, GAME_FACTS
    if word == "truck":
        return None, TRUCK_FACTS
    if is_name(word):
        return word, HUMAN_FACTS if word in PEOPLE else PIECE_FACTS
    if word in FULL_ROUNDS:  # The word names a gun or a box of ammunition.
        return Item(word), SHOTGUN_FACTS if word == Item.SHOTGUN else ROUNDS_FACTS
    if word[0].isdigit():
        return Square.read(word), SQUARE_FACTS
    raise unknown("name", word, [*NAMES, "truck", *FULL_ROUNDS])


def fact(name: str) -> Fact:
    """Look up a fact by the name that a scene gives it, such as `turn`, `jack.nerve` or `truck.fuel`."""
    subject_word, _, aspect = name.rpartition(".")
    subject, facts = _subject(subject_word)
    if not subject_word and (is_name(aspect) or aspect == "truck"):
        raise Invalid(f"which fact of {aspect}? Write, say, {aspect}.at")
    return look_up(facts, subject, aspect)
