"""Choosing the map, the players and the options of a new game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from attrs import evolve

from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Choice, Game, Setting, worded
from zombienightmare.core.match import PLAYER, Match, Setup, new_seed
from zombienightmare.core.view import Line, Span, dim, line, strong
from zombienightmare.files import maps
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.text import centred, fit, wrap

if TYPE_CHECKING:
    from zombienightmare.tui.app import NightmareApp

COLUMN = 64
LEAPS = {"pageup": 10, "pagedown": -10}
STEPS = {"east": 1, "west": -1}


class SetupScreen(Page):
    def __init__(self, host: "NightmareApp", game: Game[Any]) -> None:
        super().__init__(host)
        self.game = game
        about_map = "Your own maps are found in the maps folder beside your saves."
        about_player = "A player at this keyboard, or the computer."
        self.rows = [
            Setting("map", "Map", about_map, list(maps.known_maps()), game.default_map),
            *(
                Setting(seat, seat.capitalize(), about_player, [PLAYER, *game.bots], PLAYER)
                for seat in game.seats
            ),
            *game.settings,
        ]
        remembered = host.settings.options_for(game)
        self.values: dict[str, Choice] = {
            row.key: getattr(remembered, row.key, row.default) for row in self.rows
        }
        self.index = 0

    def press(self, key: Key) -> None:
        row = self.rows[self.index]
        if key.action == "back":
            self._remember()
            self.host.pop_screen()
        elif key.action == "confirm":
            self._start()
        elif key.name == "r":
            self.values |= {setting.key: setting.default for setting in self.game.settings}
        elif change := LEAPS.get(key.name) or STEPS.get(key.action):
            at = row.values.index(self.values[row.key]) + change
            self.values[row.key] = row.values[max(0, min(at, len(row.values) - 1))]
        else:
            self.index = (self.index + key.vertical) % len(self.rows)

    def _remember(self) -> Any:
        chosen = {setting.key: self.values[setting.key] for setting in self.game.settings}
        options = self.game.options_type(**chosen)
        self.host.remember(self.game, options)
        return options

    def _start(self) -> None:
        try:
            position = evolve(maps.load_map(str(self.values["map"])).position, options=self._remember())
            players = {seat: str(self.values[seat]) for seat in self.game.seats}
            self.host.play(Match.start(self.game, Setup(position, new_seed(), players=players)))
        except GameError as error:
            self.notice = str(error)

    def draw(self, width: int, height: int) -> Sequence[Line]:
        column = min(COLUMN, width - 2)
        rows = [self._row(index, column) for index in range(len(self.rows))]
        room = max(3, height - 8)
        rows = rows[max(0, self.index - room + 1) :][:room]
        if len(rows) < room:
            rows.insert(len(self.rows) - len(self.game.settings), ())
        about = wrap(line(Span(self.rows[self.index].explanation, "heading")), column)
        body = [*[()] * max(1, (height - 22) // 2), *rows, (), *about]
        hints = [
            ("confirm", "start"),
            ("↑↓", "choose"),
            ("←→", "change"),
            ("PgUp PgDn", "by 10"),
            ("r", "defaults"),
        ]
        return self.framed(
            "New game",
            [centred(fit(it, column), width) for it in body],
            [*hints, ("back", "back")],
            width,
            height,
        )

    def _row(self, index: int, width: int) -> Line:
        row, current = self.rows[index], index == self.index
        value = self.values[row.key]
        at = row.values.index(value)
        arrows = ("◀" if current and at else " ", "▶" if current and at < len(row.values) - 1 else " ")
        changed = row in self.game.settings and value != row.default
        span = row.span if isinstance(row.values, range) else ""
        return fit(
            line(
                f" {row.label:<22}",
                Span(arrows[0], "key"),
                strong(f"{worded(value):^12}", "bad" if changed else "bright"),
                Span(arrows[1], "key"),
                dim(f"  default {worded(row.default)}" if changed else f"  {span}"),
            ),
            width,
            "choice" if current else "panel",
        )
