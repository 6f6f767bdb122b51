"""The base class of every game's story."""

from collections.abc import Mapping

from zombienightmare.core.state import S
from zombienightmare.core.view.story import Paragraph, Role, Story
from zombienightmare.core.view.text import line, strong

GAP = Paragraph()
STILL_ALIVE = "was still alive at the end"


def prose(*texts: str) -> list[Paragraph]:
    """Make a paragraph of each text, with a gap after it."""
    return [paragraph for text in texts for paragraph in (Paragraph(line(text)), GAP)]


def aim(who: str, text: str, ink: str = "good") -> Paragraph:
    """Make the paragraph that says how one side wins."""
    return Paragraph(line(text), line(strong(who, ink)))


class BaseStory(Story[S]):
    """A story with no opening, whose tale calls everyone by the name of their piece."""

    def name_of(self, piece: str) -> str:
        """Return a human's display name, which must match the name of their `Fate` in the outcome."""
        return piece.capitalize()

    def people(self, state: S) -> Mapping[str, Role]:
        """Map each human's piece name to their display name and condition: still alive, escaped or killed."""
        roles = {piece: Role(self.name_of(piece), True, STILL_ALIVE) for piece in state.humans}
        gone = getattr(state, "gone", {})  # A `BaseState` lists those who have left the board.
        for piece, status in gone.items():
            is_alive = status != "dead"
            roles[piece] = Role(self.name_of(piece), is_alive, "got away" if is_alive else "was killed")
        return roles
