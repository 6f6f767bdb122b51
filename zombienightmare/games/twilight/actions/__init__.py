"""The commands, by subject."""

from collections.abc import Sequence

from zombienightmare.games.twilight.actions import belongings, cards, defending, fighting, moving, ordnance
from zombienightmare.games.twilight.actions.base import Act

# fmt: off
MENU_ACTIONS: Sequence[type[Act]] = [
    moving.Roll, moving.Draw,
    fighting.Talk, fighting.Sneak, fighting.Leave, fighting.Fight, fighting.Shoot, fighting.Spray,
    defending.Spend, defending.Dodge, defending.Shield, defending.Suffer,
    moving.Pick, moving.Force, moving.Crawl,
    belongings.Take, belongings.Recruit, belongings.Rescue, belongings.Heal, belongings.Treat,
    ordnance.Spill, ordnance.Ignite, ordnance.Throw, ordnance.Blast, ordnance.Mine, ordnance.Launch,
    cards.CutIn, *cards.CARDS, cards.Discard,
    belongings.Stow, belongings.Drop,
]
# fmt: on
