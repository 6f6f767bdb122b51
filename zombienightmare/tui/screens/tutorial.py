"""The tutorial. Each of its lessons is a scene whose commands the player gives, with the real keys."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.app import ComposeResult

from zombienightmare.core.errors import Refused
from zombienightmare.core.game import Game
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.scenes.script import Do, Say
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, line, strong
from zombienightmare.files import demos
from zombienightmare.play.client import Client
from zombienightmare.play.news import Change
from zombienightmare.play.room import Room
from zombienightmare.tui.modes.keys import ANY, Key
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.session import Mode
from zombienightmare.tui.screens.game import GameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.menu import Menu


class LessonListScreen(Page):
    """Lists a game's lessons."""

    heading = "Learn to play"
    hints = (("↑↓", "choose"), ("confirm", "begin"), ("back", "back"))

    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self._lessons = demos.lessons(game)

    def compose_body(self) -> ComposeResult:
        yield Menu(
            [
                Option(lesson.title, key=str(number), aside=", ".join(lesson.topics))
                for number, lesson in enumerate(self._lessons, start=1)
            ]
        )

    def on_menu_picked(self, event: Menu.Picked) -> None:
        self.app.open(LessonScreen(self._lessons[event.index :]))


class NextLessonMode(Mode):
    """Offers the next lesson. Any other key closes the offer and acts as usual."""

    def __init__(self, session: PlaySession, title: str, begin: Callable[[], None]) -> None:
        super().__init__(session)
        self.title, self.begin = title, begin

    def stay(self, action: str) -> None:
        """Stay in this game: close the offer, and pass the key on to the mode below it."""
        self.leave()
        self.session.mode.press(action)

    KEYS = (
        Key("confirm", lambda mode: mode.begin(), "next lesson"),
        Key("back", Mode.leave, "stay in this game"),
        Key(ANY, stay),
    )

    def prompt(self) -> Sequence[Line]:
        hint = self.session.keymap.hint("confirm", "begin")
        return [line(strong(f"Next lesson: {self.title}."), "  ", *hint)]


class LessonScreen(GameScreen):
    """Narrates a lesson, and accepts only the command that comes next in it.

    The player has the side that was to move at the latest narration. The lesson plays the other side itself.
    """

    def __init__(self, lessons: Sequence[demos.Demo]) -> None:
        """Teach the first of these lessons, and then offer the rest."""
        scene, self._later_lessons = lessons[0].scene(), lessons[1:]
        super().__init__(Client(Room(scene.start())), is_practice=True)
        self.caption = scene.title
        self._commands: list[Command] = []
        self._narrations: dict[int, str] = {}  # Each is under the number of commands that come before it.
        for _, cue in scene.script:
            if isinstance(cue, Say):
                self._narrations[len(self._commands)] = cue.text
            elif isinstance(cue, Do):
                self._commands += scene.game.grammar.parse(cue.command)
        self._seat = self.client.match.seat  # This is the side that the player has.
        self._teach()

    @property
    def _progress(self) -> int:
        """The number of commands played, which is the length of the log without its opening line."""
        return len(self.client.match.log) - 1

    def check_command(self, command: Command) -> None:
        """Refuse any command but the lesson's next one. After the lesson, allow all."""
        if self._progress >= len(self._commands):
            super().check_command(command)
        elif command != (wanted := self._commands[self._progress]):
            # The player may have just given a job, whose first command this was. Take that job away again.
            orders = self.client.match.orders
            orders.clear()
            orders |= self._orders_before
            del self.session.modes[1:]  # Close whatever menu or cursor the command was given from.
            raise Refused(f"Not just now. {self._how_to_go_on(wanted)}")

    def _how_to_go_on(self, wanted: Command) -> str:
        """Return a sentence that tells a player who has strayed how to give `wanted`, the lesson's next command."""
        is_wrong_piece_selected = wanted.actor != self.session.selected
        is_following_orders = bool(self._orders_before)  # Then pieces move without being selected.
        if wanted.actor and is_wrong_piece_selected and not is_following_orders:
            key = self.keymap.label("next")
            return f"The lesson goes on with {wanted.actor.capitalize()}: {key} selects."
        return f"Press the keys that the lesson names, or {self.keymap.label('finish')} to skip."

    def finish_step(self) -> None:
        """Play on to the next narration, so that a player who has strayed is never stuck."""
        if self._progress >= len(self._commands):
            super().finish_step()
        else:
            self._seat = None  # While the player has no side, the lesson plays every command itself.
            self.client.play([self._commands[self._progress]])

    def follow(self, change: Change) -> None:
        """Update the screen after a change in the match, and go on with the lesson."""
        super().follow(change)
        self._teach()

    def _teach(self) -> None:
        """Show the latest narration. Then play the other side's command, or point out the piece to move."""
        session, match, progress = self.session, self.client.match, self._progress
        is_players_own_game = bool(self.room.autosave)  # A lesson is saved once the player plays on in it.
        self._orders_before = dict(match.orders)  # A refused command puts these standing orders back.
        session.narrate(self._narrations[max(start for start in self._narrations if start <= progress)])
        if progress in self._narrations:
            self._seat = match.seat
        if progress < len(self._commands):
            command = self._commands[progress]
            if match.seat != self._seat:
                self.client.play([command])
            elif command.actor:
                session.spotlight.append(piece_squares(session.state)[command.actor])
        elif self._later_lessons and not is_players_own_game and progress == len(self._commands):
            session.enter(NextLessonMode(session, self._later_lessons[0].title, self._begin_next))

    def _begin_next(self) -> None:
        self.app.switch_screen(LessonScreen(self._later_lessons))
