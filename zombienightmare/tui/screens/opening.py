"""The pages of story that come before a new game."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from zombienightmare.core.match.match import Match
from zombienightmare.core.view.story import Paragraph, Passage
from zombienightmare.core.view.text import line, strong
from zombienightmare.tui.actions import bind
from zombienightmare.tui.messages import StartMatch
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.artwork import Illustration
from zombienightmare.tui.widgets.bars import Banner, HintBar
from zombienightmare.tui.widgets.prose import Prose
from zombienightmare.tui.widgets.scrolling import Scroller

GUIDE = Paragraph(
    line("Press ", strong("t", "key"), " to be guided through your first turn."),
    line(strong("New to it?", "key")),
)


class Leaf(Scroller):
    """One page of the opening, which scrolls only in a window that is too small for it."""

    BINDINGS = [
        bind("confirm", "screen.turn(1)"),
        bind("east", "screen.turn(1)"),
        bind("west", "screen.turn(-1)"),
    ]


class OpeningScreen(Page):
    """Shows a game's opening a page at a time. The match starts after the last page, or when it is skipped."""

    BINDINGS = [Binding("t", "guide")]

    def __init__(
        self,
        match: Match[Any],
        pages: Sequence[Passage],
        *,
        is_to_host: bool = False,
        is_watcher: bool = False,
    ) -> None:
        super().__init__()
        self.match, self._pages, self._is_to_host = match, pages, is_to_host
        self._index = 0  # This is the index of the page on show.
        self._offers_guide = match.game.story.has_guide and bool(match.player_seats) and not is_watcher

    def compose_body(self) -> ComposeResult:
        for page in self._pages:
            with Leaf():
                yield Illustration(page.picture)
                yield Prose([Passage("", [*page.paragraphs, *([GUIDE] if self._offers_guide else [])])])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "guide" or self._offers_guide

    def action_guide(self) -> None:
        self.post_message(StartMatch(self.match, is_guided=True, is_to_host=self._is_to_host))

    def on_mount(self) -> None:
        self.action_turn(0)

    def on_click(self) -> None:
        self.action_turn(1)

    def action_turn(self, pages: int) -> None:
        """Move forward by `pages` pages, or back if it is negative. Going past the last page starts the match."""
        count = len(self._pages)
        if self._index + pages >= count:
            self.action_back()
            return
        self._index = index = max(0, self._index + pages)
        leaves = list(self.query(Leaf))
        for leaf in leaves:
            leaf.display = leaf is leaves[index]
        leaves[index].focus()
        banner = self.query_one(Banner)
        banner.title = banner.title._replace(text=self._pages[index].title.upper())
        banner.aside = f"{index + 1} of {count}" if count > 1 else ""
        self.query_one(HintBar).hints = [
            ("confirm", "next page" if index + 1 < count else "begin"),
            *([("t", "guided first turn")] if self._offers_guide else []),
            *([("←→", "turn the page")] if count > 1 else []),
            ("back", "skip"),
        ]

    def action_back(self) -> None:
        """The Back key skips the rest of the opening, and starts the match with no guided first turn."""
        self.post_message(StartMatch(self.match, is_to_host=self._is_to_host))
