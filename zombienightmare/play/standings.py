"""What the record adds up to: results by game, side and level, scores between named players, and the daily streak."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import combinations
from typing import NamedTuple

from attrs import define, field

from zombienightmare.core.match.match import BY_MAIL, PLAYER
from zombienightmare.core.words import counted, listed, printable
from zombienightmare.files.names import folded
from zombienightmare.files.record import Entry, Result, Seat

PEOPLE = (PLAYER, BY_MAIL)
VERDICTS = ("won", "lost", "tied")


class Matchup(NamedTuple):
    """A game, the side that a player here took in it, and who had the other side."""

    game: str
    side: str
    against: str


@define
class Rivalry:
    """The running score between two named players."""

    names: tuple[str, str]
    wins: list[int] = field(factory=lambda: [0, 0])
    points: list[int] = field(factory=lambda: [0, 0])
    undecided: int = 0  # Neither won these games.

    def __str__(self) -> str:
        ahead, behind = (0, 1) if self.wins[0] >= self.wins[1] else (1, 0)
        score = f"{self.names[ahead]} {self.wins[ahead]}, {self.names[behind]} {self.wins[behind]}"
        ties = f", {self.undecided} tied" if self.undecided else ""
        points = f" ({self.points[ahead]} to {self.points[behind]} on points)" if any(self.points) else ""
        return printable(score + ties + points)


class Streak(NamedTuple):
    """How many daily sieges have been finished: on successive dates up to now, at best, and in all."""

    current: int
    longest: int
    played: int
    won: int

    def __str__(self) -> str:
        if not self.played:
            return "No daily siege finished yet."
        streak = f"Daily streak: {counted(self.current, 'night')}, and {self.longest} at best."
        return f"{streak} Won {self.won} of {self.played}."


def _that_count(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Leave out practice, and a first attempt at a siege that was finished a second time from a copy of its save."""
    sieges = {entry.folder for entry in counted_sieges(entries).values()}
    return (e for e in entries if not e.result.is_practice and (not e.result.daily or e.folder in sieges))


def counted_sieges(entries: Sequence[Entry]) -> dict[date, Entry]:
    """Return the attempt that counts for each date, of some entries that come newest first."""
    return {
        date.fromisoformat(entry.result.daily.date): entry
        for entry in entries
        if entry.result.daily and not entry.result.is_practice
    }


def results(entries: Sequence[Entry]) -> dict[Matchup, Counter[str]]:
    """Count each verdict for each matchup. A game between two players here counts once for each side."""
    table: defaultdict[Matchup, Counter[str]] = defaultdict(Counter)
    for _, game, result in _that_count(entries):
        for seat in {seat.side: seat for seat in result.seats.values() if seat.player == PLAYER}.values():
            matchup = Matchup(game.name, game.story.side_name(seat.side), _opponents(result, seat))
            table[matchup][result.verdict(seat)] += 1
    return dict(sorted(table.items()))


def _opponents(result: Result, seat: Seat) -> str:
    others = (other.player for other in result.seats.values() if other.side != seat.side)
    return listed(sorted({"a player" if player in PEOPLE else player for player in others}) or ["the game"])


def rivalries(entries: Sequence[Entry]) -> list[Rivalry]:
    """Return the score of each two names that have played against each other, the latest first."""
    found: dict[tuple[str, ...], Rivalry] = {}
    for _, _, result in _that_count(entries):
        named = sorted(
            (seat for seat in result.seats.values() if seat.name and seat.player in PEOPLE),
            key=lambda seat: folded(seat.name),
        )
        for one, other in combinations(named, 2):
            key = folded(one.name), folded(other.name)
            if one.side != other.side and key[0] != key[1]:
                rivalry = found.setdefault(key, Rivalry((one.name, other.name)))
                won = [result.verdict(seat) == "won" for seat in (one, other)]
                rivalry.undecided += not any(won)
                for index in (0, 1):
                    rivalry.wins[index] += won[index]
                    rivalry.points[index] += won[index] * result.points
    return list(found.values())


def streak(entries: Sequence[Entry], today: date) -> Streak:
    """A streak is still alive while today's siege has yet to be played."""
    sieges = counted_sieges(entries)
    runs: dict[int, int] = {}  # Each day has the length of the run that ends on it.
    for day in sorted(day.toordinal() for day in sieges):
        runs[day] = runs.get(day - 1, 0) + 1
    won = sum(
        entry.result.verdict(seat) == "won"
        for entry in sieges.values()
        for seat in entry.result.seats.values()
        if seat.player == PLAYER
    )
    current = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return Streak(current, max(runs.values(), default=0), len(sieges), won)


def who_played(result: Result) -> str:
    """Name the players side by side, in the form `Ann v hard`."""
    sides: defaultdict[str, list[str]] = defaultdict(list)
    for seat in result.seats.values():
        sides[seat.side].append(seat.name if seat.name and seat.player in PEOPLE else seat.player)
    return printable(" v ".join(", ".join(names) for names in sides.values()))
