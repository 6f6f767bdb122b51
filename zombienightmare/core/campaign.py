"""What a game gives the engine if its characters last from one game to the next."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from zombienightmare.core.view.text import Panel

C = TypeVar("C")


class ShopItem(NamedTuple):
    name: str
    label: str
    price: str
    about: str
    refusal: str | None


class CampaignRules(Protocol[C]):
    """A party is the characters, by name. A new one is `character_type()`."""

    character_type: type[C]
    names: Sequence[str]

    def check(self, party: dict[str, C]) -> None:
        """Raise `Invalid` if these could not start a game."""

    def purse(self, character: C) -> str: ...

    def sheet(self, name: str, character: C) -> Panel: ...

    def shop_items(self, character: C) -> Sequence[ShopItem]: ...

    def buy(self, character: C, ware: str) -> None:
        """Or raise `Refused`, having changed nothing."""

    def muster(self, position: Any, party: dict[str, C]) -> Any:
        """A map's position, with the party in it."""

    def settle(self, party: dict[str, C], state: Any) -> None:
        """Give the party what it won and lost in a game that is over. It may have shopped since that began."""
