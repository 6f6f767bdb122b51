"""The actions of Twilight, with one module for each subject."""

from collections.abc import Sequence

from zombienightmare.games.twilight.actions import (
    area_attacks,
    brawling,
    cards,
    defending,
    fighting,
    items,
    moving,
)
from zombienightmare.games.twilight.actions.base import HumanAction

# fmt: off
MENU_ACTIONS: Sequence[type[HumanAction]] = [
    moving.Roll, moving.Draw,
    fighting.Talk, fighting.Sneak, fighting.Leave, fighting.Fight, fighting.Shoot, fighting.Spray,
    brawling.Brawl,
    defending.Spend, defending.Dodge, defending.Shield, defending.Suffer,
    moving.Pick, moving.Force, moving.Crawl,
    items.Take, items.Recruit, items.Rescue, items.Heal, items.Treat,
    area_attacks.Spill, area_attacks.Ignite, area_attacks.Throw,
    area_attacks.Blast, area_attacks.Mine, area_attacks.Launch,
    cards.CutIn, *cards.CARDS, cards.Discard, cards.Spin,
    items.Stow, items.Drop,
]
# fmt: on
