"""Choosing the map, the players and the options of a new game."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import evolve

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Game, Setting
from zombienightmare.core.match.match import PLAYER, Match, Setup, new_seed, new_setup, players_for
from zombienightmare.core.view.text import Line
from zombienightmare.core.words import sentence
from zombienightmare.files import maps
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.form import Form
from zombienightmare.tui.text import centred, fit, width_of
from zombienightmare.tui.widgets.minimap import minimap

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

FORM_WIDTH, NARROWEST_FORM, PREVIEW_WIDTH = 46, 38, 36
ABOUT_PLAYER = "A player at this keyboard, the computer, or a friend by mail."
HINTS = [
    ("confirm", "start"),
    ("↑↓", "choose"),
    ("←→", "change"),
    ("PgUp PgDn", "by 10"),
    ("r", "defaults"),
    ("back", "back"),
]


class _Preview(NamedTuple):
    about: str  # or what is wrong with it
    picture: Sequence[Line] = ()
    map: maps.Map | None = None


class SetupScreen(Form):
    host: "NightmareApp"

    def __init__(
        self, host: "NightmareApp", game: Game[Any], enlist: Callable[[Setup], Setup] | None = None
    ) -> None:
        """`enlist` puts a campaign's characters into the game."""
        rows = [Setting("map", "Map", "", maps.maps_for(game), game.default_map), *game.settings]
        super().__init__(host, rows, None)
        self.game, self.enlist = game, enlist
        self.values |= dict.fromkeys(game.seats, PLAYER)
        self.chosen = host.settings.options.setdefault(game.name, {})
        self._previews: dict[str, _Preview] = {}
        self._show_options()

    def press(self, key: Key) -> None:
        if key.action in ("back", "confirm"):
            self.host.keep_settings()
            (self.host.back if key.action == "back" else self._start)()
            return
        row = self.rows[self.index]
        before = self.values[row.key]
        super().press(key)
        if key.name == "r":
            self.chosen.clear()
        elif (value := self.values[row.key]) != before and hasattr(self.game.options_type, row.key):
            self.chosen[row.key] = unstructure(value)
            if value == row.default:
                del self.chosen[row.key]
        self._show_options()

    def _show_options(self) -> None:
        """A map may have defaults of its own, which the player's choices overrule."""
        game, chosen_map = self.game, self._preview().map
        usual = chosen_map.position.options if chosen_map else game.options_type()
        options = structure(unstructure(usual) | self.chosen, game.options_type)
        self.values |= {setting.key: getattr(options, setting.key) for setting in game.settings}
        self.seats, current = game.seated(options), self.rows[self.index].key
        rows = [
            self.rows[0],
            *(
                Setting(seat, seat.capitalize(), ABOUT_PLAYER, players_for(game), PLAYER)
                for seat in self.seats
            ),
            *(evolve(setting, default=getattr(usual, setting.key)) for setting in game.settings),
        ]
        self.rows = [
            evolve(row, default=self.values[row.key]) if row.key in ("map", *self.seats) else row
            for row in rows
        ]
        self.index = next((index for index, row in enumerate(self.rows) if row.key == current), 0)

    def _start(self) -> None:
        preview = self._preview()
        if preview.map is None:
            self.notice = preview.about
            return
        players = {seat: str(self.values[seat]) for seat in self.seats}
        try:
            setup = new_setup(preview.map.with_options(self.chosen), new_seed(), players)
            self.host.play(Match.start(self.game, self.enlist(setup) if self.enlist else setup))
        except GameError as error:
            self.notice = sentence(str(error))

    def _preview(self) -> _Preview:
        name = str(self.values["map"])
        if name not in self._previews:
            try:
                chosen = maps.load_map(name)
                state = Match.start(self.game, Setup(chosen.position, 0)).state
                pieces = [at for at in self.game.presenter.pieces(state).values() if at.floor == GROUND]
                picture = minimap(self.game.presenter.board(state, GROUND), self.host.painter, pieces)
                self._previews[name] = _Preview(f"{chosen.title}. {chosen.about}", picture, chosen)
            except GameError as error:
                self._previews[name] = _Preview(str(error))
        return self._previews[name]

    def explanation(self) -> str:
        row = self.rows[self.index]
        span = f" From {row.span}." if isinstance(row.values, range) else ""
        return self._preview().about if row.key == "map" else row.explanation + span

    def draw(self, width: int, height: int) -> Sequence[Line]:
        picture_width = max(map(width_of, self._preview().picture), default=PREVIEW_WIDTH) + 2
        beside = min(picture_width, width - NARROWEST_FORM) if width >= 80 else 0
        column = min(FORM_WIDTH, width - beside)
        pairs = zip_longest(self.form_lines(column, height - 4), self._preview().picture, fillvalue=())
        body = [centred(fit(row, column) + centred(picture, beside), width) for row, picture in pairs]
        return self.framed(
            f"New game: {self.game.title}", [*[()] * max(1, (height - 22) // 2), *body], HINTS, width, height
        )
