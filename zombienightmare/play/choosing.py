"""Carrying out what a player has picked or typed, in the same way on the full screen and in plain text."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeAlias

from attrs import evolve

from zombienightmare.core.errors import Refused
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import Option, Question
from zombienightmare.core.words import sentence
from zombienightmare.play.client import Client

# This shows an option's warning, and calls the given function if the player accepts it or there is none.
Confirm: TypeAlias = Callable[[Option, Callable[[], None]], None]


class Play(Protocol):
    """How a user interface gives commands to its client. `by_hand` is as in `Client.play`."""

    def __call__(self, commands: Iterable[Command], *, by_hand: bool = True) -> None: ...


def pick_option(option: Option, ask: Callable[[Question], None], confirm: Confirm, play: Play) -> None:
    """Act on a picked option: `ask` its further question, or `confirm` and `play` its commands, or raise `Refused`."""
    lazy = option.lazy_commands  # This works the commands out as they are played, so they are not by hand.
    if option.refusal:
        raise Refused(option.refusal)
    if option.then:
        ask(option.then())
    else:
        confirm(option, lambda: play(lazy() if lazy else option.commands, by_hand=not lazy))


def play_typed(client: Client, commands: Iterable[Command], confirm: Confirm, play: Play) -> None:
    """Play a line of commands, stopping to ask before each that has a warning.

    `confirm` calls its second argument if the player agrees, or at once if there is no warning. A command's warning
    is looked up only after those before it have been played.
    """
    waiting = deque(commands)

    def commands_until_next_warning() -> Iterator[Command]:
        yield waiting.popleft()
        while waiting and not _as_option(client, waiting[0]).warning:
            yield waiting.popleft()

    def go_ahead() -> None:
        play(commands_until_next_warning())
        if waiting:
            confirm(_as_option(client, waiting[0]), go_ahead)

    confirm(_as_option(client, waiting[0]), go_ahead)


def _as_option(client: Client, command: Command) -> Option:
    """Wrap a typed command in an option, with the warning or reminder that it would have if picked by key."""
    game, option = client.match.game, Option(sentence(str(command)), (command,))
    if client.why_not(command):
        return option
    # `client.state` would be stale, since it is renewed only after a whole line of commands.
    state = game.seen_by(client.match.state, None if client.hides_hand else client.viewer)
    if command == game.end_step(state):
        return game.presenter.end_step(state)
    return evolve(option, warning=game.warning(state, command))
