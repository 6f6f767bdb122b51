"""The guided first game: a scene whose commands the player gives, with the real keys."""

from collections.abc import Sequence

from zombienightmare.core.errors import Refused
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.scenes.script import Do, Say, Scene
from zombienightmare.tui.console import Console
from zombienightmare.tui.screens.game import GameScreen


class Tutorial(GameScreen):
    def __init__(self, host: Console, scene: Scene) -> None:
        self.commands: list[Command] = []
        self.lessons: dict[int, str] = {}  # by the number of commands that come before each
        for _, cue in scene.script:
            if isinstance(cue, Say):
                self.lessons[len(self.commands)] = cue.text
            elif isinstance(cue, Do):
                self.commands += scene.game.grammar.parse(cue.command)
        super().__init__(host, scene.start(), practice=True)
        self.session.caption = scene.title
        self._teach()

    @property
    def progress(self) -> int:
        """Read from the log, so that undo and the steps that pass by themselves need no bookkeeping."""
        return len(self.match.log) - 1

    def vet(self, command: Command) -> None:
        if self.progress >= len(self.commands):
            super().vet(command)
        elif command != (wanted := self.commands[self.progress]):
            raise Refused(f"Not just now. The lesson goes on with: {wanted}")

    def finish_step(self) -> None:
        self.session.say("Not in a lesson.")

    def played(self, events: Sequence[Event]) -> None:
        super().played(events)
        self._teach()

    def _teach(self) -> None:
        self.session.narrate(self.lessons[max(start for start in self.lessons if start <= self.progress)])
        if self.progress < len(self.commands) and (actor := self.commands[self.progress].actor):
            self.session.spotlight.append(self.session.presenter.pieces(self.match.state)[actor])
