"""What a sandbox can change in Dead Things."""

from zombienightmare.core.editor import Data
from zombienightmare.core.view.text import Cell
from zombienightmare.games.dead_things.charts import CAST
from zombienightmare.kit.editor import BoardEditor


class GameEditor(BoardEditor):
    """Edits a car park as it is just before the roll that says who acts."""

    # These fields of the state last only for a step, so the editor drops them when it restarts the step.
    step_keys = ("phase", "rolled", "active", "spent", "dice_left", "ayes", "noes")

    def new_human(self, name: str) -> Data:
        return {"luck": CAST[name].luck}

    def sign(self, *words: str) -> Cell | None:
        """Return the legend's cell for these words, or else the cell that the spawn squares, Z1 to Z6, all share."""
        return super().sign(*words) or super().sign("z square")
