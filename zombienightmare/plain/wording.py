"""Turning panels, events and options into sentences that can be read aloud."""

import re
from collections.abc import Iterable, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.view.text import Line, Panel, Span
from zombienightmare.core.words import counted, listed, sentence, words_in

MOST_NAMED = 8
# Panels use these signs, each as a whole span, to save room.
SIGNS = {
    "[ ] ": "Not yet: ",
    "[x] ": "Done: ",
    " up ": "  upstairs  ",
    "now (with radio) / militia due": "",
    " +": "  health kit",
    " !": "  grenade",
    " + !": "  health kit  grenade",
}


def full_sentence(text: str) -> str:
    """Give a text a capital and a full stop, unless it is empty."""
    text = text.strip()
    return text and sentence(text if text[-1] in ".?!:" else f"{text}.")


def sentences(texts: Iterable[str]) -> str:
    return " ".join(filter(None, map(full_sentence, texts)))


def _pips(found: re.Match[str]) -> str:
    """Word a row of full and empty dots, without repeating a number that stands before it."""
    number, left = found[1] or "", found[2].count("●")
    before = "" if number.strip() in ("", str(left)) else f"{number} "
    return f"{before}{left} of {len(found[2])}  "


def _span_text(span: Span) -> str:
    if set(span.text) == {"+"}:
        return f"  {counted(len(span.text), 'wound')}"
    return SIGNS.get(span.text, span.text)


def line_text(parts: Line) -> str:
    """Word one line of a panel. Dots become numbers, gaps become commas, and map cells are left out."""
    text = "".join(_span_text(part) for part in parts if isinstance(part, Span))
    text = re.sub(r"(\b\d+ )?([●○]+)", _pips, text)
    text = re.sub(r"\b(\d+) \(\1\)", r"\1", text)  # The virtual turn is worth saying only if it differs.
    text = re.sub(r"(?<=[\d)]) ?/ ?(?=\d)", " of ", text)
    text = re.sub(r"\b(\d)d, (\d)\+", r"rolls \1, hits on \2 or more", text)
    text = re.sub(r"\ba \?", "a question mark", text)
    return re.sub(r" {2,}", ", ", text.strip())


def panel_body(panel: Panel) -> str:
    return sentences(map(line_text, panel.lines))


def panel_text(panel: Panel) -> str:
    """Word a whole panel as one paragraph."""
    aside = line_text((panel.aside,))
    return f"{panel.title}{f', {aside}' if aside else ''}: {panel_body(panel) or 'Nothing.'}"


def event_text(event: Event) -> str:
    """Word an event with its roll. The many dice that place an arrival are left out, as they tell a player nothing."""
    # A command needs a zombie's name, which some games leave out of the text.
    unnamed = [
        name.capitalize()
        for name in (event.actor, event.target)
        if name and name[-1].isdigit() and name not in words_in(event.text)
    ]
    text = f"{event.text.removesuffix('.')} ({listed(unnamed)})" if unnamed else event.text
    return sentences([text, "" if event.kind is EventKind.ARRIVAL else str(event.roll)])


def bearing(start: Square, goal: Square) -> str:
    """Say where one square lies from another, in the form `3 north and 1 east`."""
    east, south = goal.x - start.x, goal.y - start.y
    parts = [f"{abs(south)} {'south' if south > 0 else 'north'}"] if south else []
    parts += [f"{abs(east)} {'east' if east > 0 else 'west'}"] if east else []
    if goal.floor != start.floor:
        parts.append("upstairs" if goal.floor else "downstairs")
    return listed(parts) if parts else "here"


def some_of(texts: Sequence[str], most: int = MOST_NAMED) -> str:
    """Join the first few texts, and count the rest."""
    return listed(texts if len(texts) <= most + 1 else [*texts[:most], f"{len(texts) - most} more"])


def typed(commands: Sequence[Command]) -> str:
    """Write commands as they are typed, with one piece's steps run together as in `jack move e e`."""
    texts: list[str] = []
    for before, command in zip([None, *commands], commands, strict=False):
        if before and before.is_move and command.is_move and before.actor == command.actor:
            texts[-1] = " ".join([texts[-1], *map(str, command.arguments())])
        else:
            texts.append(str(command))
    return ", then ".join(texts)
