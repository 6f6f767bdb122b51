"""Letting the computer play."""

from random import Random
from typing import Any

from zombienightmare.core.commands import Command
from zombienightmare.core.match import PLAYER, Match


def bot_command(match: Match[Any], chance: Random) -> Command | None:
    """What the bot whose move it is would do; None if the move is not a bot's."""
    seat = match.seat
    if seat is None or match.player(seat) == PLAYER:
        return None
    return match.game.bots[match.player(seat)](match.state, chance)


def play_out(match: Match[Any], most_commands: int) -> None:
    """Play a match between bots to its end, or give up after `most_commands`."""
    chance = Random(match.setup.seed)
    for _ in range(most_commands):
        command = bot_command(match, chance) or match.game.onward(match.state)
        if command is None:
            return
        match.play(command)
