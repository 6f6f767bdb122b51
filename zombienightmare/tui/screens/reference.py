"""The rules reference: type to search, and read beside the list."""

from collections.abc import Iterator, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from zombienightmare.core.game import Game
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.reference import Article, Chart, named, search
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, strong
from zombienightmare.files.demos import demos
from zombienightmare.tui.screens.demos import DemoScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.panels import PanelView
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


class ReferenceScreen(Page):
    """Searches one game's articles. The search box keeps the focus, so every letter is typed."""

    BINDINGS = [
        Binding("escape", "back"),
        Binding("up,shift+tab", "browse(-1)"),
        Binding("down,tab", "browse(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
    ]
    heading = "Rules"
    hints = (("type", "to search"), ("↑↓", "entry"), ("PgUp PgDn", "scroll"), ("Esc", "back"))

    def __init__(self, game: Game[Any], topics: Sequence[str] = ()) -> None:
        """The articles for `topics` head the list, until something is typed."""
        super().__init__()
        self._demo_by_topic = {topic: demo for demo in reversed(demos(game)) for topic in demo.topics}
        self._all, first = game.reference, filter(None, (named(game.reference, topic) for topic in topics))
        self._unsearched = list({article.name: article for article in (*first, *self._all)}.values())
        self._menu, self._reading = Menu(), VerticalScroll(can_focus=False)
        self._menu.can_focus = False

    def compose_body(self) -> ComposeResult:
        yield TextInput(placeholder="Search")
        with Horizontal():
            yield self._menu
            with self._reading:
                yield PanelView()
                yield Paragraphs(id="article")

    def on_mount(self) -> None:
        self._list(self._unsearched)

    def on_input_changed(self, event: TextInput.Changed) -> None:
        self._list(search(self._all, event.value) if event.value.strip() else self._unsearched)

    def _list(self, articles: Sequence[Article]) -> None:
        self._articles = articles
        self._menu.offer([Option(article.title) for article in articles])
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        heading, lines = Panel("No article", ()), [line(dim("Nothing matches. Try another word."))]
        if self._articles:
            article = self._articles[self._menu.index]
            heading, lines = Panel(article.title, (), dim(article.group)), list(_article_lines(article))
            if demo := self._demo_by_topic.get(article.name):
                lines += [(), line(strong("Enter", "key"), dim(f" shows it: {demo.title}"))]
        self.query_one(PanelView).show(heading)
        self.query_one("#article", Paragraphs).show(*lines)
        self._reading.scroll_home()

    def on_input_submitted(self) -> None:
        if self._articles and (demo := self._demo_by_topic.get(self._articles[self._menu.index].name)):
            self.app.open(DemoScreen(demo.scene()))

    def action_browse(self, way: int) -> None:
        if self._articles:
            self._menu.highlighted = (self._menu.index + way) % len(self._articles)

    def action_page(self, way: int) -> None:
        self._reading.scroll_relative(y=way * (self._reading.size.height - 2))
