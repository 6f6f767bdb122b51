"""Titled panels, the log, and the bars at the top and bottom of a screen."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from zombienightmare.core.rules.events import Event, Tone
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, strong
from zombienightmare.tui.keys import Keymap
from zombienightmare.tui.text import fit, spread, width_of, wrap, wrap_all

Hints: TypeAlias = Sequence[tuple[str, str]]  # an action or a key, and what it does


def rule(title: str, width: int, aside: Span | None = None) -> Line:
    left = line(strong(title, "heading"), " ")
    right = line(" ", aside) if aside and aside.text else ()
    return spread((*left, Span("─" * max(0, width - width_of(left + right)), "faint")), right, width)


def panel_lines(panel: Panel, width: int) -> list[Line]:
    return [rule(panel.title, width, panel.aside), *wrap_all(panel.lines, width, indent=1)]


def stack(panels: Iterable[Panel], width: int, height: int, gap: int = 0) -> list[Line]:
    """As many as fit, in order. Only the first may be cut short."""
    rows: list[Line] = []
    for panel in panels:
        block = [*[()] * (gap if rows else 0), *panel_lines(panel, width)]
        if panel.brief and len(rows) + len(block) > height:
            block = [rule(panel.title, width, panel.aside), *panel.brief]
        if not rows and len(block) > height:
            return [*block[: height - 1], line(dim("…"))]
        if len(rows) + len(block) <= height:
            rows += block
    return rows


def event_line(event: Event, *, with_roll: bool = True) -> Line:
    if event.tone is Tone.HEADING:
        return line(Span("── ", "faint"), strong(event.text, "heading"))
    told = Span(event.text, event.tone.value, bold=event.tone is Tone.GRAVE)
    return line(told, dim(f" [{event.roll}]")) if event.roll and with_roll else line(told)


def log_tail(events: Sequence[Event], width: int, height: int) -> list[Line]:
    rows = wrap_all(map(event_line, events[-height:]), width - 1, indent=2)[-height:] if height > 0 else []
    return [line(" ", *row) for row in rows]


def banner(title: Span, aside: str, width: int) -> Line:
    left = line(" ", title, "  ")
    right = line(Span(f"{aside} ", "bright"))
    return spread(left, fit(right, min(width_of(right), width - width_of(left))), width, title.paper)


def prompt_lines(lines: Iterable[Line], width: int) -> list[Line]:
    return [fit(line(" ", *row), width, "bar") for parts in lines for row in wrap(parts, width - 2)]


def key_hint(keymap: Keymap, action: str, purpose: str) -> Line:
    return line(strong(keymap.label(action), "key"), dim(f" {purpose}  "))


def hint_bar(keymap: Keymap, hints: Hints, width: int) -> Line:
    """The last hint always shows; of the others, as many as fit."""
    *others, last = [key_hint(keymap, action, purpose) for action, purpose in hints]
    shown, last = line(" "), (last[0], dim(f" {hints[-1][1]}"))
    for hint in others:
        if width_of(shown + hint + last) <= width:
            shown += hint
    return fit(shown + last, width, "bar")
