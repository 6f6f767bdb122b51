"""A scene as a series of frames to step through."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from attrs import evolve, frozen

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.rules.events import Event, Tone
from zombienightmare.core.scenes.script import Do, Expect, Refuse, Say, Scene


@frozen
class Frame:
    """One picture of a demo: the match at that moment, its narration, and the command that led to it."""

    match: Match[Any]  # Each frame has a copy of its own.
    narration: str
    command: str = ""  # This is empty in a frame that only narrates.
    events: Sequence[Event] = ()
    actor: str | None = None  # This names the piece that was commanded, if one was.
    cues: Sequence[Do | Refuse] = ()  # These were played to reach it from the frame before.


def frames(scene: Scene, fresh_seed: int | None = None) -> list[Frame]:
    """Play a scene, and return its frames.

    With a fresh seed the fixed dice are dropped, and a command that no longer fits is shown as refused.
    """
    if fresh_seed is not None:
        scene = evolve(scene, setup=evolve(scene.setup, seed=fresh_seed, fixed_dice={}))
    return list(_frames(scene))


def _frames(scene: Scene) -> Iterator[Frame]:
    """Play the script, and yield a frame for each narration and command. The title opens it if no narration does."""
    match = scene.start()
    cues = [cue for _, cue in scene.script if not isinstance(cue, Expect)]
    if not (cues and isinstance(cues[0], Say)):
        cues.insert(0, Say(scene.title))
    narration = ""
    opening_events = list(match.events)  # Only the first frame shows these.
    for cue, repeats in groupby(cues):  # A line that is repeated makes only one frame.
        if isinstance(cue, Say):
            narration = cue.text
            yield Frame(match.copy(), narration, events=opening_events)
            opening_events = []
            continue
        yield _played(match, narration, [cue] * len(list(repeats)))


def _played(match: Match[Any], narration: str, cues: Sequence[Do | Refuse]) -> Frame:
    """Play a run of identical script lines on `match`, and return one frame that shows their result."""
    event_count = len(match.events)
    actors = [_attempt(match, cue) for cue in cues]
    command = f"{cues[0].command} ({len(cues)} times)" if len(cues) > 1 else cues[0].command
    return Frame(match.copy(), narration, command, match.events[event_count:], actors[-1], cues)


def _rolls_used(scene: Scene, before: dict[str, list[Face]], frame: Frame) -> list[tuple[str, int]]:
    """List the numeric rolls that a frame used, as `(die name, index)` into `before`, the fixed dice before it."""
    unused = frame.match.dice.fixed  # Rolls are used up from the front of each die's list.
    # A die for which the game lists no faces is left out, since there is no other face to try.
    return [
        (name, place)
        for name, faces in before.items()
        for place in range(len(faces) - len(unused.get(name, ())))
        if isinstance(faces[place], int) and scene.game.dice[name]
    ]


def other_outcome(scene: Scene, all_frames: Sequence[Frame], index: int) -> Frame | None:
    """Return frame `index` replayed with one roll changed just enough to alter its result, or None if no roll can."""
    frame = all_frames[index]
    # Frame 0 has no frame before it, so it is replayed by starting the match again.
    fixed = all_frames[index - 1].match.dice.fixed if index else scene.setup.fixed_dice
    for name, place in _rolls_used(scene, fixed, frame):
        rolled = int(fixed[name][place])
        nearest_first = sorted(scene.game.dice[name], key=lambda face: abs(int(face) - rolled))
        for face in nearest_first[1:]:  # The very nearest is the one that was rolled.
            changed_dice = {die: list(faces) for die, faces in fixed.items()}
            changed_dice[name][place] = face
            narration = f"The other outcome: the {name} roll is {face}, and not {rolled}."
            if index:
                match = all_frames[index - 1].match.copy()
                match.dice.fixed = changed_dice
                other = _played(match, narration, frame.cues)
            else:
                match = Match.start(scene.game, evolve(scene.setup, fixed_dice=changed_dice))
                other = Frame(match, narration, events=match.events)
            if other.match.state != frame.match.state:
                return other
    return None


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
