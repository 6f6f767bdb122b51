"""Measuring, fitting and wrapping lines."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from zombienightmare.core.view.text import Cell, Line, Span
from zombienightmare.core.words import printable

WORDS = re.compile(r"\s+|\S+")


def _width(part: Span | Cell) -> int:
    if isinstance(part, Cell):
        return 2
    return len(part.text) if part.text.isascii() else cell_len(printable(part.text))


def width_of(parts: Line) -> int:
    return sum(map(_width, parts))


def blank(width: int, paper: str = "panel") -> Span:
    return Span(" " * width, paper=paper)


@lru_cache(maxsize=2048)
def fit(parts: Line, width: int, paper: str = "panel") -> Line:
    """Cut or padded to exactly that width. `paper` goes behind everything that has none of its own."""
    fitted: list[Span | Cell] = []
    room = max(0, width)
    for part in parts:
        if isinstance(part, Span) and part.paper == "panel" != paper:
            part = part._replace(paper=paper)
        if _width(part) > room:
            if isinstance(part, Span) and room:
                cut = set_cell_size(printable(part.text), room - 1)
                fitted.append(part._replace(text=cut + ("…" if part.text[room - 1 :].strip() else " ")))
                room = 0
            break
        fitted.append(part)
        room -= _width(part)
    return (*fitted, blank(room, paper)) if room else tuple(fitted)


def spread(left: Line, right: Line, width: int, paper: str = "panel") -> Line:
    """One at each end; if they meet, the left gives way."""
    room = min(width, width_of(right))
    return fit(left, width - room, paper) + fit(right, room, paper)


def centred(parts: Line, width: int) -> Line:
    return fit((blank(max(0, width - width_of(parts)) // 2), *parts), width)


@lru_cache(maxsize=2048)
def wrap(parts: Line, width: int, indent: int = 0) -> tuple[Line, ...]:
    """Broken between words. Lines after the first are indented."""
    if width_of(parts) <= width:
        return (parts,)
    lines: list[list[Span | Cell]] = [[]]
    used = 0
    for word in _words(parts, max(1, width - indent)):
        if used + _width(word) > width:
            if isinstance(word, Span) and word.text.isspace():
                used = width
                continue
            lines.append([blank(indent)])
            used = indent
        lines[-1].append(word)
        used += _width(word)
    return tuple(map(tuple, lines))


def _words(parts: Line, longest: int) -> Iterable[Span | Cell]:
    for part in parts:
        if isinstance(part, Cell):
            yield part
            continue
        for word in WORDS.findall(part.text):
            yield from (part._replace(text=word[at : at + longest]) for at in range(0, len(word), longest))


def wrap_all(lines: Iterable[Line], width: int, indent: int = 0) -> list[Line]:
    return [row for parts in lines for row in wrap(parts, width, indent)]


def filled(lines: Iterable[Line], width: int, height: int) -> list[Line]:
    """A block of exactly that size."""
    rows = [fit(parts, width) for parts in lines][: max(0, height)]
    return rows + [fit((), width)] * (height - len(rows))
