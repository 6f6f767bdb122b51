"""Listing the commands that can be typed now, with their odds and warnings."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, runtime_checkable

from zombienightmare.core.rules.commands import Command
from zombienightmare.core.words import listed
from zombienightmare.plain.wording import sentences
from zombienightmare.play.client import Client

MOST_OF_A_VERB = 5


@runtime_checkable
class _Action(Protocol):
    """A command that can explain itself, as those of every shipped game can."""

    def why_not(self, state: Any) -> str | None: ...

    def warning(self, state: Any) -> str | None: ...

    def preview(self, state: Any) -> Any: ...


def warning_of(command: Command, state: Any) -> str | None:
    """Return what a player should confirm before a command. One that will be refused needs no warning."""
    return command.warning(state) if isinstance(command, _Action) and not command.why_not(state) else None


def _details(command: Command, state: Any) -> str:
    if not isinstance(command, _Action):
        return ""
    preview, warning = command.preview(state), command.warning(state)
    return sentences([*(preview.notes or [preview.aside]), f"Warning: {warning}" if warning else ""])


def legal_by_verb(client: Client, name: str | None) -> dict[str, list[Command]]:
    """Return the commands that this client may give to a piece or, with no name, to the game itself."""
    found: dict[str, list[Command]] = {}
    for command in client.match.game.legal_commands(client.state):
        if command.actor == name and not client.why_not(command):
            found.setdefault(command.verb, []).append(command)
    return found


def describe(commands: Sequence[Command], state: Any, *, in_full: bool = False) -> Iterator[str]:
    """Yield lines for the commands of one verb. Those with the same odds share a line.

    Unless they are wanted `in_full`, only a few are given, and those with a warning only if none is safe.
    """
    safe = [command for command in commands if not warning_of(command, state)]
    risky = [command for command in commands if warning_of(command, state)]
    alike: dict[str, list[Command]] = {}
    for command in [*safe, *risky] if in_full else safe or risky[:1]:
        alike.setdefault(_details(command, state), []).append(command)
    shown = 0
    for details, group in [*alike.items()][: None if in_full else MOST_OF_A_VERB]:
        is_brief = all(len([*command.arguments()]) == 1 for command in group) and len(group) <= 8
        first, *others = group if in_full or is_brief else group[:2]
        shown += 1 + len(others)
        endings = [" ".join(map(str, other.arguments())) or "nothing more" for other in others]
        also = f" (or {listed(endings, 'or')})" if others else ""
        if others and len([*first.arguments()]) > 1:
            also = f" (or {listed(others, 'or')})"
        yield f"{first}{also}{f': {details}' if details else ''}"
    if shown < len(commands):
        request = " ".join(filter(None, ["actions", commands[0].actor, commands[0].verb]))
        yield f"For {len(commands) - shown} more, type {request}."
