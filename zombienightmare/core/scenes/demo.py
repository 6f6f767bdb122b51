"""A scene as a series of frames to step through."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from attrs import evolve, frozen

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.rules.events import Event, Tone
from zombienightmare.core.scenes.script import Do, Expect, Refuse, Say, Scene


@frozen
class Frame:
    """One picture of a demo: the match at that moment, its narration, and the command that led to it."""

    match: Match[Any]  # Each frame has a copy of its own.
    narration: str
    command: str = ""  # This is empty in a frame that only narrates.
    events: Sequence[Event] = ()
    actor: str | None = None


def frames(scene: Scene, fresh_seed: int | None = None) -> list[Frame]:
    """Play a scene, and return its frames.

    With a fresh seed the fixed dice are dropped, and a command that no longer fits is shown as refused.
    """
    if fresh_seed is not None:
        scene = evolve(scene, setup=evolve(scene.setup, seed=fresh_seed, fixed_dice={}))
    return list(_frames(scene))


def _frames(scene: Scene) -> Iterator[Frame]:
    match = scene.start()
    cues = [cue for _, cue in scene.script if not isinstance(cue, Expect)]
    if not (cues and isinstance(cues[0], Say)):
        cues.insert(0, Say(scene.title))
    narration, unshown = "", list(match.events)
    for cue, run in groupby(cues):
        if isinstance(cue, Say):
            narration = cue.text
            yield Frame(match.copy(), narration, events=unshown)
            unshown = []
            continue
        repeats, event_count = len(list(run)), len(match.events)
        actor = None
        for _ in range(repeats):
            actor = _attempt(match, cue)
        command = cue.command if repeats == 1 else f"{cue.command} ({repeats} times)"
        yield Frame(match.copy(), narration, command, match.events[event_count:], actor)


def _attempt(match: Match[Any], cue: Do | Refuse) -> str | None:
    """Play a cue's command, or log its refusal, and return the name of the piece that it was for."""
    actor = None
    try:
        for command in match.game.grammar.parse(cue.command):
            actor = command.actor
            match.play(command)
    except Refused as reason:
        match.events.append(Event(f"Refused: {reason}", Tone.BAD))
    return actor
