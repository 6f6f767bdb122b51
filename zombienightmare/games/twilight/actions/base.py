"""The base class of a human's actions, which decides when each may be taken."""

from collections.abc import Sequence
from typing import ClassVar

from zombienightmare.games.twilight.state import ACTING, Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.kit.actions import PieceAction, Preview

PENDING_TEXTS = {
    Ask.WOUND: "must deal with the wound",
    Ask.MISS: "must deal with the miss",
    Ask.DROP: "must drop something",
    Ask.KEEP: "must choose what to keep",
    Ask.SCATTER: "must place the zombies",
    Ask.CUT_IN: "must finish cutting in",
    Ask.FIGHT: "must fight",
}
WRONG_PHASE_TEXTS = {
    Phase.LAY: "The tile must be laid first.",
    Phase.AIM: "Roll for the move first.",
    Phase.READY: "Roll for the move first.",
    Phase.MOVE: "It is too late: the move has begun.",
}


def why_not_asked(state: State, asks: Sequence[Ask], human: Human | None = None) -> str | None:
    """Return None if the game is waiting for one of `asks`, and from `human` if one is given. Otherwise say why not.

    `Ask.NOTHING` stands for ordinary play, in which no question is pending.
    """
    ask, asked = state.pending  # The game is waiting for the human `asked` to answer `ask`.
    if ask in asks and human in (None, asked):
        return None
    if ask is Ask.CUT_IN and human is asked:
        return "That is done only in your own turn."
    if ask is not Ask.NOTHING:
        return f"First {asked} {PENDING_TEXTS[ask]}."
    if Ask.NOTHING not in asks:
        return "The game is not waiting for that."
    # Nothing is pending, but `human` is not the one in control. A rival may be steering them, with Led Astray.
    return f"{asked} is steering this move." if human is state.player else f"It is {state.player}'s turn."


def with_cost(preview: Preview, cost: str) -> Preview:
    """Return a preview with `cost`, unless it is empty, as the first note, so that even a narrow prompt shows it."""
    return preview._replace(notes=[cost, *preview.notes]) if cost else preview


class HumanAction(PieceAction[State, Human]):
    """An action of a human. By default it is allowed in their own turn, while no answer is pending."""

    performer = Human
    asks: ClassVar[Sequence[Ask]] = (Ask.NOTHING,)  # It is allowed while the game waits for one of these.
    phases: ClassVar[Sequence[Phase]] = ACTING  # While no answer is pending, it is allowed in these phases.

    @classmethod
    def why_not_now(cls, state: State, piece: Human) -> str | None:
        if reason := why_not_asked(state, cls.asks, piece):
            return reason
        if state.pending.ask is not Ask.NOTHING:
            return None  # The action answers the pending question, so the turn and the phase do not matter.
        return f"It is {state.player}'s turn." if piece is not state.player else cls.out_of_phase(state)

    @classmethod
    def out_of_phase(cls, state: State) -> str | None:
        """Say why the action is not allowed in this phase of the turn, or return None if it is."""
        return None if state.phase in cls.phases else WRONG_PHASE_TEXTS.get(state.phase, "The move is over.")

    @classmethod
    def concerns(cls, state: State, piece: Human) -> bool:
        """Return whether the action menu should list the action, even if only to say why it is refused."""
        return cls.possible(state, piece)
