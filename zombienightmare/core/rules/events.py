"""What a command brought about, as data for the log, the demos and the tests."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Roll


class EventKind(StrEnum):
    """What happened, in terms that all games share. The kinds are listed with the most important first."""

    DEATH = "death"  # The target, a human, dies.
    WOUND = "wound"  # The target, a human, is hurt or knocked down.
    SEIZURE = "seizure"  # The target, a human, is held, stunned or arrested, and not hurt.
    BREACH = "breach"  # A door, a window or a barricade gives way.
    PANIC = "panic"  # The target loses their nerve.
    ESCAPE = "escape"  # The actor reaches safety, or is rescued.
    FIRE = "fire"  # A fire starts or spreads, or something explodes.
    KILL = "kill"  # The target, a zombie or another enemy of the living, is destroyed.
    PROGRESS = "progress"  # The actor brings victory nearer, as by fuelling the truck.
    FIND = "find"  # The actor finds something.
    ARRIVAL = "arrival"  # The actor comes onto the board.
    AID = "aid"  # The target is healed, calmed or freed.
    FORTIFY = "fortify"  # The actor locks or strengthens a barrier.
    CARD = "card"  # A side plays a card, which explains what it does next.
    ATTACK = "attack"  # An attack or an attempt to breach that has none of the results above.
    OTHER = "other"
    STEP = "step"  # A part of the turn begins.
    TURN = "turn"  # A turn begins.

    @property
    def rank(self) -> int:
        """A sort key that puts the most important kind first."""
        return list(EventKind).index(self)


# An event of one of these kinds shows this effect in its square, without its rule having to ask.
EFFECT_OF_KIND = {EventKind.DEATH: "death", EventKind.KILL: "kill", EventKind.BREACH: "smash"}


class Tone(StrEnum):
    """How an event is coloured in the log. Good and bad are as the living see them."""

    QUIET = "quiet"
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    GRAVE = "grave"
    HEADING = "heading"

    @property
    def notable(self) -> bool:
        """Whether a player should be stopped to read an event of this tone."""
        return self in (Tone.GOOD, Tone.BAD, Tone.GRAVE)


@frozen
class Event:
    """One thing that happened, as a sentence for the log and as data.

    Every seat sees every event, so none of its fields may hold a secret.
    """

    text: str
    tone: Tone = Tone.PLAIN
    at: Square | None = None  # This is where it happened.
    roll: Roll | str = ""  # This is the roll that decided it, or words for a roll on a chart.
    # Each of these squares shows a brief effect: `shot`, `blow`, `bite`, `smash` or `blaze`.
    flash: Mapping[Square, str] = field(factory=dict)
    kind: EventKind = EventKind.OTHER
    actor: str | None = None  # This names the piece that did it.
    target: str | None = None  # This names the piece to which it was done.

    @property
    def effects(self) -> Mapping[Square, str]:
        """The brief effect to show in each square: the one that goes with its kind, and those of `flash`."""
        effect = EFFECT_OF_KIND.get(self.kind)
        return {self.at: effect, **self.flash} if self.at and effect else self.flash

    def __str__(self) -> str:
        return f"{self.text} [{self.roll}]" if self.roll else self.text
