"""Trying the zombies' commands on a copy of the state, to see what they would do."""

from collections.abc import Iterable
from copy import copy
from fractions import Fraction
from typing import Self

from attrs import evolve

from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.fillibree.actions.base import CharacterAction
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.charts.dice import TRELLIS
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for
from zombienightmare.games.fillibree.state import State


class Rehearsal:
    """A context manager that tries zombies' commands on a copy of the state. They must avoid fire, and climbs fail."""

    def __init__(self, state: State) -> None:
        self._original = state
        # Only what these commands can change is copied. The rest is shared with the original.
        self.state = evolve(
            state,
            humans={name: copy(human) for name, human in state.humans.items()},
            zombies={name: copy(zombie) for name, zombie in state.zombies.items()},
            furniture={**state.furniture},
            other_half={**state.other_half},
            wreckage={*state.wreckage},
            breachers=[*state.breachers],
        )
        self.blows: dict[str, list[Fraction]] = {}  # This has each attack's chance, by the victim's name.
        # There is a failing roll for every climb that the zombies could try.
        slips = [min(TRELLIS.faces)] * len(state.zombies) * (state.options.zombie_movement + 1)
        self._referee = Referee(self.state, Dice(0, fixed={TRELLIS.name: [*slips]}))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Bring the shared cache of moves back in line with the original state, in case the copy wrecked furniture."""
        moves_for(self._original, Walker.ZOMBIE)

    @property
    def climbs(self) -> int:
        """The number of tries at climbing the trellis, which are the only rolls that a rehearsal makes."""
        return len(self._referee.dice.rolled)

    def play(self, commands: Iterable[Command]) -> None:
        """Perform commands on the copy. An `Attack` only adds its chance to `blows` and ends the attacker's turn."""
        for command in commands:
            assert isinstance(command, CharacterAction)
            if isinstance(command, Attack):
                piece = command.piece(self.state)
                self.blows.setdefault(command.target, []).append(command.check(self.state, piece).chance)
                piece.acted, piece.mp = True, 0
            else:
                command.perform(self._referee)
