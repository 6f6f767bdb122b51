"""What a game gives the engine if its characters last from one game to the next."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from zombienightmare.core.view.text import Panel

C = TypeVar("C")


class ShopItem(NamedTuple):
    """Something that a character can buy between games, as the shop lists it."""

    name: str
    label: str
    price: str
    about: str
    refusal: str | None  # This says why the character cannot buy it. It is None if they can.


class CampaignRules(Protocol[C]):
    """The rules for what happens between the games of a campaign.

    A party is a dictionary of the characters by name. Calling `character_type` makes a new character.
    """

    character_type: type[C]
    names: Sequence[str]  # These are the names that a party's characters may have.

    def check(self, party: dict[str, C]) -> None:
        """Raise `Invalid` if this party could not start a game."""

    def purse(self, character: C) -> str:
        """Return how much a character has to spend, as text for the shop's screen."""

    def sheet(self, name: str, character: C) -> Panel:
        """Describe a character's skills and belongings."""

    def shop_items(self, character: C) -> Sequence[ShopItem]:
        """List everything that the shop sells. An item that this character cannot buy has a `refusal`."""

    def buy(self, character: C, item_name: str) -> None:
        """Buy the item. If it cannot be bought, raise `Refused` and change nothing."""

    def muster(self, position: Any, party: dict[str, C]) -> Any:
        """Return a map's position with the party added to it."""

    def settle(self, party: dict[str, C], state: Any) -> None:
        """Give the party what it won and lost in a game that is over.

        The party may have been to the shop since that game began.
        """
