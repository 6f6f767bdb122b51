"""Positions and small games that several test files start from."""

from itertools import islice

from scripts.games import play_out
from tests.support.folders import DATA
from tests.support.matches import commands_of, new_game, position


def yard(*rows):
    return 'map.ground = """\n' + "\n".join(rows) + '\n"""\n'


HOUSE = '''
map.ground = """
,,,,,,,,,,,,
,####d####,,
,#.......#,,
,#.......W,,
,#########,,
"""
'''

SEARCHING = 'map.ground = "?..?R"\nhumans = { jack.at = "0,0", ted.at = "2,0" }\ndice.search = ["shotgun"]\n'
# Harold is on the last stair, with two more below him. One zombie is at a window, and three are far to the west.
ON_THE_STAIRS = """
map = "farmhouse"
humans = { jack = { at = "19,24,up", facing = "e" }, ted = { at = "11,21,up" }, gary = { at = "25,20,up" } }
zombies = { harold = "22,24,up", z1 = "21,24", z2 = "20,24", z3 = "24,18,up", z4 = "1,18", z5 = "1,19", z6 = "2,25" }
dice = { hit = [1], wound = [6], breach = [6], panic = [2, 2, 2, 2], arrivals = [2] }
"""


def crowd(squares):
    return (
        "step = 4\nzombies = { "
        + ", ".join(f'z{n} = "{at}"' for n, at in enumerate(squares.split(), 1))
        + " }\n"
    )


WALL = 'map.ground = """\n,,,,,#.\n,,,,,#.\n,,,,,{}.\n,,,,,#.\n,,,,,#.\n"""\nhumans.ted.at = "6,0"\n'


FIGHT = """
game = "twilight"
options.mode = "cut-throat"
map.ground = "........\\n........"
phase = "move"
moves = 4
humans.ruby = {{ at = "0,0", bullets = 0, hand = {hand} }}
humans.amber = {{ at = "7,1", hand = ["rooted"] }}
zombies.z1.at = "2,0"
dice.combat = [{roll}, 6]
"""


def fight(hand=("adrenaline",), roll=3):
    return position(FIGHT.format(hand=list(hand), roll=roll))


CAR_PARK = 'game = "dead-things"\nmap.ground = "......E"\n'
STREET = 'game = "safe-house"\nmap.ground = "......H"\n'
FORECOURT = 'game = "fuel-run"\nmap.ground = """\nB~.....\n.......\n"""\n'
ZOEY = f'{STREET}humans.zoey = {{ at = "0,0", weapon = "pump-shotgun", grenade = "molotov" }}\n'


def finished_game(seed=1):
    match = new_game(seed, DATA / "crowded.toml", humans="random", zombies="random")
    play_out(match, 10_000)
    match.setup.players.clear()
    return match


def under_way(on, commands):
    """Return a game that the computer has played for that many commands, and then left to the players."""
    match = new_game(1, on)
    match.setup.players.update(dict.fromkeys(match.seats, "normal"))
    for command in islice(commands_of(match), commands):
        match.play(command)
    match.setup.players.clear()
    return match
