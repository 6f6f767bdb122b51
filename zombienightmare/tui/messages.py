"""What a screen asks of its app. The app opens the other screens, so no two of them import each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from textual.message import Message

from zombienightmare.core.board.grid import Square
from zombienightmare.core.game import Game
from zombienightmare.core.match.match import Match
from zombienightmare.play.room import Room


class GoBack(Message):
    """Return to the screen before, or leave if there is none."""


class ShowTitle(Message):
    """Close the game, and show the title screen."""


class SaveSettings(Message):
    """Remember the settings that the player has changed."""


@dataclass(eq=False, repr=False)
class ShowRules(Message):
    """Open a game's reference, with these topics first."""

    game: Game[Any]
    topics: Sequence[str] = ()
    options: Any = None  # The answers use the numbers of these setup options, or else the usual ones.


@dataclass(eq=False, repr=False)
class ShowSandbox(Message):
    """Open a sandbox on a copy of a state, with the cursor on a square."""

    game: Game[Any]
    seen_state: Any  # This is only as much as the player may see.
    square: Square


@dataclass(eq=False, repr=False)
class ShowShop(Message):
    """Close the game, and open a campaign's shop."""

    campaign: str


@dataclass(eq=False, repr=False)
class StartMatch(Message):
    """Play this match in place of the current one."""

    match: Match[Any]
    is_guided: bool = False  # The game explains its first turn.
    is_to_host: bool = False  # The player is then asked how to host it.


class ShowHosting(Message):
    """Take the next step in hosting: choose a game, open the current one to guests, or invite them."""


class ShowOpening(Message):
    """Show a guest the opening of the game that they have joined."""


class ToggleGuide(Message):
    """Start or stop guiding a guest."""


@dataclass(eq=False, repr=False)
class LoadGame(Message):
    """Play on from a save in the save folder."""

    path: Path


@dataclass(eq=False, repr=False)
class PlayDaily(Message):
    """Begin the daily siege (the challenge that all players share) for a date, or resume it."""

    day: date


@dataclass(eq=False, repr=False)
class PracticeAdopted(Message):
    """The player has made a practice game their own, so it is worth saving."""

    room: Room


@dataclass(eq=False, repr=False)
class LeavePractice(Message):
    """Close a practice game, and return to the screen that it was opened from."""

    room: Room
