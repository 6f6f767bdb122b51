"""How the game looks, which keyboard it is played on, and the computer's pace."""

from textual.app import ComposeResult

from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import Setting
from zombienightmare.core.view.text import Span, line
from zombienightmare.files.bindings import Layout, bindings
from zombienightmare.files.settings import Characters, Colours, Pace
from zombienightmare.tui.messages import SaveSettings
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.form import Form

ABOUT_CHARACTERS = "Choose ASCII if the map looks ragged."
ABOUT_EFFECTS = "Brief flashes for shots, bites, breaches and deaths."
ABOUT_LAYOUT = "Keys keep their places, whatever their letters. Single keys can be changed in settings.toml."
ABOUT_MOUSE = "Click to select, move and pick. Without it, the terminal can select text as usual."
ABOUT_PACE = (
    "How quickly its moves are shown. In a hosted game, the slowest choice of the players present counts."
)
PREFERENCES = (
    Setting("characters", "Characters", ABOUT_CHARACTERS, tuple(Characters), Characters.AUTO),
    Setting("colours", "Colours", "Fewer colours are quicker on a slow link.", tuple(Colours), Colours.AUTO),
    Setting("effects", "Effects", ABOUT_EFFECTS, (False, True), True),
    Setting("mouse", "Mouse", ABOUT_MOUSE, (False, True), True),
    Setting("layout", "Keyboard", ABOUT_LAYOUT, tuple(Layout), Layout.QWERTY),
    Setting("pace", "Computer's pace", ABOUT_PACE, tuple(Pace), Pace.NORMAL),
)


class PreferencesScreen(Page):
    """Changes the preferences, each with effect at once."""

    heading = "Preferences"
    hints = (("↑↓", "choose"), ("←→", "change"), ("back", "done"))

    def compose_body(self) -> ComposeResult:
        yield Form()
        yield Paragraphs(id="about")

    def on_mount(self) -> None:
        values = {setting.key: getattr(self.app.settings, setting.key) for setting in PREFERENCES}
        self.query_one(Form).show(PREFERENCES, values)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        about = self.query_one(Form).setting.explanation
        self.query_one("#about", Paragraphs).show(line(Span(about, "heading")))

    def on_form_changed(self, event: Form.Changed) -> None:
        """Apply the changed preference at once, except for a keyboard layout that clashes with the player's keys."""
        settings, form = self.app.settings, self.query_one(Form)
        values = {**form.values, event.setting.key: event.value}
        form.show(PREFERENCES, values)
        try:
            bindings(Layout(str(values["layout"])), settings.keys)  # This only checks for a clash.
        except Invalid as error:
            self.tell(f"That keyboard clashes with your own keys: {error}")
            values["layout"] = settings.layout
        for name, value in values.items():
            setattr(settings, name, value)
        self.app.apply_settings()

    def action_back(self) -> None:
        super().action_back()
        self.post_message(SaveSettings())

    def action_confirm(self) -> None:
        self.action_back()
