"""What the record adds up to: results by game, side and level, scores between named players, and the daily streak."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from datetime import date
from itertools import combinations
from typing import NamedTuple

from attrs import define, field

from zombienightmare.core.match.setup import PLAYER
from zombienightmare.core.words import counted, listed, printable
from zombienightmare.files.names import folded
from zombienightmare.files.record import PEOPLE, Entry, Result, Seat
from zombienightmare.games import find_game

VERDICTS = ("won", "lost", "tied")


class Matchup(NamedTuple):
    """A game, the side that a player here took in it, and who had the other side."""

    game: str
    side: str
    against: str


@define
class Rivalry:
    """The running score between two named players. `wins` and `points` are in the same order as `names`."""

    names: tuple[str, str]
    wins: list[int] = field(factory=lambda: [0, 0])
    points: list[int] = field(factory=lambda: [0, 0])  # Each is the sum of a player's winning margins.
    ties: int = 0
    both_lost: int = 0  # The zombies or a third player won these games.

    def __str__(self) -> str:
        ahead, behind = (0, 1) if self.wins[0] >= self.wins[1] else (1, 0)
        score = f"{self.names[ahead]} {self.wins[ahead]}, {self.names[behind]} {self.wins[behind]}"
        ties = f", {self.ties} tied" if self.ties else ""
        losses = f", {self.both_lost} lost by both" if self.both_lost else ""
        points = f" ({self.points[ahead]} to {self.points[behind]} on points)" if any(self.points) else ""
        return printable(score + ties + losses + points)


class Streak(NamedTuple):
    """The daily sieges' statistics: the current and longest runs of successive dates, and the totals played and won."""

    current: int
    longest: int
    played: int
    won: int

    def __str__(self) -> str:
        if not self.played:
            return "No daily siege has counted yet."
        streak = f"Daily streak: {counted(self.current, 'night')}, and {self.longest} at best."
        return f"{streak} Won {self.won} of {self.played}."


def _counted_games(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Yield the entries that count in the standings: no practice, no assisted game, and no repeat of a daily siege."""
    first_attempt_folders = {entry.folder_path for entry in first_attempts(entries).values()}
    unaided = (entry for entry in entries if not entry.result.label)  # A label is "practice" or "assisted".
    return (
        entry for entry in unaided if not entry.result.daily or entry.folder_path in first_attempt_folders
    )


def first_attempts(entries: Sequence[Entry]) -> dict[date, Entry]:
    """Return the first attempt at each date's siege. The entries come newest first, so the oldest one is kept."""
    return {
        date.fromisoformat(entry.result.daily.date): entry
        for entry in entries
        if entry.result.daily and not entry.result.is_practice
    }


def results(entries: Sequence[Entry]) -> dict[Matchup, Counter[str]]:
    """Count the games won, lost and tied in each matchup. A game between two players here counts for both sides."""
    table: defaultdict[Matchup, Counter[str]] = defaultdict(Counter)
    # Games with the same players and winner count alike, so each such group is worked out only once.
    alike: defaultdict[Hashable, list[Entry]] = defaultdict(list)
    for entry in _counted_games(entries):
        alike[entry.game_name, entry.result.winner, *entry.result.seats.values()].append(entry)
    for games in alike.values():
        _, game_name, result = games[0]
        story = find_game(game_name).story
        one_seat_a_side = {seat.side: seat for seat in result.seats.values() if seat.player == PLAYER}
        for seat in one_seat_a_side.values():
            matchup = Matchup(game_name, story.side_name(seat.side), _opponents(result, seat))
            table[matchup][result.verdict(seat)] += len(games)
    return dict(sorted(table.items()))


def _opponents(result: Result, seat: Seat) -> str:
    """Say who played against a seat: `a player`, a bot's level, or `the game` if no seat opposed it."""
    others = (other.player for other in result.seats.values() if other.side != seat.side)
    return listed(sorted({"a player" if player in PEOPLE else player for player in others}) or ["the game"])


def rivalries(entries: Sequence[Entry]) -> list[Rivalry]:
    """Return the score of each pair of named players who have been opponents, the latest pair first."""
    found: dict[tuple[str, ...], Rivalry] = {}
    for _, _, result in _counted_games(entries):
        named = [seat for seat in result.seats.values() if seat.name and seat.player in PEOPLE]
        named.sort(key=lambda seat: folded(seat.name))
        for one, other in combinations(named, 2):
            pair = folded(one.name), folded(other.name)
            are_two_people = pair[0] != pair[1]
            if one.side != other.side and are_two_people:
                rivalry = found.setdefault(pair, Rivalry((one.name, other.name)))
                verdicts = [result.verdict(seat) for seat in (one, other)]
                rivalry.ties += verdicts == ["tied", "tied"]
                rivalry.both_lost += verdicts == ["lost", "lost"]
                for player, verdict in enumerate(verdicts):
                    if verdict == "won":
                        rivalry.wins[player] += 1
                        rivalry.points[player] += result.points
    return list(found.values())


def streak(entries: Sequence[Entry], today: date) -> Streak:
    """Add up the daily sieges. A streak is still alive while today's siege has yet to be played."""
    sieges = {day: entry for day, entry in first_attempts(entries).items() if not entry.result.is_assisted}
    on_time = [day for day, entry in sieges.items() if entry.result.daily and not entry.result.daily.is_late]
    streak_ending_on: dict[int, int] = {}  # This maps a day's ordinal to the streak's length on it.
    for day in sorted(day.toordinal() for day in on_time):
        streak_ending_on[day] = streak_ending_on.get(day - 1, 0) + 1
    won = sum(
        entry.result.verdict(seat) == "won"
        for entry in sieges.values()
        for seat in entry.result.seats.values()
        if seat.player == PLAYER
    )
    current = streak_ending_on.get(today.toordinal()) or streak_ending_on.get(today.toordinal() - 1, 0)
    return Streak(current, max(streak_ending_on.values(), default=0), len(sieges), won)


def who_played(result: Result) -> str:
    """Name the players side by side, in the form `Ann v hard`."""
    sides: defaultdict[str, list[str]] = defaultdict(list)
    for seat in result.seats.values():
        sides[seat.side].append(seat.name if seat.name and seat.player in PEOPLE else seat.player)
    return printable(" v ".join(", ".join(names) for names in sides.values()))
