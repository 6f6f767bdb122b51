"""The plain choices for a new game: who plays, and on which map."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.strip import Strip

from zombienightmare.core.game import Game
from zombienightmare.core.match.names import read_name
from zombienightmare.core.match.setup import PLAYER
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, Panel, Span, dim, line, strong
from zombienightmare.core.words import counted, listed, worded
from zombienightmare.tui.actions import bind
from zombienightmare.tui.draft import Draft, people_in
from zombienightmare.tui.messages import SaveSettings
from zombienightmare.tui.screens.dialogs import TextDialog
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.screens.setup import REROLL_HINT, SetupScreen, begin
from zombienightmare.tui.text import content, heading, strip
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.map_view import MapView
from zombienightmare.tui.widgets.menu import Menu
from zombienightmare.tui.widgets.panels import PanelView
from zombienightmare.tui.widgets.scrolling import Scroller

USUAL_LEVEL = "normal"
PLAYER_COUNT = "players"  # A game with numbered seats has an option of this name.
MOST_MAPS_LISTED = 6
NO_NAMES = "-"


def _line_ups(draft: Draft) -> dict[str, dict[str, str]]:
    """Map each menu label, such as `You and the computer`, to who then plays each seat."""
    game = draft.game
    seats = game.seats
    bot_level = USUAL_LEVEL if USUAL_LEVEL in game.bots else game.strongest_level
    # These are the numbers of players that the game allows, or None if its seats are fixed sides.
    counts = next((setting.values for setting in game.settings if setting.key == PLAYER_COUNT), None)
    if draft.is_to_host:
        friend_counts = [count - 1 for count in map(int, counts or [len(seats)]) if count > 1]
        return {
            f"You and {counted(friends, 'friend')}": dict.fromkeys(seats[: friends + 1], PLAYER)
            for friends in friend_counts
        }
    if counts is None:
        everyone = "Two" if len(seats) == 2 else "All"
        line_ups = {f"{everyone} players at this keyboard": dict.fromkeys(seats, PLAYER)}
        for seat in seats:
            label = f"Play {game.story.side_name(seat)} against the computer"
            line_ups[label] = dict.fromkeys(seats, bot_level) | {seat: PLAYER}
        return line_ups
    line_ups = {
        f"{counted(int(count), 'player')} at this keyboard": dict.fromkeys(seats[: int(count)], PLAYER)
        for count in counts
    }
    return line_ups | {"You and the computer": {seats[0]: PLAYER, seats[1]: bot_level}}


class MapList(PanelView):
    """Lists the maps, and marks the chosen one. A long list shows only those around it."""

    _listed: Sequence[str] = ()  # These name the maps that are on show, one for each row.

    @dataclass
    class Clicked(Message):
        """The player has clicked a map."""

        name: str

    def on_click(self, event: events.Click) -> None:
        if 0 < event.y <= len(self._listed):  # The first row is the title.
            self.post_message(self.Clicked(self._listed[event.y - 1]))

    def panel_rows(self, panel: Panel, width: int) -> list[Strip]:
        """Cut a long title short, so that each map has one row."""
        rows = (strip(content(row).truncate(width, ellipsis=True)) for row in panel.lines)
        return [*heading(panel.title, width, panel.aside), *rows]

    def show_maps(self, draft: Draft, key_hint: str) -> None:
        """List the maps around the draft's chosen one, each with its game's length. `key_hint` goes in the heading."""
        names = draft.map_names
        chosen_index = names.index(draft.map_name)
        first = max(0, min(chosen_index - MOST_MAPS_LISTED // 2, len(names) - MOST_MAPS_LISTED))
        self._listed = names[first:][:MOST_MAPS_LISTED]
        # Each is a few words on how long a game on that map lasts.
        lengths = {name: draft.game.story.length(draft.options(name)) for name in self._listed}
        length_width = max(map(len, lengths.values()))
        rows: list[Line] = []
        for name, length in lengths.items():
            game_map = draft.preview(name).map  # It is None if the map cannot be loaded.
            map_title = game_map.title if game_map else name
            if name in draft.generated:
                map_title = "A new farm"
            label = f"{length:<{length_width}}  {map_title}".lstrip()
            rows.append(
                line(Span(" ● ", "key"), strong(label)) if name == draft.map_name else line(dim(" ○ "), label)
            )
        place = f"{chosen_index + 1}/{len(names)}  " if len(names) > MOST_MAPS_LISTED else ""
        has_lengths = length_width > 0
        panel_title = "Which night?" if has_lengths else "Which map?"
        aside = place + key_hint if len(names) > 1 else ""
        self.show(Panel(panel_title, rows, Span(aside, "key")))


class NewGameScreen(Page):
    """Asks only who plays and where. Every other choice is one key away, in the form of options.

    A line-up says who has each seat, a person or the computer. The menu offers the usual ones.
    """

    BINDINGS = [
        bind("west", "change_map(-1)"),
        bind("east", "change_map(1)"),
        Binding("o", "options"),
        Binding("p", "name_players"),
        Binding("f", "reroll"),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (80, "usual"), (90, "wide"), (104, "widest")]

    def __init__(self, game: Game[Any], *, is_to_host: bool = False) -> None:
        super().__init__()
        self.heading = f"{'Host a game' if is_to_host else 'New game'}: {game.title}"
        self.draft = Draft(game, self.app.settings)
        self.draft.is_to_host = is_to_host
        reroll = [REROLL_HINT] if self.draft.generated else []
        self.hints = (
            ("confirm", "start"),
            ("o", "all options"),
            *reroll,
            *([] if is_to_host else [("p", "names")]),
            ("←→", "map"),
            ("back", "back"),
        )
        self._line_ups, self._menu, self._maps = _line_ups(self.draft), Menu(), MapList()

    def compose_body(self) -> ComposeResult:
        with Scroller(can_focus=False):
            yield PanelView([Panel("Who plays?", (), Span(self.app.keymap.label("↑↓"), "key"))])
            yield self._menu
            yield Paragraphs(id="names")
            yield self._maps
            yield Paragraphs(id="about")
        yield MapView()

    def on_mount(self) -> None:
        """For a hosted game, start from the first line-up, unless the draft's is one of those on offer."""
        if self.draft.is_to_host and self.draft.seated not in self._line_ups.values():
            self._menu.offer([*map(Option, self._line_ups)])
            self._seat_players()

    def on_screen_resume(self) -> None:
        """Show the draft as it stands. The form may have filled the seats in a way that is not on the list."""
        seated = self.draft.seated  # This is the draft's own line-up.
        self._line_ups = _line_ups(self.draft)
        if seated not in self._line_ups.values():
            self._line_ups["As set in the options"] = seated
        self._menu.offer([*map(Option, self._line_ups)], list(self._line_ups.values()).index(seated))
        self._show_map()
        self._show_names()

    @property
    def _line_up(self) -> dict[str, str]:
        return list(self._line_ups.values())[self._menu.index]

    @on(Menu.OptionHighlighted)
    def _show_names(self) -> None:
        story, names = self.draft.game.story, self.draft.names(self._line_up)
        who = ", ".join(f"{name}: {story.side_name(seat)}" for seat, name in names.items())
        self.query_one("#names", Paragraphs).show(line(Span(f"   {who}", "good")) if who else line(" "))

    def action_name_players(self) -> None:
        def read(text: str) -> list[str]:
            return [] if text.strip() == NO_NAMES else [read_name(name) for name in text.split(",")]

        def keep(names: list[str]) -> None:
            self.app.settings.names = names
            self.post_message(SaveSettings())
            self._show_names()

        seats = ", ".join(map(self.draft.game.story.side_name, people_in(self._line_up)))
        question = f"Names for the record, with commas between ({seats}), or {NO_NAMES} for none:"
        self.app.open(TextDialog(question, read, keep, ", ".join(self.app.settings.names)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "name_players":
            return not self.draft.is_to_host
        return action != "reroll" or bool(self.draft.generated)

    def action_reroll(self) -> None:
        self.draft.reroll()
        self._show_map()

    def _show_map(self) -> None:
        """Show the list of maps, the chosen map's picture and description, and any options that are not the usual."""
        draft = self.draft
        preview, options, usual = draft.preview(), draft.options(), draft.usual_options()
        changes = [
            f"{setting.label.lower()} {worded(getattr(options, setting.key))}"
            for setting in draft.game.settings
            if setting.key != PLAYER_COUNT and getattr(options, setting.key) != getattr(usual, setting.key)
        ]
        is_title_listed = draft.map_name not in draft.generated  # If not, `preview.about` gives the title.
        self._maps.show_maps(draft, self.app.keymap.label("←→"))
        self.query_one("#about", Paragraphs).show(
            line(Span(preview.map.about if preview.map and is_title_listed else preview.about, "heading")),
            *([(), line(Span(f"Your options: {listed(changes)}.", "bad"))] if changes else []),
        )
        self.query_one(MapView).show(preview.picture)

    def _seat_players(self) -> None:
        """Copy the highlighted line-up into the draft, and change the number of players to match."""
        line_up = self._line_up
        self.draft.players |= line_up
        if len(line_up) != len(self.draft.seated):
            self.draft.set_option(PLAYER_COUNT, len(line_up))

    def action_change_map(self, places: int) -> None:
        names = self.draft.map_names
        self.draft.map_name = names[(names.index(self.draft.map_name) + places) % len(names)]
        self._show_map()

    def on_map_list_clicked(self, event: MapList.Clicked) -> None:
        self.draft.map_name = event.name
        self._show_map()

    def action_options(self) -> None:
        self._seat_players()
        self.app.open(SetupScreen(self.draft))

    def on_menu_picked(self) -> None:
        self._seat_players()
        begin(self, self.draft)
