"""Letting the computer play."""

from collections.abc import Iterator
from random import Random
from typing import Any

from zombienightmare.core.commands import Command
from zombienightmare.core.game import Advice
from zombienightmare.core.match import PLAYER, Match


class Computer:
    """Plays the seats that are its own. Bots get what their seat may see and a chance of their own, never the dice."""

    def __init__(self, match: Match[Any]) -> None:
        self.match = match
        self._chance = Random(f"bots {match.setup.seed} {len(match.log)}")
        self._plan: Iterator[Advice] = iter(())
        self._expected: tuple[int, int] | None = (
            None  # the state and the log's length, if the plan is followed
        )

    def advise(self, level: str) -> Advice:
        """What a bot of that level would do now, for whoever is to move."""
        match = self.match
        advice = next(self._plan, None) if (id(match.state), len(match.log)) == self._expected else None
        if advice is None:
            self._plan = match.game.bots[level](match.game.seen_by(match.state, match.seat), self._chance)
            advice = next(self._plan)
        self._expected = id(match.state), len(match.log) + 1
        return advice

    def interjection(self) -> Command | None:
        """What a bot wants to do out of turn, before the game goes on by itself."""
        game, state = self.match.game, self.match.state
        for seat in game.bystanders(state):
            level = self.match.player(seat)
            if level in game.bots and (
                advice := game.interjection(game.seen_by(state, seat), seat, level, self._chance)
            ):
                return advice.command
        return None

    def command(self) -> Command | None:
        """The next command, unless it is a player's to give or the game is over."""
        match = self.match
        if (seat := match.seat) is None:
            return self.interjection() or match.game.onward(match.state)
        return None if (level := match.player(seat)) == PLAYER else self.advise(level).command


def play_out(match: Match[Any], most_commands: int) -> None:
    """Play a match between bots to its end, or give up after `most_commands`."""
    computer = Computer(match)
    for _ in range(most_commands):
        if (command := computer.command()) is None:
            return
        match.play(command)
