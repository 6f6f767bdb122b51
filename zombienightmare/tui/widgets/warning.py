"""A warning that stays above whichever page is shown."""

from collections.abc import Callable, Sequence

from zombienightmare.core.view.text import Line, line, strong
from zombienightmare.tui.widgets.panels import prompt_lines

MOST_ROWS = 4
PAGE_ROWS = 12  # No page can be drawn in fewer.


def below_warning(
    draw: Callable[[int, int], Sequence[Line]], warning: str, width: int, height: int
) -> Sequence[Line]:
    """Draw a page in the rows that the warning leaves. In the smallest window it covers the banner."""
    if not warning or width < 4:
        return draw(width, height)
    rows = prompt_lines([line(strong(warning, "bad"))], width)
    if height <= PAGE_ROWS:
        return [rows[0], *draw(width, height)[1:]]
    rows = rows[: min(MOST_ROWS, height - PAGE_ROWS)]
    return [*rows, *draw(width, height - len(rows))]
