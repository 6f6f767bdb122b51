"""The list of saved games."""

import time
from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Offset

from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Span, dim, line
from zombienightmare.files import save_folder
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import load_or_fall_back, summary_of
from zombienightmare.tui.messages import LoadGame
from zombienightmare.tui.screens.dialogs import ChoiceDialog, TextDialog
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.replay import ReplayScreen
from zombienightmare.tui.text import rich_text
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.table import Table

NAME_WIDTH, SUMMARY_WIDTH = 20, 34
OTHER_WIDTH = 26  # The date, the margins and the scroll bar take this much of a row.


def _summary(saved: save_folder.Saved) -> str:
    """Return a save's summary. If a game by mail has one without its `#code`, load the save to write a full one."""
    summary = saved.summary()
    if saved.by_mail and "#" not in summary:
        with suppress(BadFile):
            return summary_of(load_or_fall_back(saved.path)[0])
    return summary


class LoadScreen(Page):
    """Loads, replays, renames or deletes a saved game."""

    BINDINGS = [Binding("w", "watch"), Binding("r", "rename"), Binding("x,delete", "delete")]
    heading = "Load a game"
    hints = (("confirm", "load"), ("w", "watch"), ("r", "rename"), ("x", "delete"), ("back", "back"))

    def compose_body(self) -> ComposeResult:
        self._table = Table()
        self._table.add_columns("Name", "Game", "Saved")
        yield self._table
        yield Paragraphs(id="about")

    def on_mount(self) -> None:
        self._fill_table()

    def _fill_table(self, _: object = None) -> None:
        """Read the saved games afresh and list them. The argument is ignored, so that a dialog can call this."""
        self._games = save_folder.saved_games()
        cursor_row = self._table.cursor_row
        self._table.clear()
        width = self.app.size.width
        names = [rich_text(line(saved.name)) for saved in self._games]
        for name in names:
            name.truncate(max(NAME_WIDTH, width // 3), overflow="ellipsis")
        summary_width = width - OTHER_WIDTH - max((name.cell_len for name in names), default=0)
        for saved, name in zip(self._games, names, strict=True):
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.when))
            summary = rich_text(line(Span(_summary(saved), "heading")))
            summary.truncate(max(SUMMARY_WIDTH, summary_width), overflow="ellipsis")
            self._table.add_row(name, summary, rich_text(line(dim(when))))
        self._table.move_cursor(row=cursor_row)
        note = () if self._games else line(dim("No game has been saved yet."))
        self.query_one("#about", Paragraphs).show(note)

    @property
    def _chosen(self) -> save_folder.Saved:
        return self._games[self._table.cursor_row]

    def cursor_place(self) -> Offset:
        return self._table.cursor_place

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With no saved games, only the key that goes back works."""
        return action == "back" or bool(self._games)

    def on_data_table_row_selected(self) -> None:
        self.post_message(LoadGame(self._chosen.path))

    def action_watch(self) -> None:
        with self.telling_errors():
            match, notice = load_or_fall_back(self._chosen.path)
            self.app.open(replay := ReplayScreen(match))
            if notice:
                replay.tell(notice)

    def action_rename(self) -> None:
        old_name = "" if self._chosen.automatic else self._chosen.name
        rename = partial(save_folder.rename, self._chosen)
        self.app.open(TextDialog("New name:", rename, self._fill_table, old_name))

    def action_delete(self) -> None:
        def delete() -> None:
            with self.telling_errors():
                save_folder.delete(self._chosen)
            self._fill_table()

        choices = [(Option("Keep it", key="k"), None), (Option("Delete it", key="d"), delete)]
        self.app.open(ChoiceDialog(f"Delete {self._chosen.name} for good?", choices))
