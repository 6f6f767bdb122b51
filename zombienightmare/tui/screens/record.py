"""The record of finished games: what it adds up to, and each game's replay and tale."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Offset

from zombienightmare.core.view.story import Paragraph, Passage
from zombienightmare.core.view.text import Span, dim, line, strong
from zombienightmare.core.words import counted, printable
from zombienightmare.files.dates import today
from zombienightmare.files.record import Entry, read_record
from zombienightmare.play import standings
from zombienightmare.tui.actions import bind
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.readers import Reader
from zombienightmare.tui.screens.replay import ReplayScreen
from zombienightmare.tui.text import rich_text
from zombienightmare.tui.widgets.bars import Banner, Paragraphs
from zombienightmare.tui.widgets.prose import Prose
from zombienightmare.tui.widgets.scrolling import Scroller
from zombienightmare.tui.widgets.table import Table

COLUMNS = {"Finished": 10, "Game": 11, "Players": 19, "Result": 30}  # Each heading has its width.
VERDICT_INKS = {"won": "good", "lost": "bad", "tied": "plain"}
EMPTY = "Every game that you finish is kept here, with its tale and its replay."


def _standings(entries: Sequence[Entry]) -> Iterator[Passage]:
    """Yield the passages above the list of games: the daily streak, scores between rivals, and wins and losses."""
    yield Passage("", [Paragraph(line(strong(str(standings.streak(entries, today())), "key")))])
    if rivalries := standings.rivalries(entries):
        yield Passage("Running scores", [Paragraph(line(strong(str(rivalry)))) for rivalry in rivalries])
    rows = []
    for (game, side, against), count_of in standings.results(entries).items():
        tally = (
            Span(f"{verdict} {count_of[verdict]:<4}", ink if count_of[verdict] else "quiet")
            for verdict, ink in VERDICT_INKS.items()
        )
        rows.append(Paragraph(line(*tally), line(strong(f"{game:<11}"), printable(f" {side} v {against}"))))
    if rows:
        yield Passage("Results", rows)


def _finished(entry: Entry) -> datetime:
    return datetime.fromisoformat(entry.result.finished).astimezone()


class TaleScreen(Reader):
    """Shows the tale of a game, from its beginning."""

    def __init__(self, tale: str) -> None:
        super().__init__("The tale")
        self._tale = tale

    def compose_body(self) -> ComposeResult:
        with Scroller():
            yield Paragraphs([line(printable(row)) for row in self._tale.splitlines()])


class GameTable(Table):
    """The list of games, which leaves the keys for left and right to the standings."""

    BINDINGS = [bind("west", "screen.read(-1)"), bind("east", "screen.read(1)")]


class RecordScreen(Page):
    """Shows the standings above the list of games."""

    BINDINGS = [Binding("t", "tale"), Binding("end", "oldest", priority=True)]
    heading = "Record"
    hints = (
        ("↑↓", "game"),
        ("confirm", "watch"),
        ("t", "tale"),
        ("←→", "page the results"),
        ("back", "back"),
    )

    def compose_body(self) -> ComposeResult:
        self._entries: list[Entry] = []
        with self.telling_errors():
            self._entries, faults = read_record()
            if faults:
                self.tell(f"{counted(len(faults), 'game')} cannot be read. {faults[0]}")
        self._table = GameTable()
        with Scroller(can_focus=False):
            yield Prose(list(_standings(self._entries)))
        if self._entries:  # Even a hidden table takes the keys, and would choose a row that is not there.
            yield self._table
        yield Paragraphs(() if self._entries else [line(dim(EMPTY))], id="about")

    def on_mount(self) -> None:
        self.query_one(Banner).aside = counted(len(self._entries), "game")
        if not self._entries:
            return
        for label, width in COLUMNS.items():
            self._table.add_column(label, width=width)
        self._add_rows_in_view()

    def on_resize(self, event: events.Resize) -> None:
        if self._table.columns:
            self._add_rows_in_view()

    def _add_rows_in_view(self) -> None:
        """Fill the table to a screenful past the cursor. Filling it with thousands of rows at once would be slow."""
        self._add_rows(self._table.cursor_row + self.app.size.height)

    def _add_rows(self, end: int) -> None:
        """Extend the table with the games that it does not list yet, until it has `end` rows or all of them."""
        for entry in self._entries[self._table.row_count : end]:
            result = entry.result  # Its `label` is empty unless the game was special, such as "assisted".
            cells = (
                dim(f"{_finished(entry):%Y-%m-%d}"),
                Span(result.label or ("daily siege" if result.daily else entry.game_name)),
                Span(standings.who_played(result)),
                Span(printable(result.headline), "quiet" if result.label else "heading"),
            )
            texts = [rich_text(line(cell)) for cell in cells]
            for text, width in zip(texts, COLUMNS.values(), strict=True):
                text.truncate(width, overflow="ellipsis")
            self._table.add_row(*texts)

    @property
    def _entry(self) -> Entry:
        return self._entries[self._table.cursor_row]

    def on_data_table_row_highlighted(self) -> None:
        self._add_rows_in_view()
        result = self._entry.result
        facts = [
            f"{_finished(self._entry):%H:%M}",
            result.map_title,
            f"the siege of {result.daily.date}" if result.daily else "",
            "not this game's first ending" if result.is_repeat else result.label,
            "finished by the computer" if result.computer_finished else "",
        ]
        about = printable(f"{result.headline} ({', '.join(filter(None, facts))})")
        self.query_one("#about", Paragraphs).show(line(Span(about, "heading")))

    def cursor_place(self) -> Offset:
        return self._table.cursor_place

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "back" or bool(self._entries)

    def action_read(self, way: int) -> None:
        self.query_one(Scroller).turn_page(way)

    def action_oldest(self) -> None:
        self._add_rows(len(self._entries))
        self._table.action_scroll_bottom()

    def on_data_table_row_selected(self) -> None:
        with self.telling_errors():
            self.app.open(ReplayScreen(self._entry.load_match()))

    def action_tale(self) -> None:
        with self.telling_errors():
            self.app.open(TaleScreen(self._entry.read_tale()))
