"""The line above the map that sums the situation up."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from textual.strip import Strip

from zombienightmare.core.view.signs import Clause
from zombienightmare.core.view.text import Span
from zombienightmare.tui.text import content, strip
from zombienightmare.tui.widgets.row_view import RowView


class SituationBar(RowView):
    """Shows as many clauses as fit, in as full a wording as fits. In a narrow window several get two rows."""

    clauses: tuple[Clause, ...] = ()

    def show(self, clauses: Sequence[Clause]) -> None:
        self.clauses = tuple(clause._replace(wordings=tuple(clause.wordings)) for clause in clauses)
        self.set_class(len(clauses) > 1, "long")
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        return _rows(self.clauses, width, height)


@lru_cache(maxsize=32)
def _rows(clauses: tuple[Clause, ...], width: int, height: int) -> list[Strip]:
    """Choose the fullest wordings that fit. Sooner than leave a clause out, all are cut short."""
    rows = [[_span(clause, clause.wordings[-1]) for clause in clauses[:1]]]
    for kept in range(len(clauses), 0, -1):
        choices = ([_span(clause, words) for words in clause.wordings] for clause in clauses[:kept])
        fullest = sorted(
            product(*map(_with_losses, choices)), key=lambda chosen: sum(loss for loss, _ in chosen)
        )
        layouts = (_packed([span for _, span in chosen], width) for chosen in fullest)
        if fitting := next(
            (rows for rows in layouts if len(rows) <= height and max(map(_length, rows)) <= width), None
        ):
            rows = fitting
            break
    return [strip(content(tuple(row)).truncate(width, ellipsis=True)) for row in rows]


def _with_losses(spans: Sequence[Span]) -> list[tuple[float, Span]]:
    """Weigh what each wording leaves out. Two small cuts are better than a large one, and an alarm counts most."""
    return [((index / len(spans)) ** 2 * (3 if span.bold else 1), span) for index, span in enumerate(spans)]


def _span(clause: Clause, words: str) -> Span:
    return (
        Span(f" ! {words} ", "bright", "undead", bold=True)
        if clause.is_alarm
        else Span(f" {words}.", clause.ink)
    )


def _length(spans: Sequence[Span]) -> int:
    return sum(len(span.text) for span in spans)


def _packed(spans: Sequence[Span], width: int) -> list[list[Span]]:
    rows: list[list[Span]] = []
    for span in spans:
        if not rows or _length([*rows[-1], span]) > width:
            rows.append([])
        rows[-1].append(span)
    return rows
