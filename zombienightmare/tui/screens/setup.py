"""Choosing the map, the players and the options of a new game."""

from typing import Any, NamedTuple

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Choice, Game, Setting
from zombienightmare.core.match.match import PLAYER, Match, Setup, new_seed, new_setup, players_for
from zombienightmare.core.view.text import Span, line
from zombienightmare.files import campaigns, maps
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.messages import SaveSettings, StartMatch
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.form import Form
from zombienightmare.tui.widgets.map_view import MapPicture, MapView

ABOUT_PLAYER = "A player at this keyboard, the computer, or a friend by mail."


class _Preview(NamedTuple):
    about: str  # If the map cannot be read, this says why.
    map: maps.Map | None = None
    picture: MapPicture | None = None


class SetupScreen(Page):
    """A form of the game's options, beside a picture of the chosen map."""

    BINDINGS = [Binding("r", "restore_defaults")]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (80, "wide")]
    hints = (
        ("confirm", "start"),
        ("↑↓", "choose"),
        ("←→", "change"),
        ("PgUp PgDn", "by 10"),
        ("r", "defaults"),
        ("back", "back"),
    )

    def __init__(self, game: Game[Any], campaign: str | None = None) -> None:
        super().__init__()
        self.game, self.campaign, self.heading = game, campaign, f"New game: {game.title}"
        self._map_names, self._form = maps.maps_for(game), Form()
        self._choices: dict[str, Choice] = {"map": game.default_map, **dict.fromkeys(game.seats, PLAYER)}
        self._remembered = self.app.settings.options.setdefault(game.name, {})
        self._previews: dict[str, _Preview] = {}

    def compose_body(self) -> ComposeResult:
        with Vertical():
            yield self._form
            yield Paragraphs(id="about")
        yield MapView()

    def on_mount(self) -> None:
        self._fill_form()

    def _fill_form(self) -> None:
        """A map may have defaults of its own, which the player's choices overrule."""
        game, preview, choices = self.game, self._preview(), self._choices
        usual = preview.map.position.options if preview.map else game.options_type()
        options = structure(unstructure(usual) | self._remembered, game.options_type)
        self._seats = game.seated(options)
        settings = [
            Setting("map", "Map", preview.about, self._map_names, choices["map"]),
            *(
                Setting(seat, seat.capitalize(), ABOUT_PLAYER, players_for(game), choices[seat])
                for seat in self._seats
            ),
            *(evolve(setting, default=getattr(usual, setting.key)) for setting in game.settings),
        ]
        self._form.show(
            settings, choices | {setting.key: getattr(options, setting.key) for setting in game.settings}
        )
        self.query_one(MapView).show(preview.picture)
        self.on_option_list_option_highlighted()

    def _preview(self) -> _Preview:
        name, presenter = str(self._choices["map"]), self.game.presenter
        if name not in self._previews:
            try:
                chosen = maps.load_map(name)
                state = Match.start(self.game, Setup(chosen.position, 0)).state
                pieces = [square for square in presenter.pieces(state).values() if square.floor == GROUND]
                picture = MapPicture(presenter.board(state, GROUND), Camera(), whole_map_pieces=pieces)
                self._previews[name] = _Preview(f"{chosen.title}. {chosen.about}", chosen, picture)
            except GameError as error:
                self._previews[name] = _Preview(str(error))
        return self._previews[name]

    def on_option_list_option_highlighted(self) -> None:
        setting = self._form.setting
        span = f" From {setting.span}." if isinstance(setting.values, range) else ""
        self.query_one("#about", Paragraphs).show(line(Span(setting.explanation + span, "heading")))

    def on_form_changed(self, event: Form.Changed) -> None:
        key = event.setting.key
        if key in self._choices:
            self._choices[key] = event.value
        elif event.value == event.setting.default:
            self._remembered.pop(key, None)
        else:
            self._remembered[key] = unstructure(event.value)
        self._fill_form()

    def action_restore_defaults(self) -> None:
        self._remembered.clear()
        self._fill_form()

    def action_back(self) -> None:
        super().action_back()
        self.post_message(SaveSettings())

    def action_confirm(self) -> None:
        preview, players = self._preview(), {seat: str(self._choices[seat]) for seat in self._seats}
        with self.telling_errors():
            if preview.map is None:
                raise GameError(preview.about)
            setup = new_setup(preview.map.with_options(self._remembered), new_seed(), players)
            setup = campaigns.enlist(self.campaign, setup) if self.campaign else setup
            self.post_message(StartMatch(Match.start(self.game, setup)))
        self.post_message(SaveSettings())
