"""The menu that opens over a game, and saving under a name."""

from functools import partial
from pathlib import Path

from zombienightmare.core.view.questions import Option
from zombienightmare.play import named_saves
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room
from zombienightmare.tui.messages import LeavePractice, ShowHosting, ShowOpening, ShowTitle, ToggleGuide
from zombienightmare.tui.screens.dialogs import ChoiceDialog, TextDialog
from zombienightmare.tui.screens.match import MatchScreen
from zombienightmare.tui.screens.preferences import PreferencesScreen
from zombienightmare.tui.screens.readers import Reader
from zombienightmare.tui.screens.rewind_menu import rewind_entries
from zombienightmare.tui.screens.seat_menu import Choice, SeatMenu
from zombienightmare.tui.widgets.chat import chat_line


def game_menu(screen: MatchScreen, client: Client, *, is_practice: bool) -> ChoiceDialog:
    """Return the menu with what this player may do. Only the machine's owner can save or see the title."""
    app, room = screen.app, client.room
    choices: list[Choice] = []
    if app.is_owner:
        choices.append((Option("Save under a name", key="s"), partial(_ask_for_name, screen, room)))
    if room.is_hosted:
        choices += _hosted_entries(screen, client)
    choices += [
        (Option("Help", key="h"), screen.show_help),
        (Option("Rules", key="r"), screen.show_rules),
        (Option("Try things in a sandbox", key="e"), lambda: screen.action_press("sandbox")),
        (Option("Preferences", key="p"), lambda: app.open(PreferencesScreen())),
        *([] if is_practice else [*rewind_entries(screen, client), *SeatMenu(screen, client).entries()]),
    ]
    match = room.match
    if app.is_owner and not (is_practice or room.is_hosted or match.outcome or match.setup.mail.game):
        host = Option("Host this game", key="i", notes=["Friends join it with ssh, and install nothing"])
        choices.append((host, lambda: app.post_message(ShowHosting())))

    def way_out(label: str, key: str, note: str) -> Option:
        return Option(label, key=key, notes=["The game is not saved" if room.save_warning else note])

    if is_practice:
        leave = Option("Leave this practice", key="q")
        choices.append((leave, lambda: app.post_message(LeavePractice(room))))
    elif not app.is_owner:
        choices.append((way_out("Leave", "q", "The host keeps the game, and your place in it"), app.leave))
    else:
        and_stop_hosting = ", and stop hosting" if room.is_hosted else ""
        title = way_out(f"Title screen{and_stop_hosting}", "t", "Saves first; Continue returns to it")
        leave = way_out(f"Quit{and_stop_hosting}", "q", "Saves first; `zombienightmare resume` returns to it")
        choices += [(title, lambda: app.post_message(ShowTitle())), (leave, app.leave)]
    return ChoiceDialog("The game can wait.", choices)


def _hosted_entries(screen: MatchScreen, client: Client) -> list[Choice]:
    app, room, match = screen.app, client.room, client.match
    name_dialog = partial(
        TextDialog, "Your name, for the chat and the record:", client.give_name, lambda _: None
    )
    say = Option("Say something", key="m" if app.is_owner else "s")  # The owner's `s` saves.
    entries: list[Choice] = [
        (say, lambda: screen.action_press("chat")),
        (Option("Read the chat", key="c"), lambda: app.open(Reader("Chat", [*map(chat_line, room.chat)]))),
        (Option("Give your name", key="n", aside=client.name), lambda: app.open(name_dialog(client.name))),
    ]
    if app.is_owner:
        return [(Option("Invite a friend", key="i"), lambda: app.post_message(ShowHosting())), *entries]
    if match.setup.fresh:  # It is a whole game, not one that starts from a scene's position.
        entries.append((Option("Read the opening", key="o"), lambda: app.post_message(ShowOpening())))
    if match.game.story.has_guide and client.seats:
        about = "Explains the first turn, and gives tips"
        guide = Option("Guide me, or stop guiding", key="t", notes=[about])
        entries.append((guide, lambda: app.post_message(ToggleGuide())))
    return entries


def _ask_for_name(screen: MatchScreen, room: Room) -> None:
    """Ask for a name and save the game under it, confirming first if that would replace another save."""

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
