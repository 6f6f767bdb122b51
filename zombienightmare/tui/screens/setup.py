"""The form with every choice for a new game: the map, each seat and the rulebook's options."""

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from zombienightmare.core.game import Setting
from zombienightmare.core.match.setup import BY_MAIL, players_for
from zombienightmare.core.view.text import Span, line
from zombienightmare.tui.draft import Draft
from zombienightmare.tui.messages import SaveSettings, StartMatch
from zombienightmare.tui.screens.opening import OpeningScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.bars import HintBar, Paragraphs
from zombienightmare.tui.widgets.form import Form
from zombienightmare.tui.widgets.map_view import MapView

ABOUT_PLAYER = "A player at this keyboard, the computer, or a friend by mail."
ABOUT_HOSTED_PLAYER = "A player, who is you or a friend, or the computer."
REROLL_HINT = ("f", "new farm")


def begin(page: Page, draft: Draft) -> None:
    """Start a drafted game with its opening. A campaign's games are sequels, so they go without one."""
    with page.telling_errors():
        match, game_map = draft.start(), draft.preview().map
        assert game_map
        if not draft.campaign and (pages := draft.game.story.opening(match.state, game_map.title)):
            page.app.open(OpeningScreen(match, pages, is_to_host=draft.is_to_host))
        else:
            page.post_message(StartMatch(match, is_to_host=draft.is_to_host))
    page.post_message(SaveSettings())


class SetupScreen(Page):
    """A form of the game's options, beside a picture of the chosen map."""

    BINDINGS = [Binding("r", "restore_defaults"), Binding("f", "reroll")]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (80, "wide")]
    hints = (
        ("confirm", "start"),
        ("↑↓", "choose"),
        ("←→", "change"),
        ("PgUp PgDn", "by 10"),
        ("r", "defaults"),
        ("back", "back"),
    )

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft, self.heading, self._form = draft, f"New game: {draft.game.title}", Form()

    def compose_body(self) -> ComposeResult:
        with Vertical():
            yield self._form
            yield Paragraphs(id="about")
        yield MapView()

    def on_mount(self) -> None:
        self._fill_form()

    def _fill_form(self) -> None:
        """Show the draft in the form. The defaults that it shows are those of the chosen map."""
        draft, game = self.draft, self.draft.game
        preview, usual, options = draft.preview(), draft.usual_options(), draft.options()
        players = [player for player in players_for(game) if not (draft.is_to_host and player == BY_MAIL)]
        about = ABOUT_HOSTED_PLAYER if draft.is_to_host else ABOUT_PLAYER
        settings = [
            Setting("map", "Map", preview.about, draft.map_names, draft.map_name),
            *(
                Setting(seat, seat.capitalize(), about, players, player)
                for seat, player in draft.seated.items()
            ),
            *(evolve(setting, default=getattr(usual, setting.key)) for setting in game.settings),
        ]
        values = {setting.key: getattr(options, setting.key) for setting in game.settings}
        reroll = [REROLL_HINT] if draft.map_name in draft.generated else []
        self.query_one(HintBar).hints = [self.hints[0], *reroll, *self.hints[1:]]
        self._form.show(settings, {"map": draft.map_name, **draft.players, **values})
        self.query_one(MapView).show(preview.picture)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        setting = self._form.setting
        limits = f" From {setting.span}." if isinstance(setting.values, range) else ""
        self.query_one("#about", Paragraphs).show(line(Span(setting.explanation + limits, "heading")))

    def on_form_changed(self, event: Form.Changed) -> None:
        key = event.setting.key
        if key == "map":
            self.draft.map_name = str(event.value)
        elif key in self.draft.players:
            self.draft.players[key] = str(event.value)
        else:
            self.draft.set_option(key, event.value)
        self._fill_form()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Tell Textual whether a key's action is enabled. Rerolling is only for a game that has generated maps."""
        return action != "reroll" or bool(self.draft.generated)

    def action_reroll(self) -> None:
        self.draft.reroll()
        self._fill_form()

    def action_restore_defaults(self) -> None:
        self.draft.changed_options.clear()
        self._fill_form()

    def action_back(self) -> None:
        super().action_back()
        self.post_message(SaveSettings())

    def action_confirm(self) -> None:
        begin(self, self.draft)
