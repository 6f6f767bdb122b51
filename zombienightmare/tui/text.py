"""A game's lines of named colours, as Textual's `Content`. Nothing in them is ever read as markup."""

from collections.abc import Iterable
from functools import cache, lru_cache

from rich.text import Text
from textual.color import Color
from textual.content import Content
from textual.strip import Strip
from textual.style import Style

from zombienightmare.core.rules.events import Event, Tone
from zombienightmare.core.view.text import Cell, Line, Span, dim, line, strong
from zombienightmare.core.words import printable
from zombienightmare.tui.palette import PALETTE


@cache
def style(ink: str, paper: str = "panel", bold: bool = False) -> Style:
    """Return a style by the names of its text colour and its background. On `panel`, the widget's own shows."""
    background = None if paper == "panel" else Color.parse(PALETTE[paper].true)
    return Style(background, Color.parse(PALETTE[ink].true), bold=bold or None)


def text_of(part: Span | Cell, ascii_only: bool) -> str:
    if isinstance(part, Cell):
        return part.ascii if ascii_only else part.glyph
    return printable(part.text)


@lru_cache(maxsize=1024)
def content(parts: Line, ascii_only: bool = False) -> Content:
    """Convert a line of spans and map cells to Textual's styled text."""
    return Content.assemble(
        *((text_of(part, ascii_only), style(part.ink, part.paper, part.bold)) for part in parts)
    )


def paragraphs(lines: Iterable[Line], ascii_only: bool = False) -> Content:
    return Content("\n").join(content(parts, ascii_only) for parts in lines)


def spread(left: Line, right: Line, width: int) -> Content:
    """Put one text at each end of a row. If they meet, the left one is cut short."""
    end = content(right).truncate(width, ellipsis=True)
    start = content(left).truncate(width - end.cell_length, ellipsis=True)
    return start + content((Span(" " * (width - start.cell_length - end.cell_length), "faint"),)) + end


@lru_cache(maxsize=512)
def fitted(parts: Line, width: int) -> Line:
    """Return the line without as many of its optional (`is_spare`) spans, last first, as it takes to fit `width`."""
    for index, part in reversed(list(enumerate(parts))):
        if isinstance(part, Span) and part.is_spare and content(parts).cell_length > width:
            parts = parts[:index] + parts[index + 1 :]
    return parts


def spread_rows(left: Line, right: Line, width: int, indent: int = 0, fill: str = " ") -> list[Content]:
    """Put one text at each end of a row, with `fill` repeated between. If they would meet, use more rows."""
    start, end = content(left), content(right)
    rows = [start]
    if start.cell_length > width > indent + 1:  # The left text is too long, and there is room to wrap it.
        lead, pieces = start[:indent], start[indent:].wrap(width - indent)
        rows = [lead + pieces[0].rstrip(), *(row.rstrip().pad_left(indent) for row in pieces[1:])]
    if end and rows[-1].cell_length + end.cell_length >= width:
        rows.append(Content())  # The right text gets a row of its own.
    gap = width - rows[-1].cell_length - end.cell_length
    last_space = " " if end else ""
    between = f" {fill * width}"[: max(0, gap - len(last_space))] + last_space
    rows[-1] += content((Span(between, "faint"),)) + end
    return rows


@lru_cache(maxsize=256)
def heading(title: str, width: int, aside: Span | None = None) -> tuple[Strip, ...]:
    """Return a heading's rows: the title, a horizontal line, and `aside`, which may be left out if `is_spare`."""
    right = fitted(line(f"{title} ", aside or ""), width)[1:]  # The title is there only to be measured.
    return tuple(map(strip, spread_rows(line(strong(title, "heading")), right, width, fill="─")))


def strip(text: Content) -> Strip:
    return Strip(text.render_segments())


@lru_cache(maxsize=2048)
def wrapped(parts: Line, width: int, indent: int = 0, ascii_only: bool = False) -> tuple[Strip, ...]:
    """Break a line between words. The rows after the first are indented."""
    text = content(parts, ascii_only)
    if text.cell_length <= width or width <= indent + 1:
        return (strip(text),)
    first, *rest = text.wrap(width - indent)
    return strip(first), *(strip(row.pad_left(indent)) for row in rest)


def event_line(event: Event, *, with_roll: bool = True) -> Line:
    """Return an event as a line of the log, coloured by its tone. `with_roll` adds its dice roll in brackets."""
    if event.tone is Tone.HEADING:
        return line(Span("── ", "faint"), strong(event.text, "heading"))
    told = Span(event.text, event.tone.value, bold=event.tone is Tone.GRAVE)
    return line(told, dim(f" [{event.roll}]")) if event.roll and with_roll else line(told)


def rich_text(parts: Line) -> Text:
    """Return a line for the widgets that take rich's text, such as tables."""
    return Text.assemble(
        *((text_of(part, False), style(part.ink, part.paper, part.bold).rich_style) for part in parts)
    )
