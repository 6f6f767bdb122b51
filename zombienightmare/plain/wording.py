"""Turning panels, events and options into sentences that can be read aloud."""

from collections.abc import Iterable, Sequence
from typing import Any

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.core.view.story import Story
from zombienightmare.core.view.text import Line, Panel, Span, spoken
from zombienightmare.core.words import full_sentence, listed, with_aside

MOST_NAMED = 8


def sentences(texts: Iterable[str]) -> str:
    """Make each text a full sentence and join them, leaving out any that are empty."""
    return " ".join(filter(None, map(full_sentence, texts)))


def lines_text(lines: Iterable[Line]) -> str:
    """Turn a panel's lines into one paragraph for a screen reader, a sentence for each, without any map cells."""
    texts = ("".join(spoken(part.text) for part in parts if isinstance(part, Span)) for parts in lines)
    return sentences(" ".join(text.split()) for text in texts)


def panel_text(panel: Panel) -> str:
    """Word a whole panel as one paragraph."""
    heading = ", ".join(filter(None, map(spoken, (panel.title, panel.aside.text))))
    return f"{heading}: {lines_text(panel.lines) or 'Nothing.'}"


def event_text(event: Event, story: Story[Any]) -> str:
    """Word an event with its roll. The many dice that place an arrival are left out, as they tell a player nothing."""
    # A zombie's name ends in a number, as in `z3`. The player needs it in order to type a command about that zombie.
    numbered = [name.capitalize() for name in (event.actor, event.target) if name and name[-1].isdigit()]
    text = event.text
    if numbered and not story.events_name_zombies:
        text = with_aside(text, listed(numbered))
    roll = "" if event.kind is EventKind.ARRIVAL else str(event.roll)
    return sentences([text, roll])


def bearing(start: Square, goal: Square) -> str:
    """Say where one square lies from another, in the form `3 north and 1 east`."""
    east, south = goal.x - start.x, goal.y - start.y
    parts = [f"{abs(south)} {'south' if south > 0 else 'north'}"] if south else []
    parts += [f"{abs(east)} {'east' if east > 0 else 'west'}"] if east else []
    if goal.floor != start.floor:
        parts.append("upstairs" if goal.floor else "downstairs")
    return listed(parts) if parts else "here"


def some_of(texts: Sequence[str], most: int = MOST_NAMED) -> str:
    """Join the first `most` texts, and count the rest. If only one would be left out, it is named instead."""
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
