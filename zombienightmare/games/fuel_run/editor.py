"""What a sandbox can change in Fuel Run."""

from collections.abc import Iterator, Mapping
from itertools import cycle

from zombienightmare.core.editor import HUMANS, ZOMBIES, Data, Thing
from zombienightmare.games.fuel_run.charts import SCAVENGING_POOL, Card, Token
from zombienightmare.games.fuel_run.state import Phase
from zombienightmare.kit.board import Side
from zombienightmare.kit.editor import BoardEditor, forget_missing


class GameEditor(BoardEditor):
    """Edits a forecourt, with its fuel and its face-down cans."""

    zombies: Mapping[str, Data] = {"zombie": {}, "crawler": {"crawler": True}}
    marks = ("fuel", "burrows", "goo")  # Each of these keys of a position holds a list of squares.
    singles = ("tokens",)  # This key maps a square to one value.
    # For each side, these entries of a position make it that side's move.
    sides: Mapping[str, Data] = {HUMANS: {"phase": "humans"}, ZOMBIES: {"phase": "movement"}}
    # These keys of a position or of a piece are dropped when the side to move starts afresh.
    step_keys = ("active", "armed", "drawn", "activated", "spent", "bonus", "turned", "has_bitten", "soaked")

    def other_things(self) -> Iterator[Thing]:
        """Yield the tokens that can be placed. Each has a label, its cell in the legend, and its key in a position."""
        yield Thing("Fuel", self.sign("fuel"), "fuel")
        yield Thing("Crawler token", self.sign("crawler token"), "burrows")
        yield Thing("Spilt goo", self.sign("radioactive goo"), "goo")
        for token in dict.fromkeys(SCAVENGING_POOL):
            yield Thing(f"Face-down can: {token}", self.sign(f"see it: {token}"), "tokens", str(token))

    def restart_step(self, data: Data) -> None:
        """Change the position `data` in place, so that the side to move is at the start of its phase of actions."""
        super().restart_step(data)
        phase = Phase(data.get("phase", Phase.HUMANS))
        # The zombies' one phase of setup, `MUSTER`, is skipped too, and the humans have the first turn.
        side = HUMANS if phase is Phase.MUSTER or phase.side is Side.HUMANS else ZOMBIES
        data |= self.sides[side]

    def replace_secrets(self, data: Data) -> None:
        """Change the position `data` in place: drop each hidden card, and give each hidden can made-up contents."""
        for key in ("human_cards", "zombie_cards"):
            data[key] = [card for card in data.get(key, ()) if card != Card.HIDDEN]
        made_up = cycle(map(str, SCAVENGING_POOL))
        tokens = data.get("tokens", {})
        tokens |= {at: next(made_up) for at, token in tokens.items() if token == Token.HIDDEN}
        if Token.HIDDEN in data.get("scavenging_pool", ()):
            data["scavenging_pool"] = [next(made_up) for _ in data["scavenging_pool"]]

    def tidy(self, data: Data) -> None:
        """Repair the position `data` after an edit, which includes freeing any human whose grabber was removed."""
        super().tidy(data)
        for human in data.get(HUMANS, {}).values():
            forget_missing(data, human, "grabbed_by")
