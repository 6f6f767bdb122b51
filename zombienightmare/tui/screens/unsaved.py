"""The question that comes before leaving a game that could not be saved."""

from collections.abc import Callable

from zombienightmare.core.view.questions import Option
from zombienightmare.play.autosave import Autosave
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.screens.dialogs import ChoiceDialog, TextDialog

QUESTION = "Not saved. Leaving now would lose your moves."


def ask_before_leaving(
    app: BaseApp, autosave: Autosave, leave: Callable[[], None], question: str = QUESTION
) -> None:
    """Ask what to do, and call `leave` once the game is saved or the player has given it up."""

    def try_again() -> None:
        if autosave.flush():
            leave()
        else:
            ask_before_leaving(app, autosave, leave, f"It failed again. {QUESTION}")

    def save_elsewhere() -> None:
        app.open(TextDialog("Save to which file or folder?", autosave.save_elsewhere, lambda _: leave()))

    if isinstance(app.screen, ChoiceDialog | TextDialog):
        app.pop_screen()  # Ctrl+C at the question asks it afresh.
    choices = [
        (Option("Stay in the game", key="b"), None),
        (Option("Try again", key="r"), try_again),
        (Option("Save somewhere else", key="s"), save_elsewhere),
        (Option("Leave without saving", key="d"), leave),
    ]
    app.open(ChoiceDialog(question, choices))
