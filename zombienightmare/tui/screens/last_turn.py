"""Playing the other side's last turn again on the map."""

from collections.abc import Sequence

from zombienightmare.core.match.replay import last_wait_of
from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.play.room import Room
from zombienightmare.tui.modes.base import LOOK
from zombienightmare.tui.modes.keys import Key
from zombienightmare.tui.screens.replay import MOVE_SECONDS, ROLL_SECONDS, ReplayScreen
from zombienightmare.tui.screens.show import AUTOPLAY, SHOW_KEYS, STEP, ShowMode

MOST_SECONDS_FOR_MOVES = 4  # In a long turn, the moves that roll no dice go by faster.


class LastTurnScreen(ReplayScreen):
    """Plays by itself from the end of a seat's last step, and can be stepped through by hand."""

    def __init__(self, room: Room, seat: str | None) -> None:
        replay, first, last = last_wait_of(room.match, seat)  # `first` and `last` are places in the replay.
        super().__init__(room.match, first, replay)
        self.caption, self.first, self.last = "Their turn, again", first, last
        self.session.modes = [LastTurnMode(self)]

    def seconds_to_read(self) -> float:
        if self.session.match.log.last_rolled:
            return ROLL_SECONDS
        if self.index == self.first:
            return MOVE_SECONDS  # A shorter pause could be over before the screen has been drawn.
        return min(MOVE_SECONDS, MOST_SECONDS_FOR_MOVES / (self.last - self.first))


class LastTurnMode(ShowMode):
    """Steps through the turn. Enter, or the key that began it, leads back to the game."""

    KEYS = (
        STEP.hinted("step"),
        AUTOPLAY.hinted(lambda mode: "pause" if mode.show.autoplay else "play"),
        LOOK,
        Key(("confirm", "last-turn"), lambda mode, _: mode.leave(), "back to the game"),
        *SHOW_KEYS,
    )

    def prompt(self) -> Sequence[Line]:
        show = self.show
        if show.index == show.last:
            hint = self.session.keymap.hint("confirm", "back to the game")
            return [line(strong("That was all."), "  ", *hint)]
        progress = f" {show.index - show.first}/{show.last - show.first}"
        return [line(strong("Their turn, again"), dim(progress))]
