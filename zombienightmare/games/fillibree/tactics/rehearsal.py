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
    """Plays commands that keep out of fire, without the match's dice. No blow lands, and no climb succeeds."""

    def __init__(self, state: State) -> None:
        self._original = state
        # Whatever such commands cannot change is shared with the original.
        self.state = evolve(
            state,
            humans={name: copy(human) for name, human in state.humans.items()},
            zombies={name: copy(zombie) for name, zombie in state.zombies.items()},
            furniture={**state.furniture},
            other_half={**state.other_half},
            wreckage={*state.wreckage},
            breachers=[*state.breachers],
        )
        self.blows: dict[str, list[Fraction]] = {}  # These are the chances of the attacks on each human.
        slips = [min(TRELLIS.faces)] * len(state.zombies) * (state.options.zombie_movement + 1)
        self._referee = Referee(self.state, Dice(0, fixed={TRELLIS.name: [*slips]}))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """All states share one graph of moves, which must get back any furniture that was wrecked here."""
        moves_for(self._original, Walker.ZOMBIE)

    @property
    def climbs(self) -> int:
        """The number of tries at the trellis."""
        return len(self._referee.dice.rolled)

    def play(self, commands: Iterable[Command]) -> None:
        for command in commands:
            assert isinstance(command, CharacterAction)
            if isinstance(command, Attack):
                piece = command.piece(self.state)
                self.blows.setdefault(command.target, []).append(command.check(self.state, piece).chance)
                piece.acted, piece.mp = True, 0
            else:
                command.perform(self._referee)
