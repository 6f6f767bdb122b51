"""Giving a game up. No rulebook provides for it, so it is the same in every game, and no part of a state."""

from typing import Any

from attrs import frozen

from zombienightmare.core.game import Game, Outcome
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.words import sentence, the_seat


@frozen
class Resignation(Command):
    """A player gives up their seat for the rest of the game."""

    seat: str

    @property
    def news(self) -> str:
        """The sentence that tells every seat, without its full stop."""
        subject = sentence(the_seat(self.seat))
        is_one_person = self.seat[-1:].isdigit()  # It is `player2`, say, and not `humans`.
        return f"{subject} resigns" if is_one_person else f"{subject} resign"


class Resign(Resignation):
    """A resignation that ends the game, because it is a duel or no other player is left."""

    verb = "resign"


class Retire(Resignation):
    """A resignation after which the other players go on, with the computer in that seat."""

    verb = "retire"

    @property
    def news(self) -> str:
        return f"{super().news}, and the computer takes the seat"


def read_logged_command(game: Game[Any], text: str) -> list[Command]:
    """Parse a command from the log, which may be a resignation as well as one of the game's own."""
    match text.split():
        case [Resign.verb, seat]:
            return [Resign(seat)]
        case [Retire.verb, seat]:
            return [Retire(seat)]
    return game.grammar.parse(text)


def resigned_outcome(game: Game[Any], state: Any, seat: str) -> Outcome:
    """Return the outcome of a game that a seat's resignation has ended."""
    sides = game.sides(state.options)
    news = Resign(seat).news
    # The zombies are the last side, so they win unless it is they who resigned.
    winner = next(side for side in reversed(sides) if side != seat)
    if winner in game.seated(state.options):
        points = game.resignation_points(state, winner)
        return Outcome(winner, points, f"{news}, so {the_seat(winner)} win", (), "resigned", state.turn)
    # Nobody sits on the winning side, because the rules themselves play it.
    return Outcome(winner, 0, f"{news}, and the game is lost", (), "resigned", state.turn)
