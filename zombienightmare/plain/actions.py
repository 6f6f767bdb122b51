"""Listing the commands that can be typed now, with their odds and warnings."""

from collections.abc import Iterator, Sequence

from zombienightmare.core.rules.commands import Command
from zombienightmare.core.words import listed
from zombienightmare.plain.wording import MOST_NAMED, sentences
from zombienightmare.play.client import Client

MOST_OF_A_VERB = 5


def legal_by_verb(client: Client, name: str | None) -> dict[str, list[Command]]:
    """Return this client's legal commands for the named piece, by verb. With None, return those that need no piece."""
    found: dict[str, list[Command]] = {}
    for command in client.match.game.legal_commands(client.state):
        if command.actor == name and not client.why_not(command):
            found.setdefault(command.verb, []).append(command)
    return found


def describe(client: Client, commands: Sequence[Command], *, in_full: bool = False) -> Iterator[str]:
    """Yield lines for the commands of one verb. Those with the same odds share a line.

    Without `in_full`, only a few are listed, and a risky one is listed only if none is safe.
    """
    with_warnings = [(command, client.match.game.warning(client.state, command)) for command in commands]
    safe = [(command, warning) for command, warning in with_warnings if not warning]
    risky = [(command, warning) for command, warning in with_warnings if warning]
    commands_by_details: dict[str, list[Command]] = {}
    to_list = [*safe, *risky] if in_full else (safe or risky[:1])
    for command, warning in to_list:
        details = sentences([*command.explain(client.state), f"Warning: {warning}" if warning else ""])
        commands_by_details.setdefault(details, []).append(command)
    groups = list(commands_by_details.items())
    shown_count = 0
    for details, group in groups if in_full else groups[:MOST_OF_A_VERB]:
        is_brief = len(group) <= MOST_NAMED and all(len([*command.arguments()]) == 1 for command in group)
        first, *others = group if in_full or is_brief else group[:2]  # Two examples stand for a wordy group.
        shown_count += 1 + len(others)
        # With one argument, the others are shortened to it, as in `jack move n (or e or s)`.
        endings = [" ".join(map(str, other.arguments())) or "nothing more" for other in others]
        has_many_arguments = len([*first.arguments()]) > 1
        also = f" (or {listed(others if has_many_arguments else endings, 'or')})" if others else ""
        yield f"{first}{also}: {details}" if details else f"{first}{also}"
    if shown_count < len(commands):
        request = " ".join(filter(None, ["actions", commands[0].actor, commands[0].verb]))
        yield f"For {len(commands) - shown_count} more, type {request}."
