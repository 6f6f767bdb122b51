"""How a match is set up: its position, its seed, and who plays each seat."""

from enum import StrEnum
from random import randrange
from typing import Any

from attrs import evolve, field, frozen

from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import Game
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.words import quoted

PLAYER, BY_MAIL = "player", "mail"
OWN_BOT = "custom"  # A save has only this word for a user's bot, so that opening one can run no code.
STAND_IN_LEVEL = "normal"  # This level plays for a user's bot that has failed, or is not seated.


def new_seed() -> int:
    return randrange(10**9)


def check_seed(seed: object) -> None:
    """Raise `TypeError` unless the seed is an `int` or None, since a save could not hold anything else."""
    if seed is not None and type(seed) is not int:
        raise TypeError(f"the seed must be a whole number, not {quoted(seed)}")


def new_code() -> str:
    """Return twelve random hexadecimal digits, by which one game is told from all others."""
    return f"{randrange(16**12):012x}"


def players_for(game: Game[Any]) -> list[str]:
    """List the values that a seat can have in `Setup.players`: `PLAYER`, each bot's level, and `BY_MAIL`."""
    return [PLAYER, *game.bots, BY_MAIL]


@frozen
class Mail:
    """What identifies a game by mail, and how far its last received turn went."""

    game: str = ""  # Both players' copies have the same code here. It is empty if the game is not by mail.
    read: int = 0  # The log had this many lines in the last turn received.


@frozen
class Chapter:
    """A game's place in a campaign."""

    campaign: str
    number: int  # The first game is number 1.


@frozen
class Daily:
    """Which daily siege a game is an attempt at."""

    date: str  # It is written YYYY-MM-DD.
    is_first_attempt: bool = True
    is_late: bool = False  # It was begun after its date, so it adds nothing to a streak.


class Loan(StrEnum):
    """Why the computer is playing a player's seat."""

    CHOSEN = "chosen"  # The player gave it, and takes it back when they like.
    ABSENT = "absent"  # The others gave it, and it goes back as soon as the player returns.


@frozen
class Setup:
    """All that is needed to start a match, or to start it again in the same way."""

    position: Any
    seed: int
    fresh: bool = True  # This is true for a whole game on a map, and false for a scene's position.
    fixed_dice: dict[str, list[Face]] = field(factory=dict)
    players: dict[str, str] = field(factory=dict)  # Each seat has the level of a bot, `PLAYER` or `BY_MAIL`.
    first_leg: dict[str, int] = field(factory=dict)  # Each seat brings these points to a return match.
    mail: Mail = Mail()
    chapter: Chapter | None = None  # Only a game of a campaign has one.
    lent: dict[str, Loan] = field(factory=dict)  # The computer plays these players' seats for now.
    names: dict[str, str] = field(factory=dict)  # The person in each of these seats has given a name.
    map_title: str = ""
    daily: Daily | None = None
    is_branch: bool = False  # The game was played on from the replay of another.
    # Every save of one game has the same code. A scene has none, and nor has a save of format 1 or 2.
    code: str = field(default="", eq=False)
    # The computer played for each of these players' seats in these turns. Two copies of a mailed game may differ.
    computer_turns: dict[str, list[int]] = field(factory=dict, eq=False)
    taken_back: list[int] = field(factory=list)  # The players took the game back to each of these turns.

    def __attrs_post_init__(self) -> None:
        # A branch is no part of a campaign, even if its save names the one that it came from.
        if self.is_branch:
            object.__setattr__(self, "chapter", None)  # The class is frozen, so plain assignment would fail.

    def for_another_game(self) -> "Setup":
        """Return a copy with a new code, no daily siege, and no record of help or of turns taken back."""
        return evolve(self, code=new_code(), computer_turns={}, taken_back=[], lent={}, daily=None)


def new_setup(position: Any, seed: int, players: dict[str, str], map_title: str = "") -> Setup:
    """Make the setup of a whole new game, with a code of its own."""
    by_mail = BY_MAIL in players.values()
    if by_mail and set(players.values()) != {BY_MAIL, PLAYER}:
        raise Invalid("a game by mail has a player at this keyboard on the other side, and no computer")
    code = new_code()
    mail = Mail(code if by_mail else "")
    return Setup(position, seed, players=players, mail=mail, map_title=map_title, code=code)
