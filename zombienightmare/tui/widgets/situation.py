"""The line above the map that sums the situation up."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from textual.content import Content
from textual.strip import Strip

from zombienightmare.core.view.signs import Clause
from zombienightmare.core.view.text import Span
from zombienightmare.tui.text import content, strip
from zombienightmare.tui.widgets.row_view import RowView


class SituationBar(RowView):
    """Shows as many clauses as fit, in as full a wording as fits. In a narrow window several get two rows."""

    clauses: tuple[Clause, ...] = ()

    def show(self, clauses: Sequence[Clause]) -> None:
        # The lists become tuples, because the cache of `_rows` has to hash them.
        self.clauses = tuple(clause._replace(wordings=tuple(clause.wordings)) for clause in clauses)
        self.set_class(len(clauses) > 1, "long")  # The stylesheet may give a "long" bar two rows.
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Strip]:
        return _rows(self.clauses, width, height)


@lru_cache(maxsize=32)
def _rows(clauses: tuple[Clause, ...], width: int, height: int) -> Sequence[Strip]:
    """Lay the clauses out in the fullest wordings that fit. If even the shortest do not, drop clauses from the end."""
    rows: Sequence[Strip] = ()
    for kept in range(len(clauses), 0, -1):
        # Try each way of wording the clauses, starting with the one that loses least by being short.
        choices = product(
            *(_with_losses(clause, place, width) for place, clause in enumerate(clauses[:kept]))
        )
        for chosen in sorted(choices, key=lambda chosen: sum(loss for loss, _ in chosen)):
            spans = [span for _, span in chosen]
            if kept > 1 and sum(len(span.text) + 1 for span in spans) > width * height:
                continue  # These cannot fit. A lone clause is laid out anyway, to be cut short at the end.
            if len(rows := _laid_out(spans, width)) <= height:
                return rows
    return rows[:height]


def _with_losses(clause: Clause, place: int, width: int) -> list[tuple[float, Span]]:
    """Return a clause's wordings, each with a penalty (`loss`) for being shortened. `place` is the clause's index.

    The loss is squared, so that two small cuts are better than a large one, and it is less for a later clause.
    """
    weighed = [
        (
            (index / len(clause.wordings)) ** 2 / (1 + place),
            Span(f"! {words}.", "bright", "undead", bold=True)
            if clause.is_alarm
            else Span(f"{words}.", clause.ink),
        )
        for index, words in enumerate(clause.wordings)
    ]
    # A clause that runs on to the next row is hard to read, so it does so only if it cannot be made to fit.
    return [(loss, span) for loss, span in weighed if len(span.text) < width] or weighed[-1:]


def _laid_out(spans: Sequence[Span], width: int) -> list[Strip]:
    """Pack the clauses into rows of `width`, breaking inside a clause only if it is too long for one row."""
    rows = [Content()]
    for span in spans:
        first, *rest = content((span,)).wrap(max(1, width - 1))
        if rows[-1].cell_length and rows[-1].cell_length + 1 + first.cell_length > width:
            rows.append(Content())
        rows[-1] += Content(" ") + first.rstrip()
        rows += [Content(" ") + part.rstrip() for part in rest]
    return [*map(strip, rows)]
