"""What a sandbox can change in Safe House."""

from collections.abc import Iterator, Mapping, Sequence

from zombienightmare.core.editor import HUMANS, ZOMBIES, Data, Thing
from zombienightmare.core.words import sentence
from zombienightmare.games.safe_house.charts import Item, Kind
from zombienightmare.games.safe_house.state import CRATE, FIRST_COMMON, FIRST_WITCH
from zombienightmare.kit.editor import BoardEditor, forget_missing

LABELS = {
    CRATE: "crate",
    FIRST_COMMON: "street where a common starts",
    FIRST_WITCH: "street where the Witch starts",
}


class GameEditor(BoardEditor):
    """Edits a street, with the items that lie in it."""

    zombies: Mapping[str, Data] = {str(kind): {"kind": str(kind)} for kind in Kind}
    piles = ("objects",)  # This key of the state maps a square to a list of items.
    sides: Mapping[str, Data] = {side: {"side": side} for side in (HUMANS, ZOMBIES)}
    # These fields of the state or of a unit last only for one side's turn.
    step_keys = ("attacking", "unarmed", "due", "spent", "attacks", "stopped", "acted")
    unlisted = ("stunned_on", "ready_on")  # The sandbox does not offer to set these fields of a unit.

    def other_things(self) -> Iterator[Thing]:
        """Yield each item that can be put on the ground. All are drawn as the legend's "something to take"."""
        for item in Item:
            if item is not Item.EMPTY:
                yield Thing(sentence(item.replace("-", " ")), self.sign("to take"), "objects", str(item))

    def tiles(self, legend: Mapping[str, str]) -> Sequence[tuple[str, str]]:
        """Return each map character that can be painted, with its name from `LABELS` or else from the legend."""
        return list({**legend, **LABELS}.items())

    def tidy(self, data: Data) -> None:
        """Repair the position `data` after an edit, which includes freeing any survivor whose holder was removed."""
        super().tidy(data)
        for human in data.get(HUMANS, {}).values():
            forget_missing(data, human, "held_by")
