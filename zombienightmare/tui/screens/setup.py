"""Choosing the map, the players and the options of a new game."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from attrs import evolve

from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Game, Setting
from zombienightmare.core.grid import GROUND
from zombienightmare.core.match import PLAYER, Match, Setup, new_seed
from zombienightmare.core.view import Line
from zombienightmare.files import maps
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.form import Form
from zombienightmare.tui.text import centred, fit
from zombienightmare.tui.widgets.minimap import minimap

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

FORM_WIDTH, PREVIEW_WIDTH = 46, 36
HINTS = [
    ("confirm", "start"),
    ("↑↓", "choose"),
    ("←→", "change"),
    ("PgUp PgDn", "by 10"),
    ("r", "defaults"),
    ("back", "back"),
]


class SetupScreen(Form):
    def __init__(self, host: "NightmareApp", game: Game[Any]) -> None:
        about_player = "A player at this keyboard, or the computer."
        rows = [
            Setting("map", "Map", "", list(maps.known_maps()), game.default_map),
            *(
                Setting(seat, seat.capitalize(), about_player, [PLAYER, *game.bots], PLAYER)
                for seat in game.seats
            ),
            *game.settings,
        ]
        super().__init__(host, rows, host.settings.options_for(game))
        self.game = game
        self._previews: dict[str, tuple[str, list[Line]]] = {}

    def press(self, key: Key) -> None:
        if key.action == "back":
            self._remember()
            self.host.back()
        elif key.action == "confirm":
            self._start()
        elif key.name == "r":
            self.values |= {setting.key: setting.default for setting in self.game.settings}
        else:
            super().press(key)

    def _remember(self) -> Any:
        options = self.game.options_type(
            **{setting.key: self.values[setting.key] for setting in self.game.settings}
        )
        self.host.settings.remember(self.game, options)
        self.host.keep_settings()
        return options

    def _start(self) -> None:
        try:
            position = evolve(maps.load_map(str(self.values["map"])).position, options=self._remember())
            players = {seat: str(self.values[seat]) for seat in self.game.seats}
            self.host.play(Match.start(self.game, Setup(position, new_seed(), players=players)))
        except GameError as error:
            self.notice = str(error)

    def _preview(self) -> tuple[str, list[Line]]:
        """What the chosen map says of itself, and its picture."""
        name = str(self.values["map"])
        if name not in self._previews:
            try:
                chosen = maps.load_map(name)
                state = Match.start(self.game, Setup(chosen.position, 0)).state
                pieces = [at for at in self.game.presenter.pieces(state).values() if at.floor == GROUND]
                picture = minimap(self.game.presenter.board(state, GROUND), self.host.painter, pieces)
                self._previews[name] = f"{chosen.title}. {chosen.about}", picture
            except GameError as error:
                self._previews[name] = str(error), []
        return self._previews[name]

    def explanation(self) -> str:
        row = self.rows[self.index]
        span = f" From {row.span}." if isinstance(row.values, range) else ""
        return self._preview()[0] if row.key == "map" else row.explanation + span

    def draw(self, width: int, height: int) -> Sequence[Line]:
        beside = PREVIEW_WIDTH + 2 if width >= 80 else 0
        column = min(FORM_WIDTH, width - beside)
        pairs = zip_longest(self.form_lines(column, height - 4), self._preview()[1], fillvalue=())
        body = [centred(fit(row, column) + centred(picture, beside), width) for row, picture in pairs]
        return self.framed("New game", [*[()] * max(1, (height - 22) // 2), *body], HINTS, width, height)
