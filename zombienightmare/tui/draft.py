"""The choices for a new game, which the plain page and the form of options both change."""

from typing import Any, NamedTuple

from zombienightmare.core.board.grid import GROUND
from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Choice, Game
from zombienightmare.core.match.match import PLAYER, Match, Setup, new_seed, new_setup
from zombienightmare.files import campaigns, maps
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.settings import Settings
from zombienightmare.tui.camera import Camera
from zombienightmare.tui.widgets.map_view import MapPicture


class Preview(NamedTuple):
    """A map as it is shown to someone who is choosing one."""

    about: str  # If the map cannot be read, this says why.
    map: maps.Map | None = None
    picture: MapPicture | None = None


class Draft:
    """A game that has not started yet: its map, who has each seat, and its options."""

    def __init__(self, game: Game[Any], settings: Settings, campaign: str | None = None) -> None:
        self.game, self.campaign = game, campaign
        self.map_names, self.map_name = maps.maps_for(game), game.default_map
        self.players = dict.fromkeys(game.seats, PLAYER)
        # These are the options that differ from the map's own. The settings remember them for the next game.
        self.changed_options = settings.options.setdefault(game.name, {})
        self._previews: dict[str, Preview] = {}

    def preview(self, name: str | None = None) -> Preview:
        """Return the preview of a map, which is the chosen one unless another is named."""
        name, presenter = name or self.map_name, self.game.presenter
        if name not in self._previews:
            try:
                chosen = maps.load_map(name)
                state = Match.start(self.game, Setup(chosen.position, 0)).state
                pieces = [square for square in presenter.pieces(state).values() if square.floor == GROUND]
                picture = MapPicture(presenter.board(state, GROUND), Camera(), whole_map_pieces=pieces)
                self._previews[name] = Preview(f"{chosen.title}. {chosen.about}", chosen, picture)
            except GameError as error:
                self._previews[name] = Preview(str(error))
        return self._previews[name]

    def usual_options(self, name: str | None = None) -> Any:
        """Return a map's own options, before any of the player's changes."""
        chosen = self.preview(name).map
        return chosen.position.options if chosen else self.game.options_type()

    def options(self, name: str | None = None) -> Any:
        """Return the options that a game on a map would have."""
        return structure(unstructure(self.usual_options(name)) | self.changed_options, self.game.options_type)

    def set_option(self, key: str, value: Choice) -> None:
        if value == getattr(self.usual_options(), key):
            self.changed_options.pop(key, None)
        else:
            self.changed_options[key] = unstructure(value)

    @property
    def seated(self) -> dict[str, str]:
        """Who has each of the seats that are in use."""
        return {seat: self.players[seat] for seat in self.game.seated(self.options())}

    def start(self) -> Match[Any]:
        """Start the match, or raise a `GameError` that says why it cannot be played."""
        preview = self.preview()
        if preview.map is None:
            raise GameError(preview.about)
        setup = new_setup(preview.map.with_options(self.changed_options), new_seed(), self.seated)
        return Match.start(self.game, campaigns.enlist(self.campaign, setup) if self.campaign else setup)
