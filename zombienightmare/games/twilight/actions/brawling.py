"""Close combat between rivals, in cut-throat play."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from zombienightmare.core.rules.referee import Referee
from zombienightmare.games.twilight.actions.base import HumanAction
from zombienightmare.games.twilight.actions.fighting import odds
from zombienightmare.games.twilight.charts import Gear
from zombienightmare.games.twilight.rules import combat
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Human, Rival
from zombienightmare.kit.actions import Preview


@frozen
class Brawl(HumanAction):
    """Strike one blow at a rival on the same square. A hit wounds the rival, and a miss the attacker."""

    target: str
    weapon: Gear | None = None

    verb, label, key = "brawl", "Fight a rival", "w"
    no_target = "No rival is on this square."
    without = "No weapon"

    @classmethod
    def why_not_piece(cls, state: State, piece: Human) -> str | None:
        if state.is_team:
            return "A team does not fight among itself."
        return "One blow at a rival is the limit in a turn." if state.brawled else None

    @classmethod
    def candidates(cls, state: State, piece: Human) -> Iterable[Self]:
        rivals = (other for other in state.turn_order if other is not piece and other.at == piece.at)
        return (
            cls(piece.name, rival.name, gear) for rival in rivals for gear in combat.usable_weapons(piece)
        )

    def why_not_target(self, state: State, piece: Human) -> str | None:
        rival = state.opponent(self.target)
        if not isinstance(rival, Rival) or rival.at != piece.at:
            return "Name a rival on this square."
        return combat.why_unusable(piece, self.weapon)

    def preview(self, state: State) -> Preview:
        chance, notes, _ = odds(state, self.piece(state), self.weapon, Rival.of(state.humans[self.target]))
        return Preview(chance, [*notes, "A miss costs a life"])

    def effect(self, referee: Referee[State], piece: Human) -> None:
        referee.state.brawled = True
        combat.attack(referee, piece, self.weapon, Rival.of(referee.state.humans[self.target]))
