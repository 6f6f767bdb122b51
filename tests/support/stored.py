"""Saves, campaigns and settings that several test files start from."""

from scripts.games import load_map
from tests.support.matches import new_game, play
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.resignation import Resign
from zombienightmare.core.match.setup import Setup
from zombienightmare.files import campaigns, folders
from zombienightmare.files.saves import write_save


def saved_twice(path):
    """Gary has 6 points in the older copy, and 5 in the newer."""
    match = new_game()
    play(match, "done", "done")
    write_save(match, path)
    play(match, "gary move n")
    write_save(match, path)
    return match


def next_game(seed=1, on="supplies", **players):
    chosen = load_map(on)
    return Match.start(chosen.game, campaigns.enlist("Friday", Setup(chosen.position, seed, players=players)))


def ruby():
    return campaigns.load("Friday").party["ruby"]


MINE = """# My settings
Effects  = true   # flashes

[KEYS]
undo = ['f2']

[Options.Fillibree]
# hard
FENCE = "none"  # no way out
Militia_Turn = 30
"""


def finished_chapter(vp=40):
    """A cut-throat game of the campaign Friday that has just ended, with so many points for each to spend."""
    folders.campaigns().mkdir(parents=True)
    party = "".join(f"[party.{name}]\nvp = {vp}\n" for name in ("ruby", "amber"))
    (folders.campaigns() / "Friday.toml").write_text(f'game = "twilight"\nresults = []\n{party}')
    match = next_game(on="race")
    match.play(Resign("player2"))
    return match
