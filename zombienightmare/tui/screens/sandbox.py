"""The sandbox's two screens: one edits its position, and the other plays from it."""

import os
import re
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from textual import events

from zombienightmare.core.board.grid import Square
from zombienightmare.core.editor import FLOOR_KEYS, Data, rows_of
from zombienightmare.core.errors import GameError, Invalid, Refused
from zombienightmare.core.match.setup import new_seed
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Span, line, strong
from zombienightmare.core.words import printable
from zombienightmare.files import maps
from zombienightmare.files.names import for_shell
from zombienightmare.play.client import Client
from zombienightmare.play.room import Room
from zombienightmare.play.sandbox import MAP, SCENE, LoadedDice, Sandbox, Version, place_for
from zombienightmare.tui.base_app import MOST_SCREENS, BaseApp
from zombienightmare.tui.messages import PracticeAdopted
from zombienightmare.tui.modes.choosing import Entry, ListMode
from zombienightmare.tui.modes.edit_session import EditSession
from zombienightmare.tui.modes.editing import EditMode
from zombienightmare.tui.modes.typing import TypingMode
from zombienightmare.tui.screens.dialogs import ChoiceDialog, TextDialog
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.match import MatchScreen
from zombienightmare.tui.screens.readers import Reader
from zombienightmare.tui.terminal.keyboard import key_name

Choices = list[tuple[Option, Callable[[], Any] | None]]  # An action of None only closes the dialog.

ROLL_KEY = "#"
SPARE_SCREENS = 4  # With fewer to spare, a screen that opens over a sandbox might take its place.
LARGEST_SIDE = 64
COPIED = "This is a copy. Its step starts afresh, and anything secret is left out or made up."
PRIMER = "Move the cursor, and place things. The odds follow each change."


def open_sandbox(app: BaseApp, sandbox: Sandbox, square: Square | None = None, notice: str = "") -> None:
    if len(app.screen_stack) + SPARE_SCREENS > MOST_SCREENS:
        raise Refused("Too many screens are open for a sandbox. Go back from a few first.")
    app.open(screen := SandboxScreen(sandbox, square))
    if notice:
        screen.session.say(notice, "plain")


class SandboxScreen(MatchScreen):
    """Edits a sandbox's position. Only the machine's owner can save it, or open another map in it."""

    session: EditSession

    def __init__(self, sandbox: Sandbox, square: Square | None = None) -> None:
        super().__init__()
        self.sandbox, self.session = sandbox, EditSession(sandbox, self)
        self._discarded_version: Version | None = None  # The player chose to leave without saving this.
        board = self.session.board(0)
        middle = Square(len(board[0]) // 2, len(board) // 2)
        self.session.camera.jump(square or next(iter(self.session.pieces().values()), middle))
        self.editing = EditMode(self.session)
        self.session.modes = [self.editing]
        self.step_panel.display = False

    def draw(self) -> None:
        self.editing.keep_on_map()
        self.session.selected = self.editing.subject()
        if isinstance(mode := self.session.mode, ListMode):
            mode.rows = max(1, self.sidebar.size.height - 1)
        super().draw()
        self.banner.title = Span("SANDBOX: EDITING", "bright", "neutral", bold=True)

    def on_map_view_clicked(self, event: Any) -> None:
        """Have `MatchScreen` take a right click for a left one. The editor has a cursor to look with already."""
        event.is_right_button = False

    def run_and_draw(self, action: Callable[[], object]) -> None:
        self.run_telling_errors(action)
        self.draw()

    def _ask(self, question: str, choices: Choices) -> None:
        redrawing = [(option, partial(self.run_and_draw, act) if act else None) for option, act in choices]
        self.app.open(ChoiceDialog(question, redrawing))

    def show_help(self) -> None:
        # Here the key for "search" saves, which a guest cannot do.
        rows = [key for key in EditMode.KEYS if key.help and (self.app.is_owner or key.names != "search")]
        keys = [(key.label or self.keymap.label(next(iter(key.all_names))), key.help) for key in rows]
        keys.append((ROLL_KEY, "while playing, choose the next roll"))
        lines = (line(strong(f"{name:<8}", "key"), words) for name, words in keys)
        self.app.open(Reader("The sandbox", [line(PRIMER), (), *lines]))

    def show_menu(self) -> None:
        editor, is_owner = self.sandbox.editor, self.app.is_owner
        # Each offer is a condition for showing it, a label, a key and an action. Maps need the editor's `map_keys`.
        offers: list[tuple[object, str, str, Callable[[], object]]] = [
            (True, "Play from here", "p", self.show_sandbox),
            (is_owner, "Save as a scene", "s", self.save),
            (is_owner and editor.map_keys, "Save as a map", "m", self._save_map),
            (editor.map_keys, "Check it as a map", "c", self._check),
            (True, "Resize the map", "r", partial(self._ask_size, is_blank=False)),
            (editor.map_keys, "Start on blank ground", "b", partial(self._ask_size, is_blank=True)),
            (is_owner, "Start on another map", "a", self._choose_map),
            (True, "The turn and the options", "o", self.editing.open_options),
            (True, "Leave the sandbox", "q", self.leave),
        ]
        self._ask("Sandbox", [(Option(label, key=key), act) for wanted, label, key, act in offers if wanted])

    def leave(self) -> None:
        self.ask_before_leaving(self.action_back)

    def ask_before_leaving(self, leave: Callable[[], object]) -> None:
        def give_up() -> None:
            self._discarded_version = self.sandbox.version
            leave()

        def save_first() -> None:
            self.pop_until_active()
            self.save()

        if not self.has_unsaved_work:
            leave()
            return
        if isinstance(self.app.screen, ChoiceDialog | TextDialog):
            self.app.pop_screen()  # Ctrl+C at the question asks it afresh.
        choices: Choices = [(Option("Stay in the sandbox", key="b"), None)]
        choices += [(Option("Save it as a scene", key="s"), save_first)] if self.app.is_owner else []
        choices.append((Option("Leave without saving", key="d"), give_up))
        self.app.open(ChoiceDialog("Leaving would lose what you have made here.", choices))

    @property
    def has_unsaved_work(self) -> bool:
        for screen in self.app.screen_stack:
            if isinstance(screen, TrialScreen) and screen.editor is self:
                screen.keep_script()  # What has been played from the position counts as work too.
        return self.sandbox.is_unsaved and self.sandbox.version != self._discarded_version

    def rescue(self) -> list[str]:
        """Save unsaved work as a scene named `unsaved-N`, and return the lines to print on exit."""
        if not self.has_unsaved_work:
            return []
        places = (place_for(SCENE, f"unsaved-{number}") for number in count(1))
        path = next(place for place in places if not os.path.lexists(place))
        try:
            self.sandbox.save_scene(path, "")
        except GameError as error:
            return [f"The sandbox is not saved. {error}"]
        return [f"The sandbox is saved. To go on: zombienightmare sandbox {for_shell(path)}"]

    def show_sandbox(self) -> None:
        """Play from the position. If the sides take turns, ask which moves first."""

        def play(changes: Data) -> None:
            """Play, after any changes to the position that give the move to the other side."""
            if changes:
                with self.sandbox.editing() as data:
                    data |= changes
            self.app.open(TrialScreen(self))

        if not self.session.pieces():
            raise Refused("There is nobody to play with yet. Place somebody first.")
        changes_for = self.sandbox.editor.sides  # A side's changes to the position give it the move.
        mover = self.sandbox.match.seat
        if not changes_for:
            play({})
            return
        choices: Choices = [
            (Option(f"The {side}", key=side[0]), partial(play, {} if side == mover else changes_for[side]))
            for side in sorted(changes_for, key=lambda side: side != mover)  # The side to move is first.
        ]
        self._ask("Who moves first? You play both sides.", choices)

    def _ask_size(self, *, is_blank: bool) -> None:
        """Ask for a width and a height, and resize the map. If `is_blank`, first clear the whole position."""

        def resize(text: str) -> None:
            found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:by|[x,× ])\s*([0-9]{1,3})\s*", text.lower())
            if not found or not all(1 <= int(side) <= LARGEST_SIDE for side in found.groups()):
                raise Invalid(f"give two numbers from 1 to {LARGEST_SIDE}, such as 20 by 14")
            with self.sandbox.editing() as data:
                if is_blank:
                    data.clear()
                    data[MAP] = {FLOOR_KEYS[0]: self.sandbox.editor.ground[0]}  # This is one bare square.
                self.sandbox.editor.resize(data, int(found[1]), int(found[2]))

        rows = rows_of(self.sandbox.data, 0)
        question = f"How wide, and how high? It is {len(rows[0])} by {len(rows)} now."
        self.app.open(TextDialog(question, resize, lambda _: self.draw()))

    def _choose_map(self) -> None:
        def start_on(name: str) -> None:
            with self.telling_errors():
                self.sandbox.replace(Sandbox.on_map(maps.choose_map(game, name, new_seed())).version)
                self.editing.jump(next(iter(self.session.pieces().values()), Square(0, 0)))

        game = self.sandbox.game
        entries = [Entry(name, partial(start_on, name)) for name in maps.maps_for(game)]
        self.session.enter(ListMode(self.session, "Map", lambda: entries))

    def _check(self) -> None:
        """Start showing the problems that the position has as a map, and move the cursor to the first."""
        self.session.is_checking = True
        if squares := [at for finding in self.session.findings() for at in finding.squares]:
            self.editing.jump(squares[0])

    def save(self) -> None:
        """Ask for a file name and a caption, and save the sandbox as a scene."""

        def write(path: Path, caption: str) -> None:
            with self.telling_errors():
                self.sandbox.save_scene(path, caption)
                self._say_saved(SCENE)
            self.draw()

        def ask_for_caption(path: Path) -> None:
            last_caption = self.sandbox.title if SCENE in self.sandbox.paths else ""
            self.app.open(CaptionDialog(partial(write, path), last_caption))

        self._ask_for_place(SCENE, ask_for_caption)

    def _save_map(self) -> None:
        def write(path: Path) -> None:
            self.sandbox.save_map(path)
            self._say_saved(MAP)

        self._check()
        if any(finding.is_fault for finding in self.session.findings()):
            raise Refused(
                "It is not a whole map yet. Put right what the check has found, or save it as a scene."
            )
        self.session.is_checking = bool(self.session.findings())  # Any mere warnings stay on show.
        self._ask_for_place(MAP, write)

    def _say_saved(self, kind: str) -> None:
        saved = f"Saved as {self.sandbox.paths[kind].name}. {self.sandbox.how_to_use(kind)}"
        self.session.say(printable(saved), "good")

    def _ask_for_place(self, kind: str, then: Callable[[Path], None]) -> None:
        """Ask where to save a `SCENE` or a `MAP`, confirm any overwrite, and call `then` with the path."""

        def unless_taken(path: Path) -> None:
            if os.path.lexists(path):
                keep, replace = Option("Keep that file", key="k"), Option("Replace it", key="r")
                self._ask(f"There is already a {path.name}.", [(keep, None), (replace, partial(then, path))])
            else:
                self.run_and_draw(partial(then, path))

        if not self.app.is_owner:
            raise Refused("A guest cannot save files on the host's machine.")
        last = str(self.sandbox.paths.get(kind, ""))
        self.app.open(
            TextDialog(f"A name or a path for the {kind}:", partial(place_for, kind), unless_taken, last)
        )


class CaptionDialog(TextDialog[str]):
    """Asks for a scene's caption, which may be left empty."""

    def __init__(self, then: Callable[[str], None], text: str) -> None:
        super().__init__("A caption, if you like:", accept=str, then=then, text=text)

    def on_input_submitted(self, event: Any) -> None:
        event.prevent_default()  # `TextDialog`'s own handler would close without passing an empty text on.
        self.app.call_later(self._then, event.value)
        self.dismiss()


class TrialScreen(GameScreen):
    """Plays both sides from a sandbox's position. The match is never saved, and its rolls can be chosen."""

    def __init__(self, editor: SandboxScreen) -> None:
        super().__init__(Client(Room(editor.sandbox.trial())), is_practice=True)
        self.editor = editor
        self._first_log_length = len(self.client.match.log)

    def _has_been_played(self) -> bool:
        return len(self.client.match.log) > self._first_log_length

    @property
    def dice(self) -> LoadedDice:
        dice = self.client.match.dice
        assert isinstance(dice, LoadedDice)
        return dice

    def on_practice_adopted(self, message: PracticeAdopted) -> None:
        """Keep the message from the app, which would start saving this match."""
        message.stop()

    def draw(self) -> None:
        dice = self.dice
        chosen = [f"{name} {face}" for name, faces in dice.fixed.items() for face in faces]
        chosen += [] if dice.wish is None else ["it succeeds" if dice.wish else "it fails"]
        self.caption = "sandbox"
        roll = f"Next roll: {', '.join(chosen) or 'by chance'}."
        self.session.guidance = self.session.with_keys(
            f"{roll} {ROLL_KEY} chooses it. {{sandbox}} goes back to editing."
        )
        self.step_panel.display = not isinstance(mode := self.session.mode, ListMode)
        if isinstance(mode, ListMode):
            mode.rows = max(1, self.sidebar.size.height - 1)
        super().draw()

    def on_key(self, event: events.Key) -> None:
        is_typing = isinstance(self.session.mode, ListMode | TypingMode)
        if key_name(event) == ROLL_KEY and ROLL_KEY not in self.keymap.bound and not is_typing:
            event.stop().prevent_default()
            self._choose_roll()

    def _choose_roll(self) -> None:
        """Open a list in which the player makes the next roll succeed, fail, or show a particular face."""

        def wish(succeeds: bool | None) -> None:
            self.dice.wish = succeeds  # None leaves the roll to chance.
            self.dice.fixed = {}  # Forget any faces that were chosen before.

        def fix(name: str, face: Face) -> None:
            self.dice.wish = None
            self.dice.fixed.setdefault(name, []).append(face if isinstance(face, int) else str(face))

        def offer_faces(name: str) -> None:
            faces = [Entry(str(face), partial(fix, name, face)) for face in dict.fromkeys(faces_of[name])]
            self.session.enter(ListMode(self.session, f"The next {name} roll", lambda: faces))

        faces_of = self.session.game.dice
        entries = [
            Entry("Succeeds, if it can", partial(wish, True)),
            Entry("Fails, if it can", partial(wish, False)),
            Entry("By chance", partial(wish, None)),
            *(Entry(f"{die} shows…", partial(offer_faces, die)) for die in sorted(faces_of) if faces_of[die]),
        ]
        self.session.enter(ListMode(self.session, "The next roll", lambda: entries))
        self.draw()

    def keep_script(self) -> None:
        """Hand the commands that were played to the sandbox, which saves them as its scene's script."""
        if self._has_been_played():
            self.editor.sandbox.keep_script(self.client.match)

    def _go_back(self, then: Callable[[], object] = lambda: None) -> None:
        """Return to the editor, keeping the played commands as its script, and then call `then` there."""
        self.keep_script()
        self.editor.pop_until_active()
        self.app.call_later(self.editor.run_and_draw, then)

    def show_sandbox(self) -> None:
        """Go back to the editor. If moves have been played, first ask which position to edit."""
        if self._has_been_played():
            self.show_menu()
        else:
            self._go_back()

    def show_menu(self) -> None:
        kept = ["What you have played is kept as the scene's script, until you change the position"]
        go_on = partial(self.editor.sandbox.go_on_from, self.client.match)
        choices: Choices = [
            (Option("Edit the position as it was set up", key="e", notes=kept), self._go_back),
            (Option("Edit the position as it is now", key="n"), partial(self._go_back, go_on)),
            (Option("Choose the next roll", key="r"), self._choose_roll),
        ]
        if self.app.is_owner:
            choices.append((Option("Save as a scene", key="s"), partial(self._go_back, self.editor.save)))
        self.app.open(ChoiceDialog("Sandbox", choices))

    def _show_ending(self) -> None:
        """A trial has no ending screen, so offer the ways back to the editor instead."""
        self.show_menu()
