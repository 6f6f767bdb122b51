"""The choices for a new game, which the plain page and the form of options both change."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from attrs import evolve

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Choice, Game
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import BY_MAIL, PLAYER, Setup, new_seed, new_setup
from zombienightmare.core.state import human_squares, piece_squares
from zombienightmare.files import campaigns, maps
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.settings import Settings
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.widgets.map_view import MapPicture
from zombienightmare.tui.widgets.minimap import WholeMap


class Preview(NamedTuple):
    """A map as it is shown to someone who is choosing one."""

    about: str  # If the map cannot be read, this says why.
    map: maps.Map | None = None
    picture: MapPicture | None = None


def people_in(players: Mapping[str, str]) -> list[str]:
    """Return the seats that the computer does not have."""
    return [seat for seat, player in players.items() if player in (PLAYER, BY_MAIL)]


def picture_of(chosen: maps.Map) -> MapPicture:
    """Return a small picture of a map's whole ground floor."""
    presenter = chosen.game.presenter
    state = Match.start(chosen.game, Setup(chosen.position, seed=0)).state
    pieces = [square for square in piece_squares(state).values() if square.floor == GROUND]
    return MapPicture(
        presenter.board(state, GROUND),
        Camera(),
        whole_map=WholeMap(pieces, presenter.signs(state, whole_map=True).landmarks, human_squares(state)),
    )


class Draft:
    """A game that has not started yet: its map, who has each seat, and its options."""

    def __init__(self, game: Game[Any], settings: Settings, campaign: str | None = None) -> None:
        self.game, self.campaign, self.settings, self.seed = game, campaign, settings, new_seed()
        self.is_to_host = False  # The game will be opened to guests.
        self.generated = maps.generated_maps(game)  # These maps are made from `seed`, and have no file.
        self.map_names, self.map_name = maps.maps_for(game), game.default_map
        self.players = dict.fromkeys(game.seats, PLAYER)
        # These are the options that differ from the map's own. The settings remember them for the next game.
        self.changed_options = settings.options.setdefault(game.name, {})
        self._previews: dict[str, Preview] = {}

    def preview(self, name: str | None = None) -> Preview:
        """Return the preview of a map, which is the chosen one unless another is named."""
        name = name or self.map_name
        if name not in self._previews:
            try:
                chosen = maps.choose_map(self.game, name, self.seed)
                title = f"{chosen.title}, seed {self.seed}" if name in self.generated else chosen.title
                self._previews[name] = Preview(f"{title}. {chosen.about}", chosen, picture_of(chosen))
            except GameError as error:
                self._previews[name] = Preview(str(error))
        return self._previews[name]

    def reroll(self) -> None:
        """Take a new seed for the generated maps. If a fixed map is chosen, switch to the first generated one."""
        self.seed = new_seed()
        self._previews = {name: shown for name, shown in self._previews.items() if name not in self.generated}
        if self.map_name not in self.generated:
            self.map_name = next(iter(self.generated), self.map_name)

    def usual_options(self, name: str | None = None) -> Any:
        """Return a map's own options, before any of the player's changes."""
        chosen = self.preview(name).map
        return chosen.position.options if chosen else self.game.options_type()

    def options(self, name: str | None = None) -> Any:
        """Return the options that a game on a map would have."""
        return structure(unstructure(self.usual_options(name)) | self.changed_options, self.game.options_type)

    def set_option(self, key: str, value: Choice) -> None:
        """Record the player's choice for an option, or forget the change if the value is the map's own."""
        if value == getattr(self.usual_options(), key):
            self.changed_options.pop(key, None)
        else:
            self.changed_options[key] = unstructure(value)

    @property
    def seated(self) -> dict[str, str]:
        """The player of each seat that the current options use: a person, or one of the computer's levels."""
        return {seat: self.players[seat] for seat in self.game.seated(self.options())}

    def names(self, players: Mapping[str, str]) -> dict[str, str]:
        """Map each seat that a person plays to the next of the names in the settings. A hosted game gets none."""
        names = () if self.is_to_host else self.settings.names  # Guests give their own.
        return dict(zip(people_in(players), names, strict=False))

    def start(self) -> Match[Any]:
        """Start the match, or raise a `GameError` that says why it cannot be played."""
        preview = self.preview()
        if preview.map is None:
            raise GameError(preview.about)
        setup = new_setup(
            preview.map.with_options(self.changed_options), self.seed, self.seated, preview.map.title
        )
        setup = evolve(setup, names=self.names(self.seated))
        return Match.start(self.game, campaigns.enlist(self.campaign, setup) if self.campaign else setup)
