"""Playing the other side's last turn again on the map."""

from collections.abc import Sequence

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.replay import Replay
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
        replay = Replay(room.match, since=room.recent_turns[0])
        # A stretch from place 0 of this short replay may have begun earlier, so then the whole game is replayed.
        stretch = None if replay.fault else replay.last_wait(seat)
        super().__init__(room.match, replay=replay if stretch and stretch[0] > 0 else None)
        if self.replay.fault:
            raise Refused(self.replay.fault)
        if not (stretch := self.replay.last_wait(seat)):
            raise Refused("Nobody else has had a turn yet.")
        self.caption, (self.first, self.last) = "Their turn, again", stretch
        if self.replay is not replay and self.first:
            room.recent_turns[0] = self.replay.at(self.first - 1)  # The next time will be quick.
        self.go_to(self.first)
        self.session.modes = [LastTurnMode(self)]

    def on_mount(self) -> None:
        self.toggle_autoplay()

    def seconds_to_read(self) -> float:
        if self.session.match.log.last_rolled:
            return ROLL_SECONDS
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
