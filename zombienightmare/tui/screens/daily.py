"""The page of a daily siege: its farm, and how the player's attempt stands."""

from dataclasses import dataclass
from datetime import date

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message

from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Span, line, strong
from zombienightmare.files.dates import today
from zombienightmare.files.record import DAILY_TAG, Entry, read_record
from zombienightmare.play import daily, standings
from zombienightmare.tui.draft import picture_of
from zombienightmare.tui.messages import PlayDaily
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.replay import ReplayScreen
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.map_view import MapView
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.scrolling import Scroller

BEGIN, GO_ON = Option("Begin", key="b"), Option("Go on with your attempt", key="b")
PRACTISE = Option("Play it again, for practice", key="p")
COPY, WATCH = Option("Copy the result", key="c"), Option("Watch your attempt", key="w")
TONIGHT, BACK = Option("Tonight's siege instead", key="t"), Option("Back", key="q")
TERMS = "Everyone has this farm and these dice tonight. You play the humans, and your first attempt counts."
PRINTED = "The result is printed when you quit."
UNFINISHED = "You have not finished this siege yet."
GIVEN_UP = "Your first attempt was begun, and its save or its result has been deleted."


class DailyScreen(Page):
    """Introduces a date's siege or, once it is finished, shows the result to share."""

    @dataclass
    class ResultShown(Message):
        """Tells the app the result that the page is showing, so that it can be printed on exit too."""

        lines: list[str]

    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (80, "usual")]

    def __init__(self, day: date) -> None:
        super().__init__()
        self.day, self.heading, self._farm = day, f"The siege of {day}", daily.farm_of(day)
        self._first_attempt: Entry | None = None  # It stays None if the day's siege has not been finished.

    def compose_body(self) -> ComposeResult:
        yield Paragraphs(id="to-share")  # Nothing is beside it, so that its lines can be selected whole.
        with Horizontal():
            with Scroller(can_focus=False):
                yield Paragraphs(id="story")
                yield Menu()
            yield MapView()

    def on_mount(self) -> None:
        entries: list[Entry] = []
        with self.telling_errors():
            entries = read_record(DAILY_TAG).entries
        self._first_attempt = standings.first_attempts(entries).get(self.day)
        if self._first_attempt:
            shared = daily.text_to_share(self._first_attempt.result)
            self.query_one("#to-share", Paragraphs).show(*map(line, shared))
            self.post_message(self.ResultShown(shared))
        status, options = self._status_and_options()
        self.query_one("#story", Paragraphs).show(
            line(strong(self._farm.title, "key")),
            line(Span(self._farm.about, "heading")),
            (),
            line(status),
            (),
            line(Span(str(standings.streak(entries, today())), "heading")),
        )
        self.query_one(Menu).offer([*options, BACK])
        self.query_one(MapView).show(picture_of(self._farm))

    def _status_and_options(self) -> tuple[str, list[Option]]:
        if self._first_attempt:
            return PRINTED, [COPY, WATCH, PRACTISE]
        if daily.unfinished_attempt(self.day):
            return (TERMS, [GO_ON]) if self.day == today() else (UNFINISHED, [GO_ON, TONIGHT])
        if daily.has_begun(self.day):
            return GIVEN_UP, [PRACTISE]
        return TERMS, [BEGIN]

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if event.option is BACK:
            self.action_back()
        elif event.option is TONIGHT:
            self.app.switch_screen(DailyScreen(today()))
        elif event.option is COPY and self._first_attempt:
            self.copy_text(daily.text_to_share(self._first_attempt.result))
        elif event.option is WATCH and self._first_attempt:
            with self.telling_errors():
                self.app.open(ReplayScreen(self._first_attempt.load_match()))
        else:
            self.post_message(PlayDaily(self.day))
