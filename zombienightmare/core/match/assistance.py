"""Whether a player has had so much help that the result is not their own."""

from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.core.match.replay import Replay

LARGEST_FAIR_SHARE = 1 / 4


def is_rewind_fair(match: Match[Any]) -> bool:
    """Return whether taking a turn back gives no unfair help, as in a duel between two people who must both agree."""
    return match.is_duel and len(match.player_seats) == len(match.seats)


def is_assisted(match: Match[Any]) -> bool:
    """Return whether the computer played over a quarter of any player's steps. A seat has one step a turn."""
    if not match.setup.computer_turns:
        return False
    replay = Replay(match)
    # If a corrected rule cuts the replay short, every seat is taken to have played in each turn after that.
    unreplayed_turns = max(0, match.turn - replay.turn_numbers[-1])
    return any(
        len(computer_turns) > LARGEST_FAIR_SHARE * (len(replay.turns_of(seat)) + unreplayed_turns)
        for seat, computer_turns in match.setup.computer_turns.items()
    )
