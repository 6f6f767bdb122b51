"""The guided first game: a scene whose commands the player gives, with the real keys."""

from zombienightmare.core.errors import Refused
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.scenes.script import Do, Say, Scene
from zombienightmare.core.state import piece_squares
from zombienightmare.play.client import Client
from zombienightmare.play.news import Change
from zombienightmare.play.room import Room
from zombienightmare.tui.screens.game import GameScreen


class TutorialScreen(GameScreen):
    """Narrates a lesson, and accepts only the command that comes next in it."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(Client(Room(scene.start())), is_practice=True)
        self.caption = scene.title
        self._commands: list[Command] = []
        self._lessons: dict[int, str] = {}  # Each is under the number of commands that come before it.
        for _, cue in scene.script:
            if isinstance(cue, Say):
                self._lessons[len(self._commands)] = cue.text
            elif isinstance(cue, Do):
                self._commands += scene.game.grammar.parse(cue.command)
        self._teach()

    @property
    def _progress(self) -> int:
        """The number of commands played, which is the length of the log without its opening line."""
        return len(self.client.match.log) - 1

    def check_command(self, command: Command) -> None:
        if self._progress >= len(self._commands):
            super().check_command(command)
        elif command != (wanted := self._commands[self._progress]):
            orders = self.client.match.orders  # A job that the lesson did not ask for must not linger.
            orders.clear()
            orders |= self._orders_before
            del self.session.modes[1:]
            raise Refused(f"Not just now. {self._how_to_go_on(wanted)}")

    def _how_to_go_on(self, wanted: Command) -> str:
        if wanted.actor and wanted.actor != self.session.selected and not self._orders_before:
            key = self.keymap.label("next")
            return f"The lesson goes on with {wanted.actor.capitalize()}: {key} selects."
        return "Press the keys that the lesson names."

    def finish_step(self) -> None:
        self.session.say("Not in a lesson.")

    def follow(self, change: Change) -> None:
        super().follow(change)
        self._teach()

    def _teach(self) -> None:
        session, progress = self.session, self._progress
        self._orders_before = dict(self.client.match.orders)
        session.narrate(self._lessons[max(start for start in self._lessons if start <= progress)])
        if progress < len(self._commands) and (actor := self._commands[progress].actor):
            session.spotlight.append(piece_squares(session.state)[actor])
