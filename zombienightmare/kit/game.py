"""Answers to the engine that suit most games: two sides, who take turns and hide nothing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from zombienightmare.core.game import Advice
from zombienightmare.core.rules.commands import Command

if TYPE_CHECKING:
    from zombienightmare.core.campaign import CampaignRules

S = TypeVar("S")
HUMANS, ZOMBIES = SIDES = ("humans", "zombies")


def numbered_seats(most: int) -> tuple[str, ...]:
    """A game that has these has the option `players` too."""
    return tuple(f"player{number}" for number in range(1, most + 1))


class UsualGame(ABC, Generic[S]):
    seats: Sequence[str] = SIDES

    @property
    def campaign_rules(self) -> "CampaignRules[Any] | None":
        return None

    @abstractmethod
    def seat(self, state: S) -> str | None: ...

    def seated(self, options: Any) -> Sequence[str]:
        return self.seats[: getattr(options, "players", None)]

    def sides(self, options: Any) -> Sequence[str]:
        return self.seats

    def owner(self, state: S, command: Command) -> str | None:
        return self.controller(state, command.actor) if command.actor else self.seat(state)

    def controller(self, state: S, piece: str) -> str | None:
        return self.seat(state)

    def seats_that_may_interrupt(self, state: S) -> Sequence[str]:
        return ()

    def interjection(self, state: S, seat: str, level: str, rng: Random) -> Advice | None:
        return None

    def has_secrets(self, options: Any) -> bool:
        return False

    def rivals_watch(self, options: Any) -> bool:
        return False

    def seen_by(self, state: S, seat: str | None) -> S:
        return state
