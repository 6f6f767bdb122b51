"""The decisions that belong to a player and not to a piece, such as laying a tile."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.board.grid import ORTHOGONAL, Direction, Square
from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight import turn
from zombienightmare.games.twilight.actions.base import WRONG_PHASE_TEXTS, why_not_asked
from zombienightmare.games.twilight.charts import Breed, Find
from zombienightmare.games.twilight.rules import combat, horde, laying
from zombienightmare.games.twilight.state import Ask, Phase, State, Zone
from zombienightmare.games.twilight.state.town import LOCKED, corner
from zombienightmare.kit.actions import Decision, absent

BEFORE_THE_ROLL = (Phase.AIM, Phase.READY)  # In these the player has yet to roll for the move.


def _why_not_in(state: State, phase: Phase, wrong_phase_text: str) -> str | None:
    """Return None if the turn is in `phase` and no question is pending. Otherwise return the refusal."""
    return why_not_asked(state, [Ask.NOTHING]) or (None if state.phase is phase else wrong_phase_text)


@frozen
class Done(Decision[State]):
    """End the move, or let the game make the pending choice in the default way."""

    verb, label = "done", "End the move"

    def why_not(self, state: State) -> str | None:
        if state.pending.ask is Ask.NOTHING and state.phase in BEFORE_THE_ROLL:
            return WRONG_PHASE_TEXTS[state.phase]  # A move cannot be ended before it has begun.
        return why_not_asked(state, [Ask.NOTHING, Ask.SCATTER, Ask.CUT_IN])

    def perform(self, referee: Referee[State]) -> None:
        """Finish what the game is waiting for. Any tile or zombies are placed or moved in the player's favour."""
        state = referee.state
        if state.scatter:
            turn.scatter_by_default(referee)
        elif state.cutting_in:
            state.cutting_in = ""
        elif state.phase is Phase.LAY:
            Lay(*laying.placements(state)[0]).perform(referee)  # The best placement is listed first.
        elif state.phase is Phase.MOVE:
            state.phase = Phase.STOPPED
        elif state.phase is Phase.SHAMBLE:
            while state.shambles and (step := horde.best_step(state)):
                horde.shamble(referee, *step)


@frozen
class Conceal(Decision[State]):
    """Make the game pause after each later wound to a player with cards, so that a pause reveals no helpful card.

    This is a command so that the log shows where the pauses begin. A log or script that has no answers to the pauses
    could not be replayed if the game always paused.
    """

    verb, label = "conceal", "Conceal the hands"

    @classmethod
    def is_due(cls, state: State) -> bool:
        """Return whether the game should give this command by itself now.

        It is due during a player's move, unless a rival may just have been wounded and asked to answer. In a game
        by mail, that rival might still be writing the answer, and the game must not change in the meantime.
        """
        player = state.player
        if state.end or cls().why_not(state):  # The game is over, or it would refuse the command.
            return False
        if state.phase is not Phase.MOVE or player.steered_by:
            return False
        # The first round is exempt, so that the hands are concealed from the first move on.
        may_have_hurt_a_rival = state.turn != 1 and (state.attacked or player.played)
        return state.pending.human is player and not may_have_hurt_a_rival

    def why_not(self, state: State) -> str | None:
        if state.is_team or len(state.humans) == 1:
            return "There is no rival to conceal a hand from."
        return "The hands are concealed already." if state.concealing else None

    def perform(self, referee: Referee[State]) -> None:
        referee.state.concealing = True


@frozen
class Lay(Decision[State]):
    """Lay the drawn tile."""

    square: Square
    facing: Direction = Direction.N

    verb, label = "lay", "Lay the tile"

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return (cls(*placement) for placement in laying.placements(state))

    @property
    def placement(self) -> laying.Placement:
        return laying.Placement(corner(self.square), self.facing)

    def why_not(self, state: State) -> str | None:
        if self.facing not in ORTHOGONAL:
            return "A tile faces n, e, s or w."
        reason = _why_not_in(state, Phase.LAY, "There is no tile to lay.")
        return reason or laying.why_not(state, self.placement)

    def perform(self, referee: Referee[State]) -> None:
        laying.lay(referee, referee.state.drawn, self.placement)
        turn.open_turn(referee)


@frozen
class Put(Decision[State]):
    """Place one of the pending zombies."""

    square: Square

    verb, label = "put", "Place a zombie"

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, horde.free_squares(state, state.scatter)) if state.scatter else ()

    def why_not(self, state: State) -> str | None:
        if reason := why_not_asked(state, [Ask.SCATTER]):
            return reason
        scatter = state.scatter
        assert scatter  # The game asks for a placing only while there are zombies to place.
        if scatter.lift:  # The Lure card must still pick some zombies up.
            return "First pick the zombies up."
        if self.square in horde.free_squares(state, scatter):
            return None
        where = {Zone.OUTDOORS: " outdoors on the new tile", Zone.INDOORS: " in that building"}
        return f"It goes on a free square{where.get(scatter.zone, '')}."

    def perform(self, referee: Referee[State]) -> None:
        assert referee.state.scatter
        horde.add(referee.state, [self.square])
        referee.state.scatter.left -= 1


@frozen
class Lift(Decision[State]):
    """Pick up a zombie for the Lure card, to place it elsewhere."""

    target: str

    verb, label = "lift", "Pick a zombie up"

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return (cls(foe.name) for foe in horde.liftable(state, state.pending.human))

    def why_not(self, state: State) -> str | None:
        if not (state.scatter and state.scatter.lift):
            return "No zombie is to be picked up."
        if reason := why_not_asked(state, [Ask.SCATTER]):
            return reason
        foe = state.zombies.get(self.target)
        return None if foe and foe.breed is Breed.ZOMBIE else "Only a zombie can be lured."

    def perform(self, referee: Referee[State]) -> None:
        state = referee.state
        assert state.scatter
        state.remove(state.zombies[self.target])
        state.scatter.lift -= 1
        state.scatter.left += 1


@frozen
class Shamble(Decision[State]):
    """Move a zombie one square."""

    target: str
    direction: Direction

    verb, label = "shamble", "Move a zombie"

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        foe_squares = state.foe_squares()
        for foe in horde.shamblers(state):
            for way in horde.steps(state, foe, foe_squares):
                yield cls(foe.name, way)

    def why_not(self, state: State) -> str | None:
        if reason := _why_not_in(state, Phase.SHAMBLE, "The zombies move after the player does."):
            return reason
        if not (foe := state.zombies.get(self.target)):
            return "Name a zombie." if state.piece(self.target) else absent(self.target)
        if not state.shambles:  # This counts the zombies that are still to be moved.
            return "Enough zombies have moved."
        if reason := horde.why_cannot_move(state, foe):
            return reason
        to = foe.at.step(self.direction)
        if self.direction not in ORTHOGONAL:
            return "No zombie steps diagonally."
        if state.map[to] in LOCKED:
            return "A locked door or window is in the way."
        if not state.map.is_open(to):
            return f"The {state.map.label(to)} is in the way."
        return "They go one to a square." if state.foes_at(to) else None

    def perform(self, referee: Referee[State]) -> None:
        horde.shamble(referee, referee.state.zombies[self.target], self.direction)


@frozen
class Keep(Decision[State]):
    """Choose which of a Scavenger's two finds to keep."""

    find: Find

    verb, label = "keep", "Keep"
    prompts = (("find", "A scavenger's pick: which find?"),)

    @classmethod
    def candidates(cls, state: State) -> Iterable[Self]:
        return map(cls, state.finds)

    def why_not(self, state: State) -> str | None:
        if reason := why_not_asked(state, [Ask.KEEP]):
            return reason
        return None if self.find in state.finds else "That was not rolled."

    def perform(self, referee: Referee[State]) -> None:
        referee.state.finds = []
        combat.collect(referee, referee.state.player, self.find)
