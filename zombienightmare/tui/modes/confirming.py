"""The modes that ask before going ahead: a warning, a reminder, and handing play to the computer."""

from collections.abc import Callable, Mapping, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.tui.modes.keys import ANY, Key
from zombienightmare.tui.modes.play_session import PlaySession
from zombienightmare.tui.modes.session import Mode

# No letter says yes, because `y` is also a move and may be held down. Any other key leaves the question open.
DECLINING_KEYS = (
    Key("n", Mode.leave, is_literal=True),
    Key(("back", "confirm"), lambda mode, _: mode.leave()),
    Key(ANY, lambda mode, _: None),
)


def confirm(session: PlaySession, option: Option, go_ahead: Callable[[], None]) -> None:
    """Call `go_ahead` at once or, if the option has a warning or a reminder, after the player has accepted that."""
    if caution := option.caution:
        mode = WarningMode if option.warning else ReminderMode
        session.enter(mode(session, option.label, caution, go_ahead))
    else:
        go_ahead()


class WarningMode(Mode):
    """Asks before something risky, while the map still shows what it is aimed at. Enter says no."""

    yes, no = "risk", "confirm"  # The prompt names the keys of these two actions.

    def __init__(self, session: PlaySession, label: str, warning: str, go_ahead: Callable[[], None]) -> None:
        super().__init__(session)
        self.label, self.warning, self.go_ahead = label, warning, go_ahead
        self.cursor, self._marks = session.mode.cursor, session.mode.marks()  # Keep those of the mode below.

    def accept(self) -> None:
        self.leave()
        self.go_ahead()

    KEYS: Sequence[Key] = (
        Key("risk", accept, "go ahead"),
        Key("confirm", Mode.leave, "think again"),
        *DECLINING_KEYS,
    )

    def marks(self) -> Mapping[Square, str]:
        return self._marks

    def prompt(self) -> Sequence[Line]:
        keymap = self.session.keymap
        how = dim(f" {keymap.label(self.yes)} goes ahead, {keymap.label(self.no)} does not.")
        return [line(strong(f"{self.label}? "), strong(self.warning, "bad"), how)]


class ReminderMode(WarningMode):
    """Asks before something mild, such as ending the step. Another key led here, so Enter can safely mean yes."""

    yes, no = "confirm", "back"
    KEYS: Sequence[Key] = (
        Key("confirm", WarningMode.accept, "go ahead"),
        Key("back", Mode.leave, "think again"),
        *DECLINING_KEYS,
    )


class FinishMode(ReminderMode):
    """Asks whether the computer is to play this one step, or the seat's every step from now on."""

    def __init__(
        self, session: PlaySession, finish_step: Callable[[], None], hand_over: Callable[[], None]
    ) -> None:
        super().__init__(
            session, "Let the computer play this one step", "Its moves cannot be undone.", finish_step
        )
        self._hand_over = hand_over

    def hand_over(self) -> None:
        self.leave()
        self._hand_over()

    KEYS = (
        Key("confirm", WarningMode.accept, "this step"),
        Key("risk", hand_over, "the rest of the game"),
        Key("back", Mode.leave, "think again"),
        *DECLINING_KEYS,
    )

    def prompt(self) -> Sequence[Line]:
        keys = (part for hint in self.hints() for part in self.session.keymap.hint(*hint))
        return [line(strong(f"{self.label}? "), strong(self.warning, "bad")), line(*keys)]
