"""What the other guests say."""

from textual.timer import Timer

from zombienightmare.core.view.text import Line, Span, line, strong
from zombienightmare.play.news import Said
from zombienightmare.tui.widgets.bars import Paragraphs

CHAT_SECONDS, ANNOUNCEMENT_SECONDS = 30, 4


def chat_line(said: Said) -> Line:
    if not said.speaker:  # It is an announcement by the game.
        return line(said.text)
    return line(strong(f"{said.speaker}: ", "key"), Span(said.text, "bright"))


class ChatLine(Paragraphs):
    """Shows the latest line of chat for a while. An announcement never covers what a guest has said."""

    DEFAULT_CLASSES = "story"
    _speaker = ""  # This guest's line is showing. It is empty for an announcement, or for no line.
    _expiry: Timer | None = None

    def hear(self, said: Said) -> None:
        """Show a line of chat until its timer ends, unless it is an announcement and a guest's line is showing."""
        if said.speaker or not self._speaker:
            if self._expiry:
                self._expiry.stop()
            self._speaker = said.speaker
            seconds = CHAT_SECONDS if said.speaker else ANNOUNCEMENT_SECONDS
            self._expiry = self.set_timer(seconds, self._forget)
            self.show(chat_line(said))

    def _forget(self) -> None:
        self._speaker = ""
        self.show()
