"""How the game ended."""

from collections.abc import Sequence
from typing import Any

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.match import Match, new_seed
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Span, line, strong
from zombienightmare.core.words import counted
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.text import centred, fit
from zombienightmare.tui.widgets.menu import Menu

RETURN = Option("Return match: swap sides", key="r")
BOARD, TITLE, QUIT = (
    Option("Look at the board", key="b"),
    Option("Title screen", key="t"),
    Option("Quit", key="q"),
)
AGAIN = Option("Play again", key="r")
CAMP = Option("On to the shop, and the next game", key="c")
REPLAY = Option("Watch it again", key="w")
COLUMN = 60


class Ending(Page):
    def __init__(self, host: Console, match: Match[Any], *, may_play_again: bool) -> None:
        super().__init__(host)
        self.match = match
        again = CAMP if match.setup.chapter else RETURN if match.is_duel else AGAIN
        first = [again] if may_play_again and not match.setup.first_leg else []
        title = [TITLE] if host.is_owner else []
        self.menu = Menu([*first, REPLAY, BOARD, *title, QUIT] if first else [*title, REPLAY, BOARD, QUIT])

    def press(self, key: Key) -> None:
        option = BOARD if key.action == "back" else self.menu.press(key)
        if option in (RETURN, AGAIN):
            try:
                self.host.play(self.match.return_match(new_seed()))
            except Refused as reason:
                self.tell(str(reason))
        elif option is CAMP and (chapter := self.match.setup.chapter):
            self.host.show_camp(chapter.campaign)
        elif option is REPLAY:
            self.host.show_replay(self.match)
        elif option is BOARD:
            self.host.back()
        elif option is TITLE:
            self.host.show_title()
        elif option is QUIT:
            self.host.leave()

    def draw(self, width: int, height: int) -> Sequence[Line]:
        outcome = self.match.outcome
        assert outcome
        points = (
            f"{counted(outcome.points, 'point')} to the {outcome.winner}" if outcome.points else "No points"
        )
        fates = [
            fit(
                line(strong(f"{fate.name:>15} "), Span(fate.story, "good" if fate.survived else "grave")),
                COLUMN,
            )
            for fate in outcome.fates
        ]
        block = [
            line(strong(outcome.headline, "key")),
            line(points if self.match.is_duel else ""),
            (),
            *fates,
            (),
            *self._totals(),
        ]
        block += self.menu.lines(38, len(self.menu.options))
        body = [*[()] * max(0, (height - 2 - len(block)) // 2), *(centred(row, width) for row in block)]
        return self.framed(
            self.match.game.presenter.epilogue,
            body,
            [("↑↓", "choose"), ("confirm", "confirm")],
            width,
            height,
        )

    def _totals(self) -> list[Line]:
        if not self.match.setup.first_leg:
            return []
        (leader, most), (_, least) = sorted(self.match.points().items(), key=lambda it: -it[1])
        if most == least:
            return [line(strong(f"Over both games it is a tie, {most} to {least}.")), ()]
        return [
            line(strong(f"Over both games, whoever just played the {leader} wins, {most} to {least}.")),
            (),
        ]
