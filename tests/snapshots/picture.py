"""Writes down what an emulated terminal shows: its text, and then its styles."""

from functools import cache
from itertools import count, groupby, product
from string import ascii_letters

from zombienightmare.tui.palette import PALETTE

COLOUR_NAMES = {colour.true.removeprefix("#"): name for name, colour in PALETTE.items()}
ATTRIBUTES = ("bold", "italics", "underscore", "strikethrough", "reverse", "blink")


def colour(value):
    return f"{COLOUR_NAMES[value]} #{value}" if value in COLOUR_NAMES else value


@cache
def style(cell):
    attributes = (name for name in ATTRIBUTES if getattr(cell, name))
    return ", ".join([f"{colour(cell.fg)} on {colour(cell.bg)}", *attributes])


def is_marked(cell):
    return cell.reverse or cell.underscore or cell.strikethrough


def is_blank(cell):
    """Return whether only the cell's background can be seen."""
    return cell.data in (" ", "") and not is_marked(cell)


def row_styles(cells):
    """Yield each cell's style. A blank has no ink to see, so it joins the run before it if it can."""
    last = None
    for cell in cells:
        if not is_blank(cell):
            last = cell
        elif not last or last.bg != cell.bg or is_marked(last):
            last = cell._replace(fg="default", bold=False, italics=False, blink=False)
        yield style(last)


def picture(screen):
    """Return the lines of a snapshot. A row's styles are runs, each a letter of the legend and a length."""
    letters = ("".join(word) for length in count(1) for word in product(ascii_letters, repeat=length))
    legend, runs = {}, []
    for y in range(screen.lines):
        row = []
        for name, cells in groupby(row_styles(screen.buffer[y][x] for x in range(screen.columns))):
            if name not in legend:
                legend[name] = next(letters)
            row.append(f"{legend[name]}{len(list(cells))}")
        runs.append(f"{y + 1:>2}: {' '.join(row)}")
    return [
        *(f"{row}|" for row in screen.display),
        "",
        "Styles, by row:",
        *runs,
        "",
        *(f"{letter} = {name}" for name, letter in legend.items()),
    ]
