"""How the game ended."""

from typing import Any

from textual.app import ComposeResult

from zombienightmare.core.match.match import Match, new_seed
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Span, line, strong
from zombienightmare.core.words import counted
from zombienightmare.tui.messages import ShowShop, ShowTitle, StartMatch
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.replay import ReplayScreen
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.menu import Menu

RETURN, AGAIN = Option("Return match: swap sides", key="r"), Option("Play again", key="r")
SHOP = Option("On to the shop, and the next game", key="c")
REPLAY, BOARD = Option("Watch it again", key="w"), Option("Look at the board", key="b")
TITLE, QUIT = Option("Title screen", key="t"), Option("Quit", key="q")


class EndingScreen(Page):
    """Shows the outcome and each character's fate, and offers what can come next."""

    def __init__(self, match: Match[Any], *, may_play_again: bool) -> None:
        super().__init__()
        self.match, self.heading = match, match.game.presenter.epilogue
        self._may_play_again = may_play_again and not match.setup.first_leg

    def compose_body(self) -> ComposeResult:
        match, outcome = self.match, self.match.outcome
        assert outcome
        points = (
            f"{counted(outcome.points, 'point')} to the {outcome.winner}" if outcome.points else "No points"
        )
        verdict = [
            line(strong(outcome.headline, "key")),
            *([line(points)] if match.is_duel else []),
            *self._totals(),
        ]
        yield Paragraphs(verdict, id="verdict")
        yield Paragraphs(
            [
                line(strong(f"{fate.name:>15} "), Span(fate.story, "good" if fate.survived else "grave"))
                for fate in outcome.fates
            ],
            id="fates",
        )
        title = [TITLE] if self.app.is_owner else []
        again = SHOP if match.setup.chapter else RETURN if match.is_duel else AGAIN
        yield Menu(
            [again, REPLAY, BOARD, *title, QUIT] if self._may_play_again else [*title, REPLAY, BOARD, QUIT]
        )

    def _totals(self) -> list[Line]:
        if not self.match.setup.first_leg:
            return []
        (leader, most), (_, least) = sorted(self.match.points().items(), key=lambda pair: -pair[1])
        result = " it is a tie" if most == least else f", whoever just played the {leader} wins"
        return [line(strong(f"Over both games{result}, {most} to {least}."))]

    def on_menu_picked(self, event: Menu.Picked) -> None:
        option, chapter = event.option, self.match.setup.chapter
        if option in (RETURN, AGAIN):
            self.post_message(StartMatch(self.match.return_match(new_seed())))
        elif option is SHOP and chapter:
            self.post_message(ShowShop(chapter.campaign))
        elif option is REPLAY:
            self.app.open(ReplayScreen(self.match))
        elif option is BOARD:
            self.action_back()
        elif option is TITLE:
            self.post_message(ShowTitle())
        else:
            self.app.leave()
