"""Carrying out what a player has picked or typed, in the same way on the full screen and in plain text."""

from attrs import evolve

from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import Option
from zombienightmare.core.words import sentence
from zombienightmare.play.client import Client


def as_option(client: Client, command: Command) -> Option:
    """Return a typed command as an option, with the warning or reminder that its key would bring."""
    game, option = client.match.game, Option(sentence(str(command)), (command,))
    if client.why_not(command):
        return option
    # The client's own view is renewed only after a whole line of commands.
    state = game.seen_by(client.match.state, None if client.hides_hand else client.viewer)
    if command == game.end_step(state):
        return game.presenter.end_step(state)
    return evolve(option, warning=game.warning(state, command))
