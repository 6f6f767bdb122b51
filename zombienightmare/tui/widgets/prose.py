"""Text that is set in columns."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from textual.strip import Strip

from zombienightmare.core.view.story import Passage
from zombienightmare.core.view.text import Line
from zombienightmare.tui.text import content, heading, strip, wrapped
from zombienightmare.tui.widgets.row_view import BLANK, RowView

LABEL_GAP = 2
COLUMN_WIDTH = 38


class Columns(RowView):
    """Shows short lines in as many columns as fit, which are read downwards."""

    def __init__(self, lines: Iterable[Line]) -> None:
        super().__init__()
        self._entries = list(lines)

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        count = max(1, width // (COLUMN_WIDTH + 1))
        entries = (wrapped(parts, COLUMN_WIDTH, 0, self.app.abilities.ascii_only) for parts in self._entries)
        share, left_over = divmod(len(self._entries), count)  # The first columns each take one left over.
        columns = [list(islice(entries, share + 1 if index < left_over else share)) for index in range(count)]
        # Neighbours are the entries that stand side by side. They take as many rows as the tallest of them.
        return [
            Strip.join(part.adjust_cell_length(COLUMN_WIDTH + 1) for part in row)
            for neighbours in zip_longest(*columns, fillvalue=())
            for row in zip_longest(*neighbours, fillvalue=BLANK)
        ]


class Prose(RowView):
    """Shows passages one below the other, and is as tall as they are."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        super().__init__()
        self._passages = passages

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        rows = [row for passage in self._passages for row in (BLANK, *self._passage_rows(passage, width))]
        return rows[1:]  # The first passage needs no blank row above it.

    def _passage_rows(self, passage: Passage, width: int) -> Iterator[Strip]:
        """Yield a passage's heading and wrapped paragraphs, with any paragraph's label in a column at the left."""
        ascii_only = self.app.abilities.ascii_only
        labels = [content(paragraph.label, ascii_only) for paragraph in passage.paragraphs]
        label_width = min(max((label.cell_length for label in labels), default=0) + LABEL_GAP, width // 2)
        if passage.title:
            yield from heading(passage.title, width)
        for paragraph, label in zip(passage.paragraphs, labels, strict=True):
            indent = label_width if paragraph.label else 0
            margin = strip(label.truncate(indent, pad=True))
            for row in wrapped(paragraph.text, width - indent, 0, ascii_only):
                yield Strip.join([margin, row])
                margin = strip(content(()).pad_left(indent))  # Only the first row has the label.
