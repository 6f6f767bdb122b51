"""Stepping through a game that has been played, or through the other player's mailed turn."""

from collections.abc import Sequence
from typing import Any

from zombienightmare.core.match.match import Match
from zombienightmare.core.match.replay import Replay, play_line
from zombienightmare.core.match.setup import new_seed
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.tui.actions import LIST_MOVES
from zombienightmare.tui.messages import StartMatch
from zombienightmare.tui.modes.base import LOOK
from zombienightmare.tui.modes.keys import Key
from zombienightmare.tui.screens.show import AUTOPLAY, LEAVE, SHOW_KEYS, STEP, ShowMode, ShowScreen, Snapshot

MOVE_SECONDS, ROLL_SECONDS = 0.12, 0.9


class ReplayScreen(ShowScreen):
    """Steps through a match's log."""

    def __init__(self, match: Match[Any], news_from: int | None = None, replay: Replay | None = None) -> None:
        """Show a replay. Given `news_from`, a place in the log, autoplay the opponent's turn from there instead."""
        super().__init__()
        self.replay = replay or Replay(match)
        self.is_their_turn = news_from is not None
        self.caption = "Their turn" if self.is_their_turn else "Replay"
        self.last = self.replay.end
        self.index = min(news_from or 0, self.last)
        self.start_session(self._snapshot(self.replay.at(self.index)))
        self.session.modes = [ReplayMode(self)]
        if self.replay.fault:
            self.session.say(self.replay.fault)

    @property
    def may_branch(self) -> bool:
        """Whether a new game may start from this point. It may not for a guest, or from a mailed turn."""
        return self.app.is_owner and not self.is_their_turn and self.replay.may_branch

    def on_mount(self) -> None:
        if self.is_their_turn and self.index < self.last:
            self.toggle_autoplay()

    def _snapshot(self, match: Match[Any]) -> Snapshot:
        state = match.state if self.replay.shows_all else match.game.seen_by(match.state, self.replay.viewer)
        return Snapshot(match, state)

    def show_moment(self, index: int) -> None:
        """Show the match at a place in its log. One step forward plays that line, and a jump rebuilds the match."""
        session, match = self.session, self.session.match
        events: Sequence[Event] = ()
        if index == self.index + 1:
            events = play_line(match, self.replay.lines[index], with_its_dice=True)
            session.flash(events)
        elif index != self.index:
            match = self.replay.at(index)
        session.viewpoint = self._snapshot(match)
        actor = self.replay.command_at(index).partition(" ")[0]  # A piece's command begins with its name.
        session.select_in_passing(actor)
        session.look_at_news(events)

    def seconds_to_read(self) -> float:
        return ROLL_SECONDS if self.session.match.log.last_rolled else MOVE_SECONDS


class ReplayMode(ShowMode):
    """Steps through a replay by command or by turn, or starts a new game from it."""

    show: ReplayScreen

    def step_a_turn(self, action: str) -> None:
        self.show.go_to(self.show.replay.turn_from(self.show.index, LIST_MOVES[action]))

    def branch(self) -> None:
        """Start a new game from the position on show, with fresh dice."""
        self.show.post_message(StartMatch(self.show.replay.branch(self.show.index, new_seed())))

    KEYS = (
        STEP.hinted("command"),
        Key(LIST_MOVES, step_a_turn, "turn", label="↑↓"),
        AUTOPLAY,
        Key("t", branch, "play on from here", when=lambda mode: mode.show.may_branch, is_literal=True),
        LOOK,
        Key("confirm", ShowMode.leave, "play on", when=lambda mode: mode.show.is_their_turn),
        LEAVE.hinted(lambda mode: "" if mode.show.is_their_turn else "leave"),
        *SHOW_KEYS,
    )

    def prompt(self) -> Sequence[Line]:
        command = self.show.replay.command_at(self.show.index)
        progress = dim(f"{self.show.index}/{self.show.last}")
        return [line(progress, strong(f" > {command}" if command else "", "key"))]
