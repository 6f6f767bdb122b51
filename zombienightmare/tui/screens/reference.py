"""The rules reference: read an article beside the list, or type a question."""

from collections.abc import Iterator, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.strip import Strip

from zombienightmare.core.game import Game
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.reference import Article, Chart, Found, named
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, strong
from zombienightmare.files.demos import Moment, moment_of, moments
from zombienightmare.tui.screens.demos import DemoScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.text import wrapped
from zombienightmare.tui.widgets.bars import HintBar, Paragraphs
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.panels import PanelView
from zombienightmare.tui.widgets.row_view import BLANK, RowView
from zombienightmare.tui.widgets.text_input import TextInput


def _article_lines(article: Article) -> Iterator[Line]:
    for block in article.spaced():
        if isinstance(block, Chart):
            headings, *rows = block.aligned()
            yield line(dim(headings))
            yield from (line(Span(row, "bright")) for row in rows)
        else:
            parts = block.split("`")  # Every second part was between backticks.
            yield tuple(Span(text, "key" if index % 2 else "plain") for index, text in enumerate(parts))


class Passages(RowView):
    """Shows the answers to a question, one below the other, and points at the chosen one."""

    DEFAULT_CSS = "Passages { height: 1fr; margin: 0 1; }"
    found = Found((), "")  # It holds the answers, and a note to show above them.
    chosen = 0  # This is the index of the chosen answer.
    link = ""  # This is the title of the demo that shows the chosen answer, if there is one.

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        rows = list(wrapped(line(Span(self.found.note, "key")), width)) if self.found.note else []
        top = 0
        for index, passage in enumerate(self.found.passages):
            is_chosen = index == self.chosen
            first_row = len(rows) if index else 0  # The note counts as part of the first answer.
            rows += wrapped(line(strong("▶ " * is_chosen, "key"), strong(passage.title, "heading")), width)
            rows += [row for parts in _article_lines(passage) for row in wrapped(parts, width) or [BLANK]]
            if is_chosen:
                rows += wrapped(_demo_hint(self.link), width) if self.link else ()
                # Scroll until the chosen answer's end is in view, but never past its start.
                top = min(first_row, max(0, len(rows) - height))
            rows.append(BLANK)
        return rows[top : top + height]


def _demo_hint(title: str) -> Line:
    """Return the hint that Enter opens the demo with this title."""
    return line(strong("Enter", "key"), dim(f" shows it: {title}"))


class ReferenceScreen(Page):
    """Lists one game's articles, or answers what is typed. The search box keeps the focus."""

    BINDINGS = [
        Binding("escape", "back"),
        Binding("up,shift+tab", "browse(-1)"),
        Binding("down", "browse(1)"),
        Binding("tab", "read_on"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
    ]
    heading = "Rules"
    hints = (("type", "to ask"), ("↑↓", "entry"), ("PgUp PgDn", "scroll"), ("Esc", "back"))
    ANSWER_HINTS = (("type", "to ask"), ("↑↓", "answer"), ("Tab", "whole entry"), ("Esc", "back"))

    def __init__(self, game: Game[Any], topics: Sequence[str] = (), options: Any = None) -> None:
        """List the articles for `topics` first. Figures in the articles follow `options`, the game's setup options."""
        super().__init__()
        self._game, self._setup_options, self._query = game, options or game.options_type(), ""
        on_topic = filter(None, (named(game.reference, topic) for topic in topics))
        without_repeats = {article.name: article for article in (*on_topic, *game.reference)}
        self._articles = list(without_repeats.values())
        self._menu = Menu([Option(article.title) for article in self._articles])
        self._article_pane, self._answers = VerticalScroll(can_focus=False), Passages()
        self._browser = Horizontal()  # It holds the menu and the article, and answers replace it.
        self._menu.can_focus = False
        self._answers.display = False
        self._demo_moment: Moment | None = None  # Enter opens this demo of the rule that is being read.

    def compose_body(self) -> ComposeResult:
        yield TextInput(placeholder="Ask in your own words")
        yield self._answers
        with self._browser:
            yield self._menu
            with self._article_pane:
                yield PanelView()
                yield Paragraphs(id="article")

    def on_mount(self) -> None:
        self.on_option_list_option_highlighted()
        # The indexes are built once the screen is drawn, so that neither it nor the first letter waits.
        self.call_after_refresh(lambda: (self._game.reference.finder, moments(self._game.name)))

    def on_input_changed(self, event: TextInput.Changed) -> None:
        self._query = event.value.strip()
        self._show_answers(bool(self._query))
        if self._query:
            self._answers.found = self._game.reference.ask(self._query, self._setup_options)
            self._choose(0)

    def _show_answers(self, are_shown: bool) -> None:
        if are_shown != self._answers.display:
            self._answers.display, self._browser.display = are_shown, not are_shown
            self.query_one(HintBar).hints = self.ANSWER_HINTS if are_shown else self.hints
            if not are_shown:
                self.on_option_list_option_highlighted()

    def _choose(self, index: int) -> None:
        """Point at the answer at `index`, wrapping round, and find the demo that Enter is to open for it."""
        answers, passages = self._answers, self._answers.found.passages
        answers.chosen = index % max(1, len(passages))
        self._demo_moment = moment_of(self._game, passages[answers.chosen], self._query) if passages else None
        answers.link = self._demo_moment.demo.title if self._demo_moment else ""
        answers.redraw()

    def on_option_list_option_highlighted(self) -> None:
        article = self._articles[self._menu.index].with_options(self._setup_options)
        self._demo_moment = moment_of(self._game, article)
        link = [(), _demo_hint(self._demo_moment.demo.title)] if self._demo_moment else []
        self.query_one(PanelView).show(Panel(article.title, (), dim(article.group)))
        self.query_one("#article", Paragraphs).show(*_article_lines(article), *link)
        self._article_pane.scroll_home()

    def on_input_submitted(self) -> None:
        if self._demo_moment:
            self.app.open(DemoScreen(self._demo_moment.demo.scene(), self._demo_moment.part))

    def action_browse(self, way: int) -> None:
        if self._answers.display:
            self._choose(self._answers.chosen + way)
        else:
            self._menu.highlighted = (self._menu.index + way) % len(self._articles)

    def action_read_on(self) -> None:
        """Open the whole article that the chosen answer is from. If the list is showing, go to the next article."""
        if not self._answers.display:
            self.action_browse(1)
        elif passages := self._answers.found.passages:
            names = [article.name for article in self._articles]
            self._menu.highlighted = names.index(passages[self._answers.chosen].name)
            self._show_answers(False)

    def action_page(self, way: int) -> None:
        """Scroll the article by a page (up if `way` is -1). If answers are showing, open the chosen one in full."""
        if self._answers.display:
            self.action_read_on()
        else:
            self._article_pane.scroll_relative(y=way * (self._article_pane.size.height - 2))
