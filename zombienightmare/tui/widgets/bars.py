"""The strips of text at the top and the bottom of a screen."""

from collections.abc import Sequence

from textual import getters
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from zombienightmare.core.view.text import Line, Span, line
from zombienightmare.tui.actions import Hints
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.text import content, paragraphs, spread, style


class Banner(Widget):
    """The top row: a title in its own colour, and a few words at the right."""

    title = reactive(Span(""))
    aside = reactive("")

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.set_reactive(Banner.title, Span(title.upper(), "bright", "neutral", bold=True))

    def render(self) -> Content:
        width, title = self.size.width, line(" ", self.title, "  ")
        aside = Content(f"{self.aside} ").truncate(max(0, width - content(title).cell_length), ellipsis=True)
        return spread(title, line(Span(aside.plain, "bright")), width).stylize_before(
            style("bright", self.title.paper)
        )


class HintBar(Widget):
    """The bottom row: the keys that apply now. The last always shows, and of the others as many as fit."""

    app = getters.app(BaseApp)
    hints: reactive[Hints] = reactive(())

    def __init__(self, hints: Hints = ()) -> None:
        super().__init__()
        self.set_reactive(HintBar.hints, hints)

    def render(self) -> Content:
        *others, last = [content(self.app.keymap.hint(*hint)) for hint in self.hints] or [Content()]
        shown, last = Content(" "), last.rstrip()
        for hint in others:
            if shown.cell_length + hint.cell_length + last.cell_length <= self.size.width:
                shown += hint
        return shown + last


class Paragraphs(Static):
    """Lines of text that wrap. With none, it takes no room."""

    def __init__(
        self, lines: Sequence[Line] = (), *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(paragraphs(lines), id=id, classes=classes)
        self._shown, self.display = list(lines), bool(lines)

    def show(self, *lines: Line) -> None:
        """Replace the text, or hide the widget if there is none. The slow layout is redone only for a new height."""
        if self._shown != list(lines) and (self.display or any(lines)):  # Hidden and empty needs no update.
            self._shown, self.display = list(lines), any(lines)
            text = paragraphs(lines)
            width, height = self.size  # The width is 0 if the widget has not been laid out.
            is_new_height = not width or text.get_height(self.styles, width) != height  # type: ignore[arg-type]
            self.update(text, layout=is_new_height)
