"""The menu that opens over a game, and saving under a name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from zombienightmare.core.view.questions import Option
from zombienightmare.play import named_saves
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room
from zombienightmare.tui.messages import LeavePractice, ShowTitle
from zombienightmare.tui.screens.dialogs import ChoiceDialog, TextDialog
from zombienightmare.tui.screens.match import MatchScreen
from zombienightmare.tui.screens.preferences import PreferencesScreen
from zombienightmare.tui.screens.readers import Reader
from zombienightmare.tui.screens.seat_menu import SeatMenu
from zombienightmare.tui.widgets.chat import chat_line


def game_menu(screen: MatchScreen, client: Client, *, is_practice: bool) -> ChoiceDialog:
    """Return the menu with what this player may do. Only the machine's owner can save or see the title."""
    app, room = screen.app, client.room
    choices: list[tuple[Option, Callable[[], object]]] = []
    if app.is_owner:
        choices.append((Option("Save under a name", key="s"), partial(_ask_for_name, screen, room)))
    if room.is_hosted:
        chat = Option("Read the chat", key="c")
        choices.append((Option("Say something", key="s"), lambda: screen.action_press("chat")))
        choices.append((chat, lambda: app.open(Reader("Chat", [*map(chat_line, room.chat)]))))
    choices += [
        (Option("Help", key="h"), screen.show_help),
        (Option("Rules", key="r"), screen.show_rules),
        (Option("Try things in a sandbox", key="e"), lambda: screen.action_press("sandbox")),
        (Option("Preferences", key="p"), lambda: app.open(PreferencesScreen())),
        *([] if is_practice else SeatMenu(screen, client).entries()),
    ]

    def way_out(label: str, key: str, note: str) -> Option:
        return Option(label, key=key, notes=["The game is not saved" if room.save_warning else note])

    if is_practice:
        leave = Option("Leave this practice", key="q")
        choices.append((leave, lambda: app.post_message(LeavePractice(room))))
    elif room.is_hosted:
        choices.append((way_out("Leave", "q", "The host keeps the game, and your place in it"), app.leave))
    else:
        title = way_out("Title screen", "t", "Saves first; Continue returns to it")
        leave = way_out("Quit", "q", "Saves first; `zombienightmare resume` returns to it")
        choices += [(title, lambda: app.post_message(ShowTitle())), (leave, app.leave)]
    return ChoiceDialog("The game can wait.", choices)


def _ask_for_name(screen: MatchScreen, room: Room) -> None:
    def save(path: Path) -> None:
        with screen.telling_errors():
            named_saves.save(room, path)
            screen.session.say(f"Saved as {path.stem}.", "good")
            screen.app.show_save_warning()
            screen.draw()

    def save_unless_taken(place: tuple[Path, str | None]) -> None:
        path, question = place
        if question:
            keep, replace = Option("Keep the older save", key="k"), Option("Replace it", key="r")
            screen.app.open(ChoiceDialog(question, [(keep, None), (replace, partial(save, path))]))
        else:
            save(path)

    screen.app.open(TextDialog("Save as:", named_saves.place_for, save_unless_taken))
