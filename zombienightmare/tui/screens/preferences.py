"""How the game looks, and which keyboard it is played on."""

from collections.abc import Sequence

from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import Setting
from zombienightmare.core.view.text import Line
from zombienightmare.files.bindings import Layout, bindings
from zombienightmare.files.settings import Characters, Colours
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.screens.form import Form
from zombienightmare.tui.text import centred, fit

COLUMN = 56
ROWS = (
    Setting(
        "characters",
        "Characters",
        "Choose ASCII if the map looks ragged.",
        tuple(Characters),
        Characters.AUTO,
    ),
    Setting("colours", "Colours", "Fewer colours are quicker on a slow link.", tuple(Colours), Colours.AUTO),
    Setting("effects", "Effects", "Brief flashes for shots, breaches and fire.", (False, True), True),
    Setting(
        "layout",
        "Keyboard",
        "Keys keep their places, whatever their letters. Single keys can be changed in settings.toml.",
        tuple(Layout),
        Layout.QWERTY,
    ),
)


class Preferences(Form):
    def __init__(self, host: Console) -> None:
        super().__init__(host, ROWS, host.settings)

    def press(self, key: Key) -> None:
        settings = self.host.settings
        if key.action in ("back", "confirm"):
            self.host.keep_settings()
            self.host.back()
            return
        super().press(key)
        try:
            bindings(Layout(str(self.values["layout"])), settings.keys)
        except Invalid as error:
            self.notice = f"That keyboard clashes with your own keys: {error}"
            return
        for name, value in self.values.items():
            setattr(settings, name, value)
        self.host.apply_settings()

    def draw(self, width: int, height: int) -> Sequence[Line]:
        column = min(COLUMN, width)
        body = [centred(fit(row, column), width) for row in [(), *self.form_lines(column, height - 3)]]
        return self.framed(
            "Preferences", body, [("↑↓", "choose"), ("←→", "change"), ("back", "done")], width, height
        )
