"""Fitting the recap into the rows that the log has."""

from bisect import bisect_left
from collections.abc import Sequence

from textual.strip import Strip

from zombienightmare.core.match.recap import by_importance, headline
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.text import Line, Span, dim, line, strong
from zombienightmare.tui.text import event_line, wrapped

SHORTEST_EVENT = 12  # No event is told in fewer characters.


def recap_rows(recap: Sequence[Event], width: int, height: int, label: str = "Meanwhile:") -> Sequence[Strip]:
    """Fit a recap into `height` rows: a line for each event if possible, or else one paragraph of the main ones."""
    title = _title(recap, label)
    ranked = by_importance(recap)  # These are the places in the recap of only the events worth telling.
    # Try every event first, and then only those.
    for places in (range(len(recap)), sorted(ranked)):
        if len(places) <= height:
            first, *rest = (event_line(recap[place]) for place in places)
            rows = [row for parts in (line(*title, " ", *first), *rest) for row in wrapped(parts, width, 2)]
            if len(rows) <= height:
                return rows

    def paragraph(count: int) -> Sequence[Strip]:
        lines = (event_line(recap[place], with_roll=False) for place in sorted(ranked[:count]))
        told = (part for parts in lines for part in (" ", *parts))
        return wrapped(line(*title, *told, dim(" …" if count < len(ranked) else "")), width)

    # Search by halves for the largest number of events whose paragraph still fits.
    counts = range(1, min(len(ranked), height * width // SHORTEST_EVENT) + 1)
    # `counts` starts at 1, so the index of the first count that is too tall is the last count that fits.
    fitting = bisect_left(counts, True, key=lambda count: len(paragraph(count)) > height)
    return paragraph(max(1, fitting))[:height]


def _title(recap: Sequence[Event], label: str) -> Line:
    title = line(strong(label, "heading"))
    if not (words := headline(recap)):
        return title
    return line(*title, " ", Span(f" {words.upper()} ", "bright", "neutral", bold=True))
