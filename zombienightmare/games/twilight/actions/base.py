"""When each sort of command may be given."""

from collections.abc import Sequence
from typing import ClassVar

from zombienightmare.games.twilight.state import ACTING, Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.kit.actions import PieceAction

DEMANDS = {
    Ask.WOUND: "must deal with the wound",
    Ask.MISS: "must deal with the miss",
    Ask.DROP: "must drop something",
    Ask.KEEP: "must choose what to keep",
    Ask.SCATTER: "must place the zombies",
    Ask.CUT_IN: "must finish cutting in",
    Ask.FIGHT: "must fight",
}
MISTIMED = {
    Phase.LAY: "The tile must be laid first.",
    Phase.AIM: "Roll for the move first.",
    Phase.READY: "Roll for the move first.",
    Phase.MOVE: "It is too late: the move has begun.",
}


def why_not_asked(state: State, asks: Sequence[Ask], human: Human | None = None) -> str | None:
    """Unless the game is waiting for one of these things, from that player if one is given."""
    ask, asked = state.pending
    if ask in asks and human in (None, asked):
        return None
    if ask is Ask.CUT_IN and human is asked:
        return "That is done only in your own turn."
    if ask is not Ask.NOTHING:
        return f"First {asked} {DEMANDS[ask]}."
    if Ask.NOTHING not in asks:
        return "The game is not waiting for that."
    return f"{asked} is steering this move." if human is state.player else f"It is {state.player}'s turn."


class Act(PieceAction[State, Human]):
    """By default, something done freely in one's own turn."""

    performer = Human
    asks: ClassVar[Sequence[Ask]] = (Ask.NOTHING,)
    phases: ClassVar[Sequence[Phase]] = ACTING

    @classmethod
    def why_not_now(cls, state: State, piece: Human) -> str | None:
        if reason := why_not_asked(state, cls.asks, piece):
            return reason
        if state.pending.ask is not Ask.NOTHING:
            return None
        return f"It is {state.player}'s turn." if piece is not state.player else cls.out_of_phase(state)

    @classmethod
    def out_of_phase(cls, state: State) -> str | None:
        return None if state.phase in cls.phases else MISTIMED.get(state.phase, "The move is over.")

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Whether the action menu should list it, even if only to say why not."""
        return cls.possible(state, piece)
