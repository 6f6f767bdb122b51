"""The screens that are only read: the help, the log and the chat."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from zombienightmare.core.game import Game
from zombienightmare.core.view.text import Line, Panel, dim, line, strong
from zombienightmare.core.words import listed
from zombienightmare.files.bindings import DEFAULT_KEYS
from zombienightmare.tui.actions import Hints, action_for, bind
from zombienightmare.tui.messages import ShowRules
from zombienightmare.tui.modes import marking
from zombienightmare.tui.modes.moving import MoveMode
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.panels import PanelView
from zombienightmare.tui.widgets.prose import Columns
from zombienightmare.tui.widgets.scrolling import Scroller, Transcript

COMPASS = {
    ("north-west", "north", "north-east"): "Step the selected character, or move the cursor.",
    ("west", "", "east"): "The arrow keys work too.",
    ("south-west", "south", "south-east"): "Walk into a thing to act on it.",
}


class Reader(Page):
    """Shows a long text, starting at its end."""

    BINDINGS = [bind(action, "back") for action in ("confirm", "help", "log")]
    hints: Hints = (("↑↓", "scroll"), ("Space", "page"), ("back", "back"))

    def __init__(self, heading: str, lines: Sequence[Line] = ()) -> None:
        super().__init__()
        self.heading, self._paragraphs = heading, lines

    def compose_body(self) -> ComposeResult:
        yield Transcript(self._paragraphs)


class HelpScreen(Reader):
    """Explains one game's keys, map and commands, from the keymap and what the game says of itself."""

    BINDINGS = [bind("rules", "rules")]
    hints = (("↑↓", "scroll"), ("Space", "page"), ("rules", "look a rule up"), ("back", "back"))

    def __init__(self, game: Game[Any], options: Any, *, is_hosted: bool = False) -> None:
        super().__init__("Help")
        self.game, self._setup_options, self._is_hosted = game, options, is_hosted

    def compose_body(self) -> ComposeResult:
        presenter = self.game.presenter
        square = "x,y or x,y,up" if len(presenter.floors) > 1 else "x,y"
        usages = (kind.usage().partition(" ") for kind in self.game.grammar.verbs.values())
        with Scroller():
            yield PanelView([Panel("How to play", [])])
            yield Paragraphs([line(paragraph) for paragraph in presenter.primer])
            yield PanelView([Panel("Keys", self._compass())])
            yield Columns(self._keys())
            yield PanelView([Panel("The map", [])])
            yield Columns(
                line(cell, f" {meaning}") for cell, meaning in (*presenter.legend(), *marking.legend())
            )
            how = f"Put a name first, or none for whoever is selected. A square is {square}."
            yield PanelView([Panel("Commands", [line(how)])])
            yield Columns(line(verb, dim(f" {rest}")) for verb, _, rest in usages)
            yield Paragraphs([line(dim(self.game.credit))])

    def _compass(self) -> list[Line]:
        """Return two 3 by 3 grids of the movement keys, side by side: each direction's first key, and its second."""

        def key_for(action: str, which: int) -> str:
            is_diagonal = "-" in action
            if is_diagonal and not self.game.presenter.moves_diagonally:
                return " "
            characters = [name for name in self.app.keymap.keys.get(action, ()) if len(name) == 1]
            return characters[which] if which < len(characters) else "·"

        lines = []
        for actions, note in COMPASS.items():
            grid_rows = (" ".join(key_for(action, which) for action in actions) for which in (0, 1))
            lines.append(line(*(strong(f"{keys}   ", "key") for keys in grid_rows), note))
        return lines

    def _keys(self) -> list[Line]:
        """Return a line for each action that has any help: the player's keys for it, and what it does in this game."""
        explained = {name: key.help for key in MoveMode.KEYS if key.help for name in key.all_names}
        purposes = {action: explained.get(action, "") for action in DEFAULT_KEYS}
        purposes |= {action_for(shortcut.key): shortcut.label for shortcut in self.game.presenter.shortcuts}
        overlays = listed(self.game.presenter.overlays, "or")
        purposes["overlay"] = f"show {overlays}"
        if not self._is_hosted:
            purposes["chat"] = ""  # An action with no purpose is left out.
        purposes["ctrl+c"] = "save and quit"
        return [
            line(strong(f"{self.app.keymap.labels(action):<12}", "key"), purpose)
            for action, purpose in purposes.items()
            if purpose
        ]

    def action_rules(self) -> None:
        self.post_message(ShowRules(self.game, (), self._setup_options))
