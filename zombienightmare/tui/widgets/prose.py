"""Passages of a story, with their labels in a column."""

from collections.abc import Iterator, Sequence

from textual.strip import Strip

from zombienightmare.core.view.story import Passage
from zombienightmare.tui.text import content, heading, strip, wrapped
from zombienightmare.tui.widgets.row_view import BLANK, RowView

LABEL_GAP = 2


class Prose(RowView):
    """Shows passages one below the other, and is as tall as they are."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        super().__init__()
        self._passages = passages

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        return [row for passage in self._passages for row in (BLANK, *self._passage_rows(passage, width))][1:]

    def _passage_rows(self, passage: Passage, width: int) -> Iterator[Strip]:
        ascii_only = self.app.abilities.ascii_only
        labels = [content(paragraph.label, ascii_only) for paragraph in passage.paragraphs]
        column = min(max((label.cell_length for label in labels), default=0) + LABEL_GAP, width // 2)
        if passage.title:
            yield strip(heading(passage.title, width))
        for paragraph, label in zip(passage.paragraphs, labels, strict=True):
            indent = column if paragraph.label else 0
            margin = strip(label.truncate(indent, pad=True))
            for row in wrapped(paragraph.text, width - indent, 0, ascii_only):
                yield Strip.join([margin, row])
                margin = strip(content(()).pad_left(indent))
